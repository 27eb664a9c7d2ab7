"""How often the diagnosis is right: python -m benchmarks.diagnosis [FOLDER]

FOLDER holds `cases.json` (inputs by name) and `outputs.jsonl` (a wrong program a line, with its
`mistake` and its `outputs` by case name). Labels differ between collections, so they are only
printed. A sure cause from one output counts as false unless all of the outputs bear it out.
"""

import json
import sys
import time
from collections import Counter
from collections.abc import Callable
from itertools import product
from pathlib import Path
from random import Random

from core.chance import pick
from core.contest.batch import score_all
from core.contest.cases import make_files
from core.contest.diagnosis.causes import Diagnosis, diagnose
from core.contest.diagnosis.hypotheses import fits, forecast
from core.contest.diagnosis.mistakes import MISTAKES
from core.contest.diagnosis.model import UNSET, Arrays, Prediction
from core.contest.diagnosis.printout import CaseRun
from core.contest.diagnosis.probes import MAX_ROUNDS, diagnose_rounds, next_probe, probes
from core.contest.files import Case, read_case, write_case
from core.contest.judge import Verdict, read_run, verdict_on
from core.intake import take_in_folder

LANGUAGES = (Arrays.ROOMY, Arrays.WRAPPING, Arrays.SPARSE)
PRINTINGS: dict[str, Callable[[list[str]], list[str]]] = {
    "plain": lambda counts: counts,
    "Player 1: 6": lambda counts: [f"Player {n}: {each}" for n, each in enumerate(counts, 1)],
    "0 6": lambda counts: [f"{n} {each}" for n, each in enumerate(counts)],
    "1人目は6枚": lambda counts: [f"{n}人目は{each}枚" for n, each in enumerate(counts, 1)],
    "6 cards": lambda counts: [f"{each} cards" for each in counts],
    "one line": lambda counts: [" ".join(counts)],
    "a list": lambda counts: [f"[{', '.join(counts)}]"],
    "a map": lambda counts: [str(dict(enumerate(counts, 1))).replace("'", "")],
    "a heading": lambda counts: ["Result:", *counts],
    "prompts": lambda counts: [f"H W N? Rows? Moves? {counts[0]}", *counts[1:]],
    "debug lines": lambda counts: ["move 1: player 0", "move 2: player 1", *counts],
    "decimals": lambda counts: [f"{each}.0" if each.isdecimal() else each for each in counts],
    "colour": lambda counts: [f"\x1b[33m{each}\x1b[39m" for each in counts],
    "an editor": lambda counts: [*counts, "", "Process finished with exit code 0"],
    "an array of ten": lambda counts: [*counts, *["0"] * (10 - len(counts))],
}


def mistakes_in(diagnosis: Diagnosis) -> set[str]:
    """The sure ones. A kind of crash or of clutter is read off the output, so it is left out."""
    return {cause.name for cause in diagnosis.causes if cause.is_sure} & MISTAKES.keys()


def reproducing(runs: list[CaseRun], diagnosis: Diagnosis) -> set[str]:
    """The named mistakes that print every one of the outputs."""
    named = {cause.name for cause in (*diagnosis.causes, *diagnosis.possible)}
    return named & {
        name
        for hypothesis in diagnosis.beliefs
        if all(fits(forecast(case.transcript).of(hypothesis), printed) for case, printed in runs)
        for name in hypothesis.names
    }


def wrong(runs: list[CaseRun]) -> list[CaseRun]:
    return [run for run in runs if verdict_on(run) is not Verdict.ACCEPTED]


def collection(folder: Path) -> None:
    texts = json.loads((folder / "cases.json").read_text(encoding="utf-8"))
    cases = {name: read_case(text) for name, text in texts.items()}
    lines = (folder / "outputs.jsonl").read_text(encoding="utf-8").splitlines()
    explained = outputs = sure = false = 0
    for program in map(json.loads, lines):
        runs = [read_run(cases[name], output) for name, output in program["outputs"].items()]
        whole = diagnose(runs)
        is_clutter = all(run.has_right_counts for run in runs)
        is_explained = is_clutter or bool(reproducing(runs, whole))
        singles = [name for run in wrong(runs) for name in mistakes_in(diagnose([run]))]
        untrue = [name for name in singles if name not in mistakes_in(whole)]
        explained, outputs = explained + is_explained, outputs + len(wrong(runs))
        sure, false = sure + len(singles), false + len(untrue)
        said = [each.name + "?" * (not each.is_sure) for each in (*whole.causes, *whole.possible)]
        print(
            f"{'✓' if is_explained else '✗'} {program['mistake']:38} {' '.join(said)}",
            *untrue,
            sep=" !",
        )
    print(f"All outputs together: {explained} of {len(lines)} programs reproduced (target: 80%)")
    print(f"One output: {sure} sure causes from {outputs} outputs, {false} false (target: 1 in 50)")


def output_of(prediction: Prediction, printing: str = "plain") -> str:
    counts = ["NaN" if line == UNSET else line for line in prediction.lines]
    lines = PRINTINGS[printing](counts) if counts else []
    return "\n".join([*lines, *["IndexError: list index out of range"] * prediction.has_crashed])


def made_cases(seed: int) -> list[Case]:
    return [read_case(text) for name, text in make_files(20, seed).items() if name.endswith(".in")]


def unknown_mistakes() -> None:
    """Each mistake in turn is hidden, so any other sure cause that is given for it is false."""
    cases, rng = made_cases(1), Random(0)
    outputs = sure = false = blamed = blamed_together = 0
    for name, (_, variants) in MISTAKES.items():
        variant, arrays = pick(variants, rng), pick(LANGUAGES, rng)
        runs = [read_run(case, output_of(variant.run(case.transcript, arrays))) for case in cases]
        others = MISTAKES.keys() - {name}
        blamed_together += bool(mistakes_in(diagnose(runs, others)) & others)
        for run in wrong(runs):
            named = mistakes_in(diagnose([run]))
            outputs, sure, false = outputs + 1, sure + len(named), false + len(named - {name})
            blamed += bool(mistakes_in(diagnose([run], others)) & others)
    print(f"Known mistakes: {sure} sure causes from {outputs} single outputs, {false} false")
    print(f"Each hidden in turn: another is blamed for {blamed} of those outputs,", end=" ")
    print(f"and for {blamed_together} of {len(MISTAKES)} sets of twenty")


def printings() -> None:
    """Each variant of each mistake, printed in each way: three single outputs, then all twenty."""
    cases, rng, everything = made_cases(4), Random(0), Counter[str]()
    variants = [(name, variant) for name, (_, some) in MISTAKES.items() for variant in some]
    print(f"{len(variants)} simulated programs    one output: sure, false    twenty: sure, false")
    for printing in PRINTINGS:
        tally: Counter[str] = Counter()
        for name, variant in variants:
            arrays = pick(LANGUAGES, rng)
            predicted = ((case, variant.run(case.transcript, arrays)) for case in cases)
            runs = [read_run(case, output_of(each, printing)) for case, each in predicted]
            for kind, some in ("all", runs), *(("one", [pick(runs, rng)]) for _ in range(3)):
                named = mistakes_in(diagnose(some))
                tally.update({kind: len(named), f"{kind} false": len(named - {name})})
        figures = (tally[each] for each in ("one", "one false", "all", "all false"))
        print("{:20}{:22}{:7}{:16}{:7}".format(printing, *figures))
        everything += tally
    sure, false = (everything[f"one{each}"] + everything[f"all{each}"] for each in ("", " false"))
    print(f"{sure} sure causes, {false} false (target: under 1 in 100)")


def probing() -> None:
    """Test my program, on one variant of each mistake in each of three kinds of language."""
    rng, cases = Random(0), [read_case(write_case(game)) for game in probes()]
    named: Counter[int | str] = Counter()
    for (name, (_, variants)), arrays in product(MISTAKES.items(), LANGUAGES):
        variant, runs, probe = pick(variants, rng), [], 0
        while probe is not None:
            printed = output_of(variant.run(cases[probe].transcript, arrays))
            runs.append(read_run(cases[probe], printed))
            probe = next_probe(runs, diagnosis := diagnose_rounds(runs))
        if mistakes_in(diagnosis) - {name}:
            named["false"] += 1
        elif diagnosis.is_settled and diagnosis.causes:
            named[len(runs)] += 1
        else:
            is_listed = name in [cause.name for cause in (*diagnosis.causes, *diagnosis.possible)]
            named["listed" if is_listed else "passed" if diagnosis.is_settled else "open"] += 1
    print(f"Test my program, {named.total()} programs. Sure after each case:", end=" ")
    print(*(named[count] for count in range(1, MAX_ROUNDS + 1)), end="; ")
    print(*(f"{kind} {named[kind]}" for kind in ("listed", "open", "passed", "false")), sep=", ")


def a_class(learners: int = 40) -> None:
    files = {name: text.encode() for name, text in make_files(20, 2).items()}
    rng, cases = Random(0), {name: read_case(files[name]) for name in files if name.endswith(".in")}
    for learner in range(learners):
        # Every third learner has two mistakes, which is the most work.
        variant, other = (pick(pick(list(MISTAKES.values()), rng).variants, rng) for _ in range(2))
        variant = (learner % 3 == 0 and variant.combined(other)) or variant
        for name, case in cases.items():
            printed = output_of(variant.run(case.transcript, Arrays.WRAPPING))
            files[f"learner{learner}/{name.removesuffix('.in')}.out"] = printed.encode()
    forecast.cache_clear()
    started = time.process_time()
    score_all(take_in_folder(files))
    print(
        f"A class of {learners}, all wrong, 20 cases: {time.process_time() - started:.1f} s of CPU"
    )


if __name__ == "__main__":
    if len(sys.argv) > 1:
        collection(Path(sys.argv[1]))
    else:
        a_class()
        probing()
        unknown_mistakes()
        printings()
