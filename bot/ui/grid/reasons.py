"""Explain a hint in words, and mark up the grid to match. Discord and the terminal share both."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field, replace
from enum import StrEnum
from itertools import cycle
from operator import attrgetter

from bot.ui.grid.sheet import TINTS, Sheet, Tint
from bot.ui.grid.words import MAX_NAMED, colour_names, describe_edges, name_clue
from bot.ui.translator import Translator
from core.cells import Cell, cell_name
from core.grid.explaining.hints import Hint, Mistake, WrongCell
from core.grid.explaining.steps import OpenClue, OpenClues, Rule, Step, Term
from core.grid.position import Position
from core.grid.puzzle import Colours, Window

_Tinting = tuple[dict[Cell, Tint], dict[Cell, tuple[Tint, ...]]]
"""A sheet's `cited` and its `tints`."""


class Stage(StrEnum):
    """How much of a step is given away."""

    WHERE = "where"
    WHY = "why"
    ANSWER = "answer"


class Technique(StrEnum):
    """The kinds of step that a player learns by name, easiest first."""

    FULL = "full"
    ALL_NEEDED = "all-needed"
    OVERLAP = "overlap"
    SEVERAL = "several"
    WHAT_IF = "what-if"

    @classmethod
    def of(cls, step: Step) -> "Technique":
        return {
            Rule.ONE_CLUE: cls.ALL_NEEDED if step.red else cls.FULL,
            Rule.TWO_CLUES: cls.OVERLAP,
            Rule.SEVERAL_CLUES: cls.SEVERAL,
            Rule.TRIAL: cls.WHAT_IF,
        }[step.rule]


def name_hint(tr: Translator, hint: Hint) -> str:
    """Name a step's technique, or say that there is a mistake."""
    if isinstance(hint, Step):
        return tr("hint-technique", technique=Technique.of(hint))
    return tr("hint-mistake")


def hint_sheet(position: Position, hints: Sequence[Hint], stage: Stage = Stage.ANSWER) -> Sheet:
    """Return the grid marked up for one mistake, or for steps that follow one another."""
    steps = [each for each in hints if isinstance(each, Step)]
    if not isinstance(first := hints[0], Step):
        broken = [each.clue for each in _broken_by(first, position)]
        cited = {clue: TINTS[0] for clue in broken if clue not in first.cells}  # Those are orange.
        return Sheet(position, cited, trouble=first.cells).close_to([*first.cells, *broken])
    cited, tints = _tints_of_chain(first) if first.chain else _tints_of_sums(steps)
    new = {cell: is_filled for step in steps for cell, is_filled in step.colours.items()}
    # Every stage has the same crop, so that nothing moves between them.
    sheet = Sheet(position, cited, tints).close_to([*cited, *new])
    if first.rule is Rule.TRIAL:
        supposed = {cell: not is_filled for cell, is_filled in new.items()}
        for step in first.chain if stage is not Stage.WHERE else ():
            supposed |= step.colours
        sheet = replace(sheet, supposed=supposed, unsettled=() if stage is Stage.ANSWER else new)
    if stage is Stage.ANSWER:
        return replace(sheet, position=position.marked(new), new=new)
    return sheet if stage is Stage.WHY else replace(sheet, tints={})


def _broken_by(mistake: Mistake, position: Position) -> list[OpenClue]:
    """Return one clue that counts all these marks and has too many of their colour, if any does."""
    return [
        each
        for each in OpenClues.of(position).near(mistake.cells[0], 1)
        if each.is_broken
        and all(map(Window.square(each.clue, 1).holds, mistake.cells))
        and all(position.progress[cell] == (each.need < 0) for cell in mistake.cells)
    ][:1]


def _tints_of_sums(steps: list[Step]) -> _Tinting:
    """Give each clue a tint, and each open cell the tints of the clues that count it."""
    counted = {clue: set[Cell]() for step in steps for clue in step.clues}
    for step in steps:
        for term in step.terms:
            counted[term.clue] |= term.own | term.shared
            counted[step.clues[term.parent]] |= term.shared
    cited, cells = dict(zip(counted, cycle(TINTS))), set().union(*counted.values())
    return cited, {c: tuple(cited[clue] for clue in counted if c in counted[clue]) for c in cells}


def _tints_of_chain(trial: Step) -> _Tinting:
    """Give one tint to each link: to its clues, and to the cells that it would decide."""
    cited: dict[Cell, Tint] = {}
    tints: dict[Cell, tuple[Tint, ...]] = {}
    unused = cycle(TINTS)
    for link in trial.chain:
        tint = cited.get(max(link.terms, key=attrgetter("sign")).clue) or next(unused)
        cited = dict.fromkeys(link.clues, tint) | cited
        tints |= dict.fromkeys(link.colours, (tint,))
    return dict.fromkeys(trial.clues, next(unused)) | cited, tints


@dataclass(frozen=True)
class Narrator:
    """Explains hints on one position.

    Given the `tints` that the reader sees, it leads each line with its clue's. If they are in a
    picture, where clues have colours of their own, it also calls them by colour.
    """

    tr: Translator
    position: Position
    tints: Mapping[Cell, Tint] = field(default_factory=dict)
    is_picture: bool = False

    def lines(self, hint: Hint, stage: Stage = Stage.ANSWER) -> list[str]:
        """Explain a step as far as the stage allows, or a mistake in full."""
        if not isinstance(hint, Step):
            lines = self._mistake(hint)
        elif stage is Stage.WHERE:
            lines = [self._where(hint)]
        else:
            lines = self._trial(hint) if hint.rule is Rule.TRIAL else self._sum(hint.terms)
            if stage is Stage.ANSWER:
                lines += self._conclusion(hint)
            elif any(term.own for term in hint.terms[1:]):
                lines.append(self._say("decides-others"))
        if isinstance(hint, Step) and hint.rests_on_marks:
            lines.append(self._say("rests-on-marks"))
        return lines + (describe_edges(self.tr, self.position) if hint.assumes_edges else [])

    def must_be(self, colours: Colours) -> str:
        """Say that these cells must have these colours."""
        return self._colours("must-be", colours)

    def _mistake(self, mistake: Mistake) -> list[str]:
        key = "wrong" if isinstance(mistake, WrongCell) else "wrong-among"
        right = self.must_be({cell: not self.position.progress[cell] for cell in mistake.cells})
        evidence = (self._broken("breaks", each) for each in _broken_by(mistake, self.position))
        return [self._say(key, cells=self._cells(mistake.cells), result=right), *evidence]

    def _where(self, step: Step) -> str:
        if step.rule is Rule.TRIAL:
            return self._say("where-trial", **self._supposition(step))
        root, *others = map(self._clue, step.clues)
        return self._say("where", clue=root, others=self.tr.list(others), count=len(others))

    # A sum is told from the leaves of its tree to the root.

    def _sum(self, terms: tuple[Term, ...]) -> list[str]:
        root, value = terms[0], self.position.puzzle.clue(terms[0].clue) or 0
        if len(terms) == 1:
            key = "needs-all" if root.sign > 0 else "has-all"
            return [self._about(root.clue, key, value=value, need=root.need)]
        return [self._term(terms, index) for index in reversed(range(len(terms)))]

    def _term(self, terms: tuple[Term, ...], index: int) -> str:
        """Say what a clue needs, what it gets elsewhere, and what that leaves for its parent."""
        term = terms[index]
        children = [n for n, child in enumerate(terms) if n and child.parent == index]
        sources = [(terms[n].shared, _shared_count(terms, n)) for n in children]
        if index and term.sign > 0 and term.own:
            sources.append((term.own, {"bound": "most", "count": len(term.own)}))
        sentences = [self._about(term.clue, "needs", need=term.need)]
        if sources:
            listed = (self._say("from", cells=self._cells(cells), **n) for cells, n in sources)
            sentences.append(self._say("gets", sources=self.tr("grid-and").join(listed)))
        if index:
            other, count = self._brief(terms[term.parent].clue), _shared_count(terms, index)
            shares = self._say("shares", other=other, cells=self._cells(term.shared), **count)
            sentences.append(shares)
        else:
            key = "root-needs-all" if term.sign > 0 else "root-has-all"
            sentences.append(self._say(key, count=len(term.own)))
        return self.tr("grid-space").join(sentences)

    def _conclusion(self, step: Step) -> list[str]:
        """Give the cells: the root's own, and then those that follow for each other clue."""
        if len(step.terms) < 2:
            return [self._say("so", result=self.must_be(step.colours))]
        lines, left = [], step.colours
        for index, term in enumerate(step.terms):
            if colours := {cell: left.pop(cell) for cell in sorted(term.own) if cell in left}:
                key = "so" if not index else "then-needs-all" if term.sign > 0 else "then-has-all"
                children = (each for each in step.terms[1:] if each.parent == index)
                shared = self._cells(term.shared.union(*(each.shared for each in children)))
                said = {"clue": self._brief(term.clue), "result": self.must_be(colours)}
                lines.append(self._say(key, cells=shared, count=term.need - len(term.own), **said))
        return lines

    # Trials

    def _trial(self, trial: Step) -> list[str]:
        if not trial.clash:
            clues = self.tr.list(map(self._clue, trial.clues), MAX_NAMED)
            return [self._say("no-chain", clues=clues, **self._supposition(trial))]
        chain = map(self._link, trial.chain)
        start = self._say("suppose", **self._supposition(trial))
        return [start, *chain, self._broken("clash", trial.clash)]

    def _supposition(self, trial: Step) -> dict[str, str]:
        colour = colour_names(self.tr, self.position)["empty" if trial.red else "filled"]
        return {"cell": cell_name(*trial.colours), "colour": colour}

    def _link(self, step: Step) -> str:
        """Tell one step of a trial's chain."""
        result = self._colours("would-be", step.colours)
        if len(step.terms) == 1:
            key = "link-needs-all" if step.red else "link-has-all"
            return self._about(step.clues[0], key, result=result)
        more, fewer = sorted(step.terms, key=lambda term: -term.sign)
        needs = {"more": more.need, "fewer": fewer.need, "extra": more.need - fewer.need}
        other = self._clue(fewer.clue)
        return self._about(more.clue, "link-two", other=other, result=result, **needs)

    def _broken(self, key: str, clue: OpenClue) -> str:
        """Say how a clue has too many filled cells, or can no longer get enough."""
        filled = (self.position.puzzle.clue(clue.clue) or 0) - clue.need
        if clue.need < 0:
            return self._about(clue.clue, f"{key}-too-many", count=filled)
        return self._about(clue.clue, f"{key}-too-few", count=filled + len(clue.cells))

    # Phrases

    def _say(self, key: str, **arguments: str | int) -> str:
        return self.tr(f"hint-{key}", **colour_names(self.tr, self.position), **arguments)

    def _about(self, clue: Cell, key: str, **arguments: str | int) -> str:
        """Make a sentence about a clue, after a square of its tint."""
        text = self._say(key, clue=self._clue(clue), **arguments)
        square = f"{self.tints[clue].square} " if clue in self.tints else ""
        return square + text[0].upper() + text[1:]

    def _clue(self, clue: Cell, key: str = "hint-tinted-clue") -> str:
        if not (self.is_picture and clue in self.tints):
            return name_clue(self.tr, self.position.puzzle, clue)
        colour = self.tr("hint-tint", tint=self.tints[clue].name)
        value = self.position.puzzle.clue(clue) or 0
        return self.tr(key, colour=colour, value=value, cell=cell_name(clue))

    def _brief(self, clue: Cell) -> str:
        return self._clue(clue, "hint-tinted-clue-brief")

    def _cells(self, cells: Collection[Cell]) -> str:
        """Name cells. Those beyond a cut side have no names, and are counted."""
        names = [cell_name(c) for c in sorted(cells) if self.position.puzzle.whole.holds(c)]
        if outside := len(cells) - len(names):
            names.append(self.tr("hint-outside", count=outside))
        return self.tr.list(names)

    def _colours(self, key: str, colours: Colours) -> str:
        """Say which of these cells are filled and which are empty."""
        names = ("red", "black") if self.position.is_original else ("filled", "empty")
        return self.tr("grid-and").join(
            self.tr(f"hint-{key}", cells=self._cells(cells), colour=name)
            for is_filled, name in zip((True, False), names, strict=True)
            if (cells := [cell for cell in colours if colours[cell] == is_filled])
        )


def _shared_count(terms: tuple[Term, ...], index: int) -> dict[str, str | int]:
    """Return how many of the cells that a term shares with its parent are filled, as a bound."""
    term = terms[index]
    children = [n for n, child in enumerate(terms) if n and child.parent == index]
    elsewhere = sum(int(_shared_count(terms, child)["count"]) for child in children)
    elsewhere += len(term.own) if term.sign > 0 else 0
    bound = "exactly" if not (term.own or children) else "least" if term.sign > 0 else "most"
    count = term.need - elsewhere
    return {"bound": "none" if bound == "most" and not count else bound, "count": count}
