"""Search for the cases behind Test my program, and say how well the present ones do.

Run it after adding mistakes: python -m benchmarks.probes [TRIES]
"""

import sys
from collections import Counter, defaultdict
from collections.abc import Callable, Sequence
from dataclasses import replace
from math import prod
from random import Random
from typing import NamedTuple

from core.chance import pick, shuffled
from core.concentration.rules import Table, Transcript, lay_out
from core.contest.cases import random_transcript
from core.contest.diagnosis.causes import SURE
from core.contest.diagnosis.coincidence import chance_of_values
from core.contest.diagnosis.mistakes import MISTAKES
from core.contest.diagnosis.probes import PROBES
from core.contest.diagnosis.programs import RIGHT, Arrays
from core.contest.diagnosis.suspects import UNKNOWN_SHARE
from core.contest.files import read_case, write_case

RANKS = (1, 11, 12, 2, 1, 3, 13, 10, *range(4, 10), 2, 3, 11, 12)
LANGUAGES = (Arrays.ROOMY, Arrays.WRAPPING)
FORMS = [
    (name, weight / len(forms), form, arrays)
    for name, weight, forms in MISTAKES.values()
    for form in forms
    for arrays in LANGUAGES
]
TOTAL_WEIGHT = sum(weight for _, weight, *_ in FORMS)


class Printed(NamedTuple):
    lines: tuple[str, ...] | None
    """None for the right output, and no lines for a crash."""
    chance: float
    """That a mistake that we do not know prints this."""


def printed(transcript: Transcript) -> list[Printed]:
    counts, right = transcript.play().counts, RIGHT.run(transcript).lines
    outputs = [form.run(transcript, arrays).lines for _, _, form, arrays in FORMS]
    chances = {lines: chance_of_values(lines, counts) if lines else 1 for lines in set(outputs)}
    return [
        Printed(None, 1) if lines == right else Printed(lines, chances[lines]) for lines in outputs
    ]


def told_apart(cases: Sequence[list[Printed]]) -> tuple[float, float]:
    """The shares of the mistakes that these cases expose, and roughly of those they make sure."""
    signatures = list(zip(*cases, strict=True))
    weights: dict[tuple[Printed, ...], Counter[str]] = defaultdict(Counter)
    for (name, weight, *_), signature in zip(FORMS, signatures, strict=True):
        weights[signature][name] += weight / TOTAL_WEIGHT
    exposed = sure = 0.0
    for signature, by_name in weights.items():
        if any(each.lines is not None for each in signature):
            likeliest, unknown = max(by_name.values()), prod(each.chance for each in signature)
            exposed += by_name.total()
            sure += likeliest * (likeliest / (by_name.total() + unknown * UNKNOWN_SHARE / 2) > SURE)
    return exposed, sure


def finished(rng: Random) -> Transcript:
    height, width, players = pick([(4, 6, 7), (4, 6, 8), (3, 8, 7), (3, 8, 6)], rng)
    return random_transcript(height, width, players, pick(range(11, 15), rng), rng, RANKS)


def unfinished(rng: Random) -> Transcript:
    """Square, and with the last row and column untouched, so that few wrong indexes crash."""
    side = pick((4, 6), rng)
    ranks = RANKS[: side * side // 2]
    table = Table(lay_out(shuffled([*ranks] * 2, rng), side), pick((3, 4, 5, 6, 8, 10), rng))
    for _ in range(pick((8, 12, 16), rng)):
        cards = [card for card in table.face_down() if max(card) < side]
        moves = [(first, second) for first in cards for second in cards if first != second]
        pairs = [move for move in moves if table.rank(move[0]) == table.rank(move[1])]
        if moves:
            table.play(pick(pairs if pairs and rng.random() < 0.45 else moves, rng))
    return Transcript(table.deal, len(table.counts), tuple(turn.move for turn in table.turns))


def best(make: Callable[[Random], Transcript], earlier: list[Transcript], tries: int) -> Transcript:
    rng, known = Random(len(earlier)), [printed(each) for each in earlier]

    def merit(transcript: Transcript) -> float:
        exposed, sure = told_apart([*known, printed(transcript)])
        return 3 * exposed + sure

    found = max((make(rng) for _ in range(tries)), key=merit)
    score = merit(found)
    for _ in range(tries):
        if (other := with_another_miss(found, rng)) and (better := merit(other)) >= score:
            found, score = other, better
    return found


def with_another_miss(transcript: Transcript, rng: Random) -> Transcript | None:
    """One miss taken out and another put in, among the cards that the game already uses."""
    turns = transcript.play().turns
    used = {card for turn in turns for card in turn.move}
    moves = list(transcript.moves)
    if not (misses := [number for number, turn in enumerate(turns) if not turn.is_match]):
        return None
    del moves[pick(misses, rng)]
    place = pick(range(len(moves)), rng)
    table = replace(transcript, moves=tuple(moves)).play(place)
    cards = shuffled([card for card in table.face_down() if card in used], rng)
    if len(cards) < 2 or table.rank(first := cards[0]) == table.rank(second := cards[1]):
        return None
    return replace(transcript, moves=(*moves[:place], (first, second), *moves[place:]))


def report(transcripts: list[Transcript]) -> None:
    for count in range(1, len(transcripts) + 1):
        exposed, sure = told_apart([printed(each) for each in transcripts[:count]])
        print(f"{count} case(s): {exposed:.1%} exposed, {sure:.1%} sure")


if __name__ == "__main__":
    report([read_case(text).transcript for text in PROBES])
    if len(sys.argv) > 1:
        found: list[Transcript] = []
        for make in (finished, unfinished, unfinished):
            found.append(best(make, found, int(sys.argv[1])))
            print(write_case(found[-1]))
        report(found)
