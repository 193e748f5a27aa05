"""Folds the groups of a form's rows, so that a screen shows a short list until somebody opens one."""

from __future__ import annotations

from collections.abc import Collection, Iterator, Sequence

from playmat.ui.rows import Row

_MOST_NAMED = 6


def folded(rows: Sequence[Row], opened: Collection[str]) -> Iterator[Row]:
    """Yields the rows with a button for each group's heading. A row with a problem is never folded away."""
    for row in rows:
        if row.group and row.kind == "heading":
            yield _fold_button(row, rows, row.group in opened)
        elif not row.group or row.group in opened or row.problem:
            yield row


def _fold_button(heading: Row, rows: Sequence[Row], is_open: bool) -> Row:
    rules = [row for row in rows if row.group == heading.group and row.id.startswith("variant.")]
    ticked = sum(row.value == "on" for row in rules)
    label = f"{'-' if is_open else '+'} {heading.label}"
    if ticked:
        label += f" ({ticked} on)"
    contents = ", ".join(row.label for row in rules[:_MOST_NAMED])
    if len(rules) > _MOST_NAMED:
        contents += f" and {len(rules) - _MOST_NAMED} more"
    return heading._replace(kind="button", label=label, help=contents)
