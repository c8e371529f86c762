import pytest

from tests.system.browser import assert_accessible, bytes_to_show


@pytest.mark.own_database
def test_a_pupils_first_page_is_under_100_kb_on_the_wire(server, devices):
    page = devices.open(server, "phone")
    assert 10_000 < bytes_to_show(page, "/") < 100_000
    assert_accessible(page)
