from collections import Counter
from random import Random

import pytest

import ninefold
from ninefold.core.grid import from_line
from ninefold.logic.ladder import LADDER
from ninefold.logic.levels import Level
from ninefold.logic.rating import grade
from ninefold.puzzles import by_technique
from ninefold.puzzles.banks import deal, read_bank
from ninefold.puzzles.by_technique import is_hardest
from tests.logic.test_generator import assert_well_made
from tests.puzzles import DIFFICULT, EASY, MASTER, SOLVED
from tools.build_bank import BankBuilder, bank_text

SHELVED = [technique for technique in LADDER if technique not in ("last-digit", "reveal")]


def explained(puzzle):
    return {step.technique for step in ninefold.explain(puzzle).steps}


@pytest.mark.parametrize("technique", SHELVED)
def test_every_technique_has_a_shelf_that_is_true_to_its_heading(technique):
    shelf = read_bank(LADDER[technique].level)[technique]
    assert grade(from_line(shelf[-1])).hardest == LADDER[technique].name


def test_the_shelf_is_drawn_first_and_only_a_very_short_one_less_often(monkeypatch):
    bank = {"long": [EASY] * 200, "short": [DIFFICULT] * 10, "very short": [SOLVED]}
    monkeypatch.setattr("ninefold.puzzles.banks.read_bank", lambda _: bank)
    dealt = Counter(deal(Level.EASY, Random(seed)).count(0) for seed in range(420))
    long, short, very_short = (dealt[shelf[0].count(".")] for shelf in bank.values())
    assert 170 < long < 230 and 170 < short < 230 and 5 < very_short < 40


def test_the_hardest_technique_is_neither_an_easier_nor_an_absent_one():
    found = [
        t for t in ("naked-single", "pointing", "x-wing") if is_hardest(from_line(DIFFICULT), t)
    ]
    assert found == ["pointing"]


def test_a_rare_technique_comes_from_the_shelf_and_is_checked_after_the_shuffle(monkeypatch):
    stored = read_bank(Level.EXPERT)["hidden-quad"][0]
    monkeypatch.setattr(by_technique, "DRAFTS_BEFORE_SHELF", 0)
    monkeypatch.setattr(by_technique, "read_bank", lambda _: {"hidden-quad": [EASY, stored, EASY]})
    puzzles = [ninefold.generate(technique="Hidden Quad", seed=seed) for seed in range(3)]
    assert len({stored, *puzzles}) == 4
    for puzzle in puzzles:
        assert_well_made(from_line(puzzle), Level.EXPERT)
        assert "Hidden Quad" in explained(puzzle)


def test_a_technique_below_the_level_is_on_the_path():
    puzzle = ninefold.generate("difficult", technique="naked single", seed=1)
    assert ninefold.rate(puzzle).level == "difficult" and "Naked Single" in explained(puzzle)


def test_the_builder_shelves_each_puzzle_under_its_hardest_technique():
    builder = BankBuilder(Level.DIFFICULT)
    for line in (EASY, DIFFICULT, MASTER):
        builder.offer(from_line(line))
    assert bank_text(builder.bank) == f"# pointing\n{DIFFICULT}\n"


def test_the_builders_search_ends_when_the_shelves_are_full(monkeypatch):
    monkeypatch.setattr("tools.build_bank.BANK_SIZE", 4)
    builder = BankBuilder(Level.MEDIUM)
    builder.search(Random(1), seconds=60)
    found = [ninefold.rate(line).hardest for shelf in builder.bank.values() for line in shelf]
    assert found == ["Hidden Single in a Line"] * 2 + ["Naked Single"] * 2
