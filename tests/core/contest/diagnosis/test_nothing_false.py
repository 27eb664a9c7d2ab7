"""First attempts that are easy to blame for the wrong thing."""

import pytest

from core.contest.cases import make_files
from core.contest.diagnosis.causes import diagnose
from core.contest.diagnosis.probes import diagnose_rounds, next_probe, probes
from core.contest.diagnosis.traits import contrast
from core.contest.files import read_case, write_case
from core.contest.judge import read_run
from tests.support.learners import EDITS, INPUTS, runs_of
from tests.support.samples import THREE_PLAYERS

LABELLED = [
    ("for count in counts", "for i, count in enumerate(counts, 1)"),
    ("print(count)", "print(f'Player {i}: {count}')"),
]
UNTIL_EMPTY = [("for i in range(L):", "while sum(counts) < H * W:")]


def names(diagnosis):
    return [cause.name for cause in diagnosis.causes]


def after_test_my_program(edits):
    runs, probe = [], 0
    while probe is not None:
        runs += runs_of(edits, [write_case(probes()[probe])])
        probe = next_probe(runs, diagnosis := diagnose_rounds(runs))
    return diagnosis


def in_c_from_zero(case):
    """With `int t[13][13] = {0}`, indexed as the file counts. Past its end lies other memory."""
    memory, players = [0] * 169 + [*range(100, 200)], case.transcript.players
    for y, row in enumerate(case.transcript.deal):
        memory[y * 13 : y * 13 + len(row)] = row
    counts, p = [0] * players, 0
    for (a, b), (c, d) in case.transcript.moves:
        if memory[a * 13 + b] == memory[c * 13 + d]:
            counts[p] += 2
        else:
            p = (p + 1) % players
    return read_run(case, "\n".join(map(str, counts)))


@pytest.mark.parametrize("mistake", ["pairs", "restarts-turn", "always-passes"])
def test_labels_and_the_mistake_behind_them_are_both_named(mistake):
    assert names(diagnose(runs_of(EDITS[mistake] + LABELLED))) == [mistake, "labels"]


@pytest.mark.parametrize(
    ("turn", "mistake"),
    [("p + 1 % N", "never-wraps"), ("0 if p + 1 > N else p + 1", "wraps-late")],
)
def test_test_my_program_finds_the_turns_wrap(turn, mistake):
    found = after_test_my_program([("(p + 1) % N", turn)])
    assert {cause.name for cause in (*found.causes, *found.possible)} - {"off-array"} == {mistake}


def test_a_program_may_loop_until_the_table_is_empty():
    assert names(after_test_my_program(UNTIL_EMPTY)) == []
    assert after_test_my_program(UNTIL_EMPTY + EDITS["two-players"]).mistake == "two-players"


def test_next_line_after_next_int_is_not_called_the_end_of_the_input():
    report = 'Exception in thread "main" java.lang.NumberFormatException: For input string: ""'
    assert names(diagnose([read_run(read_case(THREE_PLAYERS), report)])) == ["empty-text"]


def test_c_that_strays_off_its_table_cannot_be_told_from_the_tall_case_but_can_from_all():
    inputs = {name: text for name, text in make_files(20, 7).items() if name.endswith(".in")}
    tall = diagnose([in_c_from_zero(read_case(inputs["003-tall.in"]))])
    assert (tall.mistake, tall.divergence) == (None, None)
    assert (
        diagnose([in_c_from_zero(read_case(each)) for each in inputs.values()]).mistake
        == "from-zero"
    )


def test_the_one_failing_case_is_told_what_is_special_about_it():
    games = [read_case(text).transcript for text in INPUTS.values()]
    tall = {game for game in games if len(game.deal) == 13}
    assert dict(contrast(tall, {*games} - tall).traits) == {"rows": 13}


def test_a_program_mended_between_rounds_is_judged_on_the_newest():
    first, second = (write_case(game) for game in probes()[:2])
    assert names(diagnose_rounds(runs_of("pairs", [first]) + runs_of([], [second]))) == []


def test_an_array_of_ten_printed_whole_is_too_many_lines():
    assert names(diagnose(runs_of([("[0] * N", "[0] * 10")]))) == ["too-many-counts"]


def test_wild_numbers_do_not_prove_that_the_counts_were_never_set():
    def printing_addresses(case):
        return read_run(case, "\n".join(str(-1256583266 + 4 * n) for n in range(len(case.counts))))

    assert (
        diagnose([printing_addresses(read_case(each)) for each in INPUTS.values()]).mistake is None
    )


@pytest.mark.parametrize(
    "said",
    [
        "python3: can't open file '/home/aki/main.py': [Errno 2] No such file or directory",
        "sh: 1: python3: not found",
        "zsh: command not found: python3",
        "Error: Could not find or load main class Main",
    ],
)
def test_a_program_that_never_started_is_not_blamed_for_its_counts(said):
    assert names(diagnose([read_run(read_case(THREE_PLAYERS), said)])) == ["never-started"]
