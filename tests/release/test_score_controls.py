import pytest


@pytest.mark.parametrize(
    ("route", "expected"),
    [
        ("score-replay", "move 1 of 5"),
        ("score-page", "move 2 of 5"),
        ("score-judge", "Accepted"),
        ("score-submit", "```\n6\n0\n```"),
    ],
)
async def test_it_shows_what_it_showed(use, route, expected):
    assert expected in (await use(route)).said


async def test_a_wrong_output_is_not_accepted(use):
    assert "Wrong answer" in (await use("score-judge", fields={"answer": "3\n0"})).said


async def test_the_box_for_an_output_opens(use):
    assert "answer" in (await use("score-check")).form


async def test_the_trace_is_a_file(use):
    assert (await use("score-trace")).files == ["replay.txt"]


async def test_a_finished_game_can_be_replayed(use):
    used = await use("score-replay", custom_id="score-replay:b9099820e2321ed0")
    assert "move 1 of 2" in used.said
