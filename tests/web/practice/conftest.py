import pytest
import time_machine

from classroom.models import School
from tests.web.practice.scenes import MONDAY


@pytest.fixture(autouse=True)
def clock(db):
    """Stopped at nine on a Monday in London, six days before the clocks go forward."""
    School(time_zone="Europe/London").save()
    with time_machine.travel(MONDAY, tick=False) as clock:
        yield clock
