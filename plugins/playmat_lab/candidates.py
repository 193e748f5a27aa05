"""The set-ups that `compare` plays side by side."""

from __future__ import annotations

import contextlib
import io
from typing import Any

import attrs

import playmat
from playmat import Setup, SetupError
from playmat_lab.flags import read_bot_setup
from playmat_lab.leaving_out import plugin_name, without_variant

_MAX_VALUES = 20


@attrs.frozen
class Candidates:
    """Each set-up but the first is measured against the first."""

    subject: str
    """The variant or the house rule that is compared, or the game whose option is swept."""
    option: str | None
    """`NAME.KEY`, in a sweep."""
    labels: tuple[str, ...]
    setups: tuple[Setup, ...]
    is_house_rule: bool = False

    @property
    def name(self) -> str:
        """The subject, as it stands in a line of text."""
        return f'"{self.subject}"' if self.is_house_rule else self.subject

    @property
    def swept(self) -> list[int]:
        """The indices of the set-ups that have a value of the sweep. The set-up without the variant has none."""
        return [index for index, setup in enumerate(self.setups) if self.subject in setup.options]


def read_candidates(flags: dict[str, Any], sweep: str | None) -> Candidates:
    if sweep is not None:
        return _sweep_candidates(flags, sweep)
    setup = read_bot_setup(flags)
    if flags["house_rules"] or (setup.house_rules and not flags["variants"]):
        return _house_rule_candidates(setup)
    if not flags["variants"]:
        raise SetupError(
            "name the variant to compare with --variant V, a house rule with --rule SENTENCE, "
            "or an option with --sweep NAME.KEY=A,B,C"
        )
    name = plugin_name(setup.variants[-1])
    return Candidates(name, None, ("without", "with"), (_without(setup, name), setup))


def _house_rule_candidates(setup: Setup) -> Candidates:
    """The last rule may be there twice, in different words."""
    *others, last = (_in_usual_words(setup, sentence) for sentence in setup.house_rules)
    bare = attrs.evolve(setup, house_rules=[sentence for sentence in others if sentence != last])
    return Candidates(last, None, ("without", "with"), (_checked(bare, f'"{last}"'), setup), is_house_rule=True)


def _in_usual_words(setup: Setup, sentence: str) -> str:
    alone = attrs.evolve(setup, house_rules=[sentence])
    return str(playmat.Contest(alone).summary()["house_rules"][0])


def _sweep_candidates(flags: dict[str, Any], sweep: str) -> Candidates:
    option, values = _read_sweep(sweep)
    flags_by_value = [flags | {"settings": (*flags["settings"], f"{option}={value}")} for value in values]
    setups = [read_bot_setup(flags_by_value[0])]
    with contextlib.redirect_stderr(io.StringIO()):  # The notes would be the same for every value.
        setups += map(read_bot_setup, flags_by_value[1:])
    owner, _, key = option.partition(".")
    name, rules = plugin_name(owner), setups[0].rules()
    if name not in (rule_set.name for rule_set in (rules.game, *rules.variants)):
        raise SetupError(f"--sweep takes an option of the game or a variant, and {name} is neither")
    labels = tuple(map(playmat.printable, values))
    try:
        return Candidates(name, f"{name}.{key}", ("without", *labels), (_without(setups[0], name), *setups))
    except SetupError:
        # The option belongs to the game, or to a variant that is needed here, so the first value is the baseline.
        if len(values) < 2:
            raise SetupError(f"{name} cannot be turned off here, so --sweep needs at least two values") from None
        return Candidates(name, f"{name}.{key}", labels, tuple(setups))


def _read_sweep(sweep: str) -> tuple[str, list[str]]:
    option, _, listed = sweep.partition("=")
    values = [value.strip() for value in listed.split(",")]
    owner, _, key = option.partition(".")
    if not (owner.strip() and key.strip() and all(values)):
        raise SetupError(f"--sweep takes NAME.KEY=A,B,C, as in handicap.cards=5,10,15, got {sweep[:80]!r}")
    if len(values) > _MAX_VALUES:
        raise SetupError(f"--sweep takes {_MAX_VALUES} values at most, got {len(values)}")
    if len(set(values)) < len(values):
        raise SetupError(f"--sweep has the value {max(values, key=values.count)!r} twice")
    return option.strip(), values


def _without(setup: Setup, name: str) -> Setup:
    return _checked(without_variant(setup, name), name)


def _checked(bare: Setup, name: str) -> Setup:
    try:
        playmat.Contest(bare)
    except SetupError as error:
        raise SetupError(f"there is no game without {name} to compare with: {error}") from None
    return bare
