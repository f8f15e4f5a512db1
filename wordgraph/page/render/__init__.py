"""The renderers. Each paints a Picture: as HTML, SVG, TikZ or a pyvis network."""
