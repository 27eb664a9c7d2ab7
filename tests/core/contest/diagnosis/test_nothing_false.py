"""First attempts that are easy to blame for the wrong thing."""

import pytest

from core.contest.cases import make_files
from core.contest.diagnosis.causes import contrast, diagnose
from core.contest.diagnosis.games import next_probe, probes
from core.contest.files import read_case, write_case
from core.contest.judge import Cause, read_run
from tests.support.learners import EDITS, INPUTS, ROW, runs_of
from tests.support.samples import THREE_PLAYERS

LABELLED = [
    ("for count in counts", "for i, count in enumerate(counts, 1)"),
    ("print(count)", "print(f'Player {i}: {count}')"),
]
IN_A_DICT = [("[0] * N", "{}"), ("counts[p] += 2", "counts[p] = counts.get(p, 0) + 2")]
UNTIL_EMPTY = [("for i in range(L):", "while sum(counts) < H * W:")]


def names(diagnosis):
    return [cause.name for cause in diagnosis.causes]


def after_test_my_program(edits):
    runs, probe = [], 0
    while probe is not None:
        runs += runs_of(edits, [write_case(probes()[probe])])
        probe = next_probe(runs, diagnosis := diagnose(runs))
    return diagnosis, len(runs)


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


@pytest.mark.parametrize("mistake", EDITS)
def test_test_my_program_names_the_true_mistake(mistake):
    only_crashes = mistake == "counts-sized-wrong"
    assert after_test_my_program(mistake)[0].mistake == (None if only_crashes else mistake)


@pytest.mark.parametrize(
    ("edits", "cause", "rounds"),
    [
        ("sizes-swapped", "sizes-swapped", 1),
        ([("[0] * N", "{}")], "missing-key", 2),
        ([*IN_A_DICT, ("in counts:", "in counts.values():")], "skips-zeros", 2),
        ([*IN_A_DICT, ("in counts:", "in [counts[n] for n in range(N)]:")], "missing-key", 1),
        ([("int(x) - 1", "x - 1")], "not-a-number", 1),
        ([("L = int(input())", "L = 99")], "wrong-line", 2),
        ([("+= 2", "+= b")], None, 1),
    ],
)
def test_test_my_program_comes_to_an_end_early(edits, cause, rounds):
    diagnosis, taken = after_test_my_program(edits)
    assert names(diagnosis)[:1] == ([cause] if cause else [])
    assert taken <= rounds


@pytest.mark.parametrize(
    ("edits", "cause"),
    [
        ([(ROW, "map(int, input().split())")], "map-as-list"),
        ([("print(count)", "print(' '.join(counts))")], "joins-numbers"),
        ([("L = int(input())", "import sys\nL = int(sys.argv[99])")], "reads-arguments"),
        ([("L = int(input())", "sizes = []\nsizes[0] = int(input())")], "stores-outside"),
        ([("[0] * N", "[''] * N"), ("+= 2", "+= '2'")], "joins-text"),
        ([("in counts:", "in [max(counts)]:")], "one-number"),
        ([("L = int(input())", "L = 99")], "wrong-line"),
    ],
)
def test_a_plain_cause_is_given_with_no_doubt_and_no_guess(edits, cause):
    diagnosis = diagnose(runs_of(edits))
    assert (names(diagnosis)[0], diagnosis.is_in_doubt) == (cause, False)


def test_one_count_too_many_is_found_on_a_single_line_too():
    diagnosis = diagnose([read_run(read_case(THREE_PLAYERS), "0 6 2 0 ")])
    assert names(diagnosis) == ["too-many-counts", "one-line"]


def test_a_segmentation_fault_on_every_case_points_to_no_mistake():
    runs = [read_run(read_case(each), "Segmentation fault") for each in INPUTS.values()]
    assert [(each.name, each.is_sure) for each in diagnose(runs).causes] == [("off-array", False)]


def test_a_program_that_fails_only_on_wide_tables_is_not_said_never_to_count():
    diagnosis, _ = after_test_my_program([("range(L)", "range(L * (H > W))")])
    assert Cause("never-matches") not in diagnosis.causes


def test_copies_of_a_case_prove_no_more_than_one():
    for text in list(INPUTS.values())[5:10]:
        run = read_run(case := read_case(text), "1\n" * len(case.counts))
        assert diagnose([run] * 5).causes == diagnose([run]).causes


def test_a_program_that_prints_the_sample_ignores_its_input():
    runs = runs_of([("in counts:", "in [6, 0]:")])
    assert diagnose(runs).causes == (Cause("ignores-input"),)


def test_a_program_may_loop_until_the_table_is_empty():
    assert names(after_test_my_program(UNTIL_EMPTY)[0]) == []
    assert after_test_my_program(UNTIL_EMPTY + EDITS["two-players"])[0].mistake == "two-players"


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
    assert contrast(tall, {*games} - tall) == ("rows", 13)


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
