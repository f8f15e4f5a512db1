"""Every guess about a file, as a named rule. Each has a test that fails without it.

What comes first on a line is the entry, unless a header or the whole file says otherwise. One odd
line decides nothing. The parsers say what was guessed, and ask where no rule holds.
"""

import re
from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from itertools import chain, pairwise, zip_longest

from ..spelling import alphabetical
from .lines import GROUPED, MISSING, NUMBER, Line, as_number, sample, split, word_in

Row = Sequence[str]
WORD_NAMES = {*"word words wordlist lemma headword term token entry ord ordlista".split()}
WORD_NAMES |= {*"uppslagsord grundform wort wörter mot palabra".split()}
_NAMES = WORD_NAMES | {*"count counts freq frequency rank level antal frekvens id nr no".split()}
_NAMES |= {*"index length längd score pos class ordklass definition meaning translation".split()}
_NAMES |= {*"betydelse översättning english swedish svenska engelska".split()}
_COUNT_NAME = r"(?i)counts?(\b|_)|fr[eé][qkc]|occurrences|zipf|antal|anzahl|häufigkeit"
TOTALS = {"total", "totalt", "sum", "summa"}
_LABELS = TOTALS | {*"page sida source källa note author date title top chapter week".split()}
_CLASSES = {*"n v vb adj adv prep pron conj noun verb adjective adverb subst substantiv".split()}


def _most(tests: Iterable[object], but: float = 0.1) -> bool:
    """Whether it holds for over half, and for all but one or all `but` such a share."""
    misses = (failed := [not test for test in tests]).count(True)
    return misses <= max(1, len(failed) * but) and 2 * misses < len(failed)


def _unlike(entry: str, others: Row) -> bool:
    """Whether its capitals set it apart."""
    return any(not case(entry) and _most(map(case, others)) for case in (str.islower, str.isupper))


def _one_length(entries: Iterable[str]) -> bool:
    return len({len(word) for word in map(word_in, entries) if word}) == 1


def _in_order(entries: Iterable[str]) -> bool:
    words = [word for word in map(word_in, entries) if word]
    return len(words) > 4 and words in (sorted(words), alphabetical(words))


class File:
    """What the start of a file, its name's ending and some of its lines show."""

    def __init__(self, text: str, suffix: str) -> None:
        self.start, self.suffix, self.lines = text[:4000].lstrip(), suffix, sample(text)

    def is_markup(self) -> bool:
        return bool(re.match(r"<[?!a-zA-Z]", self.start))

    def is_json(self) -> bool:
        """A bracket opens JSON, unless it is a check box, a number, a link or a [section]."""
        opening = r"""\{|\[(?!( |\d+)\] |\[\w+\]\]\n)\s*["'\[{\]\d/]"""
        return self.suffix == ".json" or bool(re.match(opening, self.start))

    def is_source(self) -> bool:
        array = r"""(?m)^(export default|[\w$. :\[\]]{1,80}=[\w. ]{0,20})\s*[\[({]+\s*["']"""
        return self.suffix in (".js", ".mjs", ".ts", ".py") or bool(re.search(array, self.start))

    def is_hunspell(self) -> bool:
        """Two signs of three: the name, a count on the first line, and stem/FLAGS unlike km/h."""
        flagged = 4 * sum(bool(re.match(r"\w+/(?![a-zåäö]+$)\S", x)) for x in self.lines)
        return (self.suffix == ".dic") + self.lines[0].isdecimal() + (flagged > len(self.lines)) > 1

    def is_knuth(self) -> bool:
        found = [re.fullmatch(r"[a-z]{5}(([*+])| |$)[\d,]*", x) for x in self.lines if x[0] != "*"]
        return _most(found) and any(entry and entry[2] for entry in found)

    def is_split_by(self, sign: str) -> bool:
        """A table has its sign on most lines, and not just at their ends."""
        inner = sum(sign in line.rstrip(",;") for line in self.lines)
        return inner > 0 and 2 * sum(sign in x for x in self.lines) + (inner > 1) > len(self.lines)

    def has_mark_before(self, sign: str) -> bool:
        """The comma in "cold: chilly, icy" or "1,200 söt" is not what splits the line."""
        cells = [re.sub(r" \([^()]*\)", "", x.split(sign)[0]) for x in self.lines if sign in x]
        marked = _most(split(cell).kind not in ("bare", "phrase") for cell in cells)
        return marked or _most(split(line).kind == "count first" for line in self.lines)

    def has_prose_around(self, sign: str) -> bool:
        """Nor is one after several words and before a space, as in a sentence."""
        texts = [split(line).text for line in self.lines if sign in line]
        return sign in ",;" and all(re.match(rf'[^"\s{sign}]+ [^{sign}]+{sign} ', x) for x in texts)

    def loose_decoration(self) -> str | None:
        """The pattern of -cold, 1.cold, a. cold or 1 cold - icy. Alone, -ing is just no word."""
        loose = r"(?m)^ *(([-*+–]|\d+[.)]|([a-zA-Z]|[ivx]+)\. +)(?=[^\W\d_])"
        loose += r"|\d+( ?[-–:])? +(?=\w+(:| [-–—=]) +\D))"
        return loose if _most(re.match(loose, line) for line in self.lines) else None

    def has_underlined_top(self) -> bool:
        first = re.escape(self.lines[0].strip())
        return bool(re.search(rf"(?m)^[ |]*{first}[ |]*\n *[-=_*~|][-=_*~|: ]{{2,}}$", self.start))

    def has_sublists(self) -> bool:
        return len(re.findall(r"(?m)^[^\s#].*[^:\n]\n  +[^\s\d]", self.start)) > 1

    def has_spaced_title(self) -> bool:
        """The first line has the only capital, and a blank line after it."""
        first, _, rest = self.start.partition("\n\n")
        return first == self.lines[0] != first.lower() and rest.islower()


class Lines:
    """What the lines of a file that is no table hold."""

    def __init__(self, lines: Sequence[Line]) -> None:
        self.entries = [line.entry for line in lines if line.entry.lower() not in _LABELS]
        self.usual = max(kinds := Counter(x.kind for x in lines), key=kinds.__getitem__, default="")
        self.lines = [line for line in lines if not self.is_label(line)] or lines
        self.kinds = Counter(line.kind for line in self.lines)
        self.rows = [line.cells() if line.rest else [line.text] for line in self.lines]

    def is_label(self, line: Line) -> bool:
        """As "Page 2" or "Source: the web". Two signs of three: word, mark and capitals."""
        signs = (line.entry.lower() in _LABELS) + (line.kind not in (self.usual, "("))
        return bool(line.rest) and signs > 0 and signs + _unlike(line.entry, self.entries[:50]) > 1

    def is_title(self, first: Line) -> bool:
        """Capitals set it apart, and it is not built like an entry, as "I 1200" is."""
        odd = first.kind == "phrase" or first.kind not in (self.usual, "(")
        return odd and _unlike(first.entry, self.entries)

    def is_header(self, first: Line, suffix: str) -> bool:
        """A first line "word" or "ord" is a word too, unless something sets it apart."""
        top, rest = first.text, self.entries
        breaks = (rest[1:] and x(rest) and not x([top, *rest]) for x in (_one_length, _in_order))
        table = suffix in (".csv", ".tsv") or self.usual != "bare"
        return word_in(top) in WORD_NAMES and (table or _unlike(top, rest) or any(breaks))

    def have_one_odd(self) -> bool:
        """One line among bare words is no format, but a word with a dash or bracket is a word."""
        odd = [line.kind for line in self.lines if line.rest]
        return len(odd) == 1 and odd[0] not in "(-–—" and not all(x.rest for x in self.lines[:-1])

    def are_counts(self) -> bool:
        counts, total = self.kinds["count"] + self.kinds["count first"], self.kinds.total()
        return 3 * counts >= total and 2 * counts >= total - self.kinds["bare"]

    def are_marked(self) -> bool:
        """Marks such as dashes set off meanings. A tight one must be the rule, as tv:n has one."""
        marked = sum(n for kind, n in self.kinds.items() if not kind[0].isalpha())
        return marked >= max(1, self.kinds["phrase"]) or self.usual == "tight"

    def are_columns(self) -> bool:
        """Spaces make a table if the rows are equally wide, with numbers in some column."""
        rows = [row for row in self.rows if len(row) == len(self.rows[len(self.rows) // 2]) > 2]
        return _most(row in rows for row in self.rows) and bool(Table(rows).numeric)

    def are_mostly_bare(self) -> bool:
        return 3 * self.kinds["phrase"] <= len(self.lines)

    def have_capital_heads(self) -> bool:
        return _most(line.entry.isupper() and not line.rest.isupper() for line in self.lines)

    def have_prose(self) -> bool:
        """After the first words come small ones that keep coming back, or that open a meaning."""
        repeats = max(Counter(x for row in self.rows for x in row[1:]).values(), default=0)
        opened = _most((re.match("(an?|the|to|en|ett|att) ", x.rest) for x in self.lines), but=0.5)
        return opened or repeats >= max(3, len(self.rows) / 10)

    def may_be_groups(self) -> bool:
        """Entries may follow the first word: "Animals: cat, dog", but "cold: chilly, icy" too."""
        return _most(
            (re.fullmatch(r"\w+((, ?| -+> | → )\D\w*)+", x.rest) for x in self.lines), but=0.5
        )

    def are_wrapped(self) -> bool:
        """One list, broken into lines of several words: equally many, or many in all."""
        widths = [len(row) for row in self.rows[:-1]]
        even = len(widths) > 1 and len({*widths}) == 1
        return (even or sum(widths) >= 30) and _most(width > 2 for width in widths)


class Table:
    """What rows of cells hold, and whether the row `above` them is their header."""

    def __init__(self, rows: Sequence[Row], above: Row = ()) -> None:
        self.rows, self.above = rows, above
        self.columns = [[*filter(None, cells)] for cells in zip_longest(*rows)]
        self.wordy = self._where(lambda cell: word_in(cell.partition(" (")[0]))
        self.numeric = self._where(lambda cell: as_number(cell) is not None or cell in MISSING)

    def _where(self, test: Callable[[str], object]) -> list[int]:
        return [i for i, cells in enumerate(self.columns) if _most(map(test, cells), but=0.5)]

    def has_usual_names(self) -> bool:
        names = [word_in(cell) in _NAMES for cell in self.above if cell]
        return sum(names) > 1 and (all(names) or 3 < len(names) < 3 * sum(names))

    def has_text_above_numbers(self) -> bool:
        """NA is a missing number, and no name."""
        tops = [cell for i, cell in enumerate(self.above) if cell and i in self.numeric]
        return bool(tops) and all(as_number(cell) is None and cell not in MISSING for cell in tops)

    def has_odd_top(self) -> bool:
        """Above words stands a usual name, or cells that are all unlike those below them."""
        pairs = [(x, self.columns[i]) for i, x in enumerate(self.above) if x and i in self.wordy]
        if not pairs or any(as_number(x) is not None or x.count(" ") > 2 for x in self.above):
            return False
        if len(self.above) < 4 and _NAMES & {*map(word_in, self.above)}:
            return not _one_length(chain(self.above, *self.rows))
        return all(_unlike(x, below) or (len(pairs) > 1 and not word_in(x)) for x, below in pairs)

    def is_about_entries(self, i: int) -> bool:
        """Word classes, a few words that recur, or a lone remark. The first column needs more."""
        cells = self.columns[i]
        classes = _most(word_in(cell.strip(".()")) in _CLASSES for cell in cells)
        lone = len(cells) == 1 and len(self.rows) > 2
        return classes or lone or len(cells) >= (1.5 if i else 3) * len({*cells})

    def is_one_list(self) -> bool:
        """A single row, or words of one length, or in order from row to row."""
        return len(self.rows) == 1 or _one_length(chain(*self.rows)) or _in_order(chain(*self.rows))

    def is_too_wide(self) -> bool:
        """Records have a few fields, and equally many."""
        return len(self.columns) > (5 if len({*map(len, self.rows)}) == 1 else 2)

    def is_by_length(self) -> bool:
        """A column for each length, as a long table or a header such as "3 letters" shows."""
        headed = _most(re.search(r"\d", name) for name in self.above)
        return (headed or len(self.rows) > 4) and all(map(_one_length, filter(None, self.columns)))


def sign_by_name(name: str) -> int:
    """-1 for a column named for ranks, where a small number is a common word; 1 for counts."""
    ranks = re.search(r"(?i)(\b|_)(rank|level|rang|nivå)\b", name)
    return -1 if ranks else int(bool(re.search(_COUNT_NAME, name)))


def thousands_signs(texts: Row) -> str:
    """The signs never used for decimals. Only its column can tell whether 1.200 is more than 3."""
    numbers = [text for text in texts if re.fullmatch(NUMBER, text)]
    return "".join(s for s in ",." if all(re.fullmatch(GROUPED[s], x) for x in numbers if s in x))


def are_ranks(numbers: Sequence[float]) -> bool:
    """Ranks rise without a tie, wherever they start. Among many, one may be out of place."""
    falls = sum(a > b for a, b in pairwise(numbers))
    return len({*numbers}) == len(numbers) > 2 and falls <= (len(numbers) >= 10)


def count_the_lines(numbers: Sequence[float]) -> bool:
    """Before the words, 1, 2, 3 say nothing about them."""
    return all(a + 1 == b for a, b in pairwise(numbers)) and (len(numbers) > 2 or numbers == [1, 2])


def is_sum(entry: str, number: float, total: float) -> bool:
    """A last row such as "Total" whose number is half of the `total` of all rows."""
    return entry.lower() in TOTALS and abs(total - 2 * number) < total / 1e6


def are_headings(keys: Iterable[str]) -> bool:
    """Such as the keys of {"3": [...], "4": [...]} and {"a": [...], "b": [...]}."""
    return all((len(key) == 1 and key.lower() != key.upper()) or not word_in(key) for key in keys)


def wrapping_key(sizes: dict[str, int]) -> str | None:
    """A usual name for the only array in a JSON object, or for a long one."""
    keys = [x for x in sizes if x.lower() in {*WORD_NAMES, "data", "list", "items", "entries"}]
    return keys[0] if len(keys) == 1 and (len(sizes) == 1 or sizes[keys[0]] > 10) else None


def word_arrays(arrays: dict[str, list[str]]) -> list[str]:
    """Of a program's arrays, those named for words and those of their length; or all, if alike."""
    lengths = {name: {*map(len, entries)} for name, entries in arrays.items()}
    if named := [x for x in arrays if re.search("(?i)word|answer|guess|solution|(^|_)ord", x)]:
        alike = [lengths[name] for name in named if len(lengths[name]) == 1]
        return [name for name in arrays if name in named or lengths[name] in alike]
    return list(arrays) if len({len(some) == 1 for some in lengths.values()}) == 1 else []
