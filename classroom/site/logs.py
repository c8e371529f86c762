"""A log that can be pasted into a bug report: it says where and what kind, never who or with what."""

import asyncio
import logging
import time
import traceback
from collections.abc import Iterator
from typing import TextIO

from django.db import OperationalError
from django.template import TemplateDoesNotExist, TemplateSyntaxError

from classroom.data_folder import DataFolderError
from classroom.site.outages import outage_behind

# Their messages quote code. Any other's might quote a name, a token or a row.
TELL_OF_CODE = (
    AttributeError,
    DataFolderError,
    ImportError,
    NameError,
    OperationalError,
    TemplateDoesNotExist,
    TemplateSyntaxError,
)
REPEAT_AFTER_SECONDS = 30


class DiscreetFormatter(logging.Formatter):
    def __init__(self, tells_all: bool = False) -> None:
        super().__init__()
        self.tells_all = tells_all

    def format(self, record: logging.LogRecord) -> str:
        error = record.exc_info[1] if record.exc_info else None
        if outage := outage_behind(error):
            return outage.value
        if self.tells_all:
            return super().format(record)
        return "\n".join([_message(record), *_story(error)])


def _message(record: logging.LogRecord) -> str:
    if request := getattr(record, "request", None):
        # The route and not the path, which may hold a card's token or a class code.
        route = getattr(getattr(request, "resolver_match", None), "route", "...")
        return f"{record.name}: {getattr(record, 'status_code', '')} at /{route}"
    if record.name == "celery.app.trace" and isinstance(record.args, dict):
        return f"The task {record.args.get('name')} failed."
    if record.name == "asyncio":
        return str(record.msg).partition("\n")[0]
    if isinstance(record.args, tuple) and record.args:
        return str(record.msg) % tuple(_named(v) if isinstance(v, BaseException) else v for v in record.args)
    return record.getMessage()


def _named(error: BaseException) -> str:
    said = str(error).partition("\n")[0] if isinstance(error, TELL_OF_CODE) else ""
    return f"{type(error).__name__}: {said}" if said else type(error).__name__


def _story(error: BaseException | None, depth: int = 0) -> Iterator[str]:
    if error is not None and depth < 5:
        yield from _story(error.__cause__ or error.__context__, depth + 1)
        yield "Traceback (most recent call last):"
        yield "".join(traceback.format_tb(error.__traceback__)) + _named(error)


class Terminal(logging.StreamHandler[TextIO]):
    """Says a thing once in a while, however often it happens: an outage fails every request."""

    def __init__(self) -> None:
        super().__init__()
        self._said: dict[str, float] = {}

    def emit(self, record: logging.LogRecord) -> None:
        # An outage is told of once, in words, and not again as each 503.
        if _is_stream_ended_by_shutdown(record) or (
            getattr(record, "status_code", 0) == 503 and not record.exc_info
        ):
            return
        try:
            text, now = self.format(record), time.monotonic()
            self._said = {said: at for said, at in self._said.items() if now - at < REPEAT_AFTER_SECONDS}
            if text not in self._said:
                self._said[text] = now
                self.stream.write(f"{time.strftime('%Y-%m-%d %H:%M:%S')} {record.levelname} {text}\n")
                self.flush()
        except (OSError, TypeError, ValueError):  # The log may be on the disk that is full.
            pass


def _is_stream_ended_by_shutdown(record: logging.LogRecord) -> bool:
    return record.name == "uvicorn.error" and (
        "graceful shutdown exceeded" in str(record.msg)
        or bool(record.exc_info and isinstance(record.exc_info[1], asyncio.CancelledError))
    )
