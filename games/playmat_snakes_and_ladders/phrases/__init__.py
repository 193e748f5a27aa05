"""What a house rule can say about Snakes and Ladders."""

from playmat_snakes_and_ladders.phrases import effects, standing, triggers  # noqa: F401  # Each adds its phrases.
from playmat_snakes_and_ladders.phrases.declaration import phrases

__all__ = ["phrases"]
