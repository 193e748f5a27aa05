"""All that can be said in one set-up: the phrases for its game, and what can stand in their slots."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

import attrs

from playmat.engine.rules import Rules, engine_of
from playmat.engine.variants import is_offered
from playmat.errors import FAILURES, SetupError
from playmat.loading.blame import blame
from playmat.loading.declarations import Declaration, Game, Variant, marked_functions
from playmat.loading.hooks import HOOK_MARK
from playmat.loading.loader import is_shipped
from playmat.loading.phrases import Phrase, Phrases, Role, SlotChoice, phrases_of
from playmat.loading.registry import Registry
from playmat.loading.wordings import Slot, Words
from playmat.sentences.clauses import Clause, Filling, Sentence, asks_for_seat, is_about_a_player
from playmat.sentences.kinds import Kind, ListKind, NumberKind, range_kind
from playmat.sentences.people import PEOPLE_KINDS, RELATIVE_GROUPS, people_kinds, who_plays
from playmat.sentences.playing_cards import playing_card_choices
from playmat.sentences.readings import Text
from playmat.sentences.tokens import words
from playmat.support.text import suggest

_USUAL_RANGES = {"number": "1..10", "time": "1s..60m"}


class Grammar:
    """`rules` are those of the set-up without its house rules. `names` are its players, if they have names."""

    def __init__(self, known: Registry, rules: Rules, names: Sequence[str]) -> None:
        engine = engine_of(rules)
        self.game = engine.game
        self.who_plays = who_plays(names, engine.seats)
        # A user's phrase comes later, and so takes the place of ours of the same id.
        self.sources = sorted(_sources_for(known, engine.game), key=lambda source: not is_shipped(source))
        by_id = {phrase.id: phrase for source in self.sources for phrase in phrases_of(source)}
        by_id = _without_displaced(by_id)
        self._kinds: dict[str, Kind] = dict(self._declared_kinds(rules))
        self._kinds |= people_kinds(names, engine.seats, self._vocabulary(list(by_id.values())))
        self.phrases = {id: phrase for id, phrase in by_id.items() if self._can_be_said(phrase, known, rules)}

    def with_role(self, role: Role) -> list[Phrase]:
        return [phrase for phrase in self.phrases.values() if phrase.role == role]

    def kind(self, phrase: Phrase, slot: Slot) -> Kind:
        found = self._find_kind(phrase, slot)
        if found is None:
            unknown = f"has a slot of an unknown kind, {slot.kind!r}"
            raise SetupError(f"the phrase {phrase.id} {unknown}; {suggest(slot.kind, [*self._kinds, *_USUAL_RANGES])}")
        return found

    def phrases_after(self, trigger: Phrase, role: Role) -> list[Phrase]:
        """Returns the conditions or the effects that can go with that trigger."""
        return [phrase for phrase in self.with_role(role) if is_about_a_player(trigger) or not asks_for_seat(phrase)]

    def choices(self, phrase: Phrase, slot: Slot, first: Phrase) -> list[SlotChoice]:
        """Returns what is offered for a slot, in a sentence that begins with the phrase `first`."""
        choices = self.kind(phrase, slot).listed()
        if slot.kind == "players" and not is_about_a_player(first):
            return [choice for choice in choices if choice.id not in RELATIVE_GROUPS]
        return choices

    def example_clause(self, phrase: Phrase, first: Phrase) -> Clause:
        fillings: list[Filling] = []
        for slot in phrase.slots:
            fillings.append(self._example_filling(phrase, slot, first, fillings))
        return Clause(phrase, tuple(fillings))

    def example(self, phrase: Phrase) -> Sentence | None:
        """Returns a whole sentence with that phrase in it, or `None` if there is nothing to go with it."""
        if phrase.role == "rule":
            return (self.example_clause(phrase, phrase),)
        triggers = sorted(self.with_role("trigger"), key=lambda trigger: not is_about_a_player(trigger))
        for trigger in [phrase] if phrase.role == "trigger" else triggers:
            effects = [phrase] if phrase.role == "effect" else self.phrases_after(trigger, "effect")
            if effects and phrase in (trigger, *self.phrases_after(trigger, phrase.role)):
                conditions = [phrase] if phrase.role == "condition" else []
                return tuple(self.example_clause(part, trigger) for part in (trigger, *conditions, effects[0]))
        return None

    def _example_filling(self, phrase: Phrase, slot: Slot, first: Phrase, earlier: list[Filling]) -> Filling:
        offered, kind = self.choices(phrase, slot, first), self.kind(phrase, slot)
        example = words(slot.example)
        for reading in kind.read(Text(example), 0) if example else ():
            choice = reading.values[0]
            is_exact = reading.end == len(example) and reading.cost < Text(example).budget
            if is_exact and (choice in offered or isinstance(kind, NumberKind)):
                return (choice,)
        if slot.kind == "players":
            # "Everybody gives 1 card to everybody" would do nothing.
            offered = [choice for choice in offered if (choice,) not in earlier] or offered
        return (offered[0],)

    def _find_kind(self, phrase: Phrase, slot: Slot) -> Kind | None:
        """A kind may be written in the plural, as `cards` is for `card`."""
        if isinstance(phrase.owner, Variant) and slot.kind == slot.name:
            return _option_kind(phrase.owner, slot)
        declared = self._kinds.get(slot.kind) or self._kinds.get(slot.kind.removesuffix("s"))
        return declared or range_kind(_USUAL_RANGES.get(slot.kind, slot.kind))

    def _can_be_said(self, phrase: Phrase, known: Registry, rules: Rules) -> bool:
        """A phrase is left out if it is for a hook of some variant that is off, or has nothing to fill a slot with."""
        is_for_any_game = _is_for_any_game(phrase)
        hooks = engine_of(rules).chains
        if phrase.hook and phrase.hook not in hooks:
            if is_for_any_game or _is_hook_of_a_variant(phrase.hook, known):
                return False
            unknown = f"is for {phrase.hook!r}, which is not a hook of {self.game.name}"
            raise SetupError(f"the phrase {phrase.id} {unknown}; {suggest(phrase.hook, hooks)}")
        if is_for_any_game and not all(self._find_kind(phrase, slot) for slot in phrase.slots):
            return False
        return all(self.kind(phrase, slot).listed() for slot in phrase.slots)

    def _declared_kinds(self, rules: Rules) -> Iterator[tuple[str, ListKind]]:
        """Several plugins may add choices to one kind."""
        choices: dict[str, list[SlotChoice]] = {}
        joined = set()
        if any(isinstance(source, Phrases) and source.playing_cards for source in self.sources):
            choices = {name: list(found) for name, found in playing_card_choices().items()}
            joined.add("card")
        for source in self.sources:
            for name, function, joins in source.kinds if isinstance(source, Phrases) else ():
                if name in PEOPLE_KINDS:
                    raise SetupError(f"{source.name}: the kind {name!r} is playmat's own; choose another name")
                try:
                    choices.setdefault(name, []).extend(function(engine_of(rules).rules_for(source)))
                except FAILURES as error:
                    raise SetupError(str(blame(error, [source]))) from error
                if joins:
                    joined.add(name)
        for name, found in choices.items():
            yield name, ListKind(found, joins=name in joined)

    def _vocabulary(self, phrases: list[Phrase]) -> set[str]:
        pieces = [piece for phrase in phrases for wording in phrase.wordings for piece in wording]
        texts = {text for piece in pieces if isinstance(piece, Words) for text in piece}
        for kind in self._kinds.values():
            texts.update(text for choice in kind.listed() for text in (choice.text, choice.plural))
        return {word for text in texts for word in words(text)}


def _sources_for(known: Registry, game: Game) -> Iterator[Declaration]:
    """Yields the game's own sets of phrases, then the sentences of its variants, then what is for any game."""
    declared = [source for source in known.source if isinstance(source, Phrases)]
    suited = [source for source in declared if source.real_time in (None, game.real_time)]
    suited = [source for source in suited if not source.needs_rule or game.has_rule(source.needs_rule)]
    candidates: list[Phrases | Variant] = [*suited, *(variant for variant in known.every(Variant) if variant.sentence)]
    for source in sorted(candidates, key=lambda source: not source.games):
        if is_offered(source, source.games, game):
            yield source


def _without_displaced(phrases: dict[str, Phrase]) -> dict[str, Phrase]:
    """A phrase for one game takes the place of a phrase for any game that is shown with the same words."""
    taken = {phrase.wordings[0] for phrase in phrases.values() if not _is_for_any_game(phrase)}
    return {
        id: phrase for id, phrase in phrases.items() if not (_is_for_any_game(phrase) and phrase.wordings[0] in taken)
    }


def _is_for_any_game(phrase: Phrase) -> bool:
    return isinstance(phrase.owner, Phrases) and not phrase.owner.games


def _is_hook_of_a_variant(hook: str, known: Registry) -> bool:
    return any(hook in marked_functions(variant.namespaces, HOOK_MARK) for variant in known.every(Variant))


def _option_kind(variant: Variant, slot: Slot) -> Kind | None:
    """Returns the kind of a slot in a variant's sentence, from the range of its option."""
    field = attrs.fields_dict(variant.options).get(slot.name) if variant.options else None
    if field is None or type(field.default) is not int:
        raise SetupError(f"the sentence of {variant.name} has a slot {slot.name!r}, but no such whole-number option")
    least, most = field.metadata.get("least") or 0, field.metadata.get("most") or 1000
    return NumberKind(least, most)
