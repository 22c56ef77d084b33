"""Sketches of each technique (see `sketch` in test_techniques), and what follows from them."""


def gone(rows, columns, digits):
    return {f"{r}{c}-{d}" for r in rows for c in columns for d in digits}


def fish(rows, columns):
    return "; ".join(f"row {r}:4:" + " ".join(r + c for c in columns) for r in rows)


# By technique: a sketch, all that follows from it, and a change that makes it a near miss.
CASES = {
    "last-digit": ("; ".join(f"A{n}={n}" for n in range(1, 9)), {"A9=9"}, ("; A8=8", "")),
    "hidden-single-box": ("B4=5; C7=5; D2=5; G3=5", {"A1=5"}, ("; G3=5", "")),
    "hidden-single-line": ("row E:5:E2", {"E2=5"}, ("E2", "E2 E8")),
    "naked-single": ("A1:7", {"A1=7"}, (":7", ":78")),
    "pointing": ("box 1:4:A1 A2", gone("A", "456789", "4"), ("A2", "A2 B3")),
    "claiming": ("row A:4:A1 A2", gone("BC", "123", "4"), ("A2", "A2 A4")),
    "naked-pair": ("A1:12; A5:12", gone("A", "2346789", "12"), ("A5:12", "A5:123")),
    "hidden-pair": ("row A:12:A1 A5", gone("A", "15", "3456789"), ("A5", "A5 A9")),
    "naked-triple": ("A1:12; A5:23; A9:13", gone("A", "234678", "123"), ("A9:13", "A9:14")),
    "hidden-triple": ("row A:123:A1 A5 A9", gone("A", "159", "456789"), ("A9", "A9 A8")),
    "x-wing": (fish("BG", "27"), gone("ACDEFHI", "27", "4"), ("G7", "G7 G9")),
    "swordfish": (fish("ADG", "147"), gone("BCEFHI", "147", "4"), ("G7", "G7 G9")),
    "skyscraper": (
        "row A:4:A1 A4; row D:4:D1 D5",
        gone("BC", "5", "4") | gone("EF", "4", "4"),
        ("D1", "D2"),
    ),
    "two-string-kite": ("row A:4:A2 A7; column 1:4:B1 G1", {"G7-4"}, ("B1", "D1")),
    "turbot-fish": ("box 1:4:A1 B2; row G:4:G1 G7", {"B7-4"}, ("B2", "B2 C3")),
    "xy-wing": ("A1:12; A5:13; E1:23", {"E5-3"}, ("E1:23", "E1:24")),
    "empty-rectangle": ("box 1:4:A1 A3 B2 C2; row G:4:G2 G7", {"A7-4"}, ("C2", "C2 C3")),
    "xyz-wing": ("A1:123; A5:13; B2:23", gone("A", "23", "3"), ("A1:123", "A1:1234")),
    "w-wing": ("A1:12; E5:12; row I:1:I1 I5", {"A5-2", "E1-2"}, ("I5", "I6")),
    "unique-rectangle-1": (
        "A1:12; A2:12; D1:12; D2:123",
        gone("D", "2", "12"),
        ("A2:12; D1:12; D2", "A4:12; D1:12; D4"),  # four boxes, so the digits could not swap
    ),
    "unique-rectangle-2": (
        "A1:12; A2:12; D1:123; D2:123",
        gone("D", "3456789", "3") | gone("EF", "123", "3"),
        ("D2:123", "D2:124"),
    ),
    "unique-rectangle-4": ("A1:12; A2:12; row D:1:D1 D2", gone("D", "12", "2"), ("D2", "D2 D9")),
    "naked-quad": (
        "A1:12; A4:23; A7:34; A9:14",
        gone("A", "23568", "1234"),
        ("A9:14", "A9:15"),
    ),
    "jellyfish": (fish("ABDG", "1479"), gone("CEFHI", "1479", "4"), ("G9", "G9 G2")),
    "hidden-quad": ("row A:1234:A1 A4 A7 A9", gone("A", "1479", "56789"), ("A9", "A9 A2")),
    "finned-x-wing": ("row B:4:B2 B7; row G:4:G2 G7 G8", gone("HI", "7", "4"), ("G8", "G8 G4")),
    "hidden-rectangle": (
        "A1:12; row D:1:D1 D2; column 2:1:A2 D2",
        {"D2-2"},
        ("A2 D2", "A2 D2 G2"),
    ),
    "unique-rectangle-3": (
        "A1:12; A2:12; D1:123; D2:124; D7:34",
        gone("D", "345689", "34"),
        ("D2:124", "D2:1245"),
    ),
    "simple-colouring": (
        "row A:4:A1 A4; column 4:4:A4 D4; row D:4:D4 D7; column 7:4:D7 G7; row G:4:G7 G2",
        gone("BC", "2", "4") | gone("HI", "1", "4"),
        ("D7 G7", "D7 G7 I7"),
    ),
    "finned-swordfish": (
        "row A:4:A1 A4; row D:4:D4 D7; row G:4:G1 G7 G8",
        gone("HI", "7", "4"),
        ("G8", "G8 G5"),
    ),
    "wxyz-wing": ("A1:123; A2:234; B3:234; A7:14", {"A3-4"}, ("B3:234", "B3:1234")),
    "sue-de-coq": (
        "A1:1234; A2:1234; A7:12; C3:34",
        gone("A", "345689", "12")
        | gone("B", "123", "34")
        | gone("C", "12", "34")
        | gone("A", "3", "34"),
        ("C3:34", "C3:23"),
    ),
    "als-xz": ("A1:12; A5:23; E1:14; E9:34", {"A9-3", "E5-3"}, ("E1:14", "E1:145")),
    "als-xy-wing": (
        "E1:12; A1:14; A5:34; E9:25; I9:35",
        {"A9-3", "I5-3"},
        ("E1:12", "E1:126"),
    ),
    "x-chain": (
        "row A:4:A2 A4; row D:4:D4 D7; row G:4:G7 G1",
        gone("BC", "1", "4") | gone("HI", "2", "4"),
        ("D7", "D7 D9"),
    ),
    "xy-chain": ("A1:12; A5:23; E5:34; E9:14", {"A9-1", "E1-1"}, ("E5:34", "E5:35")),
    "aic": (
        "A1:12; row E:2:E1 E5; row I:1:I5 I9; column 5:3:E5 I5",
        {"A9-1"},
        ("E5 I5", "E5 I5 B5"),
    ),
    "forcing-chain": ("A1:12; A5:13; E1:23", {"E5-3"}, ("E1:23", "E1:234")),
}
RECTANGLES = ["hidden-rectangle", *(name for name in CASES if name.startswith("unique"))]

# Other forms of some techniques: the technique, a sketch, and all that follows from it.
VARIANTS = {
    "sashimi": ("finned-x-wing", "row B:4:B2 B7; row G:4:G2 G8 G9", gone("HI", "7", "4")),
    "wrap": (
        "simple-colouring",
        "row A:4:A1 A5; column 5:4:A5 E5; row E:4:E5 E2; column 2:4:E2 B2",
        {"A1-4", "E5-4", "B2-4"} | gone("DF", "1", "4") | gone("B", "46", "4"),  # and two traps
    ),
    "lost digit, type 1": ("unique-rectangle-1", "A1:12; A2:12; D1:12; D2:134", {"D2-1"}),
    "lost digit, type 2": (
        "unique-rectangle-2",
        "A1:12; A2:12; D1:13; D2:123",
        CASES["unique-rectangle-2"][1],
    ),
    "lost digit, type 3": (
        "unique-rectangle-3",
        "A1:12; A2:12; D1:13; D2:24; D7:34",
        CASES["unique-rectangle-3"][1],
    ),
    "lost digit, type 4": ("unique-rectangle-4", "A1:12; A2:12; D1:13; row D:1:D1 D2", {"D2-2"}),
    "doubly linked": (
        "als-xz",
        "A1:12; A5:23; E1:14; E5:34",
        gone("A", "2346789", "2")
        | gone("E", "2346789", "4")
        | gone("BCDFGHI", "1", "1")
        | gone("BCDFGHI", "5", "3"),
    ),
}
