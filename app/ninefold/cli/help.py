"""`ninefold help` and `completion`: what the program can do, told to a person or to a shell."""

import textwrap
from argparse import Action, Namespace
from difflib import get_close_matches

import shtab

from ninefold.cli.arguments import COMMANDS, main_parser
from ninefold.cli.explain import WIDTH
from ninefold.cli.report import FINE, fail
from ninefold.core.tags import render
from ninefold.logic.ladder import LADDER, technique_named
from ninefold.logic.levels import Level
from ninefold.logic.technique import Technique

TECHNIQUES = "techniques"  # the topic that lists them


def run_help(options: Namespace) -> int:
    """Print the help on a command or a technique, or with no topic, on the whole program."""
    topic = " ".join(options.topic).strip()
    if not topic or topic in COMMANDS:
        main_parser().parse_args([*topic.split(), "--help"])  # which prints it, and exits
    if topic == TECHNIQUES:
        print(_technique_list())
        return FINE
    try:
        print(_lesson(technique_named(topic)))
    except ValueError:
        near = get_close_matches(topic, [*COMMANDS, TECHNIQUES, *LADDER], 1)
        advice = (
            f"Did you mean {near[0]}?" if near else "Try a command, or: ninefold help techniques"
        )
        return fail(f"There is no help on {topic!r}. {advice}")
    return FINE


def _technique_list() -> str:
    """A table of the techniques, in the order in which hints try them."""
    lines = [f"{'Level':10} {'Rating':>6}  {'Name':28} For --technique"]
    lines += [f"{t.level.title:10} {t.rating:6}  {t.name:28} {t.id}" for t in LADDER.values()]
    return "\n".join([*lines, "", "To read about one: ninefold help x-wing"])


def _lesson(technique: Technique) -> str:
    """What a technique is, and how to look for it."""
    heading = f"{technique.name} ({technique.level.title}, rated {technique.rating})"
    paragraphs = render(f"{technique.lesson}\n\n{technique.how_to_look}".strip()).split("\n\n")
    return "\n\n".join([heading, *(textwrap.fill(paragraph, WIDTH) for paragraph in paragraphs)])


def run_completion(options: Namespace) -> int:
    """Print a script for a shell. The library shtab writes it, from the parser."""
    print(shtab.complete(main_parser(adjust=_suggest), options.shell))
    return FINE


def _suggest(action: Action) -> None:
    """Tell shtab what an argument can be, where the parser does not list that."""
    levels = [level.word for level in Level]
    words = {
        "level": levels,
        "levels": levels,
        "technique": list(LADDER),
        "topic": [*COMMANDS, TECHNIQUES, *LADDER],
    }
    if action.dest in words:
        action.choices = words[action.dest]
    elif action.dest in ("sources", "output"):
        vars(action)["complete"] = shtab.FILE  # shtab looks for this attribute
