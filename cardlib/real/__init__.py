"""Play with real cards: the set-up, the referee and the score pad. The engines decide everything."""
