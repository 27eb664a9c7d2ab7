import asyncio
import re
import sqlite3
from collections import Counter
from contextlib import closing
from random import Random

import pytest

from bot.games import queries as games
from bot.interactions import attachments
from bot.runtime import clock
from bot.storage import backups, erasure, uploads
from bot.storage.database import Database
from bot.storage.migrating import migrate
from tests.bot.features.puzzle.test_challenges import published
from tests.support.messages import buttons, text
from tests.support.pads import type_in
from tests.support.random_use import RandomUser
from tests.support.samples import GRID, WORKED_EXAMPLE
from tests.support.world import a_pair, everything_stored

DAY = 24 * 60 * 60


async def forget(world, person=None):
    done = await world.click(await world.slash("forget-me", person), "Erase my data", person)
    assert "Your data is erased" in text(done)


def traces(database_path, user_id, *markers):
    """Return which of these are in the database's files or in a new backup."""
    backup = database_path.with_name("backup.db")
    backups.back_up(f"sqlite:///{database_path}", backup)
    files = [backup, *database_path.parent.glob(f"{database_path.name}*")]
    sought = user_id.to_bytes(8), str(user_id).encode(), *map(str.encode, markers)
    return {(file.name, each) for file in files for each in sought if each in file.read_bytes()}


@pytest.mark.parametrize("seed", range(3))
async def test_after_any_use_nothing_is_left_and_nothing_comes_back(
    world, database_path, no_quotas, seed
):
    rng, messages, uses = Random(seed), [], Counter()
    aki, *others = users = [
        RandomUser(world, person, number, rng, uses)
        for number, person in enumerate((world.aki, world.ben, world.chie))
    ]

    async def use(among, times):
        for _ in range(times):
            await rng.choice(among).act(messages)
            await world.env.advance_time(2)

    await use([aki, *users], 110)
    akis = database_path, world.aki.id, aki.word, aki.row
    assert traces(*akis)
    await forget(world)
    assert traces(*akis) == set()
    messages.clear()  # To ask about a message that is still in the channel is to send it anew.
    await world.restart()
    await use(others, 40)
    assert traces(*akis) == set()


async def test_no_stale_copy_of_a_row_is_left_in_a_large_database(tmp_path):
    rng, path = Random(1), tmp_path / "a.db"
    people = [rng.getrandbits(59) | 1 << 60 for _ in range(60)]

    def fill(connection):
        for number in range(3000):
            whose = 1, rng.choice(people)
            uploads.keep(
                connection, "grid", str(number), uploads.Upload(*whose, b"x", uploads.Origin()), 0
            )

    with closing(Database(f"sqlite:///{path}")) as database:
        migrate(database.engine)
        with database.engine.begin() as connection:
            fill(connection)
        for person in people[:40]:
            await database.run(erasure.forget, person)
        await database.compact()
        assert [traces(path, person) for person in people[:40]] == [set()] * 40


async def test_a_picture_that_nobody_opened_and_a_game_played_alone_go_whole(world):
    await published(world)
    await world.aki.user.send_dm("/".join(GRID))
    await world.aki.user.click(world.direct_answer(world.aki), label="Play")
    assert len(everything_stored(world)["games"]) == 2
    await forget(world)
    assert everything_stored(world)["games"] == []


async def test_a_hand_in_does_not_bring_back_the_teachers_id(world, database_path):
    post = await world.slash("make-tests", count=1, seed=1)
    await forget(world)
    outputs = [("001-sample.out", b"6\n0\n")]
    await world.fill_in(post, "Submit outputs", world.ben, files=outputs)
    assert len(everything_stored(world)["hand_ins"]) == 1
    assert traces(database_path, world.aki.id) == set()


async def test_a_copy_that_someone_else_made_goes_with_the_senders_data(world, database_path):
    file = "a.in", f"markerx\n{WORKED_EXAMPLE}".encode()
    result = await world.slash("score", file=file)
    await world.fill_in(result, "Check my output", world.ben, answer="1 1")
    posted = await world.aki.send(world.channel, attachments=[file])
    await world.chie.context_menu(world.channel, "Score file", posted)
    asked = await world.aki.send(world.channel, world.mention, attachments=[file])
    await world.chie.send(world.channel, f"{world.mention} 1 1", reply_to=asked)
    assert len(everything_stored(world)["uploads"]) >= 4
    await forget(world)
    assert traces(database_path, world.aki.id, "markerx") == set()


async def test_a_request_that_is_running_stores_nothing_afterwards(
    world, database_path, monkeypatch
):
    def erase_from_another_process():
        with closing(Database(f"sqlite:///{database_path}")) as other, other.engine.begin() as it:
            erasure.stop_requests(it, world.aki.id, clock.stamp())
            games.forget(it, world.aki.id, clock.now())

    async def slow_download(*arguments):
        await asyncio.to_thread(erase_from_another_process)
        return await attachments.download(*arguments)

    monkeypatch.setattr("bot.features.score.commands.download", slow_download)
    answer = await world.slash("score", file=("a.in", WORKED_EXAMPLE.encode()))
    assert "Nothing was saved" in text(answer)
    assert str(world.aki.id) not in str(everything_stored(world))


async def test_a_finished_game_that_was_not_yet_drawn_is_still_redrawn(world):
    board = await world.slash("puzzle new")
    await type_in(world, await world.click(board, "Play", world.ben), world.ben, red="A1")
    before, now = text(board), clock.now()

    def end_unseen(connection):
        games.change(connection, world.key(board), lambda it: it.give_up(world.aki.id, now), now)
        games.redraw_at(connection, world.key(board), now + 100)

    await world.services.database.run(end_unseen)
    await forget(world)
    await world.env.advance_time(200)
    assert "Play" not in buttons(board)
    assert text(board) != before


async def test_forget_me_erases_a_user_and_the_others_play_on(world):
    async def game_won_by(winner):
        board = await world.slash("concentration start", cards=4)
        await world.click(board, "Join", world.ben)
        await world.click(board, "Start")
        for _ in range(2 if winner else 0):
            for card in a_pair((await world.state(board)).table):
                await world.flip(board, card)
        return board

    finished, going = await game_won_by(world.aki), await game_won_by(None)
    puzzle = await world.slash("puzzle new")
    await type_in(world, await world.click(puzzle, "Play"), red="A1")
    await world.slash("puzzle daily")
    await world.slash("solve-grid")
    assert str(world.aki.id) in str(everything_stored(world))

    bens_pad = await world.click(puzzle, "Play", world.ben)
    await type_in(world, bens_pad, world.ben, red="C1")
    await world.click(await world.slash("forget-me"), "Erase my data")
    assert str(world.aki.id) not in str(everything_stored(world))
    assert "A former player" in text(going)
    assert "games 1" in text(await world.slash("concentration stats", world.ben))
    await world.env.advance_time(3.5)
    assert (await world.state(going)).flips
    assert "Replay" in text(await world.click(finished, "Replay", world.ben))
    await type_in(world, bens_pad, world.ben, red="B1")
    assert len((await world.state(puzzle)).colours) == 3


async def test_names_are_never_stored(world):
    await world.slash("concentration start")
    await world.slash("score", file=("secret-name.txt", WORKED_EXAMPLE.encode()))
    assert not re.search("Aki|secret-name", str(everything_stored(world)))


@pytest.mark.parametrize(("days", "expected"), [(29, "page 1 of"), (31, "expired")])
async def test_uploads_expire(world, days, expected):
    answer = await world.slash("solve-grid")
    await world.restart(downtime=days * DAY)
    await world.env.advance_time(120)
    assert expected in text(await world.click(answer, "Steps"))


async def test_a_restart_does_not_put_off_a_games_expiry(world):
    await world.click(await world.slash("concentration start"), "Leave")
    for days in (20, 11):
        await world.restart(downtime=days * DAY)
        await world.env.advance_time(120)
    assert not everything_stored(world)["games"]


async def test_a_wipe_that_a_reader_holds_up_is_owned_up_to_and_done_later(
    world, database_path, monkeypatch
):
    monkeypatch.setattr("bot.storage.database._CHECKPOINT_TRIES", 1)
    await world.slash("solve-grid")
    with closing(sqlite3.connect(database_path)) as reader:
        reader.execute("BEGIN").execute("SELECT * FROM uploads")
        done = await world.click(await world.slash("forget-me"), "Erase my data")
    assert "could not wipe it" in text(done)
    await world.env.advance_time(3600)
    assert traces(database_path, world.aki.id) == set()


async def test_a_wipe_that_worked_is_not_done_again(world, monkeypatch):
    wipes = []
    monkeypatch.setattr("bot.storage.database.compact", wipes.append)
    await forget(world)
    await world.env.advance_time(2 * 3600)
    assert len(wipes) == 1
