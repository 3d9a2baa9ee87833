"""Take in a step, run the engine, and say where that leaves things."""

import msgspec

from sparktriage.chat import closing
from sparktriage.chat.asking import Ask, FixOffered, Menu, Offer, Pending, next_move, question_of
from sparktriage.chat.voice import Voice, places
from sparktriage.knowledge.base import Knowledge
from sparktriage.model.diagnosis import Finding
from sparktriage.model.evidence import UNREADABLE, SourceReport
from sparktriage.model.probe import KIND as FAILED_PROBE
from sparktriage.model.probe import FailedProbe
from sparktriage.redact import Redactor
from sparktriage.report.text import TextReport
from sparktriage.session.session import OnProgress, Session
from sparktriage.session.settings import Settings
from sparktriage.session.steps import Step, probed
from sparktriage.sources.request import ProbeRequest, Request

_COMPARE = "If you have the logs or settings of a run that went well, /compare PATH shows what changed."


class Inquiry:
    def __init__(self, knowledge: Knowledge, settings: Settings, on_progress: OnProgress | None) -> None:
        self.redactor = Redactor()
        self.voice = Voice(self.redactor.mask if settings.redact else str)
        settings = msgspec.structs.replace(settings, skip_tried=True)
        self.case = Session(settings, knowledge, on_progress, self.redactor)
        self.pending: Pending = None
        self.timeout = Request().timeout
        self.over = False
        self.waiting: list[Session] = []
        """The other problems that the user has brought up."""
        self._on_progress = on_progress
        self._suspects: list[Finding] = []
        self._notices: set[str] = set()

    def restart(self) -> None:
        self._turn_to(self.new_case())

    def take_up_next(self) -> list[str]:
        """The present problem waits in its turn, unless it is closed."""
        self.waiting += [self.case] if self.pending else []
        self._turn_to(self.waiting.pop(0))
        return self.respond([])

    def new_case(self) -> Session:
        return Session(self.case.settings, self.case.knowledge, self._on_progress, self.redactor)

    def _turn_to(self, case: Session) -> None:
        self.case, self.pending, self._suspects, self._notices = case, None, [], set()

    def add(self, step: Step) -> list[SourceReport]:
        question = question_of(self.pending)
        step.replies_to = question.source if question else None
        return self.case.add(step)

    def take(self, step: Step, noted: str = "") -> list[str]:
        return self.respond(self.add(step), noted)

    def load(self, paths: list[str], words: str = "") -> list[str]:
        # Steps of their own, so that loading the file again does not take the words away.
        said = self.add(Step(label="what you last said", request=Request(symptom=words))) if words else []
        reports = self.add(Step(label=", ".join(paths), request=Request(bundles=paths)))
        if reports and not words and all(report.kind == UNREADABLE for report in reports):
            self.case.undo()
            return [self.voice.understood(self.case, reports)]
        return self.respond(said + reports)

    def compare(self, good: str, bad: list[str]) -> list[str]:
        step = Step(label=f"the comparison with {good}", request=Request(bundles=bad), good_paths=[good])
        reports = self.add(step)
        if not self.case.diagnosis.compared:
            return [self.voice.say(f"Read {good} as the good run. Now give me the path of the bad one.")]
        self.pending = None  # Said in full, even if the cause is the same.
        return self.respond(reports)

    def offer(self, probes: list[ProbeRequest]) -> list[str]:
        self.pending = Offer(probes)
        return self.voice.offer(self.pending)

    def probed(self, probes: list[ProbeRequest]) -> Step:
        return probed(probes, self.timeout, f"my look at {places(probes)}", self.case.application_ids)

    def respond(self, reports: list[SourceReport], noted: str = "") -> list[str]:
        """`noted` says what was made of the user's words."""
        case, voice, earlier = self.case, self.voice, self.pending
        failures = self._failed_probes(reports)
        hints = case.facts.get("probe.hints", [])[-1:] if failures else []
        notices = [notice for notice in case.diagnosis.notices if notice not in self._notices]
        self._notices.update(notices)
        self.pending = next_move(case)
        blocks = [
            voice.say(noted),
            voice.understood(case, [report for report in reports if report.name not in failures]),
            "\n".join(TextReport(voice.width).runs(case.diagnosis)) if reports else "",
            *map(voice.say, [*failures.values(), *hints, *notices]),
            voice.narrowing(case, self._suspects) if isinstance(self.pending, Ask | Offer) else "",
        ]
        self._suspects = [] if isinstance(self.pending, Menu) else case.suspects
        if isinstance(self.pending, FixOffered) and _same_cause(self.pending, earlier):
            said = [
                *self._same_cause_again(self.pending, earlier),
                self._offer_to_compare(),
                *self.question(),
            ]
        elif question_of(earlier) and self.pending == earlier:
            shown = "That does not show it." if reports else "" if any(blocks) else "Noted."
            said = [voice.say(shown), self._offer_to_compare(), *self.reminder()]
        else:
            said = [self._offer_to_compare(), *self.prompt()]
        return list(filter(None, [*blocks, *said]))

    def _same_cause_again(self, outcome: FixOffered, earlier: Pending) -> list[str]:
        finding = outcome.finding
        if isinstance(earlier, FixOffered) and earlier.finding.fix == finding.fix:
            return [self.voice.say(f"That leaves the cause as it was: {finding.title}.")]
        return [
            self.voice.say(f"The cause stands: {finding.title}. This is what I would do now."),
            self.voice.fix(finding),
        ]

    def _offer_to_compare(self) -> str:
        """Once, when the user says that it used to work."""
        if (
            self.case.is_comparing
            or _COMPARE in self._notices
            or not self.case.facts.get("changed.said_worked")
        ):
            return ""
        self._notices.add(_COMPARE)
        return self.voice.say(_COMPARE)

    def prompt(self) -> list[str]:
        """The open question with what leads up to it, or the closing words if there is none."""
        case = self.case
        match self.pending:
            case None:
                return closing.without_a_cause(case, self.voice)
            case FixOffered(finding):
                return [
                    *self.voice.finding(case, finding),
                    closing.unexplained(case, self.voice),
                    closing.differences(case, self.voice),
                    *self.question(),
                ]
            case Ask() if not case.suspects:
                return [closing.unexplained(case, self.voice), *self.question()]
        return self.question()

    def question(self) -> list[str]:
        case, voice = self.case, self.voice
        match self.pending:
            case Ask() as ask:
                return voice.ask(case, ask)
            case Offer() as offer:
                return voice.offer(offer)
            case Menu() as menu:
                return voice.menu(case, menu)
            case FixOffered() as outcome:
                return [voice.outcome(case, outcome)]
        return []

    def reminder(self) -> list[str]:
        """The open question again, after a digression."""
        lead = [self.voice.say("Back to my question:")] if question_of(self.pending) else []
        return [*lead, *self.question()]

    def before_the_question(self, reply: list[str], further: list[str]) -> list[str]:
        """A reply with further blocks in it, so that it still ends with the open question."""
        question = [block for block in self.reminder() if block in reply]
        return [*(block for block in reply if block not in question), *further, *question]

    def follow_up(self, finding: Finding, worked: bool) -> list[str]:
        """Check the fix where a probe can, then close the case or go on to the next remedy or cause."""
        seen, persists = self._look_again(finding)
        if not worked:
            reports = self.add(Step(label="that the fix did not help", tried=finding.id))
            is_dropped = all(other.id != finding.id for other in self.case.diagnosis.findings)
            return [seen, *self.respond(reports, "Then I will set that cause aside." * is_dropped)]
        if persists:
            advice = "If the job runs now, all is well. If not, the change has not taken effect there yet."
            return [seen, self.voice.say(advice)]
        self.pending = None
        return [seen, self.voice.say(f"Good. /save keeps a record, {self.ways_on}")]

    @property
    def ways_on(self) -> str:
        """For when the problem is closed."""
        onward = "/next takes up your other problem" if self.waiting else "/new starts afresh"
        return f"{onward}, and Ctrl-D leaves."

    def _look_again(self, finding: Finding) -> tuple[str, bool]:
        """What the earlier probes show now, and whether that is still the fault."""
        case, voice = self.case, self.voice
        batches = {tuple(step.probes): None for step in case.steps if step.probes}
        if not batches:
            return "", False
        reports = [report for probes in batches for report in case.add(self.probed(list(probes)))]
        failures = self._failed_probes(reports)
        if all(report.name in failures for report in reports):
            for _ in batches:  # What was seen before is better than nothing.
                case.undo()
            return voice.say(" ".join(failures.values())), False
        fresh = {report.name for report in reports}
        now = next((f for f in case.suspects if f.id == finding.id), None)
        if still := [quote.text for quote in (now.evidence if now else []) if quote.source in fresh]:
            return voice.listing(f"I looked again, and {places(case.probes)} still shows:", still), True
        if any(quote.source in fresh for quote in finding.evidence):
            return voice.say(f"I looked again, and {places(case.probes)} no longer shows that fault."), False
        return voice.say("I looked again, but only a new log could show whether that fault is gone."), False

    def _failed_probes(self, reports: list[SourceReport]) -> dict[str, str]:
        names = {report.name for report in reports}
        partly = any(report.kind != FAILED_PROBE for report in reports)
        lead = "Part of the probe failed" if partly else "The probe failed"
        return {
            failed.quote.source: f"{lead}: {failed.failure.detail}"
            for failed in self.case.evidence.all(FailedProbe)
            if failed.quote.source in names
        }


def _same_cause(outcome: FixOffered, earlier: Pending) -> bool:
    if not isinstance(earlier, FixOffered):
        return False
    old, new = earlier.finding, outcome.finding
    return (old.id, old.confidence) == (new.id, new.confidence)
