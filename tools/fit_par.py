"""Fits the three prices of `ninefold.logic.par` to people's times, and says how well they predict.

    python -m tools.fit_par FILE

Each line of the file has a puzzle, how many people finished it, and their mean seconds, with tabs
between. docs/figures.md names the data set that the present prices come from.
"""

import sys
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from ninefold.core.grid import from_line
from ninefold.logic.rating import grade

Floats = NDArray[np.float64]  # a list or a table of numbers

FOLDS = 10  # parts of the data, each of which is predicted from the others
ROUNDS = 6  # of improving the prices; they settle after three


def fit(efforts: Floats, times: Floats) -> Floats:
    """The prices for which the pars come closest to the times, by ratio and not by difference.

    This is *Gauss-Newton*: near the present prices, the logarithm of par is almost a straight
    line, so least squares says how to change them. That is repeated a few times.
    """
    prices = np.linalg.lstsq(efforts / times[:, None], np.ones(len(times)))[0]
    for _ in range(ROUNDS):
        pars = efforts @ prices
        prices += np.linalg.lstsq(efforts / pars[:, None], np.log(times / pars))[0]
    return prices


def cross_validated(efforts: Floats, times: Floats) -> Floats:
    """Each puzzle's par, from prices that were fitted without it. That is *cross-validation*."""
    pars, folds = np.zeros(len(times)), np.arange(len(times)) % FOLDS
    for fold in range(FOLDS):
        held_out = folds == fold
        pars[held_out] = efforts[held_out] @ fit(efforts[~held_out], times[~held_out])
    return pars


def spearman(first: Floats, second: Floats) -> float:
    """How alike two lists are in their order: the correlation of their ranks."""
    return float(np.corrcoef(first.argsort().argsort(), second.argsort().argsort())[0, 1])


def main(path: str) -> None:
    """Print the prices, and their figures."""
    rows = [line.split("\t") for line in Path(path).read_text().splitlines()]
    efforts = np.array([grade(from_line(row[0])).effort for row in rows])
    times = np.array([float(row[2]) for row in rows])
    move, search, rating = fit(efforts, times)
    print(f"MOVE_PRICE = {move:.2f}\nSEARCH_PRICE = {search:.2f}\nRATING_PRICE = {rating:.1f}")
    pars = cross_validated(efforts, times)
    error = np.exp(np.median(abs(np.log(pars / times)))) - 1
    print(f"Cross-validated: Spearman {spearman(pars, times):.3f}, median error {error:.1%}")
    print(f"{np.count_nonzero(efforts[:, 2])} of {len(rows)} puzzles need more than singles.")


if __name__ == "__main__":
    main(sys.argv[1])
