"""The one type that NumPy and OpenCV both accept."""

from typing import Any

from numpy.typing import NDArray

Array = NDArray[Any]
