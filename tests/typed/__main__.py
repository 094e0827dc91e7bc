"""Scores the reader of typed orders: `python -m tests.typed [--unseen | --more]`."""

import argparse
import sys
from collections import Counter

from .scoring import labelled, verdict

parser = argparse.ArgumentParser(description=__doc__)
parser.add_argument("--unseen", dest="part", action="store_const", const="unseen", help="the third set aside")
parser.add_argument("--more", dest="part", action="store_const", const="more", help="the lines written later")

verdicts = [(case, verdict(case)) for case in labelled(parser.parse_args().part or "seen")]
for case, result in verdicts:
    if result != "understood":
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
sys.exit(any(result == "misread" for _, result in verdicts))
