"""What search engines need once the site's public address is known."""

import re
from html import escape
from urllib.parse import quote, urljoin, urlsplit

from berger.api.words import InputError, Problem

_RELATIVE = re.compile(
    r'(<link rel="alternate" hreflang="[\w-]+" href="|<meta property="og:image" content=")([^"]*)'
)


def public_address(given: str) -> str:
    """Of the folder, with its closing slash."""
    try:
        parts = urlsplit(given)
        host = parts.netloc.encode("idna").decode()
    except ValueError:
        raise InputError(Problem("site-bad-url", facts={"url": given})) from None
    is_plain = re.fullmatch(r"[\w.:\[\]-]+", host) and not (parts.query or parts.fragment)
    if parts.scheme not in ("http", "https") or not is_plain:
        raise InputError(Problem("site-bad-url", facts={"url": given}))
    folder = quote(parts.path.removesuffix("index.html").rstrip("/"), safe="/%~")
    return f"{parts.scheme}://{host}{folder}/"


def _addressed_page(html: str, address: str) -> str:
    whole = _RELATIVE.sub(lambda found: found[1] + escape(urljoin(address, found[2])), html)
    own = escape(address)
    tags = f'<link rel="canonical" href="{own}" /><meta property="og:url" content="{own}" />'
    return whole.replace("</head>", f"{tags}</head>", 1)


def with_address(files: dict[str, bytes], site: str) -> dict[str, bytes]:
    """Each page that names its other languages gets a canonical link, and a place in the sitemap."""
    pages = {
        name: site if name == "index.html" else site + name
        for name, content in files.items()
        if name.endswith(".html") and b'<link rel="alternate"' in content.partition(b"</head>")[0]
    }
    entries = "".join(f"  <url><loc>{escape(address)}</loc></url>\n" for address in pages.values())
    sitemap = (
        '<?xml version="1.0" encoding="UTF-8"?>\n'
        f'<urlset xmlns="http://www.sitemaps.org/schemas/sitemap/0.9">\n{entries}</urlset>\n'
    )
    changed = {name: _addressed_page(files[name].decode(), url).encode() for name, url in pages.items()}
    return {**files, **changed, "sitemap.xml": sitemap.encode()}
