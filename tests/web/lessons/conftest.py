import pytest
from django.utils import timezone


@pytest.fixture
def clock(time_machine):
    """Time stands still, except when a test shifts it."""
    time_machine.move_to(timezone.now().replace(microsecond=0), tick=False)
    return time_machine
