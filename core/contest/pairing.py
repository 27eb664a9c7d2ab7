"""Which files are inputs, and which outputs go with them, by their names alone."""

import re
from collections import Counter, defaultdict
from collections.abc import Collection

_INPUT_MARKS = {"in", "input", "inputs", "入力", "入力例"}
_OUTPUT_MARKS = {
    "out",
    "ans",
    "output",
    "outputs",
    "answer",
    "answers",
    "expected",
    "actual",
    "result",
    "stdout",
    "出力",
    "出力例",
}
_MARKS = _INPUT_MARKS | _OUTPUT_MARKS
_MARK = re.compile(rf"(?<![a-z])({'|'.join(sorted(_MARKS, reverse=True))})(?![a-z])")
_OUTPUT_ENDING = re.compile(r"\.(ok|exp|sol|res)$|(?<=\d)\.a$")
_SOURCE_ENDINGS = {"c", "cpp", "cs", "go", "java", "js", "md", "php", "py", "rb", "rs", "sh", "ts"}
_TEXT_ENDING = re.compile(r"\.(txt|csv|tsv|dat)$")


def pair_up(paths: Collection[str]) -> tuple[dict[str, list[str]], list[str]]:
    """Each input with its outputs, and the outputs that have no input."""
    inputs, outputs = {}, defaultdict(list)
    twins = _twin_folders(paths)
    for path in sorted(paths, key=_natural_order):
        role, key = _classify(path, twins)
        if role == "output":
            outputs[key].append(path)
        elif role == "input":
            inputs[path] = key
    paired = set(inputs.values())
    unpaired = (path for key, each in outputs.items() if key not in paired for path in each)
    # `a.out` is more likely a compiled program than an output.
    strays = [path for path in unpaired if path.rpartition("/")[2] != "a.out"]
    return {path: outputs[key] for path, key in inputs.items()}, strays


def _twin_folders(paths: Collection[str]) -> set[str]:
    """Names such as `test_in` and `test_out`. Alone, `old answers` says nothing of its files."""
    names = {folder for path in paths for folder in path.lower().split("/")[:-1]}
    alike = Counter(map(_unmarked, names))
    return {name for name in names if name in _MARKS or alike[_unmarked(name)] > 1}


def _classify(path: str, twins: set[str]) -> tuple[str | None, tuple[str, ...]]:
    """A file's role, and what its name has in common with its partner's."""
    *folders, name = path.lower().split("/")
    name, is_text = _TEXT_ENDING.subn("", name)
    name = _OUTPUT_ENDING.sub(".out", name)
    stem, dot, ending = name.rpartition(".")
    is_marked = ending in _MARKS
    is_other_kind = ending in _SOURCE_ENDINGS or not (is_text or is_marked or ending.isdigit())
    if (dot and is_other_kind) or name.startswith(("readme", "license")):
        return None, ()
    # The ending says most about a file's role, then its folder, then the rest of its name.
    marks = _MARK.findall("/".join([name, *(folder for folder in folders if folder in twins)]))
    mark = ending if is_marked else marks[-1] if marks else None
    place = (_unmarked(folder) if folder in twins else folder for folder in folders)
    key = (*filter(None, place), _unmarked(stem if is_marked else name))
    return "output" if mark in _OUTPUT_MARKS else "input", key


def _unmarked(name: str) -> str:
    return _MARK.sub("", name).strip("._- ")


def _natural_order(path: str) -> list[str]:
    return [part.zfill(20) if part.isdigit() else part for part in re.split(r"(\d+)", path)]
