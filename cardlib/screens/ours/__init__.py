"""Our rules: choosing them, and sending them to a guest."""
