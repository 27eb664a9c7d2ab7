import json
import re

import discord
import pytest

from core.cells import cell_name
from core.concentration.layout import WIDTH_BY_SIZE, layout_of
from core.contest.files import read_case
from tests.support.matches import FACES, begin, move, sweep
from tests.support.messages import buttons, card_button, menus, text
from tests.support.world import a_miss, a_pair


def faces(message):
    return [char for char in json.dumps(message.components, ensure_ascii=False) if char in FACES]


async def test_a_whole_game(world):
    board = await world.slash("concentration start", cards=6)
    assert {"Join", "Leave", "Start"} == set(buttons(board))
    assert world.aki.mention in text(board)
    await world.click(board, "Join", world.ben)
    assert "Only the host" in text(await world.click(board, "Start", world.ben))
    await world.click(board, "Start")
    assert f"{world.aki.mention} to move" in text(board)
    assert re.search(r"Time runs out <t:\d+:R>", text(board))

    await move(world, board, a_pair)
    assert f"{world.aki.mention}:\u00a0**2** · {world.ben.mention}:\u00a0**0**" in text(board)
    await move(world, board, a_miss)
    assert f"{world.ben.mention} to move" in text(board)
    await sweep(world, board, world.ben)

    assert f"{world.ben.mention} wins" in text(board)
    assert f"🥈 {world.aki.mention}: 2 cards · accuracy 50%" in text(board)
    assert read_case(world.file(board, "game.txt")).counts == (2, 4)
    assert "move 1 of 4" in text(await world.click(board, "Replay"))


async def test_a_press_out_of_turn_is_answered_privately_and_changes_nothing(world):
    board = await begin(world, world.ben)
    before = await world.state(board)
    for person, expected in ((world.ben, "not your turn"), (world.chie, "not in this game")):
        answer = await world.click(board, "A1", person)
        assert answer.ephemeral
        assert expected in text(answer)
    assert await world.state(board) == before


async def test_a_miss_stays_up_until_the_next_flip_and_is_then_still_in_a_line(world):
    board = await begin(world, world.ben, cards=12)
    cards = await move(world, board, a_miss)
    missed = list(map(cell_name, cards))
    assert all(card_button(board, card)["label"] in FACES for card in cards)
    await world.click(board, "D3" if "D3" not in missed else "C3", world.ben)
    assert [card_button(board, card)["label"] for card in cards] == missed
    assert re.search(f"missed {missed[0]} . {missed[1]} .", text(board))


@pytest.mark.parametrize("cards", WIDTH_BY_SIZE)
async def test_every_size_fits_ten_seats_and_hides_its_faces(world, cards):
    guests = [world.join(f"Guest {number}") for number in range(9)]
    board = await begin(world, *guests, cards=cards)
    await world.click(board, "Leave", guests[-1])
    match = await world.state(board)
    names = set(layout_of(match.deal).names.values())
    offered = {o["label"] for menu in menus(board) for o in menu["options"]} or set(buttons(board))
    assert len(names) == cards
    assert names <= offered
    assert bool(menus(board)) == (cards > 24)
    assert not faces(board)
    await world.flip(board, (2, 2))
    assert len(set(faces(board))) == 1


async def test_a_full_deck_is_played_to_the_end_and_passes_strict_scoring(world):
    board = await begin(world, world.ben, cards=52)
    await sweep(world, board)
    case = read_case(world.file(board, "game.txt"))
    assert (case.counts, case.notes) == ((52, 0), ())


async def test_the_size_suits_the_seats_unless_the_host_chose(world):
    board = await world.slash("concentration start", computers=8)
    assert "48 cards" in text(board)
    (menu,) = menus(board)
    assert "Only the host" in text(await world.choose(board, menu["custom_id"], ["8"], world.ben))
    await world.choose(board, menu["custom_id"], ["8"])
    await world.click(board, "Start")
    assert (await world.state(board)).table.cards_left == 8


async def test_a_computer_plays_for_someone_who_left_until_they_are_back(world):
    board = await begin(world, world.ben, cards=52)
    await world.leave(board)
    assert (await world.state(board)).host == world.ben.id
    assert len((await world.state(board)).flips) == 2
    await world.click(board, "I'm back")
    assert "💤" not in text(board)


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
    assert text(result.response).endswith("Attach Files.")


async def test_a_game_against_a_computer_in_a_direct_message(world):
    user = world.aki.user
    board = (await user.slash("concentration start", computers=1, cards=4)).response
    await world.click(board, "Start", user)
    await sweep(world, board, user)
    assert "wins" in text(board)


async def test_the_turns_since_ones_own_stay_readable(world):
    board = await begin(world, computers=3, level="easy", cards=24)
    await move(world, board, a_miss)
    lines = len(text(board).splitlines())
    while not (match := await world.state(board)).awaits_person:
        await world.env.advance_time(3.01)
        assert len(text(board).splitlines()) == lines
    misses = [turn for turn in match.table.turns if not turn.is_match][1:]
    assert len(misses) == 3
    for number, (_, cards, _) in enumerate(misses, 1):
        shown = " ".join(f"{cell_name(c)} {FACES[match.table.rank(c) - 1]}" for c in cards)
        assert re.search(f"🤖{number} .*missed {shown}", text(board))


async def test_the_turn_and_the_first_card_are_just_above_the_menus(world):
    board = await begin(world, world.ben, cards=52)
    await world.flip(board, (2, 1))
    turn = board.components[0]["content"].splitlines()[-2]
    assert re.fullmatch(rf"\*\*{world.aki.mention} to move\*\* · \*\*E2 [{FACES}]\*\*", turn)


async def test_a_refused_pick_can_be_picked_again(world):
    board = await begin(world, world.ben, cards=52)
    before = menus(board)[0]["id"]
    assert "not your turn" in text(await world.flip(board, (1, 1), world.ben))
    assert menus(board)[0]["id"] != before  # A client sends nothing for a pick that it still holds.
    await move(world, board, a_miss)
    await world.flip(board, (1, 1), world.ben)
    assert (await world.state(board)).face_up == (1, 1)
