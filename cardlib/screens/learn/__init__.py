"""Learning a game, a step at a time."""
