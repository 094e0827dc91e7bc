"""A stored report leaves out what its menus and their words share with a public sample."""

from collections.abc import Mapping
from typing import Any, NotRequired, TypedDict

from .private import REPORT_FORMAT, Report

ABRIDGED_FORMAT = 2
# The members of a menu and of its parts that list things with ids.
_LISTS = ("orders", "policies", "fields", "choices")
_Thing = Mapping[str, Any]


class Sample(TypedDict):
    """`campaign/words/<hash>.json`."""

    format: int
    words: dict[str, dict[str, Any]]
    # Every order and policy of the game. Format 1 has none.
    menu: NotRequired[dict[str, Any]]


def abridged(report: Report, sample: Sample) -> Report:
    if not report["menus"]:
        return report
    words, shared = report["words"], sample["words"]
    return {
        **report,
        "format": ABRIDGED_FORMAT,
        "menus": {slot: _difference(menu, sample["menu"]) for slot, menu in report["menus"].items()},
        "words": {key: word for key, word in words.items() if word != shared.get(key)},
        "unused_words": [key for key in shared if key not in words],
    }


def in_full(stored: Report, sample: Sample) -> Report:
    """It shares parts with the sample, so change none."""
    shared = sample["words"]
    if stored["format"] != ABRIDGED_FORMAT:  # sss-pages 1.0.0 left None for a shared word.
        return {**stored, "words": {key: word or shared[key] for key, word in stored["words"].items()}}
    report = stored.copy()
    unused = set(report.pop("unused_words"))
    return {
        **report,
        "format": REPORT_FORMAT,
        "menus": {slot: _restored(menu, sample["menu"]) for slot, menu in stored["menus"].items()},
        "words": {key: word for key, word in shared.items() if key not in unused} | stored["words"],
    }


def _difference(thing: _Thing, model: _Thing) -> dict[str, Any]:
    differing: dict[str, Any] = {name: None for name in model if name not in thing}
    for name, value in thing.items():
        if name == "id" or name not in model:
            differing[name] = value
        elif value != model[name]:
            differing[name] = _differing_items(value, model[name]) if name in _LISTS else value
    return differing


def _differing_items(items: list[_Thing], models: list[_Thing]) -> list[Any]:
    by_id = {model["id"]: model for model in models}
    differing: list[Any] = []
    for item in items:
        model = by_id.get(item["id"]) or {"id": item["id"]}
        differing.append(item["id"] if item == model else _difference(item, model))
    return differing


def _restored(differing: _Thing, model: _Thing) -> dict[str, Any]:
    thing = {name: value for name, value in {**model, **differing}.items() if value is not None}
    for name in _LISTS:
        if differing.get(name) and name in model:
            by_id = {item["id"]: item for item in model[name]}
            thing[name] = [
                by_id.get(item, {"id": item})
                if isinstance(item, str)
                else _restored(item, by_id.get(item["id"], {}))
                for item in differing[name]
            ]
    return thing
