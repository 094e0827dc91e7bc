"""What a referee would know while reading: who writes, whose land and kin are whose, the last orders."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import Any


@dataclass
class Surroundings:
    player: str
    # The public view, or nothing. It is asked for only when a line needs it.
    public: Callable[[], Mapping[str, Any]] = dict
    last_orders: Iterable[Mapping[str, Any]] = ()

    @cached_property
    def _view(self) -> Mapping[str, Any]:
        return self.public()

    @cached_property
    def place_domain(self) -> str:
        return str(self._view.get("board", {}).get("domain", "land"))

    @cached_property
    def owners(self) -> dict[str, str]:
        places = self._view.get("board", {}).get("places", ())
        return {place["id"]: place["owner"] for place in places if place.get("owner")}

    def places_of(self, player: str) -> list[str]:
        return [place for place, owner in self.owners.items() if owner == player]

    def kin(self, player: str, relation: str = "") -> list[str]:
        """The house's `lord`, every `son` or `daughter`, or all of its people."""
        leaders = [row.get("leader") for row in self._view.get("standings", ()) if row["player"] == player]
        people = [one for one in self._view.get("people", ()) if one["house"] == player and "died" not in one]
        if relation == "lord":
            return [leader for leader in leaders if leader]
        gender = {"son": "m", "daughter": "f"}.get(relation)
        return [
            one["id"]
            for one in people
            if not gender or (one["gender"] == gender and "father" in one and one["id"] not in leaders)
        ]
