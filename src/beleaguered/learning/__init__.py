"""Lessons and puzzles. The page fetches them only when they are wanted."""
