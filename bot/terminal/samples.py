"""Samples for `masume check` and the demo: a screenshot, and screens with every kind of control."""

from importlib.resources import files
from random import Random

from bot.features.concentration.screens import table
from bot.features.help.screens import welcome
from bot.features.puzzle.jobs import from_seed
from bot.features.puzzle.screens.board import Scene
from bot.features.puzzle.screens.pad import pad_screen
from bot.features.score import jobs as score
from bot.features.score.posts import Post
from bot.features.score.screens import post
from bot.features.settings.screens import settings
from bot.features.solve import jobs as solve
from bot.features.solve.analysis import Show
from bot.features.solve.screens import menu
from bot.runtime import clock
from bot.runtime.preferences import Preferences, Publishers
from bot.ui.components import Screen
from bot.ui.context import EXAMPLE_INPUT, RenderContext
from core.concentration.match import Match
from core.concentration.state import DEFAULT_TURN_SECONDS, Skill
from core.grid.playing.play import Play
from core.grid.position import Position
from core.grid.puzzle import Level, Puzzle, colours_of

_CLUES_AND_PROGRESS = """
..3....33.  .#.....???
.5.4.3...3  .##....???
..8.6...7.  .######???
5..8.9.87.  #######?##
...8..8..6  ##.####?##
68..7...8.  #####???##
..9.7.8.8.  ####??????
.6......6.  ?###??###?
.3.....6..  ??????#??.
...5..5.1.  ??????#??.
""".split()  # noqa: SIM905

POSITION = Position(
    Puzzle(tuple(_CLUES_AND_PROGRESS[::2])),
    colours_of(tuple(_CLUES_AND_PROGRESS[1::2])),
    is_black_on_white=True,
)
"""A cat, left where a player first needs two clues at once."""


def screenshot() -> bytes:
    """Return a PNG of a made-up puzzle app, which shows `POSITION`."""
    return (files(__package__) / "screenshot.png").read_bytes()


def screens(context: RenderContext, person: int) -> dict[str, Screen]:
    """Draw each sample screen, by name, with this person as the player."""
    tr, key, now = context.tr, context.key, clock.now()
    lobby = Match.open(person, now, 24, 1, Skill.HARD, DEFAULT_TURN_SECONDS)
    full_deck = lobby.configure(person, now, size=52)
    game = Play.begin(from_seed(10, 10, Level.EASY, 1), person, now)
    tests = Post(key, person, 2, 1, tr.language)
    return {
        "welcome": welcome(tr),
        "settings": settings(tr, Preferences(publishers=Publishers.ROLE), None, can_read=True),
        "solution": solve.answer(context, Puzzle.uniform(), Show.SOLUTION).screen,
        "hint": solve.answer_stored(context, POSITION.to_text(), Show.HINT).screen,
        "more": menu(context, POSITION.to_text()),
        "pad": pad_screen(Scene(context, game), person),
        "score": score.score(tr, key, "sample.txt", EXAMPLE_INPUT.encode(), None).screen,
        "tests": post.tests(tests, score.tests_zip(tests.cases, tests.seed), 0, 0),
        "lobby": table.board(context, lobby),
        "24 cards": table.board(context, lobby.start(person, now, Random(0))),
        "52 cards": table.board(context, full_deck.start(person, now, Random(0))),
    }
