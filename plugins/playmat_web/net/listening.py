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
    """Opens the socket. With no `port` it takes the usual one, or any if that is busy. Raises `SetupError`."""
    if not host:
        host = "0.0.0.0" if lan else "127.0.0.1"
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
    if ip.is_unspecified:
        name = lan_address(ifaddr.get_adapters())
    elif ":" in host:
        name = f"[{host}]"
    else:
        name = host
    return Listener(listening, f"http://{name}:{port}/", not ip.is_loopback)


def lan_address(adapters: Iterable[ifaddr.Adapter]) -> str:
    """Returns the address that a phone on the same network is likeliest to reach."""
    ranked = []
    for adapter in adapters:
        for ip in adapter.ips:
            if isinstance(ip.ip, str):  # ifaddr gives an IPv6 address as a tuple.
                ranked.append((_drawbacks(adapter.nice_name.lower(), ip.ip), ip.ip))
    if not ranked:
        return "127.0.0.1"
    _, address = min(ranked, key=lambda pair: pair[0])
    return address


def _drawbacks(adapter_name: str, address: str) -> tuple[bool, ...]:
    """Returns a key that sorts better addresses first. The worst drawback comes first in it."""
    ip = ipaddress.ip_address(address)
    is_virtual = adapter_name.startswith(_VIRTUAL_ADAPTERS) or "virtual" in adapter_name
    return ip.is_loopback, ip.is_link_local, is_virtual, not ip.is_private, not address.startswith("192.168.")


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
