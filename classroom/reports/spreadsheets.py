"""Sheets as files that Excel opens properly. Memory does not grow with the number of rows."""

import csv
import io
import re
from collections.abc import Iterator, Sequence
from datetime import date, datetime
from typing import IO, Any

import xlsxwriter
from django.utils.formats import get_format

from classroom.reports.sheets import Plain, Sheet

CHUNK_BYTES = 64 * 1024
ROWS_IN_A_WORKSHEET = 1_048_576
LONGEST_WORKSHEET_NAME = 31

# Excel would run the first kind, and turn the second into a number, a date or a time.
_NOT_KEPT_AS_TEXT = re.compile(
    r"\s*[=+\-@＝＋－＠].*|[\t\r].*|[\d\s.,:/%()-]*\d[\d\s.,:/%()-]*(e[+-]?\d+)?|true|false",
    re.IGNORECASE | re.DOTALL,
)


def csv_chunks(sheet: Sheet) -> Iterator[bytes]:
    """UTF-8 with the mark that Excel needs to read accents."""
    point = str(get_format("DECIMAL_SEPARATOR"))
    text = io.StringIO()
    text.write("\ufeff")
    writer = csv.writer(text, delimiter=";" if point == "," else ",")
    for row in sheet.plain_rows():
        writer.writerow([_for_csv(value, point) for value in row])
        if text.tell() > CHUNK_BYTES:
            yield text.getvalue().encode()
            text.seek(0)
            text.truncate()
    yield text.getvalue().encode()


def _for_csv(value: Plain, point: str) -> Plain:
    if isinstance(value, str):
        return f"'{value}" if _NOT_KEPT_AS_TEXT.fullmatch(value) else value
    if isinstance(value, datetime):
        return f"{value:%Y-%m-%d %H:%M:%S}"
    return str(value).replace(".", point) if isinstance(value, float) else value


def write_workbook(sheets: Sequence[Sheet], file: IO[bytes]) -> None:
    options = {"constant_memory": True, "remove_timezone": True, "default_date_format": "yyyy-mm-dd"}
    with xlsxwriter.Workbook(file, options) as workbook:
        bold = workbook.add_format({"bold": True, "text_wrap": True, "valign": "top"})
        with_time = workbook.add_format({"num_format": "yyyy-mm-dd hh:mm"})
        for sheet in sheets:
            rows = sheet.plain_rows()
            headings = next(rows)
            page, line = _worksheet(workbook, sheet.title, headings, bold), 0
            for row in rows:
                line += 1
                if line == ROWS_IN_A_WORKSHEET:
                    page, line = _worksheet(workbook, sheet.title, headings, bold), 1
                for place, value in enumerate(row):
                    if isinstance(value, str):
                        # Never `write`, which takes "=1+1" for a formula.
                        page.write_string(line, place, _never_markup(value))
                    elif isinstance(value, date):
                        page.write_datetime(
                            line, place, value, with_time if isinstance(value, datetime) else None
                        )
                    elif value is not None:
                        page.write_number(line, place, value)


def _never_markup(text: str) -> str:
    """XlsxWriter copies a string that looks like its own rich text into the file unescaped."""
    return f"{text} " if text.startswith("<r>") and text.endswith("</r>") else text


def _worksheet(workbook: Any, title: str, headings: list[Plain], bold: Any) -> Any:
    name = re.sub(r"[][:*?/\\']", " ", title)[:LONGEST_WORKSHEET_NAME].strip()
    if name.lower() in (page.name.lower() for page in workbook.worksheets()):
        name = f"{name[: LONGEST_WORKSHEET_NAME - 4]} {len(workbook.worksheets()) + 1}"
    page = workbook.add_worksheet(name)
    page.set_column(0, 0, 28)
    page.set_column(1, len(headings), 17)
    page.freeze_panes(1, 1)
    for place, heading in enumerate(headings):
        page.write_string(0, place, _never_markup(str(heading)), bold)
    return page
