"""The commands and their flags, and the parsing of a command line."""

import argparse
import re
import sys
from collections.abc import Callable, Iterable, Sequence
from typing import Any

from ninefold.cli.batch import MOST_JOBS
from ninefold.cli.patterns import is_pattern, matching_files
from ninefold.formats.puzzle import plain
from ninefold.formats.reader import CLIPBOARD, STANDARD_INPUT
from ninefold.formats.writers import FORMATS
from ninefold.logic.levels import Level

_SOURCE_HELP = "a file or a picture, - for standard input, 81 cells, or a link"  # for every SOURCE
_WITH_NO_SOURCE = {  # what a command then does, if that is not just to read a pipe
    "play": "read a pipe, or else deal a new puzzle",
    "check": "ask for the names of files",
    "watch": "read a pipe, or else take a sample",
    "print": "new puzzles",
}
_RECORD_HELP = (  # for that of `review`
    "a file, or - for standard input. Each game is a puzzle on one line, and then its moves, each "
    "after its time in seconds: 25.0 E9 1"
)
# A puzzle whose first cell is a blank written "-".
_DASHED_PUZZLE = re.compile(r"-[-0-9.xX_*]{40,}")


def _level(word: str) -> Level:
    """The value of --level."""
    try:
        return Level.parse(word)
    except ValueError as error:
        raise argparse.ArgumentTypeError(error) from None


def _levels(words: str) -> list[Level]:
    """The value of print's --level: one or more, with commas between them. The easiest is first."""
    return sorted({_level(word.strip()) for word in words.split(",")})


def _technique(name: str) -> str:
    """The value of --technique, as an id."""
    from ninefold.logic.ladder import technique_named  # it loads every technique, which is slow

    try:
        return technique_named(name).id
    except ValueError as error:
        raise argparse.ArgumentTypeError(error) from None


def _number_up_to(most: int) -> Callable[[str], int]:
    """A converter for whole numbers from 1 to `most`."""

    def convert(word: str) -> int:
        """The number, if it is in range."""
        if not (word.isdecimal() and len(word) < 20 and 1 <= int(word) <= most):
            problem = f"found {word!r}, expected a number from 1 to {most:,}"
            raise argparse.ArgumentTypeError(problem)
        return int(word)

    return convert


# Every flag, once, as `add_argument` takes it.
_FLAGS: dict[str, dict[str, Any]] = {
    "--json": {"action": "store_true", "help": "print JSON, an object to a line"},
    "--format": {"choices": FORMATS, "type": str.lower, "help": "how to write each grid"},
    "--clipboard": {"action": "store_true", "help": "read a screenshot or text from the clipboard"},
    "--blocks": {"action": "store_true", "help": "read the 81 cells box by box"},
    "--plain": {
        "action": "store_true",
        "default": argparse.SUPPRESS,  # or `play` would undo a --plain that stands before it
        "help": "play line by line, for screen readers, dumb terminals and scripts",
    },
    "--level": {
        "type": _level,
        "help": "easy, medium (the default), difficult (or hard), expert or master",
    },
    "--technique": {
        "type": _technique,
        "metavar": "NAME",
        "help": "only puzzles that need it, such as x-wing; see: ninefold help techniques",
    },
    "--all": {"action": "store_true", "help": "list every step of the easiest level that has one"},
    "--method": {
        "choices": ("plain", "fewest"),
        "type": str.lower,
        "default": "plain",
        "help": "take the first empty cell (the default), or the one with the fewest legal digits",
    },
    "--summary": {"action": "store_true", "help": "print only the last line, with the counts"},
    "--depth": {"action": "store_true", "help": "number and indent each line by its depth"},
    "--count": {
        "type": _number_up_to(10**9),
        "metavar": "N",
        "help": "how many puzzles (default: 1)",
    },
    "--seed": {"type": int, "metavar": "N", "help": "the same seed gives the same puzzles"},
    "--jobs": {
        "type": _number_up_to(MOST_JOBS),
        "metavar": "N",
        "help": "processes for a long run (default: one for each core; for a pipe, 1)",
    },
    "--output": {"metavar": "FILE", "help": "draw it in this file: .png, .svg or .pdf"},
    "--per-page": {"type": int, "choices": (1, 2, 4, 6), "default": 4, "help": "default: 4"},
    "--paper": {
        "choices": ("a4", "letter"),
        "type": str.lower,
        "default": "a4",
        "help": "default: a4",
    },
    "--solutions": {"action": "store_true", "help": "add the solutions at the back"},
    "--worksheet": {"action": "store_true", "help": "positions for a --technique, with answers"},
    "--title": {"default": "", "metavar": "TEXT", "help": "the heading of each page or picture"},
    "--force": {"action": "store_true", "help": "replace the output file if it exists"},
}
# What is different about a flag in one command.
_OWN_FLAGS: dict[tuple[str, str], dict[str, Any]] = {
    ("print", "--output"): {"required": True, "help": "a .pdf; or for one puzzle, a .png or .svg"},
    ("print", "--level"): {
        "type": _levels,
        "dest": "levels",
        "default": [],
        "help": "easy, medium (the default), difficult, expert or master. Several, such as "
        "easy,medium, make a booklet",
    },
    ("print", "--count"): {"help": "how many puzzles in all (default: a page for each level)"},
    ("generate", "--jobs"): {"help": "processes for a long run (default: one for each core)"},
    ("hint", "--technique"): {
        "help": "list every step of this technique, such as x-wing; see: ninefold help techniques"
    },
    ("explain", "--output"): {"help": "write it to this .pdf, with diagrams"},
}
# The commands whose arguments are no puzzles.
_OWN_ARGUMENTS: dict[str, dict[str, dict[str, Any]]] = {
    "review": {"sources": {"nargs": "*", "metavar": "SOURCE", "help": _RECORD_HELP}},
    "help": {
        "topic": {
            "nargs": "*",
            "metavar": "TOPIC",
            "help": "a command, a technique, or: techniques",
        }
    },
    "completion": {"shell": {"choices": ("bash", "zsh", "fish"), "help": "the shell that you use"}},
}
_DRAWING = "--output --title --paper --force"  # the flags of a command that can draw its result

# Each command: what it does, how many sources it takes, and its flags.
COMMANDS = {
    "play": ("go straight into a game", "?", "--level --seed --blocks --plain"),
    "check": ("say which rows, columns and boxes are valid", "*", "--json --blocks"),
    "solve": ("solve by backtracking", "+", "--format --json --blocks --jobs"),
    "rate": ("give the level, rating and hardest technique", "+", "--json --blocks --jobs"),
    "explain": ("solve step by step, in words", "+", f"--json --blocks --jobs {_DRAWING}"),
    "hint": (
        "give the next steps from a position",
        "+",
        f"--all --technique --json --blocks --jobs {_DRAWING}",
    ),
    "watch": ("watch backtracking at work, on the full screen", "?", "--method --blocks"),
    "trace": (
        "print each try and undo of backtracking",
        "+",
        "--method --summary --depth --blocks",
    ),
    "generate": ("make new puzzles", "", "--level --technique --count --seed --format --jobs"),
    "progress": ("show your strength, levels and techniques", "", "--json"),
    "review": ("time the splits of games that were played elsewhere", "+", "--json"),
    "convert": ("write puzzles in another format", "+", "--format --blocks"),
    "print": (
        "make sheets, a booklet or a worksheet to print",
        "*",
        "--output --level --technique --count --seed --per-page --paper --solutions --force "
        "--worksheet --title --blocks --jobs",
    ),
    "help": ("show the help for a command, or list the techniques", "", ""),
    "completion": ("print a script that completes commands in your shell", "", ""),
}
# For --help: how each command is used.
_EXAMPLES = {
    "play": ("--level easy", "puzzle.txt"),
    "check": ("board.txt",),
    "solve": ("puzzle.txt", "--format line many.txt"),
    "rate": ("puzzle.txt", "--json < many.txt"),
    "explain": ("puzzle.txt", "puzzle.txt --output solution.pdf"),
    "hint": ("screenshot.png", "--clipboard --all", "puzzle.txt --output step.png"),
    "watch": ("puzzle.txt",),
    "trace": ("--depth puzzle.txt",),
    "generate": ("--level expert --count 10", "--technique x-wing"),
    "progress": ("--json",),
    "review": ("games.txt", "--json games.txt"),
    "convert": ("--format line photo.jpg",),
    "print": (
        "--level easy --count 24 --solutions --output class.pdf",
        "--level easy,medium,difficult --count 24 --output booklet.pdf",
        "--worksheet --technique x-wing --output x-wings.pdf",
    ),
    "help": ("rate", "techniques", "x-wing"),
    "completion": (
        "bash > ~/.local/share/bash-completion/completions/ninefold",
        "zsh > ~/.zfunc/_ninefold   # in a folder that is on your fpath",
        "fish > ~/.config/fish/completions/ninefold.fish",
    ),
}
_STATUS = "exit status: 0 fine, 1 invalid or unsolvable board, 2 bad usage or input"  # at the end


def _examples(*commands: str) -> str:
    """The end of a page of help: every example of one command, or the first of each of several."""
    most = None if len(commands) == 1 else 1
    lines = [f"  ninefold {name} {rest}" for name in commands for rest in _EXAMPLES[name][:most]]
    return "\n".join(["examples:", *lines, "", _STATUS])


class _Version(argparse.Action):
    """Prints the version. argparse's own action would look it up on every start, which is slow."""

    def __call__(self, parser: argparse.ArgumentParser, *_: object, **__: object) -> None:
        """Print, and exit."""
        from importlib.metadata import version

        print(f"ninefold {version('ninefold')}")
        parser.exit()


class _OneValue(argparse.Action):
    """Stores a flag's value. argparse's own action would let a second value replace the first."""

    _given = False  # whether the flag has come before; each parse makes its actions anew

    def __call__(
        self,
        parser: argparse.ArgumentParser,
        namespace: argparse.Namespace,
        values: object,
        option_string: str | None = None,
    ) -> None:
        """Store the value, which argparse calls `values`, unless the flag already has another."""
        if self._given and values != getattr(namespace, self.dest):
            raise argparse.ArgumentError(self, "given twice with different values, but takes one")
        self._given = True
        setattr(namespace, self.dest, values)


def _is_flag(word: str) -> bool:
    """Whether the word is written like a flag. A lone "-" is a source: standard input."""
    return word.startswith("-") and word != "-"


def main_parser(
    names: Iterable[str] = COMMANDS, adjust: Callable[[argparse.Action], None] | None = None
) -> argparse.ArgumentParser:
    """The parser for some of the commands. `adjust` is given each argument, and may add to it."""
    parser = argparse.ArgumentParser(
        prog="ninefold",
        description="Sudoku in the terminal. With no command, opens the main menu.",
        epilog=_examples("play", "hint", "check", "solve", "print", "help"),
        formatter_class=argparse.RawDescriptionHelpFormatter,
        allow_abbrev=False,
    )
    parser.add_argument("--version", action=_Version, nargs=0, help="show the version and exit")
    parser.add_argument("--plain", **_FLAGS["--plain"])
    parser.set_defaults(command="play")
    commands = parser.add_subparsers(metavar="COMMAND")
    for name in names:
        summary, sources, _ = COMMANDS[name]
        # No abbreviations: a script that used one would break when a flag is added.
        command = commands.add_parser(
            name,
            help=summary,
            description=summary,
            epilog=_examples(name),
            formatter_class=argparse.RawDescriptionHelpFormatter,
            allow_abbrev=False,
        )
        command.set_defaults(command=name, refuse=command.error, needs_source=sources == "+")
        for argument, settings in _arguments_of(name).items():
            action = command.add_argument(argument, **settings)
            if adjust:
                adjust(action)
    return parser


def _arguments_of(command: str) -> dict[str, dict[str, Any]]:
    """A command's arguments by name, as `add_argument` takes them."""
    _, sources, flags = COMMANDS[command]
    arguments = dict(_OWN_ARGUMENTS.get(command, {}))
    if sources and not arguments:
        how_many = "?" if sources == "?" else "*"  # a pipe or --clipboard can take its place
        help = f"{_SOURCE_HELP} (default: {_WITH_NO_SOURCE.get(command, 'read a pipe')})"
        arguments["sources"] = {"nargs": how_many, "metavar": "SOURCE", "help": help}
        arguments["--clipboard"] = _FLAGS["--clipboard"]
    for flag in flags.split():
        own = _OWN_FLAGS.get((command, flag), {})
        arguments[flag] = {"action": _OneValue, **_FLAGS[flag], **own}
    return arguments


def parse(argv: Sequence[str]) -> argparse.Namespace:
    """The options. `command` names the command, and `refuse` exits with a message on its usage."""
    # To set up every command would slow every start, so one that comes first is set up alone.
    parser = main_parser(argv[:1] if argv and argv[0] in COMMANDS else COMMANDS)
    # argparse would take a puzzle that starts with "-" for a flag, so that blank becomes a ".".
    words = ["." + word[1:] if _DASHED_PUZZLE.fullmatch(word) else word for word in argv]
    options, rest = parser.parse_known_args(words)
    # argparse also wants all the sources together, but `solve a.txt --json b.txt` is clear.
    takes_many = isinstance(getattr(options, "sources", None), list)
    unknown = [word for word in rest if _is_flag(word) or not takes_many]
    if unknown:
        parser.error(f"unrecognized arguments: {' '.join(map(repr, unknown))}")
    if rest:
        options.sources += rest
    if takes_many:
        options.sources = [name for word in options.sources for name in _names(word, options)]
    elif getattr(options, "sources", None):
        options.sources = _one_name(options.sources, options)
    if getattr(options, "clipboard", False):
        if options.sources:
            options.refuse("--clipboard takes the place of a SOURCE, so it does not go with one")
        options.sources = [CLIPBOARD] if takes_many else CLIPBOARD
    if getattr(options, "needs_source", False) and not options.sources:
        if not sys.stdin or sys.stdin.isatty():
            options.refuse("a SOURCE is needed: name a file, or send a pipe")
        options.sources = [STANDARD_INPUT]
    return options


def _names(source: str, options: argparse.Namespace) -> list[str]:
    """The source as it is; or if it is a pattern, the files that fit it."""
    if not is_pattern(source):
        return [source]
    names = matching_files(source)
    if not names:
        options.refuse(f"no file fits the pattern {plain(source)}")
    return names


def _one_name(source: str, options: argparse.Namespace) -> str:
    """The same, for a command that takes a single source."""
    names = _names(source, options)
    if len(names) > 1:
        options.refuse(f"{len(names)} files fit {plain(source)}, but this command takes one")
    return names[0]
