"""The diagnosis, field for field as `--format json` prints it."""

from typing import Any, Literal

import msgspec

from sparktriage.model.evidence import Quote, SourceReport
from sparktriage.model.opinion import Opinion
from sparktriage.model.runs import Outcome

Severity = Literal["error", "warning", "info"]
Confidence = Literal["confirmed", "likely", "possible"]
Action = Literal["set", "unset", "append", "run"]
Fate = Literal["fatal", "retried", "handled"]


class RunReport(msgspec.Struct):
    id: str | None
    name: str | None
    sources: list[str]
    outcome: Outcome
    attempt: int | None = None
    shown_by: Quote | None = None
    """The line that the outcome rests on."""
    stated: bool = False
    """The software said so; it was not inferred from the jobs and errors."""


class FailureReport(msgspec.Struct, kw_only=True):
    """The root of a chain of exceptions, or a crash."""

    exception: str
    message: str
    library: str | None
    user_frame: str | None
    user_function: str | None
    wrapped_in: list[str]
    """The exceptions around it, outermost first."""
    fate: Fate | None
    remark: str
    """What became of its task, as a sentence, or nothing."""


class Change(msgspec.Struct):
    action: Action
    file: str | None = None
    where: str | None = None
    key: str | None = None
    value: str | None = None
    restart: str | None = None
    snippet: str = ""
    """The change as the user would type it, in the syntax of their own configuration."""
    platform: str | None = None
    placement: str = ""
    """Where the snippet goes on that platform, in sentences. Empty if it follows the user's own file."""
    takes_effect: str = ""
    """What to restart there, as a sentence."""
    caveat: str = ""
    """What the platform does differently. If it refuses the key, this says what to do, and `snippet` is empty."""
    style: str | None = None
    """The platform's syntax. Changes of one style are to be written as one text."""
    field: str | None = None
    """The platform's own name for the key."""


class Fix(msgspec.Struct):
    steps: list[str]
    verify: str
    changes: list[Change]


class Finding(msgspec.Struct):
    id: str
    title: str
    explanation: str
    severity: Severity
    confidence: Confidence
    evidence: list[Quote]
    fix: Fix
    references: list[str]
    consequences: list[str] = []
    """Ids of the findings that this one accounts for."""
    rival: bool = False
    """True if it is another explanation of the same symptom, not a further problem."""
    run: str | None = None
    seconds_lost: float | None = None
    failure: FailureReport | None = None


class RuledOut(msgspec.Struct):
    id: str
    title: str
    because: str


class Question(msgspec.Struct):
    fact: str
    question: str
    command: str | None
    """Run this and pass its output in, instead of answering."""
    probe: str | None
    """The flag that lets `diagnose` look for itself."""
    answer_type: str
    choices: list[str]
    separates: list[str]
    """Ids of the open causes that the answer bears on."""
    source: str
    """The fact that `command` supplies. Answer it with `unknown` to be asked nothing more that needs it."""
    reason: str = ""
    needed: bool = False
    """It is worth answering before the best finding is tried."""


class Unexplained(msgspec.Struct):
    source: str
    line: int
    text: str
    count: int
    outlived: bool
    """A job finished after it, so it is not counted as a failure."""
    run: str | None = None
    failure: FailureReport | None = None


class Turn(msgspec.Struct):
    step: str
    question: str
    answer: bool | None
    because: str


class Walk(msgspec.Struct):
    """The steps of one playbook that were reached. Below an unknown answer both branches were."""

    playbook: str
    title: str
    turns: list[Turn]
    stop: str | None = None
    """What the playbook says where it ended with no cause, if that is part of the answer."""


class KnownFact(msgspec.Struct):
    fact: str
    value: str
    source: str
    line: int | None


class Reading(msgspec.Struct):
    """A cause or a playbook that shares words with the incident, but too few to be offered as its cause."""

    id: str
    title: str


class Difference(msgspec.Struct):
    """Something that differs between two compared runs, and that the first finding does not state."""

    kind: str
    name: str
    good: str
    bad: str


class Diagnosis(msgspec.Struct, kw_only=True):
    format: int = 1
    runs: list[RunReport]
    findings: list[Finding]
    ruled_out: list[RuledOut]
    next: list[Question]
    unexplained: list[Unexplained]
    sources: list[SourceReport]
    plan: dict[str, Any] | None
    paths: list[Walk]
    facts: list[KnownFact]
    notices: list[str]
    related: list[Reading] = []
    compared: bool = False
    """It was made with a good run to compare with."""
    differences: list[Difference] = []
    second_opinion: Opinion | None = None

    def failed(self, strict: bool = False) -> bool:
        """Whether the exit status is 1."""
        severities = {"error", "warning"} if strict else {"error"}
        return (
            any(run.outcome == "failed" for run in self.runs)
            or any(finding.severity in severities for finding in self.findings)
            or any(strict or not error.outlived for error in self.unexplained)
        )

    def exit_status(self, strict: bool = False) -> int:
        """1 for a failure; else 2 if one could hide in what was lost or not recognised; else 0."""
        if self.failed(strict):
            return 1
        return 2 if self.recognised_nothing() or any(source.lost for source in self.sources) else 0

    def recognised_nothing(self) -> bool:
        if self.findings or any(walk.stop for walk in self.paths):
            return False
        return not any(source.is_a_file_read for source in self.sources)

    def to_dict(self) -> dict[str, Any]:
        """The same data as `--format json`."""
        data: dict[str, Any] = msgspec.to_builtins(self)
        return data
