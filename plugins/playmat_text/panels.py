"""Writes a panel as rows of words."""

from __future__ import annotations

from playmat.scene import Box, Panel


def panel_rows(panel: Panel) -> list[str]:
    """Returns one line for each row of fields, from the top down. A field is written as its spoken name."""
    _whole_panel, *parts = panel.parts()
    named: list[tuple[Box, str]] = []
    for field, part in zip(panel.fields, parts, strict=True):
        if field.name or field.text or field.face or field.picture:
            named.append((field.box, part.name))
        elif field.id and not any(_holds(field.box, other.box) for other in panel.fields if other is not field):
            named.append((field.box, "-"))  # A blank field, and not just a frame round others.
    rows: list[list[tuple[Box, str]]] = []
    row_bottom = 0.0
    for box, name in sorted(named, key=lambda entry: entry[0].top):
        starts_a_row = not rows or box.top >= row_bottom - box.height / 10
        if starts_a_row:
            rows.append([])
            row_bottom = box.bottom
        rows[-1].append((box, name))
    return [" | ".join(name for _, name in sorted(row, key=lambda entry: entry[0].left)) for row in rows]


def _holds(outer: Box, inner: Box) -> bool:
    x, y = inner.centre
    return outer.left <= x <= outer.right and outer.top <= y <= outer.bottom
