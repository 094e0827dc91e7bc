from datetime import UTC, date, datetime, time, timedelta

import pytest
import yaml
from hypothesis import given, settings
from hypothesis import strategies as st

from sss_pages.kernel.nodes import node_of
from sss_pages.kernel.problems import Refused
from sss_pages.kernel.schema import read_model
from sss_pages.store.schedule import SCHEDULE_TEMPLATE, Schedule
from sss_pages.store.zones import zone_warnings
from sss_pages.words.narrator import Narrator


def read(typed: dict) -> Schedule:
    return read_model(node_of(typed), Schedule)


def utc(moment: str) -> datetime:
    return datetime.fromisoformat(moment).replace(tzinfo=UTC)


@pytest.mark.parametrize(
    ("key", "typed", "meant"),
    [
        ("days", "Monday and Thursday", (0, 3)),
        ("days", "по понедельникам и четвергам", (0, 3)),
        ("days", ["Чт", "mon."], (0, 3)),
        ("days", "пт – пн", (0, 4, 5, 6)),
        ("days", "Mon to Wed", (0, 1, 2)),
        ("days", "every day", tuple(range(7))),
        ("days", "с понедельника по среду", (0, 1, 2)),
        ("days", "from Monday through Wed", (0, 1, 2)),
        ("days", "пн.-ср.", (0, 1, 2)),
        ("time", "в 8 часов вечера", time(20)),
        ("time", "at 8 p.m.", time(20)),
        ("time", "20h30", time(20, 30)),
        ("every", "каждые двое суток", timedelta(days=2)),
        ("every", "a day and 12 hours", timedelta(hours=36)),
        ("timezone", "МСК+2", "Etc/GMT-5"),
        ("timezone", "UTC − 5", "Etc/GMT+5"),
        ("timezone", "+03:00", "Etc/GMT-3"),
        *(
            ("quiet", typed, ((date(2027, 3, 18),) * 2,))
            for typed in (
                *(
                    "18 марта 2027 г.",
                    "18 марта 2027 года",
                    "18th Mar. 2027",
                    "March 18, 2027",
                    ["March 18", "2027"],
                ),
                *("2027/03/18", "18.03.27", "18/03/2027", "3/18/2027", "18-03-2027", "18.03.2027."),
            )
        ),
        (
            "quiet",
            "May 1, 2027 to May 3, 2027, 2027-06-02",
            ((date(2027, 5, 1), date(2027, 5, 3)), (date(2027, 6, 2),) * 2),
        ),
        ("time", "8 PM", time(20)),
        ("time", "8 вечера", time(20)),
        ("time", "20.30", time(20, 30)),
        ("time", "12am", time(0)),
        ("time", "12:15 pm", time(12, 15)),
        ("time", "24:00", time(23, 59)),
        ("every", "48", timedelta(hours=48)),
        ("every", "1 day, 12 h", timedelta(hours=36)),
        ("every", "1,5 суток", timedelta(hours=36)),
        ("every", "Неделя", timedelta(days=7)),
        ("early", "Нет", False),
        ("timezone", "europe/moscow", "Europe/Moscow"),
        ("timezone", "New York", "America/New_York"),
        ("timezone", "PST", "America/Los_Angeles"),
        ("timezone", "EDT", "America/New_York"),
        ("timezone", "BST", "Europe/London"),
        ("timezone", "МСК", "Europe/Moscow"),
        ("timezone", "UTC+3", "Etc/GMT-3"),
        ("quiet", "8.3.2027", ((date(2027, 3, 8),) * 2,)),
        ("quiet", ["2027-12-30 — 2028-01-02"], ((date(2027, 12, 30), date(2028, 1, 2)),)),
    ],
)
def test_it_is_read_as_people_say_it(key, typed, meant):
    assert getattr(read({key: typed}), key) == meant


@pytest.mark.parametrize(
    ("typed", "code"),
    [
        ({"days": "Mon, Funday"}, "schedule_day"),
        ({"time": "25:00"}, "schedule_time"),
        ({"every": "0 hours"}, "schedule_span"),
        ({"every": "2 fortnights"}, "schedule_span"),
        ({"every": "999999 weeks"}, "schedule_span"),
        ({"every": "2 days", "days": "Mon"}, "schedule_both"),
        ({"quiet": "01/02/2027"}, "schedule_date_order"),
        ({"quiet": "8 Marchember 2027"}, "schedule_date"),
        ({"days": "every other Monday"}, "schedule_day"),
        ({"time": "20:00 MSK"}, "schedule_time"),
        ({"quiet": "2027-02-30"}, "schedule_date"),
        ({"quiet": "2027-02-03..2027-02-01"}, "schedule_date"),
        ({"timezone": "../../nowhere"}, "schedule_zone"),
        ({"early": "perhaps"}, "bad_value"),
    ],
)
def test_what_cannot_be_meant_is_refused(typed, code):
    with pytest.raises(Refused, match=code):
        read(typed)


def test_a_zone_is_named_as_it_was_meant():
    moment = read({"timezone": "UTC+3"}).local(utc("2027-01-04 17:00"))
    assert Narrator("en").say(moment) == "4 January 2027, 20:00 (UTC+3)"
    assert Narrator("ru").say(moment) == "4 января 2027, 20:00 (UTC+3)"
    assert [problem.args["meant"] for problem in zone_warnings("EST")] == ["America/New_York"]
    assert zone_warnings("America/New_York") == []
    for typed, offered in {
        "CST": "America/Chicago, Asia/Shanghai",
        "NST": "",
        "Moskow": "Europe/Moscow",
    }.items():
        with pytest.raises(Refused) as failure:
            read({"timezone": typed})
        assert failure.value.problems[0].args["suggestion"] == offered


TWICE_A_WEEK = {"days": "Mon, Thu", "time": "20:00", "timezone": "Europe/Moscow", "minimum": "24h"}
BERLIN_NIGHT = {"days": "Sun", "time": "02:30", "timezone": "Europe/Berlin"}


@pytest.mark.parametrize(
    ("schedule", "opened", "deadline"),
    [
        # 4 January 2027 is a Monday, and Moscow is three hours ahead.
        (TWICE_A_WEEK, "2027-01-04 17:07", "2027-01-07 17:00"),
        (TWICE_A_WEEK, "2027-01-06 17:00", "2027-01-07 17:00"),
        (TWICE_A_WEEK, "2027-01-06 17:01", "2027-01-11 17:00"),
        (TWICE_A_WEEK | {"quiet": "2027-01-07"}, "2027-01-04 17:07", "2027-01-11 17:00"),
        (TWICE_A_WEEK | {"quiet": "2027-01-05..2027-01-06"}, "2027-01-04 17:07", "2027-01-11 17:00"),
        (TWICE_A_WEEK | {"minimum": "0"}, "2027-01-04 17:00", "2027-01-07 17:00"),
        # Berlin skips 02:30 on 28 March 2027, and has it twice on 31 October.
        (BERLIN_NIGHT, "2027-03-26 00:00", "2027-03-28 01:30"),
        (BERLIN_NIGHT, "2027-10-29 00:00", "2027-10-31 00:30"),
        ({"every": "48 hours", "timezone": "Europe/Berlin"}, "2027-03-27 12:00", "2027-03-29 12:00"),
        ({"every": "48 hours", "quiet": "2027-01-05"}, "2027-01-04 10:00", "2027-01-07 10:00"),
        ({}, "2027-01-04 10:00", "2027-01-07 10:00"),
    ],
)
def test_deadlines(schedule, opened, deadline):
    assert read(schedule).deadline(utc(opened)) == utc(deadline)


@settings(derandomize=True, deadline=None)
@given(
    st.datetimes(datetime(2027, 1, 1), datetime(2028, 1, 1), timezones=st.just(UTC)),
    st.sampled_from(["America/Santiago", "America/Havana", "Australia/Lord_Howe", "Asia/Kathmandu"]),
    st.sampled_from([{"every": "30h"}, {"days": "Sat, Sun", "time": "00:00"}, {"time": "23:30"}]),
)
def test_players_always_get_the_minimum_and_no_quiet_date_has_a_deadline(opened, zone, rhythm):
    schedule = read(rhythm | {"timezone": zone, "minimum": "30h", "quiet": "2027-04-01..2027-05-20"})
    deadline = schedule.deadline(opened)
    assert deadline - opened >= timedelta(hours=30)
    assert not date(2027, 4, 1) <= deadline.astimezone(schedule.zone).date() <= date(2027, 5, 20)


@pytest.mark.parametrize("template", SCHEDULE_TEMPLATE.values())
def test_the_template_says_twice_a_week(template):
    schedule = read(yaml.load(template, yaml.BaseLoader)["schedule"])
    assert (schedule.days, schedule.time, schedule.early) == ((0, 3), time(20), True)


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("2027-01-05 21:30", utc("2027-01-05 18:30")),
        ("5.1.2027 в 8 утра", utc("2027-01-05 05:00")),
        ("5 января 2027 г. в 21:30", utc("2027-01-05 18:30")),
        ("Jan 5, 2027, 9:30 pm", utc("2027-01-05 18:30")),
        ("2027-01-05T00:00", utc("2027-01-04 21:00")),
        ("2027-01-05", utc("2027-01-05 17:00")),
        ("2027-01-05T12:00:30+01:00", utc("2027-01-05 11:00:30")),
        ("+ 2 дня", timedelta(days=2)),
        # It is 21:00 on a Friday.
        ("20 января", utc("2027-01-20 17:00")),
        ("до 20-го января, 9 утра", utc("2027-01-20 06:00")),
        ("Jan 20th 9pm", utc("2027-01-20 18:00")),
        ("20.01 18:30", utc("2027-01-20 15:30")),
        ("в пятницу 20:00", utc("2027-01-08 17:00")),
        ("В пятницу в 23:00", utc("2027-01-01 20:00")),
        ("on Monday", utc("2027-01-04 17:00")),
        ("во вторник, 8 вечера", utc("2027-01-05 17:00")),
        ("завтра в полдень", utc("2027-01-02 09:00")),
    ],
)
def test_a_moment_is_read_in_the_campaigns_zone(typed, meant):
    assert read(TWICE_A_WEEK).moment(typed, utc("2027-01-01 18:00")) == meant


@pytest.mark.parametrize(
    "typed",
    ["soon", "31 февраля", "31 December", "weekend", "9999-12-31T23:59-05:00", "0001-01-01 00:00", ""],
)
def test_what_is_no_moment_is_refused(typed):
    with pytest.raises(Refused):
        read(TWICE_A_WEEK).moment(typed, utc("2027-01-01 18:00"))
