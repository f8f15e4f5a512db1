"""Interactive pages: what to draw, where each word goes, and the HTML file around it."""
