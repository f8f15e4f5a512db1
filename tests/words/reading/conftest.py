import pytest

from wordgraph import WordList


@pytest.fixture
def load(tmp_path):
    """Save a text or some bytes as a file, and read that as a list."""

    def save_and_load(content, name="list.txt", **options):
        (tmp_path / name).write_bytes(content if isinstance(content, bytes) else content.encode())
        return WordList.load(tmp_path / name, **options)

    return save_and_load
