"""python -m training centres|digits FONT_FOLDER...: train a network and write it."""

import argparse
from collections.abc import Callable
from importlib import import_module
from pathlib import Path
from random import Random
from typing import Any

import cv2
import numpy as np

from core.vision.digits import OTHER, SHAPE_UNITS
from core.vision.networks import TILE
from training.examples import UNKNOWN, Tiles, crop_and_centres, tiles_and_labels
from training.fonts import Font, fonts_in
from training.scenes import Scene

torch: Any = import_module("torch")  # Not a dependency of the project, so mypy cannot see it.
nn, losses = torch.nn, torch.nn.functional


def layer(before: int, after: int, kernel: int = 3, stride: int = 1, dilation: int = 1) -> Any:
    """Return a convolution with batch normalisation and a ReLU."""
    padding = kernel // 2 * dilation
    convolution = nn.Conv2d(before, after, kernel, stride, padding, dilation, bias=False)
    return nn.Sequential(convolution, nn.BatchNorm2d(after), nn.ReLU())


class DilatedResidual(nn.Module):  # type: ignore[misc, name-defined]
    """A residual layer that adds features from `dilation` pixels away."""

    def __init__(self, dilation: int) -> None:
        super().__init__()
        self.layer = layer(32, 32, dilation=dilation)

    def forward(self, features: Any) -> Any:
        return features + self.layer(features)


def train_centres(fonts: list[Font], scenes: int, steps: int) -> Any:
    """Train the network that turns edges into a heatmap of the centres of cells."""
    model = nn.Sequential(
        layer(2, 16, 5, 2),
        layer(16, 16),
        layer(16, 32, stride=2),
        *map(DilatedResidual, (1, 2, 4, 7, 1)),
        nn.ConvTranspose2d(32, 1, 4, 2, 1),
    )
    drawn, random = [Scene(fonts, seed) for seed in range(scenes)], Random(0)

    def loss() -> Any:
        examples = map(crop_and_centres, random.sample(drawn, 16))
        edges, spots, counts = (torch.from_numpy(np.array(e)) for e in zip(*examples, strict=True))
        return losses.binary_cross_entropy_with_logits(_run(model, edges), spots, counts)

    _train(model, loss, steps)
    return model


def train_digits(fonts: list[Font], scenes: int, steps: int) -> Any:
    """Train the network that gives a tile's class, its cross, and its digit's place and height."""
    model = nn.Sequential(
        layer(2, 24, 5, 2),
        layer(24, 24),
        layer(24, 48, stride=2),
        layer(48, 48),
        layer(48, 64, stride=2),
        *(nn.Flatten(), nn.Linear(64 * (TILE // 8) ** 2, 96), nn.ReLU(), nn.Linear(96, OTHER + 5)),
    )
    parts = (tiles_and_labels(Scene(fonts, seed)) for seed in range(scenes))
    kept = zip(*filter(None, parts), strict=True)
    data = Tiles(*(torch.from_numpy(np.concatenate(each)) for each in kept))

    def loss() -> Any:
        batch = torch.randint(len(data.labels), (128,))
        tiles, labels, is_crossed, shapes = (each[batch] for each in data)
        classes, cross, shape = _run(model, tiles.float()).split([OTHER + 1, 1, 3], 1)
        is_asked, heights = (is_crossed != UNKNOWN).float(), shapes[:, 2:]
        is_measured = torch.cat([heights > 0, heights > 0, heights != UNKNOWN], 1)
        return (
            losses.cross_entropy(classes, labels, ignore_index=UNKNOWN)
            + losses.binary_cross_entropy_with_logits(cross[:, 0], is_crossed * is_asked, is_asked)
            + 3 * (abs(shape / SHAPE_UNITS - shapes) * is_measured).mean()
        )

    _train(model, loss, steps)
    return model


def _run(model: Any, inputs: Any) -> Any:
    with torch.autocast("cpu", torch.bfloat16):
        return model(inputs.contiguous(memory_format=torch.channels_last)).float()


def _train(model: Any, loss: Callable[[], Any], steps: int) -> None:
    model.to(memory_format=torch.channels_last)
    optimiser = torch.optim.AdamW(model.parameters(), weight_decay=0.03, fused=True)
    schedule = torch.optim.lr_scheduler.OneCycleLR(optimiser, 5e-3, steps, pct_start=0.1)
    total = 0.0
    for step in range(1, steps + 1):
        optimiser.zero_grad()
        (value := loss()).backward()
        optimiser.step()
        schedule.step()
        total += value.item()
        if step % 500 == 0:
            print(f"step {step} of {steps}: loss {total / 500:.4f}", flush=True)
            total = 0


def main() -> None:
    recipes = {"centres": (train_centres, 8_000, 14_000), "digits": (train_digits, 16_000, 38_000)}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("network", choices=recipes)
    parser.add_argument("folders", type=Path, nargs="+")
    parser.add_argument("--effort", type=float, default=1, help="scales the scenes and the steps")
    options = parser.parse_args()
    torch.manual_seed(0)
    torch.set_num_threads(1)
    cv2.setNumThreads(1)
    train, *amounts = recipes[options.network]
    model = train(fonts_in(options.folders), *(round(each * options.effort) for each in amounts))
    axes = {2: "height", 3: "width"} if train is train_centres else {0: "count"}
    torch.onnx.export(
        model.eval(),
        torch.zeros(1, 2, TILE, TILE),
        Path(__file__).parents[1] / f"core/vision/{options.network}.onnx",
        input_names=["view"],
        dynamic_axes={"view": axes},
        dynamo=False,
    )


if __name__ == "__main__":
    main()
