"""The page's Python. JavaScript sends it each input as a command, and draws the reply."""
