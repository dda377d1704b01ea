"""Nobunaga, the game that Japan calls Napoleon."""
