"""Draws made-up tables of cards, and trains the picture reader's two networks on them."""
