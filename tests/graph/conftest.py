"""Fixtures for the tests of the array kernels."""

import pytest

from wordgraph.graph import all_pairs, flood


@pytest.fixture(params=["wide", "narrow"])
def lanes(request, monkeypatch):
    """With two lanes, even a small graph takes many rounds, so the pruning is put to work."""
    if request.param == "narrow":
        monkeypatch.setattr(flood, "LANES", 2)
        monkeypatch.setattr(all_pairs, "LANES", 2)
