"""`diagnose check --suggest`, and worked examples."""

import json

import pytest
from click.testing import CliRunner
from helpers import FIXTURES
from sizing.clusters import kubernetes_json, master_json, suggested, values, yarn_json
from yarn.replies import hadoop_xml

from sparktriage.base.errors import InputError
from sparktriage.cli.check import command

A100S = "4 nodes with 2 A100 each, 64 cores and 512 GB"
GIB = 1024


def run(*arguments):
    return CliRunner().invoke(command, ["--suggest", *map(str, arguments)], catch_exceptions=False)


def sizes(suggestion):
    conf = values(suggestion)
    return suggestion.executors, conf["spark.executor.cores"], conf["spark.executor.memory"]


def test_rapids_gets_an_executor_for_each_gpu():
    suggestion = suggested(A100S)
    assert sizes(suggestion) == (8, "16", "32g")
    assert values(suggestion)["spark.task.resource.gpu.amount"] == "0.0625"
    assert "gpu.amount=2 " in values(suggestion)["SPARK_WORKER_OPTS"]
    assert suggestion.notes[0].startswith("I assumed a standalone cluster")


def test_a_machine_keeps_room_for_its_system_and_a_report_is_taken_whole():
    assert sizes(suggested("6 nodes with 16 cores and 64 GB on yarn")) == (17, "5", "14g")
    assert sizes(suggested(files={"nodes.json": yarn_json([(16, 64 * GIB, 0)] * 6)})) == (18, "5", "16g")


def test_yarn_s_largest_container_is_respected():
    limits = {"yarn.scheduler.maximum-allocation-mb": 8192, "yarn.scheduler.maximum-allocation-vcores": 4}
    files = {"nodes.json": yarn_json([(16, 64 * GIB, 0)] * 2), "yarn-site.xml": hadoop_xml(**limits)}
    assert sizes(suggested(files=files)) == (7, "4", "7g")


def test_gpus_that_workers_do_not_offer_yet_are_configured():
    suggestion = suggested("2 T4 each", files={"master.json": master_json([(16, 60 * GIB, 0)] * 2)})
    conf = values(suggestion)
    assert (suggestion.executors, conf["spark.master"]) == (4, "spark://head:7077")
    assert "SPARK_WORKER_OPTS" in conf
    assert "SPARK_WORKER_MEMORY" not in conf


def test_nvidia_smi_gives_the_gpus():
    files = {"smi.txt": (FIXTURES / "gpu" / "table.txt").read_text()}
    assert suggested(files=files).fields == ["count", "cores", "memory_mib"]
    assert "spark.plugins" in values(suggested("3 nodes, 32 cores, 128 GB", files=files))


def test_a_taint_is_pointed_out():
    taint = {"key": "nvidia.com/gpu", "value": "present", "effect": "NoSchedule"}
    suggestion = suggested(files={"nodes.json": kubernetes_json([(8, 30 * GIB, 1)] * 2, [taint])})
    assert any("must tolerate nvidia.com/gpu=present:NoSchedule" in note for note in suggestion.notes)


def test_versions_change_the_settings():
    old, new = values(suggested(A100S, "spark 3.1.2")), values(suggested(A100S, "spark 3.5.1, rapids 25.06"))
    assert old.keys() - new.keys() == {"spark.sql.adaptive.enabled", "spark.rapids.sql.concurrentGpuTasks"}


@pytest.mark.parametrize(("release", "is_set"), [("22.12", True), ("25.04", True), ("25.06", False)])
def test_gpu_tasks_are_set_until_the_plugin_adjusts_them(release, is_set):
    conf = values(suggested(A100S, f"rapids {release}"))
    assert ("spark.rapids.sql.concurrentGpuTasks" in conf) is is_set


@pytest.mark.parametrize(
    ("words", "note"),
    [
        ("2 nodes with 4 cores, 64 GB and 8 GPUs", "8 of the 16 GPUs stay idle: each needs an executor"),
        ("1 node with 32 cores, 128 GB and 4 GPUs, in local mode", "local mode drives only one"),
        (f"{A100S}, spark 4.3.0", "supports Spark 4.3.0. Look for a newer one"),
        (f"{A100S}, spark 3.5.7, rapids 23.08", "Release 23.08 of the plugin does not support Spark 3.5.7"),
        ("rapids on 3 m5.4xlarge", "RAPIDS needs an NVIDIA GPU"),
    ],
)
def test_what_falls_short_is_said(words, note):
    assert note in " ".join(suggested(words).notes)


@pytest.mark.parametrize(
    ("words", "reason"),
    [
        ("2 nodes with 4 cores and 1 GB on yarn", "has 3 cores and 768 MiB for Spark"),
        (f"{A100S} on databricks", "Databricks sizes the executors itself"),
        (f"{A100S}, spark 2.4.8", "not Spark 2.4.8"),
        ("3 nodes with 90000 cores and 64 GB", "not the total"),
    ],
)
def test_what_cannot_be_sized_gets_a_reason(words, reason):
    result = run("--symptom", words)
    assert (result.exit_code, "spark.master" in result.output) == (1, False)
    assert reason in " ".join(result.output.split())


def test_text_ends_with_the_files_flush_left():
    result = run("--symptom", A100S)
    assert result.exit_code == 0
    assert all(f"\n\n{text}\n" in result.output for _, text in suggested(A100S).to_copy)
    assert "\n  spark.executor.cores " in result.output


def test_answers_and_flags_win_over_words():
    answers = [
        "--answer",
        "nodes.count=2",
        "--answer",
        "spark.manager=kubernetes",
        "--spark-version",
        "3.5.1",
    ]
    found = json.loads(run("--symptom", f"{A100S}, yarn, spark 3.1.2", *answers, "--format", "json").output)
    assert (found["manager"], found["executors"], found["idle_gpus"]) == ("kubernetes", 4, 0)
    assert "Spark 3.5.1" in found["summary"]
    assert all(row["reason"] and row["value"] in found["to_copy"][0]["text"] for row in found["rows"])


def test_markdown_has_a_table_and_fenced_files():
    output = run("--symptom", A100S, "--format", "markdown").output
    assert "| `spark.executor.cores` | 16 | " in output
    assert "```text\nexport SPARK_WORKER_CORES=63\n" in output


def test_an_idle_gpu_fails_only_with_strict():
    words = ("--symptom", "2 nodes with 4 cores, 64 GB and 8 GPUs")
    assert (run(*words).exit_code, run(*words, "--strict").exit_code) == (0, 1)


def test_what_is_missing_is_named():
    with pytest.raises(
        InputError, match=r"How much memory does each node have\?\n.*: --answer nodes.memory=256g\n"
    ):
        run("--symptom", "4 nodes with 16 cores")
