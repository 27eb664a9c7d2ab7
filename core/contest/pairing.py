"""Which input each output goes with. Each is found by looking it up, so the work is linear."""

from collections import defaultdict
from collections.abc import Hashable, Iterable, Sequence

from core.items import Item

_KEYS_BESIDE = 2
_THE_ONLY_ONE = "the only one"


def names_of(given: Item) -> list[Hashable]:
    """What an output may call this input: `001-smallest`, or just its number."""
    return [given.stem, given.numbers] if given.numbers else [given.stem]


def sought_by(output: Item) -> Hashable:
    return output.numbers if output.stem.isdigit() else output.stem


def pair_up(
    inputs: Iterable[Item], outputs: Iterable[Item], others: Iterable[Item] = ()
) -> dict[Item, Item]:
    """Each output's input: the nearest that is alone in its name. An output with none is left out.

    The `others` are inputs that count only for outputs right beside them.
    """
    index = defaultdict(list)
    for given in inputs:
        for key in _keys(given, by_number=True, by_nothing=True):
            index[key].append(given)
    for given in others:
        for key in _keys(given)[:_KEYS_BESIDE]:
            index[key].append(given)

    found: dict[Item, tuple[int, Item]] = {}
    for output in outputs:
        by_number = output.is_loose or output.stem.isdigit()
        keys = _keys(output, by_number=by_number, by_nothing=output.is_loose or not output.stem)
        matches = ((n, index[key][0]) for n, key in enumerate(keys) if len(index[key]) == 1)
        if match := next(matches, None):
            found[output] = match
    return _without_outdone(found)


def by_input(inputs: Iterable[Item], paired: dict[Item, Item]) -> dict[Item, list[Item]]:
    outputs: dict[Item, list[Item]] = {given: [] for given in inputs}
    for output, given in paired.items():
        outputs[given].append(output)
    return outputs


def _keys(item: Item, *, by_number: bool = False, by_nothing: bool = False) -> Sequence[Hashable]:
    """From the surest to the least sure."""
    whole_stem = item.path.rpartition("/")[2].rsplit(".", 1)[0]
    keys: list[Hashable] = [
        ("exact", item.place, whole_stem),
        ("beside", item.place, item.stem),
        ("same folder name", item.place[-1:], item.stem),
        ("anywhere", item.stem),
    ]
    if by_number and item.numbers:
        keys += [("number beside", item.place, item.numbers), ("number", item.numbers)]
    return [*keys, _THE_ONLY_ONE] if by_nothing else keys


def _without_outdone(found: dict[Item, tuple[int, Item]]) -> dict[Item, Item]:
    """Where a folder has `1.out`, its `01.out` is not taken for a second output of `1.in`."""
    surest: dict[Hashable, int] = {}
    for output, (rank, given) in found.items():
        slot = output.place, output.folder, given
        surest[slot] = min(rank, surest.get(slot, rank))
    return {
        output: given
        for output, (rank, given) in found.items()
        if output.is_loose or rank == surest[output.place, output.folder, given]
    }
