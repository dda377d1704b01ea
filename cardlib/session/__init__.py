"""A game in play: its seats, bots, pauses, calls and races."""
