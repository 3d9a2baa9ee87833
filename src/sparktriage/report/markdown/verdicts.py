"""The sentences that sum an incident up, with the confidence in words."""

from collections import Counter

from sparktriage.model.diagnosis import Diagnosis, Finding, RunReport
from sparktriage.report.markdown.markup import code, series
from sparktriage.report.markdown.ticket import named_file

_ENDINGS = {"running": "had not ended", "unknown": "left no record of the end"}


def has_files(diagnosis: Diagnosis) -> bool:
    return any(source.is_a_file_read for source in diagnosis.sources)


def all_succeeded(diagnosis: Diagnosis) -> bool:
    return {run.outcome for run in diagnosis.runs} == {"succeeded"}


def on_settings(best: Finding) -> str:
    """For a job that has not run. Like `on_finding`, it leads up to the finding's title."""
    if best.severity != "error":
        return "I see nothing that would stop the job, but this is worth knowing:"
    return (
        f"As it is configured, the job will {'' if best.confidence == 'confirmed' else 'probably '}not work:"
    )


def on_finding(best: Finding, diagnosis: Diagnosis, is_vague: bool) -> str:
    is_sure = best.confidence == "confirmed"
    if best.severity == "info" or is_vague:
        return "Here is what I can tell so far:" if diagnosis.failed() else "Here is what I see:"
    if best.severity == "warning" and diagnosis.failed():
        return "I cannot yet say why the job failed, but this needs attention:"
    if best.severity == "warning" and not (best.seconds_lost or diagnosis.compared):
        if all_succeeded(diagnosis):
            return (
                f"The job finished, but {'I found a problem' if is_sure else 'this is probably a problem'}:"
            )
        return "This is what I found:" if is_sure else "This is the most likely explanation:"
    if is_sure:
        return "I found the cause:" if best.severity == "error" else "I found where the time goes:"
    return "This is the most likely cause, though I cannot prove it yet:"


def without_a_finding(diagnosis: Diagnosis, is_a_check: bool) -> str:
    runs = diagnosis.runs
    if diagnosis.failed():
        return "I can see that the job failed, but what you sent does not show why."
    if any(source.lost for source in diagnosis.sources):
        return "I could not read all of it, so I cannot yet say what happened."
    if is_a_check:
        return "I checked the settings, and see nothing that would stop the job."
    if not has_files(diagnosis):
        return "I cannot tell the cause from this alone, so I need a little more from you."
    if all_succeeded(diagnosis):
        who = f"The run of {code(runs[0].name)}" if runs[0].name else "The run"
        return f"{'Every run' if len(runs) > 1 else who} finished normally, and I found nothing wrong."
    if any(run.outcome == "running" for run in runs):
        return "I see no failure so far: the job is still running, or its log stops early."
    return "I see no fault in it, but it does not show how the job ended."


def on_runs(diagnosis: Diagnosis, leading: RunReport | None) -> str:
    """Nothing, unless there are several."""
    if len(diagnosis.runs) < 2 or diagnosis.compared:
        return ""
    outcomes = Counter(run.outcome for run in diagnosis.runs)
    counts = series([f"{count:,} {_ENDINGS.get(word, word)}" for word, count in outcomes.items()])
    about = f" What follows is about {name_of(leading, diagnosis)}." if leading else ""
    return (
        f"The files cover {len(diagnosis.runs):,} runs{f', of which {counts}' * (len(outcomes) > 1)}.{about}"
    )


def run_of(diagnosis: Diagnosis, id: str | None, sources: list[str]) -> RunReport | None:
    """The one run among several that has this id, or else these files."""
    runs = [run for run in diagnosis.runs if run.id == id and (id or set(run.sources) & set(sources))]
    return runs[0] if len(runs) == 1 < len(diagnosis.runs) and not diagnosis.compared else None


def name_of(run: RunReport, diagnosis: Diagnosis) -> str:
    if run.name and run.id:
        return f"{code(run.name)} ({code(run.id)})"
    return code(run.id) if run.id else f"the run in {named_file(run.sources[0], diagnosis)}"
