"""The `playmat` command. Subcommands are imported when they are wanted, so that help comes at once."""

from __future__ import annotations

import contextlib
import importlib
import io
import sys
from typing import Any

import click

from playmat.cli.exiting import exiting_cleanly, reporting_system_errors
from playmat.cli.output import showing_warnings, warn
from playmat.support import paths

_BUILT_IN = ("play", "resume", "replay", "list", "rules", "phrases", "check", "new")


class _Commands(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        added = {entry.name for entry in paths.entry_points(paths.blocked()) if entry.attr}
        return [*_BUILT_IN, *sorted(added.difference(_BUILT_IN))]

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name in _BUILT_IN:
            module = importlib.import_module(f"playmat.cli.{cmd_name}")
            command: click.Command = getattr(module, f"{cmd_name}_command")
            return command
        return _plugin_command(cmd_name)

    def resolve_command(
        self, ctx: click.Context, args: list[str]
    ) -> tuple[str | None, click.Command | None, list[str]]:
        if not ctx.resilient_parsing and args[0] not in self.list_commands(ctx) and not args[0].startswith("-"):
            from playmat.support.text import shown, suggest

            ctx.fail(f"there is no command {shown(args[0])}; {suggest(args[0], self.list_commands(ctx))}")
        return super().resolve_command(ctx, args)

    def main(self, *args: Any, **keywords: Any) -> Any:
        with reporting_system_errors():
            return super().main(*args, **keywords)

    def invoke(self, ctx: click.Context) -> Any:
        from playmat.loading.watchdog import Watchdog

        with exiting_cleanly(), showing_warnings(), Watchdog():
            return super().invoke(ctx)


def _plugin_command(name: str) -> click.Command | None:
    """Loads a command from its entry point. A user's command wins over a shipped one of the same name."""
    entries = [entry for entry in paths.entry_points(paths.blocked()) if entry.attr and entry.name == name]
    if len(entries) > 1:
        entries = [entry for entry in entries if not paths.is_shipped(entry)]
    if not entries:
        return None
    if len(entries) > 1:
        modules = sorted(entry.module for entry in entries)
        warn(f"the command name {name!r} is taken twice, by {' and '.join(modules)}")
        return None
    try:
        command = entries[0].load()
        if not isinstance(command, click.Command):
            raise TypeError(f"{entries[0].value} is not a click command; a plugin's entry point names just its module")
    except (Exception, SystemExit) as error:
        warn(f"the command {name} failed to load: {type(error).__name__}: {error}")
        return None
    return command


@click.group(cls=_Commands, context_settings={"help_option_names": ["-h", "--help"], "max_content_width": 110})
@click.version_option(package_name="playmat", prog_name="playmat", message="%(prog)s %(version)s")
def main() -> None:
    """Tabletop games whose rules you can change. Try: playmat play blink"""
    # A name in another alphabet must not stop a game on a console that cannot show it.
    if isinstance(sys.stdout, io.TextIOWrapper):
        with contextlib.suppress(OSError, ValueError):
            sys.stdout.reconfigure(errors="backslashreplace")
