"""The line that closes a battle's dice: the last exchange alone may seem to say the opposite."""

from sss_pages.api import Event, paragraph, text

_AT_SEA = ("landing_forced", "landing_repelled", "blockade_run", "blockade_held", "raid_met_at_sea")
_LANDED = ("landing_forced", "blockade_run")


def with_closing_line(event: Event) -> Event:
    data, kind = event["data"], event["kind"]
    if "details" not in event or "foe_troops" not in data:
        return event
    lines = [
        f"{side}_gone"
        for side, troops, lost in (("attacker", "troops", "lost"), ("defender", "foe_troops", "foe_lost"))
        if data[troops] and all(data[lost].get(unit, 0) >= count for unit, count in data[troops].items())
    ]
    if kind in _AT_SEA:
        lines = ["sunk" if line == "attacker_gone" else line for line in lines]
        lines.append("landed" if kind in _LANDED else "not_landed")
    elif kind == "battle_fled":
        lines.append("fled")
    return {**event, "details": [*event["details"], *(paragraph(text(f"closing.{line}")) for line in lines)]}
