"""Make-believe from the live position: the player guesses what rivals hold and do, and the rules play it."""

import random
from collections.abc import Mapping, Sequence
from typing import Any, TypedDict, cast

from ..kernel.dice import step_dice
from ..kernel.events import Event
from ..kernel.menu import menu_to_json
from ..kernel.problems import Refused, errors_in, excerpt, refusal
from ..kernel.ruleset import Step
from ..kernel.schema import load
from ..kernel.text import Names, Text, text
from ..orders.validator import Source, check_orders
from ..play.game import Game, ask_bot
from ..record.entries import Entry, as_stored
from ..record.playing import PlayedStep, Submission
from ..record.private import Hidden, Report
from ..record.reports import write_reports
from ..words.narrator import capitalised, event_text
from ..words.vocabulary import Vocabulary, Words, menu_words
from .outlook import Outlook

SESSION_FORMAT = 1
IDLE = "idle"
# `IDLE`, a bot's temper, or an order file for the rival's next step.
Conduct = str | Mapping[str, Any]


class Session(TypedDict):
    format: int
    # Of the report that it began from.
    campaign: str
    number: int
    player: str
    steps: int
    # Imagined, and in the ruleset's own form.
    state: dict[str, Any]
    repeating: dict[str, list[Any]]


class Rehearsal:
    def __init__(self, outlook: Outlook) -> None:
        """Raises `Refused` if the game or the campaign has none."""
        self._standpoint = outlook.standpoint
        self._report = outlook.briefed.report
        self._ruleset, self._player = self._standpoint.ruleset, self._standpoint.player
        self._guess_menu = self._standpoint.foresight.guess_menu(self._standpoint.view)

    def guess_form(self) -> dict[str, Any]:
        worded, standings = self._standpoint.worded, self._standpoint.public["standings"]
        rivals = [row["player"] for row in standings if row["player"] != self._player and not row.get("out")]
        conducts = {IDLE: text("forecast.conduct.idle")} | {
            temper: text("forecast.conduct.bot", temper=temper) for temper in self._ruleset.tempers
        }
        return {
            "menu": menu_to_json(self._guess_menu),
            "words": self._guess_words(),
            "rivals": [{"id": rival, "name": worded(text(f"player.{rival}"))} for rival in rivals],
            "conducts": [{"id": conduct, "name": worded(name)} for conduct, name in conducts.items()],
            "notice": worded(text("forecast.make_believe")),
        }

    def begin(self, guesses: Source = None) -> Session:
        """What is not guessed is made up, the same way every time. Raises `Refused` for a faulty guess."""
        checked = check_orders(guesses, self._guess_menu, Vocabulary(self._guess_words), self._player)
        if errors := errors_in(checked.problems):
            raise Refused(errors)
        return self._session(self._standpoint.imagined_game(random.Random(0), checked.allowed.orders), 0)

    def report(self, session: Session, player: str | None = None) -> Report:
        """The position as the player, or one of the imagined rivals, would be told it."""
        game = self._game(session)
        if player and all(seat.id != player for seat in game.seats):
            raise refusal("no_such_rival", typed=excerpt(player))
        step = game.step()
        title = step.title if isinstance(step, Step) else text("forecast.the_end")
        return self._written(game, player or self._player, title, step.round, {}, None)

    def play(
        self,
        session: Session,
        orders: Source,
        slot: str | None = None,
        rivals: Mapping[str, Conduct] | None = None,
        dice: int = 0,
    ) -> dict[str, Any]:
        """Plays on until the player, whose orders are used in `slot`, is awaited once more."""
        game, count, conducts = self._game(session), session["steps"], dict(rivals or {})
        for conduct in conducts.values():
            if isinstance(conduct, str) and conduct not in (IDLE, *self._ruleset.tempers):
                raise refusal("no_such_conduct", typed=excerpt(conduct))
        steps: list[dict[str, Any]] = []
        is_given, last_round = False, game.step().round + 2
        while isinstance(step := game.step(), Step) and step.round <= last_round:
            if is_given and self._player in step.awaiting:
                break
            count += 1
            seed = f"rehearsal/{dice}/{count}"
            sources = {other: self._conduct(game, step, other, conducts, seed) for other in step.awaiting}
            if self._player in step.awaiting:
                is_given = slot in (None, step.awaiting[self._player])
                sources[self._player] = orders if is_given else None
            steps.append(self._play_step(game, step, sources, seed))
        is_over = not isinstance(step, Step) or self._player not in step.awaiting
        public = as_stored(self._ruleset.public(game.state))
        return {"session": self._session(game, count), "steps": steps, "public": public, "over": is_over}

    def _conduct(self, game: Game, step: Step, rival: str, conducts: dict[str, Conduct], seed: str) -> Source:
        conduct = conducts.get(rival, IDLE)
        if not isinstance(conduct, str):
            del conducts[rival]
            return conduct
        if conduct == IDLE:
            return None
        view, slot = game.view(rival), step.awaiting[rival]
        menu = game.menu(rival, slot, view)
        return ask_bot(self._ruleset, view, slot, menu, conduct, random.Random(f"{seed}/{rival}"))

    def _play_step(self, game: Game, step: Step, sources: Mapping[str, Source], seed: str) -> dict[str, Any]:
        names = self._ruleset.public(game.state)["names"]
        submissions = {}
        for player, slot in step.awaiting.items():
            view = game.view(player)
            menu, own_names = game.menu(player, slot, view), self._ruleset.briefing(view)["names"]
            # Made now, while the names are those from before the step.
            words = menu_words([menu], game.narrators(names, own_names)) if player == self._player else None
            vocabulary = Vocabulary(words) if words else game.vocabulary(view, menu)
            checked = game.check_against(player, menu, vocabulary, sources[player])
            submissions[player] = Submission(menu, own_names, vocabulary, checked, by_stand_in=False)
        dice = step_dice(seed.encode(), 0)
        played = game.play(step, {player: item.checked for player, item in submissions.items()}, dice)
        whole = PlayedStep(played, dice, "", submissions, [])
        narrators = game.narrators(names, self._ruleset.public(game.state)["names"])

        def worded(content: Text) -> dict[str, str]:
            return {lang: capitalised(say.say(content)) for lang, say in narrators.items()}

        public = [event for event in played.events if "to" not in event]
        return {
            "title": worded(step.title),
            "chronicle": [worded(event_text(event["kind"], event["data"])) for event in public],
            "report": self._written(game, self._player, step.title, step.round, names, whole),
        }

    def _written(
        self, game: Game, player: str, title: Text, round: int, names: Names, step: PlayedStep | None
    ) -> Report:
        """By the host's own code, from as much of an entry as a report is made of."""
        events: Sequence[Event] = step.played.events if step else ()
        following = game.step()
        entry = {
            "kind": "step",
            "campaign": self._report["campaign"],
            "number": self._report["number"],
            "round": round,
            "title": title,
            "view": self._ruleset.public(game.state),
            "events": [event for event in events if "to" not in event],
            "next": {"awaiting": following.awaiting, "early": following.early}
            if isinstance(following, Step)
            else None,
            "seats": {player: {}},
            "shared_words": self._report["shared_words"],
        }
        hidden = {
            "events": [event for event in events if "to" in event],
            "repeating": game.repeating,
            "last_orders": step.accepted_orders() if step else {},
        }
        notes = {player: [text("forecast.make_believe")]}
        reports = write_reports(cast("Entry", entry), cast("Hidden", hidden), game, names, step, notes)
        report: Report = as_stored(reports[player])
        return report

    def _guess_words(self) -> Words:
        return menu_words([self._guess_menu], self._standpoint.narrators)

    def _origin(self) -> dict[str, Any]:
        origin = {"campaign": self._report["campaign"], "number": self._report["number"]}
        return {"format": SESSION_FORMAT, "player": self._player, **origin}

    def _session(self, game: Game, steps: int) -> Session:
        position = {"steps": steps, "state": game.save_state(), **game.standing()}
        session: Session = as_stored(self._origin() | position)
        return session

    def _game(self, session: Session) -> Game:
        if any(session.get(key) != value for key, value in self._origin().items()):
            raise refusal("stale_rehearsal")
        state = load(as_stored(session["state"]), self._ruleset.state_type)
        return Game.resumed(self._ruleset, self._standpoint.seats, state, session)
