"""A class's three pages: the pupil's, the teacher's and the projector's."""
