"""The five levels of difficulty."""

from enum import IntEnum


class Level(IntEnum):
    """How hard a puzzle is. A puzzle has the level of the hardest technique that it needs."""

    EASY = 1  # last digits, and hidden singles in a box
    MEDIUM = 2  # every kind of single
    DIFFICULT = 3  # locked candidates, pairs and triples
    EXPERT = 4  # fish, wings and other named patterns
    MASTER = 5  # chains

    @property
    def word(self) -> str:
        """The level's name as commands, JSON and file names write it: "easy"."""
        return self.name.lower()

    @property
    def title(self) -> str:
        """The level's name as the screen writes it: "Easy"."""
        return self.name.title()

    @classmethod
    def parse(cls, word: str) -> "Level":
        """The level for a word in any case; "hard" means difficult. Raises `ValueError`."""
        try:
            return cls.DIFFICULT if word.lower() == "hard" else cls[word.upper()]
        except KeyError:
            choices = ", ".join(level.word for level in cls)
            raise ValueError(f"unknown level {word!r}, expected one of {choices}") from None


DEFAULT_LEVEL = Level.MEDIUM  # the level to use when the player asks for none
