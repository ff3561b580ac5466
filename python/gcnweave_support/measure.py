"""Has Triton's autotuner time each configuration with and without the rewrite."""
import copy
import json
import math
from typing import Any, Callable

# A compile option of ours, which Triton's caches tell apart like its own.
OPTION = "gcnweave"
# In a compiled kernel's metadata.
PREDICTION = "gcnweave_speedup"
LOG_SCHEMA = 1

Replace = Callable[[type, str, Callable[[Any], Any]], None]


def _target() -> Any:
    from triton.runtime import driver

    return driver.active.get_current_target()


def _with_option(parse_options: Any) -> Any:
    def parse(self: Any, given: dict[str, Any]) -> Any:
        options = parse_options(self, given)
        if OPTION in given:
            object.__setattr__(options, OPTION, given[OPTION])  # The class is frozen.
        return options
    return parse


def _always_tuning(run: Any) -> Any:
    def run_tuned(self: Any, *arguments: Any, **named: Any) -> Any:
        if _target().backend == "hip":
            # With one configuration it would time nothing.
            self.configs = self.configs * 2 if len(self.configs) == 1 else self.configs
            self.cache_results = True
        return run(self, *arguments, **named)
    return run_tuned


def _with_twins(prune_configs: Any) -> Any:
    def prune(self: Any, named: dict[str, Any]) -> list[Any]:
        configs = list({id(config): config for config in prune_configs(self, named)}.values())
        if _target().backend != "hip":
            return configs
        pairs = []
        for config in configs:
            twin = copy.copy(config)
            twin.kwargs = {**config.kwargs, OPTION: True}
            pairs += [config, twin]  # The first wins a tie.
        return pairs
    return prune


def _median(timing: Any) -> float:
    return float(timing[0] if isinstance(timing, (list, tuple)) else timing)


def _logging_pairs(bench: Any, log: str) -> Any:
    def bench_and_log(self: Any, *arguments: Any, config: Any, **named: Any) -> Any:
        if OPTION not in config.kwargs:
            self.gcnweave_plain = bench(self, *arguments, config=config, **named)
            return self.gcnweave_plain
        plain = self.gcnweave_plain
        if math.isinf(_median(plain)):
            return plain
        kernel = self.fn.run(*arguments, **{**named, **config.all_kwargs(), "warmup": True})
        prediction = getattr(kernel.metadata, PREDICTION, None)
        if prediction is None:  # It is the same code, and noise must not choose it.
            return plain
        rewritten = bench(self, *arguments, config=config, **named)
        values = {**self.nargs, **named}
        key = {name: values[name] for name in self.keys
               if isinstance(values.get(name), (int, float, str))}
        record = {
            "schema": LOG_SCHEMA,
            "kernel": kernel.metadata.name,
            "target": _target().arch,
            "config": {name: value for name, value in config.all_kwargs().items()
                       if name != OPTION},
            "key": key,
            "plain_ms": _median(plain),
            "rewritten_ms": _median(rewritten),
            "modelled_loop_speedup": prediction
        }
        with open(log, "a") as file:
            file.write(json.dumps(record, default=str) + "\n")
        return rewritten
    return bench_and_log


def let_the_autotuner_decide(backend: type, log: str, replace: Replace) -> None:
    from triton.runtime.autotuner import Autotuner

    replace(backend, "parse_options", _with_option)
    replace(Autotuner, "run", _always_tuning)
    replace(Autotuner, "prune_configs", _with_twins)
    replace(Autotuner, "_bench", lambda bench: _logging_pairs(bench, log))
