"""The page's files, and the followers' style and script."""

import gzip
from collections.abc import Mapping
from hashlib import sha256
from pathlib import Path

from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from berger.api.hosting import followers_files
from berger.api.site import media_type, naming_host
from berger.host.messages import compressed, tags_in
from berger.host.refusals import refusal

ALREADY_PACKED = (".gz", ".png")
LARGEST_PACKED = 2_000_000  # the one-file calculator is nearly all packed inside


class File:
    """Read at the start, so that an upgrade under a running host never mixes two releases."""

    def __init__(self, path: Path, content: bytes) -> None:
        self._type = media_type(path.name)
        self._tag = sha256(content).hexdigest()[:16]
        self._packs = path.suffix not in ALREADY_PACKED and len(content) < LARGEST_PACKED
        self._content = gzip.compress(content, 6, mtime=0) if self._packs else content
        is_named_by_content = path.parent.name in ("assets", "engine")
        caching = "max-age=31536000, immutable" if is_named_by_content else "no-cache"
        self._headers = {"Cache-Control": caching, "Content-Security-Policy": "frame-ancestors 'none'"}

    async def send(self, request: Request) -> Response:
        if self._packs:
            return compressed(request, self._content, self._type, self._tag, self._headers)
        headers = {**self._headers, "ETag": f'"{self._tag}"'}
        if self._tag in tags_in(request.headers.get("if-none-match", "")):
            return Response(status_code=304, headers=headers)
        return Response(self._content, headers=headers, media_type=self._type)


def asset_routes() -> list[Route]:
    files = followers_files().items()
    return [Route(f"/e/{name}", File(Path(name), text.encode()).send) for name, text in files]


def site_route(folder: Path) -> Route:
    """By the site's own listing, so that no spelling of a path reaches anything else."""
    paths = {path.relative_to(folder).as_posix(): path for path in folder.rglob("*") if path.is_file()}
    contents = naming_host({name: path.read_bytes() for name, path in paths.items()}, None)
    files: Mapping[str, File] = {name: File(paths[name], content) for name, content in contents.items()}

    async def send(request: Request) -> Response:
        name = request.path_params["name"]
        if (file := files.get(name) or files.get(f"{name}index.html")) is None:
            raise refusal(404, "host-no-route")
        return await file.send(request)

    return Route("/{name:path}", send)
