from pathlib import Path
from random import Random

import pytest

from bot.runtime.language import Language
from core.gallery import pictures
from core.gallery.pictures import fitting, for_daily, gallery
from core.grid import solve
from core.grid.making.from_picture import make_from_picture
from core.grid.puzzle import Level

THREE_MONTHS = 92
GALLERY = fitting(None, None)


def test_every_picture_makes_a_unique_puzzle_with_no_pixel_changed():
    for artwork in GALLERY:
        made = make_from_picture(artwork.picture, Level.EASY, 1)
        assert solve(made.puzzle).solutions == (artwork.picture,), artwork.key
        assert not made.changed


def test_every_entry_is_offered_under_its_own_key_and_names():
    art = Path(pictures.__file__).parent / "art"
    headings = sum(path.read_text(encoding="utf-8").count(" | ") // 2 for path in art.iterdir())
    assert len(GALLERY) == headings >= 150
    for language in Language:
        assert len({artwork.names[language] for artwork in GALLERY}) == headings
    for artwork in GALLERY:
        [width] = set(map(len, artwork.picture))
        assert {len(artwork.picture), width} <= set(range(5, 16))
        assert set("".join(artwork.picture)) == set("#.")


def test_stored_keys_still_name_a_picture():
    for key in (Path(__file__).parent / "keys.txt").read_text(encoding="utf-8").split():
        assert gallery()[key].key == key
    assert gallery()["cat"].names == {"en": "Cat", "ja": "ねこ"}
    assert "no such key" not in gallery()


@pytest.mark.parametrize(
    ("height", "width"), [(5, 5), (6, 6), (7, 7), (8, 8), (10, 10), (11, 14), (15, 15), (10, None)]
)
def test_pictures_are_padded_to_the_size_asked(height, width):
    found = fitting(height, width)
    assert len(found) >= 10
    for artwork in found:
        own = gallery()[artwork.key].picture
        assert (len(artwork.picture), len(artwork.picture[0])) == (height, width or len(own[0]))
        assert "".join(artwork.picture).count("#") == "".join(own).count("#")


@pytest.mark.parametrize(("height", "width"), [(5, 15), (30, 30), (0, 0)])
def test_no_picture_fits_a_size_far_from_its_own(height, width):
    assert fitting(height, width) == []


def test_pictures_offered_as_easy_are_easy():
    easy = fitting(9, 9, Level.EASY)
    assert 0 < len(easy) < len(fitting(9, 9))
    assert {make_from_picture(each.picture, Level.EASY, 2).level for each in easy} == {Level.EASY}


def test_years_of_dailies_never_repeat_within_three_months():
    keys, rng = [], Random(0)
    for level in ([Level.EASY] * 2 + [Level.MEDIUM] * 3 + [Level.HARD] * 2) * 52 * 10:
        recent = keys[: -THREE_MONTHS - 1 : -1]
        keys.append(rng.choice(for_daily(level, recent)).key)
        assert keys[-1] not in recent


def test_if_every_picture_is_recent_the_furthest_is_taken():
    recent = [artwork.key for artwork in for_daily(Level.HARD, [])]
    assert [artwork.key for artwork in for_daily(Level.HARD, recent)] == recent[-1:]
