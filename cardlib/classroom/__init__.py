"""A class: one teacher, a projector and the pupils' devices, sharing one SQLite file. See docs/host/class.md."""
