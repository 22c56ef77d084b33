"""One module for each family of techniques.

A technique is a function that takes a `CandidateGrid` and yields every `Step` of its kind. It never
changes the board, and apart from Reveal it never looks at the solution.
"""
