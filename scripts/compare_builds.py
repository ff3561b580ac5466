#!/usr/bin/env python3
"""Builds a program with and without gcnweave, runs the two in turn, and compares them.

Both commands go to a shell, and a Triton program needs no build. In each, {dir} stands for a
folder of that build's own. The build should compile with gcnweave-hipcc, or the program should use
gcnweave_triton: GCNWEAVE_DISABLE tells the two apart.
A compiler cache does not see that variable, so give the wrapper {gcnweave}, which stands for its
settings as arguments. ccache and sccache also keep the two builds' results apart.
Exit status: 0 if the outputs agree, 1 if they differ, 2 if a command fails.
"""
import argparse
import difflib
import json
import os
import re
import shlex
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from dataclasses import dataclass, field
from pathlib import Path


@dataclass
class Build:
    name: str
    folder: Path
    disabled: bool
    times: list[float] = field(default_factory=list)

    @property
    def summary(self) -> Path:
        return self.folder.with_suffix(".jsonl")

    def shell(self, command: str) -> tuple[str, float]:
        settings = [f"--gcnweave-disable={int(self.disabled)}",
                    f"--gcnweave-flags={os.environ.get('GCNWEAVE_FLAGS', '')}"]
        environment = {**os.environ, "GCNWEAVE_DISABLE": str(int(self.disabled))}
        environment.setdefault("GCNWEAVE_SUMMARY", str(self.summary))
        for variable in ("CCACHE_NAMESPACE", "SCCACHE_C_CUSTOM_CACHE_BUSTER"):
            environment[variable] = environment.get(variable, "") + " ".join(settings)
        command = command.replace("{gcnweave}", shlex.join(settings))
        began = time.perf_counter()
        done = subprocess.run(command.replace("{dir}", shlex.quote(str(self.folder))), shell=True,
                              env=environment, stdout=subprocess.PIPE, text=True,
                              errors="surrogateescape")
        if done.returncode != 0:
            print(f"{done.stdout}{self.name}: status {done.returncode} from: {command}",
                  file=sys.stderr)
            sys.exit(2)
        return done.stdout, time.perf_counter() - began

    def run(self, command: str, time_pattern: re.Pattern[str]) -> list[str]:
        """Records the time, and returns the lines that do not state one."""
        output, seconds = self.shell(command)
        stated = [float(m[1]) for line in output.splitlines() if (m := time_pattern.search(line))]
        self.times.append(sum(stated) if stated else seconds)
        return [line for line in output.splitlines() if not time_pattern.search(line)]


def compare(options: argparse.Namespace, builds: list[Build]) -> int:
    # Without {dir} the two builds overwrite each other, so each run needs its build again.
    rebuilds = options.build and "{dir}" not in options.build
    expected = None
    for turn in range(options.runs):
        for build in builds:
            if turn == 0 or rebuilds:
                build.folder.mkdir(exist_ok=True)
                # With no build, a first run does the compiling, and is not timed.
                build.shell(options.build or options.run)
            lines = build.run(options.run, options.time)
            expected = lines if expected is None else expected
            if lines != expected:
                print("The outputs differ:")
                print(*difflib.unified_diff(expected, lines, builds[0].name,
                                            f"{build.name}, run {turn + 1}", lineterm=""), sep="\n")
                return 1
    print("The outputs are the same.")
    for build in builds:
        print(f"{build.name}: median {statistics.median(build.times):.4g}, "
              f"from {min(build.times):.4g} to {max(build.times):.4g}")
    plain, woven = (statistics.median(build.times) for build in builds)
    if woven > 0:
        print(f"speed-up: {plain / woven:.3f}x")
    return 0


def output_of(*command: str) -> str:
    beside = f"{Path(__file__).resolve().parent}{os.pathsep}{os.environ.get('PATH', '')}"
    program = shutil.which(command[0], path=beside)
    if not program:
        return ""
    return subprocess.run([program, *command[1:]], capture_output=True, text=True).stdout


def write_report(path: Path, builds: list[Build], agrees: bool) -> None:
    plain, woven = builds
    summary = os.environ.get("GCNWEAVE_SUMMARY") or str(woven.summary)
    report = {
        "schema": 1, "version": output_of("gcnweave", "--version").strip(),
        "devices": sorted(set(re.findall(r"Marketing Name: *(\S.*\S)", output_of("rocminfo")))),
        "flags": os.environ.get("GCNWEAVE_FLAGS", ""), "same_output": agrees,
        "plain_times": plain.times, "rewritten_times": woven.times,
        "modelled": json.loads(output_of("gcnweave", "summary", summary, "--format=json") or "{}")}
    path.write_text(json.dumps(report, indent=2) + "\n")


def pattern(text: str) -> re.Pattern[str]:
    try:
        return re.compile(text)
    except re.error as error:
        raise argparse.ArgumentTypeError(str(error))


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__,
                                     formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--build", metavar="COMMAND")
    parser.add_argument("--run", required=True, metavar="COMMAND")
    parser.add_argument("--report", type=Path, metavar="JSON",
                        help="write the times, the card and what the model expected")
    parser.add_argument("--runs", type=int, default=5)
    parser.add_argument("--time", type=pattern, default=r"^time:? *(\d+\.?\d*)", metavar="REGEX",
                        help="lines that state a time, in group 1; without any, seconds of wall "
                             "time count (default: %(default)s)")
    options = parser.parse_args()
    if options.runs < 1 or options.time.groups < 1:
        parser.error("--runs must be at least 1, and --time needs a group")
    with tempfile.TemporaryDirectory(prefix="gcnweave-") as folder:
        builds = [Build("without gcnweave", Path(folder, "plain"), True),
                  Build("with gcnweave", Path(folder, "woven"), False)]
        status = compare(options, builds)
        if options.report:
            try:
                write_report(options.report, builds, status == 0)
            except OSError as error:
                parser.error(f"--report: {error}")
        return status


if __name__ == "__main__":
    sys.exit(main())
