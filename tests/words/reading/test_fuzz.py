"""The readers answer or refuse, whatever they are given. HYPOTHESIS_PROFILE=long goes on longer."""

import gzip

from hypothesis import example, given, strategies as st

from wordgraph import WordGraphError, WordList
from wordgraph.puzzles import Maze, solve_maze
from wordgraph.words.reading import FORMATS

PIECES = [
    *"söt SUR word ord count Rank abcde abcde* 12 1,5 -3 1e999 ² ٣ nan sep= /A ß İ".split(),
    *"\n\n\n\n\r\t\t  ,,;|\"'#[]{}:=-*+()\\/.\ufeff\u0301\xa0\x85",
    *('"words"', "null", '"\\ud800"', "===", " - ", "// "),
]
texts = st.one_of(st.lists(st.sampled_from(PIECES), max_size=40).map("".join), st.text())
contents = st.one_of(
    st.binary(),
    st.builds(
        str.encode, texts, st.sampled_from(["utf-8", "utf-16-be", "cp1252"]), st.just("ignore")
    ),
    texts.map(lambda text: gzip.compress(text.encode(), mtime=0)),
)


@given(
    contents,
    st.sampled_from(["a.txt", "a.csv", "a.json", "a.dic"]),
    st.one_of(st.none(), st.sampled_from(FORMATS)),
    st.sampled_from([None, None, None, "1", "word", "²"]),
    st.booleans(),
)
@example(content=b": !\n,", name="a.txt", format=None, column=None, skip_names=False)
def test_the_list_reader(tmp_path_factory, content, name, format, column, skip_names):
    path = tmp_path_factory.getbasetemp() / name
    path.write_bytes(content)
    path.with_suffix(".aff").write_bytes(content[::-1])
    try:
        words = WordList.load(path, format=format, column=column, skip_names=skip_names)
    except WordGraphError as error:
        assert "\n" not in str(error)
    else:
        assert len(words) > 0 and WordList(list(words)) == words


@given(st.one_of(st.text("#* .\n\n\r\tSGM", max_size=30), st.text()))
@example("SG")
def test_the_maze_reader(text):
    try:
        maze = Maze(text)
    except WordGraphError as error:
        assert "\n" not in str(error)
    else:
        assert (solve_maze(maze).route is None) == (solve_maze(maze, method="bfs").route is None)
