"""Scores the reader of typed orders: `python -m tests.typed [--unseen]`."""

import argparse
from collections import Counter

from .scoring import labelled, verdict

parser = argparse.ArgumentParser(description=__doc__)
parser.add_argument(
    "--unseen", action="store_true", help="score the part set aside; no line of it is printed"
)
unseen = parser.parse_args().unseen

verdicts = [(case, verdict(case)) for case in labelled("unseen" if unseen else "seen")]
for case, result in verdicts:
    if result != "understood" and not unseen:
        print(f"{result:8} {case.position:14} {case.line}")
for title, results in (
    ("orders", [result for case, result in verdicts if case.means is not None]),
    ("not orders", [result for case, result in verdicts if case.means is None]),
    ("all", [result for _, result in verdicts]),
):
    counts = Counter(results)
    print(
        f"{title}: {counts['understood']} of {len(results)} understood"
        f" ({counts['understood'] / len(results):.0%}),"
        f" {counts['refused']} refused, {counts['misread']} misread"
    )
