"""From what a pupil typed to the record of their attempt."""

from dataclasses import dataclass, replace

from nutty.maths.attempts import attempt_at
from nutty.maths.check import check
from nutty.maths.diagnose import Diagnosis, diagnose, diagnose_missing, inverse_of
from nutty.maths.explain import Explanation, explain, explain_missing
from nutty.maths.expression import BOX, Expression, numbers_in
from nutty.maths.hints import strategy_hint
from nutty.maths.limits import SumError
from nutty.maths.parser import parse
from nutty.maths.rules import Level, Operation, SumRules
from nutty.practice.questions import Question
from nutty.practice.scoring import outcome_when_right
from nutty.records import Attempt, Outcome
from nutty.skills import Skill
from nutty.words import gettext as _

MAX_DIGITS = 4
MAX_SUM_LENGTH = 40


class NotAnAnswer(ValueError):
    """Nothing is marked: the pupil reads the message and has another go."""


@dataclass(frozen=True, slots=True)
class Marked:
    question: Question
    attempt: Attempt


def mark(question: Question, typed: str, seconds: float, *, extra_time: float = 1, hint: int = 0) -> Attempt:
    if question.cards:
        return _mark_hand(question, typed, seconds, hint)
    typed = typed.strip()
    if not typed.isdecimal() or len(typed) > MAX_DIGITS:
        raise NotAnAnswer(_("Type your answer as a number."))
    claimed = int(typed)
    if claimed == question.answer:
        outcome = Outcome.HINTED if hint else outcome_when_right(question.skill, seconds, extra_time)
        return replace(unanswered(question, outcome, seconds), claimed=str(claimed), hint=hint)
    found = _diagnosis_of(question, claimed)
    attempt = unanswered(question, Outcome.WRONG, seconds)
    return replace(attempt, claimed=str(claimed), hint=hint, slip=found.code if found else "")


def unanswered(question: Question, outcome: Outcome, seconds: float) -> Attempt:
    """The record of a question with no answer: timed out, left unfinished, or "I don't know"."""
    expression = working_of(question)
    return Attempt(
        sum=question.sum,
        claimed="",
        value=str(question.answer),
        outcome=outcome,
        skill=question.skill,
        seconds=seconds,
        fact=question.fact,
        operands=numbers_in(expression),
        steps=tuple(map(str, check(expression).steps)),
    )


def working_of(question: Question) -> Expression:
    """The sum whose value is the answer: for □ × 3 = 12, it is 12 ÷ 3."""
    return inverse_of(*_parts(question.sum)) if BOX in question.sum else parse(question.sum)


def explanation_of(attempt: Attempt) -> Explanation:
    if BOX in attempt.sum:
        return explain_missing(*_parts(attempt.sum))
    claimed = int(attempt.claimed) if attempt.claimed else None
    if attempt.skill is Skill.MAKE_THE_TARGET:
        return explain(parse(attempt.sum), target=claimed)
    return explain(parse(attempt.sum), claimed=claimed)


def hint_for(question: Question) -> str:
    """A way in that does not give the answer. Empty when there is none."""
    working = working_of(question)
    if question.cards:
        steps = check(working).steps
        if len(steps) == 1:
            return _("Try the %(sign)s sign.") % {"sign": steps[0].operation}
    elif BOX in question.sum:
        return _("Work backwards. What is %(sum)s?") % {"sum": working}
    elif question.fact:
        return strategy_hint(working)
    return _("Start with %(sum)s.") % {"sum": check(working).steps[0].question}


def _diagnosis_of(question: Question, claimed: int) -> Diagnosis | None:
    if BOX in question.sum:
        return diagnose_missing(*_parts(question.sum), claimed)
    return diagnose(parse(question.sum), claimed)


def _parts(text: str) -> tuple[int | None, Operation, int | None, int]:
    left, sign, right, _equals, result = text.split()
    return (
        None if left == BOX else int(left),
        Operation(sign),
        None if right == BOX else int(right),
        int(result),
    )


def _mark_hand(question: Question, typed: str, seconds: float, hint: int) -> Attempt:
    if len(typed) > MAX_SUM_LENGTH:
        raise NotAnAnswer(_("Use each card once."))
    try:
        expression = parse(typed)
    except SumError as error:
        raise NotAnAnswer(str(error)) from None
    if sorted(numbers_in(expression)) != sorted(question.cards):
        raise NotAnAnswer(_("Use each card once."))
    verdict = check(expression, SumRules(Level.BRACKETS, question.operations))
    if verdict.problem:
        raise NotAnAnswer(verdict.problem.message)
    attempt = attempt_at(verdict, question.answer, seconds=seconds, hint=hint)
    return replace(attempt, skill=question.skill, fact=None)
