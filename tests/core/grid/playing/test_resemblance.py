from itertools import combinations

from bot.gallery import pictures
from core.grid.making.sizes import size_of
from core.grid.playing.resemblance import looks_like

GALLERY = [each.picture for each in pictures.fitting(None, None)]


def test_no_two_pictures_of_one_size_are_taken_for_one():
    pairs = [(a, b) for a, b in combinations(GALLERY, 2) if size_of(a) == size_of(b)]
    assert len(pairs) > 500
    assert not [pair for pair in pairs if looks_like(*pair)]


def test_a_mirror_an_inversion_a_margin_or_a_changed_cell_is_no_disguise():
    for picture in GALLERY:
        first, *rest = picture
        for disguised in (
            [row[::-1] for row in picture],
            picture[::-1],
            [row.translate(str.maketrans("#.", ".#")) for row in picture],
            [f".{row}" for row in picture],
            [("." if first[0] == "#" else "#") + first[1:], *rest],
        ):
            assert looks_like(tuple(disguised), picture)
