"""The eager side: the whole graph at once, on numpy arrays or in networkx."""
