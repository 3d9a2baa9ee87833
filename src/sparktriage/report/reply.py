"""Wording that the reports share."""

from collections.abc import Iterator

from sparktriage.model.diagnosis import (
    Diagnosis,
    Difference,
    FailureReport,
    Finding,
    Question,
    RunReport,
    Unexplained,
)
from sparktriage.model.evidence import SYMPTOM, Quote
from sparktriage.report.fixes import parts_of

_UNDER_EVERY_JOB = ("Spark", "PySpark", "Py4J", "Java", "Scala")


def stops(diagnosis: Diagnosis) -> list[str]:
    """What the playbooks say where they ended with no cause."""
    return list(dict.fromkeys(f"{w.title.rstrip('.')}. {w.stop}" for w in diagnosis.paths if w.stop))


def no_failure(diagnosis: Diagnosis) -> str:
    """What a playbook says where it stopped; else the verdict if there is no failure to report; else nothing."""
    if said := stops(diagnosis):
        return " ".join(said)
    if diagnosis.failed():
        return ""
    read = [source.name for source in diagnosis.sources if source.is_a_file_read]
    if lost := [source.name for source in diagnosis.sources if source.lost]:
        return f"I cannot say: {_some(lost)} could not be read whole, and the rest shows no failure."
    if diagnosis.compared and read:
        return ""
    if not read:
        return (
            ""
            if diagnosis.findings
            else "I don't know that. Nothing here points to a cause that I recognise."
        )
    if not diagnosis.runs:
        return f"No fault found in {_some(read)}. That does not show how a run ended."
    run = diagnosis.runs[0]
    if run.outcome == "unknown":
        return (
            f"I cannot tell how {name_of(run)} ended: {_some(run.sources)} shows neither failure nor success."
        )
    if run.outcome == "running":
        return f"No failure so far in {_some(read)}: {name_of(run)} is still running, or its log stops early."
    who = name_of(run) if len(diagnosis.runs) == 1 else f"all {len(diagnosis.runs):,} runs"
    if all(run.stated for run in diagnosis.runs):
        return f"No failure found in {_some(read)}: {who} succeeded."
    return f"No failure found in {_some(read)}: {who} finished every job, and Spark stopped in order."


def _some(names: list[str]) -> str:
    return ", ".join(names[:4]) + (" and more" if len(names) > 4 else "")


def name_of(run: RunReport) -> str:
    return run.name or run.id or "the run"


def describe_run(run: RunReport) -> str:
    attempt = f"attempt {run.attempt}" if run.attempt else None
    details = ", ".join(filter(None, [run.name and run.id, attempt]))
    return f"{run.name or run.id or 'a run'}{f' ({details})' if details else ''} in {_some(run.sources)}"


def describe_difference(difference: Difference) -> str:
    return f"{difference.name}: {difference.good} -> {difference.bad}"


def leading_error(diagnosis: Diagnosis) -> Unexplained | None:
    """The unknown error that is the answer, if no finding is better than a guess from the user's words."""
    error = next((error for error in diagnosis.unexplained if not error.outlived), None)
    best = next(iter(diagnosis.findings), None)
    guessing = best is None or best.severity != "error" or all(q.source == SYMPTOM for q in best.evidence)
    return error if guessing else None


def unknown_error_heading(diagnosis: Diagnosis, error: Unexplained) -> tuple[str, str]:
    """A label, and the sentence after it."""
    run = next((run for run in diagnosis.runs if run.id == error.run), None)
    if not run or run.outcome != "failed":
        return "error", "I don't know this error"
    name = run.name or run.id or "The run"
    if not error.failure and run.shown_by and run.shown_by.text == error.text and "ERROR" not in error.text:
        return "failed", f"{name} failed, and what I was given does not say why"
    return "failed", f"{name} ended with an error that I do not know"


def thrown(failure: FailureReport) -> str:
    name = failure.exception if " " in failure.exception else failure.exception.rpartition(".")[2]
    is_named = failure.exception in failure.message[:200]
    return failure.message if is_named else f"{name}: {failure.message}".removesuffix(": ")


def circumstances(failure: FailureReport) -> list[str]:
    """Where it was raised and what became of it, a sentence each."""
    place = failure.user_frame and failure.user_frame + (
        f" ({failure.user_function})" if failure.user_function else ""
    )
    if failure.library and (place or failure.library not in _UNDER_EVERY_JOB):
        origin = f"Raised in {failure.library}{f', called from your code at {place}' if place else ''}."
    else:
        origin = f"Raised in your code at {place}." if place else ""
    fates = {
        "retried": "Spark ran the task again, and went on.",
        "handled": "The application went on after it.",
    }
    return list(filter(None, [origin, failure.remark, fates.get(failure.fate or "")]))


def fix_steps(finding: Finding) -> Iterator[tuple[str, str]]:
    """Each step's prose, and the lines to copy after it."""
    for prose, to_copy in parts_of(finding.fix):
        yield prose, "\n".join(to_copy)


def how_to_answer(question: Question) -> str:
    """How to answer, for someone who does not run `diagnose` themselves."""
    if question.command:
        return "Please send the output of:"
    return f"({' / '.join(question.choices)})" if question.choices else ""


def place_of(quote: Quote) -> str:
    return f"{quote.source}:{quote.line}" if quote.line else quote.source


def as_quote(error: Unexplained) -> Quote:
    """With its root exception in place of the line, where that is known."""
    text = thrown(error.failure) if error.failure else error.text
    where = f" (at {error.failure.user_frame})" if error.failure and error.failure.user_frame else ""
    return Quote(error.source, error.line, text + where, error.count)
