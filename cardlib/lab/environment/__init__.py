"""A game as a PettingZoo environment. Only `aec` imports PettingZoo. See docs/python/learning.md."""
