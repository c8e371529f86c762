import io
import sqlite3
import zipfile
from contextlib import closing

import pytest
from django.urls import reverse

from classroom import addresses
from classroom.management.commands import start
from classroom.storage import backups
from tests.web.cast import signed_in

PAGE = "/school/address/"
CHANGED = "has changed"


@pytest.fixture(autouse=True)
def adapters(monkeypatch, settings, tmp_path):
    settings.DATA_FOLDER, settings.LISTEN_HOST = tmp_path, "0.0.0.0"
    found = ["192.168.1.20"]
    monkeypatch.setattr(addresses, "network_addresses", lambda: found)
    return found


@pytest.fixture
def teacher(cast):
    return signed_in(cast.teacher, headers={"Host": "localhost:8000"})


def test_a_teacher_is_told_that_the_address_has_changed_until_the_cards_are_printed_again(
    cast, teacher, adapters
):
    printed = reverse("cards-printed", args=[cast.school_class.pk])
    teacher.post(printed)
    assert 'value="http://192.168.1.20:8000"' in teacher.get(PAGE).text
    assert CHANGED not in teacher.get(PAGE).text + teacher.get("/classes/").text

    adapters[0] = "192.168.1.57"
    teacher.get(reverse("class-cards", args=[cast.school_class.pk]))  # Looking is not printing.
    assert CHANGED in teacher.get("/classes/").text
    assert "They say http://192.168.1.20:8000" in teacher.get(PAGE).text
    assert CHANGED not in signed_in(cast.other_teacher).get(PAGE).text

    teacher.post(printed)
    assert CHANGED not in teacher.get(PAGE).text + teacher.get("/classes/").text


@pytest.mark.parametrize(
    ("earlier", "now", "has"),
    [
        ("http://192.168.1.20:8000", "http://10.0.0.5:8000", False),
        ("http://laptop.local:8000", "http://192.168.1.20:8000", False),
        ("http://192.168.1.20:8000", "http://192.168.1.20:8001", True),
        ("http://192.168.1.9:8000", "http://192.168.1.20:8000", True),
        ("http://localhost:8000", "http://192.168.1.20:8000", True),
        ("http://192.168.1.20:8000", "https://nutty.school.example", True),
    ],
)
def test_an_address_has_moved_only_if_it_no_longer_leads_here(earlier, now, has):
    assert addresses.has_moved(earlier, now=now) is has


@pytest.mark.django_db(transaction=True)
def test_an_administrator_downloads_a_whole_backup_and_the_page_says_when(cast, tmp_path):
    administrator = signed_in(cast.administrator)
    before = administrator.get(PAGE).text
    assert "no backup yet" in before
    assert "Nobody has downloaded" in before

    download = administrator.post(reverse("download-backup"))
    assert 'attachment; filename="nutty-backup-' in download["Content-Disposition"]
    archive = zipfile.ZipFile(io.BytesIO(download.getvalue()))
    assert list(tmp_path.iterdir()) == []
    assert set(archive.namelist()) == {backups.MANIFEST, "secret-key", "nutty.sqlite3"}
    with closing(sqlite3.connect(archive.extract("nutty.sqlite3", tmp_path))) as saved:
        assert ("Ava",) in saved.execute("SELECT given_name FROM classroom_user").fetchall()

    backups.keep_backup("daily")
    after = administrator.get(PAGE).text
    assert "Last downloaded" in after
    assert "Last backup" in after


def test_a_backup_that_cannot_be_made_is_not_counted_as_downloaded(cast, settings, tmp_path):
    settings.DATA_FOLDER = tmp_path / "unplugged"
    administrator = signed_in(cast.administrator)
    assert "could not make a backup" in administrator.post(reverse("download-backup"), follow=True).text
    assert "Nobody has downloaded" in administrator.get(PAGE).text


@pytest.mark.parametrize(
    ("port", "public_url", "is_warned"),
    [(8000, "", False), (6000, "", True), (10080, "", True), (10080, "https://nutty.school.example", False)],
)
def test_starting_says_when_no_browser_will_open_the_port(db, settings, port, public_url, is_warned):
    settings.LISTEN_PORT, settings.PUBLIC_URL = port, public_url
    welcome = start.Command()._welcome(addresses.web_address("localhost", port))
    assert (f"Browsers block port {port}" in welcome) is is_warned
