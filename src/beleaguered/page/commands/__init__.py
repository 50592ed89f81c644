"""The commands that work in every mode."""
