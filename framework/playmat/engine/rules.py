"""The public face of the engine."""

from __future__ import annotations

import os
import weakref
from collections import deque
from collections.abc import Iterable, Mapping, Sequence
from typing import Any

from playmat.engine.binding import bind
from playmat.engine.engine import Engine, Hooks
from playmat.engine.variants import Selection
from playmat.errors import Refused, SetupError
from playmat.model.actions import Action
from playmat.model.state import PastGame, State
from playmat.support.integers import plain_int
from playmat.support.text import shown

_by_token: weakref.WeakValueDictionary[bytes, Rules] = weakref.WeakValueDictionary()
_latest_unpickled: deque[Rules] = deque(maxlen=16)
"""Keeps them in `_by_token` between one match and the next."""


class Rules(Hooks):
    """A game with its variants and options. Every hook is a method: `rules.matches(state, card, top)`.

    It holds nothing of any one match, so all matches with one set-up share it.
    """

    def __init__(self, selection: Selection, options: Mapping[str, Any]) -> None:
        self.game, self.variants, self.seats = selection.game, selection.variants, selection.seats
        self._engine = engine = Engine(selection, options, self)
        self._token = os.urandom(16)
        _by_token[self._token] = self
        for name, chain in engine.published.items():
            if hasattr(self, name):
                raise SetupError(f"{chain.standard.author} publishes a hook {name!r}, but that name is reserved")
            if chain is engine.chains[name]:
                setattr(self, name, getattr(engine.hooks, name))
            else:  # A plugin's hook has taken the name of a late hook.
                setattr(self, name, bind(chain, options, engine.rules_for))

    def __reduce__(self) -> tuple[Any, ...]:
        return _unpickled, (self._token, self._engine.selection, self._engine.options)

    def __deepcopy__(self, memo: object) -> Rules:
        return self

    def start(
        self, seed: int, position: dict[str, Any] | None = None, *, earlier: Iterable[PastGame] = ()
    ) -> State[Any]:
        """The first state of a game."""
        return self._engine.start(plain_int(seed), position, earlier)

    def legal_actions(self, state: State[Any], seat: int) -> Sequence[Action]:
        """What the seat may do now. The sequence may be lazy."""
        return self._engine.legal_actions(state, plain_int(seat))

    def is_stuck(self, state: State[Any], seat: int) -> bool:
        """Whether the seat would have no legal action, optional ones aside, even if it need not wait."""
        return self._engine.is_stuck(state, seat)

    def refusal(self, state: State[Any], seat: int, action: Action | str) -> Refused | None:
        """Why the action would be refused, or `None` if it is legal."""
        return self._engine.refusal(state, plain_int(seat), action)

    def apply(self, state: State[Any], seat: int, action: Action | str) -> State[Any]:
        """The state after an action. Raises `Refused`."""
        return self._engine.act(state, plain_int(seat), action)[0]

    def advance(self, state: State[Any], ms: int) -> State[Any]:
        """The state after `ms` milliseconds without an action."""
        ms = plain_int(ms)
        if not isinstance(ms, int | float) or not ms >= 0:
            raise Refused("malformed", f"time passes in milliseconds, 0 or more, got {shown(ms)}")
        return self._engine.advance(state, ms)


def engine_of(rules: Rules) -> Engine:
    return rules._engine  # noqa: SLF001  # Any public name on `Rules` would be one that no hook could have.


def _unpickled(token: bytes, selection: Selection, options: Mapping[str, Any]) -> Rules:
    """A worker that is sent many matches with the same rules composes them once."""
    rules = _by_token.get(token)
    if rules is None:
        rules = _by_token[token] = Rules(selection, options)
        rules._token = token  # noqa: SLF001  # As above.
        _latest_unpickled.append(rules)
    return rules
