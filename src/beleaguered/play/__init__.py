"""Playing one game: where it starts, its moves, clock and score."""
