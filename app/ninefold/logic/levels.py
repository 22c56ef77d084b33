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

    @property
    def asks(self) -> str:
        """What the level asks of a player, in a line."""
        return _DESCRIPTIONS[self][0]

    @property
    def needs(self) -> str:
        """The same, in techniques."""
        return _DESCRIPTIONS[self][1]

    @classmethod
    def parse(cls, word: str) -> "Level":
        """The level for a word in any case; "hard" means difficult. Raises `ValueError`."""
        try:
            return cls.DIFFICULT if word.lower() == "hard" else cls[word.upper()]
        except KeyError:
            choices = ", ".join(level.word for level in cls)
            raise ValueError(f"unknown level {word!r}, expected one of {choices}") from None


DEFAULT_LEVEL = Level.MEDIUM  # the level to use when the player asks for none

# What each level asks of the player: in a line, and in techniques.
_DESCRIPTIONS = {
    Level.EASY: (
        "Find where a digit fits in a box",
        "No notes are needed. Start here if you are new.",
    ),
    Level.MEDIUM: (
        "Scan rows, columns and single cells",
        "Hidden singles in a line, and naked singles.",
    ),
    Level.DIFFICULT: (
        "Keep notes, and find pairs and triples",
        "Pointing, claiming, and naked and hidden subsets.",
    ),
    Level.EXPERT: (
        "Spot patterns across the board",
        "Fish, wings, kites, skyscrapers and unique rectangles.",
    ),
    Level.MASTER: (
        "Find rarer patterns, and follow chains",
        "Finned fish, colouring, almost locked sets and chains.",
    ),
}
