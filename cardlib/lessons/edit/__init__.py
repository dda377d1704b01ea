"""Changing a step from its cell in a notebook. docs/teach/own-notebook.md says what a teacher sees of it."""
