"""What import-linter and the build cannot see for themselves."""

import ast
import importlib
import tomllib
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]
PACKAGES = sorted(path for root in ("framework", "games", "plugins") for path in (ROOT / root).iterdir())
PUBLIC = {
    "playmat",
    "playmat.scene",
    "playmat.ui",
    "playmat.inputs",
    "playmat.cli",
    "playmat.testing",
    "playmat_blink",
    "playmat_crazy_eights",
    "playmat_five_dice",
    "playmat_hearts",
    "playmat_paintbrush",
    "playmat_snakes_and_ladders",
}


def test_the_source_roots_hold_only_typed_packages_that_import_linter_knows():
    linter = tomllib.loads((ROOT / "pyproject.toml").read_text())["tool"]["importlinter"]
    names = sorted(path.name for path in PACKAGES)
    assert names == sorted(linter["root_packages"])
    assert names == sorted(name for layer in linter["contracts"][0]["layers"] for name in layer.split(" | "))
    assert all((path / "py.typed").exists() for path in PACKAGES)


def names_used(path):
    """Each (module, name) that a file takes from one of our packages."""
    for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
        if isinstance(node, ast.ImportFrom) and (node.module or "").startswith("playmat"):
            yield from ((node.module, alias.name) for alias in node.names)
        elif isinstance(node, ast.Import):
            yield from ((alias.name, None) for alias in node.names if alias.name.startswith("playmat"))
        elif isinstance(node, ast.Attribute) and isinstance(node.value, ast.Name) and node.value.id == "playmat":
            yield "playmat", node.attr


@pytest.mark.parametrize(
    "folder", [*(path for path in PACKAGES if path.name != "playmat"), ROOT / "examples"], ids=lambda path: path.name
)
def test_plugins_and_examples_use_public_names_alone(folder):
    for path in folder.rglob("*.py"):
        for module, name in names_used(path):
            if module.partition(".")[0] != folder.name and f"{module}.{name}" not in PUBLIC:
                assert module in PUBLIC, path
                assert name is None or name in importlib.import_module(module).__all__, (path, name)
