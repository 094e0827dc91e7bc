"""Reads a line, which may hold several orders, or none."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import pairwise
from typing import NamedTuple

from .clauses import Clauses, Said
from .riders import Riders
from .search import Setting
from .slots import GETS
from .tokens import Token, Unreadable, opened

# How unlikely it is that an order ends here.
_STOP, _COMMA, _AND, _NO_SIGN = 0, 1, 2, 3
# Of two ways to cut a line, that with fewer pieces is likelier, and that whose pieces begin alike.
_PIECE, _ELLIPSIS, _INVERTED = 10, 5, 4
_MOST_CUTS = 16
_MOST_OPTIONS = 4
_SMALL_TALK = ("@filler", "@whose", "@copula")


class Option(NamedTuple):
    """One way to read a line."""

    doubt: int
    said: tuple[Said, ...]


class _Cut(NamedTuple):
    # Where the piece before it ends, and where the next begins.
    end: int
    start: int
    doubt: int


class Sentences:
    def __init__(self, setting: Setting) -> None:
        self.setting = setting
        self.lexicon = setting.book.lexicon
        self.clauses = Clauses(setting)
        self.riders = Riders(setting, self._plain)

    def read(self, tokens: list[Token]) -> list[tuple[Said, ...]]:
        """The likeliest readings; more than one if the line is ambiguous. Raises `Unreadable` if none."""
        flat = opened(tokens)
        if any(token.is_sign("?", "❓", "❔") for token in flat):
            raise Unreadable("question")
        if len(flat) > 1 and self.lexicon.match(flat[-1:], 0, ("@later",)):
            raise Unreadable("rounds")
        try:
            return self._plain(self._active(tokens), with_riders=True)
        except Unreadable as fault:
            raise self._explained(fault, flat) from None

    def _active(self, tokens: list[Token]) -> list[Token]:
        """ "Have Lev poisoned" and "let taxes be collected" are not about the past."""
        if not tokens or tokens[0].text not in ("have", "let") or not tokens[-1].text.endswith("ed"):
            return tokens
        word = tokens[-1].text
        plain = (
            replace(tokens[-1], text=text) for text in (word[:-1], word[:-2], word[:-3], word[:-3] + "y")
        )
        return [*tokens[:-1], next((one for one in plain if self.lexicon.is_spelt(one)), tokens[-1])]

    def _plain(self, tokens: list[Token], with_riders: bool = False) -> list[tuple[Said, ...]]:
        failure: Unreadable | None = None
        whole: list[tuple[Said, ...]] = []
        has_riders = with_riders and self.riders.are_in(tokens)
        try:
            whole = self.piece(tokens, has_riders)
            if all(said.is_whole for said in whole[0]) and not self.setting.is_lenient:
                return whole
        except Unreadable as fault:
            if fault.code == "forum_too_long":
                raise
            failure = fault
        cuts = [cut for cut in self._cuts(tokens) if not has_riders or cut.doubt == _STOP][:_MOST_CUTS]
        cutting = _Cutting(self, tokens, cuts, has_riders)
        options = cutting.options()
        if whole and (self.setting.is_lenient or not options):
            options += [Option(_PIECE + sum(said.doubt for said in one), one) for one in whole]
        if not options:
            assert failure
            raise cutting.failure or failure
        least = min(option.doubt for option in options)
        best = {tuple(map(self.clauses.meaning, one.said)): one.said for one in options if one.doubt == least}
        return list(best.values())

    def piece(self, tokens: list[Token], has_riders: bool) -> list[tuple[Said, ...]]:
        try:
            return [(said,) for said in self.clauses.read(tokens)]
        except Unreadable as fault:
            if fault.code == "forum_too_long":
                raise
            if said := self._set_phrase(tokens) or self.riders.absence(tokens):
                return [(said,)]
            if has_riders and self.riders.are_in(tokens):
                return self.riders.read(tokens)
            raise

    def _set_phrase(self, tokens: list[Token]) -> Said | None:
        """«Пас», «как в прошлом раунде», or nothing but small talk."""
        what, at = "chat", 0
        while at < len(tokens):
            match = self.lexicon.match(tokens, at, (*_SMALL_TALK, "@modal", "@pass", "@same"))
            if match is None and not tokens[at].is_sign(",", ".", "-", ";"):
                return None
            if match and match.has("@pass", "@same"):
                if what != "chat" and not match.has(f"@{what}"):
                    return None
                what = "pass" if match.has("@pass") else "same"
            at = match.end if match else at + 1
        return Said("order", what) if self.setting.menu.kind(what) else Said(what)

    def _cuts(self, tokens: list[Token]) -> Iterator[_Cut]:
        for at, (before, token) in enumerate(pairwise(tokens), 1):
            if token.is_sign(";", ".", ",", "+", "/"):
                yield _Cut(at, at + 1, _STOP if token.is_sign(";", ".") else _COMMA)
            elif before.kind == "sign":
                continue
            elif self.lexicon.match(tokens, at, ("@joint",)):
                yield _Cut(at, at, _AND)
            elif any(
                one.kind == "number" for one in tokens[max(at - 2, 0) : at]
            ) and self.clauses.opens_order(tokens, at):
                yield _Cut(at, at, _NO_SIGN)

    def begins_with_its_word(self, tokens: list[Token], said: Said) -> bool:
        at = 0
        while not self.clauses.terms_at(tokens, at) & said.terms:
            match = self.lexicon.match(tokens, at, (*_SMALL_TALK, "@modal", "@light", "@sending", "@to"))
            if match is None:
                return False
            at = match.end
        return True

    def _explained(self, fault: Unreadable, tokens: list[Token]) -> Unreadable:
        """A line that is no order at all is told so, rather than that one of its words is unknown."""
        if fault.code not in ("forum_word", "forum_no_order", "forum_unfinished"):
            return fault
        if fault.code != "forum_unfinished" and self.lexicon.match(tokens, 0, ("@away",)):
            return Unreadable("how_long")
        for at, token in enumerate(tokens):
            if self.lexicon.match(tokens, at, ("@excepting",)):
                return Unreadable("excepting", word=token.written[:60])
        at = 0
        while at < len(tokens):
            match = self.lexicon.match(
                tokens, at, ("@asking", "@past", "@denial", "@same", "@stays", "@amount", "@filler")
            )
            is_past = not self.lexicon.knows(tokens[at]) and self.lexicon.mood(tokens[at]) == "past"
            for kind, code in (("@asking", "question"), ("@past", "past"), ("@denial", "denial")):
                if (match and match.has(kind) and not match.has("@filler", "@amount")) or (
                    is_past and code == "past"
                ):
                    return Unreadable(code, word=tokens[at].written[:60])
            at = match.end if match else at + 1
        return fault


class _Cutting:
    """Every way to cut a line into pieces that are each a whole order."""

    def __init__(self, sentences: Sentences, tokens: list[Token], cuts: list[_Cut], has_riders: bool) -> None:
        self._sentences, self._tokens, self._has_riders = sentences, tokens, has_riders
        self._cuts = [_Cut(0, 0, _STOP), *cuts, _Cut(len(tokens), len(tokens), _STOP)]
        # Why the piece after the most that could be read could not.
        self.failure: Unreadable | None = None

    def options(self) -> list[Option]:
        cuts = self._cuts
        reached: dict[int, list[Option]] = {0: [Option(0, ())]}
        is_head_first = False
        for first, opening in enumerate(cuts[:-1]):
            before = sorted(reached.get(first, ()), key=lambda option: option.doubt)[:_MOST_OPTIONS]
            for last in range(first + 1, len(cuts) - (not first)) if before else ():
                piece = self._tokens[opening.start : cuts[last].end]
                for said, doubt in self._readings(piece, before[0].said, is_last=last == len(cuts) - 1):
                    begins = said[0].what != "order" or self._sentences.begins_with_its_word(piece, said[0])
                    is_head_first = is_head_first or (not first and begins and said[0].what == "order")
                    if opening.doubt == _NO_SIGN and not (
                        begins and any(one.kind == "number" for one in piece)
                    ):
                        continue
                    doubt += _PIECE + opening.doubt + _INVERTED * (is_head_first and not begins)
                    reached.setdefault(last, []).extend(
                        Option(one.doubt + doubt, one.said + said)
                        for one in before
                        if self._may_follow(one.said, said[0], opening, piece)
                    )
        return reached.get(len(cuts) - 1, [])

    def _readings(
        self, piece: list[Token], before: tuple[Said, ...], is_last: bool
    ) -> list[tuple[tuple[Said, ...], int]]:
        try:
            options = self._sentences.piece(piece, self._has_riders)
            if all(said.is_whole for said in options[0]) or self._sentences.setting.is_lenient:
                return [(one, sum(said.doubt for said in one)) for one in options]
        except Unreadable as fault:
            if fault.code == "forum_too_long":
                raise
            if is_last and any(said.what == "order" for said in before) and fault.code != "forum_no_order":
                self.failure = fault
        # «Глебу 2 золота, а Ольге 3 еды»: the verb is said once.
        previous = before[-1] if before else None
        if not previous or previous.what != "order" or self._has_riders or GETS in previous.seen:
            return []
        try:
            options_alone = self._sentences.clauses.read(piece, previous.terms)
        except Unreadable as fault:
            if fault.code == "forum_too_long":
                raise
            return []
        has_word = any(token.kind == "word" for token in piece)
        return [
            ((replace(said, is_bare=True, terms=said.terms | previous.terms),), said.doubt + _ELLIPSIS)
            for said in options_alone
            if said.is_whole
            and said.args
            and (said.id != previous.id or (has_word and previous.args.keys() & said.args.keys()))
        ]

    def _may_follow(self, earlier: tuple[Said, ...], said: Said, cut: _Cut, piece: list[Token]) -> bool:
        before = [one for one in earlier if one.what != "chat"]
        if not before or said.what == "chat":
            return True
        previous = before[-1]
        # «Налоги, как в прошлом раунде» and «налоги, нет» are about the taxes.
        if said.what in ("same", "pass") or previous.what == "pass":
            return "away" in (said.what, previous.what)
        if previous.what == "same":
            is_added = self._tokens[cut.end].is_sign("+") or self._sentences.lexicon.match(
                piece, 0, ("@joint",)
            )
            return cut.doubt == _STOP or bool(is_added)
        # In «еду и ресурсы 5» the number may be for both.
        kind = self._sentences.setting.menu.kind(previous.id) if previous.what == "order" else None
        is_unsized = kind and any(
            one.type == "number" and one.optional and one.id not in previous.args for one in kind.fields
        )
        return not (said.is_bare and is_unsized)
