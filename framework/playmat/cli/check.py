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
    """Look for faults in the rules, in seeded random games."""
    from playmat.cli import read_setup
    from playmat.engine.rules import engine_of
    from playmat.support.text import counted, printable
    from playmat.testing.fault_search import examine

    setup = read_setup(flags)
    rules = setup.rules()
    first_seed = setup.seed or 0
    findings = examine(rules, setup.position, range(first_seed, first_seed + games), patience=None)
    lines = str(findings.fault).split("\n") if findings.fault else []
    lines += [f"Advice: {advice}" for advice in findings.advice]
    if not findings.fault:
        selection = engine_of(rules).selection
        checked = [owner.name for owner in (selection.game, *selection.by_name)]
        checked += [f'"{rule.text}"' for rule in selection.house_rules]
        played = counted(games, "game")
        verdict = f"No fault in {played} of {' + '.join(checked)}"
        if findings.advice:
            verdict += ", but see the advice above"
        lines.append(". ".join([verdict, *_unchecked(setup, checked)]))
    click.echo("\n".join(map(printable, lines)))
    if findings.fault:
        raise SystemExit(1)


def _unchecked(setup: Setup, checked: list[str]) -> list[str]:
    """Returns a sentence for each variant of this game that is in a given file, but turned neither on nor off."""
    from pathlib import Path

    from playmat.loading.declarations import Variant
    from playmat.loading.registry import load_registry
    from playmat.support.text import canonical

    on_or_off = {*checked, *map(canonical, setup.without)}
    files = {Path(file).expanduser().resolve() for file in setup.plugins}
    game = checked[0]
    return [
        f"The variant {variant.name} was NOT checked: add --variant {variant.name}"
        for variant, plugin in load_registry(setup.plugins).source.items()
        if isinstance(variant, Variant)
        and plugin.path in files
        and variant.name not in on_or_off
        and game in (variant.games or [game])
    ]
