"""`wordgraph draw`, run as a user runs it."""

from drawings import svg_texts


def test_the_commands_name_their_files(run):
    assert run("draw -w svenska --length 2").out == "wordgraph.html\n"
    assert run("draw söt --radius 1").out == "söt.html\n"
    assert run("draw blå röd").out == "blå-röd.html\n"
    run("path söt sur --via sol --html via.html")
    run("draw ute hit", status=1)
    assert len(list(run.folder.iterdir())) == 4


def test_open_hands_the_file_to_the_browser(run):
    result = run("draw söt --radius 1 -o a.html --open", env={"BROWSER": "echo opened %s"})
    assert f"opened {(run.folder / 'a.html').as_uri()}" in result.out


def test_draw_takes_a_route_and_a_language(run):
    run("draw cold warm --via hard --cost common --avoid cord --lang sv -o a.svg")
    assert svg_texts(run.folder / "a.svg", "title") == ["Från cold till warm via hard"]
    assert "utan cord" in " ".join(svg_texts(run.folder / "a.svg", "prose"))
    assert "--via is for ladders" in run.refusal("draw söt --via sur")
