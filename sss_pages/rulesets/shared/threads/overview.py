"""The campaign as a whole: a paragraph for a newcomer, and the epilogue."""

from sss_pages.api import Known, Text, Thread, text

from .deeds import leading_sides
from .fighting import Fighting, War
from .fortunes import Fall, Race

_RECENT = 3
_MOST_LEADERS = 3
_MOST_WARS = 2


def catch_up(known: Known) -> list[Text]:
    if known.round == known.first_round:
        return []
    race = next((one for one in known.threads if isinstance(one, Race)), None)
    wars = [one for one in known.threads if isinstance(one, War)]
    fallen = [row["player"] for row in known.standings if row.get("out")]
    if race and race.verdict:
        return [*_length(known, wars), *_greatest_war(wars), *race.summary()[:-1]]
    sentences = [
        text("overview.so_far", round=known.round - known.first_round, wars=len(wars), fallen=fallen)
    ]
    sides, row = leading_sides(known), next(iter(known.leaders), None)
    if row and len(sides) == 1:
        reached, needed = row.get("progress", (0, 0))
        since = race.leads[-1][0] if race and race.leads and race.leads[-1][1] == sides[0] else 0
        sentences.append(text("overview.leader", side=sides[0], since=since, gap=needed - reached))
    elif row and len(sides) <= _MOST_LEADERS:
        sentences.append(text("overview.level", sides=sides))
    else:
        sentences.append(text("overview.open"))
    running = sorted((war for war in wars if war.ended is None), key=lambda war: -_stir(war, known.round))
    for index, war in enumerate(running[:_MOST_WARS]):
        facts = {"story": war.id, "side": war.side, "foe": war.foe, "round": war.began}
        sentences.append(text("overview.war", **facts, first=not index))
    if not running and wars:
        last = max(wars, key=lambda war: war.ended or 0)
        sentences.append(text("overview.peace", story=last.id, round=last.ended))
    return sentences


def _stir(thread: Thread, round: int) -> int:
    return sum(line.weight for line in thread.lines if line.round > round - _RECENT)


def _length(known: Known, wars: list[War]) -> list[Text]:
    fighting = [one for one in known.threads if isinstance(one, Fighting)]
    facts = {
        "battles": sum(one.battles for one in fighting),
        "dead": sum(one.dead.total() for one in fighting),
    }
    return [
        text(
            "overview.length",
            round=known.round - known.first_round,
            whole=not known.first_round,
            wars=len(wars),
            **facts,
        )
    ]


def _greatest_war(wars: list[War]) -> list[Text]:
    """Only if it stands alone."""
    ranked = sorted(wars, key=lambda war: (-war.dead.total(), -war.battles))
    costs = [(war.dead.total(), war.battles) for war in ranked[:2]]
    if len(costs) < 2 or costs[0] == costs[1]:
        return []
    war, by_dead = ranked[0], costs[0][0] > costs[1][0]
    if not by_dead and costs[0][0]:
        return []
    facts = {"story": war.id, "side": war.side, "foe": war.foe, "battles": war.battles}
    return [text("overview.greatest", **facts, dead=costs[0][0])]


def epilogue(known: Known) -> list[list[Text]]:
    wars = [one for one in known.threads if isinstance(one, War)]
    race = next(one for one in known.threads if isinstance(one, Race))
    falls = [one for one in known.threads if isinstance(one, Fall) and one.out]
    fates = [
        text("overview.fell", side=fall.side, round=fall.ended, first=not index)
        for index, fall in enumerate(sorted(falls, key=lambda fall: fall.ended or 0))
    ]
    winners = next(line for line in race.lines if line.kind == "ended").args["winners"]
    sides = {
        row.get("team", row["player"]): row["player"] in winners
        for row in known.standings
        if not row.get("out")
    }
    closing = (
        [text("overview.outlived", sides=rest)] if (rest := [one for one in sides if not sides[one]]) else []
    )
    if won := [one for one in sides if sides[one]]:
        closing.append(text("overview.won", sides=won))
    paragraphs = [[*_length(known, wars), *_greatest_war(wars)], fates, [*race.summary()[:-1], *closing]]
    return [paragraph for paragraph in paragraphs if paragraph]
