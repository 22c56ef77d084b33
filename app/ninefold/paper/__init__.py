"""Puzzles and steps for paper and for sharing: pictures, sheets, booklets and worksheets.

Every board is drawn by `diagram`, as the terminal's is. `figures` makes one board, with its
legend or its caption, and `pages` lays boards and words out on the pages of a PDF.
"""
