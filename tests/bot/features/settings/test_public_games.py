import discord
import pytest
import simcord

from tests.bot.features.puzzle.test_challenges import drawn
from tests.support.matches import begin, sweep
from tests.support.messages import buttons, text
from tests.support.pads import type_solution


async def panel_of(world):
    return await world.slash("settings", world.manager)


async def test_every_way_in_says_privately_where_to_go(world):
    ended, puzzle = await begin(world, cards=4), await world.slash("puzzle new", rows=5, seed=1)
    await sweep(world, ended)
    await type_solution(world, await world.click(puzzle, "Play"))
    await world.aki.send(world.channel, f"{world.mention} .3./.3./.3.")
    *_, answer = before = world.messages()
    games = world.guild.create_text_channel("games")
    await world.choose(await panel_of(world), "settings:game-channels", [games], world.manager)
    await world.restart()

    for refusal in (
        await world.slash("concentration start"),
        await world.slash("puzzle new"),
        await world.click(await world.slash("help"), "Concentration"),
        await world.click(ended, "Rematch"),
        await world.click(puzzle, "Another"),
        await world.click(answer, "Play"),
        await world.click(await drawn(world, title="Heart"), "Publish"),
    ):
        assert (refusal.ephemeral, f"<#{games.id}>" in text(refusal)) == (True, True)
    assert len(world.messages()) == len(before)
    for pad in await world.slash("puzzle daily"), await world.slash("puzzle new", private=True):
        assert "Hint" in buttons(pad)
    thread = await world.env.bot.get_channel(games.id).create_thread(
        name="a thread", type=discord.ChannelType.public_thread
    )
    await world.env.settle()
    stored = world.env.backend.get_channel(thread.id)
    for place in games, simcord.ChannelHandle(world.env, world.guild, stored):
        assert "Start" in buttons((await world.aki.slash(place, "concentration start")).response)


async def test_who_may_publish_is_checked_at_the_press(world):
    async def publish():
        return text(await world.click(preview, "Publish"))

    preview, panel = await drawn(world, title="Heart"), await panel_of(world)
    makers = world.guild.create_role("makers")
    for choice in "nobody", "role":
        await world.choose(panel, "settings:publishers", [choice], world.manager)
        assert "turned off" in await publish()
        assert ("until you choose a role" in text(panel)) == (choice == "role")
    await world.choose(panel, "settings:role", [makers], world.manager)
    assert f"only <@&{makers.id}>" in await publish()
    assert not world.messages()
    world.env.backend.get_member(world.guild.id, world.aki.id).role_ids.append(makers.id)
    assert "Heart" in await publish()


@pytest.mark.parametrize(
    "route", ["settings:game-channels", "settings:publishers", "settings:role"]
)
async def test_only_a_manager_chooses(world, route):
    panel = await panel_of(world)
    await world.choose(panel, "settings:publishers", ["role"], world.manager)
    before = await world.services.servers.preferences(world.guild.id)
    world.env.backend.get_member(world.guild.id, world.manager.id).role_ids.clear()
    values = {"settings:game-channels": world.channel, "settings:publishers": "nobody"}
    value = values.get(route) or world.guild.create_role("any")
    assert "Manage Server" in text(await world.choose(panel, route, [value], world.manager))
    assert await world.services.servers.preferences(world.guild.id) == before


async def test_a_game_that_was_open_before_a_restriction_can_be_brought_back(world):
    await world.manager.delete(await begin(world))
    games = world.guild.create_text_channel("games")
    await world.choose(await panel_of(world), "settings:game-channels", [games], world.manager)
    assert "Resume" in buttons(await world.slash("concentration board"))
    world.env.backend.delete_channel(games.id)
    await world.env.settle()
    assert "are gone" in text(await world.slash("concentration start"))


async def test_for_someone_who_may_not_publish_their_own_grid_is_played_privately(world):
    await world.choose(await panel_of(world), "settings:publishers", ["nobody"], world.manager)
    pad = await world.click(await world.slash("solve-grid", puzzle=".3./.3./.3."), "Play")
    assert (pad.ephemeral, "Hint" in buttons(pad)) == (True, True)
