"""The start screen's rows for house rules that are sentences, and the editor that they open."""

from __future__ import annotations

from collections.abc import Iterator

import attrs

from playmat import limits
from playmat.support.text import printable
from playmat.ui import made_rules
from playmat.ui.choices import Choices
from playmat.ui.rows import Row
from playmat.ui.rule_editor import RuleEditor


class HouseRuleRows:
    """If it is `local`, the rules that are made are kept in a file, to be offered again."""

    def __init__(self, local: bool) -> None:
        self.editor: RuleEditor | None = None
        self._local = local
        self._made: list[str] = []
        self._changing: int | None = None
        """The index of the rule that the editor has, unless it has a new one."""

    def rows(self, choices: Choices) -> Iterator[Row]:
        for index, text in enumerate(choices.house_rules):
            label = printable(text[: limits.SENTENCE_CHARACTERS])
            yield Row(f"rule.text.{index}", "note", label)
            yield Row(f"rule.change.{index}", "button", "Change", inline=True)
            yield Row(f"rule.remove.{index}", "button", "Remove", inline=True)
        if len(choices.house_rules) < limits.HOUSE_RULES:
            yield Row("rule.add", "button", "Add a rule", help="Make a rule of your own, as a sentence")

    def focus(self, choices: Choices) -> str:
        if self.editor:
            return self.editor.focus
        if self._changing is not None:
            return f"rule.change.{self._changing}"
        return "rule.add" if len(choices.house_rules) < limits.HOUSE_RULES else f"rule.change.{limits.HOUSE_RULES - 1}"

    def press(self, choices: Choices, id: str) -> None:
        """Raises `SetupError` if the editor cannot open, because of a fault in the rest of the set-up."""
        if self.editor:
            self._press_in_editor(choices, self.editor, id)
            return
        _, verb, *number = id.split(".")
        index = int(number[0]) if number else None
        if verb == "remove" and index is not None:
            self._offer_again(choices.house_rules.pop(index))
            self._changing = None
            return
        others = [rule for place, rule in enumerate(choices.house_rules) if place != index]
        made = self._made + made_rules.recall(choices.game.name) if self._local else self._made
        sentence = "" if index is None else choices.house_rules[index]
        setup = attrs.evolve(choices.setup(), house_rules=others)
        self.editor, self._changing = RuleEditor(setup, sentence, made_before=dict.fromkeys(made)), index

    def add(self, choices: Choices, sentence: str) -> None:
        if len(choices.house_rules) < limits.HOUSE_RULES:
            choices.house_rules.append(sentence)

    def _offer_again(self, sentence: str) -> None:
        self._made = list(dict.fromkeys([str(sentence), *self._made]))[: made_rules.MOST_KEPT]

    def _press_in_editor(self, choices: Choices, editor: RuleEditor, id: str) -> None:
        editor.press(id)
        if editor.is_closed:
            self.editor = None
        if editor.sentence is None:
            return
        if self._changing is None:
            self.add(choices, editor.sentence)
        else:
            choices.house_rules[self._changing] = editor.sentence
        self._offer_again(editor.sentence)
        if self._local:
            made_rules.keep(choices.game.name, editor.sentence)
