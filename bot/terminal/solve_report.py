"""Everything that `masume solve-grid` says about one puzzle, as text, JSON or a picture."""

from collections.abc import Collection, Iterable
from dataclasses import dataclass, replace
from typing import Self

from bot.features.solve.jobs import Given
from bot.runtime.preferences import Theme
from bot.ui.grid import words
from bot.ui.grid.sheet import Sheet, answer_sheets, hint_sheet
from bot.ui.translator import Translator
from bot.workers.searches import examine, examine_further, nth_hint, walk_from, within
from core.cells import Cell, column_name
from core.grid.corrections import cell_named
from core.grid.explaining.findings import SOLVABLE, Findings, may_be_cut_off
from core.grid.explaining.hints import Hint, WrongCell
from core.grid.explaining.steps import Step, explain
from core.grid.explaining.walks import Walk
from core.grid.position import MEANINGS, Paint, Position
from core.grid.puzzle import Level, Puzzle
from core.grid.solving.solver import Status


def reading_json(tr: Translator, source: Given) -> dict[str, object]:
    position = source.position
    optional = {
        "progress": position.progress and position.picture,
        "cut": sorted(position.cut),
        "colours": [_paint_json(paint) for paint in position.paints],
        "chosen_by_rules": sorted(source.chosen_by_rules),
        "notes": source.said(tr),
    }
    doubt = {"doubtful": sorted(position.doubtful)} if position.is_from_picture else {}
    return {"rows": position.puzzle.rows, **doubt, **{k: v for k, v in optional.items() if v}}


def _paint_json(paint: Paint) -> dict[str, object]:
    meaning = MEANINGS[paint.meaning]
    looks = {"colour": f"#{paint.colour}", "crossed": paint.is_crossed}
    return {**looks, "meaning": meaning, "sure": paint.is_sure}


@dataclass(frozen=True)
class Report:
    source: Given
    findings: Findings
    steps: Walk | None = None
    grade: Level | None = None
    near: Walk | None = None
    wants_hint: bool = False
    hint: Hint | None = None

    @classmethod
    def on(
        cls, source: Given, seconds: float, *, steps: bool, hint: bool, near: str | None
    ) -> Self:
        position, puzzle = source.position, source.position.puzzle
        goal = None if near is None else cell_named(near, puzzle)
        report = cls(source, examine_further(puzzle, examine(position, seconds), seconds))
        if report.findings.answer.status not in SOLVABLE:
            return report
        if goal:
            walk = walk_from(position, goal, seconds)
            chain = walk.explanation.steps
            given = chain[walk.likeliest_wanted - 1] if chain else None
            return replace(report, steps=walk if steps else None, near=walk, hint=given)
        if steps:
            walk = walk_from(position, None, seconds)
            is_begun = walk.start.progress and not position.cut
            grade = explain(puzzle, within(seconds)).grade if is_begun else walk.grade
            report = replace(report, steps=walk, grade=grade)
        if hint or position.cut:
            report = replace(report, wants_hint=True, hint=nth_hint(position, 1, seconds)[1])
        return report

    @property
    def position(self) -> Position:
        return self.source.position

    def lines(self, tr: Translator) -> list[str]:
        """A hint comes without the solution, so as not to spoil the rest."""
        paragraphs = self._as_read(tr) if self.position.is_from_picture else []
        if not (self.near or self.wants_hint) or (self.steps and not self.near):
            paragraphs += self._answer(tr)
        elif self.findings.is_not_mosaic:
            paragraphs.append([tr("grid-stranger")])
        if self.steps and self.steps.explanation.steps:
            paragraphs.append(self._steps(tr, self.steps))
        elif self.near:
            paragraphs.append(
                words.describe_step_towards(tr, self.near, self.near.likeliest_wanted)
            )
        elif self.steps:
            paragraphs.append([words.describe_ending(tr, self.steps.explanation)])
        if self.wants_hint:
            paragraphs.append([words.describe_hint(tr, self.position, self.hint)])
        return [line for each in paragraphs if each for line in ("", *each)][1:]

    def as_json(self, tr: Translator) -> dict[str, object]:
        findings, answer = self.findings, self.findings.answer
        fields: dict[str, object] = {"status": answer.status}
        if answer.status in (Status.UNIQUE, Status.NONE) and not self.position.cut:
            fields |= {"count": len(answer.solutions), "count_is_exact": True}
        if count := findings.count:
            fields |= {"count": count.solutions, "count_is_exact": count.is_exact}
        if findings.is_not_mosaic:
            fields["may_be_another_puzzle"] = True
        if answer.solutions:
            fields["solutions"] = answer.solutions
        if answer.settled:
            fields["settled"] = answer.settled
        if unsettled := findings.unsettled:
            fields |= {"unsettled": unsettled.cells, "unsettled_is_complete": unsettled.is_complete}
        if clash := findings.clash:
            fields |= {"clash": clash.clues, "clash_is_minimal": clash.is_minimal}
        if typos := findings.typos:
            fields["fixes"] = [{"clue": fix.clue, "value": fix.value} for fix in typos.fixes]
            fields["fixes_are_complete"] = typos.is_complete
        if walk := self.steps:
            fields["steps"] = [self._step_json(tr, step) for step in walk.explanation.steps]
            fields["steps_are_complete"] = walk.explanation.is_complete
        if (walk := self.steps or self.near) and walk.wrong:
            fields["wrong"] = walk.wrong
        if self.grade:
            fields["grade"] = self.grade
        if self.near and self.near.goal:
            fields["near"] = self.near.goal
        if isinstance(hint := self.hint, WrongCell):
            fields["hint"] = {"wrong": hint.cell}
        elif hint:
            fields["hint"] = self._step_json(tr, hint)
        return fields

    def picture(self) -> bytes:
        from bot.ui.grid.png import in_png

        if self.hint:
            near = self.near
            before = near.just_before(near.likeliest_wanted) if near else self.position
            return in_png(hint_sheet(before, self.hint))
        revealed = not (self.wants_hint or self.near or self.position.cut)
        return in_png(answer_sheets(self.position, self.findings, revealed=revealed)[0])

    def _as_read(self, tr: Translator) -> list[list[str]]:
        position = self.position
        cautions = [tr("grid-cut-off"), words.describe_cut(tr, position)] if position.cut else []
        if position.doubtful:
            cautions.append(f"{words.describe_doubt(tr, position)} {tr('cli-check-cells')}")
        paints = (
            words.describe_paints(tr, position),
            words.describe_unsure_paints(tr, position),
        )
        return [
            [
                words.describe_reading(tr, position),
                *_clues(position.puzzle, position.doubtful, "()"),
            ],
            _colours(tr, Sheet.of(position)) if position.progress else [],
            [*filter(None, paints)],
            cautions,
        ]

    def _answer(self, tr: Translator) -> list[list[str]]:
        position, findings = self.position, self.findings
        status = words.describe_status(tr, position, findings)
        if findings.clash:
            boards = [_clues(position.puzzle, findings.clash.clues, "[]")]
        else:
            sheets = answer_sheets(position, findings, revealed=True)
            boards = [_colours(tr, sheet) for sheet in sheets]
        found = words.describe_findings(tr, position.puzzle, findings)
        if may_be_cut_off(position, findings):
            found.append(tr("cli-cut-off-maybe"))
        stranger = [tr("grid-stranger")] if findings.is_not_mosaic else []
        return [[status, *stranger, words.describe_rule(tr, position)], *boards, found]

    def _steps(self, tr: Translator, walk: Walk) -> list[str]:
        described = (words.describe_step(tr, walk.start, step) for step in walk.explanation.steps)
        return [
            *words.describe_start(tr, walk),
            *(f"{number}. {text}" for number, text in enumerate(described, 1)),
            *([] if walk.goal else [words.describe_ending(tr, walk.explanation)]),
            *([tr("grid-grade", level=self.grade)] if self.grade else []),
        ]

    def _step_json(self, tr: Translator, step: Step) -> dict[str, object]:
        text = words.describe_step(tr, self.position, step)
        return {
            "rule": step.rule,
            "clues": step.clues,
            "red": step.red,
            "black": step.black,
            "text": text,
        }


def _colours(tr: Translator, sheet: Sheet) -> list[str]:
    emoji, whole = sheet.emoji(Theme.STANDARD), sheet.window
    marks = {True: emoji.red, False: emoji.black, None: emoji.open}
    rows = ["".join(marks[sheet.colours.get((r, c))] for c in whole.columns) for r in whole.rows]
    if not sheet.has_coordinates:
        return rows
    legend = tr("grid-legend-colours", red=emoji.red, black=emoji.black)
    return [*_labelled(rows, whole.columns, 2), legend]


def _clues(puzzle: Puzzle, marked: Collection[Cell], brackets: str) -> list[str]:
    rows = [
        "".join(clue.join(brackets if (r, c) in marked else "  ") for c, clue in enumerate(row, 1))
        for r, row in enumerate(puzzle.rows, 1)
    ]
    return _labelled(rows, puzzle.whole.columns, 3)


def _labelled(rows: list[str], columns: Iterable[int], cell_width: int) -> list[str]:
    """A column's name is written downwards, so that AA is no wider than A."""
    names = [column_name(column).rjust(2) for column in columns]
    heads = ("".join(name[n].center(cell_width) for name in names) for n in range(2))
    lines = [f"    {head}" for head in heads if head.strip()]
    lines += [f"{number:>3} {row}" for number, row in enumerate(rows, 1)]
    return [line.rstrip() for line in lines]
