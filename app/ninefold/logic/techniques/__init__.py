"""One module for each family of techniques.

A module defines a `Technique` for each member of its family, with its finder and its lesson. A
finder takes a `CandidateGrid` and yields every `Step` of its kind. It never changes the board,
and apart from Reveal it never looks at the solution.

Three modules serve the others: `links` is the graph that chains are found in, `inferences` words
and draws single links, and `chain_frames` tells a whole chain.
"""
