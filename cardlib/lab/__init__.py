"""Simulations, tournaments, statistics and plots.

Nothing is imported here: workers and dashboards use `runner` and `stats` without paying for pandas or matplotlib.
"""
