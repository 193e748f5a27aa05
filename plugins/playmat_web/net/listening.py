"""The listening socket, the URL by which others reach it, and the web server on it."""

from __future__ import annotations

import errno
import ipaddress
import os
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
_VIRTUAL_ADAPTERS = ("docker", "br-", "veth", "virbr", "vbox", "vmnet", "tun", "utun", "tailscale", "wg", "zt")
_UNACKNOWLEDGED_MS = 30_000


class Listener(NamedTuple):
    socket: socket.socket
    url: str
    is_public: bool

    @property
    def own_names(self) -> list[str]:
        """This machine's names on a home network."""
        name = socket.gethostname()
        return [name, f"{name.partition('.')[0]}.local"] if self.is_public else []


def listen(host: str | None, port: int | None, lan: bool) -> Listener:
    """With no port, the usual one or else any. Raises `SetupError`."""
    host = host or ("0.0.0.0" if lan else "127.0.0.1")
    try:
        try:
            listening = _bind(host, USUAL_PORT if port is None else port)
        except OSError as error:
            if port is not None or error.errno != errno.EADDRINUSE:
                raise
            listening = _bind(host, 0)
    except (OSError, UnicodeError) as error:
        number = getattr(error, "errno", None) or 0
        why = os.strerror(number) if number > 0 else "there is no such address"
        raise playmat.SetupError(f"cannot listen on {host}, port {port or USUAL_PORT}: {why}") from None
    address, port = listening.getsockname()[:2]
    ip = ipaddress.ip_address(address)
    name = lan_address(ifaddr.get_adapters()) if ip.is_unspecified else f"[{host}]" if ":" in host else host
    return Listener(listening, f"http://{name}:{port}/", not ip.is_loopback)


def lan_address(adapters: Iterable[ifaddr.Adapter]) -> str:
    """The address that a phone on the same network is likeliest to reach."""

    def unlikeliness(found: tuple[str, str]) -> tuple[bool, ...]:
        name, ip = found[0].lower(), ipaddress.ip_address(found[1])
        is_virtual = name.startswith(_VIRTUAL_ADAPTERS) or "virtual" in name
        return ip.is_loopback, ip.is_link_local, is_virtual, not ip.is_private, not found[1].startswith("192.168.")

    addresses = [(adapter.nice_name, ip.ip) for adapter in adapters for ip in adapter.ips if isinstance(ip.ip, str)]
    return min(addresses, key=unlikeliness, default=("", "127.0.0.1"))[1]


def _bind(host: str, port: int) -> socket.socket:
    is_v6 = ":" in host
    both = host == "::" and socket.has_dualstack_ipv6()
    family = socket.AF_INET6 if is_v6 else socket.AF_INET
    listening = socket.create_server((host, port), family=family, backlog=2048, dualstack_ipv6=both)
    # Each connection inherits these. The second lets go of a client that takes nothing from its socket.
    listening.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    if hasattr(socket, "TCP_USER_TIMEOUT"):
        listening.setsockopt(socket.IPPROTO_TCP, socket.TCP_USER_TIMEOUT, _UNACKNOWLEDGED_MS)
    return listening


def web_server(app: ASGIApp) -> uvicorn.Server:
    """It believes `X-Forwarded-For` from 127.0.0.1, or from the addresses in `FORWARDED_ALLOW_IPS`."""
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
