"""Holding the facts in each hint to the real game."""
