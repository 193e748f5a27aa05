import inspect
import os
import re
import shlex
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

import playmat
import playmat.cli
import playmat.testing
import playmat_blink
import playmat_crazy_eights
import playmat_five_dice
import playmat_hearts
import playmat_paintbrush
import playmat_snakes_and_ladders
from product.released_api import GAMES

ROOT = Path(__file__).parents[2]
API, HOOKS = ((ROOT / "docs" / "authors" / name).read_text(encoding="utf-8") for name in ("api.md", "hooks.md"))
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").rglob("*.md"))]


def blocks(page):
    text = page.read_text(encoding="utf-8")
    return re.findall(r'^```(\w*)(?: title="(.+?)")?\n(.*?)^```', text, flags=re.MULTILINE | re.DOTALL)


@pytest.mark.slow
def test_the_tutorial_runs_from_one_file_to_a_wheel(tmp_path, examples):
    shutil.copy(examples / "crazy_eights.py", tmp_path)
    site = tmp_path / "site"
    env = {key: value for key, value in os.environ.items() if "DISPLAY" not in key}
    # pip works offline here, and installs beside the test. It reads this "0" as: no isolation.
    env |= {"PYTHONPATH": str(site), "PIP_TARGET": str(site), "PIP_NO_INDEX": "1", "PIP_NO_DEPS": "1"}
    env |= {"PIP_NO_BUILD_ISOLATION": "0"}
    for language, title, code in blocks(ROOT / "docs" / "authors" / "house-rules.md"):
        if title:
            (tmp_path / title).write_text(code, encoding="utf-8")
            continue
        assert language == "sh"
        for line in code.splitlines():
            command = [sys.executable, "-m", *shlex.split(line)]
            done = subprocess.run(
                command, cwd=tmp_path, env=env, capture_output=True, text=True, stdin=subprocess.DEVNULL
            )
            assert done.returncode == 0, f"{line}\n{done.stdout}{done.stderr}"
    assert list(tmp_path.glob("dist/playmat_sprint-*.whl"))


def test_the_ui_example_runs_and_every_name_of_ui_is_documented():
    page = ROOT / "docs" / "authors" / "ui.md"
    exec(blocks(page)[0][2], {})
    assert set(playmat.ui.__all__) - set(re.findall(r"`(\w+)", page.read_text(encoding="utf-8"))) == set()


def test_the_api_example_runs(capsys):
    exec(blocks(ROOT / "docs" / "authors" / "api.md")[0][2], {})
    assert re.search(r"\(\d,.*\) [a-z-]+\n$", capsys.readouterr().out)


@pytest.mark.parametrize("module", ["playmat", *GAMES])
def test_the_hook_reference_is_complete(module):
    specs = __import__(f"{module}.hookspecs").hookspecs
    hooks = {
        name: hook for name, hook in vars(specs).items() if inspect.isfunction(hook) and hasattr(hook, "playmat_spec")
    }
    assert hooks
    for name, hook in hooks.items():
        arguments = [argument for argument in inspect.signature(hook).parameters if argument != "rules"]
        rows = [line for line in HOOKS.splitlines() if line.startswith(f"| `{name}({', '.join(arguments)})`")]
        assert any(" ".join(hook.__doc__.split()) in row for row in rows), name


@pytest.mark.parametrize(
    "module",
    [
        playmat,
        playmat.inputs,
        playmat.testing,
        playmat.cli,
        playmat_blink,
        playmat_paintbrush,
        playmat_crazy_eights,
        playmat_five_dice,
        playmat_hearts,
        playmat_snakes_and_ladders,
    ],
)
def test_every_public_name_is_documented(module):
    page = API if module.__name__.partition(".")[0] == "playmat" else HOOKS
    assert [name for name in module.__all__ if not re.search(rf"`@?{name}[`(]", page)] == []


def test_every_refusal_code_is_documented():
    sources = [path for folder in ("framework", "games", "plugins") for path in (ROOT / folder).rglob("*.py")]
    codes = {
        code for path in sources for code in re.findall(r'\bRefused\(\s*"([a-z-]+)"', path.read_text(encoding="utf-8"))
    }
    assert "too-late" in codes
    assert [code for code in codes if f"`{code}`" not in API] == []


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    targets = re.findall(r"\]\((?!https?:|#)([^)#]+)", page.read_text(encoding="utf-8"))
    assert [target for target in targets if not (page.parent / target).exists()] == []
