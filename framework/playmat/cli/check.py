"""The command `check`."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

import click

from playmat.cli.flags import setup_flags

if TYPE_CHECKING:
    from playmat.config.setup import Setup


@click.command("check")
@setup_flags
@click.option("--games", type=click.IntRange(1, 100_000), default=20, show_default=True, help="Games to play.")
def check_command(games: int, **flags: Any) -> None:
    """Hunt for faults in the rules, in seeded random games."""
    from playmat.cli import read_setup
    from playmat.engine.rules import engine_of
    from playmat.support.text import printable
    from playmat.testing.fault_search import examine

    setup = read_setup(flags)
    rules, first = setup.rules(), setup.seed or 0
    findings = examine(rules, setup.position, range(first, first + games), patience=None)
    lines = str(findings.fault).split("\n") if findings.fault else []
    lines += [f"Hint: {hint}" for hint in findings.hints]
    if not findings.fault:
        checked = [owner.name for owner in engine_of(rules).owners]
        verdict = f"No fault in {games} game{'s' * (games != 1)} of {' + '.join(checked)}"
        if hints := len(findings.hints):
            verdict += f", but see the hint{'s' * (hints != 1)} above"
        lines.append(". ".join([verdict, *_unchecked(setup, checked)]))
    click.echo("\n".join(map(printable, lines)))
    if findings.fault:
        raise SystemExit(1)


def _unchecked(setup: Setup, checked: list[str]) -> list[str]:
    """A sentence for each variant of this game whose file was given, but which was turned neither on nor off."""
    from pathlib import Path

    from playmat.loading.declarations import Variant
    from playmat.loading.registry import load_registry
    from playmat.support.text import canonical

    spoken_for = {*checked, *map(canonical, setup.without)}
    files, game = {Path(file).expanduser().resolve() for file in setup.plugins}, checked[0]
    return [
        f"The variant {one.name} was NOT checked: add --variant {one.name}"
        for one, plugin in load_registry(setup.plugins).source.items()
        if isinstance(one, Variant)
        and plugin.path in files
        and one.name not in spoken_for
        and game in (one.games or [game])
    ]
