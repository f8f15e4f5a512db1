"""Points as complex numbers."""

import math
from itertools import combinations

import numpy as np
import pytest

from wordgraph.layout.plane import laid_level, sunflower


@pytest.mark.parametrize("degrees", [0, 30, 90, 135])
def test_a_line_is_laid_level_around_the_origin(degrees):
    line = 5 + 7j + np.arange(5) * np.exp(1j * math.radians(degrees))
    level = laid_level(line)
    assert sorted(level.real) == pytest.approx([-2, -1, 0, 1, 2])
    assert level.imag == pytest.approx(0)


def test_a_sunflower_fills_the_unit_disc_evenly():
    seeds = sunflower(400)
    assert np.count_nonzero(abs(seeds) < 0.499) == 100 and abs(seeds).max() < 1
    assert min(abs(a - b) for a, b in combinations(seeds, 2)) >= 0.049
