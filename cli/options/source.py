"""From a command's list options to its list, with a note on whatever the user should know."""

import os
from collections.abc import Iterator, Sequence
from functools import cached_property

from wordgraph import WordGraphError, WordList
from wordgraph.wording import counted
from wordgraph.words.bundled import BUNDLED, bundled_has
from wordgraph.words.choosing import COURSE_FILE, close_matches, usual_list
from wordgraph.words.wordlist import meant, not_listed, tie_at

from .. import options
from ..show.credit import Credit
from ..show.skipped import option_that_keeps
from ..show.terminal import typed
from .groups import group
from .lists import ListOptions


@group
class Source(ListOptions):
    """One command's list options, and the list that they lead to."""

    @cached_property
    def credit(self) -> Credit:
        return Credit()

    @cached_property
    def avoided(self) -> set[str]:
        return self.all_of(self.avoid, self.avoid_file)

    def all_of(self, texts: list[str] | None, file: str | None) -> set[str]:
        """The words of a pair of options such as --avoid and --avoid-file."""
        listed = WordList.load(file, **self.spelling.arguments()) if file is not None else ()
        return {*self.words(texts), *listed}

    def word(self, text: str) -> str:
        """A typed word as it is listed. What capitals mean depends on the list: KIZ may be kız."""
        word = options.word(text, self.spelling)
        if text.isupper() and not self.spelling.verbatim:
            return meant(self.read(self.list_name([word])), typed(text))
        return word

    def words(self, texts: list[str] | None) -> list[str]:
        return [self.word(part) for part in options.parts(texts, self.spelling)]

    def list_name(self, given: Sequence[str] = ()) -> str:
        named = self._named()
        return usual_list(given, self.length, self.moves) if named is None else named

    def _named(self) -> str | None:
        """The list that the user has named, by an option or in the environment."""
        if self.chosen is not None:
            return self.chosen
        return os.getenv("WORDGRAPH_WORDS") or None

    def load(self, *ends: str, strict: bool = False, around: Sequence[str] = ()) -> WordList:
        """The list, narrowed. `ends` need not be listed; `around` are any other typed words."""
        given = [*ends, *around]
        name = self.list_name(given)
        self._refuse_conflicts(ends, given)
        length = self._only_length(given)
        words = self.read(name, length)
        if self.length is not None and not words:
            raise WordGraphError(f"{name} has no word of --length {self.length}; try another")
        self._note_choice(name)
        self._note_reading(words)
        self.credit.notes += self._idle_options(words, length)
        narrowed = self.narrow(words)
        for end in dict.fromkeys(ends):
            if end not in narrowed:
                self._note_unlisted(end, narrowed if end in words else words, strict)
        return narrowed

    def _refuse_conflicts(self, ends: Sequence[str], given: Sequence[str]) -> None:
        for word in given:
            if self.length is not None and self.spelling.length(word) != self.length:
                raise WordGraphError(f"{word} does not have --length {self.length}; leave that out")
        if both := self.avoided.intersection(ends):
            raise WordGraphError(f"{min(both)} is both an end and avoided; stop avoiding it")

    def _only_length(self, given: Sequence[str]) -> int | None:
        """The one length that the answer can need, if there is one. Reading only that is faster.

        --top chooses among the words of all lengths, so it needs them all.
        """
        lengths = set(map(self.spelling.length, given))
        if len(lengths) == 1 and self.moves.keeps_length and self.top is None:
            return lengths.pop()
        return self.length

    def narrow(self, words: WordList) -> WordList:
        """The list after --frequencies, --top and --avoid."""
        if self.frequencies is not None:
            words = words.with_frequencies(self.frequencies)
        if words.report:
            self.credit.notes += words.report.guesses
        if self.top is not None:
            self.note_tie(words, self.top)
            words = words.top(self.top)
            self.credit.remarks.append(f"top {self.top:,}")
        if self.avoided:
            self.credit.remarks.append(f"{counted(len(self.avoided), 'word')} avoided")
        return words.without(self.avoided)

    def note_tie(self, words: WordList, count: int) -> None:
        """Say so if the alphabet chooses many of the `count` commonest words."""
        if not 0 < count < len(words):
            return
        kept, tied = tie_at(words, count)
        if kept < tied and kept > count / 10:
            self.credit.notes.append(
                f"--top {count} keeps the first {kept:,} of {tied:,} equally common words;"
                " --frequencies can tell them apart"
            )

    def keep_stdin_free(self) -> None:
        if "-" in (self.list_name(), self.avoid_file, self.frequencies):
            raise WordGraphError("this command reads from standard input; give the list as a file")

    def _note_choice(self, name: str) -> None:
        self.credit.name = name
        if name in BUNDLED:
            self.credit.remarks.append("bundled")
        if name == "english" and self._named() is None:
            self.credit.notes.append(
                "using english, which has all the typed words; -w chooses another list"
            )

    def _note_reading(self, words: WordList) -> None:
        report = words.report
        assert report is not None
        if self.encoding is None and not report.encoding.startswith(("utf", "ascii")):
            self.credit.notes.append(
                f"{words.name} was read as {report.encoding}; --encoding overrides that"
            )
        if report.skipped:
            option = option_that_keeps(report.skipped_examples, self.spelling)
            advice = f"see wordgraph lists, or try {option}" if option else "see wordgraph lists"
            self.credit.remarks.append(f"{report.skipped:,} skipped: {advice}")

    def _idle_options(self, words: WordList, length: int | None) -> Iterator[str]:
        """A note for each option that can have no effect on this list."""
        for word in self.words(self.avoid):
            if word not in words and length in (None, self.spelling.length(word)):
                yield f"--avoid {word} changes nothing, as it is not in {words.name}"
        usual = words.name in ("word3", COURSE_FILE)
        if usual and not self.moves.keeps_length and words.of_length(3) == words:
            yield f"all words of {words.name} have one length; for other lengths, try -w svenska"

    def _note_unlisted(self, end: str, words: WordList, strict: bool) -> None:
        near = close_matches(words, end)[:5]
        hints = [f"close matches: {', '.join(near)}"] if near else []
        others = (name for name in BUNDLED if name != words.name and bundled_has(name, [end]))
        if other := next(others, None):
            hints.append(f"-w {other} has it")
        if strict:
            fix = "; ".join(hints) or "check the spelling, or leave out --strict"
            raise WordGraphError(f"{not_listed(end, words)}; {fix}")
        remark = f"{not_listed(end, words)}, but works as an end"
        self.credit.notes.append("; ".join([remark, *hints]))
