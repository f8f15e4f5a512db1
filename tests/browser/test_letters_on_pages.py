"""A page cuts words into letters as the library does."""

from itertools import permutations

import pytest
from pages import call, ladder_between
from spellings import SCRIPTS, list_of, some_words

import wordgraph as wg
from wordgraph import WordList
from wordgraph.words.spelling import PLAIN, Spelling

MOVES = "change,resize,anagram"


@pytest.fixture
def use(rings):
    """Gives the shared page a spelling for one test."""

    def use(spelling, words=()):
        case = [spelling.for_page(list(words))]
        call(rings, "words/letters.js", "(module, given) => module.useSpelling(given)", [case])

    yield use
    use(PLAIN)


@pytest.mark.parametrize("script", SCRIPTS.values(), ids=SCRIPTS)
def test_letters_neighbors_and_signs(rings, use, script):
    words = some_words(script)
    listed = list_of(script, list(words)[8:])
    use(listed._spelling, listed)
    found = call(rings, "words/letters.js", "lettersOf", [[word] for word in words])
    assert found == [list(letters) for letters in words.values()]

    find = (
        "({ Lexicon }, words, moves, asked) => asked.map(new Lexicon(words, moves).including([]))"
    )
    [found] = call(rings, "words/lexicon.js", find, [(list(listed), MOVES.split(","), list(words))])
    assert found == [list(listed.successors(MOVES)(word)) for word in words]

    pairs = list(permutations(list(words)[:25], 2))
    signs = [step and step["sign"] for step in call(rings, "words/moves.js", "stepBetween", pairs)]
    assert signs == [listed._move_set(MOVES).sign(a, b) for a, b in pairs]


@pytest.mark.parametrize(
    "options",
    [
        {"ignore_accents": True},
        {"ignore_accents": True, "letters": "ñ,l·l,-"},
        {"verbatim": True},
        {"separator": "."},
    ],
    ids=str,
)
def test_what_is_typed(rings, use, options):
    texts = [
        "Añadí",
        "col·legi",
        "a-b",
        "שָׁם",
        "كَتَبَ",
        "काम",
        "k. AE1..t.",
        "a\tb",
        "ЙОД",
        "SO\u0308T",
    ]
    spelling = Spelling.of(**options)
    use(spelling)
    normalized = call(rings, "words/spelling.js", "normalize", [[text] for text in texts])
    assert normalized == [spelling.normalize(text) for text in texts]
    are_words = call(rings, "words/spelling.js", "isWord", [[text] for text in normalized])
    assert are_words == [spelling.is_word(text) for text in normalized]


def test_a_cluster_that_the_browser_would_split_stays_one_letter(rings, use):
    use(PLAIN, ["ស្រី"])  # one cluster since Unicode 17
    [letters] = call(rings, "words/letters.js", "lettersOf", [["ស្រីក"]])
    assert letters == PLAIN.letters("ស្រីក")


def test_a_ladder_of_sounds_in_the_ladder_box(show):
    words = WordList(["K AE1 T", "K AA1 T", "D AA1 T", "D AA1 G"], separator=" ")
    tab = show(wg.draw(words, "K AE1 T", radius=1))
    assert ladder_between(tab, "K  AE1 T", "D AA1 G") == [
        "K AE1 T",
        "K AA1 T",
        "D AA1 T",
        "D AA1 G",
    ]
