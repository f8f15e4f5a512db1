"""Setting puzzles, and playing them."""
