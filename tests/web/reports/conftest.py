from datetime import timedelta

import pytest

from tests.web.reports.scenes import WEDNESDAY


@pytest.fixture(autouse=True)
def _on_wednesday_afternoon(time_machine):
    time_machine.move_to(WEDNESDAY + timedelta(hours=4), tick=False)
