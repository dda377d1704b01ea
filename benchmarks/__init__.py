"""Measurements. Each exits non-zero if it misses a target, and docs/develop/figures.md holds what they last wrote."""
