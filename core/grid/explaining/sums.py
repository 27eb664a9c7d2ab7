"""Steps that are a sum of clues.

Each clue is an equation on the open cells of its block. Add some clues and subtract others. If
what remains can be met only by filling every added cell and emptying every subtracted one, they
are all settled. Only sums whose clues overlap in a tree are sought, since those can be told one
clue at a time, from the leaves to the root.
"""

from collections.abc import Iterator, Mapping, Set

from core.cells import Cell
from core.grid.explaining.steps import OpenClue, OpenClues, Rule, Step, Term

_RULES = {1: Rule.ONE_CLUE, 2: Rule.TWO_CLUES}

Terms = tuple[Term, ...]
Settled = Mapping[int, Set[Cell]]
"""The open cells that every solution fills, under the sign 1, and leaves empty, under -1."""


def sums(
    clues: OpenClues, root: OpenClue, size: int, settled: Settled | None = None
) -> Iterator[Step]:
    """Yield the steps of `size` clues that have this root. More than two need `settled`."""
    for sign in (1, -1):
        first: Terms = (Term(root.clue, root.need, sign, root.cells),)
        if settled:  # Any sum can be grown from one of the clues whose cells it settles.
            is_root = not root.cells.isdisjoint(settled[sign])
            found = [*_grown(clues, first, size, settled)] if is_root else []
        elif size == 2:
            found = [_with_child(first, 0, other) for other in _partners(clues, root, sign)]
        else:
            found = [first] if root.need == (len(root.cells) if sign > 0 else 0) else []
        yield from (_step(terms) for terms in found if any(term.own for term in terms))


def effort(step: Step) -> tuple[int, ...]:
    """Return a sort key for sums of one size, with the easiest to see and to tell first."""
    root, *others = step.terms
    if not others:  # The fewer marks there are to count, as round a 0 or a 9, the better.
        return (-len(root.own),)
    return (
        not root.own,
        sum(term.parent != 0 for term in others),
        sum(len(term.own) for term in step.terms) - len(step.colours),  # Counted twice, or unseen.
        sum(bool(term.own) for term in others),
        sum(len(term.shared) for term in others),
        sum(term.need for term in step.terms),
        -root.sign,
    )


def _partners(clues: OpenClues, root: OpenClue, sign: int) -> Iterator[OpenClue]:
    """Yield each clue whose need differs from the root's by all that their overlap allows."""
    for other in clues.near(root.clue, 2):
        added, subtracted = (root, other) if sign > 0 else (other, root)
        is_tight = added.need - subtracted.need == len(added.cells - subtracted.cells)
        if is_tight and other is not root and not other.cells.isdisjoint(root.cells):
            yield other


def _grown(clues: OpenClues, terms: Terms, size: int, settled: Settled) -> Iterator[Terms]:
    """Add children until each term's own cells are all settled in the colour of its sign.

    Any other cell must be shared with a child, so few clues need be tried.
    """
    misfits = {
        index: cells for index, term in enumerate(terms) if (cells := term.own - settled[term.sign])
    }
    room = size - len(terms)
    if not (misfits or room):
        yield terms
    elif 0 < len(misfits) <= room:
        parent, cells = misfits.popitem()
        used = {term.clue for term in terms}
        for child in clues.near(min(cells), 1):
            if child.clue not in used and (room > 1 or cells <= child.cells):
                yield from _grown(clues, _with_child(terms, parent, child), size, settled)


def _with_child(terms: Terms, index: int, child: OpenClue) -> Terms:
    """Return the sum with one more clue, which has the opposite sign to its parent's."""
    parent = terms[index]
    shared = parent.own & child.cells
    term = Term(child.clue, child.need, -parent.sign, child.cells - shared, shared, index)
    return (*terms[:index], parent._replace(own=parent.own - shared), *terms[index + 1 :], term)


def _step(terms: Terms) -> Step:
    filled, empty = (
        tuple(sorted({cell for term in terms if term.sign == sign for cell in term.own}))
        for sign in (1, -1)
    )
    rule = _RULES.get(len(terms), Rule.SEVERAL_CLUES)
    return Step(rule, tuple(term.clue for term in terms), filled, empty, terms)
