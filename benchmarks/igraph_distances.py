"""The peer of `wordgraph stats --distances --json`, for the words of one length."""

import json
import sys
from pathlib import Path

import igraph
from buckets import numbered_edges

file, length = Path(sys.argv[1]), int(sys.argv[2])
words = [word for word in file.read_text(encoding="utf-8").split() if len(word) == length]
found = igraph.Graph(len(words), numbered_edges(words)).path_length_hist(directed=False)
counts = {int(steps): count for steps, _, count in found.bins()}
print(json.dumps({"mean_distance": found.mean, "distance_counts": counts}))
