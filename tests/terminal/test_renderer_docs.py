import re
import subprocess
import sys

import attrs
import pytest

import playmat
from playmat import scene


@pytest.fixture
def page(examples):
    return (examples.parent / "docs" / "authors" / "renderers.md").read_text(encoding="utf-8")


def test_the_reference_names_all_that_a_renderer_can_use(page, examples):
    page += (examples.parent / "docs" / "authors" / "games.md").read_text(encoding="utf-8")
    classes = [playmat.Renderer, playmat.Control, *(getattr(scene, name) for name in scene.__all__)]
    fields = [
        field.name for kind in classes if isinstance(kind, type) and attrs.has(kind) for field in attrs.fields(kind)
    ]
    names = {*scene.__all__, *fields, *dir(playmat.Host), *dir(playmat.Display)}
    assert {name for name in names if not name.startswith("_")} - set(re.findall(r"`(\w+)", page)) == set()


@pytest.mark.slow
def test_the_first_example_runs(page, tmp_path):
    (tmp_path / "bell.py").write_text(re.search(r"```python\n(.*?)```", page, re.DOTALL)[1])
    command = "-m playmat play blink --player A:easy --player B:hard --seed 1 --plugin bell.py --renderer bell"
    assert subprocess.check_output([sys.executable, *command.split()], cwd=tmp_path).startswith(b"\a")
