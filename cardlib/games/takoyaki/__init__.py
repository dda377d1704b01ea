"""Takoyaki, in which ten cards are turned over like dumplings in a pan."""
