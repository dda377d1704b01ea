"""Ranking bots that may hang or crash."""
