from dataclasses import replace
from itertools import combinations
from random import Random

import pytest
from hypothesis import example, given
from hypothesis import strategies as st

from core.concentration import standings
from core.concentration.records import Record, records_after
from core.concentration.standings import Outcome, players_who
from core.concentration.state import Wins
from tests.support.matches import moved, started, swept, timed_out, woken
from tests.support.world import a_miss, a_pair

SKILLS = st.tuples(st.floats(0, 50), st.floats(0.5, 25 / 3))


def finished_with(pairs):
    """A game in which each seat takes this many pairs. The last to take any also takes the rest."""
    match, pairs = started(*range(2, len(pairs) + 1), size=52), list(pairs)
    while match.table.cards_left > 8:
        if pairs[match.table.player - 1]:
            pairs[match.table.player - 1] -= 1
            match = moved(match, a_pair)
        else:
            match = moved(match, a_miss if any(pairs) else a_pair)
    return swept(match)


def results(match):
    """For each person for whom it counts: their wins, and the sign of their change in rating."""
    return {
        each.person: (each.wins, (each.rating > 1000) - (each.rating < 1000))
        for each in records_after(match, {})
    }


@given(st.lists(st.integers(0, 4), min_size=2, max_size=10), SKILLS)
@example([6, 5, 5, 4, 3, 1], (25, 25 / 3))
def test_among_equals_more_cards_never_earn_less_and_equal_cards_earn_the_same(pairs, skill):
    match = finished_with(pairs)
    before = {person: Record(person, mu=skill[0], sigma=skill[1]) for person in match.people}
    after = [(match.table.counts[r.person - 1], r) for r in records_after(match, before)]
    assert len(after) == len(pairs)
    for (more, better), (fewer, worse) in combinations(after, 2):
        assert more >= fewer
        if more == fewer:
            assert (better.mu, better.sigma) == pytest.approx((worse.mu, worse.sigma))
        else:
            assert better.mu > worse.mu
            assert better.rating >= worse.rating


@given(st.lists(SKILLS, min_size=3, max_size=3), st.booleans())
def test_walking_out_never_raises_a_rating(skills, is_played_out):
    match = started(2, 3).leave(2, 0).leave(3, 0)
    match = swept(match) if is_played_out else match.stop(1, is_moderator=False)
    before = {n: Record(n, mu=mu, sigma=sigma) for n, (mu, sigma) in enumerate(skills, 1)}
    leavers = [each for each in records_after(match, before) if each.person != 1]
    assert len(leavers) == 2
    for each in leavers:
        assert each.mu < before[each.person].mu
        assert each.rating <= before[each.person].rating


@given(st.lists(SKILLS, min_size=4, max_size=4))
def test_no_rating_rises_for_no_cards(skills):
    before = {n: Record(n, mu=mu, sigma=sigma) for n, (mu, sigma) in enumerate(skills, 1)}
    _, *others = records_after(swept(started(2, 3, 4)), before)
    assert [each.rating <= before[each.person].rating for each in others] == [True] * 3


@pytest.mark.parametrize(("wins", "champion"), [((1, 0), None), ((2, 2), 1), ((2, 3), None)])
def test_a_champion_has_reached_the_goal_and_leads_alone(wins, champion):
    earlier = tuple(Wins(person, count) for person, count in enumerate(wins, 1))
    found = standings.champion(swept(replace(started(2), goal=3, earlier_wins=earlier)))
    assert (found and found.person) == champion


def test_a_leaver_with_the_most_cards_comes_last_and_the_next_best_wins():
    match = swept(moved(started(2), *[a_pair] * 4, a_miss).leave(1, 0))
    assert match.table.counts == [8, 4]
    assert results(match) == {2: (1, 1), 1: (0, -1)}


@pytest.mark.parametrize("stopper", [1, 9])
def test_a_game_stopped_by_its_leader_or_a_moderator_counts_for_nobody(stopper):
    assert not results(moved(started(2), a_pair).stop(stopper, is_moderator=True))


def test_a_host_who_stops_after_a_walk_out_collects_nothing():
    match = moved(started(2, 3), a_pair).leave(2, 0)
    assert results(match.stop(1, is_moderator=False)) == {2: (0, -1)}


def test_stopping_or_pausing_for_ever_while_behind_is_a_loss_and_nobodys_win():
    behind = moved(started(2), a_miss, a_pair)
    assert results(behind.stop(1, is_moderator=False)) == {1: (0, -1)}
    assert results(timed_out(behind.pause(1, 0))) == {1: (0, -1)}


@pytest.mark.parametrize(("pairs", "expected"), [(10, {}), (0, {1: (0, 0)})])
def test_a_game_that_waited_in_vain_is_lost_only_if_it_was_being_lost(pairs, expected):
    match = moved(started(computers=1, size=52), *[a_pair] * pairs, a_miss)
    while not match.table.counts[1]:
        match = moved(match, a_miss) if match.awaits_person else woken(match)
    while not match.is_over:
        match = woken(match)
    assert results(match) == expected


def test_nobody_loses_by_a_deleted_channel():
    assert not results(moved(started(2), a_pair).leave(2, 0).suspended(0, is_permanent=True))


@pytest.mark.parametrize("asker", [1, 2, 3])
def test_a_rematch_does_not_count_for_those_who_never_got_a_turn(asker):
    again = swept(started(2, 3, size=4)).rematch(asker, 0, Random(0))
    assert results(swept(again)) == {2: (1, 0)}


@pytest.mark.parametrize("asker", [1, 2, 3])
def test_a_rematch_leaves_out_whoever_had_a_turn_and_did_not_take_it(asker):
    again = swept(started(2, 3, size=52)).rematch(asker, 0, Random(0))
    assert set(results(swept(moved(timed_out(again), a_miss)))) == {1, 3}


def test_forgetting_the_winner_gives_their_win_to_nobody():
    ended = swept(started(2, size=4))
    assert standings.tally(ended) == (Wins(1, 1),)
    assert players_who(Outcome.WON, ended.without(1, 0)) == [1]
    assert standings.tally(ended.without(1, 0)) == ()


def test_a_rise_that_is_refused_is_no_fall_either():
    skills = {1: (25, 8), 2: (30, 7), 3: (21, 7.5), 4: (18, 8)}
    before = {n: Record(n, mu=mu, sigma=sigma) for n, (mu, sigma) in skills.items()}
    *_, weak, weakest = records_after(swept(started(2, 3, 4)), before)
    assert (weak.rating, weakest.rating) == (before[3].rating, before[4].rating)


def test_last_place_never_gains_even_with_some_cards():
    *_, last, tied = records_after(finished_with([4, 3, *[1] * 7, 2]), {})
    assert (last.rating, tied.rating) == (1000, 1000)


def test_whoever_stepped_away_does_not_lose_by_the_last_players_removal():
    match = started(2).leave(1, 0).without(2, 0)
    assert (match.is_over, results(match)) == (True, {})
