#!/usr/bin/env python3
"""Prints the errors of accuracy.md and draws its plot.

    accuracy.py WORKBENCH OUT.svg SET.jsonl...

A set's name starts with its CPU. Each of its lines is an object with `id`, `cycles` and `asm`; the part of an id
before the first `-` names the kernel that the loop is a build of.
"""

import json
import math
import statistics
import subprocess
import sys
import tempfile
from pathlib import Path
from typing import NamedTuple

HELD_OUT = Path(__file__).parent.parent / "tests/measured/held-out.txt"
SIDE, MARGIN, LEAST, MOST = 340, 46, 0.8, 64


class Point(NamedTuple):
    measured: float
    predicted: float
    held_out: bool


def predict(workbench: str, loops: Path) -> list[Point]:
    cases = [json.loads(line) for line in loops.read_text().splitlines()]
    arch = loops.name.split("-")[0]
    held_out = set(HELD_OUT.read_text().splitlines())
    with tempfile.TemporaryDirectory() as folder:
        files = [Path(folder, f"{index}.s") for index in range(len(cases))]
        for file, case in zip(files, cases):
            file.write_text(case["asm"])
        output = subprocess.check_output([workbench, "analyze", "--json", "--arch", arch, *map(str, files)])
    cycles = [json.loads(line)["loops"][0]["cycles"] for line in output.splitlines()]
    return [Point(case["cycles"], each, case["id"].split("-")[0] in held_out) for case, each in zip(cases, cycles)]


def summary(points: list[Point]) -> str:
    errors = [100 * abs(point.predicted / point.measured - 1) for point in points]
    mean, doubt = statistics.mean(errors), statistics.stdev(errors) / math.sqrt(len(errors))
    close = sum(error <= 10 for error in errors) / len(errors)
    return f"{len(errors)} loops, {mean:.1f}% ± {doubt:.1f}, {close:.0%} within 10%"


def along(cycles: float) -> float:
    return round(SIDE * math.log(min(max(cycles, LEAST), MOST) / LEAST) / math.log(MOST / LEAST), 1)


def panel(title: str, points: list[Point]) -> list[str]:
    parts = [
        f'<text x="{SIDE / 2}" y="-12" font-weight="bold">{title}</text>',
        f'<text x="{SIDE / 2}" y="{SIDE + 34}">measured cycles per iteration</text>',
        f'<text transform="translate(-30 {SIDE / 2}) rotate(-90)">predicted</text>',
        f'<path d="M0 {SIDE}L{SIDE} 0" stroke="#888"/>',
    ]
    for tick in (2**power for power in range(7)):
        x, y = along(tick), round(SIDE - along(tick), 1)
        parts.append(f'<path d="M{x} 0V{SIDE}M0 {y}H{SIDE}" stroke="#e4e4e4"/>')
        parts.append(f'<text x="{x}" y="{SIDE + 16}">{tick}</text><text x="-12" y="{y + 4:.1f}">{tick}</text>')
    for held_out, name, colour in (False, "others", "#0072b2"), (True, "held out", "#d55e00"):
        chosen = (point for point in points if point.held_out == held_out)
        dots = sorted({f"M{along(point.measured)} {SIDE - along(point.predicted):.1f}h0" for point in chosen})
        parts.append(f'<path d="{"".join(dots)}" stroke="{colour}" stroke-width="4" stroke-linecap="round"/>')
        parts.append(f'<text x="50" y="{20 + 16 * held_out}" fill="{colour}">{name}</text>')
    return parts


def main() -> None:
    workbench, picture, *sets = sys.argv[1:]
    step = SIDE + 2 * MARGIN
    parts = [
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{step * len(sets)}" height="{step}" font-family="sans-serif"'
        ' font-size="12" text-anchor="middle"><rect width="100%" height="100%" fill="white"/>'
    ]
    for index, loops in enumerate(map(Path, sets)):
        points = predict(workbench, loops)
        for held_out, name in (True, "held out"), (False, "others"):
            if chosen := [point for point in points if point.held_out == held_out]:
                print(f"{loops.stem}, {name}: {summary(chosen)}")
        parts += [f'<g transform="translate({index * step + MARGIN} {MARGIN})">', *panel(loops.stem, points), "</g>"]
    Path(picture).write_text("\n".join([*parts, "</svg>\n"]))


if __name__ == "__main__":
    main()
