"""Finding a technique by the name that a user has typed."""

from difflib import get_close_matches

from ninefold.core.phrases import listed
from ninefold.logic.ladder import LADDER
from ninefold.logic.step import Technique

MOST_SUGGESTED = 5  # near matches in an error


def technique_named(name: str) -> Technique:
    """The technique with this name or id, in any case and punctuation. Raises `ValueError`."""
    known = {_key(word): t for t in LADDER.values() for word in (t.name, t.id)}
    key = _key(name)
    if key in known:
        return known[key]
    containing = [other for other in known if len(key) > 2 and key in other]
    near = containing or get_close_matches(key, known, MOST_SUGGESTED)
    names = list(dict.fromkeys(known[other].name for other in near))[:MOST_SUGGESTED]
    if names:
        raise ValueError(f"unknown technique {name!r}; did you mean {listed(names, 'or')}?")
    raise ValueError(f"unknown technique {name!r}, expected one of {', '.join(LADDER)}")


def _key(name: str) -> str:
    """The name's letters and digits alone, in lower case: "xwing" for "X-Wing"."""
    return "".join(filter(str.isalnum, name.casefold()))
