from random import Random

import pytest

from core.contest.cases import make_games
from core.contest.diagnosis import games
from core.contest.diagnosis.games import size_of, smaller_than
from core.contest.diagnosis.search import Ending, examine
from core.contest.files import read_case, strict_errors, write_case, write_output
from core.contest.judge import Verdict
from tests.support.learners import printed_by

CASES = [*make_games(20, 7).values()]


def is_legal(game):
    text = write_case(game)
    return not strict_errors(text.encode(), read_case(text))


def examined(edits, cases=CASES):
    def run(some):
        assert all(map(is_legal, some))
        return [Ending(printed_by(edits, write_case(game))) for game in some]

    return examine(cases, run)


def right_ending(game):
    return Ending(write_output(game.play().counts))


def test_a_right_program_is_accepted():
    findings = examined([])
    assert (findings.verdict, findings.passed, findings.smallest) == ("accepted", 20, None)


@pytest.mark.parametrize(
    ("mistake", "moves"), [("pairs", 1), ("always-passes", 2), ("wraps-early", 3), ("sets", 2)]
)
def test_a_listed_mistake_gets_its_smallest_game_and_its_name(mistake, moves):
    findings = examined(mistake)
    assert (len(findings.smallest.game.moves), findings.diagnosis.mistake) == (moves, mistake)


@pytest.mark.parametrize(
    ("edit", "moves", "trait"),
    [
        (("+= 2", "+= 2 * (a < 12)"), 13, ("rows", 13)),
        (("+= 2", "+= 2 * (t[a][b] < 10)"), 1, ("two-digit-rank", 1)),
        (("range(L)", "range(min(L, 40))"), 41, ("moves", 41)),
        (("in counts:", "in counts[:9]:"), 1, ("players", 10)),
    ],
)
def test_a_mistake_on_no_list_gets_a_game_and_what_the_failures_share(edit, moves, trait):
    findings = examined([edit])
    assert len(findings.smallest.game.moves) == moves
    assert findings.diagnosis.contrast == trait
    assert findings.diagnosis.mistake is None


def test_a_wrong_layout_does_not_hide_the_game_that_shows_a_wrong_count():
    labelled = ("print(count)", "print('cards:', count)")
    findings = examined([labelled, ("(p + 1) % N", "p + 1 if p + 1 < N else 1")])
    assert [cause.name for cause in findings.diagnosis.causes] == ["wraps-to-second", "labels"]
    assert findings.smallest.verdict is Verdict.WRONG_ANSWER


def test_a_program_that_passes_one_small_case_is_still_tried_on_the_corners():
    assert examined("wraps-early", CASES[:1]).verdict is Verdict.WRONG_ANSWER


def test_after_a_few_breaches_the_other_cases_are_not_run():
    findings = examine(
        CASES, lambda some: [Ending("", breach=Verdict.TIME_LIMIT)] * len(some), lambda: False
    )
    assert (findings.verdicts, findings.cases) == ({Verdict.TIME_LIMIT: 4}, 20)
    assert not findings.diagnosis.causes


def test_output_that_changes_from_run_to_run_is_given_no_cause():
    rng = Random(0)
    findings = examine(CASES, lambda some: [Ending(f"{rng.random()}\n") for _ in some])
    assert (findings.verdict, findings.diagnosis.contrast) == ("unsteady", None)
    assert findings.diagnosis.mistake is None


def test_what_goes_to_standard_error_counts_only_if_the_program_ends_badly():
    def ending_with(code):
        return lambda some: [
            right_ending(game)._replace(errors="IndexError: x", exit_code=code) for game in some
        ]

    assert [examine(CASES, ending_with(code)).verdict for code in (0, 1)] == ["accepted", "crash"]


def test_every_game_that_a_program_is_given_keeps_the_rules():
    assert all(map(is_legal, [*games.corners(), *games.tiny_games()]))
    for game in *CASES[:8:2], *games.tiny_games()[::6]:
        assert all(is_legal(each) and size_of(each) < size_of(game) for each in smaller_than(game))
