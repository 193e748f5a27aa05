"""Points out what is most likely a slip, but may be meant, and so is no fault."""

from __future__ import annotations

import contextlib
from collections.abc import Iterator, Sequence

from playmat.engine.answers import declared_answer
from playmat.engine.chains import Rule
from playmat.engine.engine import Engine
from playmat.engine.rules import engine_of
from playmat.engine.tracing import TABLE_HOOKS, watching_answers
from playmat.engine.views import table_scene
from playmat.errors import FAILURES
from playmat.loading.loader import is_shipped
from playmat.loading.watchdog import calls_rules
from playmat.model.actions import Action
from playmat.model.series import Standing
from playmat.play.match import Match
from playmat.support.text import shown
from playmat.testing.openings import Opening
from playmat.testing.script import Input, play

_STEPS_WATCHED = 600
"""In all. Rules run slowly while they are overheard."""
_STEPS_PER_GAME = 150
_STEPS_PER_SCENE = 25


def hints_from_declarations(engine: Engine) -> Iterator[str]:
    if not engine.has_secrets:
        for rule in engine.chains["disguise"].rules:
            if _is_theirs(rule):
                yield f"{_named(rule, 'disguise')} hides nothing until {rule.author} is declared with `secrets=True`"
    for owner in (owner for owner in engine.owners if not is_shipped(owner)):
        for namespace in owner.namespaces:
            for name, kind in namespace.items():
                is_own = isinstance(kind, type) and kind.__module__ == namespace.get("__name__")
                is_action = is_own and issubclass(kind, Action) and hasattr(kind, "apply")
                if is_action and not any(issubclass(used, kind) for used in engine.actions.owner):
                    yield f"nobody can use the action {name} until {owner.name} is declared with `actions=[{name}]`"


def hints_from_standings(engine: Engine, endings: Sequence[object]) -> Iterator[str]:
    """`endings` are what the series returned."""
    rule = engine.chains["series"].rules[-1]
    if engine.selection.series and endings and not any(isinstance(one, Standing) for one in endings):
        remedy = "end it with `return playmat.Standing(name)`"
        yield f"{_named(rule, 'series')} returned {shown(endings[0])}, so there is no champion; {remedy}"


def hints_from_games(games: Sequence[tuple[Opening, Sequence[Input]]]) -> list[str]:
    """Plays the start of some games again, to see what the rules answer."""
    if not games or all(map(is_shipped, (engine := engine_of(games[0][0].rules)).owners)):
        return []
    watcher = _Watcher(engine)
    for opening, steps in games:
        if watcher.steps < _STEPS_WATCHED:
            with contextlib.suppress(*FAILURES):  # The search for faults reports those.
                watcher.watch(opening, steps[:_STEPS_PER_GAME])
    return list(watcher.hints())


class _Watcher:
    def __init__(self, engine: Engine) -> None:
        self._engine = engine
        self.steps = 0
        hooks = {rule: name for name, chain in engine.published.items() for rule in chain.rules}
        methods = {
            Rule(owner, vars(kind)["apply"]): "apply"
            for kind, owner in engine.actions.owner.items()
            if "apply" in vars(kind)
        }
        self._hooks = {rule: name for rule, name in (hooks | methods).items() if _is_theirs(rule)}
        self._answers: dict[Rule, object] = {}
        """Of each rule that was called: its first answer other than `None` and `False`, or else the last of those."""
        self._able: set[int] = set()
        self._misread: dict[str, str | None] = {}
        """By the verb of a gesture: what is wrong with it, or `None` once such a gesture has made sense."""

    @calls_rules
    def watch(self, opening: Opening, steps: Sequence[Input]) -> None:
        with watching_answers(self._hooks, self._note):
            match = opening.match()
        for done in range(len(steps) + 1):
            with watching_answers(self._hooks, self._note):
                play(match, *steps[max(0, done - 1) : done])
                self._able.update(seat for seat in range(match.state.seats) if match.legal_actions(seat))
            if self.steps % _STEPS_PER_SCENE == 0:
                self._read_gestures(match)
            self.steps += 1

    def hints(self) -> Iterator[str]:
        for rule, answer in self._answers.items():
            if slip := self._slip(self._hooks[rule], answer):
                yield f"{_named(rule, self._hooks[rule])} {slip}"
        idle = [str(seat) for seat in range(self._engine.seats) if seat not in self._able]
        if self._able and idle and self.steps > 2 * self._engine.seats:
            remedy = "" if self._engine.game.real_time else "; does an action call `step.next_turn()`?"
            yield f"seat {' and seat '.join(idle)} never got to move{remedy}"
        where = f"(see scene in {self._engine.chains['scene'].authors})"
        yield from (f"{problem} {where}" for problem in self._misread.values() if problem)

    def _note(self, rule: Rule, answer: object) -> None:
        known = self._answers.get(rule)
        if known is None or (known is False and answer is not None):
            self._answers[rule] = answer

    def _slip(self, hook: str, answer: object) -> str | None:
        chain = None if hook == "apply" else self._engine.published[hook]
        if chain is None or chain.combine == "each" or hook == "disguise":
            ignored = (
                f"returned a {type(answer).__name__}, which is ignored; to change the table, assign to `step.table`"
            )
            return None if answer is None else ignored
        if answer is None and (declared_answer(chain) is bool or hook in TABLE_HOOKS):
            return "only ever returned None; is a `return` missing?"
        if hook == "must_wait" and answer is True:
            return "returned True; return the reason, for the player to read, or None"
        return None

    def _read_gestures(self, match: Match) -> None:
        state = match.state
        for seat in range(state.seats):
            for gesture in table_scene(self._engine, state, seat, ()).gestures:
                verb, attempt = gesture.template.partition(" ")[0], gesture.action(next(iter(gesture.targets), None))
                if self._misread.get(verb, "") is not None:
                    refusal = self._engine.refusal(state, gesture.seat, attempt)
                    is_misread = refusal and refusal.code == "malformed"
                    problem = f"the gesture {shown(gesture.template)} does nothing: {refusal}"
                    self._misread[verb] = problem if is_misread else None


def _is_theirs(rule: Rule) -> bool:
    return rule.owner is not None and not is_shipped(rule.owner)


def _named(rule: Rule, hook: str) -> str:
    return f"`{hook}` in {rule.author} ({rule.place})"
