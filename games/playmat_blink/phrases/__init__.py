"""What a house rule can say about Blink."""

from playmat_blink.phrases import effects, patterns, standing, triggers  # noqa: F401  # Each adds its phrases.
from playmat_blink.phrases.declaration import phrases

__all__ = ["phrases"]
