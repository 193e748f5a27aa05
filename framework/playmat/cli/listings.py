"""What `list` and `rules` print. Every cell is `Text`, so that nothing from a plugin is read as markup."""

from __future__ import annotations

import inspect
import json
from collections.abc import Iterable, Iterator
from typing import Any

import attrs
from rich.console import Console
from rich.table import Table as RichTable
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


def print_section(title: str, rows: Iterable[Iterable[str]]) -> None:
    console = Console(highlight=False)
    if not console.is_terminal:
        console.width = max(console.width, 160)
    grid = RichTable.grid(padding=(0, 2))
    grid.add_column(style="bold", no_wrap=True)
    grid.add_column(overflow="fold")
    grid.add_column(style="dim", overflow="fold")
    for row in rows:
        grid.add_row(*(Text("\n".join(map(printable, cell.split("\n")))) for cell in row))
    console.print(Text(title, "bold underline"))
    with console.capture() as captured:
        console.print(grid, width=console.width - 2)
    for line in captured.get().splitlines():
        print(f"  {line}".rstrip(), file=console.file)
    print(file=console.file)


def print_registry(plugins: tuple[str, ...]) -> None:
    known = load_registry(plugins)
    for kind in (Game, Variant, Renderer, Bot):
        rows = [
            (declared.name, "\n".join(_about(declared)), known.source[declared].origin)
            for declared in known.every(kind)
        ]
        print_section(f"{kind.__name__}s", rows)
    if advisers := known.every(Adviser):
        print_section(
            "Buttons on the start screen",
            [(declared.label, declared.help, known.source[declared].origin) for declared in advisers],
        )
    print_section("Folders", [("plugins", str(paths.plugin_folder())), ("logs", str(paths.log_folder()))])
    for problem in known.problems():
        warn(problem)


def _about(declared: Declaration) -> Iterator[str]:
    facts = list(getattr(declared, "games", ()))
    if isinstance(declared, Game | Variant) and declared.players:
        facts.append(f"{counts(declared.players)} players")
    if isinstance(declared, Variant):
        if declared.default:
            facts.append("on by default")
        facts += [f"requires {name}" for name in declared.requires]
    yield f"{declared.help} ({'; '.join(facts)})" if facts else declared.help
    if options := getattr(declared, "options", None):
        types = field_types(options)
        for field in attrs.fields(options):
            meaning = field.metadata.get("help") or describe(types.get(field.name))
            yield f"  {declared.name}.{field.alias} = {_default(field.default)}  {meaning}"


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

    owners: list[Game | Variant] = [engine.game, *engine.selection.by_name]
    in_force = [(declared.name, about(declared)) for declared in owners]
    in_force += [("house rule", rule.text) for rule in engine.selection.house_rules]
    print_section(f"In force, for {engine.selection.players} players", in_force)
    chains = [chain for chain in engine.published.values() if any(rule.owner for rule in chain.rules)]
    print_section("Rules, and who set each", [(chain.name, _authors(chain, engine)) for chain in chains])
    print_section("Actions", [(kind.verb, owner.name) for kind, owner in engine.actions.owner.items()])


def _instructions(engine: Engine) -> str:
    """Returns how to play under the variants in force, or the plain text if the game needs a position to start."""
    try:
        return str(engine.call("instructions", engine.start(0)))
    except PlaymatError:
        return engine.game.how_to_play or engine.game.help


def _authors(chain: Chain, engine: Engine) -> str:
    if chain.combine != "replace":
        return ", then ".join(dict.fromkeys(rule.author for rule in chain.rules))
    base, *adjustments = chain.rules
    is_replaced = base is not chain.standard and base.owner is not engine.game
    first = f"replaced by {base.author}" if is_replaced else base.author
    return ", ".join([first, *(f"adjusted by {rule.author}" for rule in adjustments)])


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
        print_section("Hooks of every game" if author == "playmat" else f"Hooks of {author}", rows)
    print_section(
        "A rule may also ask for",
        [
            ("result", "what the rules before it decided; this makes it an adjustment"),
            ("options", "the options of its variant"),
            ("memory", "what its variant last gave to step.remember"),
            ("rules", "the composed rules, to call other hooks"),
        ],
    )
