"""How often the diagnosis is right: python -m benchmarks.diagnosis [FOLDER]

The wrong programs are those of `benchmarks.judge`: right ones with one token changed. A mistake
that is named counts as false unless it reproduces what the program prints for twenty other cases.
It may do so together with a second mistake. Each false one is printed.

FOLDER holds `cases.json` (inputs by name) and `outputs.jsonl` (a wrong program a line, with its
`mistake` and its `outputs` by case name). Labels differ between collections, so are only printed.
"""

import json
import sys
import time
from collections import Counter, defaultdict
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from random import Random

from benchmarks.judge import RIGHT, mutants, run_here
from core.chance import pick
from core.concentration.rules import Transcript
from core.contest.cases import make_games
from core.contest.diagnosis.causes import Diagnosis, diagnose
from core.contest.diagnosis.crashes import Fault
from core.contest.diagnosis.fitting import reproducing
from core.contest.diagnosis.games import next_probe, probes
from core.contest.diagnosis.mistakes import MISTAKES
from core.contest.files import read_case, write_case
from core.contest.judge import CaseRun, read_run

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
tallies: dict[str, Counter[str]] = defaultdict(Counter)


def count(way: str, diagnosis: Diagnosis, truth: set[str], program: str) -> None:
    tallies[way]["diagnoses"] += 1
    for cause in diagnosis.causes:
        if cause.name in MISTAKES:  # A kind of crash or of clutter is only read off the output.
            kind = "sure" if cause.is_sure else "probable"
            tallies[way].update({kind: 1, f"{kind} but false": cause.name not in truth})
            if cause.name not in truth:
                print(f"{way}: {kind} of {cause.name}, for {program}")


def borne_out(runs: list[CaseRun]) -> set[str]:
    """Return the mistakes that reproduce the runs, apart from any that hit a misspelt name."""
    runs = [r for r in runs if not (r.printout.crash and r.printout.crash.fault is Fault.SOURCE)]
    if all(run.has_right_counts for run in runs):
        return set()
    return {name for n in (1, 2) for each in reproducing(runs, n) for name in each.names}


def collection(folder: Path) -> None:
    texts = json.loads((folder / "cases.json").read_text(encoding="utf-8"))
    cases = {name: read_case(text) for name, text in texts.items()}
    for line in (folder / "outputs.jsonl").read_text(encoding="utf-8").splitlines():
        program = json.loads(line)
        runs = [read_run(cases[name], output) for name, output in program["outputs"].items()]
        whole, truth = diagnose(runs), borne_out(runs)
        print(f"{program['mistake']:38}", *(c.name + "?" * (not c.is_sure) for c in whole.causes))
        count("All outputs", whole, truth, program["mistake"])
        for run in (each for each in runs if not each.has_right_counts):
            count("One output", diagnose([run]), truth, program["mistake"])


def run_of(code, game: Transcript, printing: str = "plain") -> CaseRun:
    ending = run_here(code, game)
    lines = PRINTINGS[printing](ending.output.splitlines()) if ending.output else []
    return read_run(read_case(write_case(game)), "\n".join([*lines, ending.errors]))


def changed_programs() -> None:
    cases, others, rng = make_games(20, 1).values(), make_games(20, 2).values(), Random(0)
    programs = {}
    for source in mutants():
        with suppress(SyntaxError):
            code = compile(source, "main.py", "exec")
            (change,) = {*source.splitlines()} - {*"".join(RIGHT).splitlines()} or {""}
            programs[code] = change.strip(), borne_out([run_of(code, game) for game in others])
    for code, (change, truth) in programs.items():
        printing = pick(("plain", pick([*PRINTINGS], rng)), rng)
        runs = [run_of(code, game, printing) for game in cases]
        if not (wrong := [run for run in runs if not run.has_right_counts]):
            continue
        count("Twenty outputs", diagnose(runs), truth, change)
        for _ in range(3):
            count("One output", diagnose([pick(wrong, rng)]), truth, change)
        runs, probe = [], 0
        while probe is not None:
            runs.append(run_of(code, probes()[probe], printing))
            probe = next_probe(runs, diagnosis := diagnose(runs))
        count("Test my program", diagnosis, truth, change)
        tallies["Test my program"][f"ended at case {len(runs)}"] += 1


if __name__ == "__main__":
    collection(Path(sys.argv[1])) if sys.argv[1:] else changed_programs()
    for way, tally in tallies.items():
        print(f"{way}:", ", ".join(f"{number} {kind}" for kind, number in sorted(tally.items())))
    print(f"{time.process_time():.0f} s of CPU. The target is under 1 in 200 sure but false.")
