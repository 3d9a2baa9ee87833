"""Words that arrive a line at a time, each of which may correct the ones before it."""

import msgspec
import pytest
from helpers import diagnosis_of, facts_of, session_of

from sparktriage.report import html, markdown
from sparktriage.report.text import TextReport

NOT_OOM = "executors die after 2 hours, it's not OOM, we checked"


def ids_for(words):
    return [finding.id for finding in diagnosis_of({}, words).findings]


@pytest.mark.parametrize(
    ("words", "playbook"),
    [
        (NOT_OOM, "executors-lost"),
        ("every night our executors get killed, no idea why", "executors-lost"),
        ("we are on yarn, not kubernetes, and no executors start", "yarn-no-executors"),
        ("we are on yarn and no executors start", "yarn-no-executors"),
        ("my job is slow, no gpu involved", "slow-job"),
        ("the job is slow on EMR", "slow-job"),
        ("executors keep getting lost on our yarn cluster, job launched from airflow", "executors-lost"),
        ("my pyspark job is super slow", "slow-job"),
        ("spark job runs incredibly slowly", "slow-job"),
        ("my job hangs for hours\nactually it's not hung, it is moving, just extremely slowly", "slow-job"),
        ("exector pods pendng forever on gke, we ask for 1 gpu", "kubernetes-pod-pending"),
        (
            "we are on yarn and no executors start\nactually we're on kubernetes, not yarn",
            "kubernetes-no-executors",
        ),
    ],
)
def test_words_lead_to_their_tree(words, playbook):
    assert diagnosis_of({}, words).paths[0].playbook == playbook


def test_spot_instances_explain_executors_that_had_memory_enough():
    assert "memory.executor-heap" not in ids_for(NOT_OOM)
    assert ids_for(f"{NOT_OOM}\nwe use spot instances")[0] == "shuffle.node-reclaimed"
    assert ids_for(f"{NOT_OOM}\nwe use spot instances\nno, we don't use spot")[0] != "shuffle.node-reclaimed"


@pytest.mark.parametrize(
    ("first", "then", "taken_back"),
    [
        (
            "executors die with out of memory",
            "it's the driver that dies, not the executors",
            "memory.executor-heap",
        ),
        ("my job is slow, I think it's skew", "it isn't skew", "spark.skewed-tasks"),
        ("executors die, out of memory I guess", "there is no OOM", "memory.executor-heap"),
        ("dmesg says Xid 79", "sorry, Xid 48, not Xid 79", "gpu.fell-off-bus"),
    ],
)
def test_a_later_line_takes_a_cause_back(first, then, taken_back):
    after = ids_for(f"{first}\n{then}")
    assert taken_back in ids_for(first) and after and taken_back not in after


@pytest.mark.parametrize("words", ["something is odd on Dataproc", "it's a mess on Synapse"])
def test_a_platform_alone_points_to_no_cause(words):
    assert not ids_for(words)


@pytest.mark.parametrize("place", ["Fabric notebook", "EMR Serverless", "Dataproc", "Airflow DAG", "Colab"])
@pytest.mark.parametrize(
    "complaint", ["our {} job is not working", "{} is acting up", "having problems on {}"]
)
def test_a_bare_complaint_about_a_place_gets_a_question_and_no_cause(knowledge, place, complaint):
    diagnosis = diagnosis_of({}, complaint.format(place))
    assert diagnosis.next and not diagnosis.findings
    assert all(reading.id in knowledge.playbooks for reading in diagnosis.related)


def test_a_contrast_between_places_is_not_a_bare_complaint():
    assert "cloud.databricks-job-lacks-library" in ids_for("works in the Databricks notebook, fails as a job")


def test_emr_is_not_taken_for_emr_serverless():
    assert "cloud.emr-serverless-capacity" in ids_for("my EMR Serverless job is stuck in SCHEDULED")
    assert not [id for id in ids_for("My job hangs on EMR, no errors, nothing moving") if "serverless" in id]


@pytest.mark.parametrize(
    ("words", "fact", "value"),
    [
        ("we are on yarn\nactually we're on kubernetes, not yarn", "uses.yarn", False),
        ("we are on yarn\nit's kubernetes not yarn", "uses.yarn", False),
        ("we are on EMR. Sorry, it is Databricks", "uses.emr", False),
        ("we are not on yarn\nactually we are on yarn", "uses.yarn", True),
        ("the gpu job is slow\nno gpu involved", "uses.gpu", False),
        ("the gpu job is slow\nit runs on the CPU, not GPU", "uses.gpu", True),
        ("Spark 3.5 hangs\nsorry, it's Spark 3.3 not 3.5", "spark.version", "3.3"),
        ("Spark 3.5.1 hangs\nit's 3.3, not 3.5", "spark.version", "3.3"),
        ("Spark 3.5 hangs\nI meant Spark 3.4", "spark.version", "3.4"),
    ],
)
def test_a_later_line_corrects_a_fact(words, fact, value):
    assert facts_of({}, words).get(fact) == value


@pytest.mark.parametrize(
    ("words", "cause"),
    [("dmesg says Xid 79", "gpu.fell-off-bus"), ("Xid 48 on one node", "gpu.memory-error")],
)
def test_a_code_that_is_read_out_needs_no_question(words, cause):
    diagnosis = diagnosis_of({}, words)
    assert (diagnosis.findings[0].id, diagnosis.findings[0].confidence) == (cause, "likely")
    assert not any(question.needed for question in diagnosis.next)


def test_a_tree_for_a_product_is_offered_only_if_that_is_named(knowledge):
    def offered(words):
        return session_of(symptom=words).words.among(knowledge.playbooks)

    assert "stalls-midway" in offered("my job hangs") and "airflow-job-hangs" not in offered("my job hangs")
    assert "airflow-job-hangs" in offered("my airflow job hangs")


GEO = """
id: geo-lookups
title: Geo lookups stall
symptoms: {logs: [Waiting for the geo service]}
start: local
steps:
  local: {check: "spark.manager == 'local'", then: {stop: Start the geo stub.}, else: {stop: Escalate to the geo team.}}
"""


def test_a_playbook_that_stops_says_its_text_in_every_format(own_knowledge):
    knowledge = own_knowledge(GEO)
    log = {"driver.log": "26/03/02 02:11:12 WARN Geo: Waiting for the geo service\n"}
    diagnosis = diagnosis_of(log, answers={"spark.manager": "yarn"}, knowledge=knowledge)
    json = msgspec.json.encode(diagnosis).decode()
    for report in (TextReport().render(diagnosis), markdown.render(diagnosis), html.render(diagnosis), json):
        assert "Escalate to the geo team." in report and "No failure" not in report
    assert not any(walk.stop for walk in diagnosis_of(log, knowledge=knowledge).paths)
