"""The lecture's puzzles on the projector. Each page is one call to `draw_search`, with a board."""
