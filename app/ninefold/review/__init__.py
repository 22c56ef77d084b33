"""The review of a game: what happened in it, timed in stretches as a runner's watch does.

crux    A board on which no single is open. Its name is the hardest step on the easiest way on.
run     The stretch of singles before, between or after cruxes.
split   A run or a crux. A game's splits add up to its time.
pace    The seconds that the player took in the runs, for each second of their par.

One move's time varies too much to be judged, so none is. Each pass is a module, in this order:
`placements`, `splits`, `wrong_branches`, `overlooked`, `timing` and `scoring`. A review only states
what happened. Advice needs many games, and comes from `player`.
"""
