"""python -m tests.endurance TALLY: the long run of bot campaigns, from where TALLY says it stopped."""

import argparse
import gc
import json
import sys
import traceback
from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path
from time import process_time

from sss_pages.cli.main import GC_THRESHOLD
from tests.endurance import campaigns


def attempt(seed):
    """What came about in the campaign, or else why it failed."""
    began, (game, is_recorded) = process_time(), campaigns.plan(seed)
    way = "recorded" if is_recorded else "in_memory"
    try:
        return campaigns.play(seed) + Counter({way: 1, f"{way}_seconds": process_time() - began})
    except Exception as error:
        where = traceback.extract_tb(error.__traceback__)[-1]
        return f"{game}: {error!r} ({Path(where.filename).name}:{where.lineno})"


def run(file, total, each=map):
    """Plays the campaigns that failed before, then new ones, and saves the tally after each."""
    tally = (
        json.loads(file.read_text()) if file.exists() else {"format": 1, "next": 0, "failed": {}, "games": {}}
    )
    seeds = [*map(int, tally["failed"]), *range(tally["next"], total)]
    for seed, seen in zip(seeds, each(attempt, seeds), strict=True):
        if isinstance(seen, str):
            tally["failed"][str(seed)] = seen
        else:
            game, _ = campaigns.plan(seed)
            tally["failed"].pop(str(seed), None)
            tally["games"][game] = seen + Counter(tally["games"].get(game))
        tally["next"] = max(tally["next"], seed + 1)
        draft = file.with_suffix(".new")
        draft.write_text(json.dumps(tally, indent=1))
        draft.replace(file)
    return tally


def report(tally, total):
    """Prints the tally, and gives what is wrong with it."""
    wrong = [f"Seed {seed} failed in {cause}" for seed, cause in tally["failed"].items()]
    for game in campaigns.GAMES:
        seen, needed = Counter(tally["games"].get(game)), campaigns.must_occur(game)
        ways = [way for way in ("in_memory", "recorded") if seen[way]]
        print(game, *(f"{seen[way]} {way} at {seen[f'{way}_seconds'] / seen[way]:.1f} s;" for way in ways))
        print("  ", ", ".join(f"{kind} {seen[kind]}" for kind in needed))
        if missing := [kind for kind in needed if not seen[kind]]:
            wrong.append(f"Never came about in {game}: {', '.join(missing)}")
        if game.startswith("sss"):
            print(f"   {seen['six'] - seen['six_at_limit']} of {seen['six']} for six ended before the limit")
            if 2 * seen["six_at_limit"] > seen["six"]:
                wrong.append(f"Most campaigns of {game} for six drifted to the round limit")
    print(f"{tally['next']} of {total} campaigns played, {len(tally['failed'])} failed")
    return wrong


def main(arguments):
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("tally", type=Path)
    parser.add_argument("--campaigns", type=int, default=10_000, help="stop at so many in all")
    parser.add_argument("--jobs", type=int, default=1, help="how many processes play")
    options = parser.parse_args(arguments)
    with ProcessPoolExecutor(options.jobs, initializer=gc.set_threshold, initargs=[GC_THRESHOLD]) as pool:
        tally = run(options.tally, options.campaigns, pool.map if options.jobs > 1 else map)
    return "\n".join(report(tally, options.campaigns)) or 0


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
