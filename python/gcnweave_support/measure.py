"""Lets the GPU choose between a kernel and its rewrite.

The two are proved equal, so they take turns on the program's own launches. No launch is added, and
none is waited for. Once one is chosen, Triton launches it directly.
"""
import base64
import json
import statistics
import threading
import warnings
from collections import defaultdict, deque
from dataclasses import dataclass
from typing import Any, Callable, Optional

# In a compiled kernel's metadata: the modelled gain, and the rewritten code object in base64.
PREDICTION = "gcnweave_speedup"
CHALLENGER = "gcnweave_binary"
# In Triton's cache, beside the kernel.
CHOICE_FILE = "gcnweave-choice.json"
LOG_SCHEMA = 1

# Whether each launch of a shape is of the rewrite. Plain alternation would fall in step with a
# program that alternates between two kinds of data. The medians leave out the cold first launches.
TURNS = (False, True, True, False) * 3
# A kernel whose shapes never recur stays as it is, and is then left in peace.
MOST_LAUNCHES = 2000
# A launcher takes the grid, the stream, the function and four more ahead of the kernel's own.
STREAM, FUNCTION, FIRST_ARGUMENT = 3, 4, 9

Shape = tuple[Any, ...]


def _driver() -> Any:
    from triton.runtime import driver

    return driver.active


def _cache_of(kernel: Any) -> Any:
    from triton.runtime.cache import get_cache_manager

    return get_cache_manager(kernel.hash)


def _launcher_field(kernel: Any) -> str:
    return "_run" if "_run" in vars(kernel) else "run"


def _load_rewrite(kernel: Any) -> tuple[Any, Any]:
    """Its module and its function."""
    module, function, *_ = _driver().utils.load_binary(
        kernel.name, base64.b64decode(getattr(kernel.metadata, CHALLENGER)),
        kernel.metadata.shared, _driver().get_current_device())
    return module, function


def _size_of(argument: Any) -> Any:
    if isinstance(argument, tuple):
        return tuple(map(_size_of, argument))
    return argument if isinstance(argument, int) else tuple(getattr(argument, "shape", ()))


@dataclass
class _Timing:
    shape: Shape
    is_rewrite: bool
    start: Any
    end: Any
    scalars: dict[int, Any]


class _Contest:
    """Stands in for one kernel's launcher until the choice is made."""

    def __init__(self, kernel: Any, log: str) -> None:
        self.kernel, self.log = kernel, log
        self.launcher = vars(kernel)[_launcher_field(kernel)]
        self.gpu = _driver().get_device_interface()
        self.plain, self.rewrite = (kernel.module, kernel.function), _load_rewrite(kernel)
        self.lock = threading.Lock()
        self.launches, self.is_over = 0, False
        self.turns_taken: dict[Shape, int] = defaultdict(int)
        self.pending: deque[_Timing] = deque()
        self.times: dict[Shape, list[tuple[bool, float]]] = defaultdict(list)

    def __getattr__(self, name: str) -> Any:
        return getattr(vars(self)["launcher"], name)

    def __call__(self, *arguments: Any) -> Any:
        # An event is recorded on the current stream, and a capture forbids even a look at one.
        current = _driver().get_current_stream(_driver().get_current_device())
        if self.is_over or arguments[STREAM] != current or self.gpu.is_current_stream_capturing():
            return self.launcher(*arguments)
        shape = (*arguments[:STREAM], *map(_size_of, arguments[FIRST_ARGUMENT:]))
        is_rewrite = self._take_turn(shape)
        if is_rewrite is None:
            return self.launcher(*arguments)
        function = (self.rewrite if is_rewrite else self.plain)[1]
        start, end = self.gpu.Event(enable_timing=True), self.gpu.Event(enable_timing=True)
        start.record()
        result = self.launcher(*arguments[:FUNCTION], function, *arguments[FUNCTION + 1:])
        end.record()
        scalars = {i: value for i, value in enumerate(arguments[FIRST_ARGUMENT:])
                   if isinstance(value, (int, float, str))}
        self.pending.append(_Timing(shape, is_rewrite, start, end, scalars))
        return result

    def _take_turn(self, shape: Shape) -> Optional[bool]:
        """None if this launch is not to be timed."""
        with self.lock:
            while not self.is_over and self.pending and self.pending[0].end.query():
                self._collect(self.pending.popleft())
            turn = self.turns_taken[shape]
            if self.is_over or turn == len(TURNS):
                return None
            self.launches += 1
            if self.launches > MOST_LAUNCHES:
                self._end_with(self.plain)
                return None
            self.turns_taken[shape] += 1
            return TURNS[turn]

    def _collect(self, timing: _Timing) -> None:
        times = self.times[timing.shape]
        times.append((timing.is_rewrite, timing.start.elapsed_time(timing.end)))
        if len(times) < len(TURNS):
            return
        plain, rewritten = (statistics.median(ms for which, ms in times if which == is_rewrite)
                            for is_rewrite in (False, True))
        self._end_with(self.rewrite if rewritten < plain else self.plain)
        try:
            _cache_of(self.kernel).put(json.dumps({"schema": LOG_SCHEMA,
                                                   "rewritten": rewritten < plain}),
                                       CHOICE_FILE, binary=False)
            self._log_pair(timing.scalars, plain, rewritten)
        except OSError as error:
            warnings.warn(f"gcnweave could not keep the times of {self.kernel.name}: {error}")

    def _end_with(self, winner: tuple[Any, Any]) -> None:
        # The loser stays loaded, since a graph may have captured it.
        self.is_over = True
        self.kernel.module, self.kernel.function = winner
        setattr(self.kernel, _launcher_field(self.kernel), self.launcher)

    def _log_pair(self, scalars: dict[int, Any], plain: float, rewritten: float) -> None:
        metadata = self.kernel.metadata
        config = {"num_warps": metadata.num_warps, "num_stages": metadata.num_stages}
        key: dict[str, Any] = {}
        for i, parameter in enumerate(getattr(getattr(self.kernel.src, "fn", None), "params", ())):
            if i in scalars:
                (config if parameter.is_constexpr else key)[parameter.name] = scalars[i]
        record = {
            "schema": LOG_SCHEMA,
            "kernel": metadata.name,
            "target": metadata.target.arch,
            "config": config,
            "key": key,
            "plain_ms": plain,
            "rewritten_ms": rewritten,
            "modelled_loop_speedup": getattr(metadata, PREDICTION)
        }
        with open(self.log, "a") as file:
            file.write(json.dumps(record) + "\n")


def _earlier_choice(kernel: Any) -> Optional[bool]:
    path = _cache_of(kernel).get_file(CHOICE_FILE)
    if not path:
        return None
    try:
        with open(path) as file:
            return bool(json.load(file)["rewritten"])
    except (OSError, ValueError, KeyError, TypeError):
        return None


def with_contest(init_handles: Callable[[Any], None], log: str) -> Callable[[Any], None]:
    """Wraps the method with which Triton loads a compiled kernel."""
    def load(kernel: Any) -> None:
        if kernel.module is not None:
            return
        init_handles(kernel)
        if not hasattr(kernel.metadata, CHALLENGER):
            return
        choice = _earlier_choice(kernel)
        if choice is None:
            setattr(kernel, _launcher_field(kernel), _Contest(kernel, log))
        elif choice:
            kernel.module, kernel.function = _load_rewrite(kernel)
    return load
