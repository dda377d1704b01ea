"""Cat's Eye (猫の目), a form of Dobon."""
