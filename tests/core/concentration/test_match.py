from random import Random

import pytest

from core.concentration.match import Match
from core.concentration.rules import cards_of
from core.concentration.state import DAY, WIDTH_BY_SIZE, Phase, Skill, layout_of
from core.contest.files import read_case, write_case
from core.errors import InputError
from tests.support.matches import moved, started, swept, timed_out, woken
from tests.support.world import a_miss, a_pair


@pytest.mark.parametrize("size", WIDTH_BY_SIZE)
def test_every_deal_keeps_the_contests_constraints(size):
    case = read_case(write_case(swept(started(2, size=size)).transcript))
    assert (sum(case.counts), case.notes) == (size, ())


@pytest.mark.parametrize("size", WIDTH_BY_SIZE)
def test_a_card_is_named_for_where_the_board_shows_it(size):
    deal = started(size=size).deal
    rows, _, names = layout_of(deal)
    assert [card for row in rows for card in row] == cards_of(deal)
    assert [names[row[1]] for row in rows] == [f"B{number + 1}" for number in range(len(rows))]
    assert len(rows) <= 6
    assert len(rows[0]) <= 9


def test_the_automatic_size_is_buttons_up_to_six_seats():
    lobbies = (Match.open(1, 0, None, computers, Skill.EASY, 20) for computers in range(10))
    assert [lobby.cards <= 24 for lobby in lobbies] == [True] * 6 + [False] * 4


def test_a_press_and_the_deadline_together_in_either_order():
    match = started(2)
    first, second = a_miss(match.table)
    half = match.tap(1, first, 0, 1)
    pressed = half.tap(1, second, 0, 60)
    assert pressed.tick(60, -99, Random(0)) is pressed
    late = timed_out(half)
    assert not late.table.taken
    with pytest.raises(InputError):
        late.tap(1, second, 0, 60)


def test_a_press_counts_until_a_miss_that_its_board_had_not_shown():
    ahead = moved(started(2), a_pair, a_pair)
    card = ahead.table.face_down()[0]
    assert ahead.tap(1, card, 0, 0).face_up == card

    alone = moved(started(), a_pair, a_miss)  # The miss is the only move since move 1.
    card = alone.table.face_down()[0]
    assert alone.tap(1, card, 2, 0).face_up == card
    with pytest.raises(InputError, match="match-stale"):
        alone.tap(1, card, 1, 0)


def test_two_timeouts_in_a_row_hand_the_seat_over_and_a_flip_takes_it_back():
    def time_out(match):
        match = timed_out(match)
        return moved(match, a_miss) if match.mover.person == 2 else match

    once = time_out(started(2, size=52))
    assert not time_out(moved(once, a_miss, a_miss)).seats[0].is_away
    twice = time_out(once)
    assert (twice.seats[0].is_away, twice.acting_host) == (True, 2)
    assert moved(twice, a_pair).seats[0].is_present


def test_the_game_waits_for_its_last_person():
    match = moved(started(computers=1, size=52), a_pair)
    while match.phase is Phase.PLAYING:
        match = woken(match)
    assert (match.phase, len(match.timed_out), match.present) == (Phase.PAUSED, 1, [1])
    assert timed_out(match.resume(1, 999)).phase is Phase.PLAYING


def test_with_no_clock_the_mover_is_warned_and_then_waited_for():
    warned = woken(started(2, seconds=0))
    assert warned.reminder == (Phase.PLAYING, 0, True)
    paused = woken(warned)
    assert (paused.phase, paused.flips, paused.deadline) == (Phase.PAUSED, (), 2 * DAY)


def test_a_slow_game_reminds_twice_and_pauses_for_a_week():
    match = moved(started(2, seconds=DAY), a_miss)
    assert (match.reminder, match.deadline) == ((Phase.PLAYING, 1, False), DAY)
    assert match.wakes_at == DAY - 3 * 3600
    assert woken(match).reminder == (Phase.PLAYING, 1, True)
    assert match.pause(1, 0).deadline == 7 * DAY


@pytest.mark.parametrize(
    ("mover", "person", "now", "refusal"),
    [
        (2, 1, 30, None),
        (1, 3, 30, None),
        (2, 1, 29, "match-skip-early"),
        (2, 3, 30, None),
        (1, 9, 30, "match-not-seated"),
        (1, 1, 30, "match-skip-own"),
    ],
)
def test_who_may_skip_whom(mover, person, now, refusal):
    match = moved(started(2, 3, seconds=0), *[a_miss] * (mover - 1))
    if refusal:
        with pytest.raises(InputError, match=refusal):
            match.skip(person, match.moves_made, now, Random(0))
    else:
        assert match.skip(person, match.moves_made, now, Random(0)).timed_out == (mover - 1,)


@pytest.mark.parametrize("moves_seen", [0, 2])
def test_a_skip_is_only_for_the_move_that_its_board_showed(moves_seen):
    with pytest.raises(InputError, match="match-stale"):
        moved(started(2, seconds=0), a_miss).skip(1, moves_seen, 30, Random(0))


def test_someone_who_has_just_flipped_a_card_is_not_silent():
    match = moved(started(2, seconds=0), a_miss).tap(2, (1, 1), 1, 100)
    with pytest.raises(InputError, match="match-skip-early"):
        match.skip(1, 1, 110, Random(0))


def test_the_eleventh_is_refused_by_a_lobby_and_by_a_next_round():
    with pytest.raises(InputError, match="match-full"):
        Match.open(1, 0, None, 9, Skill.EASY, 60).join(2, 0)
    ended = swept(started(2, computers=8, size=4))
    with pytest.raises(InputError, match="match-full"):
        ended.join(3, 0)
    assert ended.leave(2, 0).join(3, 0).rematch(3, 0, Random(0)).present == [1, 3]


def test_leaving_and_coming_back_does_not_restart_the_clock():
    assert started(2).leave(1, 50).join(1, 50.1).deadline < 60


@pytest.mark.parametrize(("paused_at", "left"), [(20, 40), (58, 5), (61, 5)])
def test_a_hosts_pause_keeps_the_time_that_was_left(paused_at, left):
    assert started(2).pause(1, paused_at).resume(1, 1000).deadline == 1000 + left


def test_any_other_pause_ends_with_a_fresh_move():
    quiet = timed_out(timed_out(started(size=52)))
    undrawn = started(2).pause(1, 50).suspended(51, is_permanent=False)
    for paused in (quiet, undrawn):
        assert paused.resume(1, 1000).deadline == 1060
    before_a_stand_in = moved(started(2).leave(2, 0), a_miss).pause(1, 1)
    assert before_a_stand_in.resume(2, 1000).deadline == 1060


def test_a_pause_keeps_no_time_for_a_mover_who_has_since_left():
    assert started(2).pause(1, 0).leave(1, 1).resume(2, 1000).deadline == 1002


def test_a_late_first_card_leaves_half_a_move_for_the_second_and_brings_no_ping():
    late, early = (started(2, seconds=20).tap(1, (1, 1), 0, now) for now in (18, 2))
    assert (late.wakes_at, early.wakes_at) == (28, 20)


def test_a_chosen_column_does_not_pass_to_the_next_player():
    match = timed_out(started(2, size=52).tap(1, (0, 3), 0, 0))
    with pytest.raises(InputError, match="match-column-first"):
        match.tap(match.mover.person, (1, 0), 1, 0)


def test_a_board_is_not_reposted_between_the_two_taps_of_a_flip():
    match = moved(started(2, size=52), a_miss)
    assert (match.can_be_reposted, match.tap(2, (0, 3), 1, 0).can_be_reposted) == (True, False)


def test_a_seat_is_lost_by_silence_in_two_rematches_but_not_by_getting_no_turn():
    patient = silent = swept(started(2, 3, 4, size=52))
    for _ in range(2):
        patient = swept(patient.rematch(1, 0, Random(0)))
        silent = silent.rematch(1, 0, Random(0))
        while silent.mover.person != 1:
            silent = timed_out(silent) if silent.mover.person == 4 else moved(silent, a_miss)
        silent = swept(silent)
    assert sorted(patient.rematch(1, 0, Random(0)).present) == [1, 2, 3, 4]
    assert sorted(silent.rematch(1, 0, Random(0)).present) == [1, 2, 3]


def test_no_ping_comes_or_goes_while_a_live_player_is_tapping():
    warned = woken(started(2))
    assert warned.reminder
    assert warned.flip((1, 1), warned.deadline).reminder == warned.reminder
    in_a_run = moved(started(2), a_pair)
    assert in_a_run.wakes_at == in_a_run.deadline
