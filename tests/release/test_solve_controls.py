import pytest

from tests.support.samples import GRID


@pytest.mark.parametrize(
    ("route", "expected"),
    [
        ("grid-hint", "Hint 1"),
        ("grid-next-hint", "Hint 2"),
        ("grid-steps", "page 1 of"),
        ("grid-page", "page 2 of"),
        ("grid-reveal", "🟡⬛⬛⬛⬛⬛\n"),
        ("grid-submit", "1×1"),
    ],
)
async def test_it_shows_what_it_showed(use, route, expected):
    assert expected in (await use(route)).said


async def test_image(use):
    used = await use("grid-image")
    assert "5×6" in used.said
    assert [name[-4:] for name in used.files] == [".png"]


async def test_the_paste_box_opens_filled_in_or_empty(use):
    assert (await use("grid-edit")).form["puzzle"] == "\n".join(GRID)
    assert (await use("grid-own")).form["puzzle"] is None
