"""What `explain` finds for an id or some words, on the command line and for an assistant."""

from sparktriage.engine.search import search
from sparktriage.facts import Facts
from sparktriage.facts.values import check_answers
from sparktriage.knowledge.base import Knowledge
from sparktriage.model.evidence import Evidence
from sparktriage.reference.answer import Answer
from sparktriage.reference.library import Library


def look_up(knowledge: Knowledge, query: str, spark_version: str | None) -> tuple[Answer | None, list[str]]:
    """The reference's answer, and the ids of the causes and playbooks that match. Raises InputError."""
    answers = {"spark.version": spark_version} if spark_version else {}
    check_answers(knowledge.facts, answers)
    if query in knowledge.files:
        return None, [query]
    return Library(Facts(knowledge, Evidence(answers=answers))).look_up(query), search(knowledge, query)
