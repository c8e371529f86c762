"""One timed round: who finished, the hardest questions and the common wrong answers."""

from collections import Counter, defaultdict
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property

from django.db.models import QuerySet
from django.urls import reverse
from django.utils.formats import number_format
from django.utils.translation import gettext as _

from classroom.models import Attempt, Round, Sitting, Turn, User
from classroom.reports import measures, tables
from classroom.reports.measures import Tally
from classroom.reports.scope import Links, sums_of
from classroom.reports.sheets import Cell, Column, Kind, Sheet, count
from classroom.reports.sums import as_number
from classroom.reports.topics import either_way
from classroom.reports.work import Work, work_in
from nutty.maths.diagnose import Slip
from nutty.records import Outcome

LISTED = 8


def time_in_words(time_factor: float | None) -> str:
    if time_factor is None:
        return _("no clock")
    return (
        ""
        if time_factor == 1
        else _("%(factor)s times the usual time") % {"factor": number_format(f"{time_factor:g}")}
    )


def state_in_words(sitting: Sitting | None, tally: Tally) -> str:
    """The score, then whatever a teacher needs to read it rightly."""
    if sitting is None or not sitting.started_at:
        return _("no data")
    if sitting.is_shared:
        return _("done as a pair")
    notes = [tally.words if tally.tried else _("no answers")]
    if sitting.state != Sitting.State.FINISHED:
        notes.append(_("unfinished") if sitting.is_over else _("still working"))
    if sitting.is_guessing:
        notes.append(_("guessing"))
    return ", ".join(notes + [setting for setting in [time_in_words(sitting.time_factor)] if setting])


@dataclass(frozen=True)
class Questions:
    """The hardest questions and commonest wrong answers among some attempts."""

    attempts: QuerySet[Attempt]
    pupils: Iterable[User]
    links: Links

    @cached_property
    def _rows(self) -> list[tuple[str, str, str, str, str, int]]:
        ids = {pupil.pk for pupil in self.pupils}
        rows = self.attempts.values_list("sum", "outcome", "claimed", "value", "slip", "pupil", "is_shared")
        return [(either_way(row[0]), *row[1:6]) for row in rows if row[0] and row[5] in ids and not row[6]]

    @cached_property
    def hardest(self) -> Sheet:
        outcomes: dict[str, Counter[str]] = defaultdict(Counter)
        for text, outcome, *_rest in self._rows:
            outcomes[text][outcome] += 1
        tallies = {text: Tally.of(counts) for text, counts in outcomes.items()}
        missed = [(text, tally) for text, tally in tallies.items() if tally.right < tally.tried]
        # Two imagined right answers each, so that 0 of 1 does not outrank 3 of 12.
        missed.sort(key=lambda one: ((one[1].right + 2) / (one[1].tried + 2), one[0]))
        rows = [[Cell(text), Cell(tally, self.links.to(sum=text))] for text, tally in missed[:LISTED]]
        columns = [Column(_("Question"), Kind.MATHS), Column(_("Right"), Kind.TALLY)]
        return Sheet("hardest", _("Hardest questions"), columns, rows)

    @cached_property
    def wrong_answers(self) -> Sheet:
        wrong = Counter((row[0], *row[2:5]) for row in self._rows if row[1] == Outcome.WRONG and row[2])
        ranked = sorted(wrong.items(), key=lambda one: (-one[1], one[0]))
        ranked = [one for one in ranked if one[1] > 1] or ranked
        rows = [
            [
                Cell(text),
                Cell(as_number(claimed)),
                Cell(as_number(value)),
                count(times, self.links.to(sum=text, claimed=claimed, outcome=Outcome.WRONG)),
                Cell(Slip(slip).label if slip in list(Slip) and times > 1 else ""),
            ]
            for (text, claimed, value, slip), times in ranked[:LISTED]
        ]
        numbers = [Column(label, Kind.NUMBER) for label in (_("Answer given"), _("Right answer"), _("Times"))]
        columns = [Column(_("Question"), Kind.MATHS), *numbers, Column(_("Likely slip"), Kind.MATHS)]
        return Sheet("wrong-answers", _("Common wrong answers"), columns, rows)


def attempts_in(round: Round) -> QuerySet[Attempt]:
    return Attempt.objects.filter(answer__sitting__round=round)


@dataclass(frozen=True)
class RoundReport:
    round: Round

    @cached_property
    def sittings(self) -> dict[int, Sitting]:
        return {sitting.pupil_id: sitting for sitting in self.round.sittings.all()}

    @cached_property
    def pupils(self) -> list[User]:
        """Once a round has closed, everybody who was invited has a sitting."""
        is_open = self.round.state == Round.State.OPEN
        invited = {*self.sittings, *(self.round.invited().values_list("pk", flat=True) if is_open else ())}
        return [pupil for pupil in self.round.school_class.active_pupils() if pupil.pk in invited]

    @cached_property
    def work(self) -> Work:
        return work_in(self.pupils, attempts_in(self.round), Turn.objects.none())

    @cached_property
    def links(self) -> Links:
        return sums_of(self.round.school_class, {"round": self.round.pk})

    @cached_property
    def total(self) -> Cell:
        return Cell(measures.tally(self.work.sums), self.links.to())

    @cached_property
    def turnout(self) -> dict[str, int]:
        states = Counter(self.sittings[p.pk].state for p in self.pupils if p.pk in self.sittings)
        finished = states[Sitting.State.FINISHED]
        unfinished = states[Sitting.State.UNFINISHED] + states[Sitting.State.SITTING]
        return {
            "finished": finished,
            "unfinished": unfinished,
            "absent": len(self.pupils) - finished - unfinished,
        }

    @cached_property
    def results(self) -> Sheet:
        """Most points first, and at equal points the fewer wrong answers. Guessing earns no place."""
        counts = measures.outcomes_by(self.work.sums, self.work.sums["pupil"], len(self.pupils))
        ranked = []
        for pupil, tally, outcomes in zip(self.pupils, measures.tallies(counts), counts, strict=True):
            sitting, links = self.sittings.get(pupil.pk), self.links.within({"pupil": pupil.pk})
            points = sitting.points if sitting and tally.tried else None
            replay = reverse("round-replay", args=[self.round.pk, pupil.pk]) if outcomes.any() else ""
            row = [
                Cell(pupil.full_name, reverse("pupil-report", args=[self.round.school_class_id, pupil.pk])),
                Cell(state_in_words(sitting, tally), replay),
                Cell(tally if tally.tried else _("no data"), links.to() if tally.tried else ""),
                Cell(points, replay),
                *(tables.outcome_cells(outcomes, links) if outcomes.any() else [Cell(None)] * len(outcomes)),
            ]
            is_guessing = bool(sitting and sitting.is_guessing)
            ranked.append(((points is None, is_guessing, -(points or 0), tally.tried - tally.right), row))
        ranked.sort(key=lambda one: one[0])
        columns = [Column(_("Pupil")), Column(_("Result")), Column(_("Right"), Kind.TALLY)]
        columns += [Column(_("Points"), Kind.NUMBER), *tables.outcome_columns()]
        return Sheet("results", _("Results"), columns, [row for _rank, row in ranked])

    @cached_property
    def questions(self) -> Questions:
        return Questions(attempts_in(self.round), self.pupils, self.links)

    def sheets(self) -> list[Sheet]:
        return [self.results, self.questions.hardest, self.questions.wrong_answers]
