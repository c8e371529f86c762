"""What the reader had to guess, and the teacher's answers."""

from collections.abc import Mapping
from dataclasses import dataclass, field


@dataclass(frozen=True)
class Question:
    key: str
    text: str
    options: dict[str, str]  # each possible answer, and its label
    answer: str  # the teacher's, or else the best guess
    open: bool  # no guess is safe, and the teacher has not answered yet


@dataclass
class Interview:
    """Collects the questions that one reading raises, and the lines that it leaves out."""

    answers: Mapping[str, str]
    surname_first: bool = False  # the lines read "Smith, Jack", which hints at the order of the names
    questions: list[Question] = field(default_factory=list)
    left_out: list[tuple[str, str]] = field(default_factory=list)  # what, and why

    def ask(self, key: str, text: str, options: dict[str, str], *, guess: str, insist: bool = False) -> str:
        answered = self.answers.get(key) in options
        answer = self.answers[key] if answered else guess
        self.questions.append(Question(key, text, options, answer, open=insist and not answered))
        return answer
