"""Turn what a session gives into the fields of a short reply."""

from collections.abc import Iterator
from typing import Any

import msgspec

from sparktriage.base.figures import counted
from sparktriage.knowledge.base import Knowledge
from sparktriage.model.diagnosis import Diagnosis, Finding
from sparktriage.model.evidence import problems_in
from sparktriage.model.profile import Profile
from sparktriage.reference.answer import Answer
from sparktriage.report import reply
from sparktriage.report.explain import article_of
from sparktriage.report.fixes import parts_of
from sparktriage.report.profile import content

Fields = dict[str, Any]

_LISTED = 6
_IN_FULL = 2
_QUOTES = 4
_QUESTIONS = 2
_DIFFERENCES = 15


def verdict(diagnosis: Diagnosis) -> Fields:
    findings = [f for f in diagnosis.findings if f.severity != "info"] or diagnosis.findings
    problems = problems_in(diagnosis.sources)
    notes = [*problems[:_LISTED], *diagnosis.notices[:_LISTED]]
    sizes = {
        "more run": len(diagnosis.runs) - _LISTED,
        "more finding": len(diagnosis.findings) - len(findings[:_LISTED]),
        "more unexplained error": len(diagnosis.unexplained) - _LISTED,
        "more unread input": len(problems) - _LISTED,
        "more difference": len(diagnosis.differences) - _DIFFERENCES,
    }
    if more := [counted(count, noun) for noun, count in sizes.items() if count > 0]:
        notes.append(f"Not listed: {', '.join(more)}.")
    return {
        "summary": _summary(diagnosis),
        "runs": diagnosis.runs[:_LISTED],
        "findings": [_finding(each, place < _IN_FULL) for place, each in enumerate(findings[:_LISTED])],
        "unexplained": list(map(reply.as_quote, diagnosis.unexplained[:_LISTED])),
        "ruled_out": [entry.title for entry in diagnosis.ruled_out[:_LISTED]],
        "questions": diagnosis.next[:_QUESTIONS],
        "differences": diagnosis.differences[:_DIFFERENCES],
        "notes": notes,
    }


def _summary(diagnosis: Diagnosis) -> str:
    if error := reply.leading_error(diagnosis):
        return f"{reply.unknown_error_heading(diagnosis, error)[1]}. See `unexplained`."
    best = next((f for f in diagnosis.findings if f.severity != "info"), None)
    if not best:
        return reply.no_failure(diagnosis) or "Nothing stands out."
    outcome = reply.no_failure(diagnosis) if diagnosis.runs else ""
    return f"{outcome} {best.confidence.capitalize()} {best.severity}: {best.title}".strip()


def _finding(finding: Finding, in_full: bool) -> Fields:
    fields = msgspec.structs.asdict(finding)
    if not in_full:
        return fields | {"explanation": "", "evidence": [], "fix": [], "verify": ""}
    return fields | {
        "explanation": " ".join([finding.explanation, *_circumstances(finding)]),
        "evidence": finding.evidence[:_QUOTES],
        "fix": ["\n".join(filter(None, step)) for step in reply.fix_steps(finding)],
        "verify": finding.fix.verify,
    }


def _circumstances(finding: Finding) -> list[str]:
    return reply.circumstances(finding.failure) if finding.failure else []


def profile(whole: Profile) -> Fields:
    run = whole.runs[0]
    others = whole.run_count - 1
    notes = problems_in(whole.sources)[:_LISTED]
    notes += [f"{counted(others, 'more run')} with metrics; name one's event log to see it."] * (others > 0)
    tables = [table for table in content.tables(run) if table.key in ("gpu", "cpu-operators")]
    gpu = [line for table in tables for line in content.in_words(table)[:_DIFFERENCES]]
    return msgspec.structs.asdict(run) | {"gpu": gpu, "notes": [*run.gaps, *notes]}


def article(knowledge: Knowledge, id: str) -> Fields:
    found = article_of(knowledge, id)

    def paragraphs() -> Iterator[str]:
        yield found.explanation
        for prose, to_copy in parts_of(found.fix) if found.fix else ():
            yield "\n".join([f"Fix: {prose}", *to_copy])
        yield f"To check: {found.fix.verify}" if found.fix and found.fix.verify else ""
        yield f"In logs: {'; '.join(found.signatures[:_QUOTES])}" if found.signatures else ""
        yield f"It tells these causes apart: {', '.join(found.causes)}" if found.causes else ""

    return msgspec.structs.asdict(found) | {"paragraphs": list(filter(None, paragraphs()))}


def answer(found: Answer) -> Fields:
    details = [f"{label}: {value}" for label, value in found.details]
    return msgspec.structs.asdict(found) | {"paragraphs": [*found.paragraphs, *details]}
