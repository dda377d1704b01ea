"""A lesson's steps, for one learner or on a projector."""
