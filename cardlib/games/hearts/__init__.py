"""Hearts, the old chip game."""
