"""Pictures of words, as interactive pages and as figures for paper.

A view (views/) turns words into a Picture (picture.py), and a renderer (render/) paints that in one
format. draw.py has the public calls that join the two, and saving.py writes the files.
"""
