#!/usr/bin/env python3
"""Prints the table of advice.md: each rule's predicted and measured gain on this host.

gains.py WORKBENCH tests/advice/x86.s
"""

import json
import re
import subprocess
import sys
import tempfile
from pathlib import Path
from typing import Any

ATTEMPTS = 5


def measure(workbench: str, file: str, function: str, iterations: int) -> str:
    for _ in range(ATTEMPTS):
        run = subprocess.run([workbench, "bench", "--json", "--loop", function, file], capture_output=True)
        case = json.loads(run.stdout)
        if case["state"] == "PASSED":
            break
    doubt = "" if case["state"] == "PASSED" else "?"
    return f"{case['measured']['median'] / iterations:.2f}{doubt}" if case["measured"] else "not run"


def spliced(text: str, loop: dict[str, Any], rewrite: dict[str, Any]) -> str:
    """`text` with the new loop alone in place of the old. `advise -o` would refuse those that are not drop-ins."""
    lines = text.splitlines()
    first, last = (loop["instructions"][end]["line"] for end in (0, -1))
    setup = [line for line in rewrite["guard"] if not line.endswith("remainder")] + rewrite["before"]
    body = rewrite["body"][:-1] + [re.sub(r"\S+$", "1b", rewrite["body"][-1])]
    lines[first - 1 : last] = [*setup, ".p2align 4", "1:", *body, *rewrite["after"]]
    return "\n".join(lines) + "\n"


def main(workbench: str, cases: str) -> None:
    advised = json.loads(subprocess.check_output([workbench, "advise", "--json", cases]))
    print(f"| Rule | Predicted on {advised['arch']} | Measured |\n|---|--:|--:|")
    for loop in advised["loops"]:
        rule = loop["function"]
        for advice in [advice for advice in loop["advice"] if advice["rule"] == rule][:1]:
            with tempfile.TemporaryDirectory() as folder:
                new = str(Path(folder, "new.s"))
                Path(new).write_text(spliced(Path(cases).read_text(), loop, advice["rewrite"]))
                before = measure(workbench, cases, rule, 1)
                after = measure(workbench, new, rule, advice["rewrite"]["iterations"])
            print(f"| `{rule}` | {loop['cycles']:.2f} → {advice['cycles_after']:.2f} | {before} → {after} |")


if __name__ == "__main__":
    main(*sys.argv[1:])
