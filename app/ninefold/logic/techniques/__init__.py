"""One module for each family of techniques.

A module defines a `Technique` for each member of its family, with its finder and its lesson. A
finder takes a `CandidateGrid` and yields every `Step` of its kind. It never changes the board,
and apart from Reveal it never looks at the solution.

Some modules only serve the others:

inferences     Words and draws single links.
links          The graph that chains are found in.
chain_frames   Tells a whole chain.
deadly         Finds and tells the rectangles that would give a second solution.
almost_locked  Finds almost locked sets, and how they bear on each other.
als_frames     Tells the patterns that are made of those sets.
"""
