#!/usr/bin/env python3
"""Trains a pass-order policy with double DQN, and exports it as ONNX. Needs PyTorch and onnx."""
import argparse
import copy
import json
import random
import subprocess
import sys
import tempfile
import time
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Optional

import onnx
import torch

from kernels import training_kernels

ROOT = Path(__file__).resolve().parents[2]
FORMAT_VERSION = 1
FAILURE = -1.0  # Also the least reward: one ruinous order must not drown the others.
STEP_COST = 0.001
BATCH = 128


class Environment:
    """One kernel in `gcnweave-upstream environment`."""

    def __init__(self, program: str, source: Path, mcpu: str) -> None:
        self.process = subprocess.Popen(
            [program, "environment", str(source), "--mcpu", mcpu, "--timeout", "5"],
            stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True)
        self.known: dict[str, dict[str, Any]] = {}

    def ask(self, actions: list[int], measure: bool) -> dict[str, Any]:
        request = json.dumps({"actions": actions, "measure": measure})
        if request not in self.known:
            assert self.process.stdin and self.process.stdout
            print(request, file=self.process.stdin, flush=True)
            self.known[request] = json.loads(self.process.stdout.readline())
        return self.known[request]


@dataclass
class Transition:
    state: list[float]
    choice: int
    reward: float
    following: Optional[list[float]]


class Chooser(torch.nn.Module):  # type: ignore[misc]
    """Choice 0 ends the episode, so the best choice less one is the action."""

    def __init__(self, features: int, actions: int) -> None:
        super().__init__()
        self.values = torch.nn.Sequential(
            torch.nn.Linear(features, 96), torch.nn.ReLU(), torch.nn.Linear(96, 64),
            torch.nn.ReLU(), torch.nn.Linear(64, actions + 1))

    def forward(self, embedding: torch.Tensor) -> torch.Tensor:
        return self.values(embedding).argmax(dim=1) - 1


def play(environment: Environment, model: Chooser, exploration: float,
         chance: random.Random) -> list[Transition]:
    actions: list[int] = []
    first = environment.ask(actions, False)
    state = first["embedding"]
    steps: list[Transition] = []
    while True:
        if len(actions) == first["most_actions"]:
            action = -1
        elif chance.random() < exploration:
            action = -1 if chance.random() < 0.15 else chance.randrange(first["actions"])
        else:
            with torch.no_grad():
                action = int(model(torch.tensor([state])))
        if action < 0:
            reward = environment.ask(actions, True).get("reward", FAILURE)
            return [*steps, Transition(state, 0, max(reward, FAILURE), None)]
        actions.append(action)
        following = environment.ask(actions, False).get("embedding")
        steps.append(Transition(state, action + 1, -STEP_COST if following else FAILURE, following))
        if not following:
            return steps
        state = following


def learn(model: Chooser, target: Chooser, optimizer: torch.optim.Optimizer,
          batch: list[Transition]) -> None:
    following = torch.tensor([t.following or t.state for t in batch])
    goes_on = torch.tensor([0.0 if t.following is None else 0.99 for t in batch])
    with torch.no_grad():
        # The model picks the next choice, and its slow copy says what that is worth.
        worth = target.values(following).gather(1, model(following)[:, None] + 1)[:, 0]
        wanted = torch.tensor([t.reward for t in batch]) + goes_on * worth
    values = model.values(torch.tensor([t.state for t in batch]))
    got = values.gather(1, torch.tensor([[t.choice] for t in batch]))[:, 0]
    optimizer.zero_grad()
    torch.nn.functional.smooth_l1_loss(got, wanted, beta=0.1).backward()
    optimizer.step()
    with torch.no_grad():
        for slow, fast in zip(target.parameters(), model.parameters()):
            slow.lerp_(fast, 0.01)


def export(model: Chooser, features: int, path: str) -> None:
    torch.onnx.export(model, (torch.zeros(1, features),), path, input_names=["embedding"],
                      output_names=["action"], opset_version=17, dynamo=False)
    exported = onnx.load(path)
    exported.model_version = FORMAT_VERSION
    onnx.save(exported, path)


def train(environments: list[Environment], options: argparse.Namespace) -> None:
    first = environments[0].ask([], False)
    model = Chooser(len(first["embedding"]), first["actions"])
    target = copy.deepcopy(model)
    optimizer = torch.optim.Adam(model.parameters(), lr=5e-4)
    chance = random.Random(options.seed)
    memory: list[Transition] = []
    rewards: list[float] = []
    began = time.monotonic()
    with ThreadPoolExecutor(options.jobs) as pool:
        while (part := (time.monotonic() - began) / 60 / options.minutes) < 1:
            games = [pool.submit(play, environment, model, max(0.1, 1 - 1.4 * part),
                                 random.Random(chance.random()))
                     for environment in chance.sample(environments, min(8, len(environments)))]
            for game in games:
                memory += game.result()
                rewards.append(memory[-1].reward)
            for _ in range(32):
                learn(model, target, optimizer, chance.choices(memory, k=BATCH))
            if len(rewards) % 200 == 0:
                print(f"{len(rewards)} episodes, mean reward {sum(rewards[-200:]) / 200:+.3f}",
                      file=sys.stderr)
    export(model, len(first["embedding"]), options.output)
    print(f"{options.output}: {len(rewards)} episodes, {len(memory)} steps")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--output", required=True)
    parser.add_argument("--minutes", type=float, default=20)
    parser.add_argument("--kernels-per-family", type=int, default=5)
    parser.add_argument("--jobs", type=int, default=2)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--program", default=str(ROOT / "build/bin/gcnweave-upstream"))
    options = parser.parse_args()
    torch.manual_seed(options.seed)
    torch.set_num_threads(1)
    with tempfile.TemporaryDirectory() as folder:
        environments: list[Environment] = []
        for name, text in training_kernels(options.kernels_per_family, options.seed).items():
            source = Path(folder, f"{name}.hip")
            source.write_text(text)
            mcpu = ["gfx90a", "gfx942", "gfx950", "gfx908"][len(environments) % 4]
            environments.append(Environment(options.program, source, mcpu))
            environments[-1].ask([], False)
        train(environments, options)


if __name__ == "__main__":
    main()
