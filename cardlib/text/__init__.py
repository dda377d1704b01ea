"""Phrases in two languages, with furigana and markup. It knows nothing of cards."""
