"""The exact solver."""

from .solving import solve, solve_many

__all__ = ["solve", "solve_many"]
