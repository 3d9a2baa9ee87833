"""The knowledge base as the engine uses it: validated, compiled and indexed."""

import csv
from collections.abc import Callable, Mapping
from functools import cached_property
from typing import Any, TypeVar

from msgspec import Raw, Struct, msgpack

from sparktriage.base.packing import Unpacking
from sparktriage.knowledge.reference_schema import Reference
from sparktriage.knowledge.schema import Cause, FactSpec, Playbook
from sparktriage.matching.index import Index
from sparktriage.matching.spec import SignatureSpec

T = TypeVar("T")
Stamp = tuple[int, int, int]
"""The times and the size of a file."""


class Problem(Struct):
    """Something wrong in a knowledge file."""

    file: str
    line: int
    key: str
    reason: str

    def __str__(self) -> str:
        return f"{self.file}:{self.line}: {self.key + ': ' if self.key else ''}{self.reason}"


class Unit(Struct, omit_defaults=True):
    """One compiled file. `stamp` tells whether the file has changed since."""

    file: str
    stamp: Stamp
    problem: Problem | None = None
    cause: Cause | None = None
    playbook: Playbook | None = None
    facts: dict[str, FactSpec] = {}
    reference: Reference | None = None
    signatures: list[SignatureSpec] = []
    phrases: list[str] = []
    """Those of its `says` conditions."""
    programs: dict[str, bytes] = {}
    reads: dict[str, list[str | int]] = {}
    """Each name that its expressions read, with the key where it first appears."""


class Knowledge(Struct, dict=True):
    packed_causes: dict[str, Raw]
    rules: dict[str, list[str]]
    """The causes and playbooks that have a `when`, each with what it applies to."""
    packed_playbooks: dict[str, Raw]
    packed_facts: dict[str, Raw]
    packed_reference: Raw
    general_facts: list[str]
    """Those that are worth asking for whenever nothing is confirmed."""
    files: dict[str, str]
    """The file that defines each cause and playbook."""
    table_files: dict[str, list[str]]
    packed_programs: dict[str, Raw]
    problems: list[Problem]
    """The files that were skipped, and why."""
    index: Index
    own: list[str] = []
    """The causes and playbooks from the user's own folders."""

    @cached_property
    def causes(self) -> Mapping[str, Cause]:
        return Unpacking(self.packed_causes, Cause)

    @cached_property
    def playbooks(self) -> Mapping[str, Playbook]:
        return Unpacking(self.packed_playbooks, Playbook)

    @cached_property
    def facts(self) -> Mapping[str, FactSpec]:
        return Unpacking(self.packed_facts, FactSpec)

    @cached_property
    def reference(self) -> Reference:
        return msgpack.decode(self.packed_reference, type=Reference)

    @cached_property
    def programs(self) -> Mapping[str, bytes]:
        """The compiled code of each template, by its source."""
        return Unpacking(self.packed_programs, bytes)

    @cached_property
    def namespaces(self) -> set[str]:
        return {name.partition(".")[0] for name in self.facts}

    @cached_property
    def _tables(self) -> dict[str, list[dict[str, str]]]:
        return {}

    def table(self, name: str) -> list[dict[str, str]]:
        """The rows of `data/<name>.tsv`, a user's before the shipped ones."""
        if name not in self._tables:
            self._tables[name] = read_table(self.table_files[name])
        return self._tables[name]

    @cached_property
    def _built(self) -> dict[object, Any]:
        return {}

    def once(self, build: Callable[["Knowledge"], T]) -> T:
        """What a higher layer builds from this knowledge, such as an index. It is kept as long as this is."""
        if build not in self._built:
            self._built[build] = build(self)
        built: T = self._built[build]
        return built


def read_table(files: list[str]) -> list[dict[str, str]]:
    rows: list[dict[str, str]] = []
    for file in reversed(files):
        with open(file, encoding="utf-8-sig", errors="replace", newline="") as stream:
            lines = (line for line in stream if not line.startswith("#"))
            rows += csv.DictReader(lines, delimiter="\t", quoting=csv.QUOTE_NONE, restval="")
    return rows
