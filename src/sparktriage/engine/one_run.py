"""Diagnose one run from its view of the evidence."""

from collections.abc import Collection

from sparktriage.engine import routes
from sparktriage.engine.advice import fitted_to_the_platform
from sparktriage.engine.blame import Blame
from sparktriage.engine.candidates import Candidates
from sparktriage.engine.conditions import Evaluator
from sparktriage.engine.costs import assign_costs, costliest_first
from sparktriage.engine.failures import failures_of
from sparktriage.engine.findings import render, write_finding
from sparktriage.engine.planning import plan_of
from sparktriage.engine.questions import Planner
from sparktriage.engine.ranking import rank
from sparktriage.engine.retrieval import Retrieval
from sparktriage.engine.scope import Scope
from sparktriage.engine.search_text import search_text
from sparktriage.engine.trees import walk_playbooks
from sparktriage.engine.unexplained import unexplained_failures
from sparktriage.facts import Facts, Known
from sparktriage.knowledge.base import Knowledge
from sparktriage.matching.query import Query
from sparktriage.model.diagnosis import Diagnosis, KnownFact, Reading, RuledOut, Unexplained
from sparktriage.model.evidence import Evidence

_READINGS = 3


def diagnose_run(knowledge: Knowledge, view: Evidence, ignore: Collection[str]) -> Diagnosis:
    facts = Facts(knowledge, view)
    evaluator = Evaluator(facts)
    pool = Candidates(evaluator)
    explained = routes.raise_by_signature(pool)
    routes.raise_by_rule(pool)
    paths = walk_playbooks(pool)
    routes.raise_by_words(pool)
    ruled_out = {id: reason for id, reason in pool.ruled_out.items() if id not in pool.by_id}
    assign_costs(facts, pool.by_id.values())
    blame = Blame(pool, failures_of(facts))
    blame.assign()
    ranked = costliest_first(facts, rank(pool, blame, ignore))
    unexplained = unexplained_failures(facts, blame, explained, ranked)
    findings = [fitted_to_the_platform(facts, write_finding(evaluator, each, ranked[0])) for each in ranked]
    has_answer = any(finding.severity != "info" for finding in findings)
    for walk in paths if has_answer else ():
        # A team's own instruction holds whatever else was found.
        walk.stop = walk.stop if walk.playbook in knowledge.own else None
    has_answer |= any(walk.stop for walk in paths)
    return Diagnosis(
        runs=[],
        findings=findings,
        ruled_out=[RuledOut(id, _title(facts, id), reason) for id, reason in ruled_out.items()],
        next=Planner(evaluator, ranked, findings, unexplained, has_tried=bool(ignore)).questions(),
        unexplained=unexplained,
        related=[] if has_answer else _related(evaluator, unexplained, {*ignore, *ruled_out, *pool.by_id}),
        sources=list(view.sources),
        plan=plan_of(facts),
        paths=paths,
        facts=_known_facts(facts),
        notices=[*(f"Skipped {problem}" for problem in knowledge.problems), *dict.fromkeys(facts.notices)],
    )


def _related(evaluator: Evaluator, unexplained: list[Unexplained], known: set[str]) -> list[Reading]:
    facts, ids = evaluator.facts, evaluator.words.related_to_fault
    if not facts.evidence.symptom and any(not error.outlived for error in unexplained):
        # Any error shares some words with some cause, so the higher cut-off applies.
        ids = Retrieval(facts, Query(facts.knowledge.index, search_text(facts))).described
    return [Reading(id, _title(facts, id)) for id in ids if id not in known][:_READINGS]


def _title(facts: Facts, id: str) -> str:
    if playbook := facts.knowledge.playbooks.get(id):
        return playbook.title
    cause = facts.knowledge.causes[id]
    return render(Scope(facts, {}, cause.let, lenient=True), cause.title)


def _known_facts(facts: Facts) -> list[KnownFact]:
    for name in facts.evidence.answers.keys() & facts.knowledge.facts.keys():
        facts.get(name)
    return [
        KnownFact(name, str(known.value), known.quotes[0].source, known.quotes[0].line)
        for name, known in sorted(facts.resolved.items())
        if isinstance(known, Known) and known.quotes and isinstance(known.value, str | int | float)
    ]
