"""Generated files, in which titles, headers, columns and encodings cross, are read rightly.

WORDGRAPH_LIST_FILES=4000 tries more of them.
"""

import os
from collections import Counter
from functools import partial

import pytest
from list_files import list_file, verdict


@pytest.mark.slow
def test_generated_files_are_read_rightly_or_get_a_question(load):
    """A question is right only if other text stands before the words, or they fill the lines."""
    files = [list_file(seed) for seed in range(int(os.getenv("WORDGRAPH_LIST_FILES", "400")))]
    verdicts = {file.name: verdict(file, partial(load, file.data, file.name)) for file in files}
    allowed = {file.name: ("right", "asks") if file.may_ask else ("right",) for file in files}
    failed = {name: found for name, found in verdicts.items() if found not in allowed[name]}
    print(f"{Counter(verdicts.values())}; failed: {failed}")
    assert len(failed) <= len(files) / 200
