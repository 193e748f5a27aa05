import contextlib
from pathlib import Path

import pytest

from web.phones import Server
from web.virtual import VirtualTable

PLUGINS = [Path(__file__).parents[2] / "examples/crazy_eights.py", *sorted(Path(__file__).parent.glob("plugins/*.py"))]


def _serve(home, *arguments):
    return Server(home, "serve", *arguments, *(word for path in PLUGINS for word in ("--plugin", path)))


@pytest.fixture(scope="session")
def _shared_server(tmp_path_factory):
    with contextlib.closing(_serve(tmp_path_factory.mktemp("server"), "--port", 0)) as server:
        yield server


@pytest.fixture
def server(_shared_server):
    """One for all the tests, since it takes seconds to start."""
    yield _shared_server
    while _shared_server.phones:
        _shared_server.phones.pop().close()
    assert "Traceback" not in _shared_server.errors


@pytest.fixture
def start(home):
    """Runs a `playmat` command that serves, for one test."""
    with contextlib.ExitStack() as closing:
        yield lambda *arguments: closing.enter_context(contextlib.closing(Server(home, *arguments)))


@pytest.fixture
def virtual(home):
    tables = []

    def make(game, *bots, **rules):
        tables.append(VirtualTable(home / "logs", game, *bots, plugins=PLUGINS, **rules))
        return tables[-1]

    yield make
    for table in tables:
        table.served.close()
