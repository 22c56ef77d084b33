"""The solving techniques, grouped by family.

basic        Singles, locked candidates and subsets. `basic/locked.py` is the one to read first.
fish         Patterns on one digit, across several rows or columns.
wings        A choice between two cases that both put a digit in one of a few cells.
uniqueness   Patterns that would give the puzzle a second solution.
chains       Links that are followed from candidate to candidate.
als          Patterns of almost locked sets, which are cells with one digit to spare.
reveal       The last resort, which asks the solver.

A `Technique` holds a finder and all that is said of it, and `ladder` lists them. A finder takes a
`CandidateGrid` and yields every `Step` of its kind. It never changes the board, and apart from
Reveal it never looks at the solution.

One step changes only a digit or two, in a few units. So a search of one digit, or of one unit, is a
function of just that digit's places or that unit's candidates, and `lru_cache` keeps its answers.
This is *memoisation*. After a step, only what has changed is searched again.
"""
