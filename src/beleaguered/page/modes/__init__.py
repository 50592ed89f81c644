"""The modes. Each is a module here, with a class named after it: `review` has `ReviewMode`."""

from __future__ import annotations

from typing import Any

MODES = ("play", "review", "lesson", "puzzle", "editor", "solution")


def mode_class(name: str) -> Any:
    """A mode is imported only when it is wanted, since the page fetches most of them later."""
    title = name[0].upper() + name[1:] + "Mode"
    return getattr(__import__("beleaguered.page.modes." + name, {}, {}, [title]), title)
