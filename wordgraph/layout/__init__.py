"""Where things go in a picture, and nothing else: no colours, no wording and no file formats.

Lengths are CSS pixels of the picture at full size, and y grows downwards.

- shapes.py, plane.py and text_sizes.py say what is placed, and how much room it takes.
  taken_space.py keeps track of the room that is used.
- layered.py (with layer_order.py), radial.py, trees.py, circle.py, stress.py and spacing.py place
  the words of a small graph.
- map.py places those of a whole list. It puts together continents.py and islands.py, which use
  tsne.py (with repulsion.py), packing.py and cells.py.
- routes.py and outlines.py find the lines between the words, and those around them.
"""
