"""How people and programs lay a puzzle out. Each takes nine rows, with "." for a blank."""

import json
import re
import textwrap


def lines(rows, blank=".", between="", before="", after=""):
    return [before + between.join(blank if c == "." else c for c in row) + after for row in rows]


def boxed(rows, blank=".", between=" ", bar=" | ", edges=("", "")):
    thirds = (lines([row[:3], row[3:6], row[6:]], blank, between) for row in rows)
    return [edges[0] + bar.join(three) + edges[1] for three in thirds]


def banded(rows, rule, outer=None):
    body = [*rows[:3], rule, *rows[3:6], rule, *rows[6:]]
    return body if outer is None else [outer, *body, outer]


def labelled(rows, labels="ABCDEFGHI", separator=" "):
    return [label + separator + row for label, row in zip(labels, rows, strict=True)]


def numbers(rows, blank=0):
    return [[blank if c == "." else int(c) for c in row] for row in rows]


def drawn(rows):
    cells = boxed(rows, " ", " │ ", " ║ ", ("║ ", " ║"))
    ruled = [line for row in cells for line in (row, "╟" + "───┼" * 8 + "───╢")]
    return ["╔" + "═" * 35 + "╗", *ruled[:-1], "╚" + "═" * 35 + "╝"]


def in_blocks(rows):
    threes = [
        rows[top + r][left : left + 3] for top in (0, 3, 6) for left in (0, 3, 6) for r in range(3)
    ]
    return lines(threes, "0", " ")


def markdown(rows, heading):
    return [heading, "|" + ":-:|" * 9, *lines(rows, " ", " | ", "| ", " |")]


def triples(rows, form, first=1):
    cells = ((r, c, d) for r, row in enumerate(rows, first) for c, d in enumerate(row, first))
    return [form.format(*cell) for cell in cells if cell[2] != "."]


def array(start, rows, end, between=","):
    return [start + (between + "\n ").join(rows) + end]


WIDE = {ord(c): ord(c) + 0xFEE0 for c in "0123456789."}
PLUS = "+-------+-------+-------+"

LAYOUTS = {
    **{f"blank {b}": lambda r, b=b: lines(r, b) for b in "xX0._*-"},
    **{f"spaced blank {b}": lambda r, b=b: lines(r, b, " ") for b in "x0._*-"},
    "threes": lambda r: banded(boxed(r, between="", bar=" "), ""),
    "double spaced": lambda r: [line for row in lines(r, between=" ") for line in (row, "")],
    "bars": lambda r: banded(boxed(r), "------+-------+------"),
    "frame": lambda r: banded(boxed(r, edges=("| ", " |")), PLUS, PLUS),
    "frame, dashes": lambda r: banded(boxed(r, "-", edges=("| ", " |")), PLUS, PLUS),
    "frame, spaces": lambda r: banded(boxed(r, " ", edges=("| ", " |")), PLUS, PLUS),
    "bars, spaces": lambda r: banded(boxed(r, " "), "------+-------+------"),
    "tight frame, spaces": lambda r: banded(boxed(r, " ", "", "|", "||"), "+---+---+---+"),
    "exclamation marks": lambda r: banded(boxed(r, between="", bar="!"), "---!---!---"),
    "stars": lambda r: banded(boxed(r, bar=" * ", edges=("* ", " *")), "*" * 25, "*" * 25),
    "box drawing": drawn,
    "row letters": lambda r: ["  1 2 3 4 5 6 7 8 9", *labelled(lines(r, between=" "))],
    "row numbers": lambda r: ["    A B C   D E F   G H I", *labelled(boxed(r), "123456789", " | ")],
    "row letters, spaces": lambda r: labelled(boxed(r, " ", edges=("| ", " |"))),
    "row words": lambda r: labelled(lines(r, "0"), [f"Row {n}:" for n in range(1, 10)]),
    "heading": lambda r: ["1 2 3 4 5 6 7 8 9", *lines(r, between=" ")],
    "heading over a frame": lambda r: ["  1 2 3   4 5 6   7 8 9", *LAYOUTS["frame"](r)],
    "markdown": lambda r: markdown(r, "| 1 | 2 | 3 | 4 | 5 | 6 | 7 | 8 | 9 |"),
    "markdown, empty heading": lambda r: markdown(r, "|   " * 9 + "|"),
    "markdown, tight": lambda r: [
        "|1|2|3|4|5|6|7|8|9|",
        "|-" * 9 + "|",
        *lines(r, "-", "|", "|", "|"),
    ],
    "doubled bars": lambda r: boxed(r, " ", " | ", " || ", ("|| ", " ||")),
    "python": lambda r: ["board = [", *(f"    {row}," for row in numbers(r, None)), "]"],
    "python, one line": lambda r: [f"board = {[list(row) for row in r]}"],
    "numpy": lambda r: ["[" + "\n ".join(lines(r, "0", " ", "[", "]")) + "]"],
    "numpy floats": lambda r: ["array([" + ",\n".join(lines(r, "0", "., ", "[", ".]")) + "])"],
    "c": lambda r: ["int grid[9][9] = {", *lines(r, "0", ", ", "  {", "},"), "};"],
    "numpy, assigned": lambda r: [
        "board = np.array([" + ",\n".join(lines(r, "0", ", ", "[", "]")) + "])"
    ],
    "numpy, saved": lambda r: [" ".join(f"{n:.18e}" for n in row) for row in numbers(r)],
    "tuples": lambda r: ["grid = (", *lines(r, "0", ", ", "    (", "),"), ")"],
    "java": lambda r: [
        "int[][] b = new int[][] {" + ",\n".join(lines(r, "0", ",", "{", "}")) + "};"
    ],
    "quoted in a forum": lambda r: lines(r, between=" ", before="> "),
    "roomy frame": lambda r: [
        PLUS,
        *(x for row in boxed(r, edges=("| ", " |")) for x in (row, "|       " * 3 + "|")),
    ],
    "blocks": in_blocks,
    "one line": lambda r: ["".join(r)],
    "one line, spaced": lambda r: [" ".join("".join(r))],
    "one line, by rows": lambda r: ["/".join(r)],
    "hash and rating": lambda r: [f"00a1b2c3d4e5 {''.join(lines(r, '0'))}  2.5"],
    "comment": lambda r: [f"{''.join(r)} # from page 12"],
    "link": lambda r: [f"www.sudokuwiki.org/sudoku.htm?n=4&bd={''.join(lines(r, '0'))}#top"],
    "comma": lambda r: lines(r, "", ","),
    "semicolon": lambda r: ["sep=;", *lines(r, "", ";")],
    "tab": lambda r: lines(r, "", "\t"),
    "quoted": lambda r: lines(r, "", '","', '"', '"'),
    "decimals": lambda r: [
        ",".join(c and f"{c}.0" for c in row.split(",")) for row in lines(r, "", ",")
    ],
    "exponents": lambda r: [",".join(f"{n:.2E}" for n in row) for row in numbers(r)],
    "pandas": lambda r: [",0,1,2,3,4,5,6,7,8", *labelled(lines(r, "", ","), "012345678", ",")],
    "padded sheet": lambda r: ["My puzzle" + "," * 11, *lines(r, "0", ",", ",", ",,")],
    "json": lambda r: [json.dumps(numbers(r, None), indent=1)],
    "json strings": lambda r: [json.dumps({"size": 9, "data": {"board": r}})],
    "json flat": lambda r: [json.dumps({"cells": [n for row in numbers(r) for n in row]})],
    "question marks": lambda r: lines(r, "?", ",", after=","),
    "backslashes": lambda r: lines(r, "0", " ", after=" \\\\"),
    "full stops": lambda r: lines(r, "0", after="."),
    "remarks": lambda r: lines(r, after="  # which is one more row of the morning's puzzle"),
    "rows in R": lambda r: lines(r, "NA", ",", "row <- c(", ")"),
    "flat array": lambda r: array("cells = [", lines(r, "0", ", "), "]"),
    "wrapped array": lambda r: textwrap.wrap(f"array({numbers([''.join(r)])[0]}, dtype=int8)", 50),
    "matlab": lambda r: array("G = [", lines(r, "0", " "), "];", ";"),
    "minizinc": lambda r: array("start = [| ", lines(r, "_", ", "), " |];", " |"),
    "lisp": lambda r: array("(defvar *g* #2A(", lines(r, "nil", " ", "(", ")"), "))", ""),
    "scheme": lambda r: array("(list ", lines(r, "0", " ", "(list ", ")"), ")", ""),
    "prolog": lambda r: array("problem(1, [", lines(r, "_", ",", "[", "]"), "])."),
    "rust": lambda r: array(
        "let g = vec![",
        [re.sub(r"\d", r"Some(\g<0>)", row) for row in lines(r, "None", ", ", "vec![", "]")],
        "];",
    ),
    "array of strings": lambda r: array("rows := []string{", lines(r, " ", "", '"', '"'), "}"),
    "fenced json": lambda r: ["```json", json.dumps({"board": numbers(r)}, indent=1), "```"],
    "facts": lambda r: triples(r, "clue({},{},{})."),
    "triples on a line": lambda r: [" ".join(triples(r, "r{}c{}={}"))],
    "packed triples": lambda r: [" ".join(triples(r, "{}{}{}"))],
    "triples in json": lambda r: [f"[{', '.join(triples(r, '[{}, {}, {}]'))}]"],
    "no-break spaces": lambda r: lines(r, between="\xa0"),
    "full width": lambda r: [row.translate(WIDE) for row in lines(r, between="\u3000")],
}
