"""Files and arguments, as people and programs hand them over."""
