"""How many deals can be won under each variant: `python -m tests.benchmarks.solver_variants`.

It prints the table of docs/variants.md.
"""

import argparse
import json
from collections import Counter
from math import sqrt

from accordion_qt.core.variants import VARIANTS
from tests.benchmarks.solver_speed import solving

Z = 1.959964  # 95%


def wilson(wins, count):
    share, spread = wins / count, Z * Z / count
    reach = Z * sqrt(share * (1 - share) / count + spread / (4 * count))
    return [(share + spread / 2 + side) / (1 + spread) for side in (-reach, reach)]


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("names", nargs="*", default=list(VARIANTS), help="the variants")
    parser.add_argument("--deals", type=int, default=100_000, help="how many, from deal 1")
    options = parser.parse_args()
    count = options.deals
    print("| Rules | Won | Lost | Unknown | Can be won | 95% interval |")
    print("|---|--:|--:|--:|--:|--:|")
    for name in options.names:
        target = ["--target", "AS"] if VARIANTS[name].needs_target else []
        with solving("--deals", f"1-{count}", "--rules", name, *target) as process:
            verdicts = Counter(json.loads(line)["verdict"] for line in process.stdout)
        won, lost, unknown = (verdicts[key] for key in ("winnable", "lost", "unknown"))
        low, high = wilson(won, count)[0], wilson(won + unknown, count)[1]
        print(
            f"| `{name}` | {won:,} | {lost:,} | {unknown:,} ({unknown / count:.3%}) "
            f"| {won / count:.3%} | {low:.3%} to {high:.3%} |",
            flush=True,
        )


if __name__ == "__main__":
    main()
