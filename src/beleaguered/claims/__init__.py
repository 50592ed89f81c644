"""Claims that a position is won or lost, as files hold them."""
