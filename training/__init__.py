"""Makes `digits.onnx`. The bot never runs this; docs/pictures.md says how to."""
