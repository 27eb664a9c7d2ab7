import pytest

from core.contest.diagnosis.hypotheses import Coincidence
from core.contest.diagnosis.printout import read_printout


def chance(output, counts):
    return Coincidence().of(read_printout(output, counts), counts)


def test_an_output_that_only_moves_cards_between_players_is_no_great_coincidence():
    """Its second line follows from its first, so only one of them can be luck."""
    any_number = 0.6 / 11
    assert chance("12\n10", (14, 6)) == pytest.approx(any_number * chance("12\n8", (14, 6)))


def test_a_few_pairs_are_found_by_chance_by_any_program_that_looks_at_the_wrong_cards():
    assert chance("2\n0\n2", (10, 8, 8)) > 5 * chance("14\n0\n14", (10, 8, 8))


def test_a_program_that_always_crashes_proves_nothing_by_crashing_again():
    coincidence, crash = Coincidence(), read_printout("IndexError: out of range", (2, 0))
    assert [coincidence.of(crash, (2, 0)) for _ in range(2)] == [0.12, 1]
