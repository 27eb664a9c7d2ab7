import pytest

from core.contest.diagnosis.causes import diagnose
from core.contest.diagnosis.games import next_probe, probes
from core.contest.diagnosis.mistakes import MISTAKES
from core.contest.diagnosis.model import RIGHT, Arrays
from core.contest.files import read_case, strict_errors, write_case
from core.contest.judge import Cause, read_run
from tests.support.learners import EDITS, INPUTS, ROW, printed_by, runs_of
from tests.support.samples import THREE_PLAYERS

SMALLEST = "1 2 2\n6 6\n1\n1 1 1 2\n"
MOSTLY_CRASH = {"from-zero", "order", "swaps", "never-wraps"}


def sure_mistakes(diagnosis):
    return [each.name for each in diagnosis.causes if each.is_sure and each.name in MISTAKES]


def told(text, output):
    return diagnose([read_run(read_case(text), output)])


@pytest.mark.parametrize("mistake", EDITS)
def test_twenty_outputs_name_the_mistake(mistake):
    diagnosis = diagnose(runs_of(mistake))
    if mistake in MOSTLY_CRASH:
        assert (sure_mistakes(diagnosis), diagnosis.mistake) == ([], mistake)
    else:
        assert sure_mistakes(diagnosis) == [mistake]


def test_one_output_is_sure_only_of_the_true_mistake():
    named = [
        (mistake, name)
        for text in list(INPUTS.values())[5:10]
        for mistake in EDITS
        for name in sure_mistakes(diagnose(runs_of(mistake, [text])))
    ]
    assert len(named) >= 10
    assert [pair for pair in named if pair[0] != pair[1]] == []


@pytest.mark.parametrize(
    "edits",
    [
        [("p = (p + 1) % N", "p = (p + a) % N")],
        [("counts[p] += 2", "counts[p] += b")],
        [("t[a][b] == t[A][B]", "t[a][b] % 3 == t[A][B] % 3")],
        [(ROW, "[input().split()]")],
    ],
)
def test_a_mistake_that_is_not_known_is_not_given_a_name(edits):
    runs = runs_of(edits)
    assert not sure_mistakes(diagnose(runs))
    assert not [each for run in runs[5:10] if (each := sure_mistakes(diagnose([run])))]


def test_two_mistakes_at_once():
    diagnosis = diagnose(runs_of(EDITS["pairs"] + EDITS["wraps-early"]))
    assert set(sure_mistakes(diagnosis)) == {"pairs", "wraps-early"}


def test_a_mistake_is_found_behind_debug_lines():
    edits = [*EDITS["always-passes"], ("    if t[a]", "    print(i, p)\n    if t[a]")]
    names = [cause.name for cause in diagnose(runs_of(edits)).causes]
    assert names[:2] == ["always-passes", "debug-lines"]


def test_the_smallest_case_cannot_tell_and_offers_one_that_can():
    runs = [read_run(read_case(SMALLEST), "0\n0")]
    diagnosis = diagnose(runs)
    assert (diagnosis.causes, diagnosis.shown) == ((), 0)
    assert next_probe(runs, diagnosis) == 0


@pytest.mark.parametrize(
    ("output", "names"),
    [
        ("0\n0\n0", ["never-matches"]),
        ("", ["no-counts"]),
        ("[I@1b6d3586", ["prints-address"]),
        ("<generator object <genexpr> at 0x7f3a5c>", ["prints-address"]),
        ("System.Int32[]\nSystem.Int32[]\nSystem.Int32[]", ["prints-address"]),
        ("0\n32765\n-1997349812", ["garbage"]),
        ("KeyError: 2", ["missing-key"]),
        ("KeyError: (1, 2)", ["off-table"]),
        ("6\n0", ["ignores-input"]),
        ("031", ["pairs", "no-breaks"]),
        ("844", ["no-breaks"]),
        ("TypeError: list indices must be integers or slices, not str", ["not-a-number"]),
        ("0\n6\n2\nIndexError: list index out of range", ["crashes-printing"]),
        ("0\n3\n1\nNameError: name 'k' is not defined", ["in-source"]),
        ("TypeError: Cannot read properties of undefined (reading 'split')", ["past-input"]),
    ],
)
def test_what_one_output_shows(output, names):
    diagnosis = told(THREE_PLAYERS, output)
    assert [cause.name for cause in diagnosis.causes] == names


@pytest.mark.parametrize(
    ("edits", "name"),
    [
        ("never-passes", "never-passes"),
        ([("in counts:", "in [max(counts)]:")], "one-number"),
        ([("for count in counts:\n", ""), ("(count)", "(counts[p])")], "line-a-move"),
    ],
)
def test_an_output_of_a_plain_shape_is_not_met_with_silence(edits, name):
    for run in runs_of(edits, [INPUTS["003-tall.in"], INPUTS["004-ten-players.in"]]):
        assert diagnose([run]).causes[0].name == name
    assert diagnose(runs_of(edits)).causes[0] == Cause(name)


def test_a_lone_zero_does_not_say_that_no_pair_matched():
    assert "never-matches" not in [cause.name for cause in told(THREE_PLAYERS, "0").causes]


def test_an_index_of_nan_is_not_surely_text():
    error = "TypeError: Cannot read properties of undefined (reading 'NaN')"
    (cause,) = told(THREE_PLAYERS, error).causes
    assert (cause.name, cause.is_sure) == ("wrong-line", False)


def test_a_missing_line_is_named():
    text = INPUTS["008-common-mistakes.in"]
    assert told(text, printed_by("missing-first", text)).mistake == "missing-first"


@pytest.mark.parametrize(("mistake", "move"), [("pairs", 2), ("adds-rank", 2), ("sorted", None)])
def test_the_first_move_that_goes_wrong(mistake, move):
    assert told(THREE_PLAYERS, printed_by(mistake, THREE_PLAYERS)).divergence == move


def test_a_case_far_past_the_constraints_is_judged_but_not_searched():
    text = "1 4 2\n1 2 2 1\n5002\n" + "1 1 1 2\n" * 5000 + "1 1 1 4\n1 2 1 3\n"
    assert not told(text, "2\n0").hypotheses


def test_every_probe_keeps_the_rules():
    texts = map(write_case, probes())
    assert not [text for text in texts if strict_errors(text.encode(), read_case(text))]


def test_the_first_probe_exposes_every_mistake():
    case = read_case(write_case(probes()[0]))
    right = RIGHT.run(case.transcript).lines
    missed = [
        name
        for name, variants in MISTAKES.items()
        if all(each.run(case.transcript).lines == right for each in variants)
    ]
    assert missed == []


def test_no_two_mistakes_always_print_the_same():
    games, owners = [read_case(text).transcript for text in list(INPUTS.values())[3:9]], {}
    right = tuple(RIGHT.run(game).lines for game in games)
    for name, variants in MISTAKES.items():
        for variant in variants:
            predictions = [variant.run(game, Arrays.WRAPPING) for game in games]
            printed = tuple(not each.has_crashed and each.lines for each in predictions)
            if all(printed) and printed != right:
                assert owners.setdefault(printed, name) == name
