"""Surveys of many deals."""

from .report import Report
from .running import survey

__all__ = ["Report", "survey"]
