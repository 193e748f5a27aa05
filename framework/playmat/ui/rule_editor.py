"""Makes a house rule by choosing each part from a list. Like the start screen, it is rows for a renderer to draw."""

from __future__ import annotations

import functools
import itertools
from collections.abc import Callable, Iterable, Iterator

from playmat.config.setup import Setup, grammar_of
from playmat.loading.phrases import Role
from playmat.play.trial_games import GAMES
from playmat.sentences.clauses import MOST, Sentence, is_well_formed, with_role
from playmat.sentences.examples import starting_points, understood
from playmat.sentences.printing import Span, choice_text, sentence_text, spans
from playmat.support.text import capitalised, printable
from playmat.ui import rule_changes
from playmat.ui.rows import Row
from playmat.ui.rule_changes import Change, Part
from playmat.ui.rule_check import RuleCheck

Press = Callable[[], object]
Fields = Iterator[tuple[Row, Press | None]]

_ADDING: dict[Role, tuple[str, str]] = {
    "condition": ("Only if…", "Only if…"),
    "effect": ("And also…", "What happens then?"),
}
"""The label of the button that adds one, and the heading of its list."""


class RuleEditor:
    """Makes one more rule for `setup`, from nothing or from `sentence`. Raises `SetupError` for a bad set-up.

    `made_before` are sentences to offer first. `verb` labels the last button, as in "Add this rule".
    `draft` is that of an earlier editor, to go on from.
    """

    def __init__(
        self, setup: Setup, sentence: str = "", *, made_before: Iterable[str] = (), verb: str = "Add", draft: str = ""
    ) -> None:
        self.is_closed = False
        self.sentence: str | None = None
        """The finished rule, once it is closed. It stays `None` if the person gave up."""
        self._grammar, self._verb = grammar_of(setup), verb
        self._check = RuleCheck(setup)
        in_force = set(map(sentence_text, understood(self._grammar, setup.house_rules)))
        self._made = [made for made in understood(self._grammar, made_before) if sentence_text(made) not in in_force]
        self._examples = [made for made in starting_points(self._grammar) if sentence_text(made) not in in_force]
        self._draft: Sentence = ()
        self._part: Part | None = None
        """The part whose list is open."""
        self._list: tuple[str, list[Change]] | None = None
        """The heading and the entries of the list that is open."""
        given = understood(self._grammar, [sentence] if sentence else [])
        self._is_change = bool(given)
        beginnings = understood(self._grammar, [draft] if draft else []) + given
        self._take(Change("", beginnings[0] if beginnings else ()))
        self._lay_out()
        self.focus = self._next_focus(None)
        """The id of the button that a keyboard should be on, after the last press."""

    @property
    def draft(self) -> str:
        """The sentence as it stands, or "" until it is a whole one."""
        return sentence_text(self._draft) if is_well_formed(self._draft) else ""

    def press(self, id: str) -> None:
        """Press a button. Any other id is ignored."""
        if press := self._presses.get(id) if isinstance(id, str) else None:
            part = self._part
            press()
            self._lay_out()
            self.focus = self._next_focus(part)

    def poll(self) -> bool:
        """Play a little more of the trial games. Returns whether the rows have changed."""
        if not self._check.is_busy:
            return False
        self._check.work()
        if self._check.is_busy:
            return False
        self._lay_out()
        return True

    def _next_focus(self, last_part: Part | None) -> str:
        """It is on a list's present choice, or else on the part that has just been changed."""
        buttons = [row for row in self.rows if row.kind == "button"]
        choices = [row for row in buttons if row.id.startswith("rule.choice.")]
        if choices:
            return next((row for row in choices if row.value == "on"), choices[0]).id
        for number, (part, _) in enumerate(_parts(spans(self._draft)) if self._draft else ()):
            if part and part == last_part:
                return f"rule.part.{number}"
        return next((row for row in buttons if row.id != "rule.back"), buttons[0]).id

    def _take(self, change: Change) -> None:
        before = self._draft
        self._draft, self._part, self._list = change.sentence, None, None
        if change.next_part:
            # The draft takes the longer sentence only once something has been chosen for the new part.
            self._open(change.next_part)
            self._draft, self._part = before, change.next_part._replace(item=change.next_part.item - 1)
        elif self._draft and not is_well_formed(self._draft):
            self._open_additions("effect")
        if is_well_formed(self._draft):
            self._check.start(self._draft)

    def _open(self, part: Part) -> None:
        """A second tap on the same part closes its list."""
        if part == self._part:
            self._back()
            return
        self._part = part
        self._list = "Change it to", list(rule_changes.replacements(self._grammar, self._draft, part))

    def _open_additions(self, role: Role) -> None:
        self._part = None
        self._list = _ADDING[role][1], list(rule_changes.additions(self._grammar, self._draft, role))

    def _open_beginnings(self) -> None:
        self._list = "How does it begin?", list(rule_changes.beginnings(self._grammar))

    def _back(self) -> None:
        if self._part or (self._list and is_well_formed(self._draft)):
            self._take(Change("", self._draft))
        elif (self._draft or self._list) and not self._is_change:
            self._take(Change("", ()))
        else:
            self.is_closed = True

    def _finish(self) -> None:
        if not self._check.problem:
            self.sentence, self.is_closed = sentence_text(self._draft), True

    def _lay_out(self) -> None:
        fields = [(Row("rule.title", "heading", "Change the rule" if self._is_change else "A new rule"), None)]
        page: Fields = self._start_fields()
        if self._draft or self._list:
            page = itertools.chain(self._sentence_fields(), self._list_fields() if self._list else self._last_fields())
        every_field = [*fields, *page]
        self.rows = [row._replace(label=printable(row.label), help=printable(row.help)) for row, _ in every_field]
        self._presses = {row.id: press for row, press in every_field if press}

    def _start_fields(self) -> Fields:
        yield Row("rule.back", "button", "Back"), self._back
        if not self._grammar.phrases:
            yield Row("rule.none", "note", "This game has no phrases to make a rule from."), None
            return
        yield Row("rule.new", "button", "Start from nothing"), self._open_beginnings
        for id, heading, sentences in (
            ("made", "Rules that you have made", self._made),
            ("example", "Pick an example, then change it", self._examples),
        ):
            if sentences:
                yield Row(f"rule.{id}", "heading", heading), None
            for number, sentence in enumerate(sentences):
                row = Row(f"rule.{id}.{number}", "button", sentence_text(sentence))
                yield row, functools.partial(self._take, Change("", sentence))

    def _sentence_fields(self) -> Fields:
        """Yields a button for each part, and a note for each word between them."""
        for number, (part, text) in enumerate(_parts(spans(self._draft))):
            if part is None:
                yield Row(f"rule.word.{number}", "note", "then" if text == "," else text, inline=True), None
            else:
                row = Row(f"rule.part.{number}", "button", text, "on" if part == self._part else "", inline=True)
                yield row, functools.partial(self._open, part)

    def _list_fields(self) -> Fields:
        heading, changes = self._list or ("", [])
        yield Row("rule.back", "button", "Back"), self._back
        yield Row("rule.list", "heading", heading), None
        for number, change in enumerate(changes):
            value = "on" if change.sentence == self._draft else ""
            row = Row(f"rule.choice.{number}", "button", change.label, value, help=change.note, inline=change.is_short)
            yield row, functools.partial(self._take, change)

    def _last_fields(self) -> Fields:
        yield Row("rule.tip", "note", "Choose any part of the sentence to change it."), None
        for number, fact in enumerate(self._facts()):
            yield Row(f"rule.fact.{number}", "note", fact), None
        first = self._draft[0].phrase
        for role, (label, _) in _ADDING.items() if first.role == "trigger" else ():
            if len(with_role(self._draft, role)) < MOST[role] and self._grammar.phrases_after(first, role):
                yield (
                    Row(f"rule.more.{role}", "button", label, inline=True),
                    functools.partial(self._open_additions, role),
                )
        label = "Keep this rule" if self._is_change else f"{self._verb} this rule"
        yield Row("rule.done", "button", label, problem=self._check.problem), self._finish
        yield Row("rule.back", "button", "Back"), self._back
        # This comes last, so that no button moves when the trial games end.
        if not self._check.problem:
            yield self._trial_row(), None

    def _facts(self) -> Iterable[str]:
        facts = [
            f"{capitalised(choice_text(choice, slot))}: {choice.note}."
            for clause in self._draft
            for slot, filling in zip(clause.phrase.slots, clause.fillings, strict=True)
            for choice in filling
            if choice.note
        ]
        return dict.fromkeys(facts)

    def _trial_row(self) -> Row:
        if self._check.is_busy:
            return Row("rule.trial", "note", "Trying it in a few quick games", progress=0)
        if self._check.warning:
            return Row("rule.trial", "note", "Take care", problem=self._check.warning)
        return Row("rule.trial", "note", f"Nothing went wrong in {GAMES} trial games.")


def _parts(found: list[Span]) -> Iterator[tuple[Part | None, str]]:
    """Joins the spans that stand for one part, and leaves out those that are only a space."""
    for key, group in itertools.groupby(found, key=lambda span: (span.clause, span.slot, span.item)):
        clause, slot, item = key
        if text := "".join(span.text for span in group).strip():
            yield (None if clause is None else Part(clause, slot, item)), text
