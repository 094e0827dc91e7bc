"""What the site and the reports show: the map, the scoreboard, battle cards and the manual."""

from sss_pages.api import (
    Block,
    Board,
    Briefing,
    Cell,
    Mark,
    Names,
    PublicView,
    Sheet,
    Standing,
    Text,
    paragraph,
    section,
    table,
    text,
)
from sss_pages.rulesets.shared.tabletop.reports import story_blocks

from .days import tallies
from .ground import capture_points, defender_of
from .model import FACTIONS, Battle, Front, Rules, View
from .turns import warband_limit


def _word(key: str, /, **args: object) -> Text:
    return text(f"borders.{key}", **args)


def _heads(*keys: str) -> list[Cell]:
    return [_word(f"label.{key}") for key in keys]


def _player(player: str) -> Text:
    return _word("player", player=player)


def _plot(plot: str) -> Text:
    return _word("plot", plot=plot)


def plot_names(rules: Rules) -> Names:
    return {"plot": {key: plot.name("участка", "участок") for key, plot in rules.atlas.regions.items()}}


def public_view(rules: Rules, front: Front) -> PublicView:
    sheets = [_battle_card(rules, front, front.battle)] if front.battle else []
    notices = []
    if front.phase != "muster":
        sheets.append(_scoreboard(front))
    if battle := front.awaited_battle():
        notices.append(_word("awaited", attacker=battle.attacker, defender=battle.defender, plot=battle.plot))
    if front.phase in ("move", "battle") and (waiting := front.order[front.turn + 1 :]):
        notices.append(_word("still_to_move", players=waiting))
    return {
        "names": plot_names(rules),
        "standings": [_standing(rules, front, player) for player in _ranking(front)],
        "score": _word("label.points"),
        "goal": _word("goal", days=rules.tables.round_limit),
        "board": _board(rules, front),
        "people": [],
        "sheets": sheets,
        "notices": notices,
    }


def _ranking(front: Front) -> list[str]:
    rank = {faction: index for index, faction in enumerate(tallies(front))}
    return sorted(
        front.players,
        key=lambda name: (rank.get(front.players[name].faction, 0), -front.players[name].points),
    )


def _standing(rules: Rules, front: Front, player: str) -> Standing:
    commander = front.players[player]
    standing: Standing = {"player": player, "score": commander.points}
    if commander.faction:
        standing["team"] = commander.faction
        standing["colour"] = FACTIONS[commander.faction]
        standing["facts"] = [
            (_word("label.position"), _plot(commander.at)),
            (_word("label.wins"), commander.wins),
            (_word("label.losses"), commander.losses),
            (_word("label.limit"), warband_limit(rules, front, player)),
        ]
    return standing


def _board(rules: Rules, front: Front) -> Board:
    places = [plot.place(plot_id) for plot_id, plot in rules.atlas.regions.items()]
    for place in places:
        if place["id"] in front.owners:
            place["owner"] = front.owners[place["id"]]
            place["facts"] = [(_word("label.faction"), text(f"team.{front.faction_at(place['id'])}"))]
    marks: list[Mark] = [
        {"place": home, "icon": "castle", "text": _word("home", faction=faction)}
        for faction, home in rules.homes.items()
        if front.phase == "muster" or front.team(faction)
    ]
    for player, commander in front.players.items():
        if commander.at:
            marks.append({"place": commander.at, "icon": "army", "text": _player(player), "owner": player})
        if commander.barricade:
            label = text("bonus.barricade")
            marks.append({"place": commander.at, "icon": "barricade", "text": label, "owner": player})
    if battle := front.awaited_battle():
        marks.append({"place": battle.plot, "icon": "battle", "text": _title(battle)})
    return {
        "layout": "regions",
        "domain": "plot",
        "places": places,
        "links": rules.atlas.links(),
        "marks": marks,
    }


def _scoreboard(front: Front) -> Sheet:
    factions = table(
        _heads("faction", "points", "plots", "wins"),
        [[text(f"team.{faction}"), *tally] for faction, tally in tallies(front).items()],
    )
    rows: list[list[Cell]] = []
    for player in _ranking(front):
        one = front.players[player]
        rows.append(
            [_player(player), text(f"team.{one.faction}"), one.points, one.wins, one.losses, one.captures]
        )
    players = table(_heads("player", "faction", "points", "wins", "losses", "captures"), rows)
    return {"id": "scoreboard", "title": _word("scoreboard"), "blocks": [factions, players], "featured": True}


def _title(battle: Battle) -> Text:
    return _word("battle", battle=battle.number, plot=battle.plot)


def _battle_card(rules: Rules, front: Front, battle: Battle) -> Sheet:
    clones = [_word("clone", bonus=bonus, points=points) for bonus, points in battle.clones.items()]
    attacker, defender = battle.players
    sides: list[list[Cell]] = [
        [_word("label.attacker"), _player(attacker), battle.limits[attacker], "—"],
        [
            _word("label.defender"),
            _player(defender),
            battle.limits[defender],
            _word("list", items=clones) if clones else "—",
        ],
    ]
    blocks: list[Block] = [table(_heads("side", "player", "limit", "clones"), sides)]
    if battle.helper:
        blocks.append(paragraph(_word("helper", player=battle.helper)))
    if battle.outcome:
        blocks.insert(
            0,
            paragraph(
                _word(f"outcome.{battle.outcome}", attacker=attacker, defender=defender, day=battle.day)
            ),
        )
        if battle.invented:
            blocks.append(paragraph(text("tabletop.invented")))
        blocks += story_blocks({player: report.story for player, report in battle.reports.items()})
    else:
        points = rules.tables.points
        gains = {
            player: points.win + capture_points(rules, front, player, battle.plot)
            for player in battle.players
        }
        stake = _word(
            "stake", plot=battle.plot, attacker=gains[attacker], defender=gains[defender], loser=points.loss
        )
        blocks.insert(0, paragraph(stake))
        blocks += [
            paragraph(_word(f"claim.{report.result}", player=player, conceded=report.conceded))
            for player, report in battle.reports.items()
        ]
    return {
        "id": f"battle-{battle.number}",
        "title": _title(battle),
        "blocks": blocks,
        "featured": not battle.outcome,
    }


def briefing(rules: Rules, view: View) -> Briefing:
    commander = view.players[view.player]
    if not commander.faction:
        return {"blocks": [paragraph(_word("choose_faction"))], "marks": [], "names": {}}
    facts: list[list[Cell]] = [
        [_word("label.faction"), text(f"team.{commander.faction}")],
        [_word("label.position"), _plot(commander.at)],
        [_word("label.points"), commander.points],
        [_word("label.limit"), warband_limit(rules, view, view.player)],
        [_word("label.order"), _word("players", players=view.order)],
    ]
    blocks: list[Block] = [table([], facts)]
    battle = view.awaited_battle()
    if battle and view.player in battle.players:
        blocks.append(section(_title(battle), *_battle_card(rules, view, battle)["blocks"]))
    elif view.phase != "over":
        prospects = [
            [_plot(plot), _prospect(rules, view, plot)] for plot in rules.atlas.neighbours[commander.at]
        ]
        blocks.append(section(_word("prospects"), table([], prospects)))
    return {"blocks": blocks, "marks": [], "names": {}}


def _prospect(rules: Rules, view: View, plot: str) -> Text:
    """What a move there would bring, as things stand."""
    defender = defender_of(rules, view, view.player, plot)
    points = capture_points(rules, view, view.player, plot)
    if defender is None:
        return _word("prospect.capture", points=points) if points else _word("prospect.own")
    if view.player not in view.order[view.turn :]:
        return _word("prospect.battle", player=defender)
    if view.players[view.player].fought:
        return _word("prospect.barred")
    return _word("prospect.overrun" if view.players[defender].fought else "prospect.battle", player=defender)


def manual(rules: Rules) -> list[Sheet]:
    tables = rules.tables
    day: list[Block] = [
        paragraph(_word("manual.factions")),
        table([], [[text(f"team.{name}"), text(f"team.{name}.help")] for name in rules.homes]),
        paragraph(_word("manual.day", days=tables.round_limit, die=tables.initiative_die)),
        paragraph(_word("manual.move")),
        paragraph(_word("manual.ahead")),
    ]
    clones: list[list[Cell]] = [
        [text(f"bonus.{bonus}"), text(f"bonus.{bonus}.help"), f"{share}%", tables.warband * share // 100]
        for bonus, share in vars(tables.clones).items()
    ]
    battles: list[Block] = [
        paragraph(_word("manual.battle", warband=tables.warband, pushback=tables.pushback)),
        table(_heads("bonus", "when", "share", "dearest"), clones),
        paragraph(_word("manual.rapid", pushback=tables.rapid_pushback, fatigue=tables.fatigue)),
        paragraph(_word("manual.second_attack")),
        paragraph(_word("manual.reports")),
    ]
    scoring: list[Block] = [
        table([], [[_word(f"manual.points.{deed}"), points] for deed, points in vars(tables.points).items()]),
        paragraph(_word("manual.victory")),
    ]
    chapters = {"days": day, "battles": battles, "scoring": scoring}
    return [
        {"id": key, "title": _word(f"chapter.{key}"), "blocks": blocks} for key, blocks in chapters.items()
    ]
