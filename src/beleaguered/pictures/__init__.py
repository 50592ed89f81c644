"""Makes a board of what `kernel/reader/` sees in a screenshot."""
