"""The library with networkx: the graph is a plain one, so every algorithm there works on it."""

import networkx as nx

from wordgraph import build_graph

graph = build_graph("word3")
print(f"{graph.number_of_nodes()} words and {graph.number_of_edges()} edges")
print("A shortest ladder:", *nx.shortest_path(graph, "söt", "sur"))

traffic = nx.betweenness_centrality(graph, k=100, seed=1)
print("Many ladders pass:", *sorted(traffic, key=traffic.__getitem__, reverse=True)[:5])
