import pytest

from core.contest.diagnosis.coincidence import chance_of_values


def test_an_output_that_only_moves_cards_between_players_is_no_great_coincidence():
    """Its second line follows from its first, so only one of them can be luck."""
    any_number = 0.6 / 11
    assert chance_of_values(("12", "8"), (14, 6)) == pytest.approx(any_number)
    assert chance_of_values(("12", "10"), (14, 6)) == pytest.approx(any_number**2)
