import os
import signal
import sys
import time
from datetime import UTC, datetime

import pytest

from sss_pages.pages import forking
from sss_pages.pages.build import build_site
from sss_pages.pages.forking import meanwhile
from tests.host.stage import Stage

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="only Linux forks")


@pytest.fixture(autouse=True)
def free_to_fork(monkeypatch):
    monkeypatch.setattr(forking.threading, "active_count", lambda: 1)
    monkeypatch.setattr(os, "sched_getaffinity", lambda pid: {0, 1})


def test_the_work_is_done_in_another_process():
    with meanwhile(os.getpid) as result:
        assert result() != os.getpid()


def test_an_error_is_raised_here():
    with meanwhile(lambda: int("seven")) as result, pytest.raises(ValueError, match="seven"):
        result()


def test_the_work_of_a_killed_copy_is_done_again():
    me = os.getpid()

    def work():
        if os.getpid() != me:
            os.kill(os.getpid(), signal.SIGKILL)
        return "done"

    with meanwhile(work) as result:
        assert result() == "done"


def test_unwanted_work_is_stopped():
    reading, writing = os.pipe()

    def work():
        os.write(writing, b"%d" % os.getpid())
        time.sleep(60)

    with meanwhile(work):
        child = int(os.read(reading, 20))
    os.close(reading)
    os.close(writing)
    with pytest.raises(ProcessLookupError):
        os.kill(child, 0)


def test_a_site_is_the_same_on_one_core(tmp_path, monkeypatch):
    campaign, now = Stage.in_round_one(tmp_path).campaign, datetime.now(UTC)

    def built(name):
        site = build_site(campaign, tmp_path / name, now=now)
        return {path.relative_to(site): path.read_bytes() for path in site.rglob("*") if path.is_file()}

    forked = built("two")
    monkeypatch.setattr(os, "sched_getaffinity", lambda pid: {0})
    assert built("one") == forked
