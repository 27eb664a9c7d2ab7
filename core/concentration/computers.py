"""Computer players. They are handed the cards that have been face up, and never the deal."""

from collections.abc import Sequence
from random import Random

from core.cells import Cell
from core.chance import pick
from core.concentration.state import Skill

Sighting = tuple[Cell, int]
"""A card that was flipped, and the rank that it showed."""

_FLIPS_REMEMBERED = {Skill.EASY: 4, Skill.MEDIUM: 12, Skill.HARD: None}


def choose(skill: Skill, face_down: Sequence[Cell], seen: Sequence[Sighting], rng: Random) -> Cell:
    """Return the next card to flip. After an odd number of flips, the last is still face up."""
    span = _FLIPS_REMEMBERED[skill]
    face_up = seen[-1] if len(seen) % 2 else None
    choices = [card for card in face_down if not face_up or card != face_up[0]]
    known = {card: rank for card, rank in (seen[-span:] if span else seen) if card in choices}
    ranks = list(known.values())
    for card, rank in known.items():
        if rank == face_up[1] if face_up else ranks.count(rank) > 1:
            return card
    return pick([card for card in choices if card not in known] or choices, rng)
