"""Everything that `masume solve-grid` says about one puzzle, as text, JSON or a picture."""

from dataclasses import dataclass
from typing import Self

from bot.locales import Say
from bot.preferences import Theme
from bot.ui.grid import words
from bot.ui.grid.sheet import EMOJI, answer_sheets, hint_sheet
from bot.workers.budgets import within
from bot.workers.searches import examine, examine_further, nth_hint
from core.grid.explaining.findings import Findings
from core.grid.explaining.hints import Hint, WrongCell
from core.grid.explaining.steps import Explanation, Step, explain
from core.grid.position import Position
from core.grid.puzzle import BLACK, OPEN, RED, Picture
from core.grid.solving.solver import Status

_EMOJI = EMOJI[Theme.STANDARD]
_CELLS = str.maketrans({RED: _EMOJI.red, BLACK: _EMOJI.black, OPEN: _EMOJI.open})


@dataclass(frozen=True)
class Report:
    position: Position
    findings: Findings
    explanation: Explanation | None = None
    wants_hint: bool = False
    hint: Hint | None = None

    @classmethod
    def on(cls, position: Position, seconds: float, *, steps: bool, hint: bool) -> Self:
        puzzle = position.puzzle
        findings = examine_further(puzzle, examine(position, seconds), seconds)
        if findings.answer.status not in (Status.UNIQUE, Status.MULTIPLE):
            return cls(position, findings)
        explanation = explain(puzzle, within(seconds)) if steps and not position.cut else None
        if hint or position.cut:
            return cls(position, findings, explanation, True, nth_hint(position, 1, seconds)[1])
        return cls(position, findings, explanation)

    def lines(self, say: Say) -> list[str]:
        """A hint comes alone, so as not to spoil the rest."""
        puzzle, answer = self.position.puzzle, self.findings.answer
        hint = [words.describe_hint(say, self.position, self.hint)] if self.wants_hint else []
        if hint and not self.explanation:
            return hint
        lines = [say(f"grid-status-{answer.status}"), words.describe_rule(say, self.position)]
        for picture in answer.solutions or filter(None, [answer.settled]):
            lines += ["", *_drawn(picture)]
        if clash := self.findings.clash:
            marked = [
                "".join(
                    f"[{c}]" if (r, n) in clash.clues else f" {c} " for n, c in enumerate(row, 1)
                )
                for r, row in enumerate(puzzle.rows, 1)
            ]
            lines += ["", *map(str.rstrip, marked)]
        if found := words.describe_findings(say, puzzle, self.findings):
            lines += ["", *found]
        if explanation := self.explanation:
            described = (
                words.describe_step(say, self.position, step) for step in explanation.steps
            )
            lines += ["", *(f"{number}. {text}" for number, text in enumerate(described, 1))]
            lines.append(words.describe_ending(say, explanation))
            if explanation.grade:
                lines.append(say("grid-grade", level=explanation.grade))
        return lines + hint

    def as_json(self, say: Say) -> dict[str, object]:
        findings, answer = self.findings, self.findings.answer
        fields: dict[str, object] = {"status": answer.status}
        if answer.status in (Status.UNIQUE, Status.NONE) and not self.position.cut:
            fields |= {"count": len(answer.solutions), "count_is_exact": True}
        if count := findings.count:
            fields |= {"count": count.solutions, "count_is_exact": count.is_exact}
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
        if explanation := self.explanation:
            fields["steps"] = [self._step_json(say, step) for step in explanation.steps]
            fields["steps_are_complete"] = explanation.is_complete
            if explanation.grade:
                fields["grade"] = explanation.grade
        if isinstance(hint := self.hint, WrongCell):
            fields["hint"] = {"wrong": hint.cell}
        elif hint:
            fields["hint"] = self._step_json(say, hint)
        return fields

    def picture(self) -> bytes:
        from bot.ui.grid.png import in_png

        if self.hint:
            return in_png(hint_sheet(self.position, self.hint))
        return in_png(answer_sheets(self.position, self.findings, revealed=not self.wants_hint)[0])

    def _step_json(self, say: Say, step: Step) -> dict[str, object]:
        text = words.describe_step(say, self.position, step)
        return {
            "rule": step.rule,
            "clues": step.clues,
            "red": step.red,
            "black": step.black,
            "text": text,
        }


def _drawn(picture: Picture) -> list[str]:
    return [row.translate(_CELLS) for row in picture]
