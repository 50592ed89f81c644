"""Choosing a deal: one that can be won, one of a grade, or the day's."""
