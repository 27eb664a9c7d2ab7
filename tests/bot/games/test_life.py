"""A board's life, under any order of presses, deadlines, failures and restarts."""

from itertools import product
from random import Random

import pytest

from bot.games.life import AT_REST, UP_TO_DATE, Event, State, after
from bot.storage.database import StorageError
from core.concentration.state import Phase
from tests.support.matches import begin
from tests.support.messages import buttons, card_button, text
from tests.support.world import a_miss

TURN_SECONDS = 6


def test_in_every_order_of_events_a_board_is_up_to_date_only_if_it_shows_the_newest():
    """The table, beside a model of what is on the screen and what is on its way there."""
    reached, waiting = set(), [(State.UNSURE, "old", None)]
    while waiting:
        if (now := waiting.pop()) in reached:
            continue
        reached.add(now)
        state, shown, flying = now
        assert state not in UP_TO_DATE or shown == "new"
        for event in Event:
            if event in (Event.SENT, Event.PLACED, Event.REFUSED) and flying:
                continue  # These wait for the board's lock.
            if event in (Event.LANDED, Event.FAILED) and not flying:
                continue
            then = {
                Event.CHANGED: ("old", flying and "old"),
                Event.SENT: (shown, "new"),
                Event.LANDED: (flying, None),
                Event.FAILED: ("old", None),
                Event.PLACED: ("new", None),
            }.get(event, (shown, flying))
            waiting.append((after(state, event), *then))
    assert {state for state, _, _ in reached} == set(State)


def test_only_a_press_or_a_command_brings_a_board_back():
    for state, event in product((State.GONE, State.NO_ACCESS), Event):
        assert after(state, event) in AT_REST or event is Event.SENT
        assert after(State.GONE, event) is State.GONE or event in (Event.SENT, Event.PLACED)


class Evening:
    """Each step does one thing to a match, and checks what must hold whatever came before."""

    def __init__(self, world, key, rng):
        self.world, self.key, self.rng = world, key, rng
        self.shown = {0}
        """The numbers of the moves whose turn has been on the board."""
        self.flips_when_deleted = None
        self.people = {each.id: each for each in (world.aki, world.ben)}

    @property
    def boards(self):
        return [each for each in self.world.messages() if "More…" in buttons(each)]

    async def match(self):
        return (await self.world.stored(self.key)).state

    async def press(self):
        match = await self.match()
        if not self.boards:
            return
        board, person = self.boards[-1], self.people[match.mover.person]
        if "Resume" in buttons(board):
            await person.click(board, label="Resume")
        elif not match.mover.is_present and "I'm back" in buttons(board):
            await person.click(board, label="I'm back")
        elif (card := a_miss(match.table)[bool(match.face_up)]) != match.face_up:
            button = card_button(board, card)
            if not button.get("disabled"):
                await person.click(board, custom_id=button["custom_id"])

    async def wait(self):
        for _ in range(self.rng.choice([1, 3, 8, 20])):
            await self.world.env.advance_time(1)
            await self.check()

    async def fail(self):
        method, path = self.rng.choice(
            [("PATCH", "/webhooks/*"), ("*", "/channels/*"), ("POST", "/interactions/*")]
        )
        status, code = self.rng.choice([(503, 0), (403, 50001), (401, 50027)])
        self.world.env.inject_error(method, path, status=status, code=code, times=1)

    async def lose_the_database(self):
        database, left = self.world.services.database, [self.rng.randrange(1, 5)]

        async def run(*arguments, **options):
            left[0] -= 1
            if not left[0]:
                raise StorageError("locked")
            return await real(*arguments, **options)

        real = database.run
        with pytest.MonkeyPatch.context() as patch:
            patch.setattr(self.world.services.boards, "_run", run)
            await self.wait()

    async def restart(self):
        await self.world.restart(downtime=self.rng.choice([0, 4, 60]))

    async def chatter(self):
        for _ in range(8):
            await self.world.chie.send(self.world.channel, "chatter")

    async def delete(self):
        if boards := self.boards:
            self.flips_when_deleted = (await self.match()).flips
            for board in boards:
                await self.world.manager.delete(board)

    async def recall(self):
        await self.world.aki.slash(self.world.channel, "concentration board")
        if self.boards:
            self.flips_when_deleted = None

    async def check(self):
        match = await self.match()
        assert set(match.timed_out) <= self.shown, "a turn ran out that nobody could see"
        if self.flips_when_deleted is not None:
            assert (self.boards, match.flips) == ([], self.flips_when_deleted)
        for board in self.boards:
            ids = [each["custom_id"].split(":") for each in buttons(board).values()]
            self.shown |= {int(parts[2]) for parts in ids if parts[0] == "game-flip"}


@pytest.mark.parametrize("seed", range(5))
async def test_any_evening(world, seed):
    rng = Random(seed)
    board = await begin(world, world.ben, cards=24, turn_seconds=TURN_SECONDS)
    evening = Evening(world, world.key(board), rng)
    steps = {"press": 8, "wait": 4, "fail": 3, "lose_the_database": 1, "restart": 1}
    steps |= {"chatter": 1, "delete": 1, "recall": 2}
    for step in rng.choices([*steps], [*steps.values()], k=40):
        await getattr(evening, step)()
        await evening.check()

    # Once the faults are over, the board is right, or is mended by the next press or command.
    world.env.backend.faults.clear()
    await world.env.advance_time(130)
    game, state = await world.stored(evening.key), world.services.boards.state_of(evening.key)
    if game.is_deleted or state is State.NO_ACCESS:
        assert game.state.phase is Phase.PAUSED or game.state.is_over
    else:
        (board,) = [each for each in world.messages() if each.id == game.message_id]
        screen = await world.services.renderer.board(game)
        assert text(board) == text({"components": screen.components})
