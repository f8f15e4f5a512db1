"""Fixtures for the tests of the array kernels."""

import pytest

from wordgraph.graph import flood


@pytest.fixture(params=[512, 2], ids=["wide", "narrow"])
def lanes(request, monkeypatch):
    """With two lanes, even a small graph takes many rounds, so the pruning is put to work."""
    monkeypatch.setattr(flood, "LANES", request.param)
