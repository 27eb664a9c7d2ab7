from dataclasses import replace
from random import Random

import pytest
from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, precondition, rule
from pydantic import TypeAdapter

from core.concentration.computers import Skill
from core.concentration.match import COLUMNS_BY_SIZE, Match, Phase
from core.concentration.standings import records_after
from core.contest.constraints import breaches
from core.contest.files import read_case, write_case
from core.errors import InputError
from tests.support.contests import reference_counts
from tests.support.world import a_miss, a_pair

PEOPLE = st.integers(1, 4)
CODEC = TypeAdapter(Match)


class Playing(RuleBasedStateMachine):
    @initialize(
        size=st.sampled_from([4, 6, 12]),
        computers=st.integers(0, 2),
        seconds=st.sampled_from([0, 30]),
        guests=st.sets(st.integers(2, 4)),
        starts=st.sampled_from([True, True, False]),
        seed=st.integers(0, 99),
    )
    def open(self, size, computers, seconds, guests, starts, seed):
        self.now, self.awake_since, self.rng = 100.0, 0.0, Random(seed)
        self.match = Match.open(1, self.now, size, computers, Skill.HARD, seconds)
        for guest in sorted(guests):
            self.match = self.match.join(guest, self.now)
        if starts:
            self.match = self.match.start(1, self.now, self.rng)

    def attempt(self, action):
        before, stored = self.match, CODEC.dump_json(self.match)
        counts = before.table.counts[:] if before.deal else None
        try:
            self.match = action(before)
        except InputError:
            assert CODEC.dump_json(before) == stored
            assert counts is None or before.table.counts == counts
            return False
        assert self.match.flips[: len(before.flips)] == before.flips
        assert not before.deal or (self.match.deal, len(self.match.seats)) == (
            before.deal,
            len(before.seats),
        )
        assert not before.is_over or self.match.phase is before.phase
        return True

    @rule(
        person=PEOPLE,
        action=st.sampled_from(["join", "join", "leave", "pause", "resume", "resume"]),
    )
    def press(self, person, action):
        self.attempt(lambda match: getattr(match, action)(person, self.now))

    @rule(person=PEOPLE)
    def start(self, person):
        self.attempt(lambda match: match.start(person, self.now, self.rng))

    @precondition(lambda self: self.match.deal)
    @rule(
        person=PEOPLE,
        card=st.tuples(st.integers(0, 4), st.integers(0, 4)),
        behind=st.integers(0, 2),
    )
    def flip_anything(self, person, card, behind):
        before = self.match
        seen = max(0, len(before.table.turns) - behind)
        if self.attempt(lambda match: match.flip(person, card, seen, self.now)):
            assert before.mover.person == person
            assert all(turn.is_match for turn in before.table.turns[seen:])

    @precondition(lambda self: self.match.phase is Phase.PLAYING and self.match.mover.person)
    @rule(data=st.data())
    def flip_and_press_twice(self, data):
        match = self.match
        card = data.draw(
            st.sampled_from([c for c in match.table.face_down() if c != match.face_up])
        )
        press = match.mover.person, card, len(match.table.turns), self.now
        assert self.attempt(lambda each: each.flip(*press))
        assert not self.attempt(lambda each: each.flip(*press))

    @precondition(lambda self: not self.match.is_over and self.match.wakes_at < self.now + 99)
    @rule()
    def reach_the_deadline(self):
        self.now = max(self.now, self.match.wakes_at)
        assert self.attempt(lambda match: match.tick(self.now, self.awake_since, self.rng))

    @rule(downtime=st.sampled_from([0, 500, 100_000]))
    def restart(self, downtime):
        before = self.match
        self.match = CODEC.validate_json(CODEC.dump_json(before))
        assert self.match == before
        self.now = self.awake_since = self.now + downtime
        self.attempt(lambda match: match.tick(self.now, self.awake_since, self.rng))
        if before.phase is Phase.PLAYING and before.mover.is_present:
            assert (self.match.flips, self.match.phase) == (before.flips, Phase.PLAYING)

    @invariant()
    def cards_are_conserved(self):
        if self.match.deal:
            assert (
                sum(self.match.table.counts) + len(self.match.table.face_down()) == self.match.cards
            )

    @invariant()
    def a_game_is_over_or_has_a_deadline_and_a_host_who_is_there(self):
        match = self.match
        assert (match.deadline is None) == match.is_over
        assert match.is_over or match.host in [
            seat.person for seat in match.seats if seat.is_present
        ]

    def teardown(self):
        """Left alone, any game ends, and its record scores to the counts on its board."""
        match = getattr(self, "match", None)
        for _ in range(2000):
            if not match or match.is_over:
                break
            match = match.tick(match.wakes_at, 0, self.rng)
        assert not match or match.is_over
        if match and match.deal:
            record = write_case(match.transcript)
            assert read_case(record).counts == reference_counts(record) == tuple(match.table.counts)


TestPlaying = Playing.TestCase
TestPlaying.settings = settings(max_examples=150, stateful_step_count=40)


def started(*guests, size=12, seed=0):
    match = Match.open(1, 0, size, 0, Skill.EASY, 60)
    for guest in guests:
        match = match.join(guest, 0)
    return match.start(1, 0, Random(seed))


def moved(match, choose):
    for card in choose(match.table):
        match = match.flip(match.mover.person, card, len(match.table.turns), 0)
    return match


@pytest.mark.parametrize("size", COLUMNS_BY_SIZE)
def test_every_deal_keeps_the_contests_constraints(size):
    table = started(2, size=size).table
    kinds = {remark.kind for remark in breaches(table, 1, [1] * len(table.deal), 1, 1)}
    assert (table.cards_left, kinds) == (size, {"score-long", "score-unfinished"})


def test_a_press_and_the_deadline_together_in_either_order():
    match = started(2)
    first, second = a_miss(match.table)
    half = match.flip(1, first, 0, 1)
    pressed = half.flip(1, second, 0, 60)
    assert pressed.tick(60, -99, Random(0)) is pressed
    timed_out = half.tick(60, -99, Random(0))
    assert not timed_out.table.taken
    with pytest.raises(InputError):
        timed_out.flip(1, second, 0, 60)


def test_two_timeouts_in_a_row_hand_the_seat_over_and_a_flip_takes_it_back():
    def time_out(match):
        match = match.tick(match.deadline, -99, Random(0))
        return moved(match, a_miss) if match.mover.person == 2 else match

    once = time_out(started(2, size=52))
    assert not time_out(moved(moved(once, a_miss), a_miss)).seats[0].is_away
    twice = time_out(once)
    assert (twice.seats[0].is_away, twice.host) == (True, 2)
    assert moved(twice, a_pair).seats[0].is_present


def test_a_full_lobby_refuses_the_eleventh():
    with pytest.raises(InputError, match="match-full"):
        Match.open(1, 0, None, 9, Skill.EASY, 60).join(2, 0)


def test_whoever_walks_out_is_rated_last_even_if_the_computer_wins_for_them():
    match = started(2, size=4)
    match = moved(moved(match, a_pair), a_pair)
    left = replace(match, seats=(replace(match.seats[0], is_away=True), match.seats[1]))
    for ending, winner in ((match, 1), (left, 2)):
        records = records_after(ending, {})
        assert max(records, key=lambda record: record.rating).person == winner
    assert not any(record.wins for record in records_after(left, {}))


def test_a_game_stopped_by_its_leader_or_a_moderator_counts_for_nobody():
    match = moved(started(2), a_pair)
    assert not records_after(match.stop(1, is_moderator=False), {})
    assert not records_after(match.stop(9, is_moderator=True), {})


def rated_order(match):
    return [each.person for each in sorted(records_after(match, {}), key=lambda r: -r.rating)]


def test_a_walk_out_still_counts_when_the_leader_then_stops():
    match = moved(started(2), a_pair).leave(2, 0)
    assert rated_order(match.stop(1, is_moderator=False)) == [1, 2]


def test_sitting_on_a_lead_with_no_time_limit_loses():
    match = moved(replace(started(2), turn_seconds=0), a_pair)
    assert rated_order(match.tick(match.wakes_at, 0, Random(0))) == [2, 1]


def test_leaving_and_coming_back_does_not_restart_the_clock():
    assert started(2).leave(1, 50).join(1, 50.1).deadline < 60


def test_a_rematch_does_not_count_for_someone_who_never_played_in_it():
    again = moved(moved(started(2, size=4), a_pair), a_pair).rematch(2, 0, Random(0))
    (record,) = records_after(moved(moved(again, a_pair), a_pair), {})
    assert (record.person, record.rated_games) == (2, 0)
