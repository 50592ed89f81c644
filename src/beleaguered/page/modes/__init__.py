"""The modes. Each is a module here, with a class named after it: `review` has `ReviewMode`."""

MODES = ("play", "review", "hindsight", "lesson", "puzzle", "editor", "solution")
