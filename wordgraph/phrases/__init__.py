"""What pages, figures and answers say, in English and Swedish: a TOML file for each subject.

A phrase is written `key = { en = "...", sv = "..." }`, with `{name}` where a value goes. One that
holds a `|` has its singular before it and its plural after, and the value `count` chooses.
"""

import tomllib
from functools import cache
from pathlib import Path
from typing import get_args

from ..errors import require_choice
from ..wording import Language

# Python writes 1,234.5, and Swedish has a space and a comma in those places.
_SEPARATORS = {"en": str.maketrans("", ""), "sv": str.maketrans(",.", "\N{NO-BREAK SPACE},")}


class Phrases:
    """The phrases of some subjects in one language. A later subject overrides an earlier one.

    >>> Phrases("en", "views")("steps", count=1), Phrases("sv", "views")("ladders", count=16)
    ('1 step', '16 stegar')
    """

    def __init__(self, language: Language, *subjects: str) -> None:
        require_choice(language, get_args(Language), "`language`")
        self.language = language
        self.table = {key: row[language] for name in subjects for key, row in _rows(name).items()}
        """Each phrase as it is written, for a page's scripts."""

    def __call__(self, key: str, /, **values: object) -> str:
        """The phrase with its values filled in."""
        forms = self.table[key].split("|")
        form = forms[0] if values.get("count") == 1 else forms[-1]
        for name, value in values.items():
            if isinstance(value, int):
                values[name] = self.number(value)
        return form.format_map(values)

    def number(self, value: object, form: str = ",") -> str:
        """A number in one of Python's formats, with the language's separators."""
        return format(value, form).translate(_SEPARATORS[self.language])


@cache
def _rows(subject: str) -> dict[str, dict[str, str]]:
    return tomllib.loads(Path(__file__).with_name(f"{subject}.toml").read_text(encoding="utf-8"))
