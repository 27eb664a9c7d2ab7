"""python -m bot.vision.training FONT_FOLDER...: train the network and write `digits.onnx`."""

import argparse
import re
from importlib import import_module
from pathlib import Path
from typing import Any

import cv2
import numpy as np

from bot.vision.digits import OTHER, TILE, standardised
from bot.vision.training.samples import Font, Sample, font_of

torch: Any = import_module("torch")  # Not a dependency of the project, so mypy cannot see it.
nn = torch.nn

_BATCH = 128
# Faces that no puzzle is set in: "Lato-Hairline", "Roboto-BoldItalic", "D050000L" (dingbats).
_UNSUITABLE = re.compile("ital|obli|thin|hair|extral|symbol|math|D050|Z003|[BZ]?I$", re.I)


def fonts_in(folders: list[Path]) -> list[Font]:
    paths = sorted(path for folder in folders for path in folder.rglob("*.[ot]tf"))
    suitable = [font_of(path) for path in paths if not _UNSUITABLE.search(path.stem)]
    return suitable + [font_of(None)] * 5


def network() -> Any:
    """Scores for the classes, then one for a cross."""
    layers, before = [], 1
    for after, kernel, stride in (24, 5, 2), (40, 3, 2), (48, 3, 1), (64, 3, 2):
        convolution = nn.Conv2d(before, after, kernel, stride, kernel // 2, bias=False)
        layers += [convolution, nn.BatchNorm2d(after), nn.ReLU()]
        before = after
    head = nn.Flatten(), nn.Linear(before * 4 * 4, 64), nn.ReLU(), nn.Linear(64, OTHER + 2)
    return nn.Sequential(*layers, *head).to(memory_format=torch.channels_last)


def trained(fonts: list[Font], count: int, epochs: int) -> Any:
    tiles, labels = np.empty((count, 1, TILE, TILE), np.float16), np.empty((count, 2), np.int64)
    for seed in range(count):
        sample = Sample(fonts, seed)
        tiles[seed] = standardised(sample.tile[None])[0]
        labels[seed] = sample.label, sample.is_crossed

    model = network()
    optimiser = torch.optim.AdamW(model.parameters(), weight_decay=0.05, fused=True)
    batches = count // _BATCH
    schedule = torch.optim.lr_scheduler.OneCycleLR(optimiser, 5e-3, epochs * batches, pct_start=0.1)
    for epoch in range(epochs):
        right = 0
        for batch in torch.randperm(count)[: batches * _BATCH].view(batches, _BATCH).numpy():
            scores = model(torch.from_numpy(tiles[batch]).float())
            label, crossed = torch.from_numpy(labels[batch]).T
            loss = nn.functional.cross_entropy(scores[:, :-1], label)
            loss += nn.functional.binary_cross_entropy_with_logits(scores[:, -1], crossed.float())
            optimiser.zero_grad()
            loss.backward()
            optimiser.step()
            schedule.step()
            right += int((scores[:, :-1].argmax(1) == label).sum())
        print(f"epoch {epoch + 1}: {right / batches / _BATCH:.2%} right", flush=True)
    return model.eval()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folders", type=Path, nargs="+")
    parser.add_argument("--samples", type=int, default=450_000)
    parser.add_argument("--epochs", type=int, default=5)
    parser.add_argument("--output", type=Path, default=Path(__file__).parents[1] / "digits.onnx")
    options = parser.parse_args()
    torch.manual_seed(0)
    torch.set_num_threads(1)
    cv2.setNumThreads(1)
    model = trained(fonts_in(options.folders), options.samples, options.epochs)
    torch.onnx.export(
        model,
        torch.zeros(1, 1, TILE, TILE),
        options.output,
        input_names=["tiles"],
        dynamic_axes={"tiles": {0: "count"}},
        dynamo=False,
    )


if __name__ == "__main__":
    main()
