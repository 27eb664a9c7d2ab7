"""The job behind a message: look at all of it, and answer what belongs together as one."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from enum import Enum, auto
from functools import partial

from bot.features.score import jobs
from bot.features.score.jobs import Scored
from bot.features.score.screens.case import offer_of_test
from bot.features.score.sorting import Item, Kind, Sorted, kind_of, match_up, sort_out
from bot.locales import Say
from core import archive
from core.contest.batch import holds_cases
from core.contest.pairing import Pairing, pair_up
from core.errors import InputError, Remark
from core.text import file_kind

_MOST_SCREENS = 3
"""With the offer of a test and the refusals, that is within what any interaction may send."""

_Files = dict[str, bytes | Remark]


class Asked(Enum):
    ANYTHING = auto()
    """By a mention or a direct message."""
    TO_SCORE = auto()
    NOTHING = auto()
    """It was left in a drop channel, so only contest files are answered."""


@dataclass(frozen=True)
class Sent:
    files: Sequence[Item] = ()
    text: str = ""


@dataclass
class Answers:
    scored: list[Scored] = field(default_factory=list)
    refused: list[tuple[str | None, Remark]] = field(default_factory=list)
    grids: list[Item] = field(default_factory=list)
    """Left for the solver, with whatever could not be told."""


def answer(say: Say, key: str, asked: Asked, sent: Sent, before: Sent, is_ours: bool) -> Answers:
    """`before` is the message replied to. If it is the bot's own, it only supplies the input."""
    if asked is Asked.NOTHING:
        sent = _only_contest_files(sent)
    found, answers = _with_context(sent, before, is_ours), Answers()
    if asked is Asked.TO_SCORE:
        found[Kind.INPUT] += found.pop(Kind.UNCLEAR, [])
        answers.refused += [(item.name, _not_for_scoring(item)) for item in found[Kind.GRID]]
    elif asked is Asked.ANYTHING:
        answers.grids = found[Kind.GRID] + found[Kind.UNCLEAR]

    inputs, outputs = found[Kind.INPUT], found[Kind.OUTPUT]
    work = [*_loose_files(say, inputs, outputs, answers)] if inputs else []
    if zips := found[Kind.ZIP]:
        work.append((zips[0].name, partial(_zips, say, zips, [] if inputs else outputs)))
    for number, (name, job) in enumerate(work):
        try:
            answers.scored.append(job(f"{key}-{number}"))
        except InputError as error:
            answers.refused.append((name, error.remark))

    if asked is not Asked.NOTHING and not (outputs and work):
        if found[Kind.SOURCE]:
            answers.scored.append(jobs.offer_test(say))
        elif outputs:
            answers.scored.append(Scored(offer_of_test(say, say("score-is-output"))))
    return answers


def _only_contest_files(sent: Sent) -> Sent:
    kinds = {item: kind_of(item) for item in sent.files}
    wanted = {Kind.INPUT, Kind.OUTPUT, *[Kind.UNCLEAR] * (Kind.INPUT in kinds.values())}
    files = [item for item, kind in kinds.items() if kind in wanted]
    zips = [item for item, kind in kinds.items() if kind is Kind.ZIP and _holds_cases(item)]
    return Sent(files + zips, sent.text if files else "")


def _with_context(sent: Sent, before: Sent, is_ours: bool) -> Sorted:
    found, earlier = sort_out(sent.files, sent.text), sort_out(before.files, before.text)
    has_own_input = found[Kind.INPUT] or any(map(_holds_cases, found[Kind.ZIP]))
    if not has_own_input and (earlier[Kind.INPUT] or earlier[Kind.ZIP]):
        judged = sort_out(sent.files, sent.text, has_input=True)
        if judged[Kind.OUTPUT] or judged[Kind.ZIP]:
            judged[Kind.INPUT] = earlier[Kind.INPUT]
            judged[Kind.ZIP] += map(_only_inputs, earlier[Kind.ZIP])
            return judged
    is_only_talk = not sent.files and not any(
        items for kind, items in found.items() if kind is not Kind.UNCLEAR
    )
    return earlier if is_only_talk and not is_ours and any(earlier.values()) else found


_Job = tuple[str | None, Callable[[str], Scored]]


def _loose_files(
    say: Say, inputs: list[Item], outputs: list[Item], answers: Answers
) -> Iterator[_Job]:
    """Each with the name to refuse it by. Several judged cases get one diagnosis."""
    matched = match_up(inputs, outputs)
    strays = [item for item in outputs if not any(item in each for each in matched.values())]
    answers.refused += [(item.name, Remark("score-no-input")) for item in strays]
    pairs: list[tuple[Item, Item | None]] = []
    for given, each in matched.items():
        pairs += [(given, output) for output in each] or [(given, None)]
    if len(pairs) > _MOST_SCREENS or sum(map(bool, matched.values())) > 1:
        yield None, partial(_together, say, matched)
        return
    for given, output in pairs:
        name = " → ".join(filter(None, (given.name, output and output.name))) or None
        printed = output.data if output else None
        yield given.name, partial(jobs.score, say, name=name, data=given.data, answer=printed)


def _together(say: Say, matched: dict[Item, list[Item]], key: str) -> Scored:
    items = [item for given, outputs in matched.items() for item in (given, *outputs)]
    paths = _distinct_paths(items)
    files = {path: _stored(item) for item, path in paths.items()}
    outputs = {paths[given]: [paths[item] for item in each] for given, each in matched.items()}
    if len(outputs) > 1:
        return jobs.score_many(say, key, files, Pairing(outputs))
    ((given, printed),) = outputs.items()  # Many outputs for one input are many programs'.
    learners = {path: {given: [path]} for path in printed}
    return jobs.score_many(say, key, files, Pairing({given: []}, learners))


def _zips(say: Say, zips: list[Item], outputs: list[Item], key: str) -> Scored:
    """Each zip is a folder, and loose outputs are in one more."""
    files: _Files = {
        f"message/{path}": _stored(each) for each, path in _distinct_paths(outputs).items()
    }
    for item, folder in _distinct_paths(zips).items():
        unpacked = archive.unpack(_stored(item))
        is_apart = (len(zips) > 1 and not holds_cases(unpacked)) or bool(
            unpacked.keys() & files.keys()
        )
        files |= {f"{folder}/" * is_apart + path: data for path, data in unpacked.items()}
    return jobs.score_many(say, key, files)


def _only_inputs(item: Item) -> Item:
    """So that an expected output is never taken for the learner's."""
    files = archive.unpack(_stored(item))
    inputs = {
        path: data for path in pair_up(files).outputs if isinstance(data := files[path], bytes)
    }
    return Item(item.name, archive.pack(inputs))


def _holds_cases(item: Item) -> bool:
    try:
        return holds_cases(archive.unpack(_stored(item)))
    except InputError:
        return False


def _not_for_scoring(item: Item) -> Remark:
    is_picture = isinstance(item.data, bytes) and file_kind(item.data) == "image"
    return Remark("score-is-picture" if is_picture else "score-is-grid")


def _distinct_paths(items: Sequence[Item]) -> dict[Item, str]:
    paths: dict[Item, str] = {}
    for number, item in enumerate(items, 1):
        name = item.name or "message.txt"
        paths[item] = f"{number}/{name}" if name in paths.values() else name
    return paths


def _stored(item: Item) -> bytes:
    return item.data if isinstance(item.data, bytes) else item.data.encode()
