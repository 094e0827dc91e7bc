"""What programs read: the Atom feed, the calendar and the search index."""

import json
from datetime import UTC, datetime

from markupsafe import Markup, escape

from ...kernel.grammar import fold
from ..edition import Edition
from ..xhtml import as_xhtml, xml_bytes

_FEED_ROUNDS = 20
_CALENDAR_ESCAPES = str.maketrans({"\\": "\\\\", ";": "\\;", ",": "\\,", "\n": "\\n", "\r": ""})
# RFC 5545 allows 75 octets, and a continued line begins with a space.
_CALENDAR_LINE = 74


def write_feed(edition: Edition) -> None:
    source, history = edition.source, edition.history
    played = {played.number for played in history.rounds if played.played}
    # Without the site's address, a reader completes links from that of the feed.
    base = source.site_url and f"{source.site_url}/{edition.lang}/"
    feed = edition.render(
        "feed.xml",
        feed_id=f"urn:sss-pages:{source.id}:{edition.lang}",
        base=base,
        whole=lambda markup: as_xhtml(markup, lambda link: escape(base) + Markup(link), lambda _: ""),
        updated=history.latest["time"] if history.latest else source.now.isoformat(timespec="seconds"),
        stories=[story for story in reversed(edition.stories) if story.number in played][:_FEED_ROUNDS],
    )
    edition.shop.output.write(f"{edition.lang}/feed.xml", xml_bytes(feed))


def write_calendar(edition: Edition) -> None:
    """The open step's deadline. It keeps its UID when it is moved, so calendars move it too."""
    source, voice, latest = edition.source, edition.voice, edition.history.latest
    lines = [
        "BEGIN:VCALENDAR",
        "VERSION:2.0",
        "PRODID:-//sss-pages//deadlines//EN",
        f"X-WR-CALNAME:{source.title.translate(_CALENDAR_ESCAPES)}",
        "REFRESH-INTERVAL;VALUE=DURATION:PT6H",
    ]
    if latest and (step := latest["next"]) and not latest["paused"]:
        summary = voice.word("footer.event", campaign=source.title, step=step["title"]).translate(
            _CALENDAR_ESCAPES
        )
        lines += [
            "BEGIN:VEVENT",
            f"UID:step-{step['step']}@{source.id}",
            f"SEQUENCE:{latest['number']}",
            f"DTSTAMP:{_stamp(latest['time'])}",
            f"DTSTART:{_stamp(step['deadline'])}",
            f"SUMMARY:{summary}",
            *([f"URL:{source.site_url}/{edition.lang}/index.html"] if source.site_url else []),
            "BEGIN:VALARM",
            "ACTION:DISPLAY",
            "TRIGGER:-PT12H",
            f"DESCRIPTION:{summary}",
            "END:VALARM",
            "END:VEVENT",
        ]
    folded = "".join(_folded(line) for line in [*lines, "END:VCALENDAR"])
    edition.shop.output.write(f"{edition.lang}/deadlines.ics", folded)


def _stamp(moment: str) -> str:
    return f"{datetime.fromisoformat(moment).astimezone(UTC):%Y%m%dT%H%M%SZ}"


def _folded(line: str) -> str:
    pieces = [""]
    for letter in line:
        if len((pieces[-1] + letter).encode()) > _CALENDAR_LINE:
            pieces.append("")
        pieces[-1] += letter
    return "\r\n ".join(pieces) + "\r\n"


def write_search(edition: Edition) -> None:
    """Comes last, when every page has put itself in the index. Without a script, it is an index of titles."""
    index = json.dumps(edition.index, ensure_ascii=False, separators=(",", ":"))
    edition.shop.output.write(f"{edition.lang}/search-index.js", f"window.searchIndex = {index};\n")
    pages = sorted(
        ((file, title) for file, title, _ in edition.index if not file.startswith("round-")),
        key=lambda page: fold(page[1]),
    )
    edition.page("search.html", "search.html", edition.voice.word("nav.search"), pages=pages)
