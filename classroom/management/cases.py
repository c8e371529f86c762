"""What `explain` and `solve` share: one case from the arguments, or one a line from standard input."""

import json
import re
import sys
from typing import Any

from django.core.management.base import BaseCommand, CommandError, CommandParser

from nutty.maths.expression import Value
from nutty.maths.limits import SumError
from nutty.maths.parser import read_number

Answer = dict[str, Any]
_LEADING_MINUS = re.compile(r"^-(?=[^-a-zA-Z]|-+[^-a-zA-Z])")


class CasesCommand(BaseCommand):
    requires_system_checks: list[str] = []
    suppressed_base_arguments = {
        "--version",
        "--verbosity",
        "--settings",
        "--pythonpath",
        "--traceback",
        "--no-color",
        "--force-color",
    }

    def answer(self, case: str, target: Value | None, options: dict[str, Any]) -> Answer:
        """Raises `SumError`."""
        raise NotImplementedError

    def in_words(self, answer: Answer) -> str:
        raise NotImplementedError

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("--target", metavar="N", help="the number to make")
        parser.add_argument("--fractions", action="store_true", help="allow steps that are fractions")
        parser.add_argument("--negatives", action="store_true", help="allow steps below zero")
        parser.add_argument("--json", action="store_true", help="print one JSON object for each case")
        # So that a wrong flag ends with status 1, as every other error does.
        parser.called_from_command_line = False

    def run_from_argv(self, argv: list[str]) -> None:
        # With the true minus sign, -3+5 cannot be taken for a flag.
        super().run_from_argv([_LEADING_MINUS.sub("−", argument) for argument in argv])

    def handle(self, *args: Any, **options: Any) -> None:
        from_input = options["case"] == ["-"]
        refusals = []
        for case in sys.stdin if from_input else [" ".join(options["case"])]:
            try:
                target = None if options["target"] is None else self.target(options["target"])
                answer = self.answer(case.rstrip("\r\n"), target, options)
            except SumError as refusal:
                refusals.append(str(refusal))
                answer = {"error": str(refusal), "code": refusal.code}
            if options["json"]:
                self.stdout.write(json.dumps(answer, ensure_ascii=False))
            elif "error" not in answer:
                self.stdout.write(self.in_words(answer))
            # A program may be waiting for this answer before it writes the next case.
            self.stdout.flush()
        if refusals and not (from_input and options["json"]):
            raise CommandError("\n".join(refusals))

    def target(self, text: str) -> Value:
        try:
            return read_number(text)
        except SumError as refusal:
            raise SumError(refusal.code, f"The target cannot be read. {refusal}") from None
