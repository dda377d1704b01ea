"""Two-Ten-Jack, with Double Minus and Etori."""
