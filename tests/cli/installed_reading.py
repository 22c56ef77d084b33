"""Has an installed `ninefold` read a file with each library. Takes the program and a folder."""

import os
import subprocess
import sys
from pathlib import Path

import xlwt

from tests.puzzles import EASY

SCREENSHOT = Path(__file__).parents[2] / "screenshots" / "game.png"


def output_of(*words):
    done = subprocess.run([program, *words], capture_output=True, text=True, timeout=120)
    assert done.returncode == 0, f"ninefold {' '.join(words)}\n{done.stderr}"
    return done.stdout.strip()


def write_workbook(name):
    workbook = xlwt.Workbook()
    sheet = workbook.add_sheet("Puzzle")
    for cell, sign in enumerate(EASY):
        sheet.write(*divmod(cell, 9), 0 if sign == "." else int(sign))
    workbook.save(name)


if __name__ == "__main__":
    program, folder = sys.argv[1:]
    os.chdir(folder)
    encodings = ["utf-8", "utf-16", "cp1252"]
    for encoding in encodings:
        Path(f"{encoding}.txt").write_text(f"# Grille numéro 1, été\n{EASY}\n", encoding)
    write_workbook("puzzle.xls")
    output_of("print", EASY, "--output", "puzzle.pdf", "--force")
    for name in [*(f"{encoding}.txt" for encoding in encodings), "puzzle.xls", "puzzle.pdf"]:
        assert output_of("convert", name) == EASY, f"{name} is misread"
    assert "to the next digit" in output_of("hint", str(SCREENSHOT))
    print(f"{program} reads.")
