"""Write what `masume solve-grid` found about one grid, as text, JSON or a picture."""

from collections.abc import Collection, Iterable

from bot.features.solve.analysis import Analysis, Show
from bot.runtime.preferences import Theme
from bot.ui.grid import as_read, words
from bot.ui.grid.reasons import Narrator, Stage, hint_sheet, name_hint
from bot.ui.grid.sheet import Sheet, answer_sheets
from bot.ui.translator import Translator
from core.cells import Cell, column_name
from core.grid.explaining.findings import Findings, may_be_cut_off
from core.grid.explaining.hints import Hint, WrongAmong, WrongCell
from core.grid.explaining.steps import Rule
from core.grid.explaining.walks import Walk
from core.grid.position import MEANINGS, Paint, Position
from core.grid.puzzle import Puzzle
from core.grid.reading.reader import SentGrid
from core.grid.solving.solver import Status

_Paragraph = list[str]
_BOLD = "**"


def as_text(tr: Translator, analysis: Analysis, stage: Stage) -> str:
    """Write the report for a person to read."""
    position, findings, walk = analysis.position, analysis.findings, analysis.walk
    paragraphs = _as_read(tr, position) if position.is_from_picture else []
    # A hint comes without the solution, so as not to spoil the rest.
    if not (walk.near if walk else analysis.gives_hint):
        paragraphs += _answer(tr, position, findings)
    elif findings.is_not_mosaic:
        paragraphs.append([tr("grid-not-mosaic")])
    if walk:
        paragraphs += [words.describe_mistakes(tr, walk), *_steps(tr, analysis, walk)]
    if analysis.hint:
        narrator = Narrator(tr, position)
        paragraphs.append([name_hint(tr, analysis.hint), *narrator.lines(analysis.hint, stage)])
    elif analysis.gives_hint:
        paragraphs.append([words.describe_no_hint(tr, position)])
    return "\n\n".join("\n".join(lines) for lines in paragraphs if lines).replace(_BOLD, "")


def as_png(analysis: Analysis, stage: Stage) -> bytes:
    """Draw the hint if there is one, and otherwise the answer."""
    from bot.ui.grid.png import in_png  # Pillow is slow to load.

    position, walk = analysis.position, analysis.walk
    if walk and walk.near:
        position = walk.after(walk.likeliest_wanted - 1)
    if analysis.hint:
        return in_png(hint_sheet(position, [analysis.hint], stage))
    revealed = not (analysis.gives_hint or (walk and walk.near) or position.cut)
    return in_png(answer_sheets(position, analysis.findings, revealed=revealed)[0])


def reading_json(tr: Translator, sent: SentGrid) -> dict[str, object]:
    """Return the JSON fields that say how the grid was read."""
    position = sent.position
    optional = _non_empty(
        progress=position.progress and position.picture,
        cut=sorted(position.cut),
        assumed_edges=sorted(position.assumed_edges),
        colours=[_paint_json(paint) for paint in position.paints],
        chosen_by_rules=sorted(sent.chosen_by_rules),
        notes=words.describe_notes(tr, sent),
    )
    doubt = {"doubtful": sorted(position.doubtful)} if position.is_from_picture else {}
    return {"rows": position.puzzle.rows, **doubt, **optional}


def analysis_json(tr: Translator, analysis: Analysis) -> dict[str, object]:
    """Return the JSON fields for the answer, and for any steps and hint."""
    position, findings, walk = analysis.position, analysis.findings, analysis.walk
    answer, narrator = findings.answer, Narrator(tr, position)
    fields: dict[str, object] = {"status": answer.status}
    if answer.status in (Status.UNIQUE, Status.NONE) and not position.cut:
        fields |= {"count": len(answer.solutions), "count_is_exact": True}
    if count := findings.count:
        fields |= {"count": count.solutions, "count_is_exact": count.is_exact}
    fields |= _non_empty(may_be_another_puzzle=findings.is_not_mosaic)
    fields |= _non_empty(solutions=answer.solutions, settled=answer.settled)
    if unsettled := findings.unsettled:
        fields |= {"unsettled": unsettled.cells, "unsettled_is_complete": unsettled.is_complete}
    if clash := findings.clash:
        fields |= {"clash": clash.clues, "clash_is_minimal": clash.is_minimal}
    if typos := findings.typos:
        fields["fixes"] = [{"clue": fix.clue, "value": fix.value} for fix in typos.fixes]
        fields["fixes_are_complete"] = typos.is_complete
    if walk and Show.STEPS in analysis.asked:
        fields["steps"] = [_hint_json(narrator, step) for step in walk.steps]
        fields["steps_are_complete"] = walk.is_complete
    if walk:
        fields |= _non_empty(wrong=walk.wrong, wrong_among=walk.wrong_among, near=walk.goal)
    hint = analysis.hint and _hint_json(narrator, analysis.hint)
    return fields | _non_empty(grade=analysis.grade, hint=hint)


def _plain(sentences: list[str]) -> str:
    return " ".join(sentences).replace(_BOLD, "")


def _non_empty(**fields: object) -> dict[str, object]:
    return {name: value for name, value in fields.items() if value}


def _paint_json(paint: Paint) -> dict[str, object]:
    appearance = {"colour": f"#{paint.colour}", "crossed": paint.is_crossed}
    return {**appearance, "meaning": MEANINGS[paint.meaning], "sure": paint.is_sure}


def _hint_json(narrator: Narrator, hint: Hint) -> dict[str, object]:
    assumed = _non_empty(assumes_edges=hint.assumes_edges)
    if isinstance(hint, WrongCell):
        return {"wrong": hint.cell, **assumed}
    if isinstance(hint, WrongAmong):
        return {"wrong_among": hint.cells, **assumed}
    fields = _non_empty(rule=hint.rule, clues=hint.clues) | {"red": hint.red, "black": hint.black}
    if hint.rule is Rule.TRIAL:
        fields["chain"] = [_hint_json(narrator, step) for step in hint.chain]
    signs, clash = [term.sign for term in hint.terms], hint.clash and hint.clash.clue
    optional = _non_empty(signs=signs, clash=clash, rests_on_marks=hint.rests_on_marks)
    return {**fields, **optional, **assumed, "text": _plain(narrator.lines(hint))}


def _as_read(tr: Translator, position: Position) -> list[_Paragraph]:
    """Show the clues and the progress that were read from a picture, and what is in doubt."""
    cautions = [words.describe_cut(tr, position)] if position.cut else []
    return [
        _clues(position.puzzle, position.doubtful, "()"),
        _colours(tr, Sheet(position)) if position.progress else [],
        as_read.lines(tr, position),
        cautions,
    ]


def _answer(tr: Translator, position: Position, findings: Findings) -> list[_Paragraph]:
    status = words.describe_status(tr, position, findings)
    if findings.clash:
        grids = [_clues(position.puzzle, findings.clash.clues, "[]")]
    else:
        grids = [_colours(tr, sheet) for sheet in answer_sheets(position, findings, revealed=True)]
    found = words.describe_findings(tr, position.puzzle, findings)
    if may_be_cut_off(position, findings):
        found.append(tr("cli-cut-off-maybe"))
    not_mosaic = [tr("grid-not-mosaic")] if findings.is_not_mosaic else []
    return [[status, *not_mosaic, words.describe_rule(tr, position)], *grids, found]


def _steps(tr: Translator, analysis: Analysis, walk: Walk) -> list[_Paragraph]:
    """List the steps if they were asked for. One step alone gets the marks that it starts from."""
    narrator = Narrator(tr, walk.start)
    steps = [f"{n}. {_plain(narrator.lines(step))}" for n, step in enumerate(walk.steps, 1)]
    ending = words.describe_goal(tr, walk) if walk.near else words.describe_ending(tr, walk)
    grade = analysis.grade and tr("grid-grade", level=analysis.grade)
    if Show.STEPS in analysis.asked:
        return [steps, [*filter(None, [ending, grade])]]
    has_earlier = walk.near and walk.likeliest_wanted > 1
    earlier = _colours(tr, Sheet(walk.after(walk.likeliest_wanted - 1))) if has_earlier else []
    return [[*filter(None, [ending])], [tr("cli-earlier-steps"), *earlier] if earlier else []]


def _colours(tr: Translator, sheet: Sheet) -> _Paragraph:
    """Draw which cells are filled, empty and open, in emoji."""
    emoji, whole = sheet.emoji(Theme.STANDARD), sheet.window
    marks = {True: emoji.filled, False: emoji.empty, None: emoji.open}
    rows = ["".join(marks[sheet.colours.get((r, c))] for c in whole.columns) for r in whole.rows]
    if not sheet.has_coordinates:
        return rows
    legend = tr("cli-legend", filled=emoji.filled, empty=emoji.empty, open=emoji.open)
    return [*_labelled(rows, whole.columns, 2), legend]


def _clues(puzzle: Puzzle, marked: Collection[Cell], brackets: str) -> _Paragraph:
    """Draw the clues, with brackets round the marked ones."""
    rows = [
        "".join(clue.join(brackets if (r, c) in marked else "  ") for c, clue in enumerate(row, 1))
        for r, row in enumerate(puzzle.rows, 1)
    ]
    return _labelled(rows, puzzle.whole.columns, 3)


def _labelled(rows: list[str], columns: Iterable[int], cell_width: int) -> _Paragraph:
    """Add row numbers and column names. A name is written downwards, so AA is no wider than A."""
    names = [column_name(column).rjust(2) for column in columns]
    heads = ("".join(name[n].center(cell_width) for name in names) for n in range(2))
    lines = [f"    {head}" for head in heads if head.strip()]
    lines += [f"{number:>3} {row}" for number, row in enumerate(rows, 1)]
    return [line.rstrip() for line in lines]
