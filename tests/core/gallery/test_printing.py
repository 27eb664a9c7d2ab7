import io

import pytest
from PIL import Image, ImageOps

from bot.runtime.language import Language
from bot.ui.grid.printing import printable_page
from bot.ui.translator import Translator
from core.grid import Puzzle

PUZZLE = Puzzle.uniform(5, 5)


def sheet(title, language=Language.ENGLISH):
    return printable_page(Translator(language), PUZZLE, title)


def test_japanese_titles_and_rules_are_drawn():
    assert len({sheet("猫"), sheet("犬"), sheet(None), sheet(None, Language.JAPANESE)}) == 4


@pytest.mark.parametrize(
    ("title", "shown"),
    [
        ("My\ncat 🐱\u200b", "My cat"),
        ("고양이", None),
        ("Hà Nội 고", "Hà Noi ?"),
        ("\u0301\u0300", None),
        ("\u3099 \u0301 ?", None),
    ],
)
def test_what_the_font_lacks_is_never_a_box(title, shown):
    assert sheet(title) == sheet(shown)


@pytest.mark.parametrize("language", Language)
def test_the_longest_title_and_largest_grid_stay_on_the_page(language):
    page = Image.open(
        io.BytesIO(printable_page(Translator(language), Puzzle.uniform(50, 50), "猫" * 500))
    )
    left, top, right, bottom = ImageOps.invert(page).getbbox()
    assert min(left, top, page.width - right, page.height - bottom) > 100
