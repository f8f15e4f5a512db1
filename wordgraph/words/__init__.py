"""Words: reading lists of them, their spelling, and the moves between them."""
