import io

import pytest
from PIL import Image, ImageDraw

from bot.features.puzzle.screens.board import BOARD_CANVAS
from bot.ui.grid.png import in_png
from bot.ui.grid.sheet import Sheet
from core.grid.position import Position
from tests.support.drawings import saved
from tests.support.messages import buttons, menus, text, walk
from tests.support.pads import take_hint, tool, type_solution
from tests.support.world import everything_stored

HEART = (".##.##.", "#######", "#######", ".#####.", "..###..", "...#...")
ART = "\n".join(HEART)


def image_of(rows):
    image = Image.new("L", (len(rows[0]), len(rows)))
    image.putdata([0 if mark == "#" else 255 for mark in "".join(rows)])
    buffer = io.BytesIO()
    image.save(buffer, "PNG")
    return buffer.getvalue()


async def drawn(world, art=ART, title="", **options):
    form = await world.aki.slash(world.channel, "puzzle make", **options)
    return (await world.aki.submit_modal(form, {"art": art, "title": title})).response


async def published(world, title="Secret title"):
    return await world.click(await drawn(world, title=title), "Publish")


@pytest.mark.parametrize("file", [("a.txt", ART.encode()), ("a.png", image_of(HEART))])
async def test_a_file_is_previewed_privately_and_published_without_its_answer(world, file):
    preview = await world.slash("puzzle make", picture=file, title="Mine", level="easy")
    assert preview.ephemeral
    assert "I changed" not in text(preview)
    assert not world.messages()
    board = await world.click(preview, "Publish")
    challenge = await world.state(board)
    assert (board.ephemeral, challenge.solution, challenge.level) == (False, HEART, "medium")
    assert "You asked for Easy" in text(preview)
    assert "`Mine`" in text(board)
    assert world.file(board, "grid.png") == in_png(
        Sheet(Position(challenge.puzzle)), canvas=BOARD_CANVAS
    )


async def test_changed_cells_are_named_and_dotted(world):
    preview = await drawn(world, "\n".join(["#..#."] * 5))
    assert "so I changed" in text(preview)
    shown = Image.open(io.BytesIO(world.file(preview, "picture.png"))).convert("RGB")
    assert (255, 159, 26) in {colour for _, colour in shown.getcolors()}


async def test_a_refused_drawing_or_title_can_be_edited(world):
    for refusal, cause in (
        (await drawn(world, ART + "\n##"), "ow 7 of the picture"),
        (await drawn(world, "\n".join(["#." * 8] * 16)), "the limit is 15"),
        (await drawn(world, ART.replace("#", ".")), "no picture in this text"),
        (await drawn(world, title="x" * 51), "up to 50 characters"),
    ):
        assert cause in text(refusal)
        assert "Edit" in buttons(refusal)


async def test_publishing_asks_for_a_missing_title_which_stays_text_and_posts_once(world):
    preview = await drawn(world)
    for _ in range(2):
        await world.fill_in(preview, "Publish", title="@everyone `[a](https://b.c)`")
    (board,) = world.messages()
    assert "`@everyone ˋ[a](https://b.c)ˋ`" in text(board)


async def test_a_title_loses_its_invisible_characters(world):
    assert "`Our 👩🍳 cook`" in text(await published(world, "\u202eOur\t👩\u200d🍳 \u200b cook"))


async def test_each_person_plays_alone_and_the_challenge_counts_them_once(world):
    board = await published(world)
    assert "Nobody has solved" in text(board)
    bens, chies = [await world.click(board, "Play", each) for each in (world.ben, world.chie)]
    await type_solution(world, bens, world.ben)
    assert (bens.ephemeral, (await world.state(chies)).colours) == (True, {})
    await tool(world, chies, "Give up", world.chie)
    await world.click(chies, "Give up", world.chie)
    await type_solution(world, await world.click(board, "Play"))
    assert "Solved in" in text(await world.click(board, "Play", world.ben))
    assert text(board).endswith("Solved once.\nEarly solvers: Ben")
    assert "by Aki" in text(board)


async def test_the_preview_the_challenge_and_a_pad_print_a_page(world):
    preview = await drawn(world, title="ハート")
    board = await world.click(preview, "Publish")
    sheets = [await world.click(each, "Print") for each in (preview, board)]
    sheets.append(await tool(world, await world.click(board, "Play"), "Print"))
    draft, titled, untitled = (world.file(each, "puzzle.png") for each in sheets)
    assert draft == titled != untitled
    assert min(Image.open(io.BytesIO(titled)).size) > 1500


async def test_the_title_goes_when_its_maker_is_forgotten_and_others_play_on(world):
    board = await published(world)
    pad = await world.click(board, "Play", world.ben)
    await world.click(await world.slash("forget-me"), "Erase my data")
    await world.env.advance_time(1)
    for trace in ("Secret title", "Aki", str(world.aki.id)):
        assert trace not in str(everything_stored(world)) + text(board)
    await type_solution(world, pad, world.ben)
    assert "Solved once" in text(board)


async def test_its_maker_or_a_moderator_takes_it_down(world):
    board = await published(world)
    assert "Only the person who made" in text(await world.click(board, "Take down", world.ben))
    question = await world.click(board, "Take down", world.manager)
    await world.click(question, "Take down", world.manager)
    assert (text(board), board.attachments) == ("This puzzle was taken down.", [])


async def test_publishing_again_under_a_mended_title_shows_it_on_the_one_post(world):
    preview = await drawn(world)
    for title in "Haert", "Heart":
        await world.fill_in(preview, "Publish", title=title)
    (post,) = world.messages()
    assert "`Heart`" in text(post)


async def test_the_preview_is_resized_inverted_and_touched_up_before_it_is_published(world):
    ring = Image.new("L", (300, 300), "white")
    ImageDraw.Draw(ring).ellipse((0, 0, 299, 299), outline="black", width=60)
    preview = await world.slash("puzzle make", picture=("a.png", saved(ring)), title="Ring")
    assert buttons(preview)["Larger"]["disabled"]
    for label in "Smaller", "Invert", "Smaller", "Smaller", "Larger":
        await world.click(preview, label)
    assert "13×13" in text(preview)
    form = await world.aki.click(preview, label="Touch up")
    art, title = (each["value"] for each in walk(form.modal["components"]) if "value" in each)
    assert art.splitlines()[6] == "□□□■■■■■■■□□□"
    await world.aki.submit_modal(form, {"art": "□" + art[1:], "title": title})
    board = await world.click(preview, "Publish")
    assert (await world.state(board)).solution[0][:2] == ".#"
    assert "`Ring`" in text(board)


async def touch_up(world, preview, edit=str, title="Ring"):
    form = await world.aki.click(preview, label="Touch up")
    art = next(each["value"] for each in walk(form.modal["components"]) if "value" in each)
    await world.aki.submit_modal(form, {"art": edit(art), "title": title})
    return art


async def test_touching_up_keeps_the_other_sizes_and_a_new_title_keeps_the_post(world):
    ring = Image.new("L", (300, 300), "white")
    ImageDraw.Draw(ring).ellipse((0, 0, 299, 299), outline="black", width=60)
    preview = await world.slash("puzzle make", picture=("a.png", saved(ring)), level="easy")
    largest = await touch_up(world, preview)
    await touch_up(world, await world.click(preview, "Smaller"), lambda art: "■" + art[1:])
    assert await touch_up(world, await world.click(preview, "Larger")) == largest
    assert (await touch_up(world, await world.click(preview, "Smaller")))[0] == "■"
    first = await world.state(await world.click(preview, "Publish"))
    await touch_up(world, preview, title="Hoop")
    await world.click(preview, "Publish")
    (post,) = world.messages()
    assert ("`Hoop`" in text(post), (await world.state(post)).puzzle) == (True, first.puzzle)


async def test_a_picture_is_not_inverted_into_an_empty_puzzle(world):
    preview = await drawn(world, "/".join(["#####"] * 5), "Full")
    assert "no filled cell" in text(await world.click(preview, "Invert"))
    assert (await world.state(await world.click(preview, "Publish"))).solution == ("#####",) * 5


async def test_someone_who_solves_erases_and_solves_again_is_not_counted_as_two_people(world):
    board = await published(world)
    for _ in range(2):
        await world.click(await world.slash("forget-me", world.ben), "Erase my data", world.ben)
        await world.env.advance_time(5)
        await type_solution(world, await world.click(board, "Play", world.ben), world.ben)
    assert text(board).endswith("Solved 2 times.\nEarly solvers: Ben")


async def test_an_attempt_does_not_count_the_time_until_it_is_opened_again(world):
    board = await published(world)
    for seconds in 100, 7:
        pad = await world.click(board, "Play", world.ben)
        await world.env.advance_time(seconds)
    assert "Solved in 0:07" in text(await type_solution(world, pad, world.ben))


async def test_a_made_puzzle_is_named_in_play_and_in_the_menu(world):
    pad = await world.click(await published(world), "Play", world.ben)
    for _ in range(2):
        assert f"`Secret title` by {world.aki.mention}" in text(pad)
        await take_hint(world, pad, world.ben)
        await world.slash("puzzle new", world.ben, seed=1, private=True)
    labels = [
        each["label"] for each in menus(await world.slash("puzzle resume", world.ben))[0]["options"]
    ]
    assert (len({*labels}), sum("Secret title" in each for each in labels)) == (3, 1)
