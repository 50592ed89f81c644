"""What the solver's answers mean to a player: verdicts, plans, reasons, reviews and grades."""
