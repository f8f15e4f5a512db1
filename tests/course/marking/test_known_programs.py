"""Programs that were once marked wrongly. The first line of each has its right result."""

import pytest

from wordgraph import WordList, mark_programs

FINDINGS = {  # program: the codes that it may get, and the causes
    "arguments.py": ("", ""),
    "in_steps.py": ("", ""),
    "main_named_test": ("", ""),
    "no_w.py": ("", ""),
    "only_a_number.py": ("", ""),
    "other_name.py": ("", ""),
    "past_tense_way.py": ("", ""),
    "unix_absolute_path.py": ("", ""),
    "break_at_start.py": ("not-shortest wrong-verdict", ""),
    "break_in_children.py": ("missing-child", ""),
    "break_on_seen.py": ("not-shortest wrong-verdict", ""),
    "last_line.py": ("not-shortest wrong-verdict", "last-line"),
    "list_from_subfolder/one.py": ("missing-letter", "letter"),
    "lone_start_keyerror.py": ("crash", ""),
    "miscounted.py": ("wrong-verdict", "count"),
    "repeats.py": ("not-shortest wrong-verdict", ""),
    "says_yes_then_no.py": ("wrong-verdict", ""),
    "short_queue.py": ("not-shortest wrong-verdict", ""),
    "silent_and_no_z.py": ("no-answer missing-letter", "says-nothing letter"),
}


@pytest.mark.slow
@pytest.mark.parametrize("on_kths_list", [True, False])
def test_each_gets_its_result(reference, on_kths_list):
    words = WordList.load(reference / "word3.txt" if on_kths_list else "word3")
    markings = mark_programs([reference.parent / "programs" / name for name in FINDINGS], words)
    for marking, (codes, causes) in zip(markings, FINDINGS.values(), strict=True):
        assert marking.passed == (not codes), marking
        assert {finding.code for finding in marking.findings} <= set(codes.split()), marking
        assert {x.cause for x in marking.findings if x.cause} == set(causes.split()), marking
