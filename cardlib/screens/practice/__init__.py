"""Questions on the rules."""
