"""The Spanish catalogue is whole, and pages follow the school's language and signs."""

import re
import shutil
import subprocess
import sys
from html.parser import HTMLParser
from pathlib import Path

import polib
import pytest
from django.urls import reverse

from classroom.models import School, User
from tests.web.cast import signed_in
from tests.web.reports.scenes import did, go
from tests.web.tables.playing import deal, post_move, wrong_sum
from tests.web.test_route_matrix import ROUTES

ROOT = Path(__file__).parents[2]
SPANISH = Path("classroom/locale/es/LC_MESSAGES/django.po")
PLACEHOLDER_TAG_OR_SIGN = re.compile(r"%\(\w+\)\w|</?\w+>|[×÷−]")
# One offers the choice of signs, and the manual is in English.
PAGES_WITH_THEIR_OWN_SIGNS = {"school-settings", "help", "help-page"}


def translations(catalogue):
    return {
        (entry.msgctxt, entry.msgid): [entry.msgstr, *entry.msgstr_plural.values()] for entry in catalogue
    }


class Shown(HTMLParser):
    """What the eye reads on a page: its text and placeholders."""

    def __init__(self, html):
        super().__init__()
        self.pieces = []
        self.feed(html)

    def handle_starttag(self, tag, attributes):
        self.pieces += [value for name, value in attributes if name in ("placeholder", "title")]

    def handle_data(self, data):
        self.pieces.append(data)


def words_on(user, route, *arguments, **query):
    response = signed_in(user).get(reverse(route, args=arguments), query)
    assert response.status_code == 200
    return " ".join(" ".join(Shown(response.text).pieces).split())


@pytest.fixture(scope="module")
def catalogue():
    return polib.pofile(str(ROOT / SPANISH))


@pytest.fixture
def spanish_school(db):
    School(language="es", times_sign="·", divide_sign=":").save()


@pytest.mark.own_database
def test_every_message_in_the_source_is_in_spanish(tmp_path):
    if not shutil.which("xgettext"):
        pytest.skip("gettext is not installed")
    for folder in ("nutty", "classroom", "templates"):
        shutil.copytree(ROOT / folder, tmp_path / folder, ignore=shutil.ignore_patterns("__pycache__"))
    shutil.copy(ROOT / "manage.py", tmp_path)
    (tmp_path / "nutty/added.py").write_text('_("A sentence that nobody has translated.")\n')

    nutty = [sys.executable, "-c", "from classroom.site.cli import main; main()"]
    subprocess.run([*nutty, "translate"], cwd=tmp_path, check=True)

    # A fuzzy entry does not count as translated.
    lacking = [entry.msgid for entry in polib.pofile(str(tmp_path / SPANISH)) if not entry.translated()]
    assert lacking == ["A sentence that nobody has translated."]


def test_no_message_hides_in_an_f_string_where_gettext_cannot_find_it():
    hidden = re.compile(r"""\bf["'].*\{[^{}]*\b(_|[np]?gettext)\(["']""")
    sources = [path for folder in ("nutty", "classroom") for path in (ROOT / folder).rglob("*.py")]
    assert [path.name for path in sources if hidden.search(path.read_text(encoding="utf-8"))] == []


def test_a_translation_keeps_the_placeholders_tags_and_signs_of_its_english(catalogue):
    def kept(text):
        return set(PLACEHOLDER_TAG_OR_SIGN.findall(text))

    for entry in catalogue:
        spanish = list(entry.msgstr_plural.values()) or [entry.msgstr]
        english = [entry.msgid, entry.msgid_plural] if entry.msgid_plural else [entry.msgid]
        assert list(map(kept, spanish)) == list(map(kept, english)), entry.msgid


def test_the_compiled_catalogue_matches_its_source(catalogue):
    compiled = polib.mofile(str((ROOT / SPANISH).with_suffix(".mo")))
    assert translations(compiled) == translations(catalogue)


def test_spanish_is_marked_as_model_translated(cast, catalogue):
    assert "Model-translated" in catalogue.header
    assert "Español (traducido por un modelo de IA)" in words_on(cast.administrator, "school-settings")


def test_a_table_is_in_spanish(cast, spanish_school):
    table = deal(cast.pupil)
    words = words_on(cast.pupil, "table", table.pk)
    assert "Robar" in words
    assert "Comodín" in words
    assert "Pick up" not in words


def test_a_refused_move_is_explained_in_spanish_with_the_schools_signs(cast, spanish_school):
    User.objects.filter(pk=cast.pupil.pk).update(operations="+")
    table = deal(User.objects.get(pk=cast.pupil.pk))
    refusal = post_move(signed_in(cast.pupil), table, 0, "lay", sum=wrong_sum(table, 0).replace("+", "×"))
    assert refusal.text == "Esta vez no usamos ·. Prueba otro signo."


def test_an_explanation_is_in_spanish_with_the_schools_signs(cast, spanish_school):
    words = words_on(cast.teacher, "show-me-how", sum="6 + 4 ÷ 2 = 5")
    assert "Eso da 8, no 5." in words
    assert "· y : van antes que + y −." in words
    assert "4 entre 2 es igual a 2" in words


def test_a_report_is_in_spanish_with_the_schools_signs(cast, spanish_school):
    did(cast.pupil, [go("7 × 8")] * 12)
    assert "Qué repasar" in words_on(cast.teacher, "class-report", cast.school_class.pk)
    words = words_on(cast.teacher, "class-sums", cast.school_class.pk)
    assert "Respuesta correcta" in words
    assert "7 · 8" in words


@pytest.mark.own_database
@pytest.mark.parametrize(
    "route",
    [route for route in ROUTES if route.method == "get" and route.name not in PAGES_WITH_THEIR_OWN_SIGNS],
    ids=lambda route: route.name,
)
def test_a_page_is_marked_as_spanish_and_uses_only_the_schools_signs(cast, spanish_school, route):
    user = getattr(cast, min(route.allowed, default="visitor"), None)
    response = signed_in(user).get(
        reverse(route.name, args=route.arguments(cast)), route.data(cast), follow=True
    )
    if response["Content-Type"].startswith("text/html"):
        assert re.findall(r'<html lang="(.*?)"', response.text) in (["es"], [])
        assert [piece for piece in Shown(response.text).pieces if re.search("[×÷]", piece)] == []
