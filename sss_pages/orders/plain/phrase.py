"""Reads free phrasing, such as «иду в набег на Глеба двумя пехотинцами», into one order's fields.

Every way to read the words is tried, and each has to account for every word.
"""

from collections.abc import Iterator

from .deals import opening_side
from .gathering import gathered
from .lexicon import Match
from .placing import Placing
from .search import (
    ACTED,
    APART,
    ARMY,
    LED,
    NAMED,
    RESUMED,
    SKIPPED,
    SUBJECT,
    THIRD,
    TURNED,
    Reading,
    State,
    Value,
)
from .slots import GETS, GIVES, Slot
from .tokens import Unreadable

_STEPS_A_PHRASE = 2500
_PREPOSITIONS = ("@to", "@against", "@with", "@from", "@at", "@for")
_MOST_SKIPPED = 2
# «Отправляю крестьянина» names one worker, not the field.
_ONE_PERSON = ("ик", "ика", "ин", "ина", "его", "ец", "ца")


class Phrase(Placing):
    def read(self) -> list[Reading]:
        """Raises `Unreadable` if there is no reading."""
        self.first_side = opening_side(self) if self.slots.is_deal else ""
        if self.first_side or not self.slots.is_deal:
            readings = self._search(0)
        else:
            self.first_side = self.slots.usual_side
            readings = self._search(0)
            if self.first_side == GETS:
                self.first_side = GIVES
                readings += self._search(TURNED)
        if not readings:
            raise self.furthest[1]
        return readings

    def _search(self, doubt: int) -> list[Reading]:
        readings = []
        pending = [State(side=self.first_side, doubt=doubt)]
        met = set(pending)
        while pending:
            if len(met) > _STEPS_A_PHRASE:
                raise Unreadable("ambiguous")
            self.setting.effort.spend()
            state = pending.pop()
            if state.at < len(self.tokens):
                self.fail(state.at, "word")
                following = [one for one in dict.fromkeys(self._next(state)) if one not in met]
                if self.setting.is_lenient and state.doubt < SKIPPED * _MOST_SKIPPED:
                    following += self._skips(state, met)
                met.update(following)
                pending += following
            elif state.is_waiting:
                self.fail(state.at - 1, "unfinished")
            else:
                try:
                    readings.append(gathered(state.having(self.first_side), self.slots, self.setting))
                except Unreadable as fault:
                    self.furthest = (state.at, fault)
        return readings

    def _skips(self, state: State, met: set[State]) -> list[State]:
        token = self.tokens[state.at]
        on = state._replace(
            at=state.at + 1,
            doubt=state.doubt + SKIPPED * (1 + (token.kind != "sign" and self.lexicon.knows(token))),
        )
        return [
            one for one in dict.fromkeys((on, on._replace(pointed=(), marked="", after=""))) if one not in met
        ]

    def _next(self, state: State) -> Iterator[State]:
        token = self.tokens[state.at]
        if token.kind == "field":
            slots = tuple(slot for slot in self.slots.all if slot.field.id in token.text.split())
            if not (state.pointed or state.marked):
                yield state._replace(at=state.at + 1, pointed=slots, named=True, after="", running=None)
        elif token.kind == "quote":
            yield from self.as_written(state, state.at + 1, token.text)
        elif token.kind == "sign" and not self.is_minus(state.at):
            yield from self._sign(state, token.text)
        else:
            yield from self.from_number(state)
            yield from self._from_words(state)

    def _sign(self, state: State, sign: str) -> Iterator[State]:
        on = state._replace(at=state.at + 1)
        if sign == "№":
            yield on._replace(marked=state.marked or self.setting.around.place_domain)
        elif sign in ("-", ":", "*") and not state.after:
            yield on._replace(named=bool(state.pointed), seen=state.seen - {SUBJECT})
        elif sign == ">" and state.at:
            is_route = state.running and state.running.field.type == "list"
            yield on if is_route or state.is_waiting else on._replace(after="@to", running=None)
        elif sign in "()" and not state.after:
            yield on._replace(brackets=state.brackets + (1 if sign == "(" else -1))
        elif sign == "." and (state.marked or state.pointed):
            yield on
        elif sign in ";,.+/" and not state.is_waiting:
            yield on._replace(last=None, running=None if sign == ";" else state.running)

    def _from_words(self, state: State) -> Iterator[State]:
        match = self.match(state.at)
        if self.tokens[state.at].kind == "word" and not (match and match.has(*self.slots.domains)):
            yield from self.unknown_name(state, match)
        if match is None:
            yield from self.from_names(state, Match(state.at + 1, [], False))
            return
        on = state._replace(at=match.end)
        if self._is_idle(state, match):
            yield on._replace(last=None) if match.has("@joint") else on
        if match.kinds <= {"good", "@money"} - self.slots.domains:
            # «Жетон противоядия» is also the order's own words.
            shorter = self.lexicon.match(self.tokens, state.at, self.slots.wanted - {"good", "@money"})
            yield from self._verb(state, shorter) if shorter and shorter.has("term") else ()
        if prepositions := [kind for kind in _PREPOSITIONS if match.has(kind)]:
            if not state.marked and (not state.after or state.after == "@for"):
                keeps = state.running if state.named or self.slots.is_deal else None
                yield on._replace(after=state.after or prepositions[0], running=keeps, last=None)
            if prepositions[0] == "@from" or self.slots.is_deal:
                yield from self._pointer(state, match, only_cues=True)
            return
        if self.slots.is_deal and (side := self._side(match)):
            yield from self._verb(state._replace(side=side, running=None), match)
            return
        if match.has("term", "order", "@light", "@sending") or (match.has("@opening") and not state.at):
            yield from self._verb(state, match)
        if match.has("@paying") and not state.is_waiting:
            yield on._replace(after="@for")
        if match.has("@army") and not (state.pointed or state.marked) and not self.follows_number(state.at):
            yield on._replace(after="").having(ARMY)
        if match.has("@getting") and state.brackets:
            yield on
        yield from self._amount(state, match)
        yield from self._mark(state, match)
        yield from self.from_names(state, match)
        yield from self._flags(state, match)
        yield from self._pointer(state, match)

    def _is_idle(self, state: State, match: Match) -> bool:
        if match.has("@copula"):
            following = self.tokens[self.past(match.end, "@filler") :][:1]
            is_doing = any(
                token.text.endswith("ing") for token in (*following, *self.tokens[match.end :][:1])
            )
            is_placed = self.has(match.end, "@to", "@against") and (state.values or ARMY in state.seen)
            return bool(
                is_doing or is_placed or state.pointed or self.has(match.end, "@amount") or self.slots.is_form
            )
        if self.tokens[state.at].text in ("x", "х"):
            return self.number(match.end) is not None
        if match.has("@pieces") and state.last and state.last.field.type == "counts":
            return True
        if match.has("@for_me"):
            return (
                ACTED in state.seen
                and not state.after
                and "player" not in self.slots.domains
                and self._is_request()
            )
        return match.has("@filler", "@modal", "@whose", "@adjective") or (
            match.has("@noting") and state.brackets > 0
        )

    def _is_request(self) -> bool:
        first = self.tokens[self.past(0, "@filler") :][:1]
        return any(
            self.lexicon.mood(token) == "told" or token.text in ("train", "hire", "build", "buy", "get")
            for token in first
        )

    def _side(self, match: Match) -> str:
        side = GIVES if match.has("@paying") else GETS if match.has("@getting") else ""
        return next(iter(match.ids("@deal")), side)

    def _verb(self, state: State, match: Match) -> Iterator[State]:
        """A word of the order's own, or one that only carries it. Nobody else may be its subject."""
        token = self.tokens[state.at]
        is_third = self.lexicon.mood(token) == "third"
        if state.marked or (state.pointed and not state.named):
            return
        if state.after == "@for" and not (state.values or ACTED in state.seen):
            return  # «Плачу налоги»
        if ACTED not in state.seen and (SUBJECT in state.seen or (NAMED in state.seen and is_third)):
            self.fail(len(self.tokens), "others")
        elif not (match.has(*self.counted) and self.follows_number(state.at) and state.last is None):
            is_verb = self.lexicon.mood(token) is not None or token.text.isascii() or SUBJECT in state.seen
            facts = (ACTED, THIRD) if is_third else (ACTED,) if is_verb else ()
            is_anew = state.last is None and any(value.amount and value.slot for value in state.values)
            yield state._replace(at=match.end, after="", last=None).having(*facts, *[RESUMED] * is_anew)

    def _amount(self, state: State, match: Match) -> Iterator[State]:
        for amount in match.ids("@amount") if not state.marked else ():
            on = state._replace(at=match.end)
            if self.number(self.past(match.end, "@amount", "@whose")) and not self.slots.is_deal:
                yield on._replace(after="" if state.after == "@with" else state.after)  # «остальные 7»
            else:
                side = self.side_now(state)
                value = Value(None, None, f"@{amount}", side)
                pointed = state.pointed if state.named else ()
                yield on._replace(values=(*state.values, value), after="", side=side, pointed=pointed)
                if pointed:
                    yield on._replace(values=(*state.values, value), pointed=(), named=False)

    def _mark(self, state: State, match: Match) -> Iterator[State]:
        on = state._replace(at=match.end)
        if state.pointed and state.pointed[0] is self.slots.all[0] and state.pointed[0].field.type == "text":
            # In «имя леди: Ольга» the title before the name is a choice of its own.
            for slot in self.slots.of("choice"):
                titles = [item for item in match.ids(slot.field.domain) if item != slot.field.default]
                if titles and match.has("@mark") and all(value.slot is not slot for value in state.values):
                    yield on._replace(values=(*on.values, Value(slot, titles[0])))
                    on = on._replace(doubt=on.doubt + APART)
        for domain in match.ids("@mark"):
            if state.marked in ("", domain) or domain == "player":
                yield on._replace(marked=domain)
            before = self.match(state.at - 1) if state.at else None
            is_own = (
                domain != "player"
                and state.after
                and before
                and before.has("@whose")
                and not self.number(match.end)
            )
            # «на 3-ю землю», "Lev's land", «в своей земле»
            if not state.marked and (is_own or (state.last and state.last.field.domain == domain)):
                yield on._replace(after="")

    def _flags(self, state: State, match: Match) -> Iterator[State]:
        leader, on = self.slots.leader, state._replace(at=match.end)
        answer = "yes" if match.has("@yes") else "no" if match.has("@no") else ""
        if state.pointed:
            for slot in state.pointed if state.named else ():
                if answer and slot.field.type == "flag":
                    yield from self.put(state, match.end, Value(slot, answer))
                elif match.has("@none") and slot.field.type in ("list", "counts"):
                    yield from self.put(state, match.end, Value(slot, None))
            return
        if state.marked:
            return
        is_answered = answer or (state.last is leader and match.has("@stays"))
        if state.last and state.last.field.type == "flag" and not state.after and is_answered:
            yield on._replace(values=(*state.values[:-1], Value(state.last, answer or "no")))
        if match.has("@leads"):
            yield on._replace(after="").having(LED)
        if match.has("@without", "@stays"):
            at = self.past(match.end, "@whose")
            for slot, end in self._flags_named(at):
                if slot is leader or match.has("@without"):
                    yield from self.put(state, end, Value(slot, "no"))
        for slot in self.slots.of("flag"):
            if slot.field.id in match.ids("@off"):
                yield from self.put(state, match.end, Value(slot, "no"))
        if state.after in ("", "@with"):
            for slot, end in self._flags_named(state.at):
                if slot is not leader or not self._only_commands(state, end):
                    yield from self.put(state, end, Value(slot, "yes"))
        end = self._own_name(state.at) if not state.after and ACTED not in state.seen else 0
        # «Лорд атакует» may or may not mean that he goes himself; «лорд ведёт» does.
        is_subject = 0 < end < len(self.tokens) and self.tokens[end].kind == "word"
        if is_subject and not (leader and any(self.has(at, "@leads") for at in range(len(self.tokens)))):
            yield state._replace(at=end)

    def _only_commands(self, state: State, end: int) -> bool:
        return (
            not state.after
            and ACTED not in state.seen
            and self.has(end, "@light")
            and not self.has(end, "@leads")
        )

    def _flags_named(self, at: int) -> Iterator[tuple[Slot, int]]:
        """One word can turn a flag on, so it has to be spelt right: «перевожу» is not «перевоз»."""
        match = self.match(at)
        if self.slots.leader and (end := self._own_name(at)):
            yield self.slots.leader, end
        elif match and not match.mistyped:
            for slot in self.slots.of("flag"):
                is_title = slot is self.slots.leader and self.has(match.end, "player")
                if (slot.field.word in match.ids("field") and not is_title) or slot.field.id in match.ids(
                    "@on"
                ):
                    yield slot, match.end

    def _own_name(self, at: int) -> int:
        """Where «лорд», «лорд Ратибор» or «Ратибор» ends, if that is the writer."""
        title = self.lexicon.match(self.tokens, at, ("@kin", "@mark"))
        is_titled = title and ("lord" in title.ids("@kin") or "player" in title.ids("@mark"))
        name = self.match(title.end if title and is_titled else at)
        if name and name.has("player"):
            return name.end if name.ids("player") == [self.setting.around.player] else 0
        return title.end if title and "lord" in title.ids("@kin") and not self.has(at, "@filler") else 0

    def _pointer(self, state: State, match: Match, only_cues: bool = False) -> Iterator[State]:
        if state.marked or (state.pointed and not state.named and not self.slots.is_form):
            return
        on = state._replace(at=match.end, after="", running=None, named=False, last=None)
        for group in self.slots.groups if not only_cues else ():
            if group.word in match.ids("field"):
                yield on._replace(group=group.id)
        named = [slot for slot in self.named_by(state, match) if slot.field.type != "flag"]
        if only_cues or (match.has("@mark") and not self.is_sign(match.end, "-")):
            # «на землю 3» announces a land; it does not name the field «земля».
            named = [slot for slot in named if slot.field.id in match.ids("@cue")]
        if named and (not state.pointed or not state.named or self.slots.is_form):
            yield on._replace(pointed=tuple(named))
        if state.last in named and state.last and state.last.field.type in ("choice", "list"):
            yield on  # "the Admiral skill"
        is_one = self.tokens[match.end - 1].text.endswith(_ONE_PERSON) or self.has(state.at - 1, "@article")
        if any(slot.field.type == "number" for slot in named) and not (
            is_one or self.follows_number(state.at)
        ):
            yield on  # «Пусть крестьяне собирают еду»
