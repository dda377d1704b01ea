"""Page One, the trick game in which the last two cards are announced."""
