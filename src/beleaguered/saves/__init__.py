"""A player's data: its format, where it is kept, and what is worked out from it."""
