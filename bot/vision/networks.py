"""The two small networks, which `bot.vision.training` made."""

from functools import cache
from importlib.resources import files

import cv2
import numpy as np

from bot.vision.arrays import Array

cv2.setNumThreads(1)  # Workers share the cores out among themselves.


def run(name: str, views: Array) -> Array:
    network = _network(name)
    network.setInput(views)
    return network.forward().copy()


def probability(scores: Array) -> Array:
    squashed: Array = 0.5 + np.tanh(scores / 2) / 2
    return squashed


@cache
def _network(name: str) -> cv2.dnn.Net:
    model = (files(__package__) / f"{name}.onnx").read_bytes()
    return cv2.dnn.readNetFromONNX(np.frombuffer(model, np.uint8))
