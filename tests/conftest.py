import os
import signal

import pytest
from hypothesis import HealthCheck, settings

# `sss-fuzz` is the long run: pytest --hypothesis-profile=sss-fuzz -m hypothesis
_COMMON = {"deadline": None, "database": None, "suppress_health_check": list(HealthCheck)}
settings.register_profile("sss-fuzz", max_examples=int(os.environ.get("FUZZ_EXAMPLES", 20_000)), **_COMMON)
settings.register_profile("sss-quick", max_examples=80, derandomize=True, **_COMMON)
settings.load_profile("sss-quick")
# Run in a script's background, the suite ignores Ctrl+C, and so would the servers that tests stop by it.
signal.signal(signal.SIGINT, signal.default_int_handler)


@pytest.fixture(autouse=True, scope="session")
def _plain_environment():
    """Whatever runs the tests must not pass for a campaign's CI, or lend it a key, a token or a language."""
    with pytest.MonkeyPatch.context() as patch:
        for name in list(os.environ):
            if name.startswith(("SSS_", "GITHUB_", "GITEA_", "GH_")):
                patch.delenv(name)
        patch.setenv("LANG", "C.UTF-8")
        yield


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport():
    report = yield
    if report.skipped and os.environ.get("CI"):
        report.outcome, report.longrepr = "failed", f"CI must not skip: {report.longrepr}"
    return report
