from typing import Any

from django.core.management.base import CommandParser

from classroom.management.cases import Answer, CasesCommand
from nutty.maths.expression import Value
from nutty.maths.limits import SumError
from nutty.maths.rules import Level, SumRules
from nutty.maths.typed import explain_typed

FLAGS = {"below-zero": " To allow it, add --negatives.", "not-whole": " To allow it, add --fractions."}


class Command(CasesCommand):
    help = "Work out a sum, one true equation at a time."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("case", nargs="+", metavar="SUM", help="a sum, or - to read one a line")
        super().add_arguments(parser)

    def answer(self, case: str, target: Value | None, options: dict[str, Any]) -> Answer:
        rules = SumRules(Level.BRACKETS, negatives=options["negatives"], fractions=options["fractions"])
        explanation = explain_typed(case, rules, target)
        if problem := explanation.problem:
            raise SumError(problem.code.value, problem.message + FLAGS.get(problem.code, ""))
        answer: Answer = {
            "value": str(explanation.value),
            "steps": [str(line.step) for line in explanation.lines],
            "sum": explanation.sum,
            "words": [f"{line.why_now} {line.words}".strip() for line in explanation.lines],
        }
        if explanation.is_right is not None:
            answer["correct"] = explanation.is_right
            answer["message"] = f"{explanation.headline} {explanation.question}".strip()
        return answer

    def in_words(self, answer: Answer) -> str:
        width = max(map(len, answer["steps"]), default=0)
        steps = [f"  {s:<{width}}   {w}" for s, w in zip(answer["steps"], answer["words"], strict=True)]
        return "\n".join([answer["sum"], *steps, answer.get("message", f"The answer is {answer['value']}.")])
