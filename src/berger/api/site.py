"""The built page's files, as a server sends them."""

import re
from collections.abc import Mapping
from hashlib import sha256
from os.path import splitext

from berger.model.problems import InputError, Problem

# Not the mimetypes module: on Windows it reads the registry, where .js is often wrong.
_TYPES = {
    ".css": "text/css; charset=utf-8",
    ".gz": "application/gzip",
    ".html": "text/html; charset=utf-8",
    ".js": "text/javascript; charset=utf-8",
    ".json": "application/json",
    ".png": "image/png",
    ".svg": "image/svg+xml",
    ".txt": "text/plain; charset=utf-8",
}
_VERSION = re.compile(rb'<meta name="berger-version" content="(\w+)" ?/?>')
_POLICY = b'http-equiv="Content-Security-Policy" content="'
# Plain HTTP passes for this computer alone, where a host can be tried out.
_ORIGIN = r"(?:https://[a-z0-9-]+(?:\.[a-z0-9-]+)*|http://(?:localhost|127\.0\.0\.1))(?::[0-9]{1,5})?"
_HOST = re.compile(rf"({_ORIGIN})((?:/[\w.~-]+)*)/?", re.ASCII | re.IGNORECASE)


def media_type(name: str) -> str:
    return _TYPES.get(splitext(name)[1], "application/octet-stream")


def host_address(typed: str) -> str:
    """As a security policy can name it: in ASCII, with no wildcard, and ending in a slash."""
    try:
        scheme, slashes, name, path = re.split("(//)([^/:]*)", typed.strip(), maxsplit=1)
        match = _HOST.fullmatch(f"{scheme}{slashes}{name.encode('idna').decode()}{path}")
    except ValueError:
        match = None
    if match is None:
        raise InputError(Problem("host-address-unusable", facts={"value": typed}))
    return f"{match[1].lower()}{match[2]}/"


def naming_host(files: Mapping[str, bytes], host: str | None) -> dict[str, bytes]:
    """The site, told which host it may publish to. None is the one that serves it.

    The version changes with the host, so that browsers replace the copy that they keep offline.
    """
    named = dict(files)
    for name, content in files.items():
        if name.endswith(".html") and (mark := _VERSION.search(content)):
            address = (host or "../" * name.count("/") or "./").encode()
            content = content.replace(
                mark[0], b'%s<meta name="berger-host" content="%s" />' % (mark[0], address)
            )
            if host:
                content = content.replace(_POLICY, b"%sconnect-src 'self' %s; " % (_POLICY, address))
            version = sha256(mark[1] + str(host).encode()).hexdigest()[: len(mark[1])].encode()
            named[name] = content.replace(mark[1], version)
            if "sw.js" in files:
                named["sw.js"] = files["sw.js"].replace(mark[1], version)
    return named
