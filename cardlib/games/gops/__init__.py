"""GOPS, the Game Of Pure Strategy."""
