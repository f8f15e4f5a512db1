"""The reader on one transcript by itself, as `check` uses it."""

import pytest

from wordgraph import WordGraphError
from wordgraph.course.transcript import Transcript
from wordgraph.course.transcript.checked_text import bare_ladders, read_output
from wordgraph.words.moves import CHANGE, MoveSet

LADDER = "söt såt sår sur".split()


def read(text, ends="", moves=CHANGE):
    """None for a text that `check` refuses."""
    run = Transcript(text, *ends.split())
    try:
        return bare_ladders(run, moves) or read_output(run, moves)
    except WordGraphError:
        return None


def ladders_in(text, ends=""):
    answer = read(text, ends)
    return [" ".join(words).lower() for words in answer.ladders] if answer else []


@pytest.mark.parametrize("ends", ["", "söt sur"])
@pytest.mark.parametrize(
    "text",
    [
        "söt --> såt --> sår --> sur",
        "söt=>såt=>sår=>sur",
        "söt - såt - sår - sur",
        "['söt', 'såt', 'sår', 'sur']",
        "['söt',\n 'såt',\n 'sår',\n 'sur']",
        "söt ->\nsåt -> sår\n-> sur",
        "söt\n\nsåt\n\nsår\n\nsur\n",
        "söt -> såt\nsåt -> sår\nsår -> sur",
        "1. söt\n2. såt\n3. sår\n4. sur",
        "Steg 0: söt\nSteg 1: såt\nSteg 2: sår\nSteg 3: sur\nKlart!",
        "\x1b[1msöt\x1b[0m → såt → sår → sur",
        "Startord: söt\nSlutord: sur\nDet finns en väg till sur.\nsöt -> såt -> sår -> sur",
        "Startord: Slutord: Det finns en väg till sur\nsöt\nsåt\nsår\nsur",
        "Det finns en väg till sur\nsöt\nsåt\nsår\nsur",
        "Startord: söt\nSlutord: sur\nsöt\nsåt\nsår\nsur",
        "Ange ett ord: Ange ett ord: söt\nsåt\nsår\nsur\nAnge ett ord: ",
        "bad eka fel gås hus is ost\nStartord: Slutord: söt såt sår sur",
        "bad\neka\nfel\nStartord: Slutord: söt\nsåt\nsår\nsur",
        "Kortaste vägen är söt -> såt -> sår -> sur (3 steg)",
        "Kortaste vägen är söt -> såt -> sår -> sur.",
        "Ladder: deque(['söt', 'såt', 'sår', 'sur'])",
        "söt sur: 4 ord\nsöt -> såt -> sår -> sur",
        "söt -> såt -> sår -> sur\n3 steps; list: word3.txt",
        "Found a path with no repeats\nsöt såt sår sur",
        "Steg 1: byt söt mot såt\nSteg 2: byt såt mot sår\nSteg 3: byt sår mot sur",
        "Ord 1 är SÖT\nOrd 2 är SÅT\nOrd 3 är SÅR\nOrd 4 är SUR",
        "Från söt till såt. Från såt till sår. Från sår till sur.",
        "söt -> såt (ö -> å)\nsåt -> sår (t -> r)\nsår -> sur (å -> u)",
        "söt\nsåt\nsår\nsur\nNone",
        r'["s\u00f6t", "s\u00e5t", "s\u00e5r", "sur"]',
        r'{"start": "s\u00f6t", "goal": "sur", "path": ["s\u00f6t", "såt", "sår", "sur"]}',
        "deque(['söt', 'såt', 'sår', 'sur'])",
        "[Node(söt), Node(såt), Node(sår), Node(sur)]",
        "None\nsöt\nsåt\nsår\nsur",
        "Kortaste vägen är: söt, såt, sår och sur.",
        "söt\nsåt (bytte ö till å)\nsår (bytte t till r)\nsur (bytte å till u)",
        "Besökta: ['söt', 'göt', 'löt', 'set']\nVäg: ['söt', 'såt', 'sår', 'sur']",
        "Kö:\nsöt -> såt -> sår -> sur",
        "bad eka fel sot\nStartord: söt\nSlutord: sur\nsöt\nsåt\nsår\nsur",
    ],
)
def test_one_ladder_however_it_is_printed(text, ends):
    assert ladders_in(text, ends) == [" ".join(LADDER)]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("ful -> fil -> fin\nfan -> fat", ["ful fil fin", "fan fat"]),
        ("ful fil fin\nful fel fen fin", ["ful fil fin", "ful fel fen fin"]),
        ("Väg: ful -> fil -> fin\nVäg: söt -> ord -> sur", ["ful fil fin", "söt ord sur"]),
        ("Väg: söt, såt, sått, sår, sur", ["söt såt sått sår sur"]),
        ("Väg: lot -> mot -> rot", ["lot mot rot"]),
        ("Väg: lot mot rot", ["lot mot rot"]),
        ("Svar: vägen är lot, mot, rot", ["lot mot rot"]),
        ("Svar: här är söt -> såt -> sår", ["söt såt sår"]),
        ("Slutord: söt -> sått -> sår -> sur", ["söt sått sår sur"]),
        ("Startord? Slutord? Ja, man kan gå från söt till sur", []),
        ("Ja, man kan nog gå från söt till sur", []),
        ("Slutord: Tyvärr, det går inte att ta sig från ute till hit.", []),
        ("Slutord: ute\nuti\nDet finns ingen väg", []),
        ("ful fin: 3 ord\nful -> fxl -> fin\nute hit: ingen lösning", ["ful fxl fin"]),
        ("Slutord: söt ->\nxyz -> sår\n-> sur", ["söt xyz sår sur"]),
        ("bad eka fel gås hus ilo jul kam lök\nDet finns en väg.", []),
        ("Slutord: söt göt löt nöt röt set sot såt sök söl söm", []),
        ("Steg 1: byt hår mot sår", []),
        ("There is no path\nTry again? (y/n) ", []),
        ("söt\ns3t\nsur", ["söt s3t sur"]),
        ("Startord: ute\nSlutord: hit\nDet finns ingen väg från ute till hit.", []),
    ],
)
def test_no_ladder_is_joined_mended_or_made_up(text, expected):
    assert ladders_in(text) == expected


@pytest.mark.parametrize(
    ("text", "ends", "kind", "ladder"),
    [
        ("Startord: ute\nSlutord: hit\nute uti\nNone", "ute hit", "no", ""),
        ("ute: ['uti']\nuti: ['ute']\nHittade inte hit", "ute hit", "no", ""),
        ('{"start": "ute", "goal": "hit", "path": null}', "ute hit", "no", ""),
        ("Slutord: ute -> uti\nIngen väg", "ute hit", "no", ""),
        ("Finner en väg mellan två ord.\nIngen väg", "ute hit", "no", ""),
        ("Söker söt nöt\nsöt -> göt -> nöt", "söt nöt", "ladder", "söt göt nöt"),
        ("söt\nsot\nNone", "söt sot", "ladder", "söt sot"),
        ("söt såt\nsår sur", "söt sur", "ladder", "söt såt sår sur"),
        ("söt\n |\n v\nsåt\n |\n v\nsår\nKlar.", "söt sår", "ladder", "söt såt sår"),
        ("Svar: här är vägen söt såt sår sur", "söt sur", "ladder", "söt såt sår sur"),
        ("Gå från söt via såt och sår till sur", "söt sur", "ladder", "söt såt sår sur"),
        ("Steg 1: byt lot mot rot", "lot rot", "ladder", "lot rot"),
        ("byt lot mot mot\nbyt mot mot mor\nKlart!", "lot mor", "ladder", "lot mot mor"),
        ("söt -> sot -> söt -> såt", "söt såt", "ladder", "söt sot söt såt"),
        ("söt såt sår sur\nKön är tom", "söt sur", "ladder", "söt såt sår sur"),
        ("söt\nsåt\nsur\nNone", "söt sur", "ladder", "söt såt sur"),
        ("söt såt göt sår sur\nDet finns en väg", "söt sur", "yes", ""),
        ("göt löt nöt röt set sot såt sök söl söm\nDet finns en väg", "söt sur", "yes", ""),
        ("söt -> såt -> sår -> sur\nIngen väg", "söt sur", "both", ""),
        ("Söker från söt till sot", "söt sot", None, ""),
        ("Slutord: sot", "söt sot", None, ""),
        ("Slutord: söt", "söt söt", "ladder", "söt"),
        ("Det finns en väg söt -> xyz -> sur", "söt sur", "ladder", "söt xyz sur"),
        ("Slutord: söt såt sår ful såt sår sur", "söt sur", None, ""),
        ("Prövar söt\nPrövar såt\nPrövar dur\nPrövar sur", "söt sur", None, ""),
        ("Slutord: såt\nsår\nNone", "söt sur", None, ""),
        ("Slutord: söt\nsåt\nxyz\nsur", "söt sur", None, ""),
        ("söt (förälder: None)\nsåt (förälder: söt)\nsår (förälder: såt)", "söt sår", None, ""),
    ],
)
def test_known_ends_tell_the_ladder_from_other_words(text, ends, kind, ladder):
    answer = read(text, ends)
    assert ((answer.kind, answer.ladder) if answer else (None, [])) == (kind, ladder.split())


def test_words_of_several_lengths():
    answer = read("Ord: sö\nsöt\nstöt", moves=MoveSet.of("resize"))
    assert answer.ladder == ["sö", "söt", "stöt"]


@pytest.mark.parametrize(
    ("length", "sentences"),
    [
        (3, "kortaste vägen har 3 steg:|en väg på 3 steg|vägen från söt till sur är 3 ord lång"),
        (3, "path length: 3|the length of the shortest path is 3.|found a ladder of 3 words"),
        (3, "3|3 steg|Antal steg: 3|Steps: 3|Längd: 3|Det finns en väg (3 steg)"),
        (None, "besökte 3 ord|found a path in 3 steps|hittade vägen på 3 steg|köns längd: 3"),
        (None, "path: 3 words visited|path length: 1, path length: 2|väg: 3. söt|Besökta: 3"),
    ],
)
def test_only_a_ladders_length_is_taken_for_one(length, sentences):
    lengths = {x: getattr(read(x, "söt sur"), "length", None) for x in sentences.split("|")}
    assert lengths == dict.fromkeys(lengths, length)


@pytest.mark.parametrize(
    ("text", "ladder"),
    [
        ("Väg: söt -> såt -> såt -> sår -> sur", "söt såt såt sår sur"),
        ("Slutord: söt\nsåt\nsår\nsår\nsur", "söt såt sår sår sur"),
        ("[('söt', 'såt'), ('såt', 'sår'), ('sår', 'sur')]", "söt såt sår sur"),
        ("Startord: söt\nsöt\nsåt\nsår\nsur", "söt såt sår sur"),
    ],
)
def test_a_repeated_word_stays_unless_the_layout_explains_it(text, ladder):
    assert ladders_in(text, "söt sur") == [ladder]
