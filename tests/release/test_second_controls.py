"""A control of every route that the second release added or changed, on its database."""

import pytest

from tests.support import releases

SENT = releases.controls(2)
HOST, OUTSIDER = SENT["user"], 77

SAYS = {
    "challenge-close": "Take this puzzle down",
    "challenge-drawn": "`Heart`",
    "challenge-publish": "Solved by 1",
    "forget-uploads": "Your uploads are erased",
    "game-join-next": "already begun",
    "game-leave-next": "already begun",
    "game-replay": "move 1 of 2",
    "game-replay-page": "move 2 of 2",
    "game-skip": "moved on",
    "grid-fix-typo": "No solution",
    "grid-fixed": "No solution",
    "grid-jumped": "page 2 of",
    "grid-near-cell": "A10",
    "grid-near-page": "Near A10",
    "grid-part": "cut at",
    "grid-whole": "Exactly one solution",
    "help-concentration": "(2/10)",
    "help-formats": "`H W N`",
    "puzzle-check": "No mistakes so far",
    "puzzle-clear": "Start over?",
    "puzzle-give-up": "Give up",
    "puzzle-join": "5×6",
    "puzzle-more": "5×6",
    "puzzle-pad": "5×6",
    "puzzle-resume": "the 6 at C5",
    "puzzle-clue held": "5×6",
    "score-example": "A tiny case",
    "score-outputs": "1 accepted, 19 with no output",
    "score-replay-at": "move 3 of 5",
    "score-tested": "outside an array",
    "settings-daily-here-typed": "`Asia/Tokyo`",
}
OPENS = {
    "form-edit": {"puzzle"},
    "grid-fix": {"cells"},
    "grid-jump": {"page"},
    "grid-near": {"cell"},
    "help-score": {"input", "answer"},
    "puzzle-type": {"red", "black", "erase"},
    "score-ask-outputs": set(),
    "score-test": {"input", "answer"},
    "settings-daily-here": {"zone"},
}
ATTACHES = {
    "challenge-play": "grid.png",
    "challenge-print-draft": "puzzle.png",
    "puzzle-print": "puzzle.png",
}


def last_strokes(play):
    return play["moves"][-1]["strokes"]


LEAVES = {
    "challenge-close-now": lambda challenge: challenge["is_closed"],
    "game-stop-sure": lambda match: match["phase"] == "stopped",
    "puzzle-apply": lambda play: [[5, 4], "red"] in last_strokes(play),
    "puzzle-cell": lambda play: last_strokes(play) == [[[5, 6], "black"]],
    "puzzle-clue": lambda play: [[5, 4], "red"] in last_strokes(play),
    "puzzle-hint": lambda play: (play["advice"]["clues"], play["hints"]) == ([[5, 3]], 1),
    "puzzle-typed": lambda play: last_strokes(play) == [[[5, 6], "black"]],
    "puzzle-undo": lambda play: HOST not in [m["player"] for m in play["moves"] if m["strokes"]],
}


@pytest.fixture
def schema():
    return 2


@pytest.mark.parametrize("route", SENT["controls"])
async def test_it_does_what_it_did(use, route):
    used = await use(route, is_manager=True)
    if route in OPENS:
        assert set(used.form) == OPENS[route]
    elif route in ATTACHES:
        assert ATTACHES[route] in used.files
    elif route in LEAVES:
        assert LEAVES[route](used.state), used.said
    else:
        assert SAYS[route] in used.said
