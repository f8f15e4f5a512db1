"""What is written in both Python and JavaScript gives the same answers."""

import random
from itertools import permutations, product

import pytest
from pages import call

import wordgraph as wg
from wordgraph import WordList
from wordgraph.layout.text_sizes import label_box
from wordgraph.page.colors import text_color_on
from wordgraph.phrases import Phrases
from wordgraph.words.moves import MoveSet
from wordgraph.words.spelling import alphabetical, capitals, is_word, normalize
from wordgraph.words.wordlist import meant

MOVES = ["change", "resize", "anagram", "change,resize", "change,resize,anagram"]
TEXTS = [
    *[
        "söt",
        "SÖT",
        "SO\u0308T",
        "Maß",
        "İz",
        "ILIK",
        "λόγος",
        "ΐ",
        "idé",
        "ide",
        "idf",
        "Ёж",
        "еж",
    ],
    *["жук", "ås", "är", "æg", "öl", "øl", "zoo", "łza", "đak", "mast", "über", "काम", "שָׁם"],
    *["中文", "한글", "かな", "𐐨𐐩", "s0t", "a b", "a-b", "\u0308a", "a" * 100, "a" * 101],
]


def strings(letters, longest):
    lengths = range(1, longest + 1)
    return ["".join(each) for length in lengths for each in product(letters, repeat=length)]


def each(values):
    """The cases for a function of one argument."""
    return [[value] for value in values]


def test_spelling(rings):
    spelling = "words/spelling.js"
    assert call(rings, spelling, "normalize", each(TEXTS)) == [normalize(text) for text in TEXTS]
    assert call(rings, spelling, "isWord", each(TEXTS)) == [is_word(text) for text in TEXTS]
    assert call(rings, spelling, "capitals", each(TEXTS)) == [capitals(text) for text in TEXTS]
    in_order = "({ alphabetically }, words) => words.sort(alphabetically)"
    orders = call(rings, spelling, in_order, each([TEXTS, TEXTS[::-1]]))
    assert orders == [alphabetical(TEXTS)] * 2


def test_the_step_between_two_words(rings):
    pairs = list(product(strings("aö𐐨", 3), repeat=2))
    every_move = MoveSet.of(MOVES[-1])
    for (a, b), step in zip(
        pairs, call(rings, "words/moves.js", "stepBetween", pairs), strict=True
    ):
        step = step or {}
        move = next((name for name in every_move.names if MoveSet.of(name).sign(a, b)), None)
        assert (step.get("move"), step.get("sign")) == (move, every_move.sign(a, b))
        if "at" in step:
            assert b[step["at"]] == step["sign"][-1]


@pytest.mark.parametrize("moves", ["change", "change,resize"])
def test_the_estimate_of_a_star(rings, moves):
    pairs = list(product(strings("ab𐐨", 3), repeat=2))
    cases = [(a, b, moves.split(",")) for a, b in pairs]
    expected = [MoveSet.of(moves).least_steps(a, b) for a, b in pairs]
    assert call(rings, "words/moves.js", "leastSteps", cases) == expected


@pytest.mark.parametrize("moves", MOVES)
def test_neighbors_and_their_order(rings, moves):
    asked = strings("aézä𐐨", 3)
    listed, unlisted = asked[::2], asked[1:40:6]
    random.Random(1).shuffle(listed)
    find = """({ Lexicon }, words, moves, ends, asked) =>
        asked.map(new Lexicon(words, moves).including(ends))"""
    for ends in ([], unlisted):
        [found] = call(rings, "words/lexicon.js", find, [(listed, moves.split(","), ends, asked)])
        successors = WordList(listed + ends).successors(moves)
        assert found == [list(successors(word)) for word in asked]


PREFERRED_PATHS = """({ preferredPath }, neighbors, ranks, offensive, pairs) => {
    const rankOf = ranks ? (word) => ranks[word] : undefined;
    const isOffensive = (word) => offensive.includes(word);
    const next = (word) => neighbors[word];
    return pairs.map(([start, goal]) => preferredPath(start, goal, next, { rankOf, isOffensive }));
}"""


def assert_same_ties(tab, words, moves, pairs):
    successors = words.successors(moves)
    neighbors = {word: list(successors(word)) for word in words}
    case = neighbors, dict(words._given_commonness) or None, sorted(words.offensive), pairs
    [found] = call(tab, "words/ties.js", PREFERRED_PATHS, [case])
    expected = [wg.shortest_ladder(words, *pair, moves=moves) for pair in pairs]
    assert found == [ladder and list(ladder) for ladder in expected]


@pytest.mark.parametrize("moves", ["change", "change,resize"])
def test_the_tie_rule(rings, moves):
    """Few letters give many equal ladders, and few levels of commonness many equal ratings."""
    dice = random.Random(2)
    listed = dice.sample(strings("aézö", 4), 170)
    words = WordList({word: dice.randint(1, 4) for word in listed})
    pairs = [dice.sample(listed, 2) for _ in range(150)]
    assert_same_ties(rings, words, moves, [*pairs, (listed[0], listed[0])])


@pytest.mark.parametrize("name", ["english", "svenska"])
def test_the_tie_rule_around_offensive_words(rings, name):
    """The English list has commonness of its own, and the Swedish has none."""
    words = WordList.load(name, length=4)
    offensive = sorted(words.offensive.intersection(words))
    pairs = [pair for word in offensive for pair in permutations(words.successors()(word), 2)]
    assert_same_ties(rings, words, "change", random.Random(3).sample(pairs, 150))


def test_the_size_of_a_label(rings):
    make = "({ newLabel }, word) => newLabel(word, { x: 0, y: 0 })"
    labels = call(rings, "stage/scene.js", make, each(TEXTS))
    boxes = [(label["x"], label["y"], label["width"], label["height"]) for label in labels]
    assert boxes == [label_box(text) for text in TEXTS]


def test_the_ink_that_can_be_read_on_a_color(rings):
    colors = ["#" + "".join(parts) for parts in product(["00", "48", "80", "90", "ff"], repeat=3)]
    expected = [text_color_on(color) for color in colors]
    assert call(rings, "stage/palette.js", "inkOn", each(colors)) == expected


@pytest.mark.parametrize("language", ["en", "sv"])
def test_phrases_and_capitals(show, language):
    words = WordList(["maß", "mas", "kız", "söt", "λόγος", "maße", "masse"])
    tab = show(wg.draw(words, "mas", moves="change,resize", language=language))
    say = Phrases(language, "views", "page")
    values = [{"count": count, "neighbours": "{x}"} for count in (0, 1, 2, 1234, 1234567)]
    cases = list(product(["steps", "more", "not drawn"], values))
    assert call(tab, "shared/phrases.js", "say", cases) == [say(key, **v) for key, v in cases]

    typed = ["MASS", "mass", "KIZ", "kiz", " SÖT ", "Söt", "MASSE", "NEJ", "ΛΟΓΟΣ", "Mass"]
    expected = [meant(words, text) for text in typed]
    assert call(tab, "picture/typed_words.js", "meant", each(typed)) == expected
