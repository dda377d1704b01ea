"""Measurements, as ratios within one run. Each exits non-zero if it misses its target."""
