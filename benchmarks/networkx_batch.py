"""The peer of `wordgraph batch` on pairs: one bidirectional search for each."""

import sys

import networkx as nx
from buckets import bucket_edges

listed, queries = sys.stdin.read().split("#")
words = listed.split()
graph = nx.Graph(bucket_edges(words))
graph.add_nodes_from(words)
answers = []
for query in queries.strip().splitlines():
    try:
        chain = nx.bidirectional_shortest_path(graph, *query.split())
        answers.append(f"{query}: {len(chain)} ord\n{' -> '.join(chain)}")
    except nx.NetworkXNoPath:
        answers.append(f"{query}: ingen lösning")
print("\n".join(answers))
