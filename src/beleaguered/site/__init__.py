"""The game as static files, and a server for them."""
