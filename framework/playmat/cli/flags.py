"""The flags that describe a set-up, and their shell completion. Nothing here may import the engine early."""

from __future__ import annotations

from collections.abc import Callable
from pathlib import Path
from typing import Any, TypeVar

import click
from click.shell_completion import CompletionItem

from playmat.cli.output import keep_output_for_json

F = TypeVar("F", bound=Callable[..., Any])
Completer = Callable[[click.Context, click.Parameter, str], list[CompletionItem]]


def _declared(context: click.Context, kind: str) -> list[Any]:
    """Returns every game, variant or renderer. `kind` names the class, which cannot be imported yet."""
    import playmat
    from playmat.loading.registry import load_registry

    try:
        return load_registry(context.params.get("plugins") or ()).every(getattr(playmat, kind))
    except playmat.SetupError:
        return []


def names_of(kind: str) -> Completer:
    def complete(context: click.Context, _: click.Parameter, typed: str) -> list[CompletionItem]:
        matching = [declared for declared in _declared(context, kind) if declared.name.startswith(typed)]
        if not matching and kind == "Game":
            return [CompletionItem(typed, type="file")]  # It may be a match file.
        return [CompletionItem(declared.name, help=declared.help) for declared in matching]

    return complete


def _complete_setting(context: click.Context, _: click.Parameter, typed: str) -> list[CompletionItem]:
    import attrs

    keys = []
    for kind in ("Game", "Variant", "Renderer"):
        for owner in _declared(context, kind):
            if owner.options:
                keys += [f"{owner.name}.{field.alias}=" for field in attrs.fields(owner.options)]
    return [CompletionItem(key) for key in keys if key.startswith(typed)]


LOG_PATH = click.Path(path_type=Path, readable=False)

plugin_flag = click.option(
    "--plugin",
    "plugins",
    multiple=True,
    metavar="FILE.py",
    type=click.Path(),
    help="Load a single-file plugin.",
)
renderer_flag = click.option(
    "--renderer",
    "renderers",
    multiple=True,
    metavar="R",
    shell_complete=names_of("Renderer"),
    help="Show the match here; several may run at once.",
)
set_flag = click.option(
    "--set",
    "settings",
    multiple=True,
    metavar="NAME.KEY=VALUE",
    shell_complete=_complete_setting,
    help="Set an option of the game, a variant or a renderer.",
)
json_flag = click.option(
    "--json", "as_json", is_flag=True, callback=keep_output_for_json, help="Print the outcome as one JSON object."
)


def setup_flags(command: F) -> F:
    """Gives a click command the argument `GAME|FILE` and the flags of a set-up. Take them as `**flags`."""
    return _with_setup_flags(command, needs_game=True)


def play_flags(command: F) -> F:
    return _with_setup_flags(command, needs_game=False)


def _with_setup_flags(command: F, needs_game: bool) -> F:
    variants = names_of("Variant")
    decorators = [
        click.argument(
            "target",
            metavar="GAME|FILE" if needs_game else "[GAME|FILE]",
            required=needs_game,
            shell_complete=names_of("Game"),
        ),
        click.option("--players", "count", metavar="N", help="How many play; bots take the seats without a name."),
        click.option(
            "--player",
            "named",
            multiple=True,
            metavar="NAME[:BOT]",
            help="The next seat: a person, or a bot.",
        ),
        click.option(
            "--variant",
            "variants",
            multiple=True,
            metavar="V",
            shell_complete=variants,
            help="Turn a variant on.",
        ),
        click.option("--without", multiple=True, metavar="V", shell_complete=variants, help="Turn a variant off."),
        click.option(
            "--rule",
            "house_rules",
            multiple=True,
            metavar='"SENTENCE"',
            help="Add a house rule. `playmat phrases GAME` lists what can be said.",
        ),
        set_flag,
        plugin_flag,
        click.option("--seed", metavar="N", help="The same seed gives the same deal and the same bots."),
    ]
    for decorator in reversed(decorators):
        command = decorator(command)
    return command
