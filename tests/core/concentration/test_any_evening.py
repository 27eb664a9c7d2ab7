"""A state machine: any presses, deadlines and failures, over any number of rounds."""

from collections import Counter
from dataclasses import replace
from random import Random

from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, precondition, rule
from pydantic import TypeAdapter

from bot.features.concentration.screens.table import board
from bot.runtime.language import Language
from bot.runtime.preferences import Theme
from bot.ui.context import RenderContext
from bot.ui.translator import Translator
from core.concentration import standings
from core.concentration.match import Match
from core.concentration.records import Record, records_after
from core.concentration.state import DAY, Phase, Skill, layout_of
from core.contest.files import read_case, write_case
from core.errors import InputError
from tests.support.contests import reference_counts
from tests.support.matches import moved, place_of
from tests.support.messages import text
from tests.support.world import a_miss, a_pair

PEOPLE = st.integers(101, 105)
HOST = 101
CONTEXT = RenderContext(Translator(Language.ENGLISH), Theme.STANDARD, "key")
CODEC = TypeAdapter(Match)
RARELY = st.sampled_from([False, False, False, True])


def drawn(match):
    return text({"components": board(CONTEXT, match).components})


class Evening(RuleBasedStateMachine):
    @initialize(
        size=st.sampled_from([4, 6, 12, 52]),
        computers=st.integers(0, 2),
        clock=st.sampled_from([30, 0, DAY]),
        guests=st.sets(st.integers(102, 104)),
        goal=st.sampled_from([0, 2]),
        waits=RARELY,
        seed=st.integers(0, 99),
    )
    def open(self, size, computers, clock, guests, goal, waits, seed):
        self.now, self.awake_since, self.rng = 100.0, 0.0, Random(seed)
        self.records, self.wins = {}, Counter()
        self.match = Match.open(HOST, self.now, size, computers, Skill.HARD, clock).configure(
            HOST, self.now, goal=goal
        )
        for guest in sorted(guests):
            self.match = self.match.join(guest, self.now)
        if not waits:
            self.match = self.match.start(HOST, self.now, self.rng)

    def attempt(self, action):
        before = self.match
        counts = before.table.counts[:] if before.deal else None
        try:
            self.match = after = action(before)
        except InputError:
            assert counts is None or before.table.counts == counts
            return False
        assert after.flips[: len(before.flips)] == before.flips
        assert not before.deal or (after.deal, len(after.seats)) == (before.deal, len(before.seats))
        assert not before.is_over or after.phase is before.phase
        if after.is_over and not before.is_over:
            self.count(after)
        return True

    def count(self, match):
        changed = records_after(match, self.records)
        old = {new.person: self.records.get(new.person, Record(new.person)) for new in changed}
        winners = {new.person for new in changed if new.wins > old[new.person].wins}
        away = {seat.person for seat in match.seats if seat.person and seat.is_away}
        title = next(line for line in drawn(match).splitlines() if line.startswith("### "))
        assert winners == {person for person in match.people if f"<@{person}>" in title}
        assert not winners & away
        for new in changed:
            if match.phase is not Phase.FINISHED or new.person in away:
                assert new.person not in winners
                assert new.rating <= old[new.person].rating
        if match.phase is Phase.VOID:
            assert not changed
        elif match.deal and not match.is_rematch:
            assert away <= set(old)
        self.records |= {new.person: new for new in changed}
        self.wins.update(winners)

    def is_playing(self):
        return self.match.phase is Phase.PLAYING

    def has_ended(self):
        return self.match.is_over and self.match.deal

    @rule(person=PEOPLE, action=st.sampled_from(["join", "leave", "pause", "resume", "resume"]))
    def press(self, person, action):
        was_under_way = self.match.deal and not self.match.is_over
        self.attempt(lambda match: getattr(match, action)(person, self.now))
        assert not (was_under_way and self.match.is_over), "it ended with no question"

    @precondition(lambda self: self.match.phase is Phase.LOBBY)
    @rule(person=PEOPLE)
    def start(self, person):
        self.attempt(lambda match: match.start(person, self.now, self.rng))

    @precondition(lambda self: self.match.deal)
    @rule(person=PEOPLE, card=st.tuples(*[st.integers(0, 4)] * 2), behind=st.integers(0, 2))
    def flip_anything(self, person, card, behind):
        before = self.match
        seen = max(0, before.moves_made - behind)
        if self.attempt(lambda match: match.tap(person, card, seen, self.now)):
            assert person in self.match.present
        if self.match.flips != before.flips:
            assert before.mover.person == person
            assert all(turn.is_match for turn in before.table.turns[seen:])

    @precondition(lambda self: self.is_playing() and self.match.mover.person)
    @rule(data=st.data())
    def flip_and_press_twice(self, data):
        match = self.match
        card = data.draw(
            st.sampled_from([c for c in match.table.face_down() if c != match.face_up])
        )
        press = match.mover.person, place_of(match, card), match.moves_made, self.now
        assert self.attempt(lambda each: each.tap(*press))
        assert not self.attempt(lambda each: each.tap(*press))

    @precondition(
        lambda self: self.is_playing() and self.match.mover.person and not self.match.face_up
    )
    @rule(pairs=st.integers(0, 6))
    def take_a_turn(self, pairs):
        for _ in range(min(pairs, self.match.table.cards_left // 2)):
            assert self.attempt(lambda match: moved(match, a_pair, now=self.now))
            assert self.match.reminder is None or self.match.is_over
        if len({self.match.table.rank(card) for card in self.match.table.face_down()}) > 1:
            self.attempt(lambda match: moved(match, a_miss, now=self.now))
            match = self.match
            is_called = match.is_slow and match.awaits_person and len(match.seats) > 1
            assert match.reminder == (
                (Phase.PLAYING, match.moves_made, False) if is_called else None
            )

    @precondition(is_playing)
    @rule(person=PEOPLE, place=st.tuples(st.integers(1, 7), st.integers(1, 9)))
    def tap_each_key_twice(self, person, place):
        before, (row, column) = self.match, place
        for key in [(0, column)] * 2 + [(row, 0)] * 2:
            self.attempt(lambda match, key=key: match.tap(person, key, before.moves_made, self.now))
        card = layout_of(before.deal).cards.get(place)
        assert self.match.flips in (before.flips, (*before.flips, card))

    @precondition(is_playing)
    @rule(person=PEOPLE, wait=st.sampled_from([0, 30]))
    def skip(self, person, wait):
        before = self.match
        self.now += wait
        if self.attempt(lambda match: match.skip(person, match.moves_made, self.now, self.rng)):
            assert not before.turn_seconds
            assert person in before.people - {before.mover.person}
            assert self.match.moves_made == before.moves_made + 1

    @precondition(lambda self: self.match.awaits_person)
    @rule(wait=st.sampled_from([0, 10, 29]))
    def pause_and_resume(self, wait):
        before, host = self.match, self.match.acting_host
        self.now += wait
        self.attempt(lambda match: match.pause(host, self.now).resume(host, self.now))
        assert self.match.deadline == max(before.deadline, self.now + 5)

    @precondition(lambda self: self.match.wakes_at is not None)
    @rule(times=st.integers(1, 4))
    def reach_deadlines(self, times):
        for _ in range(times):
            if (before := self.match).wakes_at is None:
                return
            self.now = max(self.now, before.wakes_at)
            self.attempt(lambda match: match.tick(self.now, self.awake_since, self.rng))
            assert self.match != before
            if before.phase is Phase.PLAYING:
                assert self.match.phase in (Phase.PLAYING, Phase.PAUSED, Phase.FINISHED)

    @precondition(lambda self: not self.match.is_over)
    @rule(person=PEOPLE, is_moderator=RARELY)
    def stop(self, person, is_moderator):
        host = self.match.acting_host
        has_stopped = self.attempt(lambda match: match.stop(person, is_moderator=is_moderator))
        assert has_stopped == (is_moderator or person == host)

    @rule(downtime=st.sampled_from([0, 500, 1_000_000]))
    def restart(self, downtime):
        before = self.match
        self.match = CODEC.validate_json(CODEC.dump_json(before))
        assert self.match == before
        self.now = self.awake_since = self.now + downtime
        self.attempt(lambda match: match.tick(self.now, self.awake_since, self.rng))
        if before.awaits_person or before.phase is Phase.PAUSED:
            assert (self.match.flips, self.match.phase) == (before.flips, before.phase)

    @rule(is_permanent=RARELY)
    def fail_to_draw(self, is_permanent):
        was_over = self.match.is_over
        self.attempt(lambda match: match.suspended(self.now, is_permanent=is_permanent))
        assert self.match.is_over == (was_over or is_permanent)
        assert not self.match.deal or self.match.wakes_at is None

    @rule(person=PEOPLE, does=RARELY)
    def forget(self, person, does):
        if does and person in self.match.people:
            self.attempt(lambda match: match.without(person, self.now))
            self.wins.pop(person, None)
            assert person not in self.match.people
            assert f"<@{person}>" not in drawn(self.match)

    @precondition(has_ended)
    @rule(person=PEOPLE, joins=st.booleans())
    def change_the_next_round(self, person, joins):
        self.attempt(lambda match: (match.join if joins else match.leave)(person, self.now))
        assert (person in standings.next_people(self.match)) == joins

    @precondition(lambda self: self.has_ended() and standings.next_people(self.match))
    @rule(data=st.data())
    def go_again(self, data):
        old, people = self.match, standings.next_people(self.match)
        self.match = old.rematch(data.draw(st.sampled_from(people)), self.now, self.rng)
        if standings.champion(old):
            self.wins.clear()
        assert sorted(self.match.present) == sorted(people)
        assert len(self.match.seats) - len(people) == sum(seat.is_computer for seat in old.seats)
        assert self.match.turn_seconds == old.turn_seconds

    @invariant()
    def cards_are_conserved(self):
        if self.match.deal:
            table = self.match.table
            assert sum(table.counts) + len(table.face_down()) == self.match.cards

    @invariant()
    def an_open_game_has_a_host_who_is_there_and_shows_its_deadline(self):
        match = self.match
        assert match.deadline is None if match.is_over else match.acting_host in match.present
        if match.deadline is None:
            assert match.is_over or match.phase is Phase.PAUSED
        elif match.awaits_person or match.phase is not Phase.PLAYING:
            assert f"<t:{int(match.deadline)}:R>" in drawn(match)

    @invariant()
    def a_board_is_the_same_whatever_the_cards_that_it_hides(self):
        match = self.match
        if match.deal and not match.is_over:
            seen = set(match.flips)
            deal = tuple(
                tuple(rank if (r, c) in seen else rank % 13 + 1 for c, rank in enumerate(row, 1))
                for r, row in enumerate(match.deal, 1)
            )
            assert board(CONTEXT, replace(match, deal=deal)) == board(CONTEXT, match)

    @invariant()
    def the_tally_is_the_wins_on_record(self):
        if self.match.is_over:
            tally = {each.person: each.count for each in standings.tally(self.match) if each.person}
            assert tally == self.wins

    def teardown(self):
        """Left alone, any game comes to rest, and its file scores to the counts on its board."""
        if not hasattr(self, "match"):
            return
        for _ in range(2000):
            if self.match.wakes_at is None:
                break
            self.attempt(lambda match: match.tick(match.wakes_at, 0, self.rng))
        assert self.match.wakes_at is None
        if self.match.deal:
            file = write_case(self.match.transcript)
            assert read_case(file).counts == reference_counts(file)
            assert reference_counts(file) == tuple(self.match.table.counts)


TestEvening = Evening.TestCase
TestEvening.settings = settings(max_examples=100, stateful_step_count=40)
