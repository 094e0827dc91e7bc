"""Holds every sentence of a chronicle against the witness. A sentence that no check knows is a fault."""

import re
from collections import Counter
from itertools import pairwise

from sss_pages.pages.sections.home import verdict_on
from tests.story.truth import SENTENCES, Case, clause_is_true, event_is_true
from tests.story.witness import Witness


class Examination:
    def __init__(self, told):
        self.told, self.witness = told, Witness(told.ruleset, told.entries)
        self.faults, self.checked = [], Counter()
        self.repeats = []

    def run(self):
        for chronicle in self.told.chronicles.values():
            self._rounds(chronicle)
            self._summaries(chronicle)
            self._leaders(chronicle)
            self._variety(chronicle)
            self.faults += [f"no words: {key}" for key in chronicle.telling.narrator.missing]
        self._deeds()
        self._threads()
        return self

    def _check(self, worded, round, line=None, previous=(), thread=None):
        key, args = worded.content["key"], worded.content["args"]
        domain, _, name = key.partition(".")
        fact = line and self.witness.of(line.event)
        case = Case(self.witness, args, fact, round, thread, previous, line)
        case.weave = self.told.weave
        try:
            if domain in ("event", "told", "head", "headline"):
                is_true = event_is_true(case, worded.template) if fact else SENTENCES[name](case)
            elif domain == "ending":
                is_true = args["winners"] == self.told.entries[-1]["ending"]["winners"]
            else:
                is_true = clause_is_true(case, name) if domain == "sum" else SENTENCES[key](case)
        except (LookupError, StopIteration, AttributeError) as error:
            is_true, key = False, f"{key} ({error!r})"
        self.checked["sentences"] += 1
        if not is_true:
            self.faults.append(f"round {round}, {key}: {worded.text}")

    def _rounds(self, chronicle):
        for told, plan in zip(chronicle.told, self.told.weave.outlines, strict=True):
            for headline in told.headlines:
                lines = [line for line in plan.lines if line.args is headline.content["args"]]
                for line in lines:
                    self._check(headline, told.number, line)
            for part in told.parts:
                for run in (*part.paragraphs, part.folded):
                    for index, one in enumerate(run):
                        previous = [earlier.line for earlier in run[:index]]
                        for worded in one.sentences:
                            self._check(worded, told.number, one.line, previous)
                        if one.alone[0] is not one.sentences[0]:
                            self._check(one.alone[0], told.number, one.line)
                for clause in part.clauses:
                    self._check(clause, told.number)
            for worded in (*(one for run in told.epilogue for one in run), *filter(None, [told.footnote])):
                self._check(worded, told.number)

    def _summaries(self, chronicle):
        weave, say = self.told.weave, chronicle.telling.say
        last = self.told.history.last_played.number
        for thread in weave.threads:
            chronicle.name(thread)
            for label, _ in thread.toll():
                say(label)
            for sentence in thread.summary():
                self._check(say(sentence), weave.known.round, thread=thread)
            for _, secret in weave.revealed.get(thread.id, ()):
                say(secret)
        for sentence in weave.catch_up(last):
            self._check(say(sentence), weave.known.round if sentence["key"] == "overview.so_far" else last)

    def _leaders(self, chronicle):
        """As the home page would have named them after each round."""
        for number, view in self.witness.views.items():
            players, words = verdict_on({"ending": None}, chronicle.voice, view["standings"])
            sides = list(dict.fromkeys(self.witness.teams.get(player, player) for player in players))
            ahead = self.witness.ahead(number)
            domain = "team" if "team" in view["standings"][0] else "player"
            names = [chronicle.voice.narrator.noun(domain, side) for side in sides]
            self.checked["leaders"] += 1
            if sides != (ahead if len(ahead) <= 3 else []) or not all(
                name.lower() in words.lower() for name in names
            ):
                self.faults.append(f"round {number}: {words!r}, but the table has {ahead} ahead")

    def _deeds(self):
        for player in self.told.history.seats:
            english, russian = (
                [
                    (number, id(sentence.event))
                    for number, _, sentence in chronicle.mentions([("player", player)], 20)
                ]
                for chronicle in self.told.chronicles.values()
            )
            styles = self.told.weave.styles
            due = {
                (fact.round, id(fact.event))
                for fact in self.witness.facts
                if styles[fact.kind].weight >= 20 and re.search(f"'{player}'", repr(fact.data))
            }
            self.checked["houses"] += 1
            if english != russian or not due <= set(english):
                missed = {
                    fact.kind
                    for fact in self.witness.facts
                    if (fact.round, id(fact.event)) in due - set(english)
                }
                self.faults.append(f"the deeds of {player} differ between languages, or lack {missed}")

    def _threads(self):
        """Every battle is in a thread, and every repeated siege or raid is told as a repeat."""
        for plan in self.told.weave.outlines:
            for line in plan.lines:
                if (fact := self.witness.of(line.event)) is None:
                    continue
                style = self.told.weave.styles[fact.kind]
                self.checked["battles"] += style.battle
                if style.battle and not line.threads:
                    self.faults.append(f"round {plan.number}: {fact.kind} is in no thread")
                if fact.is_raid or fact.kind == "siege_began":
                    case = Case(self.witness, {}, fact, plan.number)
                    if (
                        line.routine
                    ):  # Its clause counts the raider's own visits, and is checked with the rest.
                        continue
                    self.checked["repeats"] += case.nth > 1
                    if case.nth > 1 and not any(note["key"].endswith("_again") for note in line.notes):
                        self.faults.append(f"round {plan.number}: {fact.kind} is not told as a repeat")

    def _variety(self, chronicle):
        """Of all that a round shows unfolded. The host's own notices have one wording each."""
        rounds = []
        for told in chronicle.told:
            wordings = [*told.headlines, *(clause for part in told.parts for clause in part.clauses)]
            for part in told.parts:
                wordings += [worded for run in part.paragraphs for one in run for worded in one.sentences]
            rounds.append([(worded.content["key"], worded.template) for worded in wordings])
        for number, (before, now) in enumerate(pairwise([[], *rounds])):
            self.checked["wordings"] += len(now)
            seen = set(before)
            for wording in now:
                self.repeats += [(number, wording[0])] if wording in seen else []
                seen.add(wording)
