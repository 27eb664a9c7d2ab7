import json
import re

import discord
import pytest

from bot.features.concentration.screens import FACES
from core.cells import cell_name
from core.concentration.match import COLUMNS_BY_SIZE, IDLE_SECONDS, LOBBY_SECONDS, Phase
from core.contest.files import read_case
from tests.support.messages import buttons, card_button, menus, text
from tests.support.world import a_miss, a_pair


async def begin(world, *guests, **options):
    board = await world.slash("concentration start", **options)
    for guest in guests:
        await world.click(board, "Join", guest)
    return await world.click(board, "Start")


async def move(world, board, choose, person=None):
    cards = choose((await world.state(board)).table)
    for card in cards:
        await world.flip(board, card, person)
    return cards


async def sweep(world, board, person=None):
    while not (await world.state(board)).is_over:
        await move(world, board, a_pair, person)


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
    assert f"{world.aki.mention}: **2** · {world.ben.mention}: **0**" in text(board)
    await move(world, board, a_miss)
    assert f"{world.ben.mention} to move" in text(board)
    await sweep(world, board, world.ben)

    assert f"{world.ben.mention} wins" in text(board)
    assert f"🥈 {world.aki.mention}: 2 cards · accuracy 50% (1/2)" in text(board)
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


async def test_a_miss_stays_up_until_the_next_flip_and_in_a_line_until_the_next_move(world):
    board = await begin(world, world.ben, cards=12)
    cards = await move(world, board, a_miss)
    missed = list(map(cell_name, cards))
    assert all(card_button(board, card)["label"] in FACES for card in cards)
    await world.click(board, "D3" if "D3" not in missed else "C3", world.ben)
    assert [card_button(board, card)["label"] for card in cards] == missed
    assert re.search(f"missed {missed[0]} . {missed[1]} .", text(board))


@pytest.mark.parametrize("cards", COLUMNS_BY_SIZE)
async def test_every_size_fits_ten_seats_and_hides_its_faces(world, cards):
    guests = [world.join(f"Guest {number}") for number in range(9)]
    board = await begin(world, *guests, cards=cards)
    await world.click(board, "Leave", guests[-1])
    names = {cell_name(card) for card in (await world.state(board)).table.face_down()}
    offered = {o["label"] for menu in menus(board) for o in menu["options"]} or set(buttons(board))
    assert len(names) == cards
    assert names <= offered
    assert bool(menus(board)) == (cards > 24)
    assert not faces(board)
    await world.flip(board, (2, 2))
    assert len(faces(board)) == 1


async def test_a_full_deck_is_played_to_the_end_and_passes_strict_scoring(world):
    board = await begin(world, world.ben, cards=52)
    await sweep(world, board)
    case = read_case(world.file(board, "game.txt"))
    assert (case.counts, case.notes) == ((52, 0), ())


async def test_the_size_suits_the_seats_unless_the_host_chose(world):
    board = await world.slash("concentration start", computers=5)
    assert "48 cards" in text(board)
    (menu,) = menus(board)
    assert "Only the host" in text(await world.choose(board, menu["custom_id"], ["8"], world.ben))
    await world.choose(board, menu["custom_id"], ["8"])
    await world.click(board, "Start")
    assert (await world.state(board)).table.cards_left == 8


async def test_a_restart_with_one_card_face_up(world):
    board = await begin(world, world.ben, turn_seconds=300)
    first, second = a_pair((await world.state(board)).table)
    await world.flip(board, first)
    before = await world.state(board)
    await world.restart(downtime=20)
    assert await world.state(board) == before
    await world.flip(board, second)
    assert (await world.state(board)).table.counts == [2, 0]


async def test_after_downtime_the_mover_gets_a_fresh_turn(world):
    board = await begin(world, world.ben)
    await world.restart(downtime=3600)
    match = await world.state(board)
    assert not match.flips
    assert match.deadline == pytest.approx(world.env.now().timestamp() + 60)


async def test_a_turn_limit_reminds_once_and_fires_once_on_time(world):
    board = await begin(world, world.ben, turn_seconds=45)
    await world.env.advance_time(44)
    (_, reminder) = world.messages()
    assert f"{world.aki.mention}, your move" in text(reminder)
    pings = [
        r.json["allowed_mentions"].get("users")
        for r in world.env.http_requests
        if r.path.endswith("/messages")
    ]
    assert pings == [[world.aki.id]]
    assert not (await world.state(board)).flips
    await world.env.advance_time(2)
    assert len((await world.state(board)).flips) == 2
    assert "(out of time)" in text(board)
    assert len(world.messages()) == 1


async def test_a_timer_still_updates_the_board_after_the_press_has_lapsed(world):
    board = await begin(world, world.ben, turn_seconds=1800)
    await world.env.advance_time(1801)
    assert "(out of time)" in text(board)


async def test_a_computer_plays_for_someone_who_left_until_they_are_back(world):
    board = await begin(world, world.ben, cards=52)
    await world.click(board, "Leave")
    assert (await world.state(board)).host == world.ben.id
    assert len((await world.state(board)).flips) == 2
    await world.click(board, "I'm back")
    assert "💤" not in text(board)


async def test_a_game_that_everyone_ignores_closes_by_itself(world):
    board = await begin(world, world.ben, cards=52)
    await world.env.advance_time(900)
    assert "left unfinished" in text(board)


async def test_with_no_limit_an_idle_game_still_closes(world):
    board = await begin(world, turn_seconds=0)
    await world.env.advance_time(IDLE_SECONDS - 1)
    assert "to move" in text(board)
    await world.env.advance_time(2)
    assert "left unfinished" in text(board)


async def test_pausing_stops_the_clock(world):
    board = await begin(world, world.ben)
    assert "Only the host" in text(await world.click(board, "Pause", world.ben))
    await world.click(board, "Pause")
    await world.env.advance_time(600)
    await world.click(board, "Resume", world.ben)
    match = await world.state(board)
    assert (match.phase, match.flips) == (Phase.PLAYING, ())


async def test_a_lobby_passes_on_its_hosting_and_expires(world):
    board = await world.slash("concentration start")
    await world.click(board, "Join", world.ben)
    await world.click(board, "Leave")
    assert f"{world.ben.mention} 👑" in text(board)
    await world.env.advance_time(LOBBY_SECONDS + 1)
    assert "lobby closed" in text(board)
    assert not buttons(board)


async def test_computers_move_at_a_pace_that_people_can_follow(world):
    board = await begin(world, computers=3, level="hard", cards=52)
    await move(world, board, a_miss)
    for moves in (2, 3, 4):
        await world.env.advance_time(3.01)
        assert len((await world.state(board)).table.turns) == moves


async def test_a_buried_board_comes_down_between_turns_or_on_demand(world):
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


async def test_a_deleted_board_is_reposted(world):
    await world.manager.delete(await begin(world, world.ben))
    (board,) = world.messages()
    assert "to move" in text(board)


async def test_the_host_or_a_moderator_can_stop_one_of_several_games(world):
    first = await begin(world, world.ben)
    second = await world.slash("concentration start", world.chie)
    assert "Only the host" in text(await world.slash("concentration stop", world.ben))
    await world.slash("concentration stop")
    assert "stopped" in text(first)
    assert "Start" in buttons(second)
    await world.slash("concentration stop", world.manager)
    assert "stopped" in text(second)
    assert "No game is going on" in text(await world.slash("concentration board"))


async def test_a_rematch_starts_with_the_next_player(world):
    board = await begin(world, world.ben, cards=4)
    await sweep(world, board)
    again = await world.click(board, "Rematch", world.ben)
    assert f"{world.ben.mention} to move" in text(again)
    assert "Rematch" not in buttons(board)
    assert world.file(board, "game.txt")


async def test_missing_permissions_are_named_before_the_game_starts(world):
    denied = discord.PermissionOverwrite(attach_files=False)
    channel = world.guild.create_text_channel(
        "strict", overwrites={world.guild.default_role: denied}
    )
    result = await world.aki.slash(channel, "concentration start")
    assert text(result.response).endswith("Attach Files.")


async def test_results_reach_the_stats_and_the_leaderboard(world):
    await sweep(world, await begin(world, world.ben, cards=4))
    await sweep(world, await begin(world, cards=6))
    stats = text(await world.slash("concentration stats"))
    assert "games 2 · wins 1 · accuracy 100%" in stats
    assert "Best solo game with 6 cards: 3 moves" in stats
    leaders = text(await world.slash("concentration leaderboard"))
    assert leaders.index(world.aki.mention) < leaders.index(world.ben.mention)


async def test_the_leaderboard_has_pages(world):
    for _ in range(2):
        await sweep(world, await begin(world, *[world.join("Guest") for _ in range(6)], cards=4))
    page = await world.click(await world.slash("concentration leaderboard"), "▶")
    assert re.findall(r"\*\*(\d+)\.", text(page)) == ["11", "12", "13"]


async def test_stopping_a_lost_game_does_not_save_a_rating(world):
    board = await begin(world, world.ben)
    await move(world, board, a_miss)
    await move(world, board, a_pair, world.ben)
    await world.click(await world.click(board, "Stop"), "Stop")
    winner, loser = re.findall(r"<@(\d+)>", text(await world.slash("concentration leaderboard")))
    assert (int(winner), int(loser)) == (world.ben.id, world.aki.id)


async def test_a_game_against_a_computer_in_a_direct_message(world):
    user = world.aki.user
    board = (await user.slash("concentration start", computers=1, cards=4)).response
    await world.click(board, "Start", user)
    await sweep(world, board, user)
    assert "wins" in text(board)


async def test_a_game_finished_by_a_timeout_reminds_nobody_afterwards(world):
    board = await begin(world, world.ben, cards=4)
    await move(world, board, a_pair)
    await world.env.advance_time(61)
    assert [each.id for each in world.messages()] == [board.id]
    assert "wins" in text(board)


async def test_the_last_player_is_asked_before_leaving_ends_the_game(world):
    board = await begin(world, computers=1)
    question = await world.click(board, "Leave")
    assert question.ephemeral
    assert "to move" in text(board)
    await world.click(question, "Stop")
    assert "stopped" in text(board)


async def test_a_moderator_is_asked_which_of_several_games_to_stop(world):
    boards = [await world.slash("concentration start", each) for each in (world.aki, world.ben)]
    question = await world.slash("concentration stop", world.manager)
    number = re.search(rf"(\d)\.\*\* {world.aki.mention}", text(question))[1]
    await world.click(question, f"Stop {number}", world.manager)
    assert ["stopped" in text(board) for board in boards] == [True, False]


@pytest.mark.parametrize(("is_behind", "games"), [(True, 2), (False, 0)])
async def test_pausing_for_ever_saves_no_rating(world, is_behind, games):
    board = await begin(world, world.ben)
    if is_behind:
        await move(world, board, a_miss)
    await move(world, board, a_pair, world.ben if is_behind else world.aki)
    await world.click(board, "Pause")
    await world.env.advance_time(IDLE_SECONDS + 1)
    leaders = re.findall(r"<@(\d+)>", text(await world.slash("concentration leaderboard")))
    assert leaders == [str(world.ben.id), str(world.aki.id)][:games]


async def test_a_leaver_with_the_most_cards_is_said_to_have_lost(world):
    board = await begin(world, world.ben, cards=12)
    for choose in (a_pair, a_pair, a_pair, a_pair, a_miss):
        await move(world, board, choose)
    await world.click(board, "Leave")
    await sweep(world, board, world.ben)
    assert "count as a loss" in text(board)
