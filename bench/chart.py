"""The chart of docs/performance.md."""

from html import escape

LABELS, BARS, ROW = 400, 260, 24


def ratio_chart(ratios: dict[str, float]) -> str:
    """One bar a job, as long as its ratio, with a line where the baseline stands."""
    scale = BARS / max(ratios.values())
    width, height = LABELS + BARS + 60, ROW * (len(ratios) + 2)
    parts = [
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {width} {height}" width="{width}"'
        ' font-family="sans-serif" font-size="13">',
        '<rect width="100%" height="100%" rx="6" fill="white"/>',
        '<text x="12" y="22" font-weight="bold">Times as fast, on one thread</text>',
    ]
    for row, (job, ratio) in enumerate(ratios.items()):
        top, length = 36 + ROW * row, ratio * scale
        parts += [
            f'<text x="{LABELS - 8}" y="{top + 14}" text-anchor="end">{escape(job)}</text>',
            f'<rect x="{LABELS}" y="{top}" width="{length:.1f}" height="18" fill="#3274b8"/>',
            f'<text x="{LABELS + length + 6:.1f}" y="{top + 14}">{ratio:.1f}</text>',
        ]
    parts.append(f'<path d="M{LABELS + scale:.1f} 32V{height - 12}" stroke="#d9822b"/>')
    return "\n".join([*parts, "</svg>\n"])
