"""Ikkyu-san, whose name is a pun on 1, 9, 3."""
