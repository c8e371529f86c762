import gzip
import re

import pytest
from django.conf import settings
from django.templatetags.static import static

from classroom.site.static_files import fingerprint


@pytest.mark.parametrize("address", ["/", "/no-such-page/"])
def test_a_page_may_run_only_our_own_script_files(client, db, address):
    headers = client.get(address, follow=True).headers
    policy = dict(rule.split(" ", 1) for rule in headers["Content-Security-Policy"].split("; "))
    assert policy["default-src"] == policy["script-src"] == "'self'"
    assert policy["frame-ancestors"] == "'none'"
    assert headers["X-Content-Type-Options"] == "nosniff"
    assert headers["Referrer-Policy"] == "same-origin"


def test_no_template_holds_script_or_loads_anything_from_elsewhere():
    inline = r"<script(?![^>]*\b(src=|type=\"application/json))|<style|\son[a-z]+=[\"']|hx-on|javascript:"
    elsewhere = r"<(script|link|img)[^>]*(src|href)=\"(https?:)?//"
    templates = list((settings.ASSETS_FOLDER / "templates").rglob("*.html"))
    assert templates
    assert [path for path in templates if re.search(f"{inline}|{elsewhere}", path.read_text("utf-8"))] == []


def test_text_files_go_out_compressed_to_those_who_can_read_that(client):
    source = (settings.ASSETS_FOLDER / "static/css/base.css").read_bytes()
    packed = client.get(static("css/base.css"), headers={"Accept-Encoding": "gzip, br"})
    assert gzip.decompress(packed.content) == source
    assert packed["Content-Type"].startswith("text/css")
    assert "immutable" in packed["Cache-Control"]
    assert packed["Vary"] == "Accept-Encoding"


def test_any_change_to_a_static_file_changes_every_address(tmp_path):
    (tmp_path / "a.js").write_text("1")
    before = fingerprint(tmp_path)
    assert fingerprint(tmp_path) == before
    (tmp_path / "a.js").write_text("2")
    assert fingerprint(tmp_path) != before


def test_healthz_answers_whatever_the_host(client, db, settings):
    settings.ALLOWED_HOSTS = ["nutty.example"]
    assert client.get("/healthz", headers={"Host": "10.0.0.7"}).content == b"ok"
