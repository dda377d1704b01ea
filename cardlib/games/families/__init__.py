"""What several games share. Their words are in `words/`."""
