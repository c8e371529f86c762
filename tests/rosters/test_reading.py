"""Every name here is made up."""

# ruff: noqa: E501

import io
import zipfile
from dataclasses import astuple
from pathlib import Path

import openpyxl
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from classroom.rosters import RosterError, limits, read_roster

SAMPLES = Path(__file__).with_name("samples")


def read(source, **answers):
    entries = read_roster(source, {key.replace("_", "-"): value for key, value in answers.items()}).entries
    return ["|".join(astuple(entry)).rstrip("|") for entry in entries]


def workbook(**sheets):
    book = openpyxl.Workbook()
    book.remove(book.active)
    for name, rows in sheets.items():
        sheet = book.create_sheet(name)
        for row in rows:
            sheet.append(row)
    saved = io.BytesIO()
    book.save(saved)
    return saved.getvalue()


def zipped(files):
    saved = io.BytesIO()
    with zipfile.ZipFile(saved, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, text in files.items():
            archive.writestr(name, text)
    return saved.getvalue()


@pytest.mark.parametrize("expected", sorted((SAMPLES / "expected").iterdir()), ids=lambda path: path.stem)
def test_each_sample_gives_its_pupils(expected):
    entries = read_roster((SAMPLES / expected.stem).read_bytes()).entries
    assert ["\t".join(astuple(entry)) for entry in entries] == expected.read_text("utf-8").splitlines()


@pytest.mark.parametrize("ending", ["\n", "\r\n", "\r", "\r\r\n"])
@pytest.mark.parametrize("separator", [",", ";", "\t", "|", ", ", "   "])
def test_any_separator_and_line_ending_is_read(separator, ending):
    lines = [["SURNAME", "first_name", "Adno"], ["de la Cruz", "Ana María", "007"]]
    assert read(ending.join(map(separator.join, lines)).encode()) == ["Ana María|de la Cruz||007"]


@pytest.mark.parametrize(
    ("encoding", "names"),
    [
        *[
            (each, "Zoë Weiß,Seán Ó Briain")
            for each in ("utf-16-le", "utf-16-be", "utf-32", "mac_roman", "cp850")
        ],
        ("cp1252", "Zoë O’Neill,Søren Åberg,Íñigo Muñoz"),
        ("cp1250", "Łukasz Wójcik,Małgorzata Dąbrowska"),
        ("cp1254", "Ayşe Yılmaz,Çağla Öztürk"),
        ("cp1251", "Иван Петров,Мария Смирнова,Дарья Кузнецова"),
        ("cp1256", "مريم أحمد,محمد علي,فاطمة حسن"),
        ("cp932", "さくら 山田,ひろし 佐藤"),
    ],
)
def test_any_encoding_is_read(encoding, names):
    data = ("Name\n" + names.replace(",", "\n")).encode(encoding)
    assert [entry.full_name for entry in read_roster(data).entries] == names.split(",")


def test_an_ambiguous_encoding_is_a_question_that_shows_each_spelling():
    data = "Name\nJiří Dvořák".encode("cp1250")
    assert "Dvořák" in read_roster(data).questions[0].options["cp1250"]
    assert read(data, encoding="cp1250") == ["Jiří|Dvořák"]


EXPORTS = {
    "SIMS": ("Surname Forename,Reg,UPN\nvan Dijk Amara,4A,A123456789012", "Amara|van Dijk|4A|A123456789012"),
    "SIMS capitals": ("Name,Reg Group\nOKAFOR Amara,4A\nMales: 0 Females: 1", "Amara|OKAFOR|4A"),
    "Arbor": (
        "Student,Arbor Student ID,Registration form(s) this academic year\nAmara Okafor,7,Oak",
        "Amara|Okafor|Oak|7",
    ),
    "Google Classroom": (
        "Last Name,First Name,Email Address,Quiz\nDate,,,3 Sep\nPoints,,,10\nClass average,,,9\nOkafor,Amara,a@x.example,9",
        "Amara|Okafor",
    ),
    "Clever": (
        "School_id,Student_id,Student_number,Last_name,Middle_name,First_name\n1,s7,9,Okafor,B,Amara",
        "Amara|Okafor||s7",
    ),
    "School Data Sync": (
        "SIS ID,School SIS ID,First Name,Last Name,Status\n13,1,Amara,Okafor,Active\n14,1,Leo,Gone,Inactive",
        "Amara|Okafor||13",
    ),
    "Moodle": (
        '"First name","Last name","ID number","Email address",Groups\nAmara,Okafor,07,a@x.example,4A',
        "Amara|Okafor|4A|07",
    ),
    "Kolibri": (
        "Database ID (UUID),Nom d’utilisateur (USERNAME),Nom (FULL_NAME),Type (USER_TYPE),Inscrit (ENROLLED_IN)\n"
        "ab1,amara,Amara Okafor,LEARNER,4A\ncd2,ruth,Ruth Hale,CLASS_COACH,",
        "Amara|Okafor|4A|ab1",
    ),
    "French": ("Nom;Prénom;Classe\nOkafor;Amara;CE2", "Amara|Okafor|CE2"),
    "Spanish": ("Nombre;Apellidos;Grupo\nAna;García López;3B", "Ana|García López|3B"),
    "a parent's name too": (
        "Parent first name,Pupil's first name,Student surname\nRuth,Amara,Okafor",
        "Amara|Okafor",
    ),
    "protected zeros": ('sep=;\nName;ID\nAmara Okafor;="007"', "Amara|Okafor||007"),
    "no headings": ("1,Amara,Okafor,F,01/02/2018,4A,00101", "Amara|Okafor|4A|00101"),
    "unknown headings": ("Eesnimi,Perenimi,Rühm\nAmara,Okafor,4A", "Amara|Okafor|4A"),
    "HTML": ("<html><table><tr><th>Name<th>Class<tr><td>Amara O&#39;Neill<td>4A</table>", "Amara|O'Neill|4A"),
    "Excel 2003 XML": (
        '<?xml version="1.0"?><Worksheet><Table><Row><Cell><Data>Name</Data></Cell><Cell/><Cell><Data>Reg</Data></Cell></Row>'
        '<Row><Cell><Data>Li</Data></Cell><Cell ss:Index="3"><Data>4A</Data></Cell></Row></Table></Worksheet>',
        "Li||4A",
    ),
}


@pytest.mark.parametrize("system", EXPORTS)
def test_the_exports_of_school_systems_are_read(system):
    text, pupil = EXPORTS[system]
    assert read(text.encode()) == [pupil]


@pytest.mark.parametrize(
    ("text", "pupils"),
    [
        ("Smith, Jack\nOkafor, Amara", ["Jack|Smith", "Amara|Okafor"]),
        ("Smith, Jack\nAmara Okafor", ["Jack|Smith", "Amara|Okafor"]),
        ("```\nLi\n```", ["Li"]),
        ("Amara, Ben, Chloe", ["Amara", "Ben", "Chloe"]),
        ("• Ana María de la Cruz\n- AJ Smith Jr.", ["Ana María|de la Cruz", "AJ|Smith Jr."]),
        ("Class list for Year 4\nLi\nTotal: 1", ["Li"]),
        ("Class 4A\nLi\n\nClass 4B\nBen", ["Li||4A", "Ben||4B"]),
        ("Dickson\nO'Neill\nNguyễn\nمريم\n=1+1", ["Dickson", "O'Neill", "Nguyễn", "مريم", "=1+1"]),
        ("Ben\tPage\nJulia\tChild\nSum\tLee", ["Ben|Page", "Julia|Child", "Sum|Lee"]),
        ("Julia\tChild\nBen\tPage", ["Julia|Child", "Ben|Page"]),
        ("Amara Okafor <amara@school.example>", ["Amara|Okafor"]),
    ],
)
def test_pasted_names_are_read_however_they_are_typed(text, pupils):
    assert read(text) == pupils


def test_two_columns_with_no_headings_raise_a_question():
    assert [question.key for question in read_roster("Okafor\tAmara\nSmith\tJack").questions] == ["order"]
    assert read("Okafor\tAmara\nSmith\tJack", order="family-first") == ["Amara|Okafor", "Jack|Smith"]


def test_a_column_can_be_given_another_meaning():
    assert read("Name,Class,House\nLi,4A,Red", column_3="class") == ["Li||Red"]


def test_names_that_may_be_one_child_need_an_answer():
    text = "Jack Smith\nJACK SMITH\nJack Singh"
    assert [question.open for question in read_roster(text).questions] == [True]
    assert read(text, same_1="one") == ["Jack|Smith", "Jack|Singh"]
    assert len(read(text, same_1="two")) == 3


def test_namesakes_with_different_birthdays_are_two_children():
    assert len(read("Name,DOB\nJack Smith,1/2/2018\nJack Smith,5/6/2018")) == 2


def test_an_id_that_is_shared_or_rounded_is_not_used():
    text = "Name,ID\nLi,1\nBen,1\nAva,1.23E+11"
    assert read(text) == ["Li", "Ben", "Ava"]
    assert [what for what, _why in read_roster(text).left_out] == ["1", "1.23E+11"]


def test_each_sheet_of_a_workbook_is_a_class():
    data = workbook(
        Notes=[["Ask the office"]],
        Oak=[["Forename", "Surname"], ["Amara", "Okafor"]],
        Elm=[["Last name", "First name"], ["Smith", "Jack"]],
    )
    assert read(data) == ["Amara|Okafor|Oak", "Jack|Smith|Elm"]


def test_an_open_document_spreadsheet_is_read():
    rows = "".join(
        f'<table:table-row><table:table-cell office:value-type="string"><text:p>{text}</text:p>'
        "</table:table-cell></table:table-row>"
        for text in ("Name", "Zoë Brown")
    )
    files = {
        "mimetype": "application/vnd.oasis.opendocument.spreadsheet",
        "META-INF/manifest.xml": "<manifest:manifest/>",
        "content.xml": f'<office:document-content><table:table table:name="A">{rows}</table:table></office:document-content>',
    }
    assert read(zipped(files)) == ["Zoë|Brown"]


def test_the_pupils_are_found_in_a_zip_of_csv_files():
    assert read(zipped({"orgs.csv": "name\nA school", "users.csv": "givenName,familyName\nLi,Wei"})) == [
        "Li|Wei"
    ]


BUNDLES = {
    "OneRoster": {
        "users.csv": "sourcedId,givenName,familyName\ns1,Li,Wei\nt1,Ruth,Hale",
        "classes.csv": "sourcedId,title,classType\nc1,4A,homeroom\nc2,Art,scheduled",
        "enrollments.csv": "classSourcedId,userSourcedId,role\nc2,s1,student\nc1,s1,student\nc1,t1,teacher",
    },
    "Clever": {
        "students.csv": "School_id,Student_id,Last_name,First_name\n1,s1,Wei,Li",
        "sections.csv": "School_id,Section_id,Teacher_id,Name\n1,c1,t1,4A",
        "enrollments.csv": "School_id,Section_id,Student_id\n1,c1,s1",
    },
    "School Data Sync": {
        "sds/Student.csv": "SIS ID,School SIS ID,First Name,Last Name\ns1,1,Li,Wei",
        "sds/Section.csv": "SIS ID,School SIS ID,Section Name\nc1,1,4A",
        "sds/StudentEnrollment.csv": "Section SIS ID,SIS ID\nc1,s1",
    },
}


@pytest.mark.parametrize("system", BUNDLES)
def test_a_systems_zip_file_gives_each_pupil_their_class(system):
    assert read(zipped(BUNDLES[system])) == ["Li|Wei|4A|s1"]


def test_a_cell_may_run_over_several_lines():
    assert read('Name,Address\nLi,"1 Made-up Lane\nNowhere"\nBen,') == ["Li", "Ben"]


def test_a_column_of_one_word_is_not_taken_for_hundreds_of_namesakes():
    assert "Check which column" in read_roster("Name\n" + "Girl\n" * 101).problem


@pytest.mark.parametrize(
    ("make", "cause"),
    [
        (lambda: b"", "no names"),
        (lambda: b"x" * (limits.MAX_BYTES + 1), "larger than 5 MB"),
        (lambda: b"Li\n" * (limits.MAX_ROWS + 1), "more than 10000 rows"),
        (lambda: b"Name" + b",x" * limits.MAX_COLUMNS, "more than 300 columns"),
        (lambda: zipped({"xl/sheet.xml": bytes(limits.MAX_UNPACKED_BYTES + 1)}), "when unpacked"),
        (lambda: workbook(A=[["Name"]])[:900], "damaged"),
        (lambda: zipped({"word/document.xml": "<a/>"}), "not a spreadsheet"),
        (lambda: b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR\x01", "not a class list"),
        (lambda: b"%PDF-1.7", "PDF"),
        (lambda: b'Name,Class\n"Li,4A\nBen,4A\n', "Line 2"),
        (lambda: b'Name,Class\n"Li,4A\n"Ben",4A\n', "Line 2"),
    ],
)
def test_an_unreadable_list_is_refused_with_its_cause(make, cause):
    with pytest.raises(RosterError, match=cause):
        read_roster(make())


def test_a_stray_cell_in_the_far_corner_is_named_as_the_cause():
    book = openpyxl.Workbook()
    book.active["A1"] = book.active["XFD1048576"] = "Name"
    saved = io.BytesIO()
    book.save(saved)
    with pytest.raises(RosterError, match="far outside"):
        read_roster(saved.getvalue())


@settings(derandomize=True, max_examples=300, deadline=None, database=None)
@given(
    st.binary()
    | st.lists(st.sampled_from([*',;\t\n\n" 1é', "Name", "Li", "Class 4A", "ID", "sep="])).map("".join)
)
def test_any_input_gives_pupils_or_a_reason(source):
    try:
        roster = read_roster(source)
    except RosterError:
        return
    assert bool(roster.entries) != bool(roster.problem)
