"""A short lesson on each technique, for Practice."""

# The lesson for naked pairs, triples and quads.
_NAKED = (
    "Find {n} cells of one row, column or box that have only {n} digits between them. Each cell "
    "needs a digit, so together they use up all of those digits, in some order.\n\n"
    "Strike those digits from the other cells of that row, column or box.{more}"
)
# The lesson for hidden pairs, triples and quads.
_HIDDEN = (
    "Find {n} digits that fit in only {n} cells of one row, column or box. Each digit needs a "
    "cell, so together they fill all of those cells, in some order.\n\n"
    "Strike every other digit from those cells.{more}"
)
# The lesson for X-Wing, Swordfish and Jellyfish.
_FISH = (
    "Pick one digit. Find {n} rows in which it fits only within the same {n} columns. Each row "
    "needs the digit, so between them they supply it to every one of those columns.\n\n"
    "Strike the digit from the rest of those columns. It also works with rows and columns "
    "swapped.{more}"
)
# The lesson for the patterns of two strong links.
_TWO_LINKS = (
    "Pick one digit. {find}\n\nThose two ends cannot both hold the digit, so one of the two far "
    "ends does. Strike the digit from any cell that shares a line or a box with each far end."
)
# The lesson for the Unique Rectangles.
_RECTANGLE = (
    "Four empty cells in two rows, two columns and two boxes can never all end up as the same "
    "two digits: the digits could swap, and the puzzle would have two solutions.\n\n{then}"
)
# How the lesson of each chain ends.
_CHAIN_END = (
    "If the candidate that you began with is false, the one that you ended with is true. So one "
    "of the two is true: strike any candidate that each of them would rule out. If the two rule "
    "each other out, the chain is a loop, and could begin at any of its links."
)
_NOT_ALL = " No cell has to have every one of the digits."  # what makes larger subsets hard to see
_NOT_FULL = " A row may have the digit in only two of the columns."  # what hides a larger fish

# The lessons, by the name of the technique.
LESSONS = {
    "Last Digit": (
        "Every row, column and box holds each digit once. When one of them has a single empty "
        "cell, the digit that it lacks goes there.\n\nFind the cell, and place the digit."
    ),
    "Hidden Single in a Box": (
        "Pick a box and a digit that it lacks. Each copy of that digit elsewhere rules out the "
        "cells in its own row and column.\n\nIf only one cell of the box is left, place the digit "
        "there, whatever else that cell could hold."
    ),
    "Hidden Single in a Line": (
        "Pick a row or a column, and a digit that it lacks. Go along its empty cells, and see "
        "whether a crossing line or a box already has the digit.\n\nIf only one cell is left, "
        "place the digit there."
    ),
    "Naked Single": (
        "Look at one cell, and cross off every digit in its row, its column and its box.\n\nIf "
        "only one digit is left, place it. With notes filled in, it is the cell with one note."
    ),
    "Pointing": (
        "Find a box in which all the places for a digit lie in one row, or in one column. The box "
        "must have the digit, so that line gets it inside the box.\n\nStrike the digit from the "
        "rest of the line."
    ),
    "Claiming": (
        "Find a row or a column in which all the places for a digit lie in one box. The line must "
        "have the digit, so that box gets it on the line.\n\nStrike the digit from the rest of "
        "the box."
    ),
    "Naked Pair": _NAKED.format(n="two", more=""),
    "Hidden Pair": _HIDDEN.format(n="two", more=""),
    "Naked Triple": _NAKED.format(n="three", more=_NOT_ALL),
    "Hidden Triple": _HIDDEN.format(n="three", more=_NOT_ALL),
    "X-Wing": _FISH.format(n="two", more=""),
    "Swordfish": _FISH.format(n="three", more=_NOT_FULL),
    "Skyscraper": _TWO_LINKS.format(
        find="Find two rows (or two columns) in which it has just two places each, with one end "
        "of each lined up with the other."
    ),
    "Two-String Kite": _TWO_LINKS.format(
        find="Find a row and a column in which it has just two places each, with one end of each "
        "in the same box."
    ),
    "Turbot Fish": _TWO_LINKS.format(
        find="Find a box with just two places for it, and another box or line with just two. One "
        "end of each pair must share a line or a box."
    ),
    "XY-Wing": (
        "Find a cell with two candidates, X and Y. Among the cells that share a line or a box "
        "with it, find one with just X and Z, and one with just Y and Z: the pincers.\n\n"
        "Whichever digit the first cell takes, it turns one pincer into Z. Strike Z from any cell "
        "that shares a line or a box with each pincer."
    ),
    "Empty Rectangle": (
        "Pick one digit. Find a box in which all its places lie on one row and one column, like a "
        "cross, a T or an L. Then find a line outside the box with just two places, one of them "
        "in line with an arm of the cross.\n\nIf that end holds the digit, the box has it on the "
        "other arm. If not, the line's far end has it. Strike the digit from the cell that is in "
        "line with both."
    ),
    "XYZ-Wing": (
        "Find a cell with three candidates, X, Y and Z. Among the cells that share a line or a "
        "box with it, find one with just X and Z, and one with just Y and Z.\n\nOne of the three "
        "must be Z. Strike Z from any cell that shares a line or a box with each of them."
    ),
    "W-Wing": (
        "Find two cells with the same two candidates, X and Y, that share no line or box. Then "
        "find a line or a box with just two places for X, one in sight of each cell.\n\nWherever "
        "that X goes, it turns one of the two cells into Y. Strike Y from any cell that shares a "
        "line or a box with each of them."
    ),
    "Unique Rectangle 1": _RECTANGLE.format(
        then="If three corners have only the two digits, strike both from the fourth."
    ),
    "Unique Rectangle 2": _RECTANGLE.format(
        then="If two corners have only the two digits, and the other two have the same single "
        "extra digit, one of those is the extra digit. Strike it from any cell that shares a "
        "line or a box with each."
    ),
    "Unique Rectangle 4": _RECTANGLE.format(
        then="Say two corners have only the two digits, and one of the digits must go in one of "
        "the other two corners. Strike the second digit from those two corners."
    ),
    "Naked Quad": _NAKED.format(n="four", more=_NOT_ALL),
    "Jellyfish": _FISH.format(n="four", more=_NOT_FULL),
    "Hidden Quad": _HIDDEN.format(n="four", more=_NOT_ALL),
    "BUG+1": (
        "If every empty cell had two candidates, and every digit two places in each row, column "
        "and box, the puzzle would have two solutions or none. That is a Bivalue Universal Grave."
        "\n\nWhen a single cell has a third candidate, that candidate is the way out. Place the "
        "digit that has three places in the cell's row."
    ),
    "X-Chain": (
        "Pick one digit, and a line or a box with just two places for it. Suppose it is not in "
        "the first: then it is in the second. That rules it out of a cell in another such pair, "
        f"which puts it in that pair's other cell, and so on.\n\n{_CHAIN_END}"
    ),
    "XY-Chain": (
        "Use only cells with two candidates. Suppose one is not X: then it is its other digit. "
        "That takes a candidate from the next cell, which is left with its other digit, and so "
        f"on, until a cell is left with X.\n\n{_CHAIN_END}"
    ),
    "Alternating Inference Chain": (
        "Suppose a candidate is false. If its cell has only one other, or its digit only one "
        "other place in a line or a box, that one is true. A true candidate makes its rivals "
        "false, and so it goes on: false, true, false, true. Cells that share both a line and a "
        f"box may count as one place.\n\n{_CHAIN_END}"
    ),
    "Forcing Chain": (
        "Suppose a candidate is true, and place in your head every single that follows from it."
        "\n\nIf a cell is left with no digit, or a digit with no place in a row, column or box, "
        "then what you supposed was false. Strike that candidate."
    ),
}
