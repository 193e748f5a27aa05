"""Limits on how often something may happen, for a connection and for a client's address."""

from __future__ import annotations

import ipaddress
from collections import Counter

from playmat_web import limits
from playmat_web.allowance import Allowance
from playmat_web.protocol import Denied

LOCAL = "local"
_MAX_ALLOWANCES = 10_000


def client_of(address: str) -> str:
    """Returns the name under which an address is counted. One IPv6 client has a whole /64."""
    try:
        ip = ipaddress.ip_address(address)
    except ValueError:
        return address
    if isinstance(ip, ipaddress.IPv6Address):
        ip = ip.ipv4_mapped or ip
    if ip.is_loopback:
        return LOCAL
    return str(ip if ip.version == 4 else ipaddress.ip_network((int(ip), 64), strict=False))


class Clients:
    def __init__(self) -> None:
        self._open: Counter[str] = Counter()
        self._total = 0
        self._allowances: dict[tuple[str, limits.Rate], Allowance] = {}

    def enter(self, client: str) -> None:
        """Counts a new connection. Raises `Denied` if there are too many."""
        if self._total >= limits.CONNECTIONS:
            raise Denied(f"The server is full: it has {limits.CONNECTIONS} connections.", "busy")
        if client != LOCAL and self._open[client] >= limits.CONNECTIONS_PER_ADDRESS:
            raise Denied(f"Your address has {limits.CONNECTIONS_PER_ADDRESS} connections already.", "busy")
        self.charge(client, limits.ARRIVALS)
        self._open[client] += 1
        self._total += 1

    def exit(self, client: str) -> None:
        self._total -= 1
        self._open[client] -= 1
        if not self._open[client]:
            del self._open[client]

    def charge(self, client: str, rate: limits.Rate) -> None:
        """Counts one event against the client's allowance. Raises `Denied` if that is spent."""
        if client != LOCAL and not self._allowance(client, rate).take():
            raise Denied("Too much is coming from your address. Wait a moment.", "too-fast")

    def guesses(self, client: str) -> Allowance:
        return self._allowance(client, limits.WRONG_CODES)

    def _allowance(self, client: str, rate: limits.Rate) -> Allowance:
        """Returns the client's allowance. The addresses that were seen longest ago are forgotten first."""
        allowance = self._allowances.pop((client, rate), None) or Allowance(rate)
        self._allowances[client, rate] = allowance
        if len(self._allowances) > _MAX_ALLOWANCES:
            del self._allowances[next(iter(self._allowances))]
        return allowance
