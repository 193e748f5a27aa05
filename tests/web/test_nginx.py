"""The example configuration, with two real servers behind it."""

import contextlib
import re
import shutil
import socket
import subprocess

import pytest

from web.phones import eventually


def is_listening(port):
    with contextlib.suppress(ConnectionError), socket.create_connection(("127.0.0.1", port)):
        return True


@pytest.mark.slow
def test_two_servers_under_a_prefix_and_one_is_killed(start, examples, tmp_path, require, request):
    nginx = shutil.which("nginx") or shutil.which("/usr/sbin/nginx")
    require(nginx, "nginx")
    with contextlib.ExitStack() as held:
        free = [held.enter_context(socket.create_server(("127.0.0.1", 0))).getsockname()[1] for _ in range(3)]
    config = (examples / "nginx.conf").read_text().replace("localhost", "127.0.0.1")
    ports = dict(zip(("8080", "8701", "8702"), map(str, free), strict=True))
    config = re.sub("|".join(ports), lambda found: ports[found[0]], config)
    # An idle link is cut after 6 s here, so that the test need not wait a minute.
    (tmp_path / "nginx.conf").write_text(config.replace("proxy_read_timeout 60s", "proxy_read_timeout 6s"))
    commands = [line.split() for line in re.findall(r"playmat (serve .*)", config)]
    site, second = (start(*command) for command in commands)
    proxy = subprocess.Popen([nginx, "-p", tmp_path, "-c", tmp_path / "nginx.conf", "-e", "stderr"])
    request.addfinalizer(lambda: (proxy.terminate(), proxy.wait()))
    eventually(lambda: is_listening(free[0]))

    assert site.url.endswith("/play/") and site.get("/play")[1]["location"].endswith("/play/")
    assert site.get("/play/BCDFGH")[0] == site.get("/play/main.js")[0] == 200
    tables = {}
    for _ in range(6):
        ann = site.open("paintbrush")
        tables[ann.code[0] > "M"] = ann
        if len(tables) == 2:
            break
    lucky, unlucky = tables[False], tables[True]
    assert unlucky.welcome["link"] == site.url + unlucky.code
    unlucky.sit(0, "Ann")

    second.kill()
    assert unlucky.last_word() is None
    assert site.get("/play/healthz")[0] == site.get("/play/healthz")[0] == 200
    start(*commands[1])
    version = re.search(r'"playmat-page" content="(\w+)"', str(site.get("/play/")[2]))[1]
    back = site.phone(unlucky.code.lower(), unlucky.token, origin=site.url.removesuffix("/play/"), page=version)
    assert back.until(lambda: back.table)["you"]["place"] == 0
    lucky.until(lambda: lucky.pongs >= 7)
    lucky.sit(1, "Bob")
