"""The Real cards tab: one phone lying on a real table."""
