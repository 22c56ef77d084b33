"""What help says about each screen, above its keys. With those, each fits one page at 80x24."""

from ninefold.core.grid import ROWS
from ninefold.core.tags import either

BOX = either("3x3 box", "3 by 3 box")  # a voice would misread the x
RULES = (  # of Sudoku, and how cells are named
    f"Fill the grid so that every row, column and {BOX} holds each digit from 1 to 9 once. Rows "
    f"are {ROWS[0].label_tag} to {ROWS[8].label_tag}, columns 1 to 9, and boxes 1 to 9 in reading "
    "order."
)
MAIN_MENU = (  # for someone who has just arrived
    f"{RULES}\n\nNew Game deals a puzzle. If you have never played, begin with Learn."
)
LEVELS = (  # under New Game
    "A level says how hard the hardest step of a puzzle is. Every puzzle has one solution, and "
    "needs no guessing. For You deals one that needs only what you know, and at most one "
    "technique that is new."
)
GAME = (  # while it is played
    f"Fill the grid so that every row, column and {BOX} holds each digit from 1 to 9 once. "
    "Notes are small digits, to remind you what a cell could be. Games cannot be saved."
)
ALL_KEYS = (  # over the second page of help
    "A candidate is a digit that can still go in a cell. By mouse: right-click a digit to "
    "highlight it. A click on an empty cell then places it, and a right click notes it."
)
ALL_STEPS = "These are the steps that the board offers, easiest first. Choose one to see it drawn."
RESULT = (  # after a game
    "Par is the time that an ordinary player needs for a puzzle. Strength is your speed against "
    "par, over your games: 1500 is par speed, and each 400 more is twice as fast."
)
REVIEW = (  # of a game
    "A run is a stretch of singles. A crux is a board with no single left, and is named after the "
    "step that it needs. Both are splits. Their pars follow the order of your digits, and may "
    "not add up to the puzzle's. Your pace is your time in the runs, against par."
)
DAILY = (  # the Daily Puzzle
    "Each day has five puzzles, the same for everyone. A win at any level, on the day itself, "
    "keeps your streak going. Past days can be played too."
)
LEARN = (  # the course and its chapters
    "Each technique has a lesson, which shows how to find it, and a drill. Nothing is locked. "
    "Continue chooses what you need next: often a workout, which brings back the cruxes that "
    "were slow in your games. Sprint is three minutes against the clock."
)
TUTORIAL = RULES + either(" Do what the card beside the board says.", "")  # the first lesson
LESSON = (  # on one technique
    "A lesson shows on the board how to look for a technique, and works through an example. Its "
    "drill comes after the last page."
)
DRILL = (  # of any kind
    either(
        "Go to a cell, and type a digit that follows, or in notes mode, a note to eliminate. ", ""
    )
    + "Only the first try counts, and a hint or a skip is a miss."
)
OPEN = (  # the ways to bring a puzzle in, and a collection
    "Ninefold reads a puzzle from text in nearly any layout, a link, a screenshot, a photo, a PDF "
    "or a spreadsheet. You can also paste one here, or drop a file on the window."
)
FILES = "Type the start of a name to narrow the list, or type a path."  # the file picker
EDITOR = (  # for typing a puzzle in
    "Type the puzzle row by row, or correct one that was read. The verdict beside the board says "
    "whether it can be played."
)
PROGRESS = (  # and each technique's history
    f"{RESULT}\n\nA weakness is a chapter whose cruxes take you longer than chance explains. "
    "Five quick finds out of six master a technique, and getting stuck at it three times in a row "
    "undoes that."
)
PAST_GAME = (  # one that is opened from Progress
    "A crux is a board with no single left. The other splits are runs of singles. Only the givens "
    "and these times are kept, so the cruxes are worked out again from the givens. Par here is "
    "the sum of the splits' pars, which follow the order of your digits."
)
WATCH = (  # Watch the Solver
    "Backtracking puts a legal digit in an empty cell, and goes on. At a dead end it undoes its "
    "latest digit, and tries another. The depth is how many of its digits are on the board. The "
    "method plain takes the first empty cell, and fewest the one with the fewest legal digits."
)
SETTINGS = "A change applies at once, and is kept."  # over the list of settings

# What the full screen says where there is no controller to say it.
DEALING = "Finding a puzzle…"  # if that takes a while
NO_NEXT_PUZZLE = "No puzzle after this one can be played."  # of a collection
DAILY_SIGNS = "• done on the day   ◦ done later"  # under the calendar
DAILY_CALENDAR = "   · open\nUnder a day that you played is a sign for each level."  # a large one


# Our own PDFs name their author, and label the pages that only explain. The reader skips those.
PDF_AUTHOR = "Ninefold"
LESSON_PAGE, ANSWER_PAGE = EXPLAINING_PAGES = ("Lesson ", "Answers ")


def too_small(needed: tuple[int, int], window: tuple[int, int]) -> str:
    """What covers a window that is too small to play in."""
    sizes = f"Need {needed[0]}x{needed[1]}, have {window[0]}x{window[1]}"
    return f"Terminal too small\n{sizes}\nCtrl+C quits"


def cannot_open(in_game: bool) -> str:
    """The answer to a file that is dropped in the wrong place."""
    when = "during a game" if in_game else "here"
    return f"A file or a link cannot be opened {when}. Drop it on the main menu."
