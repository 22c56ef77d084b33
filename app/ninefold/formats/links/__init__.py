"""Puzzles in the packed codes of Sudoku sites. Start with `finding`. No link is ever fetched."""
