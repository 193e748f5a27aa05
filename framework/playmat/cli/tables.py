"""What `list` and `rules` print. Every cell is `Text`, so that nothing from a plugin is read as markup."""

from __future__ import annotations

import inspect
import json
from collections.abc import Iterable, Iterator
from typing import Any

import attrs
from rich.console import Console
from rich.table import Table
from rich.text import Text

from playmat.cli.output import warn
from playmat.engine.chains import Chain
from playmat.engine.engine import Engine
from playmat.errors import PlaymatError
from playmat.loading.declarations import Adviser, Bot, Declaration, Game, Renderer, Variant
from playmat.loading.options import describe, field_types
from playmat.loading.registry import load_registry
from playmat.support import paths
from playmat.support.jsonable import jsonable
from playmat.support.text import counts, printable

_COMBINE = {"replace": "replace or adjust", "each": "all are called", "first": "first answer", "gather": "all answers"}


def _print(title: str, rows: Iterable[Iterable[str]]) -> None:
    console = Console(highlight=False)
    if not console.is_terminal:
        console.width = max(console.width, 160)
    table = Table.grid(padding=(0, 2))
    table.add_column(style="bold", no_wrap=True)
    table.add_column(overflow="fold")
    table.add_column(style="dim", overflow="fold")
    for row in rows:
        table.add_row(*(Text("\n".join(map(printable, cell.split("\n")))) for cell in row))
    console.print(Text(title, "bold underline"))
    with console.capture() as captured:
        console.print(table, width=console.width - 2)
    console.file.write("".join(f"  {line}".rstrip() + "\n" for line in captured.get().splitlines()) + "\n")


def print_registry(plugins: tuple[str, ...]) -> None:
    known = load_registry(plugins)
    for kind in (Game, Variant, Renderer, Bot):
        rows = [(one.name, "\n".join(_about(one)), known.source[one].origin) for one in known.every(kind)]
        _print(f"{kind.__name__}s", rows)
    if advisers := known.every(Adviser):
        _print("Buttons on the start screen", [(one.label, one.help, known.source[one].origin) for one in advisers])
    _print("Folders", [("plugins", str(paths.plugin_folder())), ("logs", str(paths.log_folder()))])
    for problem in known.problems():
        warn(problem)


def _about(one: Declaration) -> Iterator[str]:
    facts = list(getattr(one, "games", ()))
    if isinstance(one, Game | Variant) and one.players:
        facts.append(f"{counts(one.players)} players")
    if isinstance(one, Variant):
        facts += ["on by default"] * one.default + [f"requires {name}" for name in one.requires]
    yield one.help + (f" ({'; '.join(facts)})" if facts else "")
    if options := getattr(one, "options", None):
        types = field_types(options)
        for field in attrs.fields(options):
            meaning = field.metadata.get("help") or describe(types.get(field.name))
            yield f"  {one.name}.{field.alias} = {_default(field.default)}  {meaning}"


def _default(default: Any) -> str:
    if default is attrs.NOTHING:
        return "(must be set)"
    return _value(default.factory() if hasattr(default, "factory") else default)


def _value(value: object) -> str:
    return "(unset)" if value is None else json.dumps(jsonable(value), ensure_ascii=False)


def print_rules(engine: Engine) -> None:
    def about(owner: Game | Variant) -> str:
        options = engine.options[owner.name]
        values = attrs.asdict(options, recurse=False) if options else {}
        lines = [f"  {owner.name}.{key} = {_value(value)}" for key, value in values.items()]
        return "\n".join([_instructions(engine) if owner is engine.game else owner.help, *lines])

    owners: list[Game | Variant] = [engine.game, *engine.variants]
    _print(f"In force, for {engine.selection.players} players", [(one.name, about(one)) for one in owners])
    chains = [chain for chain in engine.published.values() if any(rule.owner for rule in chain.rules)]
    _print("Rules, and who set each", [(chain.name, _setters(chain, engine)) for chain in chains])
    _print("Actions", [(kind.verb, owner.name) for kind, owner in engine.actions.owner.items()])


def _instructions(engine: Engine) -> str:
    """As they are under the variants in force, if a game can start without a position."""
    try:
        return str(engine.call("instructions", engine.start(0)))
    except PlaymatError:
        return engine.game.how_to_play or engine.game.help


def _setters(chain: Chain, engine: Engine) -> str:
    if chain.combine != "replace":
        return ", then ".join(dict.fromkeys(rule.author for rule in chain.rules))
    base, *adjustments = chain.rules
    replaced = base is not chain.standard and base.owner is not engine.game
    return ", ".join([f"{'replaced by ' * replaced}{base.author}", *(f"adjusted by {r.author}" for r in adjustments)])


def print_hooks(engine: Engine) -> None:
    for author in dict.fromkeys(chain.standard.author for chain in reversed(engine.published.values())):
        rows = [
            (
                f"{chain.name}({', '.join(chain.arguments)})",
                " ".join((inspect.getdoc(chain.standard.function) or "").split()),
                _COMBINE[chain.combine],
            )
            for chain in engine.published.values()
            if chain.standard.author == author
        ]
        _print("Hooks of every game" if author == "playmat" else f"Hooks of {author}", rows)
    _print(
        "A rule may also ask for",
        [
            ("result", "what the rules before it decided; this makes it an adjustment"),
            ("options", "the options of its variant"),
            ("memory", "what its variant last gave to step.remember"),
            ("rules", "the composed rules, to call other hooks"),
        ],
    )
