"""The server of a class."""
