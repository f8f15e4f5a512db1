"""What a program's output says: a ladder, yes, no, or nothing that is clear.

pieces.py cuts the text into prompts, sentences and words. ladders.py finds the chain of words
between the two ends, and phrases.py has the few ways to say yes and no that are known beforehand.
runs.py sets aside what a program prints in every run, and wording.py learns its own yes and no by
comparing its runs. reader.py puts these together.

For example, "Slutord: Det finns en väg. Sur <- sår <- såt <- söt" has three pieces. The first is a
prompt, the second says yes, and the third is a ladder, backwards.

For `check`, checked_text.py first tells bare ladders from output, and judging.py judges a verdict.
"""

from .ladders import is_chain
from .phrases import COMMON_WORDS
from .reader import Answer, Reader
from .runs import Transcript

__all__ = ["COMMON_WORDS", "Answer", "Reader", "Transcript", "is_chain"]
