import contextlib
import shutil
from functools import partial

import pytest

from tiles.firmware import FirmwareCluster, build
from tiles.rig import EmulatedCluster


@pytest.fixture(scope="session")
def cluster_program(require, tmp_path_factory):
    require(shutil.which("g++"), "g++")
    return build(tmp_path_factory.mktemp("cluster"))


@pytest.fixture
def firmware_cluster(cluster_program):
    with contextlib.ExitStack() as clusters:
        make = partial(FirmwareCluster, cluster_program)
        yield lambda *args, **kwargs: clusters.enter_context(contextlib.closing(make(*args, **kwargs)))


@pytest.fixture(params=["emulator", pytest.param("sketch", marks=pytest.mark.slow)])
def any_cluster(request):
    """Runs a test on the emulator's tiles and on the real sketch, which keeps the two alike."""
    return EmulatedCluster if request.param == "emulator" else request.getfixturevalue("firmware_cluster")
