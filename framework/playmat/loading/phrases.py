"""How a plugin declares the phrases that house rules are made of."""

from __future__ import annotations

import functools
import inspect
from collections.abc import Callable, Iterable, Mapping
from typing import Any, Literal, TypedDict, TypeVar, Unpack

import attrs

from playmat.loading.declarations import Declaration, Function, Variant, functions_by_name, plugin_names
from playmat.loading.wordings import Slot, Wording, slots_of, split_wording
from playmat.model.state_machine import names

F = TypeVar("F", bound=Function)
Role = Literal["rule", "trigger", "condition", "effect"]

SUBJECT = "subject"
"""The slot for whom a trigger is about. It takes the place of the words "a player" at its start."""


@attrs.frozen
class SlotChoice:
    """One thing that can stand in a slot, such as "a red card"."""

    id: str
    """What a log stores. It must never change."""
    text: str
    value: Any = attrs.field(eq=False)
    """What the function of a phrase gets."""
    plural: str = attrs.field(default="", kw_only=True)
    """The text for a slot whose kind is written with an s, such as "red cards" for `{cards}`."""
    synonyms: tuple[str, ...] = attrs.field(default=(), converter=names, kw_only=True)
    """Other ways to type it."""
    note: str = attrs.field(default="", kw_only=True)
    """Shown beside it in the list, such as "10 of the 60 cards"."""
    listed: bool = attrs.field(default=True, kw_only=True)
    """Without this it can be typed, but no list offers it."""


class Extras(TypedDict, total=False):
    """The keywords that every kind of phrase takes. `Phrase` says what they mean."""

    id: str
    also: Any
    brings: Iterable[Variant]
    sets: str
    like: str
    needs_people: bool


@attrs.frozen(eq=False)
class Phrase:
    owner: Declaration
    id: str
    role: Role
    wordings: tuple[Wording, ...]
    """The first is the one that is shown. The others can be typed."""
    function: Function | None = None
    """`None` for the sentence of a variant, which is then the `owner`."""
    hook: str = ""
    """For a standing rule: the hook that its function is a rule for."""
    also: dict[str, Function] | None = attrs.field(default=None, converter=functions_by_name)
    """Rules for further hooks. They get its slots too."""
    brings: tuple[Variant, ...] = attrs.field(default=(), converter=tuple)
    """Variants that it cannot work without. Each is in force once, however many sentences bring it."""
    sets: str = ""
    """What it sets, such as "hand of {player}". Two sentences that set the same thing cannot be played together."""
    like: str = ""
    """The name of a variant that it stands for, and whose conflicts it shares."""
    needs_people: bool = False
    """It comes into play only when people are slow or careless, so games between bots may never use it."""
    forbids: bool = False
    """It comes after the sentences that allow things, so that a ban always wins."""

    @functools.cached_property
    def slots(self) -> list[Slot]:
        return slots_of(self.wordings[0])

    def __reduce__(self) -> tuple[Any, ...]:
        return _phrase_of, (self.owner, self.id)


def _phrase_of(owner: Declaration, id: str) -> Phrase:
    return next(phrase for phrase in phrases_of(owner) if phrase.id == id)


def phrases_of(declared: Declaration) -> list[Phrase]:
    if isinstance(declared, Phrases):
        return declared.phrases
    if isinstance(declared, Variant) and declared.sentence:
        return [Phrase(declared, f"variant.{declared.name}", "rule", (split_wording(declared.sentence),))]
    return []


@attrs.frozen(eq=False, kw_only=True)
class Phrases(Declaration):
    """A set of phrases. Each of its methods is a decorator that takes a wording, and any others that can be typed."""

    games: tuple[str, ...] = attrs.field(default=(), converter=plugin_names)
    """The games that it is for; any, if empty."""
    real_time: bool | None = None
    """If given, it is only for the games that are in real time, or only for those that are not."""
    needs_rule: str = ""
    """If given, it is only for the games that have a rule for this hook, such as `scores`."""
    examples: tuple[str, ...] = attrs.field(default=(), converter=names)
    """Whole sentences for people to start from."""
    playing_cards: bool = False
    """It gives its games the kinds of slot for `playmat.scene.DECK`: `card`, `suit` and `rank`."""
    phrases: list[Phrase] = attrs.field(factory=list, init=False, repr=False)
    kinds: list[tuple[str, Function, bool]] = attrs.field(factory=list, init=False, repr=False)
    """The arguments of each use of `choices`: the kind, the function, and whether several can be joined."""

    def rule(self, *wordings: str, hook: str, forbids: bool = False, **extras: Unpack[Extras]) -> Callable[[F], F]:
        """A whole sentence. Its function is a rule for `hook`, and may ask for the slots too."""
        return self._decorator("rule", wordings, {**extras, "hook": hook, "forbids": forbids})

    def when(self, *wordings: str, **extras: Unpack[Extras]) -> Callable[[F], F]:
        """What follows "When". Its function asks for `action`, `event`, `refusal` or `timer`, and says if it fits."""
        with_subjects = [_with_subject_slot(wording) for wording in wordings]
        return self._decorator("trigger", with_subjects, extras)

    def condition(self, *wordings: str, **extras: Unpack[Extras]) -> Callable[[F], F]:
        """What may follow a trigger, after "and". Its function says if it holds, from what everybody can see."""
        return self._decorator("condition", wordings, extras)

    def then(self, *wordings: str, **extras: Unpack[Extras]) -> Callable[[F], F]:
        """An effect. Its function changes the `step`, and returns `False` if there was nothing to do."""
        return self._decorator("effect", wordings, extras)

    def choices(self, kind: str, *, joins: bool = False) -> Callable[[F], F]:
        """What can stand in a kind of slot. Its function takes `rules` and returns each `SlotChoice`.

        With `joins`, the values are sets, and a slot may hold up to three: "a two or a three".
        """

        def add(function: F) -> F:
            self.kinds.append((kind, function, joins))
            return function

        return add

    def _decorator(self, role: Role, texts: Iterable[str], keywords: Mapping[str, Any]) -> Callable[[F], F]:
        wordings = tuple(map(split_wording, texts))
        _check_slots(wordings)

        def add(function: F) -> F:
            if not inspect.isfunction(function):
                raise TypeError(f"a phrase must be a plain function, got {function!r}")
            fields = dict(keywords)
            own_id = fields.pop("id", function.__name__.strip("_").replace("_", "-"))
            phrase = Phrase(self, f"{self.name}.{own_id}", role, wordings, function, **fields)
            if any(other.id == phrase.id for other in self.phrases):
                raise ValueError(f"two phrases have the id {own_id!r}; rename one function, or give it an id=")
            self.phrases.append(phrase)
            return function

        return add


def _with_subject_slot(wording: str) -> str:
    rest = wording.removeprefix("a player ")
    return wording if rest == wording else f"{{{SUBJECT}}} {rest}"


def _check_slots(wordings: tuple[Wording, ...]) -> None:
    if not wordings or not all(wordings):
        raise ValueError("a phrase needs a wording")
    wanted = sorted(slot.name for slot in slots_of(wordings[0]))
    if len(set(wanted)) < len(wanted):
        raise ValueError("two slots have one name; write the second as {other:kind}")
    for wording in wordings[1:]:
        if sorted(slot.name for slot in slots_of(wording)) != wanted:
            raise ValueError(f"every wording of a phrase must have the same slots: {', '.join(wanted) or 'none'}")
