from datetime import timedelta

import pytest
import time_machine
from django.utils import timezone

from classroom.actions import tables
from classroom.models import Attempt, AuditEntry, Lesson, LogEntry, SchoolClass, Seat, Table, User
from classroom.tasks.retention import enforce_retention
from nutty.game import Move
from nutty.snapshot import entry_to_json, table_from_json
from nutty.table import Entry
from tests.web.lessons.scenes import under_way
from tests.web.school.steps import do_a_sum, get, import_list, names_in, post, scanned, whole_database

TWO_YEARS_AND_A_BIT = timedelta(days=740)


@pytest.fixture
def quillon(cast):
    import_list(cast.teacher, cast.school_class, "Name,ID\nQuillon Madeup,Q90210")
    return User.objects.get(given_name="Quillon")


def play(*pupils):
    table = tables.deal("nines", [tables.Sitter(pupil) for pupil in pupils], now=timezone.now(), seed=1)
    for pupil in pupils:
        do_a_sum(pupil, table=table)
    return table


def test_after_an_erasure_the_database_holds_no_trace_of_the_name(cast, quillon):
    play(quillon, cast.pupil)
    scanned(quillon)
    post(cast.teacher, "export-pupil", quillon.pk)
    post(cast.teacher, "pupil", quillon.pk, form="name", given_name="Quillon", family_name="Invented")
    post(cast.teacher, "erase-pupil", quillon.pk, name="Ava Reed")
    assert "Quillon" in whole_database()
    post(cast.teacher, "erase-pupil", quillon.pk, name="quillon invented")
    assert [
        word for word in ("quillon", "madeup", "invented", "q90210") if word in whole_database().lower()
    ] == []
    assert "Erased pupils" in get(cast.administrator, "audit-log").text


def test_an_erasure_leaves_classmates_their_work_and_their_game(cast, quillon):
    alone, shared = play(quillon), play(quillon, cast.pupil)
    post(cast.teacher, "erase-pupil", quillon.pk, name="Quillon Madeup")
    assert list(Attempt.objects.values_list("pupil", "table")) == [(cast.pupil.pk, shared.pk)]
    assert not LogEntry.objects.filter(table=alone.pk).exists()
    assert table_from_json(Table.objects.get().snapshot).players[0].bot
    assert get(cast.pupil, "table", shared.pk).status_code == 200


def test_a_pupil_who_shared_the_erased_pupils_tablet_keeps_the_seat(cast, quillon):
    table = play(quillon)
    Seat.objects.update(partner=cast.pupil)
    tables.close(table.pk, now=timezone.now())
    post(cast.teacher, "erase-pupil", quillon.pk, name="Quillon Madeup")
    assert list(Seat.objects.values_list("user", "partner")) == [(cast.pupil.pk, None)]


def test_erasing_a_class_spares_a_pupil_who_is_in_another_too(cast, quillon):
    cast.other_class.pupils.add(cast.pupil)
    lesson = Lesson.objects.create(school_class=cast.school_class, started_at=timezone.now())
    do_a_sum(cast.pupil, lesson=lesson)
    post(cast.teacher, "erase-class", cast.school_class.pk, name="3A")
    assert "Quillon" not in whole_database()
    assert list(SchoolClass.objects.all()) == [cast.other_class]
    assert (names_in(cast.other_class), cast.pupil.attempts.count()) == (["Ava Reed", "Zoe Fern"], 1)


def test_an_export_has_all_of_one_pupil_and_no_secret_or_classmates_name(cast, quillon):
    table = play(quillon, cast.pupil)
    for seat in (0, 1):
        entry = entry_to_json(Entry(1.0, seat, Move("lay", "", details={"by": str(seat)})))
        LogEntry.objects.create(table=table, number=100 + seat, entry=entry)
    response = post(cast.teacher, "export-pupil", quillon.pk)
    exported = response.json()
    assert (exported["pupil"]["roster_id"], exported["classes"][0]["name"]) == ("Q90210", "3A")
    assert [attempt["sum"] for attempt in exported["records"]["attempt"]] == ["7 × 8"]
    assert {"seat", "enrolment", "auditentry"} <= exported["records"].keys()
    assert [each["move"]["details"] for each in exported["moves"]] == [{"by": "0"}]
    assert [text for text in (quillon.sign_in_seed, "Ava", "Tara") if text in response.text] == []


def test_retention_erases_old_work_and_long_archived_pupils_and_nothing_newer(cast, quillon):
    play(cast.pupil, cast.classmate)
    post(cast.teacher, "archive-pupil", quillon.pk)
    post(cast.other_teacher, "archive-class", cast.other_class.pk)
    with time_machine.travel(timezone.now() + timedelta(days=700)):
        before = whole_database()
        enforce_retention()
        assert whole_database() == before
        recent = do_a_sum(cast.pupil)
    with time_machine.travel(timezone.now() + TWO_YEARS_AND_A_BIT):
        enforce_retention()
        enforce_retention()
    assert (list(Attempt.objects.all()), Table.objects.count(), LogEntry.objects.count()) == ([recent], 0, 0)
    assert dict(User.objects.filter(role="pupil").values_list("given_name", "is_active")) == {
        "Ava": True,
        "Ben": False,
    }
    assert list(SchoolClass.objects.all()) == [cast.school_class]
    assert not AuditEntry.objects.filter(by__isnull=False).exists()


def test_sensitive_actions_are_logged_with_who_did_them_and_to_whom(cast):
    for route in ("unlock-pupil", "export-pupil", "archive-pupil"):
        post(cast.teacher, route, cast.pupil.pk)
    logged = AuditEntry.objects.filter(by=cast.teacher, person=cast.pupil).order_by("pk")
    assert [entry.deed for entry in logged] == ["unlocked", "exported", "archived"]
    assert get(cast.administrator, "audit-log").text.count("Ava Reed") == 3


def test_the_data_page_lists_the_columns_that_the_database_really_has(cast):
    page = get(None, "childrens-data").text
    assert [
        word
        for word in ("given_name", "time_factor", "<code>attempt</code>", "24 months")
        if word not in page
    ] == []


@pytest.mark.parametrize("how", ["erase-pupil", "archive-pupil", "merge-pupil"])
def test_a_lesson_plays_on_and_replays_when_a_pupil_goes_in_the_middle_of_it(cast, quillon, how):
    lesson = under_way(cast)
    table = quillon.seats.get().table
    whose = cast.classmate if how == "merge-pupil" else quillon
    assert post(cast.teacher, how, whose.pk, name="Quillon Madeup", duplicate=quillon.pk).status_code == 302
    assert sum(player.bot is None for player in table_from_json(Table.objects.get().snapshot).players) == 2
    pages = [
        get(cast.pupil, "table", table.pk),
        get(cast.teacher, "console", lesson.pk),
        get(cast.teacher, "projector", lesson.pk),
        get(cast.teacher, "game-replay", table.pk, cast.pupil.pk),
    ]
    assert [page.status_code for page in pages] == [200] * 4
    assert how == "archive-pupil" or not any("Quillon" in page.text for page in pages)
