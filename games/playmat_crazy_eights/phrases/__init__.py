"""What a house rule can say about Crazy Eights."""

# Each of these adds its phrases.
from playmat_crazy_eights.phrases import dealing, drawing, effects, jumping, penalties, playing, triggers  # noqa: F401
from playmat_crazy_eights.phrases.declaration import phrases

__all__ = ["phrases"]
