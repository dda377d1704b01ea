"""What games share in which cards are drawn from a ring onto a pile."""
