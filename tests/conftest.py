import pytest
from django.core.cache import cache
from django.utils import timezone, translation
from hypothesis import HealthCheck, settings

settings.register_profile(
    "repeatable", derandomize=True, deadline=None, database=None, suppress_health_check=[HealthCheck.too_slow]
)
settings.load_profile("repeatable")


def pytest_addoption(parser):
    parser.addoption("--fail-on-skip", action="store_true", help="for CI, where nothing may be missing")


def _fail_if_skipped(report, config):
    if report.skipped and config.getoption("--fail-on-skip") and not hasattr(report, "wasxfail"):
        report.outcome = "failed"
        report.longrepr = f"Nothing may be skipped here. {report.longrepr[2]}"
    return report


@pytest.hookimpl(wrapper=True, tryfirst=True)
def pytest_runtest_makereport(item):
    return _fail_if_skipped((yield), item.config)


@pytest.hookimpl(wrapper=True, tryfirst=True)
def pytest_make_collect_report(collector):
    return _fail_if_skipped((yield), collector.config)


@pytest.fixture(autouse=True)
def _nothing_left_over():
    """A request leaves its language and time zone on the thread, and its counts in the cache."""
    yield
    cache.clear()
    translation.deactivate()
    timezone.deactivate()
