import re

import pytest

from bot.features.solve.screens import LESSONS
from bot.runtime.language import Language
from bot.runtime.preferences import Theme
from bot.ui.context import RenderContext
from bot.ui.grid.figures import explained
from bot.ui.grid.reasons import Narrator, Stage, Technique, hint_sheet
from bot.ui.translator import Translator
from core.cells import cell_name
from core.grid import Puzzle, parse
from core.grid.explaining.hints import followed, hints
from core.grid.explaining.walks import walk
from core.grid.position import Position, Side
from core.grid.puzzle import colours_of
from tests.support.grids import colourings, random_grid
from tests.support.mistaken import mistaken_game

ENGLISH = Translator(Language.ENGLISH)


def first_hint(position, stage=Stage.ANSWER):
    return Narrator(ENGLISH, position).lines(next(hints(position)), stage)


def test_three_clues_are_told_from_the_outside_in():
    assert first_hint(Position(parse("......./.1.5.1./......."))) == [
        "The 1 at F2 needs 1 more filled cell. "
        "So at most 1 can be among E1, E2, E3, which it shares with the 5 at D2.",
        "The 1 at B2 needs 1 more filled cell. "
        "So at most 1 can be among C1, C2, C3, which it shares with the 5 at D2.",
        "The 5 at D2 needs 5 more filled cells. It gets at most 1 from C1, C2, C3 "
        "and at most 1 from E1, E2, E3. "
        "That leaves it 3 short, and it has just 3 other unmarked cells.",
        "So **D1, D2, D3 must be filled**.",
        "Then the 1 at B2 gets all it needs from C1, C2, C3, "
        "so **A1, B1, A2, B2, A3, B3 must be empty**.",
        "Then the 1 at F2 gets all it needs from E1, E2, E3, "
        "so **F1, G1, F2, G2, F3, G3 must be empty**.",
    ]


def test_a_trial_is_told_as_the_chain_to_its_clash():
    start, *chain, clash, conclusion = first_hint(Position(parse("....1/..1../....2")))
    assert re.fullmatch(r"Pretend that (\w+) is (filled|empty)\.", start)
    assert len(chain) == 2
    assert all("would be" in line for line in chain)
    assert re.search(r"which is too (many|few)\.$", clash)
    assert start.split()[2] in conclusion


def test_every_bound_on_shared_cells_is_true_of_every_way_to_meet_the_clues_below_it():
    checked = 0
    for seed in range(30):
        rows = random_grid(6, 6, 0.5, seed)
        found = walk(Position(Puzzle(rows)))
        for number, step in enumerate(found.steps):
            before = found.after(number)
            lines = Narrator(ENGLISH, before).lines(step, Stage.WHY)[: len(step.terms)][::-1]
            for index, term in [*enumerate(step.terms)][1:]:
                said = re.search(r"So at (least|most) (\d+) \w+ be among", lines[index])
                below = {index}
                for later, each in enumerate(step.terms[index + 1 :], index + 1):
                    below |= {later} if each.parent in below else set()
                ways = colourings(rows, [step.clues[n] for n in below], before.progress)
                counts = {sum(way[cell] for cell in term.shared) for way in ways}
                if said:
                    assert (min if said[1] == "least" else max)(counts) == int(said[2])
                    checked += 1
    assert checked > 50


@pytest.mark.parametrize("language", Language)
@pytest.mark.parametrize("technique", Technique)
def test_only_the_last_stage_gives_the_cells_and_the_text_names_each_tint(language, technique):
    clues, marks = (tuple(rows.split()) for rows in LESSONS[technique])
    position, tr = Position(Puzzle(clues), colours_of(marks)), Translator(language)
    step = next(hints(position))
    assert Technique.of(step) is technique
    for stage in Stage:
        sheet = hint_sheet(position, [step], stage)
        text = " ".join(Narrator(tr, position, sheet.cited, is_picture=True).lines(step, stage))
        assert bool(sheet.new) == ("**" in text) == (stage is Stage.ANSWER)
    assert all(cell_name(cell) in "".join(text.split("**")[1::2]) for cell in step.colours)
    assert all(tr("hint-tint", tint=tint.name) in text for tint in sheet.cited.values())


def test_cells_beyond_a_cut_side_are_counted_and_drawn_but_not_named():
    position = Position(parse("52../...."), cut=frozenset({Side.TOP, Side.LEFT}))
    assert "among A1, B1, A2, B2, 2 cells beyond the edge," in first_hint(position)[0]
    assert first_hint(position)[-1].endswith("so **C1, C2 must be empty**.")
    assert hint_sheet(position, [next(hints(position))]).window[:2] == (0, 0)


def test_a_wrong_mark_is_shown_with_a_clue_that_it_breaks():
    assert first_hint(Position(parse("0./.."), {(2, 2): True})) == [
        "Your mark at B2 is wrong. The numbers prove that **B2 must be empty**.",
        "With your marks, the 0 at A1 has 1 filled cell, which is too many.",
    ]


def test_marks_that_are_wrong_together_are_shown_with_the_clue_that_they_break():
    among, evidence = first_hint(Position(parse("1.1/..."), {(1, 1): True, (2, 1): True}))
    assert among.startswith("**At least one of your marks at A1, A2 is wrong**")
    assert evidence == "With your marks, the 1 at A1 has 2 filled cells, which is too many."


def test_a_step_that_rests_on_marks_says_so_at_every_stage():
    for stage in Stage:
        lines = first_hint(Position(parse("1..1/...."), {(2, 2): True}), stage)
        assert "only if your marks are right" in lines[-1]


def test_only_the_wrong_mark_gets_a_diamond_and_the_clue_that_it_breaks_is_framed():
    position = Position(parse("00/.."), {(2, 2): True})
    sheet = hint_sheet(position, [next(hints(position))])
    assert (sheet.trouble, [*sheet.cited], sheet.states) == (((2, 2),), [(1, 1)], {})


@pytest.mark.parametrize("language", Language)
def test_every_hint_on_a_part_of_a_puzzle_can_be_drawn(language):
    context, sides = RenderContext(Translator(language), Theme.STANDARD, "", True), set()
    for seed in range(1, 9):
        position, _ = mistaken_game(seed, seed % 3)
        for hint in [*hints(position)]:
            drawing, *_ = explained(context, position, [hint], [*Stage][len(position.progress) % 3])
            assert re.search(r"[A-L][1-9]", drawing.picture_text)
            sides |= set(hint_sheet(position, [hint]).window[:2])
            position = followed(position, hint)
    assert 0 in sides
