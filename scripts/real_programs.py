#!/usr/bin/env python3
"""Prints the tables of docs/accuracy.md: whole programs, timed by themselves on this host, beside their predictions.

    real_programs.py WORKBENCH [STREAM...]

Each STREAM is a program of John McCalpin's benchmark that you have, with its kernels as functions of their own
(`tuned_STREAM_Copy` and so on). The stencil is tests/measured/stencil.c. The host should be idle.
"""

import json
import re
import statistics
import subprocess
import sys
import tempfile
from pathlib import Path
from typing import Any

STENCIL = Path(__file__).resolve().parent.parent / "tests/measured/stencil.c"
GRIDS = [(40, 500), (1000, 500), (80_000, 500), (8000, 5000), (400, 100_000), (20, 2_000_000)]
RUNS = 3

Loop = dict[str, Any]


def output(*command: str | Path) -> str:
    return subprocess.check_output(command, text=True)


def main_loop(workbench: str, program: str | Path, function: str, *options: str) -> Loop:
    """The function's loop that handles the most elements."""
    loops: list[Loop] = json.loads(output(workbench, "analyze", "--json", program, *options))["loops"]
    own = [loop for loop in loops if (loop["function"] or "").startswith(function)]
    return max(own, key=lambda loop: loop["work"]["elements"] or 0)


def figures(loop: Loop, measured: float) -> str:
    predicted = loop["cycles_per_element"]
    in_l1 = loop["levels"]["L1"] / loop["work"]["elements"]
    return (
        f"{loop['data']} | {in_l1:.2f} | **{predicted:.2f}** | **{measured:.2f}** | {predicted / measured - 1:+.0%} |"
    )


def size(count: float) -> str:
    return f"{count / 1e6:.3g} MB"


def stencil_table(workbench: str) -> float:
    """Returns the core's clock in GHz, which the stencil measures."""
    print("| Rows × columns | Arrays | Old rows from | Level | In L1 | Predicted | Measured | Error |")
    print("|---|--:|---|---|--:|--:|--:|--:|")
    clocks = []
    for rows, columns in GRIDS:
        with tempfile.TemporaryDirectory() as folder:
            program = Path(folder, "stencil")
            output("gcc", "-O3", "-march=x86-64-v3", f"-DROWS={rows}L", f"-DCOLUMNS={columns}L", STENCIL, "-o", program)
            runs = [[float(word) for word in output(program).split()] for _ in range(RUNS)]
            loop = main_loop(workbench, program, "sweep")
        clocks += [clock for _, clock in runs]
        measured = statistics.median(nanoseconds * clock for nanoseconds, clock in runs)
        levels = list(loop["levels"])
        nearest = min((stream["from"] for stream in loop["streams"]), key=levels.index)
        print(f"| {rows:,} × {columns:,} | {size(16 * rows * columns)} | {nearest} | {figures(loop, measured)}")
    return statistics.median(clocks)


def stream_table(workbench: str, programs: tuple[str, ...], clock: float) -> None:
    print("| Kernel | Arrays | Its own GB/s | Level | In L1 | Predicted | Measured | Error |")
    print("|---|--:|--:|---|--:|--:|--:|--:|")
    for program in programs:
        runs = "".join(output(program) for _ in range(RUNS))
        elements = int(re.findall(r"Array size = (\d+)", runs)[0])
        for kernel, arrays in [("Copy", 2), ("Scale", 2), ("Add", 3), ("Triad", 3)]:
            rate = statistics.median(float(rate) / 1000 for rate in re.findall(rf"{kernel}: +([\d.]+)", runs))
            loop = main_loop(workbench, program, f"tuned_STREAM_{kernel}")
            measured = 8 * arrays * clock / rate
            print(f"| {kernel} | {size(8 * arrays * elements)} | {rate:.1f} | {figures(loop, measured)}")


def main(workbench: str, *streams: str) -> None:
    clock = stencil_table(workbench)
    print()
    stream_table(workbench, streams, clock)
    print(f"\nThe core ran at {clock:.2f} GHz.")


if __name__ == "__main__":
    main(*sys.argv[1:])
