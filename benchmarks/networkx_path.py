"""The peer of `wordgraph path`: a short script that builds the graph of one length."""

import sys
from collections import defaultdict
from itertools import combinations
from pathlib import Path

import networkx as nx

start, goal, file = sys.argv[1:]
length = len(start)
words = [word for word in Path(file).read_text(encoding="utf-8").split() if len(word) == length]
buckets = defaultdict(list)
for word in words:
    for i in range(length):
        buckets[word[:i] + "_" + word[i + 1 :]].append(word)
graph = nx.Graph(pair for bucket in buckets.values() for pair in combinations(bucket, 2))
print(" -> ".join(nx.bidirectional_shortest_path(graph, start, goal)))
