"""Keeps what the people at one screen have picked so far, and shows it as ordinary gestures and marks."""

from __future__ import annotations

from collections.abc import Iterator
from typing import NamedTuple

import attrs

from playmat.scene import Choice, Colour, Gesture, Mark, Pick, Scene, Stepper
from playmat.scene.choices import attempt, counts

_PREFIX = "…choice/"
"""Starts the template of each gesture that is made here. No verb does."""
_PICKED = Colour("picked", (255, 208, 84), (255, 255, 255))

_Key = tuple[int, str]
"""A choice's seat and template."""


class _Step(NamedTuple):
    """What a press does: it picks an option of a field, or with no field it confirms."""

    key: _Key
    field: str | None = None
    option: str = ""


@attrs.define
class _Draft:
    choice: Choice
    picked: dict[str, list[str]]
    """For each field, its options in the order in which they were picked."""

    @property
    def is_complete(self) -> bool:
        return all(len(self.picked[name]) in counts(field) for name, field in self.choice.fields.items())


class Choosing:
    """Each viewer has one, so every renderer can play a `Choice`, and no pick leaves its screen unconfirmed."""

    def __init__(self) -> None:
        self._drafts: dict[_Key, _Draft] = {}
        self._steps: dict[tuple[int, str], _Step] = {}
        """By the seat and the template of a gesture."""
        self._shown: tuple[Scene, Scene] | None = None
        """The last scene that had choices, and what was made of it."""

    @property
    def has_drafts(self) -> bool:
        return bool(self._drafts)

    def shown(self, scene: Scene) -> Scene:
        """Returns the scene with gestures and marks for its choices. It is the same object until something changes."""
        if not scene.choices:
            return scene
        if self._shown is None or self._shown[0] is not scene:
            self._shown = scene, self._with_gestures(scene)
        return self._shown[1]

    def press(self, seat: int, template: str) -> str | None:
        """Returns what to attempt for a gesture, or `None` if the press only changes a choice."""
        if not template.startswith(_PREFIX):
            return template
        step = self._steps.get((seat, template))
        draft = self._drafts.get(step.key) if step else None
        if step is None or draft is None:
            return None
        if step.field is None:
            return attempt(draft.choice, draft.picked) if draft.is_complete else None
        field, picked = draft.choice.fields[step.field], draft.picked[step.field]
        if isinstance(field, Pick) and step.option in picked:
            picked.remove(step.option)
        else:
            # One too many lets go of the one that was picked first.
            draft.picked[step.field] = [*picked, step.option][-counts(field)[-1] :]
        self._shown = None
        return None

    def forget(self, seat: int | None = None) -> None:
        """Drops what a seat has picked, or with `None` what all have."""
        if self._drafts:
            self._keep({key for key in self._drafts if seat is not None and key[0] != seat})

    def forget_withdrawn(self, scene: Scene) -> None:
        """Drops the picks for choices that the scene does not offer."""
        self._keep({(choice.seat, choice.template) for choice in scene.choices})

    def _keep(self, keys: set[_Key]) -> None:
        if not keys.issuperset(self._drafts):
            self._drafts = {key: draft for key, draft in self._drafts.items() if key in keys}
            self._shown = None

    def _with_gestures(self, scene: Scene) -> Scene:
        self._steps = {}
        names = {part.id: part.name for part in scene.parts()}
        gestures: list[Gesture] = []
        for choice in scene.choices:
            draft = self._draft_for(choice)
            for name, field in choice.fields.items():
                if isinstance(field, Pick):
                    taken = {gesture.pick for gesture in gestures if gesture.seat == choice.seat}
                    gestures += self._pick_gestures(draft, name, names, taken)
                else:
                    gestures += self._stepper_buttons(draft, name, field)
            gestures.append(self._confirm_button(draft))
        marks = [Mark(gesture.pick, "✓", _PICKED) for gesture in gestures if gesture.pick and gesture.picked]
        # A part can have one press, and the first counts.
        return attrs.evolve(scene, gestures=(*gestures, *scene.gestures), marks=(*marks, *scene.marks))

    def _draft_for(self, choice: Choice) -> _Draft:
        """Another player's move leaves the picks alone, as far as they can still be made."""
        before = self._drafts.get((choice.seat, choice.template))
        picked = {}
        for name, field in choice.fields.items():
            picked[name] = _first_picks(field)
            if before and before.choice.fields[name].start == field.start:
                kept = [option for option in before.picked[name] if option in field.options]
                if kept or isinstance(field, Pick):
                    picked[name] = kept[-counts(field)[-1] :]
        draft = self._drafts[choice.seat, choice.template] = _Draft(choice, picked)
        return draft

    def _pick_gestures(
        self, draft: _Draft, name: str, part_names: dict[str, str], taken: set[str | None]
    ) -> Iterator[Gesture]:
        choice = draft.choice
        for number, option in enumerate(choice.fields[name].options):
            is_picked = option in draft.picked[name]
            if option in part_names and option not in taken:
                template = self._template(choice, f"{name}/{option}", name, option)
                yield Gesture(choice.seat, template, option, picked=is_picked)
            else:
                template = self._template(choice, f"{name}#{number}", name, option)
                label = f"{'●' if is_picked else '○'} {part_names.get(option, option)}"
                yield Gesture(choice.seat, template, label=label, picked=is_picked)

    def _stepper_buttons(self, draft: _Draft, name: str, stepper: Stepper) -> Iterator[Gesture]:
        """The middle one shows the option, and steps up too, going round from the last to the first."""
        choice, options = draft.choice, list(stepper.options)
        place, last = options.index(draft.picked[name][0]), len(options) - 1
        buttons = [
            ("down", "\N{MINUS SIGN}", max(place - 1, 0), place == 0),
            ("next", f"{stepper.label}: {options[place]}", (place + 1) % len(options), False),
            ("up", "+", min(place + 1, last), place == last),
        ]
        for way, label, goal, is_at_end in buttons:
            template = self._template(choice, f"{name}/{way}", name, options[goal])
            yield Gesture(choice.seat, template, label=label, picked=False, disabled=is_at_end)

    def _confirm_button(self, draft: _Draft) -> Gesture:
        choice = draft.choice
        label = choice.label or choice.template.split()[0].capitalize()
        for name, field in choice.fields.items():
            if isinstance(field, Pick) and field.least == field.most > 1:
                label += f" ({len(draft.picked[name])} of {field.most})"
        return Gesture(choice.seat, self._template(choice, "confirm"), label=label, disabled=not draft.is_complete)

    def _template(self, choice: Choice, ending: str, field: str | None = None, option: str = "") -> str:
        """Returns the template for a step. It stays the same from press to press, and so a button keeps its key."""
        template = f"{_PREFIX}{choice.template}/{ending}".replace(" ", "_").replace("{", "(").replace("}", ")")
        self._steps[choice.seat, template] = _Step((choice.seat, choice.template), field, option)
        return template


def _first_picks(field: Pick | Stepper) -> list[str]:
    if isinstance(field, Pick):
        return list(field.start)
    return [next(iter(field.options)) if field.start is None else field.start]
