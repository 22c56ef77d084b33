"""How well and how fast pictures are read.

(nothing)  The time of `ninefold hint` on a screenshot against `ninefold solve` on a typed puzzle,
           and the time and memory for 12-megapixel photos, printed and written on.
sheets     Whether 1,000 grids from `ninefold print` read back, over every layout and paper.
degraded   Whether any board is wrong and sure, in 400 drawn pictures that are shrunk, blurred,
           noisy and saved as JPEG.
written    Whether a mistake is ever hidden, in 200 drawn photos of puzzles that are written on.
marks      How many pencil marks are read right in 90 drawn screenshots, and how long one takes.
TABLE      The share that is read right, for each folder. Each line of the table has a picture's
           path, a tab, and 81 cells or "-"; or the path, the givens and the position.
"""

import subprocess
import sys
from collections import Counter, defaultdict
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from itertools import product
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

from ninefold.core.grid import from_line, legal_digits, to_line
from ninefold.core.solver import solve
from ninefold.formats.puzzle import Puzzle, SavedPlay
from ninefold.formats.reader import read_file
from ninefold.opening.resuming import position_of
from ninefold.pictures.reading import read_picture
from tests.benchmarks.measure import NINEFOLD, cost, in_turn
from tests.pictures.drawn import DARK, LIGHT, as_file, board, degraded, photographed, written_on
from tests.puzzles import DIFFICULT

SCREENSHOT = Path(__file__).parents[2] / "screenshots/game.png"


def accuracy(table):
    counts = defaultdict(Counter)
    for line in table.read_text().splitlines():
        name, truth, *more = line.split("\t")
        has_givens = bool(more) and len(more[0]) == 81
        found = [e for e in read_file(str(table.parent / name)) if isinstance(e, Puzzle)]
        sure = {to_line(position_of(p).grid): p.sighting.sure for p in found}
        if has_givens:
            truth += more[0]
            sure = {to_line(p.grid + position_of(p).grid): p.sighting.sure for p in found}
        if truth in sure or (truth == "-" and not sure):
            verdict = "right" if sure.get(truth, True) else "right, but unsure"
        elif sure:
            verdict = "WRONG WITH NO WARNING" if any(sure.values()) else "wrong, and unsure"
        else:
            verdict = "refused"
        counts[Path(name).parent][verdict] += 1
        if verdict != "right":
            print(f"{name}: {verdict}")
    for folder, verdicts in counts.items():
        print(f"{folder}: {dict(verdicts)}")


def ninefold(*words, text=""):
    command = [NINEFOLD, *map(str, words)]
    return subprocess.run(command, input=text, capture_output=True, text=True, check=True).stdout


def puzzles(count, seed):
    """So many of each of five levels."""
    levels = ("easy", "medium", "difficult", "expert", "master")
    words = ("generate", "--count", count, "--seed", seed, "--level")
    lines = [line for level in levels for line in ninefold(*words, level).split()]
    return Random(seed).sample(lines, len(lines))


def sheet(seed):
    """For one layout: the grids that read back, those that it has, and any more that are read."""
    per_page, paper = list(product((1, 2, 4, 6), ("a4", "letter")))[seed]
    with TemporaryDirectory() as folder:
        lines, path = puzzles(25, seed), f"{folder}/a.pdf"
        layout = ("--per-page", per_page, "--paper", paper)
        ninefold("print", "-", *layout, "--output", path, text="\n".join(lines))
        found = [
            isinstance(e, Puzzle) and e.sighting.sure and to_line(e.grid) for e in read_file(path)
        ]
    same = sum(a == b for a, b in zip(lines, found, strict=False))
    print(f"{per_page} to a page, {paper}: {same} of {len(lines)}", flush=True)
    return same, len(lines), len(found[len(lines) :])


def sheets():
    with ProcessPoolExecutor() as pool:
        right, total, extra = map(sum, zip(*pool.map(sheet, range(8)), strict=True))
    print(f"{right} of {total} read back sure and in order, with {extra} more that are not there")
    sys.exit(right < total or extra > 0)


def written_board(numbered):
    """How one photo with a mistake in it is read: the whole board, and that mistake."""
    seed, line = numbered
    rng, givens = Random(seed), from_line(line)
    answer, empty = solve(givens).solution, [cell for cell in range(81) if not givens[cell]]
    entries = {c: answer[c] for c in rng.sample(empty, rng.choice([3, 10, 20, len(empty)]))}
    slip = rng.choice(list(entries))
    entries[slip] = rng.choice([digit for digit in range(1, 10) if digit != answer[slip]])
    photo = photographed(written_on(line, entries, rng), blur=rng.uniform(0.4, 1))
    boards = [grid.board for grid in read_picture(photo, lambda: None).grids if grid.board]
    if not boards:
        return "refused", "refused"
    found = boards[0]
    is_right = (found.givens, dict(found.entries)) == (givens, entries)
    whole = ("right" if is_right else "WRONG AND SURE") if found.sure else "unsure"
    if found.position[slip] == answer[slip]:
        return whole, "the true digit, in doubt" if slip in found.doubtful else "HIDDEN"
    if slip in found.doubtful:
        return whole, "in doubt"
    return whole, "as written" if found.position[slip] == entries[slip] else "MISREAD"


def written():
    with ProcessPoolExecutor() as pool:
        wholes, slips = zip(*pool.map(written_board, enumerate(puzzles(40, 9))), strict=True)
    print(f"Boards: {dict(Counter(wholes))}\nTheir mistakes: {dict(Counter(slips))}")


def degraded_picture(line, rng):
    """A JPEG of a screenshot with some entries, or of a photo; and the position in it."""
    answer = to_line(solve(from_line(line)).solution)
    is_photo, share = rng.random() < 0.3, rng.choice((0, 0.1, 0.5, 0.9))
    entries = {c: answer[c] for c in range(81) if line[c] == "." and rng.random() < share}
    theme = LIGHT if is_photo else rng.choice((LIGHT, DARK))
    image = board(line, entries, height=rng.uniform(0.5, 0.8), theme=theme)
    size = rng.randrange(130, 470) * (1 + is_photo)
    damage = rng.uniform(0, 2.2), rng.choice((0, 5, 12, 20)), rng.randrange(10, 80)
    data = degraded(photographed(image) if is_photo else image, size, *damage)
    return data, "".join(entries.get(cell, digit) for cell, digit in enumerate(line))


def degraded_pictures():
    counts, rng = Counter(), Random(2)
    with TemporaryDirectory() as folder:
        for line in puzzles(80, 2):
            data, position = degraded_picture(line, rng)
            (path := Path(folder, "picture.jpg")).write_bytes(data)
            found = [e for e in read_file(str(path)) if isinstance(e, Puzzle)]
            sure = [
                (to_line(p.grid), to_line(position_of(p).grid)) for p in found if p.sighting.sure
            ]
            if not sure:
                counts["unsure" if found else "refused"] += 1
            elif sure == [(line if "." in position else position, position)]:
                counts["right and sure"] += 1
            else:
                counts["WRONG AND SURE"] += 1
                print(f"{line} {position} was read as {sure}", flush=True)
    print(dict(counts))
    sys.exit(counts["WRONG AND SURE"] > 0)


def marks():
    counts, rng = Counter(), Random(30)
    with TemporaryDirectory() as folder:
        path = Path(folder, "picture")
        for line in puzzles(18, 30):
            layout, grid = rng.choice(["keypad", "centre", "corners"]), from_line(line)
            notes = {
                c: "".join(map(str, sorted(legal_digits(grid, c))))
                for c in range(81)
                if not grid[c]
            }
            notes = {c: n for c, n in notes.items() if layout == "keypad" or len(n) < 5}
            image = board(
                line,
                None,
                notes,
                rng.randint(44, 110),
                theme=rng.choice([LIGHT, DARK]),
                layout=layout,
            )
            path.write_bytes(as_file(image, rng.choice(["PNG", "JPEG"])))
            puzzle = next(read_file(str(path)))
            if not (isinstance(puzzle, Puzzle) and puzzle.grid == grid and puzzle.sighting.sure):
                counts["boards not read, or unsure"] += 1
                continue
            progress = puzzle.progress or SavedPlay()
            right = [
                n == "".join(str(d) for at, d in progress.notes if at == c)
                for c, n in notes.items()
            ]
            counts.update({"cells": len(right), "cells right": sum(right), "boards": 1})
            counts["boards right"] += all(right)
            counts["false blame"] += any(
                solve(grid).solution[c] == d for c, d in progress.eliminated
            )
        print(dict(counts))
        grid = from_line(DIFFICULT)
        notes = {c: "".join(map(str, legal_digits(grid, c))) for c in range(81) if not grid[c]}
        path.write_bytes(as_file(board(DIFFICULT, None, notes, 100)))
        compare(path)


def compare(path):
    picture, typed = in_turn(
        partial(cost, NINEFOLD, "hint", path), partial(cost, NINEFOLD, "solve", DIFFICULT)
    )
    print(f"{picture.wall:.2f} s against {typed.wall:.2f} s: {picture.wall / typed.wall:.1f} times")


def speed():
    compare(SCREENSHOT)
    with TemporaryDirectory() as folder:
        printed = f"board({DIFFICULT!r})"
        answer = solve(from_line(DIFFICULT)).solution
        entries = {cell: answer[cell] for cell in range(0, 81, 2) if DIFFICULT[cell] == "."}
        by_hand = f"written_on({DIFFICULT!r}, {entries}, random.Random(1))"
        for name, page in [("print.jpg", printed), ("print.png", printed), ("hand.jpg", by_hand)]:
            # It is drawn in a process of its own, since a child starts with its parent's peak.
            path = f"{folder}/{name}"
            drawing = f"photographed({page}, (4000, 3000)).save({path!r})"
            cost(
                sys.executable,
                "-c",
                f"import random; from tests.pictures.drawn import *; {drawing}",
            )
            used = cost(NINEFOLD, "hint", path)
            print(f"12 megapixels, {name}: {used.wall:.1f} s, {used.memory:.0f} MB")


if __name__ == "__main__":
    parts = {"": speed, "sheets": sheets, "degraded": degraded_pictures, "marks": marks}
    parts["written"] = written
    word = "".join(sys.argv[1:2])
    parts[word]() if word in parts else accuracy(Path(word))
