from bot.ui.components import Style
from tests.support.messages import buttons, text
from tests.support.pads import join, plain_cells, styled
from tests.support.payloads import GUILD
from tests.support.running import until


async def test_a_shared_board_follows_its_pads_without_the_channel(discord, bot):
    for guild in (0, GUILD + (7 << 22)):
        place = {"guest": True, "guild": guild, "channel": guild + 55}
        board = await (await discord.command("puzzle new", seed=1, **place)).answer()
        assert "Play" in buttons(board)
        pad = await join(discord, board, user=1002)
        before = text(board)
        await (await discord.press(pad, plain_cells(pad)[0], user=1002)).answer()
        await until(lambda board=board, before=before: text(board) != before)
    assert not [line for line in discord.requests if "/channels/" in line]


async def test_a_menu_from_the_first_release_turns_a_private_board_into_a_pad(discord, bot):
    board = await (await discord.command("puzzle new", seed=1, private=True)).answer()
    key = buttons(board)["Hint"]["custom_id"].split(":")[1]
    picked = await discord.press(board, f"puzzle-paint:{key}:red:0", ["1:1", "7:7"])
    assert await picked.answer() is board
    assert styled(board, Style.PRIMARY) == [(1, 1)]
