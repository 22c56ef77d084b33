"""Digits as a pen draws them: the ways in which people form each one, as strokes through points.

A point is written as two figures, x and y, each from 0 to 9: "00" is the top left of the digit,
and "99" its bottom right. A smooth curve runs through the points of a stroke. A "/" ends a stroke,
so it also makes a sharp corner.
"""

from random import Random

import numpy as np

FORMS = {  # by digit
    1: [
        "50 55 59",
        "60 55 49",
        "23 41 50 / 50 55 59",  # with a flag
        "05 32 60 / 60 65 69",  # with a long one
        "22 41 50 / 50 55 59 / 19 59 99",  # with a flag and a foot
        "13 32 50 / 50 55 59 / 09 49 98",
        "32 50 / 50 55 59 / 29 89",
        "14 32 60 / 60 65 59 / 09 59 98",  # with a long flag and a foot
        "24 50 / 50 54 58 / 08 58 98",
    ],
    2: [
        "12 30 60 82 65 19 / 19 59 99",
        "12 40 71 73 46 09 / 09 38 69 99",
        "11 40 72 66 39 08 27 58 99",  # with a loop
        "02 30 61 64 47 19 08 26 57 79 98",
        "11 50 80 / 80 45 19 / 19 59 99",
        "23 11 40 71 64 18 29 59 98",
    ],
    3: [
        "11 40 71 63 34 / 34 75 87 59 18",
        "10 50 80 / 80 62 34 / 34 75 87 59 18",  # with a flat top
        "21 50 82 44 / 44 86 78 49 08",
        "11 40 71 53 44 65 87 69 29 07",
        "20 60 72 44 / 44 74 96 68 19",
    ],
    4: [
        "70 33 06 / 06 56 96 / 70 75 79",  # closed
        "60 33 07 / 07 57 96 / 60 65 69",
        "20 13 15 / 15 55 95 / 70 75 79",  # open
        "40 23 06 / 06 56 96 / 63 66 69",
        "50 23 06 26 66 96 / 64 67 59",
        "10 13 25 55 74 / 80 75 69",
        "30 14 07 / 07 47 96 / 54 57 59",
    ],
    5: [
        "20 22 14 / 14 43 75 87 59 18 / 20 50 90",
        "80 50 20 / 20 22 24 / 24 54 86 68 39 08",
        "30 22 14 / 14 54 86 78 49 19 / 31 60 90",
        "80 40 21 23 54 86 68 39 18",
        "20 23 25 / 25 44 75 77 49 28 / 21 51 90",
    ],
    6: [
        "70 32 15 28 59 87 65 35 17",
        "81 60 32 15 18 49 78 86 54 26",
        "50 23 17 39 78 86 55 37 39",
        "60 33 16 29 68 76 46 18",
        "40 23 16 28 59 88 96 65 46 48",
    ],
    7: [
        "00 50 90 / 90 64 39",
        "10 40 80 / 80 65 59",
        "00 90 / 90 29",
        "01 50 90 / 90 55 19",
        "00 41 90 / 90 53 36 29",
        "00 50 90 / 90 64 39 / 25 55 85",  # crossed
        "11 41 80 / 80 65 49 / 25 94",
        "12 10 / 10 50 90 / 90 75 59",
        "01 20 51 90 / 90 54 39 / 15 45 85",
    ],
    8: [
        "71 40 11 23 65 87 59 18 26 53 71",
        "80 40 21 33 66 68 39 17 45 72 90",
        "40 11 23 44 73 71 40 / 44 16 18 49 88 86 44",  # as two rings
        "72 50 21 33 56 78 49 27 45 63 81",
        "61 30 12 44 77 59 28 36 63 70",
    ],
    9: [
        "81 50 21 13 35 64 81 / 81 85 79",
        "81 40 12 24 54 81 / 81 75 59",
        "81 50 21 13 35 64 81 / 81 85 78 49 18",  # with a hook
        "70 30 02 14 53 71 / 71 75 89",
        "84 45 13 21 50 82 85 68 29",
        "71 40 12 34 63 80 / 80 65 49",
    ],
}
POINTS_BETWEEN = 24  # of a curve, from one given point to the next


def pen_digit(digit: int, form: int, rng: Random) -> np.ndarray:
    """The x and y of many points along a digit, in one of its forms. It is about 1 tall."""
    shakiness, width = rng.uniform(0.01, 0.045), rng.uniform(0.5, 0.85)
    shifts: dict[str, np.ndarray] = {}  # by point, so that strokes which meet still do
    curves = []
    for stroke in FORMS[digit][form].split("/"):
        points = []
        for word in stroke.split():
            shift = np.array([rng.gauss(0, shakiness), rng.gauss(0, shakiness)])
            point = np.array([width * int(word[0]), int(word[1])]) / 9
            points.append(point + shifts.setdefault(word, shift))
        lifted = [rng.gauss(0, 0.02), rng.gauss(0, 0.02)] if rng.random() < 0.3 else [0, 0]
        curves.append(_curve_through(np.array(points)) + lifted)
    return np.concatenate(curves)


def _curve_through(points: np.ndarray) -> np.ndarray:
    """A *Catmull-Rom spline*: at each point it runs parallel to the line between its neighbours."""
    padded = np.concatenate([points[:1], points, points[-1:]])
    t = np.linspace(0, 1, POINTS_BETWEEN)[:, None, None]
    before, start, end, after = padded[:-3], padded[1:-2], padded[2:-1], padded[3:]
    curve = (
        2 * start
        + t * (end - before)
        + t**2 * (2 * before - 5 * start + 4 * end - after)
        + t**3 * (3 * start - before - 3 * end + after)
    )
    return (curve / 2).reshape(-1, 2)
