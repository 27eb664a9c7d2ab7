from random import Random

import pytest

from core.contest.batch import output_files, score_all
from core.contest.cases import DEFAULT_COUNT, make_files, random_transcript
from core.contest.files import read_case, write_case, write_output
from core.contest.judge import judge, verdict_on
from core.contest.mistakes import MISTAKES
from core.contest.strict import faults
from core.errors import InputError
from tests.support.contests import reference_counts
from tests.support.samples import THREE_PLAYERS, WORKED_EXAMPLE

PROGRAM = """
numbers = iter(map(int, text.split()))
H, W, N = next(numbers), next(numbers), next(numbers)
t = [[next(numbers) for _ in range(W)] for _ in range(H)]
counts, p = [0] * N, 0
for _ in range(next(numbers)):
    a, b, A, B = [next(numbers) - 1 for _ in range(4)]
    if t[a][b] == t[A][B]:
        counts[p] += 2
    else:
        p = (p + 1) % N
"""
EDITS = {
    "pairs": ("+= 2", "+= 1"),
    "always-passes": ("else:", "if True:"),
    "never-passes": ("(p + 1) % N", "p"),
    "second-starts": ("N, 0", "N, 1"),
    "wraps-to-second": ("(p + 1) % N", "p + 1 if p + 1 < N else 1"),
    "wraps-early": ("% N", "% (N - 1)"),
    "wraps-late": ("% N", "% (N + 1)"),
    "never-wraps": ("(p + 1) % N", "p + 1"),
    "two-players": ("% N", "% 2"),
    "drops-last": ("range(next(numbers))", "range(next(numbers) - 1)"),
    "sets": ("+= 2", "= 2"),
    "swaps": ("t[a][b] == t[A][B]", "t[b][a] == t[B][A]"),
    "order": ("a, b, A, B =", "a, A, b, B ="),
    "from-zero": (" - 1 for", " for"),
    "first-digit": ("t[a][b] == t[A][B]", "str(t[a][b])[0] == str(t[A][B])[0]"),
}


def learners_output(mistake, text):
    """What a real program with this mistake prints."""
    scope = {"text": text}
    try:
        exec(PROGRAM.replace(*EDITS[mistake]), scope)
    except IndexError as error:
        return f"Traceback (most recent call last):\nIndexError: {error}"
    return write_output(scope["counts"])


@pytest.mark.parametrize("mistake", EDITS)
def test_each_mistake_is_exposed_by_the_default_tests_and_then_named(mistake):
    inputs = [text for name, text in make_files(DEFAULT_COUNT, 3).items() if name.endswith(".in")]
    inputs += [write_case(random_transcript(4, 4, 3, 9, Random(seed))) for seed in range(3)]
    failed = []
    for text in inputs:
        judgement = judge(read_case(text), learners_output(mistake, text))
        failed.append(judgement.verdict != "accepted")
        if failed[-1]:
            (suspect,) = [each for each in judgement.suspects if each.name == mistake]
            tiny = write_case(suspect.example.transcript)
            assert len(tiny.splitlines()) <= 12
            assert not faults(tiny.encode(), read_case(tiny))
            assert verdict_on(reference_counts(tiny), learners_output(mistake, tiny)) != "accepted"
    assert any(failed[:DEFAULT_COUNT])


@pytest.mark.parametrize(
    ("mistake", "move"), [("pairs", 2), ("always-passes", 3), ("drops-last", 8)]
)
def test_the_first_move_that_goes_wrong(mistake, move):
    suspects = judge(read_case(THREE_PLAYERS), learners_output(mistake, THREE_PLAYERS)).suspects
    assert {each.name: each.move for each in suspects}[mistake] == move


def test_where_several_fit_an_input_tells_them_apart():
    judgement = judge(read_case("2 2 2/1 2/2 1/2/1 1 2 2/1 2 2 1"), "2\n0")
    names = [each.name for each in judgement.suspects]
    assert {"pairs", "sets", "drops-last"} <= set(names)
    text = write_case(judgement.tie_break.transcript)
    outputs = {learners_output(name, text) for name in ("pairs", "sets", "drops-last")}
    assert len(outputs | {write_output(reference_counts(text))}) == 4


@pytest.mark.parametrize(
    ("answer", "verdict"),
    [
        *(
            (same, "accepted")
            for same in ("6\n0\n", "6\n0", "6\r\n0\r\n", "6\r0", "```\n6\n0\n```")
        ),
        *(("6\n0\n".encode(encoding), "accepted") for encoding in ("utf-8-sig", "utf-16")),
        *(
            (same, "wrong-layout")
            for same in ("6 0", "[6, 0]", "6 \n0", "6\n\n0", "6.0\n0.0", "６\n０")
        ),
        ("Player 1: 6\nPlayer 2: 0", "wrong-layout"),
        *(
            (same, "wrong-layout")
            for same in ("Player 1 6\nPlayer 2 0", "6枚\n0枚", "{1: 6, 2: 0}")
        ),
        *((other, "wrong-answer") for other in ("", "6", "0\n6", "6\n0\n0", "six\n0")),
        ("java.lang.ArrayIndexOutOfBoundsException: Index 2 out of bounds for length 2", "crash"),
        ("Main.rb:5:in `<main>': undefined method `[]' for nil:NilClass (NoMethodError)", "crash"),
        ("TypeError: Cannot read properties of undefined (reading '1')", "crash"),
    ],
)
def test_verdicts(answer, verdict):
    assert verdict_on((6, 0), answer) == verdict


@pytest.mark.parametrize("seed", range(4))
def test_made_tests_are_strict_right_and_cover_the_edges(seed):
    files = make_files(DEFAULT_COUNT, seed)
    assert files == make_files(DEFAULT_COUNT, seed) != make_files(DEFAULT_COUNT, seed + 1)
    cases = []
    for name in [name for name in files if name.endswith(".in")]:
        cases.append(read_case(files[name]))
        assert not faults(files[name].encode(), cases[-1])
        assert files[name.replace(".in", ".out")] == write_output(reference_counts(files[name]))
    edges = [case.transcript for case in cases[:8]]
    assert len(cases) == DEFAULT_COUNT
    assert {(1, 2), (4, 13), (13, 4)} <= {(len(game.deal), len(game.deal[0])) for game in edges}
    assert 10 in [game.players for game in edges]
    assert 200 in [len(game.moves) for game in edges]
    assert 0 in cases[5].counts
    assert all(any(p.run(c.transcript).output != c.counts for c in cases) for p in MISTAKES)


def test_asking_for_more_cases_keeps_those_made_before():
    assert make_files(12, 1).items() <= make_files(120, 1).items()


@pytest.mark.parametrize(
    ("given", "output"),
    [
        ("1.in", "1.out"),
        ("deep/er/data1.in", "deep/er/data1.ans"),
        ("B.IN", "B.OUT"),
        ("in/1.txt", "out/1.txt"),
        ("x/in/sub/case", "x/out/sub/case"),
        ("input/1.in", "output/1.out"),
        ("1.in.txt", "1.out.txt"),
        ("input01.txt", "output01.txt"),
        ("input/input00.txt", "output/output00.txt"),
        ("1_in.csv", "1.out"),
        ("in/case.v2.txt", "out/case.v2.txt"),
        ("test_in/1.txt", "test_out/1.txt"),
        ("old answers/1.txt", "old answers/1.out"),
        *(("1.in", f"1.{ending}") for ending in ("ok", "exp", "sol")),
        ("tests/01", "tests/01.a"),
        ("入力例1.txt", "出力例1.txt"),
    ],
)
def test_inputs_are_paired_with_their_outputs(given, output):
    others = {
        "README.txt": b"hello",
        "main.py": b"print()",
        "main.cpp.txt": b"int main() {}",
        "a.out": b"\x7fELF",
        "in/README.md": b"",
    }
    (result,) = score_all({given: WORKED_EXAMPLE.encode(), output: b"6\n0\n"} | others)
    assert (result.name, result.verdict) == (given, "accepted")


def test_no_output_goes_unjudged_without_a_word():
    files = {"1.in": WORKED_EXAMPLE.encode(), "1.out": b"6\n0", "1.ans": b"3\n0", "01.out": b"6\n0"}
    case, stray = score_all(files)
    assert (case.verdict, stray.name, stray.error.kind) == (
        "wrong-answer",
        "01.out",
        "score-no-input",
    )


def test_output_names_are_safe_to_unpack_and_distinct():
    names = ["../../a.in", "/a.txt", "C:/b.in"]
    results = score_all(dict.fromkeys(names, WORKED_EXAMPLE.encode()))
    assert sorted(output_files(results)) == ["C/b.out", "a.out", "a_.out"]


def test_no_cases_is_an_error():
    with pytest.raises(InputError, match="score-no-cases"):
        score_all({"main.py": b""})
