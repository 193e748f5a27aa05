"""Writes the files for `playmat new`, from the templates beside this module."""

from __future__ import annotations

import importlib.resources
import importlib.util
import re
from pathlib import Path
from string import Template

from playmat.errors import SetupError
from playmat.loading.declarations import Game, Renderer, Variant
from playmat.loading.loader import is_shipped
from playmat.loading.registry import load_registry
from playmat.support.text import canonical, shown

_KINDS = {"rule": Variant, "game": Game, "renderer": Renderer}
_COMMAND_TO_TRY = {
    "rule": "playmat play $game$plugin --variant $name",
    "game": "playmat play $name$plugin",
    "renderer": "playmat play $game$plugin --renderer $name",
}


def scaffold(folder: Path, kind: str, typed_name: str, game: str | None, package: bool) -> str:
    """Writes the files, overwriting none, and returns what to tell the user."""
    name = re.sub(r"[\s_]+", "-", typed_name.strip().lower().removesuffix(".py"))
    if not re.fullmatch(r"[a-z][a-z0-9-]{0,38}[a-z0-9]|[a-z]", name):
        raise SetupError(
            f"a name is up to 40 letters a to z, digits and hyphens, such as my-rule; got {shown(typed_name)}"
        )
    known = load_registry()
    for declared, plugin in known.source.items():
        if isinstance(declared, _KINDS[kind]) and declared.name == canonical(name) and not is_shipped(declared):
            raise SetupError(f"the name {name!r} is taken by {plugin.origin}")
    if game and kind != "rule":
        raise SetupError("--game is for a rule")
    games = [known.find(Game, game)] if game else known.every(Game)
    if not games and kind != "game":
        raise SetupError(f"no game is installed to try a {kind} with")

    module = name.replace("-", "_")
    if package:
        module = f"playmat_{module}"
    if importlib.util.find_spec(module) and not (folder / f"{module}.py").exists():
        raise SetupError(f"a file {module}.py would hide the Python module of that name; choose another name")
    words = {
        "name": name,
        "module": module,
        "game": games[0].name if games else name,
        "games": f'games=["{games[0].name}"], ' if game else "",
        "plugin": "" if package else f" --plugin {module}.py",
        "plugins": "[]" if package else f'[Path(__file__).with_name("{module}.py")]',
        "imports": "" if package else "from pathlib import Path\n\n",
    }
    files = {f"{module}.py": kind, f"test_{module}.py": f"test_{kind}"}
    if package:
        folder /= f"playmat-{name}"
        files["pyproject.toml"] = "pyproject"
    _write({folder / file: _filled(template, words) for file, template in files.items()})

    written = ", ".join(str(folder / file) for file in files)
    lines = [f"Wrote {written}. Next:"]
    if package:
        lines.append(f"  pip install ./{folder}")
    lines.append(f"  {Template(_COMMAND_TO_TRY[kind]).substitute(words)}")
    lines.append(f"  pytest {folder / f'test_{module}.py'}")
    return "\n".join(lines)


def _filled(template: str, words: dict[str, str]) -> str:
    text = (importlib.resources.files("playmat.cli") / "templates" / f"{template}.txt").read_text(encoding="utf-8")
    return Template(text).substitute(words)


def _write(files: dict[Path, str]) -> None:
    for path in files:
        if path.exists():
            raise SetupError(f"{path} exists already, and nothing was written")
    try:
        for path, text in files.items():
            path.parent.mkdir(exist_ok=True)
            path.write_text(text, encoding="utf-8")
    except OSError as error:
        raise SetupError(f"cannot write {error.filename}: {error.strerror}") from None
