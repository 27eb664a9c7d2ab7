from tests.support.messages import buttons, text
from tests.support.pads import join, plain_cells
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
