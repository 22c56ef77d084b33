"""The shapes in which controllers hand their words to a front end, which only lays them out."""

from collections.abc import Sequence
from enum import Enum, auto
from typing import Any, NamedTuple


class Tone(Enum):
    """What kind of news some words are."""

    NEUTRAL = auto()  # a task, a question or an explanation
    QUIET = auto()  # no news: it is there in case it is wanted
    GOOD = auto()  # a success
    BAD = auto()  # a mistake or a failure


class Saying(NamedTuple):
    """Something to tell the player. The full screen makes a card of it, and plain mode a line."""

    title: str  # what it is about, in a word or two
    lead: str = ""  # its main point
    text: str = ""  # the rest, in whole sentences
    tone: Tone = Tone.NEUTRAL  # what kind of news it is


class Item(NamedTuple):
    """One choice in a menu."""

    label: str  # its name
    value: Any  # what the front end is given when it is chosen
    detail: str = ""  # a few words that go with the name
    blurb: str = ""  # a sentence or two more


class Choices(NamedTuple):
    """A list to choose from, in the middle of something else."""

    title: str  # over the list
    about: str  # for help
    items: Sequence[Item]  # each value is a function, which does what was chosen
