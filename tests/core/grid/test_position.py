import pytest
from hypothesis import given

from core.grid import InputError, Puzzle
from core.grid.position import Position
from tests.support.positions import positions


@given(positions())
def test_a_stored_position_reads_back_the_same(position):
    assert Position.from_text(position.to_text()) == position


def test_the_first_releases_form():
    read = Position.from_text("2005.2.5\n\nRB......\n\ncut: top left")
    assert read == Position(Puzzle(("2005.2.5",)), {(1, 1): True, (1, 2): False}, {"top", "left"})


@pytest.mark.parametrize("text", ["Title\n00", "0 0", "00\n", "00\n\nR", "0\n\ncut: up", ""])
def test_nothing_else_is_read(text):
    with pytest.raises(ValueError, match=r"grid-|position|Side"):
        Position.from_text(text)


@pytest.mark.parametrize(
    ("make", "kind"),
    [
        (lambda: Puzzle(("44", "4")), "grid-ragged"),
        (lambda: Puzzle(("4a4",)), "grid-cell"),
        (lambda: Puzzle(()), "grid-empty"),
        (lambda: Puzzle.uniform(clue=10), "grid-clue"),
        (lambda: Puzzle.from_clues(1, 1, {(1, 1): 12}), "grid-clue"),
    ],
)
def test_a_malformed_puzzle_cannot_be_made(make, kind):
    with pytest.raises(InputError, match=kind):
        make()
