"""Free play, and the review of a game."""
