"""What help says about each screen, above its keys. With those, each fits one page at 80x24."""

RULES = (  # of Sudoku, and how cells are named
    "Fill the grid so that every row, column and 3x3 box holds each digit from 1 to 9 once. Rows "
    "are A to I, columns 1 to 9, and boxes 1 to 9 in reading order."
)
MAIN_MENU = (  # for someone who has just arrived
    f"{RULES}\n\nNew Game deals a puzzle. If you have never played, begin with Learn."
)
LEVELS = (  # under New Game
    "A level says how hard the hardest step of a puzzle is. Every puzzle has one solution, and "
    "needs no guessing. For You chooses by how you have played so far."
)
GAME = (  # while it is played
    "Fill the grid so that every row, column and 3x3 box holds each digit from 1 to 9 once. "
    "Notes are small digits, to remind you what a cell could be. Games cannot be saved."
)
ALL_KEYS = (  # over the second page of help
    "A candidate is a digit that can still go in a cell. By mouse: right-click a digit to "
    "highlight it. A click on an empty cell then places it, and a right click notes it."
)
ALL_STEPS = "These are the steps that the board offers, easiest first. Choose one to see it drawn."
RESULT = (  # after a game
    "Par is the time that an ordinary player needs for a puzzle. Strength is your speed against "
    "par, over your games: 1500 plays at par, and each 400 more is twice as fast."
)
REVIEW = (  # of a game
    "A crux is a board on which no single is open, and is named after the step that it needs. A "
    "run is the singles between. These are the game's splits. Your pace is your time in the runs, "
    "against their par. What to work on comes from many games, never from one."
)
DAILY = (  # the Daily Puzzle
    "Each day has five puzzles, the same for everyone. A win at any level, on the day itself, "
    "keeps your streak going. Past days can be played too."
)
LEARN = (  # the course and its chapters
    "Each technique has a lesson, which shows how to find it, and a drill. Nothing is locked. "
    "Continue chooses what you need next, and Sprint is three minutes against the clock."
)
TUTORIAL = f"{RULES} Do what the card beside the board says."  # the first part of the course
LESSON = (  # on one technique
    "A lesson shows on the board how to look for a technique, and works through an example. Its "
    "drill comes after the last page."
)
DRILL = (  # of any kind
    "Go to a cell, and type a digit that follows, or in notes mode, a note to strike. Only the "
    "first try counts, and a hint or a skip is a miss."
)
OPEN = (  # the ways to bring a puzzle in, and a collection
    "Ninefold reads a puzzle from text in nearly any layout, a link, a screenshot, a photo, a PDF "
    "or a spreadsheet. You can also paste one here, or drop a file on the window."
)
FILES = "Type the start of a name to narrow the list, or type a path."  # the file picker
EDITOR = (  # for typing a puzzle in
    "Type the puzzle row by row, or mend one that was read. The verdict beside the board says "
    "whether it can be played."
)
PROGRESS = (  # and each technique's history
    f"{RESULT}\n\nA weakness is a chapter whose cruxes take you longer than chance explains. "
    "Five quick finds out of six master a technique, and three stalls in a row undo that."
)
WATCH = (  # Watch the Solver
    "Backtracking puts a legal digit in an empty cell, and goes on. At a dead end it undoes its "
    "latest digit, and tries another. The depth is how many of its digits are on the board. The "
    "method plain takes the first empty cell, and fewest the one with the fewest legal digits."
)
SETTINGS = "A change applies at once, and is kept."  # over the list of settings
