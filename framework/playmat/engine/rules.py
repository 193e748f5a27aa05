"""The public face of the engine."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence
from typing import Any

from playmat.engine.binding import bind
from playmat.engine.engine import Engine, Hooks
from playmat.engine.variants import Selection
from playmat.errors import Refused, SetupError
from playmat.loading.declarations import RuleSet, Variant
from playmat.model.actions import Action
from playmat.model.state import PastGame, State


class Rules(Hooks):
    """A game with its variants and options. Every hook is a method: `rules.matches(state, card, top)`.

    It holds nothing of any one match, so all matches with one set-up share it.
    """

    def __init__(self, selection: Selection, options: Mapping[str, Any]) -> None:
        self.game, self.variants, self.seats = selection.game, selection.variants, selection.seats
        # The game's own differ only where a variant has taken the name of one of its late hooks.
        games_own = object.__new__(Rules)

        def rules_for(owner: RuleSet | None) -> Rules:
            return self if isinstance(owner, Variant) else games_own

        self._engine = engine = Engine(selection, options, rules_for)
        for name, chain in engine.published.items():
            if hasattr(self, name):
                raise SetupError(f"{chain.standard.author} publishes a hook {name!r}, but that name is reserved")
            is_displacing = chain is not engine.chains[name]
            setattr(self, name, bind(chain, options, rules_for) if is_displacing else getattr(engine.hooks, name))
        taken = [name for name, chain in engine.published.items() if isinstance(chain.standard.owner, Variant)]
        for name, value in (vars(self) | {name: getattr(engine.hooks, name) for name in taken}).items():
            setattr(games_own, name, value)

    def start(
        self, seed: int, position: dict[str, Any] | None = None, *, earlier: Iterable[PastGame] = ()
    ) -> State[Any]:
        """The first state of a game."""
        return self._engine.start(seed, position, earlier)

    def legal_actions(self, state: State[Any], seat: int) -> Sequence[Action]:
        """What the seat may do now. The sequence may be lazy."""
        return self._engine.legal_actions(state, seat)

    def is_stuck(self, state: State[Any], seat: int) -> bool:
        """Whether the seat would have no legal action, optional ones aside, even if it need not wait."""
        return self._engine.is_stuck(state, seat)

    def refusal(self, state: State[Any], seat: int, action: Action | str) -> Refused | None:
        """Why the action would be refused, or `None` if it is legal."""
        return self._engine.refusal(state, seat, action)

    def apply(self, state: State[Any], seat: int, action: Action | str) -> State[Any]:
        """The state after an action. Raises `Refused`."""
        return self._engine.act(state, seat, action)[0]

    def advance(self, state: State[Any], ms: int) -> State[Any]:
        """The state after `ms` milliseconds without an action."""
        return self._engine.advance(state, ms)


def engine_of(rules: Rules) -> Engine:
    return rules._engine  # noqa: SLF001  # Any public name on `Rules` would be one that no hook could have.
