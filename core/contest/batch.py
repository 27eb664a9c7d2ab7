"""Score many cases at once, and give each set of outputs a row or a reason for having none."""

from collections.abc import Container, Iterable, Iterator, Sequence
from dataclasses import replace

from core.contest.cases import is_for_other_seed
from core.contest.pairing import pair_up
from core.contest.results import GradedSet, Inputs, NotGraded, Reason, Report, Result
from core.contest.sets import OutputSet, in_tests_folder, most_answered, sets_of, short_names
from core.errors import InputError, Message
from core.items import Content, Item, Place, group_by


def read_inputs(items: Iterable[Item], *, strict: bool = False) -> Inputs:
    return {i: Result.of(i, strict=strict) for i in items if i.content is Content.INPUT}


def score_all(
    items: Sequence[Item], tests: Inputs | None = None, *, strict: bool = False
) -> Report:
    """Judge every output, against the `tests` or else against the inputs among the items."""
    inputs = read_inputs(items, strict=strict)
    outputs = [each for each in items if each.content is Content.OUTPUT]
    if not (tests or inputs):
        closed = (each.error for each in items if each.content is Content.UNOPENED)
        why = Message("score-only-outputs") if outputs else next(closed, None)
        raise InputError.of(why or Message("score-no-cases"))
    if tests or not (report := _score_collection(items, inputs, outputs)):
        named = tests or {each: inputs[each] for each in in_tests_folder(inputs, outputs)}
        found = named or {each: inputs[each] for each in most_answered(inputs, items)}
        report = _score_sets(items, inputs, found, is_named=bool(named))
    return replace(report, notes=[i.error for i in items if i.error and i.content is Content.NOTE])


def _score_collection(items: Sequence[Item], inputs: Inputs, outputs: list[Item]) -> Report | None:
    """Score cases with their outputs beside them. Return None if they may be several people's."""
    paired, places = pair_up(inputs, outputs), {each.place for each in outputs}
    is_apart = any(output.place != given.place for output, given in paired.items())
    if is_apart or not places <= {each.place for each in inputs}:
        return None
    if len(places) > 1 and len({(i.stem, it.case) for i, it in inputs.items()}) < len(inputs):
        return None  # Copies of a case in several folders are several people's.
    graded = GradedSet.of(inputs, outputs, paired)
    # Several folders, such as `sample` and `secret`, are one collection only if all is right.
    is_mixed = len(places) > 1 and (graded.strays or not graded.is_all_right)
    if is_mixed or len(graded.strays) > len(inputs):
        return None
    strays = [Result(each, error=Message("score-no-input")) for each in graded.strays]
    results = [*{**inputs, **graded.answered}.values(), *strays]
    return Report(results, [graded] if graded.judged else [], [*_other_files(items)])


def _score_sets(items: Sequence[Item], inputs: Inputs, tests: Inputs, *, is_named: bool) -> Report:
    """Grade each set. If there are no `tests`, a set can be graded only on inputs beside it."""
    outputs = [each for each in items if each.content is Content.OUTPUT]
    sets, paired = sets_of(outputs, tests), pair_up(tests, outputs)
    folders, cases = group_by(lambda each: each.place, inputs), dict(tests)
    rows: list[tuple[OutputSet, GradedSet]] = []
    refused: list[tuple[OutputSet, Reason]] = []
    strays: list[NotGraded] = []
    for found in sets:
        place = found.outputs[0].place  # That of a bundle is one below its folder's.
        near = {each: inputs[each] for each in folders.get(place) or folders.get(place[:-1], [])}
        own = GradedSet.of(near, found.outputs, pair_up(near, found.outputs))
        graded = GradedSet.of(tests, found.outputs, paired) if tests else own
        is_with_tests = place in folders and any(each in tests for each in own.answered)
        if is_with_tests and (is_named or graded.is_all_right):
            cases |= graded.answered
            refused.append((found, Reason.TESTS))
        elif isinstance(row := _row(graded, own, is_alone=len(sets) == 1), GradedSet):
            rows.append((found, row))
        else:
            refused.append((found, row))
        why = Reason.NAMES if len(graded.strays) > len(graded.outputs) else Reason.UNPAIRED
        strays += (NotGraded(each.path, Message(why)) for each in graded.strays if graded.outputs)
    names = short_names([(found.place, found.path) for found, _ in rows])
    named = [replace(row, name=name) for name, (_, row) in zip(names, rows, strict=True)]
    left = [*_without_rows(items, [found.place for found, _ in rows], refused, tests), *strays]
    used = tests or {given for row in named for given in row.cases}
    left += [*_inputs(inputs, used, {name for name, _ in left}), *_other_files(items)]
    left.sort(key=lambda each: not each.may_be_work)
    return Report([*cases.values()], named, left, has_sets=True)


def _row(graded: GradedSet, own: GradedSet, *, is_alone: bool) -> GradedSet | Reason:
    """Return a set's row, or why it has none. `own` is its grade on the inputs in its folder."""
    if not graded.answered:
        return Reason.NAMES if graded.cases else Reason.WHICH_TESTS
    ours = {given.stem: result for given, result in graded.answered.items()}
    copies = [given for given in own.answered if given.stem in ours]
    is_changed = any(own.cases[each].case != ours[each.stem].case for each in copies)
    fits_own = is_changed and own.passed > max(graded.passed, len(own.answered) // 2)
    if fits_own or is_for_other_seed({name: result.run for name, result in ours.items()}):
        return Reason.OTHER_TESTS
    first = graded.outputs[0]
    is_beside = any((each.place, each.folder) == (first.place, first.folder) for each in copies)
    if is_beside and graded.is_all_right and not (is_alone and graded.missing):
        return Reason.ANSWERS
    notes = [Message("score-note-own-inputs")] if graded is own else []
    notes += [Message("score-note-with-tests")] if is_beside and graded.passed else []
    return replace(graded, notes=tuple(notes))


def _without_rows(
    items: Sequence[Item], rows: list[Place], refused: list[tuple[OutputSet, Reason]], tests: Inputs
) -> Iterator[NotGraded]:
    """List the sets that were refused, and the folders that hold no outputs at all."""
    around_rows = {each for place in rows for each in _ancestry(place)}
    for found, reason in refused:
        if reason is Reason.ANSWERS and found.place in around_rows:
            yield NotGraded(found.outputs[0].pattern, Message(Reason.COPY))
        elif reason is Reason.NAMES and (found.place in around_rows or not found.outputs[0].folder):
            # Its folder is not its own, so each file may be another person's.
            yield from (NotGraded(it.path, it.error or Message(reason)) for it in found.outputs)
        else:
            yield NotGraded(found.path, found.outputs[0].error or Message(reason))
    held = {each.place for each in items if each.content is Content.OUTPUT or each in tests}
    in_use, in_rows = {each for place in held for each in _ancestry(place)}, {*rows} - {()}
    for place, (first, *_) in group_by(lambda each: each.place, items).items():
        is_part_of_work = place in in_use or not in_rows.isdisjoint(_ancestry(place))
        if first.file_name and not (first.is_loose or first.error or is_part_of_work):
            yield NotGraded(first.folder or "".join(place[:1]), Message(Reason.EMPTY))


def _inputs(inputs: Inputs, tests: Container[Item], listed: set[str]) -> Iterator[NotGraded]:
    """List the inputs, but not those in a folder that is `listed` as a whole."""
    rest = (each for each in inputs if each.folder not in listed)
    for (pattern, is_test), held in group_by(lambda i: (i.pattern, i in tests), rest).items():
        name = pattern if held[1:] else inputs[held[0]].name
        yield NotGraded(name, Message(Reason.TESTS if is_test else Reason.INPUT))


def _other_files(items: Iterable[Item]) -> Iterator[NotGraded]:
    for item in items:
        if item.path.endswith("/"):
            yield NotGraded(item.folder or item.place[0], Message(Reason.EMPTY))
        elif item.content not in (Content.INPUT, Content.OUTPUT, Content.NOTE):
            reason = Reason.SOURCE if item.content is Content.SOURCE else Reason.FILE
            yield NotGraded(item.path, item.error or Message(reason))


def _ancestry(place: Place) -> list[Place]:
    return [place[:depth] for depth in range(len(place) + 1)]
