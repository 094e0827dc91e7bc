"""Reads weekdays, times of day, spans and dates as people type them, in English or Russian."""

import re
from contextlib import suppress
from datetime import date, time, timedelta
from typing import Any

from ..kernel.grammar import read_flag
from ..kernel.problems import Refused, excerpt, refusal

LONGEST_SPAN = timedelta(days=366)
MAX_PHRASE = 200
MAX_LISTED = 500
# Date arithmetic overflows near the years 1 and 9999.
_YEARS = range(2000, 3000)
_WEEKDAYS = (
    "mo mon monday mondays пн пон понедельник понедельника понедельникам",
    "tu tue tues tuesday tuesdays вт вторник вторника вторникам",
    "we wed wednesday wednesdays ср среда среду среды средам",
    "th thu thur thurs thursday thursdays чт четверг четверга четвергам",
    "fr fri friday fridays пт пятница пятницу пятницы пятницам",
    "sa sat saturday saturdays сб суббота субботу субботы субботам",
    "su sun sunday sundays вс воскресенье воскресенья воскресеньям",
)
_DAY_GROUPS = {
    "daily day everyday ежедневно день": range(7),
    "weekdays weekday будни будням": range(5),
    "weekends weekend выходные выходным": range(5, 7),
}
_DAYS = {word: [day] for day, words in enumerate(_WEEKDAYS) for word in words.split()} | {
    word: list(days) for words, days in _DAY_GROUPS.items() for word in words.split()
}
_FILLERS = frozenset("and on every each from и по в во с со каждый каждую каждое каждые".split())  # noqa: SIM905
_NUMERALS = {
    word: str(number)
    for number, words in enumerate(
        (
            "a an one один одна одну одни",
            "two два две двое",
            "three три трое",
            "four четыре четверо",
            "five пять пятеро",
            "six шесть",
            "seven семь",
        ),
        1,
    )
    for word in words.split()
}
_MONTHS = (
    "jan january янв января",
    "feb february фев февраля",
    "mar march мар марта",
    "apr april апр апреля",
    "may мая",
    "jun june июн июня",
    "jul july июл июля",
    "aug august авг августа",
    "sep sept september сен сент сентября",
    "oct october окт октября",
    "nov november ноя нояб ноября",
    "dec december дек декабря",
)
_MONTH = {word: month for month, words in enumerate(_MONTHS, 1) for word in words.split()}
_UNITS = {
    word: minutes
    for words, minutes in {
        "m min mins minute minutes м мин минута минуту минуты минут": 1,
        "h hr hrs hour hours ч час часа часов": 60,
        "d day days д дн день дня дней сут сутки суток": 24 * 60,
        "w week weeks нед неделя неделю недели недель": 7 * 24 * 60,
    }.items()
    for word in words.split()
}
_SPAN_PART = re.compile(r"(\d{1,6}(?:[.,]\d{1,3})?)? ?([^\W\d]+)?\.?,? ?")
_CLOCK = re.compile(
    r"(\d{1,2})(?:[:.\-h ]?(\d\d)(?::00)?)? ?(?:час(?:а|ов)? ?|ч|h)?"
    r"(am|pm|a\.m|p\.m|утра|дня|вечера|ночи)?\.?"
)
_NAMED_TIMES = {"noon": "12:00", "полдень": "12:00", "midnight": "24:00", "полночь": "24:00"}
_DAY_NUMBER = r"\d{1,2}(?:st|nd|rd|th)?"
_DATE = (
    r"(?:\d{4}[-./]\d{1,2}[-./]\d{1,2}|\d{1,2}[-./]\d{1,2}[-./]\d{4}|\d{1,2}\.\d{1,2}\.\d\d(?!\d)"
    rf"|(?:{_DAY_NUMBER} [^\W\d]+\.?|[^\W\d]+\.? {_DAY_NUMBER}),? \d{{4}})(?: ?(?:года|г\.?))?"
)
_DATES = re.compile(rf"(?:from |с )?({_DATE})(?: ?(?:\.{{2,3}}|-{{1,2}}|to|по|до) ?({_DATE}))?\.?")
_DATE_AND_TIME = re.compile(rf"({_DATE})(?:[t, ]+(.+))?")
_YEARLESS_AND_TIME = re.compile(
    rf"({_DAY_NUMBER}(?:-?(?:го|е))? (?:of )?[^\W\d]{{3,}}|[^\W\d]{{3,}}\.? {_DAY_NUMBER}"
    r"|\d{1,2}\.\d\d)\.?(?:[, ]+(.+))?"
)
_FARTHEST_YEARLESS = timedelta(days=300)
_DAYS_AHEAD = {"today": 0, "tonight": 0, "сегодня": 0, "tomorrow": 1, "завтра": 1, "послезавтра": 2}


def phrase(value: Any) -> str:
    typed = str(value).strip()
    if len(typed) > MAX_PHRASE:
        raise refusal("schedule_long", value=excerpt(typed), limit=MAX_PHRASE)
    return typed


def _plain(value: Any) -> str:
    return " ".join(re.sub("[–—−]", "-", phrase(value)).casefold().replace("ё", "е").split())


def _items(value: Any) -> list[Any]:
    return list(value) if isinstance(value, list | tuple) else [] if value is None else [value]


def weekdays(value: Any) -> tuple[int, ...]:
    """`Mon, Thu`, `пн-пт` or `every day`, as numbers with Monday 0."""
    items = _items(value)
    found = {item for item in items if isinstance(item, int)}
    spoken = " ".join(_plain(item) for item in items if not isinstance(item, int))
    spoken = re.sub(r"\bсо? (\w+)\.? по ", r"\1-", spoken)
    for word in re.findall(r"[^\s,;./&+]+", re.sub(r"\.?(?: ?- ?| to | through )", "-", spoken)):
        if word in _FILLERS:
            continue
        first, _, last = word.partition("-")
        if first not in _DAYS or (last and last not in _DAYS):
            raise refusal("schedule_day", value=excerpt(word))
        found.update(_DAYS[first])
        if last:
            start = _DAYS[first][0]
            found.update((start + offset) % 7 for offset in range((_DAYS[last][0] - start) % 7 + 1))
    return tuple(sorted(found))


def time_of_day(value: Any) -> time | None:
    """`20:00`, `8 pm` or `8 вечера`. Midnight and 24:00 mean 23:59, so that the date stays clear."""
    if value is None or isinstance(value, time):
        return value
    spoken = _plain(value).removeprefix("at ").removeprefix("в ")
    match = _CLOCK.fullmatch(_NAMED_TIMES.get(spoken, spoken))
    if match is None:
        raise refusal("schedule_time", value=excerpt(str(value)))
    hour, minute, half = int(match[1]), int(match[2] or 0), (match[3] or "").replace(".", "")
    if half in ("pm", "дня", "вечера") and hour < 12:
        hour += 12
    elif half in ("am", "ночи") and hour == 12:
        hour = 0
    elif half == "ночи" and 9 <= hour < 12:
        hour += 12
    if (hour, minute) == (24, 0):
        return time(23, 59)
    if hour > 23 or minute > 59:
        raise refusal("schedule_time", value=excerpt(str(value)))
    return time(hour, minute)


def span(value: Any) -> timedelta | None:
    """`48 hours`, `1 day 12 h` or `2 дня`. A bare number is hours."""
    if value is None or isinstance(value, timedelta):
        return value
    words = [_NUMERALS.get(word, word) for word in _plain(value).split() if word not in _FILLERS]
    spoken, position, minutes = " ".join(words), 0, 0.0
    while position < len(spoken) or not spoken:
        match = _SPAN_PART.match(spoken, position)
        if not match or not (match[2] in _UNITS or (match[1] and match[1] == spoken)):
            raise refusal("schedule_span", value=excerpt(str(value)))
        minutes += float((match[1] or "1").replace(",", ".")) * _UNITS[match[2] or "h"]
        position = match.end()
    if minutes * 60 > LONGEST_SPAN.total_seconds():
        raise refusal("schedule_span", value=excerpt(str(value)))
    return timedelta(minutes=round(minutes))


def span_or_no(value: Any) -> timedelta | None:
    return None if isinstance(value, str) and read_flag(value) is False else span(value)


def date_range(value: Any) -> tuple[date, date]:
    """`2027-01-07`, `8 March 2027` or `30.12.2026 - 02.01.2027`, as its first and last day."""
    if isinstance(value, tuple):
        return value
    match = _DATES.fullmatch(_plain(value))
    try:
        ends = [_date(part) for part in match.groups() if part] if match else []
    except Refused:
        raise
    except (KeyError, ValueError):
        ends = []
    if not ends or ends[0].year not in _YEARS or not timedelta(0) <= ends[-1] - ends[0] <= LONGEST_SPAN:
        raise refusal("schedule_date", value=excerpt(str(value)))
    return ends[0], ends[-1]


def dates_and_time(typed: str, today: date) -> tuple[list[date], time | None]:
    """The days that it may mean, soonest first: `Friday` and `20 January` come round again."""
    spoken = re.sub(r"^(?:(?:on|by|until|till|to|this|во?|до|на|ко?) )+", "", _plain(typed))
    if match := _DATE_AND_TIME.fullmatch(spoken):
        return [date_range(match[1])[0]], time_of_day(match[2])
    first, _, rest = spoken.replace(",", " ").partition(" ")
    if first in _DAYS_AHEAD:
        return [today + timedelta(_DAYS_AHEAD[first])], time_of_day(rest.strip() or None)
    if len(days := _DAYS.get(first.removesuffix("."), [])) == 1:
        ahead = (days[0] - today.weekday()) % 7
        return [today + timedelta(ahead), today + timedelta(ahead + 7)], time_of_day(rest.strip() or None)
    if match := _YEARLESS_AND_TIME.fullmatch(spoken):
        dates = []
        for year in (today.year, today.year + 1):
            with suppress(KeyError, ValueError):
                dates.append(_date(f"{match[1]}.{year}"))
        # A day just gone is a slip, not a deadline in a year's time.
        if dates := [day for day in dates if day - today < _FARTHEST_YEARLESS]:
            return dates, time_of_day(match[2])
    raise refusal("schedule_date_or_day", value=excerpt(typed))


def listed(value: Any) -> list[Any]:
    """Items from a YAML list or one line. The comma in `March 8, 2027` parts nothing, whatever YAML says."""
    found: list[Any] = []
    for item in re.split("[,;]", value) if isinstance(value, str) else _items(value):
        if found and isinstance(item, str) and re.match(r" *\d{4}(?![-./]?\d)", item):
            found[-1] = phrase(f"{found[-1]}, {item}")
        elif str(item).strip():
            found.append(item)
        if len(found) > MAX_LISTED:
            raise refusal("too_many_items", field="quiet", limit=MAX_LISTED)
    return found


def _date(spelling: str) -> date:
    numbers = [int(part) for part in re.findall(r"\d+", spelling)]
    if name := re.search(r"[^\W\d]{3,}", spelling.removesuffix("года")):
        return date(numbers[1], _MONTH[name[0]], numbers[0])
    if spelling[:4].isdecimal():
        return date(*numbers)
    day, month, year = numbers
    # Only with dots does the day always come first.
    if not re.match(r"\d+\.", spelling):
        if day != month and max(day, month) <= len(_MONTHS):
            raise refusal("schedule_date_order", value=spelling)
        day, month = max(day, month), min(day, month)
    return date(year if year > 99 else 2000 + year, month, day)
