import zipfile

import pytest
from playwright.sync_api import expect

from tests.system import journeys
from tests.system.browser import assert_accessible
from tests.system.server import Server


def back_up_today():
    from classroom.storage.backups import keep_backup

    keep_backup("daily")
    keep_backup("before-upgrade")


def files_that_name(name, folder):
    def contents(path):
        if path.suffix != ".zip":
            return path.read_bytes()
        with zipfile.ZipFile(path) as archive:
            return b"".join(map(archive.read, archive.namelist()))

    return [path for path in folder.rglob("*") if path.is_file() and name in contents(path).lower()]


@pytest.mark.own_database
def test_an_erased_name_is_in_no_byte_of_the_data_folder_or_the_servers_log(tmp_path, devices, running):
    server = running(Server(tmp_path))
    page = devices.open(server, "phone")
    journeys.create_first_teacher(page, server)
    journeys.create_class(page, ["Quillon Madeup", "Ben Moss"])
    server.run(back_up_today)
    page.get_by_role("link", name="Quillon Madeup").click()
    expect(page.get_by_role("heading", name="Support")).to_be_visible()
    assert_accessible(page)
    page.get_by_role("link", name="Erase").click()
    page.get_by_label("Type the name").fill("Quillon Madeup")
    page.get_by_role("button", name="Erase for good").click()
    expect(page.get_by_text("are erased")).to_be_visible()
    assert {path.parent.name for path in files_that_name(b"quillon", tmp_path)} == {"backups"}

    page.get_by_role("link", name="School", exact=True).click()
    for tab in ("Teachers", "Settings", "End of the year", "Audit log", "Children’s data"):
        with page.expect_navigation():
            page.get_by_role("link", name=tab, exact=True).click()
        assert_accessible(page)
    page.get_by_role("link", name="Replace the backups").click()
    page.get_by_role("button", name="Replace the backups").click()
    expect(page.get_by_text("the older ones are gone")).to_be_visible()
    assert files_that_name(b"quillon", tmp_path) == []
    assert "backups" in {path.parent.name for path in files_that_name(b"moss", tmp_path)}
