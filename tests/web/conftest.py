import pytest
from django.core.cache import cache

from classroom.models import School
from tests.web.cast import make_cast


@pytest.fixture(autouse=True)
def _nothing_remembered():
    School.forget()
    cache.clear()


@pytest.fixture
def cast(db):
    return make_cast()
