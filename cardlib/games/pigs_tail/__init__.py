"""Pig's Tail."""
