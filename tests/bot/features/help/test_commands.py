import re

from tests.support.messages import text


async def test_help_shows_each_job_with_an_example_that_works(world):
    page = await world.slash("help")
    for command in ("/solve-grid", "/score", "/concentration start", "/puzzle", "needs a mention"):
        assert command in text(page)
    puzzle, case = re.search(r"puzzle:(\S+)`.*```\n(.*)```", text(page), re.DOTALL).groups()
    assert "Exactly one" in text(await world.slash("solve-grid", puzzle=puzzle))
    assert "Player 2 wins" in text(await world.slash("score", file=("a", case.encode())))
    assert "30 days" in text(await world.click(page, "Privacy"))
