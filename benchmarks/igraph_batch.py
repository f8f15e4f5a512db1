"""The peer of `wordgraph batch` on single words: one breadth-first search for each."""

import sys

import igraph
from buckets import numbered_edges

words, queries = (part.split() for part in sys.stdin.read().split("#"))
graph = igraph.Graph(len(words), numbered_edges(words))
number = {word: i for i, word in enumerate(words)}
answers = []
for query in queries:
    order, _, parents = graph.bfs(number[query])
    chain = [order[-1]]
    while chain[-1] != number[query]:
        chain.append(parents[chain[-1]])
    answers.append(f"{query}: {len(chain)} ord\n{' -> '.join(words[i] for i in chain)}")
print("\n".join(answers))
