import discord
import pytest

from bot.games import queries as games
from core.grid.playing.play import strokes_of
from core.grid.puzzle import colours_of
from tests.bot.features.puzzle.test_challenges import ART, drawn, published
from tests.bot.features.puzzle.test_daily import post_daily_here, solve_daily
from tests.support.matches import begin, move, sweep
from tests.support.messages import buttons, pictures, text
from tests.support.pads import type_in
from tests.support.world import a_pair


async def board_menu(world, board, person=None):
    return (
        await (person or world.manager).context_menu(world.channel, "Moderate board", board)
    ).response


async def member_panel(world):
    return await world.slash("moderate", world.manager, member=world.aki)


async def block(world):
    question = await world.click(await member_panel(world), "Remove all and block", world.manager)
    return await world.click(question, "Block", world.manager)


async def open_to(world, name, person):
    (command,) = [each for each in await world.env.bot.tree.fetch_commands() if each.name == name]
    world.guild.set_command_permissions(command, {person: True})


def demote(world):
    world.env.backend.get_member(world.guild.id, world.manager.id).role_ids.clear()


async def test_a_moderator_sees_a_hidden_picture_and_its_maker_and_ends_it_for_all(world):
    post = await published(world)
    pad = await world.click(post, "Play", world.ben)
    panel = await board_menu(world, post)
    assert (panel.ephemeral, world.aki.mention in text(panel)) == (True, True)
    assert world.file(panel, "picture.png") == world.file(await drawn(world), "picture.png")
    await world.click(panel, "Remove", world.manager)
    assert not world.messages()
    await world.click(pad, "Hint", world.ben)
    assert (text(pad), pictures(pad)) == ("This puzzle was taken down.", [])
    assert "no unfinished" in text(await world.slash("puzzle resume", world.ben))


@pytest.mark.parametrize("way", ["menu", "button", "delete"])
async def test_taking_a_puzzle_down_ends_everyones_play(world, way):
    preview = await drawn(world, title="Secret title")
    post = await world.click(preview, "Publish")
    pad = await world.click(post, "Play", world.ben)
    if way == "menu":
        await world.click(await board_menu(world, post), "Remove", world.manager)
    elif way == "button":
        await world.click(
            await world.click(post, "Take down", world.manager), "Take down", world.manager
        )
    else:
        await world.manager.delete(post)
    assert (await world.state(pad)).is_removed
    assert "taken down" in text(await world.click(preview, "Publish"))


async def test_a_maker_may_take_down_their_own_and_make_it_again(world):
    preview = await drawn(world, title="Heart")
    post = await world.click(preview, "Publish")
    await world.click(await world.click(post, "Take down"), "Take down")
    refusal = await world.click(preview, "Publish")
    assert (refusal.ephemeral, "cannot be published again" in text(refusal)) == (True, True)
    assert "Play" in buttons(await published(world, "Heart"))


async def test_a_removed_game_is_gone_for_good_and_counts_for_nobody(world):
    board = await begin(world, world.ben, world.chie, cards=12)
    await move(world, board, a_pair)
    await world.leave(board, world.ben)
    await world.click(await board_menu(world, board), "Remove", world.manager)
    await world.restart(downtime=3 * 24 * 3600)
    assert "No game" in text(await world.slash("concentration board"))
    assert not world.messages()
    assert "No finished games" in text(await world.slash("concentration leaderboard"))


async def test_another_message_is_no_board(world):
    assert "not the board" in text(await board_menu(world, await world.slash("solve-grid")))


async def test_a_block_removes_all_of_a_members_boards_and_lasts_until_it_is_lifted(world):
    other = world.guild.create_text_channel("other")
    await world.aki.slash(other, "puzzle new", seed=1)
    ended = await begin(world, world.ben, cards=4)
    await sweep(world, ended)
    preview, solved = (
        await drawn(world, title="Later"),
        await world.slash("solve-grid", puzzle=".3./.3./.3."),
    )
    await begin(world, computers=1)
    given_up = await world.slash("puzzle new", seed=1)
    await world.click(await world.click(given_up, "Give up"), "Give up")
    bens = await world.slash("concentration start", world.ben)
    assert "Games and puzzles deleted: 3" in text(await block(world))
    before = [ended.id, solved.id, bens.id]
    assert [each.id for each in world.messages() + world.messages(other)] == before
    for refusal in (
        await world.click(ended, "Rematch"),
        await world.click(preview, "Publish"),
        await world.click(solved, "Play"),
        await world.click(await solve_daily(world, world.aki), "Share"),
        await world.click(await world.slash("help"), "Concentration"),
    ):
        assert (refusal.ephemeral, "moderator has stopped you" in text(refusal)) == (True, True)
    await world.click(await world.slash("forget-me"), "Erase my data")
    await world.restart()
    for command in "puzzle new", "concentration start", "concentration board", "make-tests":
        assert "moderator has stopped you" in text(await world.slash(command))
    assert (await world.slash("solve-grid")).ephemeral
    assert [each.id for each in world.messages()] == before
    await type_in(world, await world.slash("puzzle new", private=True), red="A1")
    assert "except for a moderator's decision" in text(
        await world.click(await world.slash("help"), "Privacy")
    )

    assert f"**Blocked:** {world.aki.mention}" in text(await world.slash("moderate", world.manager))
    await world.click(await member_panel(world), "Unblock", world.manager)
    assert "Start" in buttons(await world.slash("concentration start"))


async def test_a_block_asks_first_and_a_second_tap_does_no_harm(world):
    await published(world)
    panel = await world.click(await member_panel(world), "Remove all and block", world.manager)
    assert ("to delete: 1" in text(panel), "Cancel" in buttons(panel)) == (True, True)
    assert world.messages()
    confirm = buttons(panel)["Block"]["custom_id"]
    await world.click(panel, "Block", world.manager)
    await world.press_again(panel, confirm, world.manager)
    assert ("deleted: 1" in text(panel), buttons(panel), world.messages()) == (True, {}, [])
    assert "Unblock" in buttons(await member_panel(world))


async def test_whoever_pressed_rematch_and_is_blocked_only_loses_their_seat(world):
    first = await world.slash("concentration start", world.ben, cards=4)
    for person in world.aki, world.chie:
        await world.click(first, "Join", person)
    await sweep(world, await world.click(first, "Start", world.ben), world.ben)
    board = await world.rematch(first)
    assert "removed from: 1" in text(await block(world))
    assert [each.id for each in world.messages()] == [first.id, board.id]
    assert (await world.state(board)).present == [world.chie.id, world.ben.id]
    assert world.aki.mention not in text(board)


async def test_a_block_removes_a_finished_grid_that_others_helped_with(world):
    board = await world.click(await world.slash("solve-grid", puzzle=".3./.3./.3."), "Play")
    now, key = world.env.now().timestamp(), world.key(board)
    solution = colours_of((await world.state(board)).solution)
    await world.services.database.run(
        games.change, key, lambda play: play.paint(world.ben.id, strokes_of(solution), now), now
    )
    assert (await world.stored(key)).state.is_over
    await block(world)
    assert board.id not in [each.id for each in world.messages()]


async def test_a_block_says_that_posts_from_before_an_erasure_are_left(world):
    post = await published(world)
    await world.click(post, "Play", world.ben)
    await world.click(await world.slash("forget-me"), "Erase my data")
    said = text(await block(world))
    assert ("deleted: 0" in said, "from before they erased" in said) == (True, True)
    await world.click(await board_menu(world, post), "Remove", world.manager)
    assert not world.messages()


async def test_removing_a_finished_game_says_that_its_result_stays(world):
    board = await begin(world, world.ben, cards=4)
    await sweep(world, board)
    panel = await board_menu(world, board)
    assert "its result stays on record" in text(panel)
    await world.click(panel, "Remove", world.manager)
    assert "wins 1" in text(await world.slash("concentration stats"))


async def test_the_bot_asks_for_the_same_permission_as_discord_does(world):
    (command,) = [c for c in await world.env.bot.tree.fetch_commands() if c.name == "moderate"]
    assert command.default_member_permissions == discord.Permissions(manage_messages=True)
    role = world.guild.create_role("admins", permissions=discord.Permissions(manage_guild=True))
    await open_to(world, "moderate", manager := world.join("Mio", roles=[role]))
    assert "need the Manage Messages permission" in text(await world.slash("moderate", manager))


async def test_a_removal_is_finished_after_a_restart(world):
    await published(world)
    world.services.client.sending.cancel()
    world.services.outbox.queue_through = lambda *_: None
    await block(world)
    assert world.messages()
    await world.restart()
    assert not world.messages()


async def test_a_member_is_taken_off_the_leaderboards_and_put_back(world):
    async def everything_listed():
        results = await solve_daily(world, world.join("Guest"))
        return text(await world.slash("concentration leaderboard")), text(results), text(post)

    await post_daily_here(world)
    (post,) = world.messages()
    await sweep(world, await begin(world, world.ben, cards=4))
    await solve_daily(world, world.aki)
    panel = await world.click(await member_panel(world), "Take off the leaderboards", world.manager)
    assert ["Aki" in each for each in await everything_listed()] == [False] * 3
    await world.click(panel, "Put back on the leaderboards", world.manager)
    assert ["Aki" in each for each in await everything_listed()] == [True] * 3


@pytest.mark.parametrize(
    "label",
    ["Remove", "Moderate this member…", "Unblock", "Take off the leaderboards", "Take down"],
)
async def test_rights_are_those_at_the_time_of_the_press(world, label):
    await block(world)
    form = await world.ben.slash(world.channel, "puzzle make")
    preview = (await world.ben.submit_modal(form, {"art": ART, "title": "Ben's"})).response
    post = await world.click(preview, "Publish", world.ben)
    question = await world.click(post, "Take down", world.manager)
    panels = await board_menu(world, post), await member_panel(world), question
    (panel,) = [each for each in panels if label in buttons(each)]
    demote(world)
    refusal = await world.click(panel, label, world.manager)
    assert "You need" in text(refusal) or "Only the person who made" in text(refusal)
    assert "Play" in buttons(post)
    assert "moderator has stopped you" in text(await world.slash("puzzle new"))


async def test_opening_the_commands_to_others_gives_them_no_rights(world):
    post = await published(world)
    for name in "moderate", "Moderate board":
        await open_to(world, name, world.ben)
    assert "You need" in text(await world.slash("moderate", world.ben))
    refusal = await board_menu(world, post, world.ben)
    assert ("You need" in text(refusal), pictures(refusal)) == (True, [])


async def test_rights_in_one_channel_reach_only_its_boards(world):
    elsewhere = await world.slash("concentration start")
    overwrites = {world.ben: discord.PermissionOverwrite(manage_messages=True)}
    world.channel = world.guild.create_text_channel("ben's", overwrites=overwrites)
    panel = await board_menu(world, await world.slash("concentration start"), world.ben)
    assert "not only in one channel" in text(
        await world.click(panel, "Moderate this member…", world.ben)
    )
    await world.click(panel, "Remove", world.ben)
    assert not world.messages()

    custom_id = f"moderate-remove:{world.key(elsewhere)}"
    result, _ = await world.press_unseen(77, custom_id, is_manager=True)
    assert "not the board" in text(result.response)
    assert not (await world.state(elsewhere)).is_over
