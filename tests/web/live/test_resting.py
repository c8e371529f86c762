from types import SimpleNamespace

import pytest

from classroom.actions import resting


@pytest.mark.parametrize(("busy_for", "rests"), [(0, 1), (3, 4), (1000, 10)])
def test_a_chore_rests_on_while_the_server_is_busy_but_not_for_ever(monkeypatch, busy_for, rests):
    slept = []
    clock = SimpleNamespace(sleep=slept.append, process_time=lambda: 0.9 * sum(slept[:busy_for]))
    monkeypatch.setattr(resting, "time", clock)
    resting.rest_for(0.1)
    assert slept == [0.1] * rests
