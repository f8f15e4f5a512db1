"""How full an adjacency matrix is, by two measures."""


def fill(nodes: int, filled: int) -> float:
    """The filled share of all n² cells. An undirected edge fills two, a directed one fills one."""
    return filled / nodes**2 if filled else 0.0


def density(nodes: int, filled: int) -> float:
    """The filled share of the cells off the diagonal: networkx's `density`."""
    return filled / (nodes * (nodes - 1)) if filled else 0.0
