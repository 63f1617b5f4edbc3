#!/usr/bin/env python3
"""Runs workbench in a pseudo-terminal and saves its screen as PNG, for each theme and size."""

import argparse
import os
import pty
import select
import subprocess
import tempfile
import termios
from itertools import islice
from pathlib import Path

import pyte
from PIL import Image, ImageDraw, ImageFont

ROOT = Path(__file__).resolve().parent.parent
SIZES = [(80, 24), (160, 45)]
README_SIZE = (140, 30)
MEMORY_SIZE = (140, 36)
FONT_SIZE, CELL_WIDTH, CELL_HEIGHT = 15, 9, 18
QUIET_SECONDS = 1.0
PATIENCE_SECONDS = 30.0
# The Tango palette, which many terminals start with, under pyte's names.
ANSI = {
    "black": "2e3436", "red": "cc0000", "green": "4e9a06", "brown": "c4a000",
    "blue": "3465a4", "magenta": "75507b", "cyan": "06989a", "white": "d3d7cf",
    "brightblack": "555753", "brightred": "ef2929", "brightgreen": "8ae234", "brightbrown": "fce94f",
    "brightblue": "729fcf", "brightmagenta": "ad7fa8", "brightcyan": "34e2e2", "brightwhite": "eeeeec",
}  # fmt: skip
FOREGROUND, BACKGROUND = "d3d7cf", "101010"
DIM, BLINK, NORMAL, STEADY = 2, 5, 22, 25
BRAILLE = range(0x2800, 0x2900)
# The column and the row of the dot for each bit of a braille character.
BRAILLE_DOTS = [(0, 0), (0, 1), (0, 2), (1, 0), (1, 1), (1, 2), (0, 3), (1, 3)]
STENCIL = """\
void jacobi(long m, long n, double (*restrict a)[n], double (*restrict b)[n]) {
    for (long j = 1; j < m - 1; j++)
        for (long i = 1; i < n - 1; i++)
            b[j][i] = 0.25 * (a[j - 1][i] + a[j + 1][i] + a[j][i - 1] + a[j][i + 1]);
}
"""
EXTENDED_COLOURS, RGB_MODE = (38, 48), 2


class Screen(pyte.Screen):
    """pyte has no dim text, so this records it as blinking."""

    def select_graphic_rendition(self, *attrs: int) -> None:
        codes: list[int] = []
        rest = iter(attrs)
        for code in rest:
            if code in EXTENDED_COLOURS:
                mode = next(rest)
                codes += [code, mode, *islice(rest, 3 if mode == RGB_MODE else 1)]
            else:
                codes += {DIM: [BLINK], NORMAL: [NORMAL, STEADY]}.get(code, [code])
        super().select_graphic_rendition(*codes)


def capture(command: list[str], size: tuple[int, int], keys: str, folder: Path = ROOT) -> Screen:
    """The screen once the first result is shown, `keys` are pressed and the output has stopped."""
    screen = Screen(*size)
    stream = pyte.ByteStream(screen)
    master, slave = pty.openpty()
    termios.tcsetwinsize(slave, size[::-1])
    with tempfile.TemporaryDirectory() as home:
        env = {"TERM": "xterm-256color", "COLORTERM": "truecolor", "LANG": "C.UTF-8", "HOME": home}
        env["PATH"] = os.environ["PATH"]  # The compiler needs it.
        with subprocess.Popen(
            command, cwd=folder, env=env, stdin=slave, stdout=slave, stderr=slave, start_new_session=True
        ) as child:
            os.close(slave)
            try:
                while not any("cy/it" in line for line in screen.display):
                    if not select.select([master], [], [], PATIENCE_SECONDS)[0]:
                        raise TimeoutError
                    stream.feed(os.read(master, 1 << 16))
                os.write(master, keys.encode())
                while select.select([master], [], [], QUIET_SECONDS)[0] or "measuring" in screen.display[1]:
                    stream.feed(os.read(master, 1 << 16))
            except OSError:
                raise SystemExit("\n".join(screen.display).strip()) from None
            finally:
                child.kill()
                os.close(master)
    return screen


def colour(name: str, default: str) -> tuple[int, ...]:
    return tuple(bytes.fromhex(default if name == "default" else ANSI.get(name, name)))


def draw_braille(draw: ImageDraw.ImageDraw, code: int, ink: tuple[int, ...]) -> None:
    """The font has no braille, which the plots are drawn in."""
    for bit, (column, row) in enumerate(BRAILLE_DOTS):
        if code >> bit & 1:
            left, top = 1 + column * CELL_WIDTH // 2, 1 + row * CELL_HEIGHT // 4
            draw.rectangle((left, top, left + 1, top + 1), ink)


def render(screen: Screen) -> Image.Image:
    fonts = [ImageFont.truetype(f"DejaVuSansMono{weight}.ttf", FONT_SIZE) for weight in ("", "-Bold")]
    image = Image.new("RGB", (screen.columns * CELL_WIDTH, screen.lines * CELL_HEIGHT))
    for row in range(screen.lines):
        for column in range(screen.columns):
            cell = screen.buffer[row][column]
            fg, bg = colour(cell.fg, FOREGROUND), colour(cell.bg, BACKGROUND)
            if cell.blink:
                fg = tuple((3 * ink + 2 * paper) // 5 for ink, paper in zip(fg, bg, strict=True))
            if cell.reverse:
                fg, bg = bg, fg
            tile = Image.new("RGB", (CELL_WIDTH, CELL_HEIGHT), bg)
            draw = ImageDraw.Draw(tile)
            if len(cell.data) == 1 and ord(cell.data) in BRAILLE:
                draw_braille(draw, ord(cell.data), fg)
            else:
                draw.text((0, 0), cell.data, fg, fonts[cell.bold])
            if cell.underscore:
                draw.line((0, CELL_HEIGHT - 2, CELL_WIDTH, CELL_HEIGHT - 2), fg)
            image.paste(tile, (column * CELL_WIDTH, row * CELL_HEIGHT))
    return image


def save_for_docs(screen: Screen, path: Path) -> None:
    render(screen).quantize(256, Image.Quantize.MAXCOVERAGE).save(path, optimize=True)


def capture_memory_view(binary: str) -> Screen:
    """A stencil with its arrays in memory, measured at each size on this host."""
    with tempfile.TemporaryDirectory() as folder:
        Path(folder, "jacobi.c").write_text(STENCIL)
        subprocess.run(["gcc", "-O3", "-march=x86-64-v3", "-S", "jacobi.c"], cwd=folder, check=True)
        return capture([binary, "jacobi.s", "--data", "memory"], MEMORY_SIZE, "Rb", Path(folder))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("binary", type=Path)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--readme", action="store_true", help="make only the pictures of the README and the manual")
    parser.add_argument("--keys", default="j", help="what to press first")
    parser.add_argument("--llama", type=Path, default="llama2.c", help="the checkout of llama2.c for the README")
    options = parser.parse_args()
    options.folder.mkdir(parents=True, exist_ok=True)
    command = [str(options.binary.resolve()), "sample-kernels/dot.s", "--arch", "zen4"]
    if options.readme:
        matmul = [command[0], "run.c", "--function", "matmul", "--arch", "zen4", "--", "-Ofast", "-march=x86-64-v3"]
        save_for_docs(capture(matmul, README_SIZE, options.keys, options.llama), options.folder / "screen.png")
        save_for_docs(capture_memory_view(command[0]), options.folder / "memory.png")
        return
    looks = {path.stem: ["--theme", path.stem] for path in ROOT.glob("themes/*.yml")} | {"ascii": ["--ascii"]}
    for name, flags in looks.items():
        for size in SIZES:
            image = render(capture(command + flags, size, options.keys))
            image.save(options.folder / f"{name}-{size[0]}x{size[1]}.png")


if __name__ == "__main__":
    main()
