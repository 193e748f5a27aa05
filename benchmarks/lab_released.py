"""Earlier releases, for benchmarks that measure beside them."""

import contextlib
import io
import os
import subprocess
import tarfile
import tempfile
import tomllib
from collections.abc import Iterator
from pathlib import Path

FIRST = "b2400d1"
LATEST = "4dff9e5"
ROOT = Path(__file__).parent.parent


@contextlib.contextmanager
def released(commit: str = FIRST) -> Iterator[dict[str, str]]:
    """Yields the environment in which this Python runs the released playmat, with its own plugins."""
    archive = subprocess.run(["git", "archive", commit], cwd=ROOT, capture_output=True, check=True).stdout
    with tempfile.TemporaryDirectory() as name, tarfile.open(fileobj=io.BytesIO(archive)) as tar:
        folder = Path(name)
        tar.extractall(folder, filter="data")
        project = tomllib.loads((folder / "pyproject.toml").read_text())["project"]
        # The first distribution of a name on the path hides the installed one, and so its entry points.
        info = folder / "framework" / f"playmat-{project['version']}.dist-info"
        info.mkdir()
        (info / "METADATA").write_text(f"Metadata-Version: 2.1\nName: playmat\nVersion: {project['version']}\n")
        points = (f"{name} = {target}" for name, target in project["entry-points"]["playmat"].items())
        (info / "entry_points.txt").write_text("\n".join(["[playmat]", *points]))
        paths = (str(folder / part) for part in ("framework", "games", "plugins"))
        yield os.environ | {"PYTHONPATH": os.pathsep.join(paths)}


def released_file(commit: str, path: str) -> bytes:
    return subprocess.run(["git", "show", f"{commit}:{path}"], cwd=ROOT, capture_output=True, check=True).stdout
