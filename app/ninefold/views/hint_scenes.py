"""Making the scene for a hint: where to look, and then what its frames have drawn so far."""

from collections.abc import Iterable, Sequence
from itertools import takewhile

from ninefold.core.grid import CELLS, UNITS_OF, Cell, Grid, Unit, legal_digits
from ninefold.logic.step import Frame, Link, LinkKind, Picture, Role, Step, picture_of
from ninefold.play.hints import Hint
from ninefold.play.moves import Eliminate
from ninefold.play.position import Position
from ninefold.views.scene import WRONG, Chip, Ink, Scene, Tint
from ninefold.views.scenes import position_scene, tinted

MOST_LINKS = (
    4  # that characters can show at once. A longer chain has numbers for its cells instead.
)
SHORTEST_NUMBERED = 3  # frames of a chain. A wing has two, and its cells have no order.

# How a candidate stands out in each role.
CHIPS = {
    Role.PATTERN: Chip.PATTERN,
    Role.TRUE: Chip.TRUE,
    Role.PLACED: Chip.PLACED,
    Role.OTHER: Chip.OTHER,
    Role.THIRD: Chip.THIRD,
    Role.FALSE: Chip.FALSE,
    Role.ELIMINATED: Chip.GONE,
}
# The tints that tell the parts of a pattern apart, such as two almost locked sets.
PART_TINTS = {Role.OTHER: Tint.OTHER, Role.THIRD: Tint.THIRD}


def hint_scene(playing: Scene, position: Position, givens: Grid, hint: Hint) -> Scene:
    """The scene of a board in play, with a hint at its present stage."""
    if hint.step is None:
        scene = _correction_scene(hint, position, givens)
    elif hint.shown:
        board = hint.board or position
        keep_notes = rests_on_notes(hint.step, board) or bool(hint.passed)
        scene = frames_scene(board, givens, hint.frames, hint.shown, keep_notes)
    else:
        scene = tinted(playing, _cells_of(hint.step.area), Tint.AREA)
    is_quiet = bool(hint.shown) and isinstance(hint.move, Eliminate) and playing.cursor == hint.cell
    return scene._replace(cursor=playing.cursor, cursor_is_quiet=is_quiet)


def rests_on_notes(step: Step, position: Position) -> bool:
    """Whether a step relies on an elimination, and so does not follow from the digits alone."""
    return any(digit in legal_digits(position.grid, cell) for cell, digit in step.premises)


def _correction_scene(correction: Hint, position: Position, givens: Grid) -> Scene:
    """A mistake. It stays in its cell, crossed, until a proof needs that cell's candidates."""
    cell = correction.cell
    scene = frames_scene(correction.board or position, givens, correction.frames, correction.shown)
    looks = list(scene.cells)
    if correction.shown == 1:
        looks[cell] = looks[cell]._replace(tint=Tint.CLASH, badge=WRONG)
        if digit := position.grid[cell]:
            looks[cell] = looks[cell]._replace(
                digit=digit, ink=Ink.ENTRY, notes=frozenset(), chips=()
            )
    return scene._replace(cells=tuple(looks))


def frames_scene(
    position: Position, givens: Grid, frames: Sequence[Frame], shown: int, keep_notes: bool = False
) -> Scene:
    """The position with the first few of some frames drawn on it, and all else faded.

    Reasoning is about the true candidates, whatever the player has noted. So the cells that it
    relies on show those, from the first frame on. A single is drawn with no notes at all,
    unless it rests on them: then `keep_notes` is true.
    """
    picture, whole = drawn_picture(frames, shown), picture_of(frames)
    marked = frozenset(candidate for frame in frames for candidate in frame.marks)
    is_single = set(whole.marks.values()) == {Role.PLACED}
    noted = {cell for cell, _ in marked} | _relied_on(whole)
    involved = {cell for cell, _ in picture.marks}.union(picture.cells)
    if is_single:  # a single rests on the digits of its units
        involved.update(_cells_of(picture.units))
    looks = []
    plain = Position(position.grid, position.notes)  # the player's own marks would only confuse
    for cell, look in zip(CELLS, position_scene(plain, givens).cells, strict=True):
        chips = {d: CHIPS[role] for (at, d), role in picture.marks.items() if at == cell}
        digits = position.candidates(cell) if cell in noted else look.notes
        looks.append(
            look._replace(
                notes=frozenset(chips) if is_single and not keep_notes else digits.union(chips),
                chips=tuple(chips.items()),
                faded=cell not in involved,
            )
        )
    links = picture.links
    for number, cell in enumerate(_in_order(frames[:shown]) if is_numbered(frames) else (), 1):
        looks[cell] = looks[cell]._replace(number=number)
    earlier = [link for link in picture_of(frames[:shown]).links if link not in links]
    scene = Scene(
        tuple(looks),
        links=tuple(links),
        earlier_links=tuple(earlier),
        later_links=() if _is_long(frames) else tuple(_to_come(frames[shown:])),
        fresh=min(len(links), len(frames[shown - 1].links)),
        keep_clear=marked,
    )
    scene = tinted(scene, _cells_of(picture.cover), Tint.COVER)
    scene = tinted(scene, _cells_of(picture.units), Tint.AREA)
    scene = tinted(scene, picture.cells, Tint.PATTERN)
    for role, tint in PART_TINTS.items():
        scene = tinted(scene, _cells_in_role(frames[:shown], role) & set(picture.cells), tint)
    return scene


def _to_come(frames: Sequence[Frame]) -> list[Link]:
    """The links of some frames, up to the first that begins a new case."""
    same_case = takewhile(lambda frame: not frame.new_case, frames)
    return [link for frame in same_case for link in frame.links]


def _cells_in_role(frames: Sequence[Frame], role: Role) -> set[Cell]:
    """The cells that some frames have brought in as one part of a pattern, and as no other."""
    parts = (Role.PATTERN, *PART_TINTS)
    marks = [(cell, its) for frame in frames for (cell, _), its in frame.marks.items()]
    others = {cell for cell, its in marks if its in parts and its is not role}
    return {cell for cell, its in marks if its is role} - others


def _relied_on(whole: Picture) -> set[Cell]:
    """The cells whose candidates the reasoning speaks of.

    Those are the pattern's, and all of each unit in which it says that a digit has no other place.
    """
    cells = {*whole.cells, *_cells_of(whole.units)}
    for link in whole.links:
        ends = {*link.start.cells, *link.end.cells}
        if link.kind is LinkKind.STRONG and len(ends) > 1 and link.start.digit == link.end.digit:
            cells.update(_cells_of(u for u in UNITS_OF[min(ends)] if ends.issubset(u.cells)))
    return cells


def is_numbered(frames: Sequence[Frame]) -> bool:
    """Whether some frames are a long chain, whose cells get numbers."""
    with_cells = sum(bool(_in_order([frame])) for frame in frames)
    return _is_long(frames) and with_cells >= SHORTEST_NUMBERED


def _is_long(frames: Sequence[Frame]) -> bool:
    """Whether some frames have too many arrows to draw them all at once."""
    links = (link for frame in frames for link in frame.links)
    return sum(link.kind is not LinkKind.RAY for link in links) > MOST_LINKS


def drawn_picture(frames: Sequence[Frame], shown: int) -> Picture:
    """The picture of the first few frames, with only the links that matter now.

    In a long chain those are the last frame's; or if it has many, those to what is ruled out.
    """
    picture = picture_of(frames[:shown])
    if _is_long(frames):
        picture.links = list(frames[shown - 1].links)
    if _is_long(frames[shown - 1 : shown]):
        gone = {note for note, role in picture.marks.items() if role is Role.ELIMINATED}
        to_gone = [link for link in picture.links if (link.end.cells[0], link.end.digit) in gone]
        picture.links = to_gone[:MOST_LINKS]
    return picture


def _in_order(frames: Sequence[Frame]) -> list[Cell]:
    """The cells of a chain, in order: where it makes a note true, or begins a strong link."""
    cells: list[Cell] = []
    for frame in frames:
        strong = [link for link in frame.links if link.kind is LinkKind.STRONG]
        true = [cell for (cell, _), role in frame.marks.items() if role is Role.TRUE]
        is_link = bool(true or (frame.cells and Role.FALSE in frame.marks.values()))
        linked = [cell for link in strong for cell in link.start.cells + link.end.cells]
        cells += (linked or true) if is_link else []
    return list(dict.fromkeys(cells))


def _cells_of(units: Iterable[Unit]) -> list[Cell]:
    """All the cells of some units."""
    return [cell for unit in units for cell in unit.cells]
