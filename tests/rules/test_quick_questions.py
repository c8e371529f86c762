from fractions import Fraction

import msgspec
import pytest

from nutty.chance import Chance
from nutty.game import IllegalMove
from nutty.games.quick_questions import Question, Quiz, ask, mark
from nutty.maths.rules import Operation, SumRules
from nutty.records import Fact, Outcome
from nutty.skills import Skill

SEVEN_ADD_FIVE = Question(7, Operation.ADD, 5, asked_at=10)


@pytest.mark.parametrize("operation", Operation)
@pytest.mark.parametrize("numbers", [(), (0,), (4,), (99, 100, 500), (-3, 1, 6, 9, 27)])
def test_a_question_keeps_to_the_pupils_operations_and_has_a_true_whole_answer(operation, numbers):
    for seed in range(20):
        question = ask(numbers, SumRules(operations=(operation,)), Chance(seed), 0)
        left, right = Fraction(question.left), question.right
        truth = {"+": left + right, "−": left - right, "×": left * right, "÷": left / right}[operation]
        assert question.operation is operation
        assert 0 < question.answer == truth <= 100


def test_a_question_is_made_from_the_numbers_given():
    question = ask((3, 8), SumRules(operations=(Operation.SUBTRACT,)), Chance(1), 0)
    assert question.prompt == "8 − 3 = □"


def test_the_same_question_is_never_asked_twice_running():
    rules = SumRules(operations=(Operation.ADD,))
    quiz, _ = Quiz(ask((4,), rules, Chance(1), 0)).answering("8", 1)
    assert ask((4,), rules, Chance(1), 1, after=quiz.last).sum != "4 + 4"


def test_an_answer_is_recorded_like_any_other():
    attempt = mark(SEVEN_ADD_FIVE, " 12 ", 13)
    assert (attempt.sum, attempt.claimed, attempt.value, attempt.seconds) == ("7 + 5", "12", "12", 3)
    assert (attempt.outcome, attempt.skill) == (Outcome.RIGHT, Skill.ADD_TO_20)
    assert attempt.fact == Fact(7, Operation.ADD, 5)


def test_a_wrong_answer_is_recorded_with_the_true_equation():
    quiz, attempt = Quiz(SEVEN_ADD_FIVE).answering("13", 11)
    assert (attempt.outcome, attempt.steps) == (Outcome.WRONG, ("7 + 5 = 12",))
    assert (quiz.question, quiz.answered, quiz.right, quiz.last.was_right) == (None, 1, 0, False)


def test_a_missing_number_question_wants_the_missing_number():
    attempt = mark(Question(27, Operation.ADD, 3, missing_number=True), "3", 0)
    assert (attempt.sum, attempt.outcome, attempt.skill) == (
        "27 + □ = 30",
        Outcome.RIGHT,
        Skill.MISSING_NUMBER,
    )


@pytest.mark.parametrize("typed", ["", "twelve", "1.5", "-1", "²", "1000", "9" * 5000])
def test_what_is_not_a_small_whole_number_is_refused(typed):
    with pytest.raises(IllegalMove, match="whole number"):
        mark(SEVEN_ADD_FIVE, typed, 0)


def test_a_quiz_with_no_open_question_refuses_an_answer():
    with pytest.raises(IllegalMove, match="no question"):
        Quiz().answering("1", 0)


def test_a_quiz_survives_json():
    quiz = Quiz(SEVEN_ADD_FIVE).answering("12", 11)[0].asking(SEVEN_ADD_FIVE)
    assert msgspec.json.decode(msgspec.json.encode(quiz), type=Quiz) == quiz
