"""Decides which field a number or a name in a clause falls to."""

import re
from collections.abc import Iterator, Sequence
from typing import Any

from ...kernel.text import text
from .lexicon import Match, Meaning
from .search import (
    ACTED,
    APART,
    COSTED,
    EXPECTED,
    HOPED,
    NAMED,
    NOT_OFFERED,
    NOTED,
    RESUMED,
    SUBJECT,
    THIRD,
    UNCOUNTED,
    Setting,
    State,
    Value,
)
from .slots import GETS, GIVES, Slot, Slots
from .tokens import Token, Unreadable, spelled

_TOWARDS = ("@to", "@against")
_NAMES = ("choice", "list")


class Placing:
    def __init__(self, setting: Setting, slots: Slots, tokens: list[Token]) -> None:
        self.setting, self.slots, self.tokens = setting, slots, tokens
        self.lexicon = setting.book.lexicon
        # Domains whose things are counted, here or in a note of the cost.
        self.counted = ("good", "unit", "@money", *(slot.field.domain for slot in slots.of("counts")))
        # In a deal, whose goods are named first.
        self.first_side = ""
        self.furthest = (-1, Unreadable("unfinished", word=spelled(tokens)[:60]))
        self._matches: dict[int, Match | None] = {}

    def fail(self, at: int, code: str, **details: Any) -> None:
        """Remembers why the reading that got furthest stopped."""
        if at > self.furthest[0] or (at == self.furthest[0] and code != "word"):
            word = self.tokens[min(at, len(self.tokens) - 1)].written[:60]
            self.furthest = (at, Unreadable(code, word=word, **details))

    def match(self, at: int) -> Match | None:
        if at not in self._matches:
            found = self.lexicon.match(self.tokens, at, self.slots.wanted) if at >= 0 else None
            if not at and not found:  # The order's name forgives more at the start of a line.
                found = self.lexicon.match(self.tokens, at, [Meaning("order", self.slots.order_id)])
            self._matches[at] = found
        return self._matches[at]

    def has(self, at: int, *kinds: str) -> bool:
        match = self.match(at)
        return bool(match and match.has(*kinds))

    def past(self, at: int, *kinds: str) -> int:
        """After any words of these kinds, unless they also name something."""
        while (match := self.match(at)) and match.has(*kinds) and not match.has(*self.slots.domains):
            at = match.end
        return at

    def is_sign(self, at: int, *signs: str) -> bool:
        return 0 <= at < len(self.tokens) and self.tokens[at].is_sign(*signs)

    def is_minus(self, at: int) -> bool:
        """A dash that clings to the number after it and not to what is before it."""
        if not self.is_sign(at, "-") or at + 1 == len(self.tokens) or self.tokens[at].gap:
            return False
        before = self.tokens[at - 1]
        clings_back = at > 0 and before.kind in ("word", "number") and not before.gap
        return self.tokens[at + 1].kind == "number" and not clings_back

    def number(self, at: int) -> tuple[int, str] | None:
        """Where a count ends, and its spelling. One that is no count is left for the validator to refuse."""
        if at >= len(self.tokens):
            return None
        if self.is_minus(at):
            return at + 2, f"-{self.tokens[at + 1].text}"
        if self.tokens[at].kind == "number":
            return None if self.tokens[at].is_ordinal else (at + 1, self.tokens[at].text)
        match = self.match(at)
        if not (match and match.has("@numeral")):
            return None
        number, ones = int(match.ids("@numeral")[0]), self.match(match.end)
        if number >= 20 and ones and ones.has("@numeral") and int(ones.ids("@numeral")[0]) < 10:
            return ones.end, str(number + int(ones.ids("@numeral")[0]))
        return match.end, str(number)

    def follows_number(self, at: int) -> bool:
        return at > 0 and self.number(at - 1) is not None

    def named_by(self, state: State, match: Match) -> list[Slot]:
        names, cues = match.ids("field"), match.ids("@cue")
        return [
            slot
            for slot in self.slots.all
            if (slot.field.word in names or slot.field.id in cues) and self._is_in_reach(state, slot)
        ]

    def side_now(self, state: State) -> str:
        """«за» and «на» turn to the other side of a deal; so do "with" and "into" once the first is told."""
        is_told = any(value.side == self.first_side and value.slot for value in state.values)
        turns = state.after in ("@for", "@against") or (
            state.after in ("@to", "@with") and is_told and self.slots.usual_side == GETS
        )
        return (GETS if self.first_side == GIVES else GIVES) if self.slots.is_deal and turns else state.side

    def put(self, state: State, end: int, *values: Value, doubt: int = 0) -> Iterator[State]:
        slot, item, _, side = values[0]
        assert slot
        earlier = [given.item for given in state.values if given.slot is slot]
        is_plural = slot.field.type in ("list", "counts")
        if earlier and slot.field.type == "counts" and RESUMED in state.seen:
            return  # In «тренирую 2 пехоты и ускоренно 1 конницу» the last words are an order of their own.
        if slot.field.type == "flag" and earlier == [item]:
            values = ()
        elif earlier and (
            not is_plural or None in (item, *earlier) or (slot.field.type == "counts" and item in earlier)
        ):
            self.fail(end - 1, "twice", field=text(slot.field.word))
            return
        if slot.field.domain and item is not None and item not in slot.offered:
            doubt += NOT_OFFERED
        yield state._replace(
            at=end,
            values=state.values + values,
            pointed=(),
            named=False,
            marked="",
            after="",
            running=slot if is_plural else None,
            last=slot if values else None,
            side=side or state.side,
            doubt=state.doubt + doubt,
        )

    def from_number(self, state: State) -> Iterator[State]:
        token, match = self.tokens[state.at], self.match(state.at)
        if token.is_ordinal or (match and match.has("@ordinal")):
            end, number = (
                (match.end, match.ids("@ordinal")[0])
                if match and token.kind == "word"
                else (state.at + 1, token.text)
            )
            if state.is_waiting or token.is_ordinal or self.has(end, "@mark"):
                yield from self._numbered_thing(state, end, number)
        if match and match.has("@article") and not state.marked:
            yield from self._number_and_noun(state, match.end, "1", is_implied=True)
        if (found := self.number(state.at)) is None:
            return
        end, number = found
        numbers = self._open(state, ("number",))
        if not state.marked:
            yield from self._number_and_noun(state, end, number)
            is_bare = not self.has(self.past(end, "@whose"), *self.counted) or state.named
            if (
                numbers
                and (state.pointed or len(numbers) < 3)
                and is_bare
                and state.after in ("", "@with", "@against")
            ):
                yield from self.put(state, self.past(end, "@pieces"), Value(numbers[0], number))
            elif not numbers and not state.is_waiting and is_bare and self._open(state, ("counts",)):
                apart = Value(None, None, number, state.side)
                yield state._replace(
                    at=self.past(end, "@pieces"), values=(*state.values, apart), doubt=state.doubt + APART
                )
        is_announced = self.has(end, "@mark") and not (self.number(end + 1) or self.is_sign(end + 1, "№"))
        is_led_up_to = (
            state.marked or state.pointed or state.after not in ("", "@with", "@for") or is_announced
        )
        counter = self.match(end)
        if counter and not state.marked and any(slot in numbers for slot in self.named_by(state, counter)):
            return  # «на 5 АМН»
        if (
            number == "1"
            and not (state.is_waiting or self.slots.of("number", "counts"))
            and self.has(end, "term", "good")
        ):
            yield state._replace(at=end)  # «одного шпиона»
        elif is_led_up_to or (
            token.kind == "number"
            and (state.running or not any(not slot.is_pointed_only for slot in self.slots.of("number")))
        ):
            yield from self._numbered_thing(state, end, number, is_bare=not is_led_up_to)

    def _numbered_thing(self, state: State, end: int, number: str, is_bare: bool = False) -> Iterator[State]:
        """A land, a platoon or whatever else is known by its number."""
        number = number.lstrip("0") or number
        places, mark = self.setting.around.place_domain, self.match(end)
        said = [state.marked] if state.marked else []
        said = said or [
            one
            for one in (mark.ids("@mark") if mark and not self.number(mark.end) else ())
            if one != "player"
        ]
        found: list[tuple[bool, bool, int, Slot]] = []
        for domain in dict.fromkeys(slot.field.domain for slot in self.slots.of(*_NAMES)):
            slot = self._slot_for(state, domain, number)
            if slot is None or (
                is_bare and slot is self.slots.origin and self.slots.has_troops and slot is not state.running
            ):
                continue
            is_numbered = domain == places or f"{domain}.{number}" in self.setting.vocabulary.words
            if state.named or (domain in said if said else is_numbered):
                found.append(
                    (number not in slot.offered, (domain == places) != bool(state.after), len(found), slot)
                )
        if found:
            slot = min(found)[-1]
            items = re.split(r"\D", number) if slot.field.type == "list" else [number]
            yield from self.put(state, end, *(Value(slot, one) for one in items))
        elif places not in self.slots.domains and said == [places]:
            yield from self._owner(state, end, number)

    def _number_and_noun(
        self, state: State, at: int, number: str, is_implied: bool = False
    ) -> Iterator[State]:
        plain = self.past(at + self.is_sign(at, "*"), "@whose", "@adjective")
        starts = [plain, self.past(plain, "@pieces", "@whose", "@adjective")]
        if (
            self.has(plain, *_TOWARDS)
            and not self.slots.has_troops
            and not self.slots.is_deal
            and not is_implied
        ):
            starts.append(self.past(plain + 1, "@filler"))  # «2 в Теневую Гильдию»
        if self.has(plain, "field", "@cue") and not is_implied and self.slots.is_form:
            starts.append(self.past(plain, "field", "@cue", *_TOWARDS, "@filler"))  # «2 кубика в Теневую»
        for start in dict.fromkeys(starts):
            match = self.match(start)
            # "An infantry raid" does not count anyone.
            if match is None or (
                is_implied and self.has(match.end, "term", "order") and self.tokens[start].text.isascii()
            ):
                continue
            is_next = start in starts[:2]
            named = [slot for slot in self.named_by(state, match) if slot.field.type == "number" and is_next]
            for slot in named:
                if not state.pointed or slot in state.pointed:
                    yield from self.put(state, match.end, Value(slot, number))
            yield from self._counted(state, match, number)
            if is_next and not named and not is_implied:
                yield from self._noted(state, match)
            if (
                number == "1"
                and not is_implied
                and is_next
                and not self.slots.of("number")
                and not state.after
            ):
                for domain in self.slots.domains - {
                    *self.counted,
                    "player",
                    self.setting.around.place_domain,
                }:
                    yield from self._chosen(state, match.end, domain, match.ids(domain))  # «1 монастырь»

    def _counted(
        self, state: State, match: Match, amount: str, end: int = 0, doubt: int = 0
    ) -> Iterator[State]:
        side = self.side_now(state)
        is_aboard = not self.slots.outside_all.isdisjoint(match.ids("unit"))  # «на двух кораблях»
        has_target = any(
            slot.field.domain == self.setting.around.place_domain and slot is not self.slots.origin
            for slot in self.slots.all
        )
        if not self.slots.is_deal and (
            state.after in ("@at", "@for") or (state.after in _TOWARDS and has_target and not is_aboard)
        ):
            return
        for domain in dict.fromkeys(kind for kind, _ in match.meanings if kind in self.slots.domains):
            slots = self._open(state, ("counts",), domain)
            if (
                self.slots.is_deal
                and not state.pointed
                and not (state.running in slots and state.running and state.running.side in ("", side))
            ):
                slots = [
                    slot
                    for slot in self.slots.of("counts")
                    if slot.field.domain == domain and slot.side == side
                ]
                if not slots and domain in ("good", "unit"):
                    on = state._replace(at=end or match.end, after="", side=side, doubt=state.doubt + HOPED)
                    yield on.having(EXPECTED if side == GETS else COSTED)
            for slot in slots[:1]:
                for item in self._narrowed(slot, match.ids(domain)):
                    yield from self.put(
                        state, end or match.end, Value(slot, item, amount, slot.side), doubt=doubt
                    )

    def _noted(self, state: State, match: Match) -> Iterator[State]:
        """A note of the cost: «за 4 золота», «(2 сырья, 2 АМН)»."""
        takes_goods = any(slot.field.domain == "good" for slot in self.slots.of("counts"))
        goes_on = state.after == "@for" or (COSTED in state.seen and not state.after)
        if (
            match.has("good", "@money")
            and not state.pointed
            and not takes_goods
            and (state.brackets or goes_on)
        ):
            on = state._replace(at=match.end, after="", doubt=state.doubt + NOTED)
            yield on if state.brackets else on.having(COSTED)

    def _narrowed(self, slot: Slot, items: list[str]) -> list[str]:
        """«Наёмники» are those that the order takes, and of them those that the player has."""
        items = list(dict.fromkeys(self.slots.stands_for.get(item, item) for item in items))
        offered = [item for item in items if item in slot.offered] or items
        if len(offered) < 2 or not any("{item}" in budget for budget in slot.field.cost):
            return offered
        held = {
            key.partition("@")[0] for key, budget in self.setting.menu.budgets.items() if budget.amount > 0
        }
        return [item for item in offered if item in held] or offered

    def from_names(self, state: State, match: Match) -> Iterator[State]:
        around = self.setting.around
        for domain in dict.fromkeys(kind for kind, _ in match.meanings if kind in self.slots.domains):
            if domain != "player" and state.marked in ("", domain, "player" if domain == "person" else ""):
                items = match.ids(domain)
                is_foreign = domain == around.place_domain and around.owners.get(items[0]) != around.player
                yield from self._chosen(
                    self._as_subject(state, match) if is_foreign else state, match.end, domain, items
                )
        if not state.marked:
            yield from self._noun_and_number(state, match)
        for player in match.ids("player"):
            yield from self._player(state, match, player)
        for relation in match.ids("@kin") if not state.marked else ():
            yield from self._relative(state, match.end, relation)
        if self.slots.order_id in self.setting.book.listed("anywhere") and (
            named := self.lexicon.match(self.tokens, state.at, (around.place_domain,))
        ):
            yield state._replace(at=named.end, marked="", after="")
        if "player" in self.slots.domains and around.place_domain not in self.slots.domains:
            place = self.lexicon.match(self.tokens, state.at, (around.place_domain,))
            for item in place.ids(around.place_domain) if place else ():
                yield from self._owner(state, place.end if place else 0, item)

    def _noun_and_number(self, state: State, match: Match) -> Iterator[State]:
        if not match.has(*self.counted):
            return
        at = match.end + (self.is_sign(match.end, "-", ":", "(", "*") and not self.is_minus(match.end))
        if found := self.number(self.past(at, "@pieces")):
            within = state._replace(brackets=state.brackets + self.is_sign(match.end, "("))
            yield from self._counted(within, match, found[1], self.past(found[0], "@pieces"))
        word = self.tokens[match.end - 1].text
        is_adjective = word.isascii() and self.has(match.end, "term", "order")
        is_one = (
            word in self.setting.book.singulars and not self.follows_number(state.at) and not is_adjective
        )
        yield from self._counted(state, match, "1" if is_one else "", doubt=UNCOUNTED)

    def _chosen(self, state: State, end: int, domain: str, items: Sequence[str]) -> Iterator[State]:
        found = [(item, slot) for item in items if (slot := self._slot_for(state, domain, item))]
        for item, slot in found:
            yield from self.put(state, end, Value(slot, item))
        taken = [value.slot for value in state.values if value.slot and value.slot.field.domain == domain]
        if items and not found and taken and taken[0].field.type == "choice":
            self.fail(end - 1, "twice", field=text(taken[0].field.word))

    def _as_subject(self, state: State, match: Match) -> State:
        """A name with no preposition, before any verb, may be that of whoever acts."""
        if state.after or state.pointed or ACTED in state.seen:
            return state
        is_nominative = match.has("@nominative") or self.tokens[state.at].text.isascii()
        is_set_off = self.is_sign(match.end, ",") and not match.has("player")
        return state.having(NAMED, SUBJECT) if is_nominative and not is_set_off else state.having(NAMED)

    def _player(self, state: State, match: Match, player: str) -> Iterator[State]:
        around, word = self.setting.around, self.tokens[state.at].text
        if (
            THIRD in state.seen
            and match.has("@nominative")
            and not (state.after or state.pointed or word.isascii())
        ):
            return self.fail(len(self.tokens), "others")
        if (kin := self.match(match.end)) and kin.has("@kin"):
            for relation in kin.ids("@kin"):  # "Lev's daughter"
                yield from self._people(state, kin.end, around.kin(player, relation))
        state = self._as_subject(state, match)
        if slot := self._slot_for(state, "player", player):
            # «Отправляю 2 пехоты на Глеба» is no gift.
            if not (self.slots.is_deal and state.after == "@against") and (
                player != around.player or player in slot.offered or state.pointed
            ):
                yield from self.put(state, match.end, Value(slot, player))
        elif "player" not in self.slots.domains or state.marked == around.place_domain:
            is_with = state.after == "@with" and self.slots.has_troops
            for place in around.places_of(player) if state.after != "@from" and not is_with else ():
                slot = self._slot_for(state._replace(marked=""), around.place_domain, place)
                if (
                    slot
                    and (place in slot.offered or slot is not self.slots.origin)
                    and player != around.player
                ):
                    yield from self.put(state, match.end, Value(slot, place))
        for slot in self.slots.by_house:
            yield from self._people(
                state, match.end, [one for one in around.kin(player) if one in slot.offered]
            )
        return None

    def _owner(self, state: State, end: int, place: str) -> Iterator[State]:
        owner = self.setting.around.owners.get(place)
        if owner and owner != self.setting.around.player and (slot := self._slot_for(state, "player", owner)):
            yield from self.put(state, end, Value(slot, owner))

    def _relative(self, state: State, end: int, relation: str) -> Iterator[State]:
        around = self.setting.around
        at = self.past(end + self.is_sign(end, "-", ":"), "@whose", "@at", "@mark")
        name = self.match(at)
        for player in name.ids("player") if name else ():
            yield from self._people(state, name.end if name else at, around.kin(player, relation))
        if name and name.has("person"):
            yield state._replace(at=at)
        elif not (name and name.has("player")):
            yield from self._people(state, end, around.kin(around.player, relation))

    def _people(self, state: State, end: int, people: list[str]) -> Iterator[State]:
        for person in people:
            slot = self._slot_for(state, "person", person)
            if slot and person in slot.offered:
                yield from self.put(state, end, Value(slot, person))

    def unknown_name(self, state: State, match: Match | None) -> Iterator[State]:
        """After «Лорду» or `field:`, an unknown name goes on as written, for the validator to report."""
        is_capital = self.tokens[state.at].written[0].isupper()
        takes_text = any(slot.field.type == "text" for slot in state.pointed)
        if (is_capital and takes_text) or (
            not match and (state.named or (state.marked == "player" and is_capital))
        ):
            end = state.at + 1
            while end < len(self.tokens) and self.tokens[end].kind == "word":
                if not self._goes_on_name(end) if takes_text else self.match(end):
                    break
                end += 1
            yield from self.as_written(state, end, spelled(self.tokens[state.at : end]).rstrip("!)"))

    def _goes_on_name(self, at: int) -> bool:
        """«Ярослав Мудрый», "Edmund the Bold"."""
        word = self.tokens[at].written
        if word in ("the", "of", "из") and at + 1 < len(self.tokens):
            return self._goes_on_name(at + 1) and not self.has(at + 1, *self.slots.domains)
        return word[0].isupper() and len(word) > 1

    def as_written(self, state: State, end: int, name: str) -> Iterator[State]:
        texts = [slot for slot in state.pointed if slot.field.type == "text"]
        if not (state.pointed or state.marked or state.running):
            return
        if slots := texts or self._open(state, _NAMES, state.marked or None):
            yield from self.put(state, end, Value(slots[0], name))
        elif (slots := self._open(state, ("counts",))) and (found := self.number(end)):
            yield from self.put(state, found[0], Value(slots[0], name, found[1]))

    def _is_in_reach(self, state: State, slot: Slot) -> bool:
        return slot.group in ("", state.group) or len(self.slots.groups) == 1

    def _open(self, state: State, types: tuple[str, ...], domain: str | None = None) -> list[Slot]:
        """The slots pointed to; else the list being written, and those that take such a value unasked."""
        filled = {value.slot for value in state.values}
        fitting = [
            slot
            for slot in state.pointed or self.slots.all
            if slot.field.type in types and domain in (None, slot.field.domain)
        ]
        if state.pointed:
            return fitting
        free = [
            slot
            for slot in fitting
            if not slot.is_pointed_only
            and self._is_in_reach(state, slot)
            and (slot not in filled or slot.field.type in ("list", "counts"))
        ]
        return [state.running, *free] if state.running and state.running in fitting else free

    def _slot_for(self, state: State, domain: str, item: str) -> Slot | None:
        slots, origin = self._open(state, _NAMES, domain), self.slots.origin
        if origin and origin.field.domain == domain and not state.pointed:
            if state.after == "@from" or (state.after == "@with" and self.slots.has_troops):
                sources = self.setting.book.listed("origin")
                slots = [slot for slot in self.slots.all if slot.field.id in sources]
                slots = slots if state.after == "@from" else [slot for slot in slots if item in slot.offered]
            elif ("person" in self.slots.domains and ACTED in state.seen and not state.after) or any(
                slot.field.domain == domain and slot is not origin and not slot.is_pointed_only
                for slot in self.slots.all
            ):
                slots = [slot for slot in slots if slot is not origin]
        elif (
            state.after == "@from"
            and not (state.pointed or self.slots.is_form)
            and domain == self.setting.around.place_domain
        ):
            return None
        # Two fields of one domain, such as a bride and a groom, are told apart by what they offer.
        return next((slot for slot in slots if item in slot.offered), slots[0] if slots else None)
