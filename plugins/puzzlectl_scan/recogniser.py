"""The text recognition model that RapidOCR ships, and nothing else of that package."""

from functools import cache
from importlib.metadata import distribution

import numpy as np
import onnxruntime

from puzzlectl_scan.ink import Pixels

MODEL = "rapidocr/models/PP-OCRv6_rec_small.onnx"
HEIGHT = 48
STEP = 8
"""The model gives a column of probabilities for every so many pixels."""


class Recogniser:
    """Reads a strip of ink that is `HEIGHT` pixels high."""

    def __init__(self) -> None:
        settings = onnxruntime.SessionOptions()
        settings.log_severity_level = 3
        settings.enable_mem_pattern = False  # Every strip has another width.
        path = str(distribution("rapidocr").locate_file(MODEL))
        self._session = onnxruntime.InferenceSession(path, settings, ["CPUExecutionProvider"])
        listed = self._session.get_modelmeta().custom_metadata_map["character"]
        self.characters: list[str] = ["", *listed.splitlines(), " "]
        """What each probability is for. The first is for no character."""

    def __call__(self, strip: Pixels) -> Pixels:
        """A row of probabilities for each `STEP` pixels of the strip."""
        shades = np.repeat((1 - strip / np.float32(127.5))[None, None], 3, 1)
        return np.asarray(self._session.run(None, {"x": shades})[0][0])


recogniser = cache(Recogniser)
