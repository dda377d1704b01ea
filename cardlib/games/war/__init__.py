"""War, in which the higher card takes both."""
