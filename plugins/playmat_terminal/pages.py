"""Pages of text: the help, and the ready screen with its example."""

from __future__ import annotations

from collections.abc import Sequence

import attrs
from rich.cells import cell_len

from playmat import ui
from playmat.scene import Scene
from playmat_terminal import styles
from playmat_terminal.canvas import Canvas, Rect, Run, cut, wrap
from playmat_terminal.example import draw_tiles, tile_rows
from playmat_terminal.heading import draw_title
from playmat_terminal.invitation import draw_code
from playmat_terminal.legends import draw_commands, for_commands
from playmat_terminal.mat import Mat
from playmat_terminal.styles import Ink
from playmat_terminal.things import ThingsByKind

Topics = Sequence[tuple[str, str]]

_WIDEST = 100
_LONGEST_NAME = 20
_ROWS_FOR_BOTH = 40
_LEAST_FOR_EXAMPLE = 5
_TILE_SIGNS = ("Signs", "× may not be lifted, + is a legal place, and the ringed tile came from ○ just now.")
_VIEW = ("View", "+ and - zoom. Shift and an arrow scrolls a large board.")


def draw_help(canvas: Canvas, controller: ui.Controller) -> None:
    things, topics = ThingsByKind(controller.scene), [*(controller.page or ())]
    if things.tiles:
        topics.append(_TILE_SIGNS)
    if things.has_board or things.panels:
        topics.append(_VIEW)
    top = draw_title(canvas, controller.viewer.title, Scene(prompt="Help"))
    area = canvas.area.between(top + 1, draw_commands(canvas, for_commands(controller)))
    _draw_page(canvas, area, topics, controller)


def draw_ready(canvas: Canvas, controller: ui.Controller, mat: Mat, now: int) -> None:
    scene, topics, message = controller.scene, controller.page or (), controller.message
    prompt = message.text if message and message.kind == "notice" else f"{_who_plays(controller)}. Ready? Press Enter"
    top = draw_title(canvas, controller.viewer.title, attrs.evolve(scene, prompt=prompt))
    area = canvas.area.between(top + 1, draw_commands(canvas, for_commands(controller)))
    # A small screen has room for the code that phones join by or for the example, but not for both.
    if scene.things and not (scene.invitation and area.height < _ROWS_FOR_BOTH):
        example, area = _split_for_example(area, scene, topics)
        words = wrap(scene.prompt, example.width - 2)
        with canvas.within(example):
            picture = example._replace(height=example.height - len(words))
            if tile_rows(scene):
                draw_tiles(canvas, picture, scene)
            else:
                mat.draw(canvas, picture, now, is_example=True)
        for row, line in enumerate(words, example.bottom - len(words)):
            canvas.centre(example.middle[0], row, line, Ink(styles.MINT))
    _draw_page(canvas, area, topics, controller, centred=True)


def _split_for_example(area: Rect, scene: Scene, topics: Topics) -> tuple[Rect, Rect]:
    """Returns the room for the example and for the text. The text scrolls before the example gets too small."""
    least = len(wrap(scene.prompt, area.width - 2)) + (tile_rows(scene) or _LEAST_FOR_EXAMPLE)
    spare = area.height - len(_lines(topics, _column(area).width, spaced=True)) - 2
    example = area._replace(height=min(area.height // 2 + 2, max(least, min(spare, area.height // 2))))
    return example, area.between(example.bottom + 1, area.bottom)


def _draw_page(canvas: Canvas, area: Rect, topics: Topics, controller: ui.Controller, centred: bool = False) -> None:
    if invitation := controller.scene.invitation:
        area = draw_code(canvas, area, invitation)
        topics = [("Phones", f"Join at {invitation.link} with the code {invitation.code}"), *topics]
    _draw_topics(canvas, _column(area), topics, controller, centred)


def _who_plays(controller: ui.Controller) -> str:
    sides: dict[int, list[str]] = {}
    for badge in controller.scene.badges:
        name = cut(controller.viewer.players[badge.seat].name, _LONGEST_NAME)
        sides.setdefault(badge.seat if badge.side is None else badge.side, []).append(name)
    return (" against " if len(sides) == 2 else ", ").join(" & ".join(names) for names in sides.values())


def _column(area: Rect) -> Rect:
    return area.grown(-max(1, (area.width - _WIDEST) // 2), 0)


def _lines(topics: Topics, width: int, *, spaced: bool = False, dense: bool = False) -> list[list[Run]]:
    """Headings stand to the left. One that is too long for that runs on into its text, as all do if it is `dense`."""
    indent = 2 if dense else min(max((cell_len(name) for name, _ in topics), default=0) + 2, max(2, width // 5))
    lines: list[list[Run]] = []
    for name, text in topics:
        start = max(indent, cell_len(name) + 2)
        opening, *paragraphs = [text] if dense else text.split("\n")
        first, *rest = (wrap(opening, width - start) if width - start > 12 else []) or ["", opening]
        if spaced and lines:
            lines.append([])
        lines.append([(name + " " * (start - cell_len(name)), styles.HEADING), (first, styles.PLAIN)])
        for paragraph in (" ".join(rest), *paragraphs):
            lines += [[(" " * indent + line, styles.PLAIN)] for line in wrap(paragraph, width - indent)]
    return lines


def _draw_topics(canvas: Canvas, area: Rect, topics: Topics, controller: ui.Controller, centred: bool) -> None:
    forms = (_lines(topics, area.width, spaced=True), _lines(topics, area.width))
    lines = next((form for form in forms if len(form) <= area.height), _lines(topics, area.width, dense=True))
    rows = area.height
    if len(lines) > rows:
        rows -= 1  # For "More".
    rows = max(0, rows)
    controller.scrolled = first = max(0, min(controller.scrolled, len(lines) - rows))
    margin = max(0, rows - len(lines)) // 2 if centred else 0
    for row, line in enumerate(lines[first : first + rows], area.y + margin):
        canvas.write_runs(area._replace(y=row), line)
    if len(lines) > rows and area.height:
        has_more = first + rows < len(lines)
        last = area.between(area.bottom - 1, area.bottom)
        canvas.write_runs(last, [(" ↓ More " if has_more else " ↑ Back up ", styles.KEY)], centred=True)
        canvas.claim(last, "later" if has_more else "earlier")
