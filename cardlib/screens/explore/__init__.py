"""Experiments between bots."""
