"""Draws modelled against measured time, as SVG."""
import math

SIDE, MARGIN, DECADES = 440, 52, 5
COLOURS = {"mi355x": "#0072b2", "mi308x": "#e69f00", "mi300x": "#009e73", "attention": "#cc3311"}


def place(microseconds: float) -> float:
    return math.log10(microseconds) / DECADES * SIDE


def label(x: float, y: float, text: str, more: str = "") -> str:
    return f'<text x="{x:.0f}" y="{y:.0f}" {more}>{text}</text>'


def scatter(points: list[tuple[str, float, float]]) -> str:
    """Each point is its series, the measured time and the modelled one."""
    size, centred = SIDE + MARGIN * 3 // 2, 'text-anchor="middle"'
    parts = [f'<svg xmlns="http://www.w3.org/2000/svg" width="{size}" height="{size}" '
             'font-family="sans-serif" font-size="12">',
             f'<rect width="{size}" height="{size}" fill="white"/>',
             f'<g transform="translate({MARGIN} {SIDE + MARGIN // 2})">',
             f'<path d="M0 0L{SIDE} -{SIDE}" stroke="#555"/>',
             label(SIDE / 2, 38, "Measured, in microseconds", centred),
             label(SIDE / 2, -38, "Modelled", f'{centred} transform="rotate(-90)"')]
    for decade in range(DECADES + 1):
        at, name = place(10**decade), f"{10**decade}" if decade < 3 else f"{10**(decade - 3)}k"
        parts += [f'<path d="M{at:.0f} 0V-{SIDE}M0 -{at:.0f}H{SIDE}" stroke="#ddd"/>',
                  label(at, 18, name, centred), label(-6, 4 - at, name, 'text-anchor="end"')]
    for row, (series, colour) in enumerate(COLOURS.items()):
        dots = {f"M{place(x):.0f} {-place(y):.0f}h0" for name, x, y in points if name == series}
        parts += [f'<path d="{"".join(sorted(dots))}" stroke="{colour}" stroke-width="3" '
                  'stroke-linecap="round" opacity="0.7"/>',
                  label(12, 22 + 18 * row - SIDE, series, f'fill="{colour}"')]
    return "\n".join([*parts, "</g></svg>\n"])
