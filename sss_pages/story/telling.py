"""Puts the planned rounds into one language's sentences."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field

from ..kernel.text import Lang, Names, Text, plain_name, text
from ..kernel.threads import Line, Thread
from ..words.narrator import Narrator, Span, claims_of, narrator_for, with_capital
from .outline import Outline, Part
from .weaving import Weave
from .wording import Worded, Wording

_HEADLINES = 4
_CLAUSES_TO_A_SENTENCE = 3
# What a wording may assert of the sentence before it, so as to say "there" or "he": that the last place it
# named is this line's, or that the first thing it named is this line's `lord`.
_LEANING = ("there", "he")


@dataclass(slots=True)
class Told:
    """A line and the notes that follow it."""

    line: Line
    sentences: list[Worded]
    # The same with no pronoun that leans on an earlier line, for other pages.
    alone: list[Worded]


@dataclass(slots=True)
class ToldPart:
    title: str
    thread: Thread | None
    paragraphs: list[list[Told]]
    # The routine, in a sentence or two; and the clauses that those are made of.
    summing_up: list[Span] = field(default_factory=list)
    clauses: list[Worded] = field(default_factory=list)
    folded: list[Told] = field(default_factory=list)


@dataclass(slots=True)
class ToldRound:
    number: int
    # Empty if nothing happened.
    headlines: list[Worded]
    parts: list[ToldPart]
    # In the order in which they happened.
    told: list[Told]
    # (thread, its name at the time)
    moved: list[tuple[Thread, str]]
    footnote: Worded | None
    epilogue: list[list[Worded]]


class Telling:
    """Give it the rounds in order. Each is told with the names that were in use then."""

    def __init__(self, weave: Weave, lang: Lang, names: Names, nicknames: Iterable[str] = ()) -> None:
        """`nicknames` keep a small first letter at the start of a sentence."""
        folders = [*weave.ruleset.word_folders, *(weave.teller.word_folders if weave.teller else ())]
        known = narrator_for(weave.ruleset, lang, names).names
        self._house_names = narrator_for(weave.ruleset, lang).names
        self.narrator = Narrator(lang, folders, {domain: dict(table) for domain, table in known.items()})
        self.wording = Wording(self.narrator)
        self._nicknames = frozenset(nicknames)
        # How many times a thread has changed its name.
        self.renamings = 0

    def learn(self, names: Names) -> None:
        """Those of things that have appeared since it began."""
        for domain, table in names.items():
            self.narrator.names[domain] = table | self.narrator.names.get(domain, {})

    def tell(self, plan: Outline) -> ToldRound:
        self.wording.round = plan.number
        for domain, names in plan.names.items():
            ours = self._house_names.get(domain, {})
            fresh = {item: name for item, name in names.items() if item not in ours}
            self.narrator.names.setdefault(domain, {}).update(fresh)
        for thread, name in plan.moved:
            titles, title = self.narrator.names.setdefault("story", {}), plain_name(self.narrator.say(name))
            self.renamings += titles.get(thread.id, title) != title
            titles[thread.id] = title
        headlines = self._headlines(plan)
        parts = [self._part(part) for part in plan.parts]
        told = {one.line: one for part in parts for run in (*part.paragraphs, part.folded) for one in run}
        return ToldRound(
            plan.number,
            headlines,
            parts,
            [told[line] for line in plan.lines],
            [(thread, self.title(name)) for thread, name in plan.moved],
            self.say(plan.footnote) if plan.footnote else None,
            [[self.say(one, index) for index, one in enumerate(run)] for run in plan.epilogue],
        )

    def say(self, content: Text, salt: object = "") -> Worded:
        return self._opening(self.wording.any([content["key"]], content["args"], salt))

    def title(self, name: Text) -> str:
        return self._opening(Worded(name, "", self.narrator.spans(name))).text

    def headline(self, line: Line) -> str:
        """Empty for a kind that has none."""
        keys = self._headline_keys(line)
        if not self.wording.true_of(keys, line.args):
            return ""
        return self._opening(self.wording.any(keys, line.args, line.round)).text.removesuffix(".")

    def _headline_keys(self, line: Line) -> list[str]:
        own = f"head.{line.kind}"
        return [own] if line.retold and self.narrator.has(own) else [own, f"headline.{line.kind}"]

    def _opening(self, worded: Worded) -> Worded:
        spans = worded.spans
        while spans and not spans[0].text:
            del spans[0]
        if spans and spans[0].text not in self._nicknames:
            spans[0] = with_capital(spans[0])
        return worded

    def _headlines(self, plan: Outline) -> list[Worded]:
        """One for each place. Routine gives one only when nothing else does."""
        headlines: list[Worded] = []
        places = set()
        for line in plan.leads:
            keys = self._headline_keys(line)
            if len(headlines) == _HEADLINES or (headlines and line.routine):
                break
            if line.place in places or not self.wording.true_of(keys, line.args):
                continue
            # A game with no storyteller may have one headline for a kind, and needs it every round.
            if self.wording.has_fresh(keys, line.args) or not plan.woven:
                worded = self._opening(self.wording.choose(keys, line.args))
                headlines += [worded] if all(worded.text != other.text for other in headlines) else []
                places |= {line.place} - {""}
        if not headlines and plan.number and plan.whole:
            headlines.append(self.wording.choose(["story.quiet", "site.round.quiet"], {"n": plan.number}))
        return headlines

    def _part(self, part: Part) -> ToldPart:
        told = ToldPart(
            self.title(part.title), part.thread, [self._paragraph(run) for run in part.paragraphs]
        )
        for clause in part.clauses:
            told.clauses.append(self.wording.choose([clause["key"]], clause["args"]))
        for start in range(0, len(told.clauses), _CLAUSES_TO_A_SENTENCE):
            run = told.clauses[start : start + _CLAUSES_TO_A_SENTENCE]
            spans = [span for clause in run for span in (Span("; "), *clause.spans)][1:]
            sentence = self._opening(Worded(text(""), "", spans)).spans
            told.summing_up += [Span(" " if start else ""), *sentence, Span(".")]
        for index, line in enumerate(part.folded):
            sentences = [self._opening(self.wording.any(_keys(line), line.args, (line.round, index)))]
            sentences += [self.say(note, (line.round, index)) for note in line.notes]
            told.folded.append(Told(line, sentences, sentences))
        return told

    def _paragraph(self, lines: Sequence[Line]) -> list[Told]:
        paragraph: list[Told] = []
        place, subject = "", ("", "")
        for line in lines:
            is_there = bool(paragraph and place) and place == line.place == paragraph[-1].line.place
            args = {**line.args, "there": is_there, "he": subject == ("person", line.args.get("lord"))}
            first = alone = self._opening(self.wording.choose(_keys(line), args))
            if leans := set(claims_of(first.template)).intersection(_LEANING):
                alone = self._opening(self.wording.any(_keys(line), line.args, line.round))
            notes = [
                self._opening(self.wording.choose([note["key"]], note["args"]))
                for note in (*line.notes, *line.asides)
                if note in line.notes or self.wording.has_fresh([note["key"]], note["args"])
            ]
            paragraph.append(Told(line, [first, *notes], [alone, *notes]))
            places = {domain for domain, item in line.about if item == line.place and domain != "player"}
            for worded in (first, *notes):
                named = [(span.domain, span.id) for span in worded.spans if span.domain]
                place = next((item for domain, item in reversed(named) if domain in places), place)
                actors = [thing for thing in named if thing[0] in ("person", "player")]
                if len({thing for thing in actors if thing[0] == "person"}) > 1:
                    subject = "", ""
                elif actors and not (worded is first and "he" in leans):
                    subject = actors[0]
            if len(notes) > 1:  # Too far back for a pronoun.
                subject = "", ""
        return paragraph


def _keys(line: Line) -> list[str]:
    return [f"told.{line.kind}", *([] if line.retold else [f"event.{line.kind}"])]
