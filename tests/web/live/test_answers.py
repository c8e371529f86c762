"""Answers in practice and rounds, as the server marks them: together, on the games thread."""

import asyncio
from contextlib import suppress

import pytest
from django.db import OperationalError, connection

from classroom.actions import sessions
from classroom.models import Attempt
from tests.web.live.asgi import post
from tests.web.live.test_batches import commits, in_one_batch, statuses  # noqa: F401
from tests.web.practice.scenes import Tablet, set_round, typed_for

pytestmark = pytest.mark.django_db(transaction=True)


def answer(tablet, typed=None, **headers):
    fields = {"wish": "answer", "step": tablet.step, "answer": typed or typed_for(tablet.desk.question)}
    stamp = {"nutty_stamp": f"{tablet.pupil.pk}."}
    return lambda: post(tablet.client, tablet.address, fields, **stamp | headers)


@pytest.fixture
def tablets(cast):
    return Tablet(cast.pupil), Tablet(cast.classmate, set_round(cast.school_class)).send("start")


def test_waiting_answers_share_one_commit_on_sqlite_and_a_repeat_counts_once(tablets, commits):  # noqa: F811
    answers = list(map(answer, tablets))
    commits.clear()
    replies = asyncio.run(in_one_batch(answers * 2))
    assert (statuses(replies), Attempt.objects.count()) == ([200] * 4, 2)
    assert len(commits) == (1 if connection.vendor == "sqlite" else 4)
    assert f'data-step="{tablets[0].desk.step}"'.encode() in replies[0][2]


def test_an_answer_whose_commit_failed_counts_when_it_is_sent_again(tablets, commits):  # noqa: F811
    answers = list(map(answer, tablets))

    async def send_twice():
        commits.append(OperationalError("The disk has gone."))
        failed = await in_one_batch(answers)
        commits.clear()
        return statuses(failed), statuses(await in_one_batch(answers))

    assert asyncio.run(send_twice()) == ([503] * 2, [200] * 2)
    assert Attempt.objects.count() == 2


def test_an_answer_that_the_ordinary_route_would_refuse_is_not_marked(cast, tablets):
    refused = [
        answer(tablets[0], x_csrftoken="b" * 32),
        answer(tablets[0], nutty_stamp=f"{cast.classmate.pk}."),
        answer(tablets[0], "not a number"),
        answer(tablets[1]),
    ]
    sessions.sign_out_everywhere([cast.classmate.pk])
    replies = asyncio.run(in_one_batch(refused))
    assert not Attempt.objects.exists()
    assert [reply for reply in replies if b"data-step" in reply[2]] == []


def test_a_post_that_cannot_be_read_spoils_no_other_answer(tablets):
    garbled = answer(tablets[0], content_type="application/x-www-form-urlencoded; a*=bogus''%41")

    async def send_garbled():
        with suppress(ValueError, LookupError):
            await garbled()

    replies = asyncio.run(in_one_batch([send_garbled, answer(tablets[1])]))
    assert (replies[1][0], Attempt.objects.count()) == (200, 1)
