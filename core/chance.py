"""Random choices built on `random()` alone: the one method whose results Python keeps stable."""

from collections.abc import Iterable, Sequence
from random import Random
from typing import TypeVar

T = TypeVar("T")


def shuffled(items: Iterable[T], rng: Random) -> list[T]:
    return sorted(items, key=lambda _: rng.random())


def pick(items: Sequence[T], rng: Random) -> T:
    return items[int(rng.random() * len(items))]
