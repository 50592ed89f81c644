"""How hard a deal is for a player."""

from .grades import Grading, grade

__all__ = ["Grading", "grade"]
