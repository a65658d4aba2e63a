"""Linear models over named features. benchmarks/routing_fit.py fits weights.json."""

import json
from collections.abc import Mapping
from functools import cache
from pathlib import Path

import numpy as np

from compiler.routing.lexical import Floats

Model = Mapping[str, float]
Models = Mapping[str, Model]

WEIGHTS_FILE = Path(__file__).with_name("weights.json")


@cache
def fitted(retrieval: str) -> Models:
    models: Models = json.loads(WEIGHTS_FILE.read_text("utf-8"))[retrieval]
    return models


def weigh(features: Mapping[str, Floats], model: Model) -> Floats:
    total: Floats = np.full((1, 1), model["bias"], np.float32)
    for name in model:
        if name != "bias":
            total = total + model[name] * features[name]
    return total


def chance(score: float) -> float:
    return float(1 / (1 + np.exp(-np.clip(score, -30, 30))))
