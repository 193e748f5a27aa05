"""Changes to a scene for the people in front of one screen: cards turned face down, and seats that keep their side."""

from __future__ import annotations

import attrs

from playmat.scene import Card, Hand, Pile, Scene, Square, Thing


def face_down(scene: Scene, piles_too: bool) -> tuple[Thing, ...]:
    """The scene's things, with cards that show nothing, not even by their ids."""

    def hidden(thing: Thing) -> Thing:
        if isinstance(thing, Hand):
            backs = (card and Card(f"hidden-{thing.id}-{slot}") for slot, card in enumerate(thing.cards))
            return attrs.evolve(thing, cards=tuple(backs))
        if isinstance(thing, Pile) and (piles_too or thing.seat is not None) and thing.cards:
            return attrs.evolve(thing, cards=(Card(f"hidden-{thing.id}"),))
        return thing

    return tuple(map(hidden, scene.things))


def turned_round(scene: Scene) -> Scene:
    """A board of squares as it looks from its far side."""
    cells = [thing.cell for thing in scene.things if isinstance(thing, Square)]
    right, bottom = (max((cell[axis] for cell in cells), default=0) for axis in (0, 1))
    things = (
        attrs.evolve(one, cell=(right - one.cell[0], bottom - one.cell[1])) if isinstance(one, Square) else one
        for one in scene.things
    )
    return attrs.evolve(scene, things=tuple(things))


def upside_down(scene: Scene) -> Scene:
    """A table of cards with its near and far sides swapped. A board is left as it is."""
    things: list[Thing] = []
    for thing in scene.things:
        if isinstance(thing, Hand):
            things.append(attrs.evolve(thing, places=tuple((x, -y) for x, y in thing.places)))
        elif isinstance(thing, Pile):
            things.append(attrs.evolve(thing, at=(thing.at[0], -thing.at[1])))
        else:
            return scene
    badges = (attrs.evolve(one, at=one.at and (one.at[0], -one.at[1])) for one in scene.badges)
    return attrs.evolve(scene, things=tuple(things), badges=tuple(badges))
