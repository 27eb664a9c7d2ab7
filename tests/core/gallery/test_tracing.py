from random import Random

import pytest
from PIL import Image, ImageDraw

from core.gallery.pictures import gallery
from core.gallery.tracing import read_drawing
from core.grid import InputError
from core.grid.making.art import centred, size_of
from tests.support.drawings import enlarged, saved

DUCK = gallery()["duck"].picture
CLEAR = (0, 0, 0, 0)


def picture_from(source, *size):
    return read_drawing(source).picture(*size)


def canvas(paper="white"):
    image = Image.new("RGBA", (400, 300), paper)
    return image, ImageDraw.Draw(image)


@pytest.mark.parametrize(
    ("ink", "paper"),
    [
        ("black", "white"),
        ("white", "black"),
        ("black", CLEAR),
        ("white", CLEAR),
        ("yellow", "white"),
        ("red", "green"),
        ("#999999", "#cccccc"),
    ],
)
@pytest.mark.parametrize(("factor", "margin"), [(1, 0), (2, 0), (16, 0), (7.3, 17), (20, 30)])
def test_enlarged_pixel_art_is_recovered_exactly(ink, paper, factor, margin):
    assert picture_from(saved(enlarged(DUCK, factor, ink, paper, margin)), None, None, 50) == DUCK


@pytest.mark.parametrize("form", ["JPEG", "WEBP"])
def test_lossy_formats_lose_no_cell(form):
    assert picture_from(saved(enlarged(DUCK, 20, margin=33), form), None, None, 15) == DUCK


def test_a_drawn_margin_is_kept_while_it_fits():
    framed = centred(DUCK, 14, 14)
    image = saved(enlarged(framed, 10))
    assert picture_from(image, None, None, 15) == framed
    assert picture_from(image, None, None, 12) == picture_from(image, 10, 10, 15) == DUCK


@pytest.mark.parametrize(
    ("height", "width", "most", "size", "rows_inked"),
    [
        (None, None, 50, (8, 15), 8),
        (None, None, 12, (6, 12), 6),
        (10, None, 50, (10, 20), 10),
        (None, 8, 50, (5, 8), 4),
        (12, 12, 15, (12, 12), 6),
    ],
)
def test_a_smooth_shape_keeps_its_proportions(height, width, most, size, rows_inked):
    image, draw = canvas()
    draw.ellipse((30, 40, 289, 169), "navy")
    picture = picture_from(saved(image), height, width, most)
    assert size_of(picture) == size
    assert sum("#" in row for row in picture) == rows_inked


def test_a_diagonal_edge_is_not_taken_for_pixel_art():
    image, draw = canvas()
    draw.polygon([(150, 0), (299, 150), (150, 299), (0, 150)], "black")
    assert size_of(picture_from(saved(image), None, None, 50)) == (15, 15)


def test_thin_lines_survive():
    image, draw = canvas()
    draw.ellipse((20, 20, 280, 280), outline="black", width=2)
    picture = picture_from(saved(image), None, None, 15)
    assert picture[7] == "#.............#"
    assert all("#" in row for row in picture)


@pytest.mark.parametrize("paper", ["white", CLEAR])
def test_a_face_keeps_its_eyes(paper):
    image, draw = canvas(paper)
    draw.ellipse((10, 10, 290, 290), "gold")
    for left in (70, 175):
        draw.ellipse((left, 80, left + 55, 140), "black")
    assert picture_from(saved(image), 10, 10, 15)[3] == "##..##..##"


def test_text_art_is_padded_enlarged_or_shrunk_to_the_size():
    assert picture_from("#.#/.#.", None, None, 15) == (".....", ".#.#.", "..#..", ".....", ".....")
    assert picture_from("\n".join(DUCK), 12, 11, 15) == centred(DUCK, 12, 11)
    doubled = picture_from("\n".join(DUCK).encode(), 20, None, 50)
    assert tuple(row[::2] for row in doubled[::2]) == DUCK
    assert picture_from("\n".join(doubled), 10, 10, 15) == DUCK


@pytest.mark.parametrize(
    ("source", "height", "kind"),
    [
        (saved(canvas()[0]), None, "making-blank"),
        (saved(canvas(CLEAR)[0]), None, "making-blank"),
        (saved(enlarged(DUCK, 9))[:90], None, "picture-damaged"),
        (b"%PDF-1.7", None, "text-pdf"),
        ("#." * 8, None, "making-art-too-large"),
        ("#./.#", 16, "puzzle-size"),
        ("#./.#", 0, "puzzle-size"),
    ],
    ids=lambda value: "file" if isinstance(value, bytes) else None,
)
def test_refusals_name_their_cause(source, height, kind):
    with pytest.raises(InputError, match=kind):
        picture_from(source, height, None, 15)


def house(paper="white", ink="black"):
    image, draw = canvas(paper)
    draw.polygon(
        [(200, 20), (330, 140), (290, 140), (290, 280), (110, 280), (110, 140), (70, 140)], ink
    )
    return image


def test_a_little_transparency_or_white_ink_changes_nothing():
    pricked, rounded, corners = house(), house(), Image.new("L", (400, 300))
    pricked.putpixel((0, 0), CLEAR)
    ImageDraw.Draw(corners).rounded_rectangle((0, 0, 399, 299), 60, 255)
    rounded.putalpha(corners)
    images = house(), pricked, rounded, house(CLEAR), house(CLEAR, "white")
    assert len({picture_from(saved(each), None, None, 15) for each in images}) == 1


def test_a_white_ball_keeps_its_rim_and_its_dark_patches():
    image, draw = canvas(CLEAR)
    draw.ellipse((0, 0, 299, 299), "white")
    draw.ellipse((100, 100, 199, 199), "black")
    draw.pieslice((0, 0, 299, 299), 260, 280, "black")
    assert picture_from(saved(image), None, None, 15)[7] == "#....#####....#"


def test_a_smooth_logo_is_not_taken_for_five_cells_of_pixel_art():
    image = Image.new("L", (500, 500), "white")
    for box in (0, 200, 499, 299), (200, 0, 299, 499):
        ImageDraw.Draw(image).rounded_rectangle(box, 30, "black")
    assert min(size_of(picture_from(saved(image), None, None, 15))) >= 10


def test_a_sprite_a_little_too_large_loses_a_repeated_line_and_is_told_so():
    sprite = ("#" * 16, *["#..#........#..#"] * 6, "#" * 16, *["#......##......#"] * 7, "#" * 16)
    drawing = read_drawing(saved(enlarged(centred(sprite, 18, 18), 1)))
    picture = drawing.picture(None, None, 15)
    assert {*picture} == {"#" * 15, "#.#........#..#", "#.....##......#"}
    assert [each.arguments for each in drawing.cautions(picture)] == [{"rows": 16, "columns": 16}]


def test_only_a_photograph_is_told_what_works_better():
    grain = Image.frombytes("L", (400, 300), Random(0).randbytes(400 * 300)).convert("RGBA")
    photograph = Image.blend(house(), grain, 0.3)
    drawings = [read_drawing(saved(each.convert("RGB"), "JPEG")) for each in (photograph, house())]
    assert [each.is_photograph for each in drawings] == [True, False]
