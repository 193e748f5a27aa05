"""House rules for Five Dice."""
