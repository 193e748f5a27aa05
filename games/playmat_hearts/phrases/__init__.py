"""What a house rule can say about Hearts."""

from playmat_hearts.phrases import play, points, triggers  # noqa: F401  # Each adds its phrases.
from playmat_hearts.phrases.declaration import phrases

__all__ = ["phrases"]
