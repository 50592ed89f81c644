"""Playing the open attempt."""

from .mode import PlayMode

__all__ = ["PlayMode"]
