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


def _offers(context: click.Context, kind: str) -> list[Any]:
    import playmat
    from playmat.loading.registry import load_registry

    try:
        return load_registry(context.params.get("plugins") or ()).every(getattr(playmat, kind))
    except playmat.SetupError:
        return []


def names_of(kind: str) -> Completer:
    def complete(context: click.Context, _: click.Parameter, typed: str) -> list[CompletionItem]:
        names = [
            CompletionItem(one.name, help=one.help) for one in _offers(context, kind) if one.name.startswith(typed)
        ]
        return names or ([CompletionItem(typed, type="file")] if kind == "Game" else [])

    return complete


def _settings(context: click.Context, _: click.Parameter, typed: str) -> list[CompletionItem]:
    import attrs

    owners = [one for kind in ("Game", "Variant", "Renderer") for one in _offers(context, kind) if one.options]
    keys = [f"{one.name}.{field.alias}=" for one in owners for field in attrs.fields(one.options)]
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
    shell_complete=_settings,
    help="Set an option of the game, a variant or a renderer.",
)
json_flag = click.option(
    "--json", "as_json", is_flag=True, callback=keep_output_for_json, help="Print the outcome as one JSON object."
)


def setup_flags(command: F) -> F:
    """Give a click command the argument `GAME|FILE` and the flags of a set-up. Take them as `**flags`."""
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
        set_flag,
        plugin_flag,
        click.option("--seed", metavar="N", help="The same seed gives the same deal and the same bots."),
    ]
    for decorator in reversed(decorators):
        command = decorator(command)
    return command
