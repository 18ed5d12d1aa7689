"""Prints the benchmark's results as Markdown tables."""

from statistics import geometric_mean


def table(title, heads, rows):
    print(f"\n## {title}\n")
    for row in (heads, ["---"] * len(heads), *rows):
        cells = (figure(each) if isinstance(each, float) else str(each) for each in row)
        print(f"| {' | '.join(cells)} |", flush=True)


def figure(value):
    return f"{value:.0f}" if value >= 100 else f"{value:.3g}"


def at_most(value, limit):
    return f"{limit:g} or less: {'met' if value <= limit else 'MISSED'}"


def at_least(value, limit):
    return f"{limit:g} or more: {'met' if value >= limit else 'MISSED'}"


def mean_ratio(ours, theirs, names):
    return geometric_mean(ours[name] / theirs[name] for name in names)
