"""The coach at work in the page: what it is saying, and what it is asking the solver."""
