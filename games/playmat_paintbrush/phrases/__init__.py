"""What a house rule can say about Paintbrush."""

from playmat_paintbrush.phrases import effects, standing, triggers  # noqa: F401  # Each adds its phrases.
from playmat_paintbrush.phrases.declaration import phrases

__all__ = ["phrases"]
