"""The static site: the same pages and screens, with Python running in the browser."""
