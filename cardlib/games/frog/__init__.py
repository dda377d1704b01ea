"""Frog, a form of Frogs in the Pond."""
