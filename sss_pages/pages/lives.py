"""People's dates in words."""

from dataclasses import dataclass

from ..kernel.views import Person
from .history import History
from .voice import Voice


@dataclass(slots=True)
class Life:
    """Each part may be empty."""

    span: str
    reign: str
    death: str

    @property
    def dates(self) -> list[str]:
        return [part for part in (self.reign, self.span) if part]

    @property
    def notes(self) -> list[str]:
        return [part for part in (self.reign, self.span, self.death) if part]


def tell_lives(history: History, voice: Voice) -> dict[str, Life]:
    fallen = history.fallen()
    return {
        who: Life(
            _span(person, voice),
            _reign(person, fallen.get(person["house"]), voice),
            f"† {voice.say(person['cause'])}" if "cause" in person else "",
        )
        for who, person in history.people.items()
    }


def _span(person: Person, voice: Voice) -> str:
    born, died = person.get("born", 0), person.get("died")
    if born > 0:
        return voice.word(
            "life.born" if died is None else "life.span", who=person["id"], born=born, died=died
        )
    return "" if died is None else voice.word("life.died", who=person["id"], died=died)


def _reign(person: Person, fall: int | None, voice: Voice) -> str:
    """It ends with the ruler's death or the house's fall."""
    if "crowned" not in person:
        return ""
    since = max(person["crowned"], 1)
    until = min((end for end in (person.get("died"), fall) if end is not None), default=None)
    key = "life.reigns" if until is None else "life.reigned" if until > since else "life.reigned_briefly"
    return voice.word(key, who=person["id"], since=since, until=until)
