"""Lessons: reading a lesson.toml, attempting a step, and checking that a lesson works."""
