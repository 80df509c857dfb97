"""Draw the wooden table top and the app icon into web/static/art: `python scripts/table_art.py`."""

import math
import random
import shutil
from pathlib import Path

from playwright.sync_api import sync_playwright

from stammtisch.art.faces import suit_sign
from stammtisch.art.library import NAMESPACE, definitions, group

FOLDER = Path(__file__).parents[1] / "src/stammtisch/web/static/art"
LENGTH, PLANK = 1200, 150
PLANK_COLOURS = ("#6e4424", "#663e20", "#724827", "#694021", "#704525", "#643d1f")
STEP = 40


def grain_line(height, knot, waves):
    """A smooth line along a plank that swerves round the knot and ends as it starts, so that tiles join."""
    knot_x, knot_y = knot

    def y(x):
        swell = sum(
            size * math.sin(math.tau * count * x / LENGTH + phase + height / 60)
            for count, size, phase in waves
        )
        near = math.exp(-(((x - knot_x) / 120) ** 2) - abs(height - knot_y) / 36)
        inside = math.sin(math.pi * height / PLANK)
        return height + inside * (swell + math.copysign(20, height - knot_y) * near)

    def before(x):
        return y(x) - (y(x + 1) - y(x - 1)) / 2 * STEP / 3

    curves = (f"S{x - STEP // 3} {before(x):.1f} {x} {y(x):.1f}" for x in range(STEP, LENGTH + 1, STEP))
    return f"M0 {y(0):.1f}" + "".join(curves)


def grain(name, chance):
    knot = (chance.uniform(400, 800), chance.uniform(55, 95))
    waves = [(count, size, chance.uniform(0, math.tau)) for count, size in ((1, 7), (2, 3.5), (5, 0.9))]
    lines, height = [], 3.0
    while height < PLANK - 3:
        colour = chance.choice(("#2b1505", "#2b1505", "#d79c5c"))
        width, opacity = chance.choice(((0.7, 0.26), (1, 0.2), (1.6, 0.13), (5, 0.06)))
        path = grain_line(height, knot, waves)
        lines.append(
            f'<path d="{path}" stroke="{colour}" stroke-width="{width}" stroke-opacity="{opacity}"/>'
        )
        height += chance.uniform(3, 8)
    x = knot[0]
    y = knot[1] + sum(
        size * math.sin(math.tau * n * x / LENGTH + phase + knot[1] / 60) for n, size, phase in waves
    )
    lines += [
        f'<ellipse cx="{x:.0f}" cy="{y:.0f}" rx="{size**1.5:.0f}" ry="{size}"'
        ' fill="#2b1505" fill-opacity=".07" stroke="#2b1505" stroke-opacity=".16"/>'
        for size in (3, 6, 10, 14)
    ]
    return group(*lines, fill="none").replace("<g", f'<g id="{name}"', 1)


def wood():
    """Plain strokes and no filter: a phone repaints this behind every moving card."""
    chance = random.Random(4)
    planks = []
    for index, colour in enumerate(PLANK_COLOURS):
        shift = index * 470 % LENGTH
        copies = "".join(f'<use href="#grain-{index % 2}" x="{x}"/>' for x in (shift - LENGTH, shift))
        planks.append(
            group(
                f'<rect width="{LENGTH}" height="{PLANK}" fill="{colour}"/>{copies}',
                f'<path d="M0 1H{LENGTH}" stroke="#241004" stroke-width="2" stroke-opacity=".6"/>',
                f'<path d="M0 2.5H{LENGTH}" stroke="#e2ab6c" stroke-opacity=".16"/>',
                transform=f"translate(0 {index * PLANK})",
            )
        )
    height = PLANK * len(PLANK_COLOURS)
    size = f'width="{LENGTH}" height="{height}" viewBox="0 0 {LENGTH} {height}"'
    grains = grain("grain-0", chance) + grain("grain-1", chance)
    return f'<svg xmlns="{NAMESPACE}" {size}><defs>{grains}</defs>{"".join(planks)}</svg>\n'


def icon():
    """A beer mat with the four suits."""
    places = {"E": (170, 166), "H": (340, 176), "S": (170, 340), "L": (340, 336)}
    signs = "".join(suit_sign(suit, "wuerttemberg", x, y, 166) for suit, (x, y) in places.items())
    mat = (
        '<circle cx="256" cy="256" r="252" fill="#fdf5df"/>'
        '<circle cx="256" cy="256" r="232" fill="none" stroke="#c8261e" stroke-width="12"/>'
    )
    return f'<svg xmlns="{NAMESPACE}" viewBox="0 0 512 512">{definitions(signs)}{mat}{signs}</svg>\n'


def main():
    (FOLDER / "wood.svg").write_text(wood())
    (FOLDER / "icon.svg").write_text(icon())
    with sync_playwright() as playwright:
        page = playwright.chromium.launch(executable_path=shutil.which("chromium")).new_page()
        # On green, and small enough for the circle that a phone's mask leaves.
        page.set_content(f'<body style="margin:10vw;background:#27543a;line-height:0">{icon()}')
        for size in (192, 512):
            page.set_viewport_size({"width": size, "height": size})
            page.screenshot(path=FOLDER / f"icon-{size}.png")


if __name__ == "__main__":
    main()
