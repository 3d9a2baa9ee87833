"""What a suggested configuration takes from the user's installation: addresses, paths and releases."""

from collections.abc import Iterator

from sparktriage.base.lazy import regex
from sparktriage.domain.sizing.cluster import Cluster
from sparktriage.domain.sizing.settings import Site
from sparktriage.domain.spark.settings import manager_of
from sparktriage.facts import Facts
from sparktriage.facts.tables import key_default
from sparktriage.knowledge.filters import version_in
from sparktriage.session.hardware import Hardware, sizing_rules

# What goes into a file to copy must be one plain word, whatever the evidence holds.
_PATH = regex(r"/[\w./-]+")
_ADDRESS = regex(r"[\w./:@,\[\]-]+")
_APACHE_VERSION = regex(r"\d+(?:\.\d+){0,2}")
_JAR_PLACES = {"kubernetes": " in the image", "yarn": " where you submit", "standalone": " on every node"}


def site_of(facts: Facts, hardware: Hardware, cluster: Cluster) -> Site:
    rules, usual = sizing_rules(facts.knowledge), Site()
    conf = {
        key: value
        for key, value in (facts.peek("conf.values") or {}).items()
        if _ADDRESS.fullmatch(value or "")
    }
    masters = [
        url for url in (conf.get("spark.master"), facts.peek("master.url")) if _ADDRESS.fullmatch(url or "")
    ]
    home = (facts.peek("conf.environment") or {}).get("SPARK_HOME")
    script = conf.get("spark.executor.resource.gpu.discoveryScript", "")
    vendor = facts.peek("kube.gpu_vendor") or ""
    spark, release = hardware.said.spark_version, _plugin_release(facts, hardware)
    dynamic = conf.get("spark.dynamicAllocation.enabled", "").lower() == "true"
    return Site(
        master=next((url for url in masters if url and manager_of(url) == cluster.manager), None),
        image=conf.get("spark.kubernetes.container.image"),
        discovery_script=script if _PATH.fullmatch(script) else rules.get(f"script_on_{hardware.platform}"),
        spark_home=home.value.rstrip("/") if home and _PATH.fullmatch(home.value) else usual.spark_home,
        gpu_vendor=vendor if _ADDRESS.fullmatch(vendor) else usual.gpu_vendor,
        managed=bool(hardware.platform),
        dynamic_allocation=dynamic or bool(hardware.platform),
        adaptive_by_default=bool(spark and version_in(spark, rules["adaptive_in"])),
        gpu_tasks_adjust=bool(release and _adjusts_gpu_tasks(facts, release)),
    )


def plugin_notes(facts: Facts, hardware: Hardware, cluster: Cluster) -> Iterator[str]:
    if hardware.platform:
        yield "Turn RAPIDS on as the service's own guide says, which installs the plugin and the GPU driver."
        return
    spark, own = hardware.said.spark_version or "", _plugin_release(facts, hardware)
    newest, fitting = facts["rapids.newest"], releases_for(facts, spark)
    install = f"Put the rapids-4-spark jar in Spark's jars folder{_JAR_PLACES.get(cluster.manager, '')}."
    if not _APACHE_VERSION.fullmatch(spark) or (fitting and spark.count(".") < 2):
        yield f"{install} Its release must support your exact version of Spark."
    elif not fitting:
        yield f"No release of the plugin up to {newest} supports Spark {spark}. Look for a newer one, or change Spark."
    elif not own:
        yield f"{install} The newest release that I know for Spark {spark} is {fitting[-1]}."
    elif version_in(own, f"<={newest}") and all(
        each.split(".")[:2] != own.split(".")[:2] for each in fitting
    ):
        yield f"Release {own} of the plugin does not support Spark {spark}; use {fitting[-1]}. {install}"


def releases_for(facts: Facts, spark: str) -> list[str]:
    """The plugin's releases that support this version of Spark, or for "3.5" any 3.5.x. Oldest first."""
    return [
        row["release"]
        for row in facts.knowledge.table("rapids-releases")
        if any(f"{version}.".startswith(f"{spark}.") for version in row["spark"].split(","))
    ]


def _plugin_release(facts: Facts, hardware: Hardware) -> str | None:
    release: str | None = hardware.words.peek("rapids.version") or facts.peek("rapids.version")
    return release


def _adjusts_gpu_tasks(facts: Facts, release: str) -> bool:
    """The releases that do have no default for it."""
    return key_default(facts, "spark.rapids.sql.concurrentGpuTasks", release) is None
