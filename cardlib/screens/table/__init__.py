"""The card table that the screens share."""
