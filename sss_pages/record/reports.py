"""Writes the private reports, with their sentences in both languages."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Any

from ..kernel.events import IN_MARKDOWN, Event, Fate
from ..kernel.menu import menu_to_json
from ..kernel.news import Outcome
from ..kernel.problems import errors_in
from ..kernel.schema import save
from ..kernel.text import Names, Text, text
from ..kernel.views import Block, Briefing, paragraph, section
from ..orders.describing import Describer
from ..play.conditions import fate_note
from ..play.game import Game
from ..words.narrator import Narrator, capitalised, event_text
from ..words.vocabulary import Narrators, Words, menu_words
from .entries import Entry, open_slots
from .happenings import TONES, Happening, happenings
from .plans import plan_in_words
from .playing import PlayedStep, Submission
from .private import REPORT_FORMAT, Hidden, Page, PlanInWords, Report

_STATUS_TONES = {"done": "good", "reduced": "mixed", "lapsed": "bad", "refused": "bad"}


def write_reports(
    entry: Entry,
    hidden: Hidden,
    game: Game,
    earlier_names: Names,
    step: PlayedStep | None,
    notes: Mapping[str, Sequence[Text]],
    earlier: Game | None = None,
) -> dict[str, Report]:
    reports: dict[str, Report] = {}
    converted: dict[int, tuple[Any, Any]] = {}
    all_events = [*entry["events"], *hidden["events"]]
    if step:  # Only the step knows how public and private events follow one another.
        all_events = [
            *(event for event in entry["events"] if event["kind"] == "amended"),
            *step.played.events,
        ]
    for player in entry["seats"]:
        view = game.view(player)
        briefing = game.ruleset.briefing(view)
        menus = {slot: game.menu(player, slot, view) for slot in open_slots(entry, player)}
        submission = step.submissions.get(player) if step else None
        # What the step did away with still needs its name in the story of that step, but not on the menu.
        present = (entry["view"]["names"], briefing["names"])
        narrators = game.narrators(earlier_names, submission.names if submission else {}, *present)
        words = menu_words(menus.values(), game.narrators(*present))
        _add_help(words, briefing, narrators)
        happened = happenings(game.ruleset, entry, all_events, player)
        events = [event for event in hidden["events"] if player in event["to"]]
        plans = plan_in_words(game, player, list(menus.values()), narrators)
        reports[player] = {
            "format": REPORT_FORMAT,
            "campaign": entry["campaign"],
            "number": entry["number"],
            "player": player,
            "round": entry["round"],
            "view": save(view, game.ruleset.view_type),
            "events": events,
            "menus": {slot: menu_to_json(menu, converted) for slot, menu in menus.items()},
            "words": words,
            "shared_words": entry["shared_words"],
            "repeating": hidden["repeating"].get(player, []),
            "alarms": game.alarms.get(player, {}),
            "last_orders": hidden["last_orders"].get(player, []),
            "letters": _letters(step, player) if step else [],
            "pages": {
                lang: _page(
                    say,
                    entry,
                    briefing,
                    events,
                    happened,
                    notes.get(player, ()),
                    _fates(say, game, step, submission),
                    plans[lang],
                )
                for lang, say in narrators.items()
            },
        }
        if earlier and any(seat.id == player for seat in earlier.seats):
            stocks = earlier.ruleset.briefing(earlier.view(player)).get("stocks", ())
            for lang, say in narrators.items():
                reports[player]["pages"][lang]["stocks_before"] = _with_text(stocks, say)
    return reports


def _letters(step: PlayedStep, recipient: str) -> list[dict[str, str]]:
    return [
        {"from": sender, **({"sealed": letter.sealed} if letter.sealed else {"text": letter.text})}
        for sender, submission in step.submissions.items()
        for letter in submission.checked.allowed.letters
        if letter.to == recipient
    ]


def _page(
    say: Narrator,
    entry: Entry,
    briefing: Briefing,
    events: Sequence[Event],
    happened: Sequence[Happening],
    notes: Sequence[Text],
    fates: list[dict[str, str]],
    plan: PlanInWords,
) -> Page:
    title = text("report.title." + entry["kind"], step=entry["title"])
    return {
        "title": capitalised(say.say(title)),
        "notes": [say.say(note) for note in [*notes, *entry["view"]["notices"]]],
        "notices": [say.say(notice) for notice in entry["view"]["notices"]],
        "fates": fates,
        "news": [
            {
                "text": capitalised(say.say(event_text(event["kind"], event["data"]))),
                "details": rendered(event.get("details", ()), say),
            }
            for event in events
        ],
        "blocks": rendered([*briefing["blocks"], *_plan_blocks(plan)], say),
        "marks": [{**mark, "text": say.say(mark["text"])} for mark in briefing["marks"]],
        "happened": [_told(say, happening) for happening in happened],
        "stocks": _with_text(briefing.get("stocks", ()), say),
        "alerts": _with_text(sorted(briefing.get("alerts", ()), key=lambda one: not one.get("urgent")), say),
        "pieces": _with_text(briefing.get("pieces", ()), say),
        "dealings": _with_text(briefing.get("dealings", ()), say),
        "aims": briefing.get("aims", {}),
        "plan": plan,
    }


def _plan_blocks(plan: PlanInWords) -> list[Block]:
    lines = [text("plan.numbered", number=number, order=one) for number, one in enumerate(plan["orders"], 1)]
    lines += [text("plan.numbered", order=plan["away"])] if plan["away"] else []
    return [section(text("plan.title"), *map(paragraph, lines))] if lines else []


def _with_text(items: Iterable[Mapping[str, Any]], say: Narrator) -> list[dict[str, Any]]:
    return [{**item, "text": capitalised(say.say(item["text"]))} for item in items]


def _told(say: Narrator, happening: Happening) -> dict[str, Any]:
    event, outcome = happening.event, happening.news.get("outcome")
    if event["kind"] in IN_MARKDOWN:
        words = {"text": say(f"report.{event['kind']}"), "markdown": event["data"]["text"]}
    else:
        words = {"text": capitalised(say.say(event_text(event["kind"], event["data"])))}
    return {
        **words,
        "tone": happening.tone,
        "routine": happening.routine,
        "players": happening.others,
        "summary": rendered(happening.news.get("summary", ()), say),
        "details": rendered(event.get("details", ()), say),
        **({"outcome": outcome, "verdict": say(f"report.outcome.{outcome}")} if outcome else {}),
    }


def _add_help(words: Words, briefing: Briefing, narrators: Narrators) -> None:
    for key, facts in briefing.get("help", {}).items():
        if word := words.get(key):
            own = word.get("help", {})
            told = {lang: f"{own.get(lang, '')} {say.say(facts)}".strip() for lang, say in narrators.items()}
            words[key] = {**word, "help": told}


def _fates(
    say: Narrator, game: Game, step: PlayedStep | None, submission: Submission | None
) -> list[dict[str, str]]:
    if not (step and submission):
        return []
    checked = submission.checked
    words = Describer(submission.menu, submission.vocabulary, say.lang, lambda: game.ruleset.word_folders)
    lines = []
    for order in [*checked.read.orders, *checked.repeated]:
        if order in checked.refused:
            why = " ".join(words.problem(item) for item in checked.refused[order])
            lines.append(_fate(say, words.order(order), "refused", why))
        else:
            fate = step.played.fates.get(order) or Fate("lapsed", text("report.no_fate"))
            note = say.say(fate_note(order, fate, fate.note) or "")
            lines.append(_fate(say, words.order(order), fate.status, note, fate.outcome))
            if order in checked.later:
                lines[-1] = _fate(say, words.order(order), "done") | {
                    "verdict": say("plan.planned"),
                    "tone": "plain",
                }
            elif order.branch(fate.decision) is None:
                lines[-1] |= {"verdict": say("condition.passed_over"), "tone": "plain"}
    if checked.read.away:
        lines.append(_fate(say, words.absence(checked.read.away), "done"))
    if checked.allowed.to_master:
        passed_on = {"verdict": say("report.petition_passed_on"), "tone": "plain"}
        lines.append(_fate(say, say("orders.petition.passed_on"), "done") | passed_on)
    lines += [_fate(say, words.policy(*policy), "done") for policy in checked.allowed.policies.items()]
    explained = [problem for problems in checked.refused.values() for problem in problems]
    lines += [
        _fate(say, say("report.unread"), "refused", words.problem(problem))
        for problem in errors_in(checked.problems)
        if problem not in explained
    ]
    return lines


def _fate(
    say: Narrator, order: str, status: str, note: str = "", outcome: Outcome | None = None
) -> dict[str, str]:
    line = {"order": order, "status": status, "note": capitalised(note)}
    if outcome is None:
        return {**line, "verdict": say(f"report.status.{status}"), "tone": _STATUS_TONES[status]}
    return {**line, "verdict": say(f"report.outcome.{outcome}"), "tone": TONES[outcome], "outcome": outcome}


def rendered(blocks: Iterable[Block], say: Narrator) -> list[dict[str, Any]]:
    """The blocks with every sentence and cell as a string."""
    return [_rendered(block, say) for block in blocks]


def _rendered(block: Block, say: Narrator) -> dict[str, Any]:
    if block["type"] == "paragraph":
        return {**block, "text": capitalised(say.say(block["text"]))}
    if block["type"] == "table":
        rows = [[say.say(cell) for cell in row] for row in block["rows"]]
        if not block["head"]:  # Then each row begins with its label.
            rows = [[*map(capitalised, row[:1]), *row[1:]] for row in rows]
        return {**block, "head": [say.say(cell) for cell in block["head"]], "rows": rows}
    if block["type"] == "section":
        return {
            **block,
            "title": capitalised(say.say(block["title"])),
            "blocks": rendered(block["blocks"], say),
        }
    if block["type"] == "graph":
        rows = [
            [say.noun("player", a), say.noun("player", b), say.say(link)] for a, b, link in block["edges"]
        ]
        return {"type": "table", "head": [], "rows": rows}
    return dict(block)
