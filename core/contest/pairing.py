"""Tell inputs from outputs by their file names, and pair them up."""

import re
from collections import defaultdict
from collections.abc import Collection, Hashable, Iterable, Sequence

from core.items import Content, Item

_INPUT_MARKS = {"in", "input", "inputs", "入力", "入力例"}
_ANSWER_MARKS = {"ans", "answer", "answers", "expected", "出力例"}
_OUTPUT_MARKS = {"out", "output", "outputs", "actual", "result", "stdout", "出力"} | _ANSWER_MARKS
_MARKS = _INPUT_MARKS | _OUTPUT_MARKS
_MARK = re.compile(rf"(?<![a-z])({'|'.join(sorted(_MARKS, reverse=True))})(?![a-z])")  # 1_in
_OUTPUT_ENDING = re.compile(r"\.(ok|exp|sol|res)$|(?<=\d)\.a$")  # 1.ok    01.a
_SOURCE_ENDING = re.compile(
    r"\.(c|cc|cpp|cxx|h|hpp|cs|go|hs|java|[cm]?js|kt|lua|php|pl|py|rb|rs|scala|sh|swift|ts)$"
    r"|\.ipynb$"
)
_ARCHIVE_ENDINGS = (".zip", ".7z", ".rar", ".tar", ".gz", ".tgz", ".bz2", ".xz", ".lzh")
_NEVER_CASES = ("readme", "license", "makefile")
_TEXT_ENDING = re.compile(r"\.(txt|csv|tsv|dat|log)$")  # 1.in.txt


def read_names(paths: Collection[str]) -> list[Item]:
    """Return an empty item for each path, classified by its name alone, in natural order."""
    twins = _twin_folders(paths)
    return [_read_name(path, twins) for path in sorted(paths, key=natural_order)]


def natural_order(path: str) -> list[str]:
    """Return a sort key that puts 2 before 10."""
    return [part.zfill(20) if part.isdigit() else part for part in re.split(r"(\d+)", path)]


def case_keys(given: Item) -> list[Hashable]:
    """Return what an output may call this input: `001-smallest`, or just its number."""
    return [given.stem, given.numbers] if given.numbers else [given.stem]


def case_key(output: Item) -> Hashable:
    """Return what this output calls its input, to be looked up among `case_keys`."""
    return output.numbers if output.stem.isdigit() else output.stem


def pair_up(inputs: Iterable[Item], outputs: Iterable[Item]) -> dict[Item, Item]:
    """Map each output to the nearest input that is alone in its name, if there is one."""
    index = defaultdict(list)
    for given in inputs:
        for key in _keys(given, by_number=True, by_nothing=True):
            index[key].append(given)

    found: dict[Item, tuple[int, Item]] = {}
    for output in outputs:
        by_number = output.is_loose or output.stem.isdigit()
        keys = _keys(output, by_number=by_number, by_nothing=output.is_loose or not output.stem)
        matches = ((n, index[key][0]) for n, key in enumerate(keys) if len(index[key]) == 1)
        if match := next(matches, None):
            found[output] = match
    return _best_in_each_folder(found)


def _twin_folders(paths: Collection[str]) -> set[str]:
    """Return names such as `test_in` and `test_out`. Alone, `old answers` marks nothing."""
    names = {folder for path in paths for folder in path.lower().split("/")[:-1]}
    marked = {name: marks for name in names if (marks := set(_MARK.findall(name)))}
    of_inputs = {_unmarked(name) for name, marks in marked.items() if marks & _INPUT_MARKS}
    of_outputs = {_unmarked(name) for name, marks in marked.items() if marks & _OUTPUT_MARKS}
    both = of_inputs & of_outputs
    return {name for name in marked if name in _MARKS or _unmarked(name) in both}


def _read_name(path: str, twins: set[str]) -> Item:
    *folders, name = path.split("/")
    marked = [folder.lower() for folder in folders if folder.lower() in twins]
    unmarked = (_unmarked(each.lower()) if each.lower() in twins else each for each in folders)
    content, stem = _content_and_stem(name.lower(), marked)
    return Item(path, b"", content, tuple(filter(None, unmarked)), stem, False, content)


def _content_and_stem(name: str, marked_folders: list[str]) -> tuple[Content, str]:
    if name.endswith(_ARCHIVE_ENDINGS):
        return Content.UNOPENED, ""
    name, is_text = _TEXT_ENDING.subn("", name)
    stem, dot, ending = _OUTPUT_ENDING.sub(".out", name).rpartition(".")
    is_marked = ending in _MARKS
    if _SOURCE_ENDING.search(name):
        return Content.SOURCE, stem
    is_other = dot and not (is_text or is_marked or ending.isdigit())
    if not name or is_other or name.startswith(_NEVER_CASES):
        return Content.OTHER, stem
    # The ending says most about a file's role, then its folder, then the rest of its name.
    marks = [ending] if is_marked else _MARK.findall("/".join([name, *marked_folders]))
    stem = _unmarked(stem if is_marked else name)
    if not marks:
        return Content.UNCLEAR, stem
    return (Content.OUTPUT if marks[-1] in _OUTPUT_MARKS else Content.INPUT), stem


def _unmarked(name: str) -> str:
    return _MARK.sub("", name).strip("._- ")


def _keys(item: Item, *, by_number: bool = False, by_nothing: bool = False) -> Sequence[Hashable]:
    """Return the keys by which an item may find its partner, the surest first."""
    keys: list[Hashable] = [
        ("exact", item.place, item.file_name.rsplit(".", 1)[0]),
        ("beside", item.place, item.stem),
        ("same folder name", item.place[-1:], item.stem),
        ("anywhere", item.stem),
    ]
    if by_number and item.numbers:
        keys += [("number beside", item.place, item.numbers), ("number", item.numbers)]
    return [*keys, "the only one"] if by_nothing else keys


def _best_in_each_folder(found: dict[Item, tuple[int, Item]]) -> dict[Item, Item]:
    """Drop the weaker matches in a folder: beside `1.out`, `01.out` is no output of `1.in`."""
    surest: dict[Hashable, int] = {}
    for output, (rank, given) in found.items():
        slot = output.place, output.folder, given
        surest[slot] = min(rank, surest.get(slot, rank))
    return {
        output: given
        for output, (rank, given) in found.items()
        if output.is_loose or rank == surest[output.place, output.folder, given]
    }
