"""The exact solver."""

from .analysis import Analysis, Option, analyse, analyze
from .solving import solve, solve_many

__all__ = ["Analysis", "Option", "analyse", "analyze", "solve", "solve_many"]
