"""The listening socket, and the process that answers on it."""

import gc
import socket
import sys
from contextlib import suppress
from ipaddress import ip_address
from pathlib import Path

import ifaddr
import uvicorn

from berger.api.words import InputError, Problem
from berger.host.app import application
from berger.host.events import Events
from berger.host.followers import Followers
from berger.host.limits import Limits
from berger.host.officials import Officials
from berger.host.site import asset_routes, site_route
from berger.host.store import Store

BACKLOG = 4096  # a hall's phones all come back at once after a restart
SPARE_FILES = 100


def listen(bind: str, port: int) -> socket.socket:
    try:
        family = socket.AF_INET6 if ":" in bind else socket.AF_INET
        both = bind == "::" and socket.has_dualstack_ipv6()
        listener = socket.create_server((bind, port), family=family, backlog=BACKLOG, dualstack_ipv6=both)
    except (OSError, TypeError) as error:  # the second is for a name that cannot be encoded
        reason = str(getattr(error, "strerror", error)).partition(" (while")[0]
        raise InputError(
            Problem("host-cannot-listen", facts={"address": f"{bind}:{port}", "reason": reason})
        ) from None
    # Accepted sockets inherit this. Without it each small answer waits 40 ms for an acknowledgement.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener


def addresses(bound: str, port: int) -> list[str]:
    """Where other devices can reach the host, the likeliest first: Wi-Fi routers use 192.168."""
    found = [bound]
    if ip_address(bound).is_unspecified:
        own = [
            ip_address(each.ip)
            for adapter in ifaddr.get_adapters()
            for each in adapter.ips
            if isinstance(each.ip, str)
        ]
        usable = [str(ip) for ip in own if not ip.is_loopback and not ip.is_link_local]
        found = sorted(usable, key=lambda ip: (not ip.startswith("192.168."), ip.startswith("172."))) or [
            "127.0.0.1"
        ]
    return [f"http://[{ip}]:{port}/" if ":" in ip else f"http://{ip}:{port}/" for ip in found]


def _allow_open_files(count: int) -> None:
    """The usual allowance of 256 or 1,024 is less than one hall needs."""
    if sys.platform != "win32":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        wanted = count if hard == resource.RLIM_INFINITY else min(count, hard)
        with suppress(ValueError, OSError):
            resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, wanted), hard))


def tune_process() -> None:
    """Waiting requests are many and short-lived, and by default the collector walks them again and again."""
    gc.freeze()
    gc.set_threshold(50_000)
    sys.setswitchinterval(0.0005)  # a commit takes the interpreter's lock back several times


class Server(uvicorn.Server):
    def __init__(self, store: Store, host_key_hash: bytes, site: Path, address: str, limits: Limits) -> None:
        self._events = Events(store, limits)
        routes = [
            *asset_routes(),
            *Followers(self._events).routes(),
            *Officials(self._events, host_key_hash, address, limits).routes(),
            site_route(site),
        ]
        _allow_open_files(limits.connections + SPARE_FILES)
        config = uvicorn.Config(
            application(routes, limits),
            lifespan="off",
            ws="none",
            log_level="error",
            access_log=False,  # the address of an event is its only guard
            server_header=False,
            backlog=BACKLOG,
            limit_concurrency=limits.connections,
            timeout_keep_alive=15,
            timeout_graceful_shutdown=5,
        )
        super().__init__(config)

    async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
        self._events.close()
        await super().shutdown(sockets)
