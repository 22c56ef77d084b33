"""Puzzles in the packed codes of Sudoku sites, as links or alone. No link is ever fetched."""

from ninefold.formats.links.finding import cells_apart, read_packed, server_link

__all__ = ["cells_apart", "read_packed", "server_link"]
