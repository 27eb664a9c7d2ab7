import re

import discord

from tests.support.drawings import enlarged, saved
from tests.support.messages import buttons, pictures, text


async def test_help_starts_with_what_to_tap_and_each_button_works(world):
    page = await world.slash("help")
    assert "```" not in text(page)
    assert pictures(await world.click(page, "Today's puzzle"))
    lobby = await world.click(page, "Concentration")
    assert not lobby.ephemeral
    assert (await world.state(await world.click(lobby, "Start"))).deal
    assert "Exactly one" in text(await world.fill_in(page, "Solve my grid", puzzle="0"))
    assert "🟥🟥⬛" in text(await world.click(page, "See an example"))
    assert "Hint" in buttons(await world.click(page, "New puzzle"))
    image = ("a.png", saved(enlarged(("##.##", ".###.") * 3, 10)))
    assert "Publish" in buttons(await world.fill_in(page, "Make a puzzle", file=image))
    assert "Submit outputs" in buttons(await world.click(page, "Make tests"))
    assert "30 days" in text(await world.click(page, "Privacy"))


async def test_every_slash_command_but_help_is_listed(world):
    said = text(await world.click(await world.slash("help"), "Commands"))
    commands = world.env.bot.tree.get_commands(type=discord.AppCommandType.chat_input)
    assert {*re.findall(r"</([\w-]+)", said)} == {each.name for each in commands} - {"help"}


async def test_the_formats_have_examples_that_work(world):
    page = await world.slash("help")
    said = text(await world.click(page, "What to send"))
    assert "@mention me" in said
    puzzle, case = re.search(r"puzzle:(\S+)`.*```\n(.*)```", said, re.DOTALL).groups()
    assert "Exactly one" in text(await world.slash("solve-grid", puzzle=puzzle))
    assert "Player 2 wins" in text(await world.fill_in(page, "Score a file", input=case))


async def join(world):
    """simcord makes a server before its channels, so the bot's own event finds none."""
    await world.env.settle()
    await world.env.bot.on_guild_join(world.env.bot.get_guild(world.guild.id))
    await world.env.settle()


async def test_the_welcome_lets_a_manager_post_the_daily_here(world):
    await join(world)
    (welcome,) = world.messages()
    assert list(buttons(welcome)) == [
        "Today's puzzle",
        "Concentration",
        "Post the daily puzzle here",
    ]
    assert "Manage Server" in text(await world.click(welcome, "Post the daily puzzle here"))
    done = text(await world.click(welcome, "Post the daily puzzle here", world.manager))
    assert "`UTC`" in done
    assert "`time-zone:`" in done
    assert "Daily puzzle" in text(world.messages()[-1])


async def test_the_welcome_goes_only_where_the_bot_may_post(world):
    silent = {world.guild.default_role: discord.PermissionOverwrite(send_messages=False)}
    rules = world.guild.create_text_channel("rules", overwrites=silent)
    chat = world.guild.create_text_channel("chat")
    world.env.backend.delete_channel(world.channel.id)
    await join(world)
    assert (len(world.messages(rules)), len(world.messages(chat))) == (0, 1)
