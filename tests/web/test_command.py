"""Where `playmat serve` listens, and what it says."""

import ipaddress
import socket
from urllib.parse import urlsplit

import psutil
import pytest

from web.phones import eventually


def listening_on(server):
    connections = psutil.Process(server.process.pid).net_connections()
    return [connection.laddr.ip for connection in connections if connection.status == psutil.CONN_LISTEN]


@pytest.mark.slow
def test_it_listens_on_loopback_alone(server):
    assert listening_on(server) == ["127.0.0.1"]
    eventually(lambda: "--lan" in server.errors)  # It comes after the URL.


@pytest.mark.slow
def test_with_lan_it_prints_its_address_and_a_qr_code(start):
    server = start("serve", "--port", 0, "--lan", "--allow-host", "Playmat.test")
    assert listening_on(server) == ["0.0.0.0"]
    assert not ipaddress.ip_address(urlsplit(server.url).hostname).is_unspecified
    assert "\x1b[" in server.process.stdout.readline()
    for name in ("playmat.test", socket.gethostname(), urlsplit(server.url).netloc):
        assert server.get("/healthz", Host=name)[0] == 200


@pytest.mark.parametrize(
    ("arguments", "said"),
    [
        (["--url", "example.org"], "must look like https://"),
        (["--codes", "AB"], "must be among"),
        (["--plugin", "missing.py"], "missing.py"),
        (["--port", "{taken}"], "cannot listen on 127.0.0.1, port {taken}"),
    ],
)
def test_a_server_that_cannot_start_says_why(cli, arguments, said):
    with socket.create_server(("127.0.0.1", 0)) as other:
        taken = other.getsockname()[1]
        result = cli("serve", *(word.format(taken=taken) for word in arguments))
    assert result.exit_code == 2 and said.format(taken=taken) in result.output
