"""Run by `workbooks.read_workbook`: a workbook on standard input, its visible sheets as JSON on output."""

import contextlib
import io
import json
import sys
from itertools import islice

from python_calamine import CalamineError, CalamineWorkbook, PasswordError, SheetTypeEnum, SheetVisibleEnum

MEMORY_ALLOWED = 512 * 1024 * 1024


def text_of(cell: object) -> str:
    return str(int(cell)) if isinstance(cell, float) and cell.is_integer() else str(cell)


def sheets_of(data: bytes, max_rows: int) -> list[tuple[str, list[tuple[int, list[str]]]]]:
    workbook = CalamineWorkbook.from_filelike(io.BytesIO(data))
    sheets = []
    for sheet in workbook.sheets_metadata:
        if sheet.visible == SheetVisibleEnum.Visible and sheet.typ == SheetTypeEnum.WorkSheet:
            grid = workbook.get_sheet_by_name(sheet.name).to_python(skip_empty_area=False)
            rows = (
                (line, list(map(text_of, row)))
                for line, row in enumerate(grid, 1)
                if row.count("") < len(row)
            )
            sheets.append((sheet.name, list(islice(rows, max_rows + 1))))
    return sheets


def main() -> None:
    if sys.platform != "win32":
        import resource

        resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
        with contextlib.suppress(ValueError, OSError):  # macOS refuses this limit
            resource.setrlimit(resource.RLIMIT_AS, (MEMORY_ALLOWED, MEMORY_ALLOWED))
    try:
        print(json.dumps(sheets_of(sys.stdin.buffer.read(), int(sys.argv[1]))))
    except PasswordError:
        print(json.dumps("password"))
    except CalamineError as error:
        if "limit exceeded" in str(error):
            raise
        print(json.dumps("unreadable"))


if __name__ == "__main__":
    main()
