"""Pages that several tests share. Each test gets its page as it was made."""

import pytest

import wordgraph as wg


@pytest.fixture(scope="session")
def word3():
    return wg.WordList.load("word3")


@pytest.fixture
def shared(shared_tabs):
    """Resets a shared tab. What it then logs or requests fails this test."""

    def reset(tab):
        tab.evaluate("""() => {
            document.getElementById("reset").click();
            document.activeElement.blur();
        }""")
        return tab

    yield reset
    shared_tabs.assert_quiet()


@pytest.fixture(scope="session")
def rings_tab(shared_tabs, word3):
    return shared_tabs.open(wg.draw(word3, "söt", radius=1))


@pytest.fixture
def rings(shared, rings_tab):
    """The neighbours of söt."""
    return shared(rings_tab)


@pytest.fixture(scope="session")
def ladders_tab(shared_tabs, word3):
    return shared_tabs.open(wg.draw(word3, "blå", "röd", via="grå"))


@pytest.fixture
def ladders(shared, ladders_tab):
    """The ladders from blå by way of grå to röd."""
    return shared(ladders_tab)
