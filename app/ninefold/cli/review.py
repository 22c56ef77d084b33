"""`ninefold review`: games that were played elsewhere, reviewed in order as one new player's."""

import json
import sys
from argparse import Namespace
from collections.abc import Iterator

from ninefold.cli.report import BAD_INPUT, Result, print_results
from ninefold.core.grid import to_line
from ninefold.core.phrases import joined
from ninefold.core.tags import clock_face, render
from ninefold.formats.puzzle import PuzzleError
from ninefold.formats.reader import source_name, text_lines
from ninefold.plain.records import games_in
from ninefold.play.commands import Phase
from ninefold.player.player import Player
from ninefold.player.selector import to_work_on
from ninefold.review import words
from ninefold.review.review import Review


def run_review(options: Namespace) -> int:
    """Print each game's review. Nothing is stored, and the player's own progress is not read."""
    return print_results(_results(options.sources, options.json), tall=not options.json)


def _results(sources: list[str], as_json: bool) -> Iterator[Result]:
    """The review or the error for each record, as soon as it has been read."""
    player = Player(is_guest=True)
    for source in sources:
        name, is_empty = source_name(source), True
        try:
            for game in games_in(text_lines(source)):
                is_empty = False
                if isinstance(game, PuzzleError):
                    error = PuzzleError(game.cause, game.line, name)
                    yield Result(status=BAD_INPUT, remark=str(error))
                    continue
                review = Review(game, player)
                review.job.finish()
                yield Result(_as_json(review) if as_json else _as_text(review))
                sys.stdout.flush()  # a program that feeds us games may be waiting
            if is_empty:
                raise PuzzleError("found no game, expected a puzzle and its moves", None, name)
        except PuzzleError as error:
            yield Result(status=BAD_INPUT, remark=str(error))


def _as_text(review: Review) -> str:
    """The summary, as the screen has it."""
    game, timing = review.game, review.timing
    ending = "Solved in" if game.phase is Phase.WON else "Given up after"
    heading = [f"{ending} {clock_face(game.clock.seconds)}", *words.standing(review, False)]
    rows = [(render(r.name), clock_face(r.seconds), clock_face(r.par)) for r in words.table(timing)]
    width = max(len(name) for name, _, _ in rows)
    lines = [to_line(game.givens), "   ".join(heading)]
    lines += [f"  {name:{width}}{you:>9}{par:>9}" for name, you, par in [("", "You", "Par"), *rows]]
    lines.append("  ".join(words.tally(timing)))
    lines += [words.loss_words(timing, loss) for loss in timing.losses[: words.MOST_LOSSES]]
    return render(
        joined(*lines, words.why_not_counted(review), *words.advice(review), between="\n")
    )


def _as_json(review: Review) -> str:
    """The review as one object."""
    game, timing = review.game, review.timing
    splits = [
        {"technique": s.technique, "seconds": round(s.seconds, 2), "par": round(s.par, 2)}
        for s in timing.splits
    ]
    return json.dumps(
        {
            "puzzle": to_line(game.givens),
            "won": game.phase is Phase.WON,
            "seconds": round(game.clock.seconds, 2),
            "par": game.grade and game.grade.par,
            "mistakes": len(timing.mistakes),
            "splits": splits,
            "losses": [{"cause": x.cause, "seconds": round(x.seconds, 2)} for x in timing.losses],
            "strength": review.player.strength,
            "work_on": to_work_on(review.player),
        }
    )
