"""Simulations, tournaments, statistics and plots.

Nothing is imported here: workers and dashboards use parts of it without paying for pandas or matplotlib.
"""
