import pytest

from core.contest.cases import make_files
from core.contest.diagnosis.mistakes import MISTAKES
from core.contest.diagnosis.model import RIGHT
from core.contest.files import DEFAULT_COUNT, read_case, strict_errors, write_output
from tests.support.contests import reference_counts


@pytest.mark.parametrize("seed", range(4))
def test_made_tests_are_strict_right_and_cover_the_edges(seed):
    files = make_files(DEFAULT_COUNT, seed)
    assert files == make_files(DEFAULT_COUNT, seed) != make_files(DEFAULT_COUNT, seed + 1)
    cases = []
    for name in [name for name in files if name.endswith(".in")]:
        cases.append(read_case(files[name]))
        assert not strict_errors(files[name].encode(), cases[-1])
        assert files[name.replace(".in", ".out")] == write_output(reference_counts(files[name]))
    edges = [case.transcript for case in cases[:8]]
    assert len(cases) == DEFAULT_COUNT
    assert {(1, 2), (4, 13), (13, 4)} <= {(len(game.deal), len(game.deal[0])) for game in edges}
    assert 10 in [game.players for game in edges]
    assert 200 in [len(game.moves) for game in edges]
    assert 0 in cases[5].counts
    for variant, *_ in MISTAKES.values():
        assert any(variant.run(game).lines != RIGHT.run(game).lines for game in edges)


def test_asking_for_more_cases_keeps_those_made_before():
    assert make_files(12, 1).items() <= make_files(120, 1).items()
