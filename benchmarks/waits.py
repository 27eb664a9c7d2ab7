"""How long a person waits between turns at a live table with the default settings.

It needs only `core`, so `PYTHONPATH=CHECKOUT python benchmarks/waits.py` measures any version.
"""

from collections.abc import Iterator
from random import Random
from statistics import mean, quantiles

from core.concentration.computers import choose
from core.concentration.match import Match
from core.concentration.state import DEFAULT_TURN_SECONDS, Skill

GAMES, PERSON, SILENT_FRIEND = 500, 1, 2


def waits(computers: int, has_silent_friend: bool, rng: Random) -> Iterator[float]:
    """Yield the seconds from each of a person's misses to their next turn, in one game."""
    match = Match.open(PERSON, 0, None, computers, Skill.MEDIUM, DEFAULT_TURN_SECONDS)
    match = (match.join(SILENT_FRIEND, 0) if has_silent_friend else match).start(PERSON, 0, rng)
    now = moved_at = 0.0
    while not match.is_over:
        if match.mover.person != PERSON:
            now = match.wakes_at or now
            match = match.tick(now, -99, rng)
            continue
        if now > moved_at:
            yield now - moved_at
        seen = [(card, match.table.rank(card)) for card in match.flips]
        card = choose(Skill.MEDIUM, match.table.face_down(), seen, rng)
        match, moved_at = match.flip(card, now), now


if __name__ == "__main__":
    for computers in (1, 3, 9):
        every = [wait for seed in range(GAMES) for wait in waits(computers, False, Random(seed))]
        print(
            f"Against {computers}: mean {mean(every):.1f} s, p90 {quantiles(every, n=10)[8]:.0f} s"
        )
    # The first two waits are for the friend. After those, a computer has their seat.
    lost = [sum([*waits(0, True, Random(seed))][:2]) for seed in range(GAMES)]
    print(f"A silent friend: {mean(lost):.0f} s in all")
