"""What is checked before a page gets in: the files, the host name, the origin and the address."""

import contextlib
import io
import socket
from urllib.parse import urlsplit

import pytest
from websockets.exceptions import InvalidStatus
from websockets.sync.client import connect

import playmat
from playmat_web import limits
from playmat_web.net.rates import Clients, client_of
from playmat_web.protocol import Denied
from playmat_web.renderer import Options, renderer
from web.phones import get


@pytest.fixture(scope="module", params=["renderer", pytest.param("serve", marks=pytest.mark.slow)])
def port(request, tmp_path_factory):
    """The port of `--renderer web`, which runs in this process, or of `playmat serve`."""
    if request.param == "serve":
        yield request.getfixturevalue("_shared_server").port
        return
    with pytest.MonkeyPatch.context() as patch, contextlib.redirect_stdout(io.StringIO()) as printed:
        patch.setenv("PLAYMAT_HOME", str(tmp_path_factory.mktemp("home")))
        host = playmat.Host(playmat.Setup("blink", [playmat.Player("Ann"), playmat.Player("Bob")]), guided=True)
        display = renderer.open(host, Options(port=0))
    with contextlib.closing(display):
        yield urlsplit(printed.getvalue().split()[0]).port


def test_pages_come_with_a_strict_policy_and_only_from_their_folder(port):
    assert get(port, "/healthz")[::2] == (200, "ok\n")
    status, headers, body = get(port, "/")
    assert status == 200 and get(port, "/BCDFGH")[2] == body
    assert "default-src 'none'" in headers["content-security-policy"]
    assert "unsafe" not in headers["content-security-policy"]
    etag = headers["etag"]
    for tags, status in {etag: 304, f"W/{etag}": 304, f'"old", W/{etag}': 304, 'W/"old"': 200}.items():
        assert get(port, "/", **{"If-None-Match": tags})[0] == status
    assert get(port, "/main.js")[1]["content-type"].startswith("text/javascript")
    for path in ("/../cli.py", "/%2e%2e/cli.py", "/cli.py", "/logs/tables", "/%00.js"):
        assert get(port, path)[0] == 404


def test_a_link_may_end_in_a_slash_or_a_full_stop_and_a_mistyped_one_says_so(port):
    for path, place in (("/BCDFGH/", "../BCDFGH"), ("/bcdfgh.", "bcdfgh"), ("/BCDFGH/.", "../BCDFGH")):
        assert get(port, path)[1]["location"] == place
    assert "mistyped" in get(port, "/BCD-FGH")[2]


@pytest.mark.parametrize(("host", "status"), [("localhost:1", 200), ("[::1]", 200), ("evil.test", 421), ("[", 421)])
def test_it_answers_only_to_its_own_names(port, host, status):
    assert get(port, "/", Host=host)[0] == status


@pytest.mark.parametrize(
    ("host", "origin", "is_let_in"),
    [
        ("127.0.0.1", "http://127.0.0.1:{}", True),
        ("127.0.0.1", "http://evil.test", False),
        ("127.0.0.1", "http://127.0.0.1:1", False),
        ("127.0.0.1", "null", False),
        ("evil.test", "http://evil.test:{}", False),
    ],
)
def test_another_site_cannot_open_a_socket(port, host, origin, is_let_in):
    expected = contextlib.nullcontext() if is_let_in else pytest.raises(InvalidStatus, match="403")
    with socket.create_connection(("127.0.0.1", port)) as link, expected:  # noqa: SIM117
        with connect(f"ws://{host}:{port}/ws", sock=link, origin=origin.format(port)):
            pass


def test_what_an_address_may_do_is_counted_over_all_its_connections(monkeypatch):
    monkeypatch.setattr("time.monotonic", lambda: 0)
    clients = Clients()
    for _ in range(limits.CONNECTIONS_PER_ADDRESS):
        clients.enter("198.51.100.1")
    with pytest.raises(Denied, match="connections already"):
        clients.enter("198.51.100.1")
    with pytest.raises(Denied, match="Too much is coming"):
        for _ in range(limits.ARRIVALS.burst):
            clients.exit("198.51.100.1")
            clients.enter("198.51.100.1")
    with pytest.raises(Denied, match="server is full"):
        for _ in range(limits.CONNECTIONS):
            clients.enter(client_of("::ffff:127.0.0.1"))
