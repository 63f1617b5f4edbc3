#!/usr/bin/env python3
"""Prints the table of advice.md that sets our schedules beside SLOTHY's, for the Cortex-A55.

slothy.py WORKBENCH SLOTHY [NAME...]

SLOTHY is a checkout of https://github.com/slothy-optimizer/slothy. Names choose among its Kyber and Dilithium examples.
"""

import json
import re
import resource
import subprocess
import sys
import tempfile
from pathlib import Path
from typing import Any

Json = dict[str, Any]

SUFFIX = "_opt_a55"


def loops(workbench: str, command: str, text: str, *arguments: str) -> list[Json]:
    """The loops of `text`, without the headers of SLOTHY's test harness, which only load addresses."""
    with tempfile.NamedTemporaryFile("w", suffix=".S") as file:
        file.write("#define ASM_LOAD(register, symbol) adr register, symbol\n" + re.sub(r"#include.*", "", text))
        file.flush()
        output = subprocess.check_output([workbench, command, "--json", "--arch", "a55", *arguments, file.name])
    found: list[Json] = json.loads(output)["loops"]
    return found


def wall_time(text: str, label: str) -> str:
    """What SLOTHY's comment in the loop says that its solver took."""
    body = re.search(rf"^\s*{label}:(.*?)^[^/\n]*\b{label}\b", text, re.DOTALL | re.MULTILINE)
    seconds = re.search(r"Wall time:\s*([\d.]+)s", body[1]) if body else None
    return f"{float(seconds[1]):.1f}" if seconds else ""


def processor_seconds() -> float:
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    return usage.ru_utime + usage.ru_stime


def print_rows(workbench: str, naive: Path, optimised: Path) -> None:
    theirs = {loop["label"]: loop["cycles"] for loop in loops(workbench, "analyze", optimised.read_text())}
    for loop in loops(workbench, "analyze", naive.read_text()):
        label = loop["label"]
        start = processor_seconds()
        advice = loops(workbench, "advise", naive.read_text(), "--rule", "schedule", "--loop", label)[0]["advice"]
        seconds = processor_seconds() - start
        ours = min((it["cycles_after"] for it in advice if it["rewrite"]["drop_in"]), default=loop["cycles"])
        cells = [
            f"`{naive.stem}`",
            label.removeprefix("layer").removesuffix("_start"),
            str(len(loop["instructions"])),
            *(f"{cycles:.0f}" for cycles in (loop["cycles"], theirs[label], ours)),
            f"{ours / theirs[label] - 1:+.1%}",
            wall_time(optimised.read_text(), label),
            f"{seconds:.1f}",
        ]
        print(f"| {' | '.join(cells)} |", flush=True)


def main(workbench: str, slothy: str, *names: str) -> None:
    print("| Example | Layers | Instructions | Naive | SLOTHY | Ours | Difference | SLOTHY's seconds | Our seconds |")
    print("|---|---|" + "--:|" * 7)
    for scheme in ("kyber", "dilithium"):
        for optimised in sorted(Path(slothy, "examples/opt/aarch64", scheme).glob(f"*{SUFFIX}.s")):
            name = optimised.stem.removesuffix(SUFFIX)
            if name in names or not names:
                print_rows(workbench, Path(slothy, "examples/naive/aarch64", scheme, f"{name}.s"), optimised)


if __name__ == "__main__":
    main(*sys.argv[1:])
