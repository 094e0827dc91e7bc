"""Sorts a post's lines by the headings above them, and reads each on its own."""

import re
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any

from ...kernel.menu import Menu
from ...kernel.problems import Problem
from ...kernel.text import Lang
from ...words.vocabulary import Vocabulary
from ..reading import MAX_ORDERS
from .advice import Adviser
from .amounts import settle
from .clauses import Said
from .headings import Heading, heading_of, opening_words, split_line
from .lexicon import Meaning
from .markup import Line, continued, plain_lines
from .phrasebook import Phrasebook
from .search import EXPECTED, Effort, Setting
from .sentences import Sentences
from .surroundings import Surroundings
from .tokens import MOST_TOKENS, Token, Unreadable, spelled, tokenise

_STEPS_A_POST = 16_000
# Advice has its own share, so that it never costs a later line its reading.
_STEPS_OF_ADVICE = 3_000
_STEPS_A_LINE = 12
_STEPS_A_LABEL = 5
_LETTERS_A_STEP = 2
_MOST_PROBLEMS = 100
_LONGEST_HEAD = 80
_REMARK = re.compile(r"(?:#(?![0-9])|//).*|[\W_]*")
_COMMENT = re.compile(r"\s(?://|#\s)[^«»“”\"]*+$")
_SENTENCE_END = re.compile(r"(?<=[.!?;…])\s+")
_LABEL = re.compile(r"\b\w{1,20}:")
_PROSE = ("speech", "letter", "master")
# Such a line is no order at all, so nothing is offered but to leave it out.
# The nearest line to one of these would say something else, or the opposite.
_WITHOUT_ADVICE = ("forum_too_long", "forum_excepting", "forum_how_long")
_NOT_ORDERS = ("forum_question", "forum_past", "forum_denial", "forum_others")
_CYRILLIC = re.compile("[а-яё]", re.IGNORECASE)


@dataclass(slots=True)
class Prose:
    """A speech, a letter or a word to the master."""

    line: int
    kind: str
    to: list[str] = field(default_factory=list)
    rows: list[Line] = field(default_factory=list)
    # A line of it looked like an order, so those below may be orders too.
    is_cut: bool = False
    # «Приват:» follows, so the author has shown where it ends.
    is_closed: bool = False

    @property
    def text(self) -> str:
        return "\n".join(row.text for row in self.rows).strip()


@dataclass(slots=True)
class Post:
    """What was read, each thing with its line."""

    orders: list[tuple[int, Said]] = field(default_factory=list)
    policies: list[tuple[int, dict[str, Any]]] = field(default_factory=list)
    cancelled: list[tuple[int, str]] = field(default_factory=list)
    # Empty for one who is back.
    away: tuple[int, dict[str, Any]] | None = None
    prose: list[Prose] = field(default_factory=list)
    problems: list[Problem] = field(default_factory=list)


def read_post(
    source: str, folders: tuple[Path, ...], menu: Menu, vocabulary: Vocabulary, around: Surroundings
) -> Post:
    setting = Setting(menu, vocabulary, Phrasebook(folders, menu, vocabulary), around, Effort(_STEPS_A_POST))
    return PostReader(setting).read(plain_lines(source))


class PostReader:
    def __init__(self, setting: Setting) -> None:
        self.setting = setting
        self.lexicon = setting.book.lexicon
        self.effort = setting.effort
        self.sentences = Sentences(setting)
        self.adviser = Adviser(replace(setting, effort=Effort(_STEPS_OF_ADVICE)))
        self.last = list(setting.around.last_orders)
        self.post = Post()
        self.section = "private"
        # The rounds that a heading above has set, as words to put before each order.
        self.planned = ""
        # The words of each line that gave orders.
        self.typed: dict[int, str] = {}

    def read(self, lines: list[Line]) -> Post:
        index = 0
        while index < len(lines) and self.effort.left >= 0 and len(self.post.orders) <= MAX_ORDERS:
            first = lines[index]
            if len(self.post.problems) == _MOST_PROBLEMS:
                self.post.problems.append(
                    Problem("too_many_problems", {"limit": _MOST_PROBLEMS}, first.number)
                )
                break
            heading = heading_of(first, self.lexicon)
            if self.section == "prose":
                self.post.prose[-1].is_closed = first.secret or bool(
                    heading and heading.id in ("private", "master")
                )
                if (first.secret and self.post.prose[-1].kind == "speech") or self._ends_letter(first):
                    self.section = "private"
            is_prose = heading.id in _PROSE if heading else self.section == "prose"
            rows = [first] if is_prose else continued(lines, index)
            index += len(rows)
            try:
                self.effort.spend(_STEPS_A_LINE * len(rows) + len(first.text) // _LONGEST_HEAD)
                self._line(rows, heading)
            except Unreadable as fault:
                self.post.problems.append(Problem(fault.code, fault.details, first.number))
        for prose in self.post.prose:
            if prose.kind == "speech" and not prose.is_closed:
                self._withhold_open_end(prose)
        self._finish_orders()
        self.post.problems.sort(key=lambda problem: problem.line or 0)
        return self.post

    def _withhold_open_end(self, speech: Prose) -> None:
        """No test can know every way to word an order, so only the heading's own line is surely speech."""
        below = [row for row in speech.rows if row.number > speech.line and row.text]
        speech.rows = [row for row in speech.rows if row.number == speech.line]
        if below:
            self.post.problems.append(Problem("forum_open_speech", {}, below[0].number))

    def _ends_letter(self, line: Line) -> bool:
        prose = self.post.prose[-1]
        return prose.kind != "speech" and not line.text and bool(prose.rows)

    def _line(self, rows: list[Line], heading: Heading | None) -> None:
        line = rows[0]
        if any(row.struck for row in rows):
            self.section = "private" if heading else self.section
            raise Unreadable("struck")
        whole = " ".join([line.bare, *(row.text for row in rows[1:])])
        if heading is None:
            if self.section == "prose":
                self._prose(line, line.text)
            else:
                self._entry(line, whole)
        elif heading.id == "speech" and line.secret:
            raise Unreadable("secret_speech")
        elif heading.id == "speech" and self.post.orders and self.post.orders[-1][0] == line.number - 1:
            # As in «Лорд: идёт с войском», a remark on the order above.
            raise Unreadable("speech_under_order")
        elif heading.id in _PROSE:
            self._open_prose(line, heading)
        else:
            rest = " ".join([heading.rest, *(row.text for row in rows[1:])]).strip()
            self._open_section(line, heading, whole, rest)

    def _open_prose(self, line: Line, heading: Heading) -> None:
        self.section = "prose"
        self.post.prose.append(Prose(line.number, heading.id))
        if heading.id == "letter":
            self.post.prose[-1].to = self._recipients(heading.middle)
        if heading.rest:
            self._prose(line, heading.rest)

    def _recipients(self, tokens: list[Token]) -> list[str]:
        """Players' ids, or else the name as written."""
        players: list[str] = []
        at = 0
        while at < len(tokens):
            match = self.lexicon.match(tokens, at, ("player", "@to", "@mark", "@joint", "@for", "@heading"))
            if tokens[at].is_sign(",", "+"):
                at += 1
            elif match and len(match.ids("player")) < 2:
                players += match.ids("player")
                at = match.end
            else:
                return [tokens[at].text if tokens[at].kind == "quote" else spelled(tokens[at:])]
        if not players:
            raise Unreadable("no_recipient")
        return list(dict.fromkeys(players))

    def _prose(self, line: Line, words: str) -> None:
        prose, row = self.post.prose[-1], Line(line.number, words)
        is_opening = line.number == prose.line
        is_astray = (
            not is_opening and (prose.kind != "speech" or re.search("[0-9]", words)) and self._is_order(row)
        )
        if is_astray or (
            not (is_opening and prose.kind == "master")
            and (self._looks_like_order(row) or self._runs_into_orders(row))
        ):
            prose.is_cut = True
            raise Unreadable("order_in_prose")
        if not prose.is_cut:
            prose.rows.append(row)
        elif words:
            raise Unreadable("below_order_in_prose")

    def _runs_into_orders(self, line: Line) -> bool:
        """Pasting can lose line breaks: «Мир вам. Приват: Набег на 3»."""
        for label in _LABEL.findall(line.text):
            self.effort.spend(_STEPS_A_LABEL)
            name = self.lexicon.match(tokenise(label), 0, ("@heading",))
            if name and not name.mistyped and name.ids("@heading") in (["private"], ["master"]):
                return True
        for sentence in _SENTENCE_END.split(line.text)[1:]:
            self.effort.spend(_STEPS_A_LINE)
            if re.search("[0-9]", sentence) and self._looks_like_order(Line(line.number, sentence)):
                return True
        return False

    def _looks_like_order(self, line: Line) -> bool:
        """A forgotten «Приват:» must not publish the orders below it."""
        opening = opening_words(line)
        name = self.sentences.clauses.name(opening)
        # A conjugated verb begins any sentence.
        if name is None or (self.lexicon.mood(opening[0]) and not opening[0].text.endswith("ть")):
            return False
        return (
            name.end == len(opening)
            or any(token.kind == "number" for token in opening)
            or self._is_order(line)
        )

    def _is_order(self, line: Line) -> bool:
        with suppress(Unreadable):
            said = self.sentences.read(self._tokens(line.bare))[0]
            return any(one.what == "order" and one.is_whole for one in said)
        return False

    def _open_section(self, line: Line, heading: Heading, whole: str, rest: str) -> None:
        # «Раунд 8: налоги» plans an order, but «Раунд 6:» above this round's orders is only a title.
        numbers = [token.text for token in heading.middle if token.kind == "number"]
        now = self.setting.menu.round
        is_later = bool(now and numbers) and not (
            numbers[0].isdecimal() and int(numbers[0][:9]) <= now and len(numbers) == 1
        )
        is_round = heading.id == "private" and self.lexicon.match(opening_words(line), 0, ("@round",))
        if is_round and is_later and rest:
            self.section = "private"
            self._entry(line, whole)
        elif heading.id != "upkeep" or not rest:
            self.section = heading.id
            if heading.id == "private":
                self.planned = f"round {'-'.join(numbers)}: " if is_round and is_later else ""
            if rest:
                self._entry(
                    Line(line.number, rest), Line(line.number, rest).bare, before=whole.removesuffix(rest)
                )
        else:
            # «Поддержка» is both the feeding note and the order that moves troops.
            among_orders = self.section == "orders"
            self.section = "orders" if among_orders else "private"
            try:
                self._feeding(line, rest)
            except Unreadable:
                if heading.colon and not among_orders and not self._is_order(Line(line.number, whole)):
                    raise
                self._entry(line, whole)

    def _entry(self, line: Line, words: str, before: str = "") -> None:
        """`before` is what stands on the line ahead of these words, which a fix has to keep."""
        if _REMARK.fullmatch(words) or self._is_form_text(line, words):
            return
        words = _COMMENT.sub("", words[:2000]) + words[2000:]
        tokens = self._tokens(words)
        if self.planned and not self.lexicon.match(tokens, 0, ("@else", "@pass")):
            tokens = self._tokens(self.planned + words)
        is_named = self.sentences.clauses.name(tokens)
        if self.section == "cancel" and not is_named:
            self._cancel(line, tokens)
        elif self.section == "upkeep" and not is_named and not self._is_order(Line(line.number, words)):
            self._feeding(line, words)
        elif not self._is_alternative(line, tokens):
            self.typed[line.number] = words
            self._take(line.number, self._one_reading(tokens, words, before))

    def _one_reading(self, tokens: list[Token], words: str, before: str) -> tuple[Said, ...]:
        lang = _language(words)
        try:
            options = self.sentences.read(tokens)
        except Unreadable as fault:
            if fault.code in _NOT_ORDERS:
                fault.details["fixes"] = [f"{before}// {words}"]
            elif fault.code not in _WITHOUT_ADVICE:
                fault.details["fixes"] = [
                    before + fix for fix in _advice(lambda: self.adviser.nearest(tokens, lang))
                ]
            raise
        if len(options) > 1:
            raise Unreadable(
                "ambiguous",
                fixes=[before + fix for fix in _advice(lambda: self.adviser.lines(options, lang))],
            )
        return options[0]

    def _take(self, number: int, reading: Sequence[Said]) -> None:
        if any(said.what == "same" for said in reading) and not self.last:
            raise Unreadable("no_last_orders")
        for said in reading:
            kind = self.setting.menu.kind(said.id)
            begun = (
                [one for _, one in self.post.orders if one.id == said.id]
                if kind and self.setting.book.is_form(kind)
                else []
            )
            if said.what == "order" and begun and not begun[0].args.keys() & said.args.keys():
                begun[0].args |= said.args
            elif said.what == "order":
                self.post.orders.append((number, said))
            elif said.what == "same":
                self.post.orders += [
                    (number, Said("order", name, dict(args)))
                    for one in self.last
                    for name, args in one.items()
                ]
            elif said.what == "policy":
                self.post.policies.append((number, said.args))
            elif said.what == "away":
                self.post.away = (number, said.args)
            if EXPECTED in said.seen:
                self.post.problems.append(Problem("forum_not_binding", {}, number, severity="warning"))

    def _is_form_text(self, line: Line, words: str) -> bool:
        """«Слухи: …» takes the rest of its line, in which signs need not pair."""
        _, separator, rest = split_line(Line(line.number, words))
        opening = opening_words(Line(line.number, words)) if separator and rest else []
        for kind in filter(self.setting.book.is_form, self.setting.menu.orders) if opening else ():
            for one in kind.fields:
                name = self.lexicon.match(opening, 0, (Meaning("field", one.word), Meaning("@cue", one.id)))
                if (
                    one.multiline
                    and name
                    and name.end == len(opening)
                    and not (_LABEL.search(rest) or rest[0] in '«“"')
                ):
                    self._take(line.number, [Said("order", kind.id, {one.id: rest})])
                    return True
        return False

    def _is_alternative(self, line: Line, tokens: list[Token]) -> bool:
        """«Иначе — …» on a line of its own belongs to the order above."""
        word = self.lexicon.match(tokens, 0, ("@else",))
        above = [said for number, said in self.post.orders[-2:] if number == line.number - 1]
        if not (word and len(above) == 1 and "if" in above[0].args and "else" not in above[0].args):
            return False
        above[0].args |= self.sentences.riders.alternative(tokens[word.end :])
        return True

    def _finish_orders(self) -> None:
        """Works out open amounts, and offers a line that works for each that the validator will refuse."""
        menu, post = self.setting.menu, self.post
        post.orders = [(number, said) for number, said in post.orders if menu.kind(said.id)]
        orders = [(kind, said.args) for _, said in post.orders if (kind := menu.kind(said.id))]
        faults = dict(settle(orders, self.setting))
        for index, (_, args) in enumerate(orders):
            for name, inner in args.get("else", {}).items():
                for _, fault in settle([(kind, inner)] if (kind := menu.kind(name)) else [], self.setting):
                    faults[index] = fault
        lines: dict[int, list[Said]] = {}
        for number, said in post.orders:
            lines.setdefault(number, []).append(said)
        failed = {post.orders[index][0]: fault for index, fault in faults.items()}
        for number, said_here in lines.items():
            fixes = self._mends(number, said_here, number in failed) if number in self.typed else []
            if number in failed:
                post.problems.append(Problem(failed[number].code, {"fixes": fixes}, number))
            elif fixes:
                post.problems.append(Problem("forum_instead", {"fixes": fixes}, number, severity="warning"))
        post.orders = [(number, said) for number, said in post.orders if number not in failed]

    def _mends(self, number: int, said: list[Said], is_faulty: bool) -> list[str]:
        kinds = [self.setting.menu.kind(one.id) for one in said]
        with suppress(Unreadable):
            if not any(kind and self.setting.book.is_form(kind) for kind in kinds) and (
                is_faulty or not all(map(self.adviser.is_valid, said))
            ):
                return self.adviser.lines([said], _language(self.typed[number]))
        return []

    def _tokens(self, words: str) -> list[Token]:
        # One endless line is given up early, and so must not cost the rest of the post its turn.
        self.effort.spend(min(len(words) // _LETTERS_A_STEP, 2 * MOST_TOKENS))
        return tokenise(words)

    def _feeding(self, line: Line, words: str) -> None:
        """Who goes unfed first."""
        tokens = self._tokens(words)
        names = self.setting.book.listed("upkeep")
        with suppress(Unreadable):
            if all(said.what in ("pass", "chat") for said in self.sentences.read(tokens)[0]):
                return
        wording = next(
            (one for one in self.setting.book.wordings if one.is_policy and one.kind.id in names), None
        )
        if wording is None:
            raise Unreadable("no_order", word=words[:60])
        self.post.policies.append((line.number, self.sentences.clauses.values(wording, tokens)))

    def _cancel(self, line: Line, tokens: list[Token]) -> None:
        numbers = []
        for index, token in enumerate(tokens):
            if token.kind == "number":
                numbers += token.text.split(",")
            elif not token.is_sign(",", ".", "+", "№") and not self.lexicon.match(
                tokens, index, ("@filler",)
            ):
                raise Unreadable("word", word=token.written[:60])
        self.post.cancelled += [(line.number, number) for number in numbers]


def _language(words: str) -> Lang:
    return "ru" if _CYRILLIC.search(words) else "en"


def _advice(find: Callable[[], list[str]]) -> list[str]:
    """Nothing, once a text has had all the advice that it may cost."""
    with suppress(Unreadable):
        return find()
    return []
