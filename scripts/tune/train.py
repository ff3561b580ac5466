#!/usr/bin/env python3
"""Trains a policy of format 2, and exports it as ONNX. Needs numpy and onnx.

It learns what each choice gains by itself, from the features of the kernel. A seed gives the same
model each time.
"""
import argparse
import json
import random
import subprocess
import tempfile
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import Any

import numpy
import onnx

from kernels import training_kernels

ROOT = Path(__file__).resolve().parents[2]
FORMAT_VERSION = 2
TARGETS = ["gfx90a", "gfx942", "gfx950"]
GRIDS = [64, 2048]
# One huge gain must not drown the others. A loss costs no more than its compile.
LARGEST_REWARD = 0.2
RIDGE = 1.0
# Taken from the score of a choice that has been tried, which puts it below ending.
TRIED, ENDING = 100.0, -50.0


def survey(program: str, source: Path, mcpu: str, grid: int) -> dict[str, list[float]]:
    answer: dict[str, list[float]] = json.loads(subprocess.check_output(
        [program, "survey", str(source), "--mcpu", mcpu, "--grid", str(grid)]))
    return answer


def fit(surveys: list[dict[str, list[float]]]) -> tuple[Any, Any]:
    features = numpy.array([each["features"] for each in surveys])
    gains = numpy.clip([each["rewards"] for each in surveys], 0, LARGEST_REWARD)
    centred = features - features.mean(axis=0)
    weights = numpy.linalg.solve(centred.T @ centred + RIDGE * numpy.eye(centred.shape[1]),
                                 centred.T @ gains)
    return weights, gains.mean(axis=0) - features.mean(axis=0) @ weights


def export(weights: Any, bias: Any, path: str) -> None:
    """Score 0 is that of ending, so the place of the best score, less one, is the action."""
    choices = len(bias)
    matrix = numpy.pad(numpy.vstack([weights, -TRIED * numpy.eye(choices)]), ((0, 0), (1, 0)))
    constants = {"matrix": matrix.round(6).astype("float32"),
                 "bias": numpy.array([ENDING, *bias]).round(6).astype("float32"),
                 "one": numpy.array([1], "int64")}
    make = onnx.helper
    graph = make.make_graph(
        [make.make_node("Gemm", ["embedding", "matrix", "bias"], ["scores"]),
         make.make_node("ArgMax", ["scores"], ["best"], axis=1, keepdims=0),
         make.make_node("Sub", ["best", "one"], ["action"])], "choices",
        [make.make_tensor_value_info("embedding", onnx.TensorProto.FLOAT, [1, len(matrix)])],
        [make.make_tensor_value_info("action", onnx.TensorProto.INT64, [1])],
        [onnx.numpy_helper.from_array(value, name) for name, value in constants.items()])
    onnx.save(make.make_model(graph, opset_imports=[make.make_opsetid("", 17)], ir_version=8,
                              model_version=FORMAT_VERSION), path)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--output", required=True)
    parser.add_argument("--kernels-per-family", type=int, default=10)
    parser.add_argument("--jobs", type=int, default=2)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--program", default=str(ROOT / "build/bin/gcnweave-upstream"))
    options = parser.parse_args()
    chance = random.Random(options.seed)
    with tempfile.TemporaryDirectory() as folder, ThreadPoolExecutor(options.jobs) as pool:
        pending = []
        for name, text in training_kernels(options.kernels_per_family, options.seed).items():
            source = Path(folder, f"{name}.hip")
            source.write_text(text)
            pending.append(pool.submit(survey, options.program, source, chance.choice(TARGETS),
                                       chance.choice(GRIDS)))
        surveys = [each.result() for each in pending]
    export(*fit(surveys), options.output)
    print(f"{options.output}: trained on {len(surveys)} kernels")


if __name__ == "__main__":
    main()
