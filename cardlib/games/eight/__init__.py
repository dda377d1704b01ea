"""Eight, also known as Crazy Eights."""
