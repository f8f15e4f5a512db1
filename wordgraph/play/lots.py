"""All the chance in setting puzzles: one random number for each word, called its lot."""

import random

import numpy as np

from ..graph.edges import Indices
from .difficulty import Numbers


def draw_lots(count: int, seed: int | None) -> Numbers:
    """Numbers from 0 to 1. Python promises the same `random()` for a seed in every version."""
    dice = random.Random(seed)
    return np.array([dice.random() for _ in range(count)])


def lots_of_pairs(lots: Numbers, starts: Indices, goals: Indices | int) -> Numbers:
    """A number from 0 to 1 for each pair of words, made by scrambling the lots of the two."""
    return (lots[starts] * 7919 + lots[goals]) % 1
