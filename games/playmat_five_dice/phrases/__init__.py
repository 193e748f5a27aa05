"""What a house rule can say about Five Dice."""

from playmat_five_dice.phrases import moments, standing  # noqa: F401  # Each adds its phrases.
from playmat_five_dice.phrases.declaration import phrases

__all__ = ["phrases"]
