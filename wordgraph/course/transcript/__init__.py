"""What a program's output says: a ladder, yes, no, or nothing that is clear.

`check` and `mark` both read with the `Reader` here. It goes through these steps:

1. plain.py removes colours and escapes, and pieces.py cuts the text into prompts and sentences.
2. routine.py sets aside what the program prints in every run, and habits.py learns what else it
   prints when it has no ladder.
3. verdicts.py looks up the rest in the table in phrases.py.
4. rows.py finds the words that were set out together, and ladders.py the ladders among them.
5. reader.py weighs the ladders against the verdict.

For example, "Slutord: Det finns en väg. Sur <- sår <- såt <- söt" has three pieces. The first is a
prompt, the second says yes, and the third is a row that joins the ends: a ladder, backwards.

For `check`, checked_text.py first tells bare ladders from output, and judging.py judges a verdict.
"""

from .answer import Answer, Transcript
from .phrases import COMMON_WORDS
from .reader import Reader
from .rows import is_chain

__all__ = ["COMMON_WORDS", "Answer", "Reader", "Transcript", "is_chain"]
