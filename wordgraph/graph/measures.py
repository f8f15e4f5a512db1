"""A row of measures for each word, of the kind that research on reading and speech uses.

The words that are measured are called items. An item that is not listed is measured as if it alone
were added to the list, so items never count as each other's neighbours. All that is needed of an
item is which listed words are its neighbours, and so one graph of the list serves them all.
"""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from .. import progress
from ..errors import WordGraphError
from ..records import html_table
from ..words.moves import DEFAULT_MOVES, Moves
from ..words.spelling import several
from ..words.wordlist import WordList, Words, as_word_list, meant
from .all_pairs import distance_sums
from .arrays import ArrayGraph
from .edges import Indices
from .flood import Flood

MAX_NEIGHBOR_PAIRS = 2 * 10**9  # that clustering looks at

_NOT_LISTED = -1
_WORTH_ALL_PAIRS = 1 / 16  # of the list; for more words than that, searching from all is faster

Column = list[Any]
"""A value for each item. None means that it has none."""


class Measures(list[dict[str, Any]]):
    """A list with a dict for each word. It prints briefly, and in a notebook as a table."""

    def __repr__(self) -> str:
        rest = f", ... {len(self) - 3:,} more" if len(self) > 3 else ""
        return f"[{', '.join(map(repr, self[:3]))}{rest}]"

    def _repr_html_(self) -> str:
        header = list(self[0]) if self else []
        return html_table(header, (list(row.values()) for row in self))


def word_measures(
    words: Words,
    items: Iterable[str] | None = None,
    *,
    moves: Moves = DEFAULT_MOVES,
    closeness: bool = False,
    old20: bool = False,
) -> Measures:
    """A dict of measures for each listed word, or for each of `items`, ready for `DataFrame`.

    Items keep their order and their repeats. One that is not listed is measured as if it alone
    were added to the list. A measure that a word does not have is None. The keys are:

    - `word`, `listed`, `length` (in letters) and `commonness` (the list's own number, or
      wordfreq's for a bundled list)
    - `degree`: how many neighbours it has
    - `clustering`: the share of the pairs of its neighbours that are neighbours too
    - `neighbor_commonness`, their mean, and `commoner_neighbors`, how many are commoner than it
    - `component` (0 is the largest) and `component_size`
    - `closeness`, if asked for: 1 over its mean distance to the words that it reaches
    - `old20`, if asked for: its mean Levenshtein distance to the 20 nearest other words

    >>> [row] = word_measures({"söt": 5, "såt": 1, "sår": 9, "sur": 7}, ["sör"])
    >>> row["listed"], row["degree"], row["neighbor_commonness"], row["component_size"]
    (False, 3, 7.0, 5)
    """
    words = with_real_frequencies(as_word_list(words))
    return Measures(rows_of(measure_columns(words, items, moves, closeness, old20)))


def with_real_frequencies(words: WordList) -> WordList:
    """The levels that `english` comes with only rank its words, so it gets wordfreq's numbers."""
    has_levels = (words._origin.bundled, words._origin.commonness_by) == ("english", "SCOWL")
    return words._rated_by_wordfreq() if has_levels else words


def rows_of(columns: Mapping[str, Sequence[Any]]) -> Iterator[dict[str, Any]]:
    for row in zip(*columns.values(), strict=True):
        yield dict(zip(columns, row, strict=True))


def measure_columns(
    words: WordList, given: Iterable[str] | None, moves: Moves, closeness: bool, old20: bool
) -> dict[str, Column]:
    """What `word_measures` gives, a column at a time."""
    moves = words._move_set(moves)
    if given is not None:
        given = [meant(words, item, "`items`") for item in several(given, "`items`")]
    graph = ArrayGraph.of(words, moves)
    items = _all_words(graph) if given is None else _given_words(given, graph, words, moves)
    mean_commonness, commoner = _neighbors_commonness(items, graph, words.commonness)
    component, component_size = _components(items, graph)
    columns: dict[str, Column] = {
        "word": list(items.words),
        "listed": items.listed.tolist(),
        "length": list(map(len, words._spelling.codes(items.words))),
        "commonness": list(map(words.commonness.get, items.words)),
        "degree": items.degrees.tolist(),
        "clustering": _clustering(items, graph).tolist(),
        "neighbor_commonness": mean_commonness,
        "commoner_neighbors": commoner,
        "component": component,
        "component_size": component_size.tolist(),
    }
    if closeness:
        columns["closeness"] = _closeness(items, graph, component_size).tolist()
    if old20:
        columns["old20"] = _old20(items, words)
    return columns


class _Items(NamedTuple):
    """The words to measure, and the links from them to their neighbours in the graph."""

    words: Sequence[str]
    nodes: Indices
    """Each item's own node, or _NOT_LISTED."""
    degrees: Indices
    neighbors: Indices
    """The first item's neighbours, then those of the second, and so on."""

    @property
    def listed(self) -> NDArray[np.bool_]:
        listed: NDArray[np.bool_] = self.nodes != _NOT_LISTED
        return listed

    @property
    def owners(self) -> Indices:
        """For each of the `neighbors`, the item whose neighbour it is."""
        return np.repeat(np.arange(len(self.words)), self.degrees)

    def sums(self, values: NDArray[Any]) -> NDArray[Any]:
        """Given a value for each of the `neighbors`, their sum for each item."""
        return np.bincount(self.owners, values, minlength=len(self.words))


def _all_words(graph: ArrayGraph) -> _Items:
    return _Items(graph.words, np.arange(len(graph)), graph.degrees, graph.targets)


def _given_words(given: list[str], graph: ArrayGraph, words: WordList, moves: Moves) -> _Items:
    node_of = {word: node for node, word in enumerate(graph.words)}
    nodes = [node_of.get(item, _NOT_LISTED) for item in given]
    degrees = []
    neighbors: list[int] = []
    for done, (item, node) in enumerate(zip(given, nodes, strict=True)):
        progress.report("Finding neighbours", done, len(given))
        if node == _NOT_LISTED:
            around = [node_of[word] for word in words.successors(moves)(item)]
        else:
            around = graph.targets[graph.starts[node] : graph.starts[node + 1]].tolist()
        degrees.append(len(around))
        neighbors += around
    return _Items(
        given, np.array(nodes, np.intp), np.array(degrees, np.intp), np.array(neighbors, np.intp)
    )


def _clustering(items: _Items, graph: ArrayGraph) -> NDArray[np.float64]:
    """The local clustering coefficient, which is 0 with fewer than two neighbours.

    Each neighbour is paired with the one that stands 1 place after it, then 2 places, and so on
    for as long as both belong to the same item.
    """
    pairs = items.degrees * (items.degrees - 1) // 2
    total = int(pairs.sum())
    if total > MAX_NEIGHBOR_PAIRS:
        raise WordGraphError(
            f"clustering would look at more than the limit of {MAX_NEIGHBOR_PAIRS:,} pairs of"
            " neighbours; measure fewer words, or narrow the list with `length` or `top`"
        )
    # An arc is one number, with its source in the high half, so the arcs are in rising order.
    # A greatest number comes last, so that a binary search always ends inside the array.
    arcs = np.append(graph.sources << 32 | graph.targets, np.iinfo(np.intp).max)
    places = np.arange(len(items.neighbors))
    ends = np.repeat(items.degrees.cumsum(), items.degrees)
    joined = np.zeros(len(places), np.intp)
    done = 0
    for gap in range(1, items.degrees.max(initial=0)):
        progress.report("Measuring clustering", done, total)
        places = places[places + gap < ends[places]]
        wanted = items.neighbors[places] << 32 | items.neighbors[places + gap]
        is_an_arc = arcs[arcs.searchsorted(wanted)] == wanted
        joined[places[is_an_arc]] += 1
        done += len(places)
    shares: NDArray[np.float64] = items.sums(joined) / np.maximum(pairs, 1)
    return shares


def _neighbors_commonness(
    items: _Items, graph: ArrayGraph, known: Mapping[str, float]
) -> tuple[Column, Column]:
    """The mean commonness of the neighbours that have one, and how many of them are commoner.

    As everywhere, a word without commonness is rarer than any word that has one.
    """
    if not known:
        return [None] * len(items.words), [None] * len(items.words)
    own = np.array([known.get(word, -np.inf) for word in items.words], float)
    theirs = np.array([known.get(word, -np.inf) for word in graph.words], float)[items.neighbors]
    is_rated = theirs > -np.inf
    rated = items.sums(is_rated)
    means = items.sums(np.where(is_rated, theirs, 0)) / np.maximum(rated, 1)
    commoner = items.sums(theirs > own[items.owners]).astype(np.intp)
    return _only_where(rated > 0, means), commoner.tolist()


def _components(items: _Items, graph: ArrayGraph) -> tuple[Column, Indices]:
    """The number and the size of each item's component.

    An unlisted item joins the components of all its neighbours, and gets the number of the largest.
    Without neighbours it has no number.
    """
    roots = graph.roots
    largest_first = roots[np.argsort(-graph.component_sizes[roots], kind="stable")]
    number_of_root = np.empty(len(graph), np.intp)
    number_of_root[largest_first] = np.arange(len(roots))
    number_of = number_of_root[graph.components]
    size_of_number = graph.component_sizes[largest_first]

    listed = items.listed
    numbers = np.zeros(len(listed), np.intp)
    sizes = np.ones(len(listed), np.intp)
    numbers[listed] = number_of[items.nodes[listed]]
    sizes[listed] = size_of_number[numbers[listed]]
    ends = items.degrees.cumsum()
    for item in np.flatnonzero(~listed & (items.degrees > 0)):
        neighbors = items.neighbors[ends[item] - items.degrees[item] : ends[item]]
        joined = np.unique(number_of[neighbors])
        numbers[item] = joined[0]
        sizes[item] += size_of_number[joined].sum()
    return _only_where(listed | (items.degrees > 0), numbers), sizes


def _closeness(items: _Items, graph: ArrayGraph, sizes: Indices) -> NDArray[np.float64]:
    """How many words an item reaches, over the sum of its distances to them. 0 if it is alone.

    An item's search starts from all its neighbours at once, so the item need not be in the graph.
    If it is, the search comes back to it after 2 steps, which are taken off again.
    """
    listed = items.listed
    sums = np.zeros(len(listed), np.intp)
    searched = items.degrees > 0
    if listed.sum() > _WORTH_ALL_PAIRS * len(graph):
        sums[listed] = distance_sums(graph)[items.nodes[listed]]
        searched &= ~listed
    links = searched[items.owners]
    sums += Flood(graph).distance_sums(items.owners[links], items.neighbors[links], len(sums))
    sums[searched & listed] -= 2
    return (sizes - 1) / np.maximum(sums, 1)


def _old20(items: _Items, words: WordList) -> Column:
    from .old20 import old20_of  # here, as it imports rapidfuzz

    codes = words._spelling.codes([*words, *items.words])
    return old20_of(items=codes[len(words) :], listed=codes[: len(words)])


def _only_where(has_value: NDArray[np.bool_], values: NDArray[Any]) -> Column:
    pairs = zip(has_value.tolist(), values.tolist(), strict=True)
    return [value if has else None for has, value in pairs]
