"""A second opinion on the solver's claims, in plain Python that shares no code with it."""

from .opinions import Opinion, verify

__all__ = ["Opinion", "verify"]
