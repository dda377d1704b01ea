"""Napoleon, the five-card European game also called Nap."""
