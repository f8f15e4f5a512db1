"""`draw_search`: a page that replays a search over any states."""
