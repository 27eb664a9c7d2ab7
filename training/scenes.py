"""Put a made-up board on a page, and capture it as a screen or a camera would."""

from collections.abc import Sequence

import cv2
import numpy as np

from core.vision.grid import Array, Grid
from training.boards import Medium, SyntheticBoard
from training.canvas import PITCH, Canvas, Rng
from training.fonts import DIGITS, LETTERS, Font

_SQUARE = 1 + 1j


class Scene:
    """One training picture, `rgb`, with the true `grid` and `board`, drawn from a seed."""

    def __init__(self, fonts: Sequence[Font], seed: int) -> None:
        self.rng = rng = Rng(seed)
        self._grain, self._font = np.random.default_rng(seed), rng.choice(fonts)
        medium = rng.choices([*Medium], [35, 25, 15, 25])[0]
        is_photo = medium is Medium.PHOTOGRAPH
        self._page = rng.near(np.full(3, 235.0), 0, 8) if is_photo else rng.colour()
        self._ink = rng.near(self._page, rng.uniform(80, 255))
        self.board = board = SyntheticBoard(rng, fonts, self._page, medium)
        before, after = (complex(self._margin(), self._margin()) for _ in range(2))
        canvas = Canvas(before + board.size + after, self._page)
        if rng.chance(0.35):
            border = rng.log_uniform(0.1, 1.2) * _SQUARE
            panel = rng.choice([rng.near(self._page, 12, 5), rng.colour()])
            canvas.box(before + board.size / 2, board.size + border, panel, rng.choice([0, 0.3]))
        self._draw_surroundings(canvas, before)
        board.draw(canvas, before)
        self.seen = np.ones(board.centres.shape)
        """How much of each cell is in sight."""
        if rng.chance(0.3) and not is_photo:
            self._zoom(canvas)
        cell = np.ones(board.centres.shape) * PITCH
        self.rgb: Array = canvas.rgb
        self.grid = Grid(board.centres * PITCH - 0.5 - 0.5j, cell + 0j, cell * 1j * board.cell.imag)
        if is_photo:
            self._photograph()
        smallest = max(12, 6.5 / max(board.digit_heights.max(), 0.1))
        self._capture(rng.log_uniform(max(smallest, 20 * is_photo), 72) / PITCH, medium)

    def _margin(self) -> float:
        return self.rng.choice([self.rng.uniform(0, 0.4), *[self.rng.uniform(0.4, 3.5)] * 3])

    def _words(self, length: int) -> str:
        return "".join(self.rng.choices(LETTERS + DIGITS + " " * 9, k=length))

    def _draw_surroundings(self, canvas: Canvas, corner: complex) -> None:
        """Draw labels, buttons, rules or text on each side, as close as apps put them."""
        rng, board = self.rng, self.board
        rows, columns = corner + board.centres[:, 0], corner + board.centres[0]
        last = board.centres[-1, -1] - board.centres[0, 0]
        sides = (columns, -1j), (columns + last.imag * 1j, 1j), (rows, -1), (rows + last.real, 1)
        has_labels, label_height = rng.chance(0.15), rng.uniform(0.25, 0.5)
        for cells, outward in sides:
            distance = 0.5
            if has_labels and rng.chance(0.75):
                is_lettered, reach = rng.chance(0.3), rng.uniform(0.8, 1.1)
                for number, cell in enumerate(cells, 1):
                    label = LETTERS[number] if is_lettered else str(number)
                    canvas.write(label, self._font, cell + outward * reach, label_height, self._ink)
                distance += 1
            while rng.chance(0.65) and distance < 4:
                depth = rng.log_uniform(0.3, 1.5)
                distance += rng.log_uniform(0.15, 1.2) + depth
                self._draw_band(canvas, cells + outward * (distance - depth / 2), depth)

    def _draw_band(self, canvas: Canvas, along: Array, depth: float) -> None:
        """Draw one strip of buttons, text or a rule along a side."""
        rng = self.rng
        way, middle = (along[-1] - along[0]) / abs(along[-1] - along[0]), along.mean()
        kind, paint = rng.choice(["buttons", "text", "text", "rule"]), rng.colour()
        if kind == "rule":
            canvas.shape(middle + np.array([-9, 9]) * way, self._ink, rng.log_uniform(0.02, depth))
        elif kind == "buttons":
            length, radius = depth * rng.choice([1, rng.uniform(1, 3)]), rng.uniform(0, 0.3)
            step, start = length + rng.uniform(0, 0.4), middle + rng.random() * way
            size = complex(length, depth) if way.real else complex(depth, length)
            for place in start + way * step * np.arange(-rng.randint(1, 5), rng.randint(1, 5)):
                canvas.box(place, size, paint, radius)
                canvas.box(place, size, self._ink, radius, 0.02)
                label = self._words(round(size.real / size.imag * 1.4) or 1)
                canvas.write(label, self._font, place, size.imag * 0.4, rng.near(paint, 150))
        elif way.real:
            for offset in np.arange(-6, 7, 3 * depth):
                canvas.write(self._words(6), self._font, middle + offset, depth * 0.6, self._ink)
        else:
            for offset in np.arange(-6, 7, depth * 0.5):
                canvas.write(
                    self._words(4), self._font, middle + offset * 1j, depth / 3.5, self._ink
                )

    def _zoom(self, canvas: Canvas) -> None:
        """Hide some sides of the board, as if off the picture or under a toolbar."""
        rng, board = self.rng, self.board
        for turns in (turns for turns in range(4) if rng.chance(0.6)):
            outward = (-1j, 1, 1j, -1)[turns]
            reaches = (board.centres / outward).real
            end = reaches.max() + 0.5 - rng.uniform(0, 1.3)
            self.seen = np.minimum(self.seen, (end - reaches + 0.5).clip(0, 1))
            depth = round(((canvas.size / outward).real * (turns in (1, 2)) - end) * PITCH)
            hidden = np.rot90(canvas.rgb, turns)[: max(depth, 0)]
            hidden[:] = rng.choice([self._page, rng.colour()])

    def _photograph(self) -> None:
        """Warp the scene into perspective, on a page that curves."""
        rng, (height, width) = self.rng, self.rgb.shape[:2]
        corners = np.array([0, width, width + height * 1j, height * 1j])
        turn = np.exp(1j * rng.gauss(0, rng.choice([0.04, 0.1, 0.4])))
        moved = (corners - corners.mean()) * turn + [rng.point(0.04 * width) for _ in corners]
        moved -= complex(moved.real.min(), moved.imag.min())
        forward = cv2.getPerspectiveTransform(_pairs(corners), _pairs(moved))
        size, table = (int(moved.real.max()), int(moved.imag.max())), rng.colour().tolist()
        flat = cv2.warpPerspective(self.rgb, forward, size, borderValue=table)
        sag, wave, phase = rng.uniform(0, 0.15) * PITCH, rng.uniform(0.2, 0.8) / PITCH, turn.imag

        def place(points: Array) -> Array:
            x, y = cv2.perspectiveTransform(_pairs(points.ravel())[None], forward)[0].T
            return np.reshape(x + 1j * (y + sag * np.sin(x * wave + 99 * phase)), points.shape)

        x, y = np.meshgrid(*(np.arange(side, dtype=np.float32) for side in size))
        y -= (sag * np.sin(x[:1] * wave + 99 * phase)).astype(np.float32)
        self.rgb = cv2.remap(flat, x, y, cv2.INTER_LINEAR, borderValue=table)
        centres, right, down = self.grid
        spans = (place(centres + way / 2) - place(centres - way / 2) for way in (right, down))
        self.grid = Grid(place(centres), *spans)

    def _capture(self, scale: float, medium: Medium) -> None:
        """Resize the scene, and perhaps blur, sharpen, light and compress it."""
        rng, rgb, is_photo = self.rng, self.rgb, medium is Medium.PHOTOGRAPH
        is_jagged = scale > 0.55 and rng.chance(0.2)
        method = cv2.INTER_LINEAR if is_jagged or scale > 1 else cv2.INTER_AREA
        rgb = cv2.resize(rgb, None, fx=scale, fy=scale, interpolation=method)
        centres, right, down = (each * scale for each in self.grid)
        self.grid = Grid(centres + (scale - 1) / 2 * _SQUARE, right, down)
        if is_photo or rng.chance(0.15):
            most = scale * (2.4 if is_photo else 2 * self.board.digit_heights.max())
            across, along = rng.uniform(0.3, most), rng.uniform(0.3, most)
            rgb = cv2.GaussianBlur(rgb, (0, 0), sigmaX=across + 0.1, sigmaY=along + 0.1)
        if rng.chance(0.15):
            rgb = cv2.addWeighted(rgb, 1.6, cv2.GaussianBlur(rgb, (0, 0), 1.2), -0.6, 0)
        if is_photo or rng.chance(0.15):
            rgb = self._lit(rgb, is_photo=is_photo)
        if medium is not Medium.LOSSLESS:
            worst = 75 if medium is Medium.COMPRESSED else 45
            quality = [cv2.IMWRITE_JPEG_QUALITY, rng.randint(worst, 95)]
            rgb = np.asarray(cv2.imdecode(cv2.imencode(".jpg", rgb[..., ::-1], quality)[1], 1))
            rgb = rgb[..., ::-1].copy()
        self.rgb = rgb

    def _lit(self, rgb: Array, *, is_photo: bool) -> Array:
        """Add uneven light, and to a photograph, shadows and grain."""
        rng, size = self.rng, rgb.shape[1::-1]

        def field(spots: int, spread: float) -> Array:
            noise = self._grain.standard_normal((spots, spots), np.float32) * spread
            return cv2.resize(noise, size, interpolation=cv2.INTER_CUBIC)[..., None]

        if not is_photo:
            return np.asarray((rgb + field(2, 5) + 0.5).clip(0, 255), np.uint8)
        light = rng.uniform(0.4, 1) * np.exp(
            field(3, 0.15) + field(40, rng.log_uniform(0.003, 0.06))
        )
        light *= 1 - rng.choice([0, 0, 0.2]) * np.tanh(field(2, rng.log_uniform(3, 30)))
        grain = field(max(size) // rng.choice([1, 2]), rng.log_uniform(0.5, 5))
        return np.asarray((rgb * light + grain).clip(0, 255), np.uint8)


def _pairs(points: Array) -> Array:
    return np.column_stack([points.real, points.imag]).astype(np.float32)
