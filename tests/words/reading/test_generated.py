"""Generated files, in which titles, headers, columns and encodings cross, are read rightly.

WORDGRAPH_LIST_FILES=4000 tries more of them.
"""

import os
from functools import partial

import pytest
from list_files import list_file, verdict


@pytest.mark.slow
def test_99_in_100_generated_files_are_read_rightly(load):
    files = [list_file(seed) for seed in range(int(os.getenv("WORDGRAPH_LIST_FILES", "400")))]
    verdicts = {file.name: verdict(file, partial(load, file.data, file.name)) for file in files}
    failed = {name: found for name, found in verdicts.items() if found != "right"}
    print(f"{len(files) - len(failed)} of {len(files)} are right; the others: {failed}")
    assert len(failed) <= len(files) / 100
