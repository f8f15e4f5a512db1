"""The course's commands follow what the list's options say that a letter is."""

import pytest

from wordgraph import WordGraphError, WordList, adjacency_list, generate_exercises


@pytest.mark.parametrize(
    ("options", "text", "ladder"),
    [
        ("--letters ll", "Path found: llaw, baw, bay.", ["llaw", "baw", "bay"]),
        ("", "Path found: काम कम कल.", ["काम", "कम", "कल"]),
        ("--ignore-accents", "Det finns en väg: söt såt sår.", ["sot", "sat", "sar"]),
        ("--ignore-accents", "sår\nsåt\nsöt", ["sot", "sat", "sar"]),
        ("--letters=-", "Path found.\na-b -> a-c -> abc", ["a-b", "a-c", "abc"]),
        ("--verbatim", "kIt\nk@t\nk@:", ["kIt", "k@t", "k@:"]),
        ("--separator .", "Yes!\nK.AE1.T -> B.AE1.T -> B.I.T", ["K.AE1.T", "B.AE1.T", "B.I.T"]),
    ],
)
def test_check_finds_the_ladder(run, options, text, ladder):
    (run.folder / "words.txt").write_text("\n".join(ladder), "utf-8")
    line = f"check - -w words.txt --from {ladder[0]} --to {ladder[-1]} {options}"
    [found] = run.json(line, stdin=text)["ladders"]
    assert found["ladder"] == ladder


def test_each_argument_is_a_verbatim_word(run, tmp_path):
    file = tmp_path / "words.txt"
    file.write_text("K AE1 T\nB AE1 T\n", "utf-8")
    assert run.json("check", "K AE1 T", "B AE1 T", "-w", str(file), "--separator= ")["steps"] == 1


def test_typed_words_of_a_table(run):
    assert run.json("matrix llaw baw --letters ll")["matrix"] == [[0, 1], [1, 0]]
    assert run.json("adjacency kIt kit --verbatim")["adjacency"] == {"kIt": ["kit"], "kit": ["kIt"]}
    assert "--letters" in run.refusal("prep llaw baw --letters ll")


def test_several_words_in_one_string_are_no_file():
    with pytest.raises(WordGraphError, match="'tre öre' is not a word"):
        adjacency_list("tre öre")


def test_new_exercises_are_made_on_the_lists_letters():
    words = WordList("llaw baw caw daw faw gaw".split(), letters="ll")
    [exercise] = generate_exercises(words, seed=1)
    assert len(exercise.adjacency["llaw"]) == 5
