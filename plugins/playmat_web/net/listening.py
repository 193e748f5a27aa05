"""The listening socket, the URL by which others reach it, and the web server on it."""

from __future__ import annotations

import errno
import ipaddress
import re
import socket
from collections.abc import Iterable
from typing import NamedTuple

import ifaddr
import uvicorn
from starlette.types import ASGIApp

import playmat
from playmat_web import limits
from playmat_web.net.protocols import Http, WebSockets

USUAL_PORT = 8642
_VIRTUAL_ADAPTER = re.compile(
    "^(docker|podman|lxc|lxd|br-|veth|virbr|vbox|tun|tap|wg|zt)"  # Linux
    "|^(bridge|vmnet|vmenet|vnic|utun|ipsec|ppp|feth)"  # macOS
    "|virtual|vpn|tunnel|tailscale",  # Windows describes an adapter in words.
    re.IGNORECASE,
)
_WHY_NOT = {
    errno.EADDRINUSE: "another program is using that port",
    errno.EADDRNOTAVAIL: "that is not an address of this machine",
    errno.EACCES: "the system does not allow that port",
}
"""Our own words for the usual causes, which every system words differently."""
_UNACKNOWLEDGED_MS = 30_000


class Listener(NamedTuple):
    socket: socket.socket
    url: str
    is_public: bool
    other_urls: tuple[str, ...] = ()
    """For a phone that cannot reach `url`. Safari may refuse a WebSocket to an address, and allow one to a name."""

    @property
    def own_names(self) -> list[str]:
        """This machine's names on a home network."""
        return [socket.gethostname(), _local_name()] if self.is_public else []


def listen(host: str | None, port: int | None, lan: bool) -> Listener:
    """Opens the socket. With no `port` it takes the usual one, or any if that is busy. Raises `SetupError`."""
    if not host:
        host = "0.0.0.0" if lan else "127.0.0.1"
    try:
        try:
            listening = _bind(host, USUAL_PORT if port is None else port)
        except OSError as error:
            # Windows reserves ranges of ports for its virtual machines, and denies access to them.
            if port is not None or error.errno not in (errno.EADDRINUSE, errno.EACCES):
                raise
            listening = _bind(host, 0)
    except (OSError, UnicodeError) as error:
        raise playmat.SetupError(f"cannot listen on {host}, port {port or USUAL_PORT}: {_why_not(error)}") from None
    address, port = listening.getsockname()[:2]
    ip = ipaddress.ip_address(address)
    if ip.is_unspecified:
        best, *others = lan_addresses(ifaddr.get_adapters())
        names = [best, _local_name(), *others]
    elif ":" in host:
        names = [f"[{host}]"]
    else:
        names = [host]
    url, *other_urls = (f"http://{name}:{port}/" for name in names)
    return Listener(listening, url, not ip.is_loopback, tuple(other_urls))


def lan_addresses(adapters: Iterable[ifaddr.Adapter]) -> list[str]:
    """Returns the addresses that a phone on the same network might reach, the likeliest first. There is always one."""
    ranked = []
    for adapter in adapters:
        for ip in adapter.ips:
            if isinstance(ip.ip, str):  # ifaddr gives an IPv6 address as a tuple.
                ranked.append((_drawbacks(adapter.nice_name, ip.ip), ip.ip))
    if not ranked:
        return ["127.0.0.1"]
    ranked.sort(key=lambda pair: pair[0])
    routed = [address for drawbacks, address in ranked if not (drawbacks.is_loopback or drawbacks.is_link_local)]
    return routed or [ranked[0][1]]


class _Drawbacks(NamedTuple):
    """Sorts better addresses first. The worst drawback comes first in it."""

    is_loopback: bool
    is_link_local: bool
    is_virtual: bool
    is_not_private: bool
    is_unusual_at_home: bool


def _drawbacks(adapter_name: str, address: str) -> _Drawbacks:
    ip = ipaddress.ip_address(address)
    is_virtual = _VIRTUAL_ADAPTER.search(adapter_name) is not None
    is_usual_at_home = address.startswith("192.168.")
    return _Drawbacks(ip.is_loopback, ip.is_link_local, is_virtual, not ip.is_private, not is_usual_at_home)


def _local_name() -> str:
    """Returns the name to which this machine usually answers by multicast DNS."""
    return f"{socket.gethostname().partition('.')[0].lower()}.local"


def _why_not(error: OSError | UnicodeError) -> str:
    # `socket.create_server` raises a plain OSError in place of the first, and adds "(while attempting to bind...)".
    if isinstance(error, UnicodeError) or isinstance(error.__context__, socket.gaierror) or not error.errno:
        return "there is no such address"
    return _WHY_NOT.get(error.errno) or str(error.strerror).partition(" (while")[0]


def _bind(host: str, port: int) -> socket.socket:
    is_v6 = ":" in host
    is_dual_stack = host == "::" and socket.has_dualstack_ipv6()
    family = socket.AF_INET6 if is_v6 else socket.AF_INET
    listening = socket.create_server((host, port), family=family, backlog=2048, dualstack_ipv6=is_dual_stack)
    # Each connection inherits these. The second drops a client that has stopped reading.
    listening.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    if hasattr(socket, "TCP_USER_TIMEOUT"):
        listening.setsockopt(socket.IPPROTO_TCP, socket.TCP_USER_TIMEOUT, _UNACKNOWLEDGED_MS)
    return listening


def web_server(app: ASGIApp) -> uvicorn.Server:
    """Returns a server that trusts `X-Forwarded-For` from 127.0.0.1, or from the addresses in `FORWARDED_ALLOW_IPS`."""
    config = uvicorn.Config(
        app,
        http=Http,
        ws=WebSockets,
        ws_max_size=limits.MESSAGE_BYTES,
        ws_ping_interval=None,
        ws_per_message_deflate=False,
        lifespan="off",
        log_config=None,
        log_level="error",
        access_log=False,
        server_header=False,
        timeout_graceful_shutdown=2,
    )
    return uvicorn.Server(config)
