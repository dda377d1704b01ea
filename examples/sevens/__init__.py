"""Sevens (七並べ), a game for cardlib: ``cardlib.register("examples/sevens")``."""
