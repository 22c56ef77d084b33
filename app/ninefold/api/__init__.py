"""The public API. Puzzles come back as 81 characters, and results mirror the commands' JSON.

reading     Puzzles from a source, and the one puzzle that a function is given.
solving     Validation and backtracking.
reasoning   Ratings, explanations and new puzzles, which need the techniques.
hints       The next steps from a position, which need the rules of a game too.
drawing     Pictures.

They are apart so that a program loads only those that it uses.
"""
