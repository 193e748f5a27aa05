"""Fills in the fields of an action's template."""

from __future__ import annotations


def fill(template: str, **fields: object) -> str:
    try:
        return template.format(**fields)
    except (KeyError, IndexError):
        known = ", ".join(f"{{{name}}}" for name in fields)
        raise ValueError(f"the action {template!r} has a field that is not known here; there is {known}") from None
