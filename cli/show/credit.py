"""What an answer says about the list that it came from."""

from collections.abc import Mapping

from wordgraph.files import display_name

from .terminal import note, say_json


class Credit:
    """Gathers the list's name and the notes on it, and says them along with the answer."""

    def __init__(self, name: str = "") -> None:
        self.name = name
        """The list as it was named. Empty if the answer comes from no list."""
        self.remarks: list[str] = []
        """A word or two each, which follow the name in brackets."""
        self.notes: list[str] = []
        """A line each. They are kept until there is an answer, so that an error stands alone."""
        self.owners = ""
        """Whose the words and their commonness are, if the answer holds a copy of them."""

    def say(self, summary: str = "") -> None:
        """Say the notes, and then a last line such as "3 steps; list: word3 (bundled)"."""
        self._say_notes()
        listed = f"list: {display_name(self.name)}"
        if self.remarks:
            listed += f" ({', '.join(self.remarks)})"
        note(f"{summary}; {listed}" if summary else listed)

    def say_json(self, data: Mapping[str, object]) -> None:
        self._say_notes()
        say_json(self.added_to(data))

    def added_to(self, data: Mapping[str, object]) -> dict[str, object]:
        """An answer in JSON, with the list's name and its owners if there are any."""
        about = {"list": self.name, "credit": self.owners}
        return {**data, **{key: text for key, text in about.items() if text}}

    def _say_notes(self) -> None:
        while self.notes:
            note(f"note: {self.notes.pop(0)}")
