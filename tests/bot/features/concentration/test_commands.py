import json
import re

import discord
import pytest

from core.cells import cell_name
from core.concentration.state import DAY, WIDTH_BY_SIZE, Deck, layout_of
from core.contest.files import read_case
from tests.support.matches import DECKS, FACES, begin, choose, move, sweep
from tests.support.messages import buttons, card_button, menus, text, walk
from tests.support.world import a_miss, a_pair


def faces(message):
    """Every face in the message, wherever it is: in a text, a label or an ID."""
    every = "|".join([*FACES, *DECKS[Deck.PLAYING_CARDS]])
    shown = json.dumps(message.components, ensure_ascii=False)
    return re.findall(every, shown)


async def test_a_whole_game(world):
    board = await world.slash("concentration start", cards=6)
    assert {"Join", "Leave", "Start"} == set(buttons(board))
    assert world.aki.mention in text(board)
    await world.click(board, "Join", world.ben)
    assert "Only the host" in text(await world.click(board, "Start", world.ben))
    assert "Press **Join**" in text(await world.click(board, "Leave", world.chie))
    await world.click(board, "Start")
    assert f"{world.aki.mention} to move" in text(board)
    assert re.search(r"Time runs out <t:\d+:R>", text(board))

    await move(world, board, a_pair)
    assert f"👉 {world.aki.mention}: **2** 👑\n" in text(board)
    await move(world, board, a_miss)
    assert f"{world.ben.mention} to move" in text(board)
    await sweep(world, board, world.ben)

    assert f"{world.ben.mention} wins" in text(board)
    assert f"🥈 {world.aki.mention}: **2** cards" in text(board)
    last = (await world.state(board)).flips[-2:]
    assert re.search("Last pair: {}.(.) · {}.\\1".format(*map(cell_name, last)), text(board))
    assert not board.attachments
    replay = await world.click(board, "Replay")
    assert (replay.ephemeral, "move 1 of 4" in text(replay)) == (True, True)
    file = await world.click(replay, "Get it as a file")
    assert read_case(world.file(file, "game.txt")).counts == (2, 4)
    assert f"Player 2, {world.ben.mention}: 4" in text(file)


async def test_a_press_out_of_turn_is_answered_privately_and_changes_nothing(world):
    board = await begin(world, world.ben)
    before = await world.state(board)
    for person, expected in ((world.ben, "not your turn"), (world.chie, "not in this game")):
        answer = await world.flip(board, (1, 1), person)
        assert answer.ephemeral
        assert expected in text(answer)
    assert await world.state(board) == before


@pytest.mark.parametrize("cards", [24, 48])
async def test_a_live_board_shows_only_the_latest_miss_until_the_next_flip(world, cards):
    people = [world.aki, world.ben, world.chie]
    board = await begin(world, *people[1:], cards=cards)
    lines = len(text(board).splitlines())
    for turn in range(5):
        table = (await world.state(board)).table
        first, *others = table.face_down()[3 * turn :]
        second = next(card for card in others if table.rank(card) != table.rank(first))
        await world.flip(board, first, people[turn % 3])
        assert set(faces(board)) == {FACES[table.rank(first) - 1]}
        await world.flip(board, second, people[turn % 3])
        assert set(faces(board)) == {FACES[table.rank(card) - 1] for card in (first, second)}
        assert len(faces(board)) == 4  # Each is on the table, and in the line that names them.
        assert len(text(board).splitlines()) == lines


async def test_a_slow_board_also_lists_the_misses_since_ones_own(world):
    board = await begin(world, world.ben, pace="slow", cards=24)
    missed = await move(world, board, a_miss)
    await world.flip(board, (6, 4), world.ben)
    assert re.search("Flipped earlier: {}.. · {}..".format(*map(cell_name, missed)), text(board))


async def test_a_pair_and_a_run_are_announced_and_the_crown_follows_the_lead(world):
    board = await begin(world, world.ben, cards=24)
    assert "👑" not in text(board)
    cards = await move(world, board, a_pair)
    assert "A pair!" in text(board)
    assert all(card_button(board, card)["disabled"] for card in cards)
    await move(world, board, a_miss)
    for _ in range(3):
        await move(world, board, a_pair, world.ben)
    assert re.search(rf"3 pairs in a row!\*\* [{FACES}]{{3}}", text(board))
    assert [line for line in text(board).splitlines() if "👑" in line or "👉" in line] == [
        f"👉 {world.ben.mention}: **6** 👑"
    ]


@pytest.mark.parametrize("cards", WIDTH_BY_SIZE)
async def test_every_size_fits_ten_seats_and_hides_its_faces(world, cards):
    guests = [world.join(f"Guest {number}") for number in range(9)]
    board = await begin(world, *guests, cards=cards)
    await world.leave(board, guests[-1])
    names = set(layout_of((await world.state(board)).deal).names.values())
    assert len(names) == cards
    for name in names:
        assert (
            {f"🎴{name}"} <= set(buttons(board)) if cards <= 24 else {*name} <= set(buttons(board))
        )
    assert not menus(board)
    assert not faces(board)
    await world.flip(board, (2, 2))
    assert len(set(faces(board))) == 1


async def test_a_full_deck_has_four_of_each_rank_and_passes_strict_scoring(world):
    board = await begin(world, world.ben, cards=52)
    await sweep(world, board)
    replay = await world.click(await world.click(board, "Replay"), "⏭")
    table = "".join(line for line in text(replay).splitlines() if line.startswith("` "))
    assert [table.count(face) for face in DECKS[Deck.PLAYING_CARDS]] == [4] * 13
    case = read_case(world.file(await world.click(replay, "Get it as a file"), "game.txt"))
    assert (case.counts, case.notes) == ((52, 0), ())


async def test_a_flip_on_the_keypad_is_a_letter_and_a_number_and_no_stray_tap_flips(world):
    board = await begin(world, world.ben, cards=52)
    keys = list(buttons(board))
    assert "letter first" in text(await world.click(board, "3"))
    assert "not your turn" in text(await world.click(board, "B", world.ben))
    for letter in "IIH":
        await world.click(board, letter)
    assert text(board).count("🟨") == 5
    assert "no face-down card" in text(await world.click(board, "6"))
    assert (faces(board), (await world.state(board)).flips) == ([], ())
    for _ in range(2):
        await world.click(board, "1")
    assert (await world.state(board)).flips == ((1, 8),)
    assert (list(buttons(board)), "🟨" in text(board)) == (keys, False)


async def test_the_lobby_sets_everything_and_only_for_its_host(world):
    lobby = await world.slash("concentration start")
    before = menus(lobby)[0]["id"]
    refusal = await choose(world, lobby, "computers", 3, world.ben)
    assert f"Only the host, {world.aki.mention}" in text(refusal)
    assert menus(lobby)[0]["id"] != before  # A client sends nothing for a pick that it still holds.
    settings = {
        "computers": 2,
        "skill": "hard",
        "size": 8,
        "deck": 3,
        "turn_seconds": DAY,
        "goal": 3,
    }
    for setting, value in settings.items():
        await choose(world, lobby, setting, value)
    chosen = [o["value"] for menu in menus(lobby) for o in menu["options"] if o.get("default")]
    assert chosen == [*map(str, settings.values())]
    assert "🤖\u00a0Pixel, 🤖\u00a0Bolt" in text(lobby)
    await world.click(lobby, "Start")
    await world.flip(lobby, (1, 1))
    match = await world.state(lobby)
    assert (len(match.seats), match.skill, match.cards, match.is_slow) == (3, "hard", 8, True)
    assert card_button(lobby, (1, 1))["label"][0] in DECKS[Deck.ANIMALS]


async def test_the_size_follows_the_seats_until_it_is_chosen(world):
    lobby = await world.slash("concentration start", computers=8, cards=8)
    await choose(world, lobby, "size", 0)
    await world.click(lobby, "Start")
    assert (await world.state(lobby)).cards == 48


async def test_a_servers_own_emoji_are_faces_and_deleting_one_does_not_break_the_game(world):
    def decks(lobby):
        return [each["value"] for each in menus(lobby)[2]["options"]]

    assert str(Deck.SERVER) not in decks(await world.slash("concentration start"))
    backend = world.env.backend
    own = [backend.create_emoji(world.guild.id, f"face{n}", world.aki.id) for n in range(3)]
    await world.env.settle()
    board = await world.slash("concentration start", cards=8)
    await choose(world, board, "deck", Deck.SERVER)
    await world.click(board, "Start")
    assert "face" not in json.dumps(board.components)
    for _ in range(3):
        await move(world, board, a_pair)
    shown = {each["emoji"]["id"] for each in walk(board.components) if "emoji" in each}
    assert len(shown) >= 2  # The fourth pair, wherever it lies, has an ordinary face.
    assert shown <= {str(each.id) for each in own}

    backend.delete_emoji(world.guild.id, own[0].id)
    await world.env.settle()
    card = (await world.state(board)).table.face_down()[0]
    await world.flip(board, card)
    assert not [each for each in walk(board.components) if "emoji" in each]
    await world.flip(
        board, next(c for c in (await world.state(board)).table.face_down() if c != card)
    )
    assert "Cleared" in text(board)


async def test_a_computer_plays_for_someone_who_left_until_they_are_back(world):
    board = await begin(world, world.ben, cards=52)
    await world.leave(board)
    assert (await world.state(board)).acting_host == world.ben.id
    assert len((await world.state(board)).flips) == 2
    await world.click(board, "I'm back")
    assert "💤" not in text(board)
    assert f"{world.aki.mention} is the host" in text(await world.click(board, "More…", world.ben))
    await world.more(board, "Pause")
    assert "Paused" in text(board)


async def test_a_board_that_scrolled_away_comes_down_between_turns_or_on_demand(world):
    board = await begin(world, world.ben)
    for _ in range(8):
        await world.chie.send(world.channel, "chatter")
    await move(world, board, a_pair)
    assert world.messages()[0].id == board.id
    await move(world, board, a_miss)
    (moved,) = world.messages()
    assert moved.id == world.channel.last_message.id
    asked_for = await world.slash("concentration board", world.chie)
    assert [each.id for each in world.messages()] == [asked_for.id]
    await move(world, asked_for, a_pair, world.ben)
    assert (await world.state(asked_for)).table.counts == [2, 2]


async def test_missing_permissions_are_named_before_the_game_starts(world):
    denied = discord.PermissionOverwrite(attach_files=False)
    channel = world.guild.create_text_channel(
        "strict", overwrites={world.guild.default_role: denied}
    )
    result = await world.aki.slash(channel, "concentration start")
    assert ": Attach Files." in text(result.response)


async def test_a_game_against_a_computer_in_a_direct_message(world):
    user = world.aki.user
    board = (await user.slash("concentration start", computers=1, cards=4)).response
    await world.click(board, "Start", user)
    await sweep(world, board, user)
    assert "wins" in text(board)
