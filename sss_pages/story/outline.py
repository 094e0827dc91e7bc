"""The plan of a round: which chapter tells each line, in what order, and what is only summed up."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from ..kernel.events import EventStyle
from ..kernel.text import Names, Text, text
from ..kernel.threads import Line, Thread
from ..play.game import HOST_STYLES

# A thread or a theme that moved less than this has no chapter of its own.
_THREAD_CHAPTER, _THEME_CHAPTER = 20, 36
# A clause names no more than this many, if it has a wording that names none.
_CROWD = 3
# Sentences after which a paragraph takes no other place's news.
_PARAGRAPH = 4
# With no storyteller: of four or more light events of one kind, two are told and the rest folded away.
_LIGHT, _MANY, _TOLD = 20, 4, 2


@dataclass(slots=True)
class Part:
    title: Text
    paragraphs: list[list[Line]]
    thread: Thread | None = None
    clauses: list[Text] = field(default_factory=list)
    folded: list[Line] = field(default_factory=list)


@dataclass(slots=True)
class Outline:
    number: int
    # In the order in which they happened.
    lines: list[Line]
    parts: list[Part]
    # Those that may give the headlines, best first.
    leads: list[Line]
    # The threads that it moved, most first, with the names that they had.
    moved: list[tuple[Thread, Text]]
    # Whether the game has a storyteller.
    woven: bool
    names: Names = field(default_factory=dict)
    whole: bool = True
    footnote: Text | None = None
    epilogue: list[list[Text]] = field(default_factory=list)


def movement(lines: Iterable[Line]) -> float:
    """One great event outweighs many small ones."""
    weights = [line.weight for line in lines]
    return max(weights, default=0) * 0.8 + sum(weights) * 0.2


def outline(number: int, lines: list[Line], styles: Mapping[str, EventStyle], *, woven: bool) -> Outline:
    if woven:
        parts = _by_thread(lines, styles)
    else:
        parts = [_with_light_news_folded(*theme, styles) for theme in _by_theme(lines, styles).items()]
    moved: dict[Thread, list[Line]] = {}
    for line in lines:
        for thread in line.threads:
            moved.setdefault(thread, []).append(line)
    ranked = sorted(moved, key=lambda thread: -movement(moved[thread]))
    leads = _leads(lines, parts, woven)
    return Outline(number, lines, parts, leads, [(thread, thread.name) for thread in ranked], woven)


def _by_theme(lines: Iterable[Line], styles: Mapping[str, EventStyle]) -> dict[str, list[Line]]:
    themes: dict[str, list[Line]] = {style.theme: [] for style in styles.values()}
    for line in lines:
        themes.setdefault(styles[line.kind].theme if line.kind in styles else "", []).append(line)
    return {theme: group for theme, group in themes.items() if group}


def _theme_title(theme: str) -> Text:
    return text(f"theme.{theme}" if theme else "site.round.other")


def _by_thread(lines: list[Line], styles: Mapping[str, EventStyle]) -> list[Part]:
    told = [line for line in lines if not line.routine and line.kind not in HOST_STYLES]
    threads: dict[Thread, list[Line]] = {}
    for line in told:
        if line.home:
            threads.setdefault(line.home, []).append(line)
    parts: list[Part] = []
    small: list[list[Line]] = []
    for thread, group in sorted(threads.items(), key=lambda item: -movement(item[1])):
        if movement(group) >= _THREAD_CHAPTER or not parts:
            parts.append(Part(thread.name, _paragraphs(_scenes(group)), thread))
        else:
            small += _scenes(group)
    for theme, group in _by_theme((line for line in told if not line.home), styles).items():
        if theme and movement(group) >= _THEME_CHAPTER:
            parts.append(Part(_theme_title(theme), _paragraphs(_scenes(group))))
        else:
            small += [[line] for line in group]
    routine = [line for line in lines if line.routine]
    if small or routine:
        title = text("story.elsewhere" if parts else "story.little")
        parts.append(Part(title, _paragraphs(small), clauses=_clauses(routine), folded=routine))
    hosts = _by_theme((line for line in lines if line.kind in HOST_STYLES and not line.routine), styles)
    for theme, group in hosts.items():
        part = Part(_theme_title(theme), _paragraphs([[line] for line in group]))
        parts.insert(0 if group[0].kind == "ended" else len(parts), part)
    return parts


def _with_light_news_folded(theme: str, lines: list[Line], styles: Mapping[str, EventStyle]) -> Part:
    light = [line for line in lines if line.weight < _LIGHT and "details" not in line.event]
    totals = Counter(line.kind for line in light)
    seen: Counter[str] = Counter()
    for line in light:
        seen[line.kind] += 1
        line.routine = totals[line.kind] >= _MANY and seen[line.kind] > _TOLD
    told = [line for line in lines if not line.routine]
    fields = {line.place for line in told if line.kind in styles and styles[line.kind].battle}
    paragraphs = [
        paragraph for scene in _scenes(told, fields) for paragraph in _paragraphs([[one] for one in scene])
    ]
    return Part(_theme_title(theme), paragraphs, folded=[line for line in lines if line.routine])


def _scenes(lines: Sequence[Line], places: set[str] | None = None) -> list[list[Line]]:
    """Gathers what happened at each of the places, so that battles fought at once are told one by one."""
    scenes: list[list[Line]] = []
    by_place: dict[str, list[Line]] = {}
    scene: list[Line] = []
    elsewhere = True
    for line in lines:
        if line.place and (places is None or line.place in places):
            scene, elsewhere = by_place.setdefault(line.place, []), False
        elif line.place and not elsewhere:
            scene, elsewhere = [], True
        # A line that names no place follows from the one before it.
        if not scene:
            scenes.append(scene)
        scene.append(line)
    return scenes


def _paragraphs(scenes: list[list[Line]]) -> list[list[Line]]:
    """Runs short scenes together. A paragraph unfolds to the details of one line at most.

    An amendment has one to itself, since its reason is the master's own words.
    """
    paragraphs: list[list[Line]] = []
    for scene in scenes:
        for line in scene:
            last = paragraphs[-1] if paragraphs else []
            length = sum(1 + len(one.notes) + len(one.asides) for one in last)
            unfolds = any("details" in one.event for one in last)
            if line is scene[0]:
                is_new = unfolds or length + len(scene) > _PARAGRAPH
            else:
                is_new = (unfolds and "details" in line.event) or length > _PARAGRAPH + 2
            if is_new or not last or "amended" in (line.kind, last[-1].kind):
                paragraphs.append([])
            paragraphs[-1].append(line)
    return paragraphs


def _clauses(lines: Iterable[Line]) -> list[Text]:
    merged: dict[str, dict[str, Any]] = {}
    for clause in (line.clause for line in sorted(lines, key=lambda line: -line.weight) if line.clause):
        args = merged.setdefault(clause["key"], {})
        for name, value in clause["args"].items():
            if isinstance(value, list):
                known = args.get(name, [])
                args[name] = [*known, *(item for item in value if item not in known)]
                if all(isinstance(item, int) for item in args[name]):
                    args[name].sort()
            else:
                args[name] = args.get(name, 0) + value
    for args in merged.values():
        args["crowd"] = any(isinstance(value, list) and len(value) > _CROWD for value in args.values())
    return [{"key": key, "args": args} for key, args in merged.items()]


def _leads(lines: list[Line], parts: list[Part], woven: bool) -> list[Line]:
    """A second line of one kind, or of one chapter, counts for less. The first chapter's come first."""
    part_of = {line: index for index, part in enumerate(parts) for run in part.paragraphs for line in run}
    seen: Counter[str | int] = Counter()
    worth = {}
    for line in sorted(lines, key=lambda line: -line.weight):
        part = part_of.get(line, -1) if woven else line.kind
        worth[line] = line.weight / (1 + max(seen[line.kind], seen[part]))
        if woven and not part and not seen[part]:
            worth[line] += 100
        seen.update({line.kind, part})
    return sorted(lines, key=lambda line: (woven and line.routine, -worth[line]))
