"""Screenshots of made-up web apps, rendered in Chromium. A seed decides everything about one.

They share no drawing code with what the networks were trained on.
"""

import colorsys
import io
from collections.abc import Iterable, Iterator
from random import Random
from typing import NamedTuple

from PIL import Image
from playwright.sync_api import sync_playwright

from core.cells import Cell, column_name
from core.grid import Puzzle, solve
from core.grid.making.generator import generate
from core.grid.puzzle import Level, colours_of
from tests.support.crops import played
from tests.support.programs import chromium

_SIZES = [(5, 5), (7, 7), (8, 10), (10, 10), (10, 10), (12, 9), (15, 10), (15, 15), (15, 15)]
_LARGE_SIZES = [(20, 20), (25, 25), (30, 20)]
_SCREENS = [(360, 780, 3), (390, 844, 3), (412, 915, 2.625), (375, 667, 2), (820, 1180, 2)]
_SCREENS += [(1280, 900, 1), (1440, 900, 2), (1536, 864, 1.25)]
_FONTS = ["sans-serif", "serif", "monospace", "Arial", "Times New Roman", "Courier New", "Roboto"]
_FONTS += ["Noto Sans CJK JP", "Noto Serif CJK JP", "Inconsolata", "JetBrains Mono", "Hack"]
_SMALLEST_CELL, _SMALLEST_TYPE = 16, 11.5
"""In pixels of the file. The reader's limit is a digit 8 pixels high, which is about this type."""

Colour = tuple[float, ...]


class Shot(NamedTuple):
    data: bytes
    rows: tuple[str, ...]
    progress: dict[Cell, bool]
    """The marks that can be seen."""
    xs: list[float]
    """The middle of each column, in pixels."""
    ys: list[float]


def shots(seeds: Iterable[int]) -> Iterator[Shot]:
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=chromium())
        pages = {}
        for seed in seeds:
            app = _App(Random(seed))
            if app.screen not in pages:
                width, height, ratio = app.screen
                viewport = {"width": width, "height": height}
                pages[app.screen] = browser.new_page(viewport=viewport, device_scale_factor=ratio)
            page = pages[app.screen]
            page.set_content(app.html())
            boxes = page.evaluate(
                "[...document.querySelectorAll('.c')].map(c => c.getBoundingClientRect())"
            )
            image = Image.open(io.BytesIO(page.screenshot(full_page=True))).convert("RGB")
            scale, width = app.screen[2] * app.shrinking, app.puzzle.width
            xs = [(box["x"] + box["width"] / 2) * scale for box in boxes[:width]]
            ys = [(box["y"] + box["height"] / 2) * scale for box in boxes[::width]]
            yield Shot(app.sent(image), app.puzzle.rows, app.progress, xs, ys)


def _css(colour: Colour) -> str:
    return "rgb({:.0f},{:.0f},{:.0f})".format(*colour)


def _mix(first: Colour, second: Colour, share: float) -> Colour:
    return tuple(a + (b - a) * share for a, b in zip(first, second, strict=True))


def _luma(colour: Colour) -> float:
    return 0.3 * colour[0] + 0.59 * colour[1] + 0.11 * colour[2]


class _App:
    def __init__(self, random: Random) -> None:
        self.random = random
        self.screen = width, height, ratio = random.choice(_SCREENS)
        rows, columns = random.choice(_SIZES * 2 + _LARGE_SIZES)
        self.pitch = min((width - random.uniform(20, 80)) / columns, (height - 160) / rows, 56)
        self.pitch *= random.choice([1, 1, random.uniform(0.7, 1)])
        self.pitch = max(self.pitch, _SMALLEST_CELL * 1.25 / ratio)
        self.pitch = random.choice([self.pitch, int(self.pitch)])
        least = min(1, _SMALLEST_CELL * 1.4 / (self.pitch * ratio))
        self.shrinking = random.choice([1, 1, max(least, random.uniform(0.45, 0.9))])
        self._choose_colours()
        self._play(rows, columns)

    def _chance(self, probability: float) -> bool:
        return self.random.random() < probability

    def _tone(self, darkest: float, lightest: float, saturation: float) -> Colour:
        hue, lightness = self.random.random(), self.random.uniform(darkest, lightest)
        return tuple(255 * each for each in colorsys.hls_to_rgb(hue, lightness, saturation))

    def _choose_colours(self) -> None:
        choose, tone = self.random.choice, self._tone
        white, black = (255.0,) * 3, (0.0,) * 3
        self.mark = choose(["", "", "", "cross", "×", "×", "•", "corner"])
        if self._chance(0.3):
            self.page, self.text = tone(0.03, 0.14, choose([0, 0.3])), tone(0.8, 1, 0)
            opens = [tone(0.14, 0.3, choose([0, 0.3]))] * 3 + [white]
        else:
            self.page, self.text = choose([white, tone(0.9, 0.98, 0.4)]), tone(0, 0.2, 0.2)
            opens = [white, white, tone(0.7, 0.93, choose([0, 0.4]))]
        paper = choose(opens)
        is_dark = _luma(paper) < 110
        fills = [tone(0.85, 1, 0.1), black] if is_dark else [black, tone(0.08, 0.25, 0.25)]
        empties = [white, tone(0.6, 0.92, 0), tone(0.8, 0.92, 0.7), tone(0.3, 0.45, 0.05)]
        while True:
            filled = choose([*fills, tone(0.35, 0.6, 0.75)])
            empty = paper if self.mark and self._chance(0.6) else choose(empties)
            pairs = [(paper, filled), (filled, empty), *[(paper, empty)] * (empty is not paper)]
            if all(max(abs(a - b) for a, b in zip(*pair, strict=True)) > 24 for pair in pairs):
                break
        self.paints = {None: paper, True: filled, False: empty}
        self.line = _mix(paper, white if is_dark else black, choose([0.1, 0.2, 0.4, 0.7, 1]))

    def _play(self, rows: int, columns: int) -> None:
        random, level = self.random, self.random.choice([Level.EASY, Level.MEDIUM])
        puzzle = generate(rows, columns, level, random.randrange(10**6))
        self.solution = colours_of(solve(puzzle).solutions[0])
        extra = random.choice([0, 0, 0.2, 0.85])
        given = [c for c in self.solution if puzzle.clue(c) is not None or self._chance(extra)]
        clues = {cell: sum(map(self.solution.get, puzzle.block(cell))) for cell in given}
        self.puzzle = Puzzle.from_clues(rows, columns, clues)
        self.progress = played(self.solution, random)
        if self.paints[False] is self.paints[None] and self.mark not in ("cross", "corner"):
            seen = self.solution.keys() - clues if self.mark else ()  # A digit hides a small mark.
            self.progress = {c: fill for c, fill in self.progress.items() if fill or c in seen}

    def html(self) -> str:
        choose, uniform = self.random.choice, self.random.uniform
        title = choose(["Mosaic", "Fill-a-Pix 15×15", "Level 128", "モザイク 03:45", ""])
        labels = choose([["Undo", "Redo", "Hint", "New game"], "↶↷✕■?", "123", []])
        buttons = "".join(f"<button>{label}</button>" for label in labels)
        words = "Each number counts the filled squares in its 3×3 block. " * choose([0, 1, 3])
        bar = (
            f"<div class=bar style='background:{_css(self._tone(0.1, 0.9, 0.4))}'>9:41 ▮ 87%</div>"
        )
        tools = f"<div style='margin:{uniform(6, 24)}px'>{buttons}</div>"
        above, below = choose([(tools, ""), ("", tools), (tools, tools)])
        panel = f"padding:{uniform(4, 14)}px;border-radius:{choose([0, 12])}px;"
        panel += f"background:{_css(_mix(self.page, self.text, uniform(0.03, 0.2)))}"
        shading = (
            f"linear-gradient(160deg,{_css(_mix(self.page, self._tone(0.3, 0.7, 1), 0.1))},#0000)"
        )
        side = choose(["", f"width:{self.pitch}px;height:{self.pitch}px;padding:0"])
        return f"""<!doctype html><style>
            body {{margin:0;min-height:100vh;color:{_css(self.text)};text-align:center;
                font:16px "{choose(_FONTS)}";
                background:{choose([shading, "", ""])} {_css(self.page)}}}
            .bar {{padding:10px}}
            button {{margin:{choose([0, 2, 5])}px;{side * (len(labels) == 5)}}}
            .panel {{display:inline-block;margin:6px;{choose([panel, ""])}}}
            {self._style()}</style>{choose([bar, ""])}<h2>{title}</h2>{above}
            <div class=panel>{self._board()}</div>{below}<p>{words}</p>"""

    def _style(self) -> str:
        choose, uniform, pitch = self.random.choice, self.random.uniform, self.pitch
        line, hairline = _css(self.line), choose([1, 1, 1, 0.5, 2 if pitch > 24 else 1])
        kind = choose(["table", "table", "borders", "lines", "tiles", "tiles", "round"])
        gap = {"table": 0, "borders": 0, "lines": hairline}.get(kind, pitch * uniform(0.06, 0.2))
        gap = max(gap, 1) if gap else 0
        radius = {"tiles": uniform(0, 25), "round": uniform(35, 50)}.get(kind, 0)
        is_plain = max(abs(a - b) for a, b in zip(self.page, self.paints[None], strict=True)) < 40
        edge = f"box-shadow:inset 0 0 0 1px {line}" if is_plain else ""
        shadow = choose(["", "", "filter:drop-shadow(0 1px 1px #0005)"])
        skin = {
            "table": f"border:{hairline}px solid {line}",
            "borders": f"border:{hairline}px solid {line}",
            "lines": "",
        }.get(kind, f"border-radius:{radius}%;{edge};{shadow}")
        least = _SMALLEST_TYPE / (self.screen[2] * self.shrinking)
        size = max(least, (pitch - gap) * choose([uniform(0.5, 0.8)] * 3 + [uniform(0.25, 0.5)]))
        align = "left" if not radius and self._chance(0.04) else "center"
        self.has_labels = kind != "lines" and self._chance(0.12)
        heavy = f"{hairline + 1}px solid {_css(_mix(self.line, self.text, 0.5))}"
        fives = f".x {{border-left:{heavy}}} .y {{border-top:{heavy}}}"
        stroke = "#0000 calc(50% - 1px),var(--mark) 50%,#0000 calc(50% + 1px)"
        return f"""
            table {{border-collapse:{"collapse" if kind == "table" else "separate"};
                border-spacing:{gap}px;background:{line if kind == "lines" else "none"};
                border:{heavy if not self.has_labels and self._chance(0.3) and not radius else 0}}}
            td {{padding:0;box-sizing:border-box;position:relative;line-height:1;text-align:{align};
                min-width:{pitch - gap}px;width:{pitch - gap}px;height:{pitch - gap}px;
                font-size:{size}px;font-weight:{choose([400, 400, 600, 700])}}}
            .c {{{skin}}} {fives if not gap and self._chance(0.3) else ""}
            .label {{font-size:{pitch * 0.4}px;opacity:0.7}}
            .ring {{outline:{max(1, pitch / 16)}px solid {_css(self._tone(0.45, 0.65, 0.7))};
                outline-offset:-{max(1, pitch / 16)}px}}
            .cross {{background-image:linear-gradient(45deg,{stroke}),
                linear-gradient(-45deg,{stroke})}}
            i {{font:normal {max(size, pitch * 0.6)}px/0 sans-serif;color:var(--mark)}}
            .corner i {{position:absolute;right:{8 + radius / 4}%;top:{20 + radius / 5}%;
                font-size:{pitch * 0.36}px}}"""

    def _board(self) -> str:
        self.dimming = self.random.choice([1, 1, 0.55, 0.35, self.random.uniform(0.08, 0.3)])
        self.is_ringed, self.mark_strength = self._chance(0.1), self.random.uniform(0.35, 0.8)
        whole = self.puzzle.whole
        rows = [[self._cell((row, column)) for column in whole.columns] for row in whole.rows]
        if self.has_labels:
            name = self.random.choice([str, column_name])
            rows = [[f"<td class=label>{name(column)}" for column in whole.columns], *rows]
            rows = [[f"<td class=label>{n or ''}", *row] for n, row in enumerate(rows)]
        return f"<table>{''.join('<tr>' + ''.join(row) for row in rows)}</table>"

    def _cell(self, cell: Cell) -> str:
        state, clue = self.progress.get(cell), self.puzzle.clue(cell)
        paint = self.paints[state]
        ink = (15.0,) * 3 if _luma(paint) > 130 else (245.0,) * 3
        is_done = clue is not None and all(c in self.progress for c in self.puzzle.block(cell))
        classes = ["c", "x" * (cell[1] % 5 == 1), "y" * (cell[0] % 5 == 1)]
        classes.append("ring" * (is_done and self.is_ringed))
        text = "" if clue is None else str(clue)
        if state is False and self.mark in ("cross", "corner"):
            classes.append(self.mark)
            text += "<i>×</i>" * (self.mark == "corner")
        elif state is False and not text:
            text = f"<i>{self.mark}</i>"
        style = (
            f"background-color:{_css(paint)};--mark:{_css(_mix(paint, ink, self.mark_strength))};"
        )
        style += f"color:{_css(_mix(paint, ink, self.dimming if is_done else 1))}"
        return f"<td class='{' '.join(classes)}' style='{style}'>{text}"

    def sent(self, image: Image.Image) -> bytes:
        """As it is, or as a chat app passes it on."""
        size = round(image.width * self.shrinking), round(image.height * self.shrinking)
        file, kind = io.BytesIO(), self.random.choice(["PNG", "PNG", "PNG", "JPEG", "JPEG", "WEBP"])
        quality = self.random.randint(78, 92)
        image.resize(size, Image.Resampling.LANCZOS).save(file, kind, quality=quality)
        return file.getvalue()
