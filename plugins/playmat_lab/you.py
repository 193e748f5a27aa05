"""A start screen calls the first person "You", which is not written as other names are."""


def in_a_sentence(name: str) -> str:
    return "you" if name == "You" else name


def wins(names: str) -> str:
    """Returns "you win" or "Lily wins"."""
    return "you win" if names == "you" else f"{names} wins"
