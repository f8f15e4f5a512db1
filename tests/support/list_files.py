"""A seeded generator of word lists as people and programs save them, each with its right result.

`list_file(seed)` first makes up a list (a language, words, columns, a title, a header), and then
saves it in one of the ways in WRITERS. The choices are independent, so that they cross.
"""

import csv
import io
import json
import random
from dataclasses import dataclass
from typing import NamedTuple

import pandas as pd
from workbook_files import ods, xlsx

from wordgraph import WordGraphError


class Language(NamedTuple):
    words: str
    names: str
    """For the columns: index, word, count, class and meaning."""
    titles: tuple[str, str]
    """One word, and a phrase."""
    meanings: tuple[str, ...]
    code_page: str = "utf-8"


LANGUAGES = [
    Language(
        "cold cord card ward warm hen owl lark robin heron egret stone water light night bread"
        " apple river cloud horse mouse sheep table chair green summer winter garden fox be",
        "id word count class meaning",
        ("Vocabulary", "Words for week 3"),
        ("a kind of thing", "not warm, but icy", "used in the kitchen", 'the "old" name for it'),
        "cp1252",
    ),
    Language(
        "söt såt sår sur idé öl häst ägg katt blåbär fågel sjö träd gräs räv björn älg måne"
        " stjärna bröd smör mjölk kött äpple päron dörr fönster vägg säng bok",
        "nr ord antal ordklass betydelse",
        ("Ordlista", "Mina ord till labben"),
        ("ett slags sak", "inte varm, utan kall", "finns i köket", "något man äter"),
        "cp1252",
    ),
    Language(
        "haus maus bär käse tür schön grün müde hund katze vogel baum blume wasser brot milch"
        " apfel fluss wolke pferd schaf tisch stuhl sommer winter garten könig löwe hütte ei",
        "nummer begriff häufigkeit wortart bedeutung",
        ("Wortschatz", "Liste für die Klasse 5b"),
        ("eine Art Ding", "nicht warm, sondern kalt", "steht in der Küche"),
        "cp1252",
    ),
    Language(
        "été hiver forêt école élève père mère frère chat chien oiseau arbre fleur eau pain lait"
        " pomme rivière nuage cheval mouton chaise jardin fenêtre clé île café thé bébé roi",
        "numéro mot fréquence catégorie sens",
        ("Vocabulaire", "Les mots de la semaine"),
        ("une sorte de chose", "pas chaud, mais froid", "dans la cuisine"),
        "cp1252",
    ),
    Language(
        "кошка мышка дом лес река вода хлеб молоко яблоко облако лошадь овца стол стул лето зима"
        " сад окно дверь книга птица дерево цветок собака город улица школа друг ночь день",
        "номер слово частота класс значение",
        ("Словарь", "Слова на эту неделю"),
        ("такая вещь в доме", "не тёплый, а холодный", "бывает на кухне"),
        "cp1251",
    ),
    Language(
        "kissa koira talo metsä joki vesi leipä maito omena pilvi hevonen lammas pöytä tuoli kesä"
        " talvi piha ikkuna ovi kirja lintu puu kukka kylä katu koulu ystävä yö päivä järvi",
        "numero lekseemi määrä luokka merkitys",
        ("Sanasto", "Tämän viikon sanat"),
        ("eräs esine kotona", "ei lämmin, vaan kylmä", "löytyy usein keittiöstä"),
    ),
]
KINDS = ("index", "word", "count", "class", "meaning")


@dataclass
class Content:
    """What a list holds, before it is saved."""

    language: Language
    columns: dict[str, list]
    """By kind, from the left."""
    names: dict[str, str]
    title: str
    is_wrapped: bool = False

    def only(self, *kinds):
        """Drop all columns but these."""
        self.columns = {kind: cells for kind, cells in self.columns.items() if kind in kinds}

    def header(self):
        return [self.names[kind] for kind in self.columns]

    def rows(self):
        return [list(row) for row in zip(*self.columns.values(), strict=True)]


class ListFile(NamedTuple):
    name: str
    data: bytes
    words: set[str]
    commonest: str | None
    """What `top(1)` must give, if the reader finds commonness at all."""
    may_ask: bool


def list_file(seed):
    rng = random.Random(seed)
    content = made_up(rng)
    suffix, saved = rng.choice(WRITERS)(content, rng)
    if isinstance(saved, str):
        saved = encoded(saved, content.language, rng)
    texts = [kind for kind in content.columns if kind not in ("index", "count")]
    may_ask = texts[0] != "word" or content.is_wrapped
    return ListFile(f"{seed}{suffix}", saved, *right_result(content), may_ask)


def right_result(content):
    words = [word.lower() for word in content.columns["word"]]
    counts = content.columns.get("count")
    return set(words), words[counts.index(max(counts))] if counts else None


def verdict(file, load):
    """How a reader's `load` does on a file: "right", "asks" or "wrong"."""
    try:
        words = load()
    except WordGraphError as error:
        return "asks" if "`" in str(error) else "wrong"
    has_right_top = not (file.commonest and words.commonness) or file.commonest in words.top(1)
    return "right" if set(words) == file.words and has_right_top else "wrong"


def made_up(rng):
    language = rng.choice(LANGUAGES)
    words = rng.sample(language.words.split(), rng.choice([6, 8, 12, 30]))
    if rng.random() < 0.3:
        words.sort()
    capitals = rng.choice([str.lower, str.lower, str.capitalize, str.upper])
    first_index = rng.choice([0, 1])
    scale = rng.choice([1, 1, 0.25])
    counts = [scale * count for count in rng.sample(range(1, 5000), len(words))]
    if counts == sorted(counts):  # which would rightly be taken for ranks
        counts.reverse()
    cells = {
        "index": list(range(first_index, first_index + len(words))),
        "word": [capitals(word) for word in words],
        "count": counts,
        "class": [rng.choice(["noun", "verb", "adj"]) for _ in words],
        "meaning": [rng.choice(language.meanings) for _ in words],
    }
    others = [kind for kind in ("word", "count", "class", "meaning") if rng.random() < 0.4]
    kinds = list(dict.fromkeys([*others, "word"]))
    if rng.random() < 0.3:
        rng.shuffle(kinds)
    if rng.random() < 0.3:
        kinds.insert(0, "index")
    name_style = rng.choice([str.lower, str.capitalize, str.upper])
    names = dict(zip(KINDS, map(name_style, language.names.split()), strict=True))
    title = rng.choice(["", "", *language.titles])
    return Content(language, {kind: cells[kind] for kind in kinds}, names, title)


def encoded(text, language, rng):
    encoding = rng.choice(["utf-8", "utf-8", "utf-8-sig", "utf-16", language.code_page])
    return text.replace("\n", rng.choice(["\n", "\r\n"])).encode(encoding)


def as_a_sheet(content, rng):
    """The rows as someone lays them out in a spreadsheet. Nothing else may set a heading apart."""
    rows = content.rows()
    has_numbers = "count" in content.columns or "index" in content.columns
    is_header_plain = has_numbers or content.language in LANGUAGES[:2]
    if rng.random() < 0.2:
        rows.insert(rng.randrange(2, len(rows)), [])
    if is_header_plain and rng.random() < 0.7:
        rows.insert(0, content.header())
    if content.title:
        has_gap = len(content.columns) == 1 or rng.random() < 0.5
        rows = [[content.title], [], *rows] if has_gap else [[content.title], *rows]
    left = [""] * rng.choice([0, 0, 0, 1])
    width = len(content.columns) + rng.choice([0, 0, 0, 2])
    return [left + row + [""] * (width - len(row)) for row in rows]


def by_csv_module(content, rng):
    separator = rng.choice(",;\t")
    rows = as_a_sheet(content, rng)
    if separator == ";" or rng.random() < 0.2:
        rows = [[with_decimal_comma(cell) for cell in row] for row in rows]
    quoting = rng.choice([csv.QUOTE_MINIMAL, csv.QUOTE_MINIMAL, csv.QUOTE_ALL])
    text = io.StringIO()
    csv.writer(text, delimiter=separator, quoting=quoting, lineterminator="\n").writerows(rows)
    return ".tsv" if separator == "\t" else ".csv", text.getvalue()


def with_decimal_comma(cell):
    return str(cell).replace(".", ",") if isinstance(cell, float) else cell


def by_pandas(content, rng):
    frame = pd.DataFrame(content.rows(), columns=content.header())
    if rng.random() < 0.3:
        frame = frame.sample(frac=1, random_state=rng.randrange(100))
    if rng.random() < 0.2:
        return ".json", frame.to_json(orient="records", lines=rng.random() < 0.5)
    separator, decimal = rng.choice([(",", "."), (";", ","), ("\t", ".")])
    return ".csv", frame.to_csv(sep=separator, decimal=decimal, lineterminator="\n")


def like_r(content, rng):
    """write.csv has an empty name above its row numbers, and write.table has none."""
    separator, corner = rng.choice([(",", [""]), (";", [""]), ("\t", []), (" ", [])])
    rows = [[*corner, *content.header()]]
    rows += [[str(number), *row] for number, row in enumerate(content.rows(), 1)]
    lines = (separator.join(map(quoted_like_r, row)) for row in rows)
    return ".csv" if corner else ".txt", "\n".join(lines) + "\n"


def quoted_like_r(cell):
    return (
        json.dumps(cell.replace('"', ""), ensure_ascii=False)
        if isinstance(cell, str)
        else str(cell)
    )


def as_a_workbook(content, rng):
    suffix, write = rng.choice([(".xlsx", xlsx), (".ods", ods)])
    return suffix, write({"Sheet1": as_a_sheet(content, rng), "Sheet2": []})


def typed(content, rng):
    """In a text editor or a word processor: a word a line, perhaps with its count or meaning."""
    content.only("word", rng.choice(["count", "meaning"]))
    [other] = [kind for kind in content.columns if kind != "word"] or [None]
    bullet = rng.choice(["", "", "- ", "• ", "•\t", "{}. ", "{}.\t", "{}) "])
    mark = rng.choice([" - ", " – ", ": ", " = ", "\t", " " if other == "count" else " — "])
    lines = []
    for index, word in enumerate(content.columns["word"]):
        rest = f"{mark}{content.columns[other][index]}" if other else ""
        lines.append(bullet.format(index + 1) + word + rest)
    return ".txt", under_title(content, lines)


def in_paragraphs(content, rng):
    content.only("word")
    words = content.columns["word"]
    width = rng.choice([3, 7, 100]) if len(words) == 30 else 100
    content.is_wrapped = width < len(words)
    separator = " " if width == 3 else rng.choice([" ", ", "])  # three commas may be records
    lines = [separator.join(words[start : start + width]) for start in range(0, len(words), width)]
    return ".txt", under_title(content, lines)


def under_title(content, lines):
    top = [content.title, ""] if content.title else []
    return "\n".join([*top, *lines]) + "\n"


WRITERS = [*[by_csv_module] * 4, by_pandas, like_r, as_a_workbook, typed, typed, in_paragraphs]
