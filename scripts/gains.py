#!/usr/bin/env python3
"""Prints the tables of advice.md: predicted and measured gains on this host.

gains.py WORKBENCH rules tests/advice/x86.s
gains.py WORKBENCH programs POLYBENCH LLAMA2 [COMPILER FLAGS...]

POLYBENCH is a folder with PolyBench/C 4.2.1, and LLAMA2 is a checkout of llama2.c.
"""

import json
import subprocess
import sys
from collections.abc import Callable
from pathlib import Path
from typing import Any

Json = dict[str, Any]

# PolyBench's kernels, each with the place among its function's loops of the one that takes most of its time.
KERNELS = {
    "gemm": 1,
    "2mm": 1,
    "atax": 0,
    "bicg": 0,
    "gesummv": 0,
    "trisolv": 0,
    "durbin": 0,
    "jacobi-2d": 0,
    "seidel-2d": 0,
}


def advise(workbench: str, *arguments: str) -> Json:
    advised: Json = json.loads(subprocess.check_output([workbench, "advise", "--json", *arguments]))
    return advised


def gain(before: float, after: float) -> str:
    return f"{before:.2f} → {after:.2f}"


def results(measured: Json) -> str:
    if measured["results"] != "agree":
        return str(measured["results"])
    return f"within {measured['tolerance']:.0e}" if measured["tolerance"] else "the same"


def doubt(measured: Json) -> str:
    return "" if measured["trusted"] else "?"


def rules(workbench: str, cases: str) -> None:
    """A row for each function of `cases` that is named after a rule, in cycles per iteration."""
    advised = advise(workbench, cases)
    print(f"| Rule | Predicted on {advised['arch']} | Measured | Results |\n|---|--:|--:|---|")
    for loop in advised["loops"]:
        rule = loop["function"]
        if any(advice["rule"] == rule for advice in loop["advice"]):
            advice = advise(workbench, "--measure", "--rule", rule, "--loop", rule, cases)["loops"][0]["advice"][0]
            measured = advice["measured"]
            predicted = gain(loop["cycles"], advice["cycles_after"])
            timed = gain(measured["cycles_before"], measured["cycles_after"]) + doubt(measured)
            print(f"| `{rule}` | {predicted} | {timed} | {results(measured)} |")


def print_rows(name: str, loop: Json) -> None:
    """A row for the loop's best drop-in, and one for its best flags, in cycles per element."""
    drop_ins = [advice for advice in loop["advice"] if advice["rewrite"] and advice["rewrite"]["drop_in"]]
    by_flags = [advice for advice in loop["advice"] if advice["rule"] == "flags"]
    if not drop_ins:
        print(f"| {name} | no drop-in | | | |")
    for best in drop_ins[:1] + by_flags[:1]:
        measured = best["measured"]
        change = f"`{' '.join(best['flags'])}`" if best["rule"] == "flags" else ", ".join(best["steps"])
        predicted = gain(loop["cycles"] / loop["work"]["elements"], best["cycles_per_element_after"])
        timed = measured["not_timed"] or gain(
            measured["cycles_per_element_before"], measured["cycles_per_element_after"]
        )
        print(f"| {name} | {change} | {predicted} | {timed}{doubt(measured)} | {results(measured)} |", flush=True)


def programs(workbench: str, polybench: str, llama2: str, *given: str) -> None:
    print("| Loop | Advice | Predicted | Measured | Results |\n|---|---|--:|--:|---|")
    chosen = [(name, next(Path(polybench).rglob(f"{name}.c")), "kernel_", place) for name, place in KERNELS.items()]
    chosen += [(f"llama2.c `{function}`", Path(llama2, "run.c"), function, 0) for function in ("matmul", "rmsnorm")]
    for name, file, function, place in chosen:
        flags = list(given or ["-O2"])
        if name in KERNELS:
            flags += ["-fno-inline", f"-I{polybench}/utilities"]
        loops = json.loads(subprocess.check_output([workbench, "analyze", "--json", str(file), "--", *flags]))["loops"]
        label = [it["label"] for it in loops if it["function"].startswith(function) and it["role"] == "main"][place]
        arguments = ["--measure", "--data", "L1", "--loop", label, str(file), "--", *flags]
        print_rows(name, advise(workbench, *arguments)["loops"][0])


if __name__ == "__main__":
    tables: dict[str, Callable[..., None]] = {"rules": rules, "programs": programs}
    tables[sys.argv[2]](sys.argv[1], *sys.argv[3:])
