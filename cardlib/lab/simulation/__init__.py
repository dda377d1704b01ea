"""Many games between bots, as a table whose rows replay."""
