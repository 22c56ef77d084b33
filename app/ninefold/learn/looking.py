"""How to look for each technique. What a technique *is* stands beside its finder, in `logic`."""

from enum import Enum, auto


class Tool(Enum):
    """The tools of a game that a lesson can recommend."""

    SCAN = auto()  # highlight one digit after another
    PAIRS = auto()  # light the cells with two notes
    COLOURS = auto()  # highlight a digit, and colour it


_FROM_PAIRS = {  # the ids of the techniques whose search starts from a cell with two notes
    *("naked-pair", "naked-triple", "naked-quad", "xy-wing", "xyz-wing", "w-wing", "wxyz-wing"),
    *(f"unique-rectangle-{number}" for number in range(1, 5)),
    *("hidden-rectangle", "bug-plus-one", "sue-de-coq", "als-xz", "als-xy-wing"),
    *("xy-chain", "aic", "forcing-chain"),
}


def tool_for(technique: str) -> Tool:
    """The tool that helps most to find the technique with this id."""
    if technique == "simple-colouring":
        return Tool.COLOURS
    return Tool.PAIRS if technique in _FROM_PAIRS else Tool.SCAN


HOW_TO_LOOK = {  # by technique id
    "last-digit": "Look for gaps, not digits: a row, column or box with just one. Then count "
    "from 1 to 9 along it. The digit that you cannot find is the answer.",
    "hidden-single-box": "Start with a digit that is on the board many times. Take three boxes in "
    "a line: if two have the digit, the third has only three cells for it. Then check the lines "
    "that cross those.",
    "hidden-single-line": "Choose a row or column with three or four gaps, and say its missing "
    "digits to yourself. Try each in every gap. A box that has the digit often blocks two or "
    "three gaps at once.",
    "naked-single": "Try this when scanning finds nothing. Choose a cell where a crowded "
    "row crosses a crowded column, with different digits in each. Count from 1 to 9, and stop if a "
    "second digit fits.",
    "pointing": "Take one digit, box by box. When its two or three notes in a box line up, follow "
    "that line out of the box, and look for the same note.",
    "claiming": "Take one digit, row by row and then column by column. When its notes in a line "
    "all fall in one box, look for the same note in that box's other two lines.",
    "naked-pair": "Look only at cells with two notes. For each, look along its row, its column "
    "and its box for a twin. Twins that share both a line and a box clear both.",
    "hidden-pair": "In one row, column or box, count the places for each missing digit. Remember "
    "those with just two. When two digits have the same two places, you have it, whatever else is "
    "noted there.",
    "naked-triple": "Pass over cells with four notes or more. Take two short cells that have "
    "three digits between them, and look for a third that adds no other. 12, 23 and 13 make a "
    "triple.",
    "hidden-triple": "Choose a row, column or box with six gaps or more. List the digits that "
    "have only two or three places in it, and look for three that keep to the same three cells.",
    "x-wing": "Highlight one digit. Go down the rows, and remember each that has it just twice. "
    "Two such rows with the same columns make a rectangle. Then try the columns in the same way.",
    "swordfish": "Highlight one digit, and keep the rows that have it two or three times. Take "
    "two that cover three columns between them, and look for a third that adds no other. Then try "
    "the columns.",
    "skyscraper": "Look as you would for an X-Wing: highlight a digit, and find two parallel "
    "lines that have it twice. If only one pair of ends lines up, look at what the other two ends "
    "both see.",
    "two-string-kite": "Highlight a digit. Find a row that has it twice, and a column that has it "
    "twice. If they have an end each in one box, follow both out of it. Look where the far ends' "
    "other lines cross.",
    "turbot-fish": "Highlight a digit, and find a box that has it twice, on a slant. From either "
    "cell, look along the row and the column for one end of another strong link.",
    "empty-rectangle": "Highlight a digit. Find a box in which four cells that make a rectangle "
    "lack it, so that the rest form a cross. Follow each arm out of the box, looking for a strong "
    "link at right angles to it.",
    "xy-wing": "Look only at cells with two notes. Find two that see each other and share one "
    "digit, such as 12 and 13. That tells you the third, 23. Look for it in sight of either.",
    "xyz-wing": "Start from a cell with three notes. Look in its box for a cell with just two of "
    "them, and along its row and column for a different two. What you can strike is in the "
    "pivot's box.",
    "w-wing": "Find twins: two cells with the same two notes, out of each other's sight. If a "
    "cell that sees both has one of the digits, highlight the other, and look for a strong link "
    "that joins the twins.",
    "unique-rectangle-1": "Look for the same two notes three times, in the shape of an L. Check "
    "that the rectangle lies in just two boxes, and go to its fourth corner.",
    "unique-rectangle-2": "Start from a naked pair in a line. Slide it sideways, keeping to two "
    "boxes, until you meet two cells with the same pair and the same third note.",
    "unique-rectangle-4": "Start from a naked pair in a line, and find two cells opposite that "
    "have the pair among other notes. Then check each of the two digits: has it any other place "
    "in their line or box?",
    "bug-plus-one": "Think of it late in a puzzle, when nearly every cell has two notes. If just "
    "one has three, count each of those along its row.",
    "hidden-rectangle": "Take a cell with two notes, and find three more corners that have both "
    "among theirs. Highlight each digit in turn. It must be nowhere else in the far corner's row "
    "and column.",
    "unique-rectangle-3": "Find a rectangle with a naked pair on one side. Say the extra notes of "
    "the other side to yourself, such as 5 and 7. Then look nearby for a cell with just those.",
    "naked-quad": "Choose a row, column or box with seven gaps or more. Set aside the cells with "
    "over four notes. Among the rest, add one cell at a time, and stop if you reach a fifth digit.",
    "hidden-quad": "Choose a nearly empty row, column or box. Set aside the digits with over four "
    "places in it. Among the rest, add one digit at a time, and stop if you reach a fifth cell.",
    "jellyfish": "Highlight a digit that is placed only once or twice, if at all. Keep the rows "
    "that have it four times or fewer. Add one row at a time, and stop if you reach a fifth "
    "column. Then try the columns.",
    "finned-x-wing": "Highlight a digit, and find a line that has it twice. Look for a parallel "
    "line that would match it, but for one or two extra places. Those must share a box with a "
    "corner.",
    "finned-swordfish": "Highlight a digit, and find two lines that keep it to three crossing "
    "lines. Look for a third whose stray places are all in one box. Only that box can lose a note.",
    "wxyz-wing": "Find a box or a line where three cells have four digits between them: a triple "
    "with one digit too many. Then look just outside it for a cell with two of those digits.",
    "sue-de-coq": "Go through the places where a line crosses a box. Where two cells hold four "
    "digits, look for a cell with two of them in the line. Then look for the other two in the box.",
    "als-xz": "Begin with the smallest sets: a cell with two notes, or two cells with three. Look "
    "in the same band of boxes for a set that shares two of its digits. Test each of them as X.",
    "als-xy-wing": "Take a cell with two notes as the pivot. For each of its digits, find a small "
    "set in which the pivot sees every note of that digit. Then compare the two sets for a shared "
    "digit.",
    "simple-colouring": "Highlight a digit that has two places in many rows, columns and boxes. "
    "Follow those links, and give their ends two colours in turn. Then check each place that you "
    "did not reach.",
    "x-chain": "Highlight a digit, and find all its strong links first. Then join them end to "
    "end, wherever two ends see each other. After each strong link, ask what sees both ends of "
    "the chain.",
    "xy-chain": "Look only at cells with two notes. Choose one, keep one of its digits in mind, "
    "and leave by the other. Each time that a cell gives you the first digit back, ask what sees "
    "both ends.",
    "aic": "Start where strong links are thick: cells with two notes, and digits with two places. "
    "Say each link: if not this, then that. After each strong link, compare where you are with "
    "where you began.",
    "forcing-chain": "Keep this for when all else fails. Try a note whose truth would make two or "
    "three singles at once, and follow those. If nothing breaks in a few moves, try another.",
}
