"""What the course teaches, and in what order."""

from typing import NamedTuple


class Chapter(NamedTuple):
    """Some techniques that rest on one idea."""

    title: str  # as the player sees it
    idea: str  # in a sentence
    techniques: tuple[str, ...]  # their ids, in the order in which they are taught


SINGLES = Chapter(  # the only chapter that is taught without notes
    "Singles",
    "Find a digit by eye, with no notes. That is all that Easy and Medium puzzles need.",
    ("last-digit", "hidden-single-box", "hidden-single-line", "naked-single"),
)
CHAINS = Chapter(  # the only chapter whose patterns are followed in order
    "Chains",
    "Follow links from cell to cell, as far as it takes.",
    ("simple-colouring", "x-chain", "xy-chain", "aic", "forcing-chain"),
)
CHAPTERS = (  # from the first to the last
    SINGLES,
    Chapter(
        "Boxes and Lines",
        "Start on notes, and strike them where a box crosses a line.",
        ("pointing", "claiming"),
    ),
    Chapter(
        "Pairs and Triples",
        "A few cells use up a few digits. With these you can finish any Difficult puzzle.",
        ("naked-pair", "hidden-pair", "naked-triple", "hidden-triple"),
    ),
    Chapter("Fish", "Follow one digit across several rows or columns.", ("x-wing", "swordfish")),
    Chapter(
        "Strong Links",
        "A digit with two places is in one or the other. Join two such links.",
        ("skyscraper", "two-string-kite", "turbot-fish", "empty-rectangle"),
    ),
    Chapter(
        "Wings",
        "A few cells with few notes give the same result either way.",
        ("xy-wing", "xyz-wing", "w-wing"),
    ),
    Chapter(
        "Uniqueness",
        "A puzzle has one solution, so rule out whatever would give it two.",
        (
            "unique-rectangle-1",
            "unique-rectangle-2",
            "unique-rectangle-4",
            "bug-plus-one",
            "hidden-rectangle",
            "unique-rectangle-3",
        ),
    ),
    Chapter(
        "Quads and Fins",
        "Patterns that you know, one size larger or not quite perfect.",
        ("naked-quad", "hidden-quad", "jellyfish", "finned-x-wing", "finned-swordfish"),
    ),
    Chapter(
        "Almost Locked Sets",
        "Cells with one digit to spare act together, like a cell with two notes.",
        ("wxyz-wing", "sue-de-coq", "als-xz", "als-xy-wing"),
    ),
    CHAINS,
)
TECHNIQUES = [technique for chapter in CHAPTERS for technique in chapter.techniques]  # in order
