"""Read the good run of a comparison."""

import os

from sparktriage.base.errors import InputError
from sparktriage.model.comparison import Baseline
from sparktriage.model.config import Setting
from sparktriage.model.evidence import Evidence, problems_in
from sparktriage.readers.runs.incident import Incident
from sparktriage.session.intake import Intake
from sparktriage.sources.document import Document
from sparktriage.sources.files import printable
from sparktriage.sources.request import Request


def read_baseline(paths: list[str], documents: list[Document], intake: Intake) -> Baseline:
    """Of several runs, the latest that succeeded. Raises InputError if there is nothing to compare with."""
    for path in paths:
        for source in Request(bundles=[path]).sources():
            if source.in_folder and not source.name.startswith(path):  # Both runs may have a driver.log.
                source.name = os.path.join(os.path.basename(os.path.abspath(printable(path))), source.name)
            intake.add_source(source)
    for document in documents:
        intake.add_document(document)
    require_a_run(intake.evidence, printable(", ".join(paths)))
    incident = Incident(intake.evidence)
    well = [run for run in incident.runs if run.ending.outcome == "succeeded"]
    chosen = next(iter(well or incident.runs[::-1]), None)
    return Baseline(intake.evidence, incident.view(chosen), len(incident.runs))


def require_a_run(evidence: Evidence, name: str) -> None:
    if not (evidence.all(Setting) or Incident(evidence).runs):
        problems = problems_in(evidence.sources)
        raise InputError(
            "\n".join(problems[:5]) or f"{name}: no event log, driver log or settings to compare"
        )
