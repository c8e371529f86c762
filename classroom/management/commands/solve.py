from typing import Any

from django.core.management.base import CommandError, CommandParser

from classroom.management.cases import Answer, CasesCommand
from nutty.maths.expression import Value
from nutty.maths.limits import SumError
from nutty.maths.rules import Level, SumRules
from nutty.maths.solver import solve
from nutty.maths.typed import read_hand

MOST_SOLUTIONS = 1000


class Command(CasesCommand):
    help = "Find the ways to make a target from some numbers, best first."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument(
            "case",
            nargs="+",
            metavar="N",
            help='the numbers, or - to read a hand a line. A hand may bring its own target: "6 4 2 = 5"',
        )
        parser.add_argument("--level", choices=[level.value for level in Level], default=Level.BRACKETS.value)
        parser.add_argument("--all-cards", action="store_true", help="use every number once")
        parser.add_argument(
            "--limit", type=int, default=20, metavar="N", help="how many methods (default 20)"
        )
        super().add_arguments(parser)

    def answer(self, case: str, target: Value | None, options: dict[str, Any]) -> Answer:
        if not 1 <= options["limit"] <= MOST_SOLUTIONS:
            raise CommandError(f"--limit must be from 1 to {MOST_SOLUTIONS}.")
        cards, equals, own_target = case.partition("=")
        hand = read_hand(cards)
        target = self.target(own_target) if equals else target
        if target is None:
            raise SumError("no-target", "Say which number to make, as in --target 24.")
        rules = SumRules(
            Level(options["level"]), negatives=options["negatives"], fractions=options["fractions"]
        )
        found = solve(hand, target, rules, use_all=options["all_cards"], limit=options["limit"])
        return {
            "solutions": [str(way) for way in found.ways],
            "target": str(target),
            "gave_up": found.gave_up,
        }

    def in_words(self, answer: Answer) -> str:
        if answer["solutions"]:
            return "\n".join(f"{solution} = {answer['target']}" for solution in answer["solutions"])
        if answer["gave_up"]:
            return "No way turned up, but there are too many sums to try them all."
        return f"There is no way to make {answer['target']}."
