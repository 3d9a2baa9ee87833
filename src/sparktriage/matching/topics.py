"""The topics that a text names: platforms, components and stores, as kb/data/topics.tsv lists them."""

import re

import msgspec

from sparktriage.base.lazy import regex
from sparktriage.matching.language import words

_LONGEST_NAME = 3
_PLACES = ("platform", "manager")
_FRONT_ENDS = "serverless notebook airflow dag livy kyuubi"
_ON_SOMETHING = regex(r"(?i)\b(?:on|in) (?:(?:our|my|the|an?|aws|azure) )?(?P<name>\w+)(?: cluster)?\b")


class Topic(msgspec.Struct, array_like=True):
    label: str
    group: str
    usual: bool
    suggests: list[str]
    fact: str
    value: str
    """What `fact` must be. Empty for one that must be true."""


class Topics(msgspec.Struct):
    by_id: dict[str, Topic]
    by_name: dict[str, list[str]]
    everyday: set[str] = set()
    """Names such as "database", which an error message uses in other senses."""

    @classmethod
    def from_rows(cls, rows: list[dict[str, str]]) -> "Topics":
        topics = cls({}, {})
        for row in (row for row in rows if row.get("topic")):
            id = row["topic"]
            fact, _, value = row.get("fact", "").partition("=")
            usual, suggests = row.get("usual") == "yes", row.get("suggests", "").split()
            topics.by_id.setdefault(
                id, Topic(row.get("label") or id, row.get("group", ""), usual, suggests, fact, value)
            )
            for written in filter(words, row.get("words", "").split(",")):
                for name in (" ".join(words(written)) + plural for plural in ("", "s")):
                    topics.by_name.setdefault(name, []).append(id)
                    if written.strip().startswith("~"):
                        topics.everyday.add(name)
        return topics

    def named_in(self, text: str, is_message: bool = False) -> set[str]:
        """The longest name wins, so "fabric manager" is about GPUs and not about Microsoft Fabric."""
        said, found, place = words(text), set[str](), 0
        while place < len(said):
            names = (said[place : place + length] for length in range(_LONGEST_NAME, 0, -1))
            name = next((name for name in names if " ".join(name) in self.by_name), [""])
            if not (is_message and " ".join(name) in self.everyday):
                found.update(self.by_name.get(" ".join(name), ()))
            place += len(name)
        return found

    def without_places(self, text: str) -> str:
        """Without the platform or cluster manager in "slow on our EMR cluster"."""

        def kept(found: re.Match[str]) -> str:
            ids = self.by_name.get(found["name"].lower(), ())
            return "" if any(self.by_id[id].group in _PLACES for id in ids) else found[0]

        return _ON_SOMETHING.sub(kept, text)

    def names_of_places(self) -> str:
        """Of the platforms, the cluster managers and what jobs are started from, but not of their parts."""
        places = [f"{id} {topic.label}" for id, topic in self.by_id.items() if topic.group in _PLACES]
        return " ".join([*places, _FRONT_ENDS])

    def with_suggested(self, ids: set[str]) -> set[str]:
        return ids | {other for id in ids for other in self.by_id[id].suggests}

    def rivals(self, id: str) -> set[str]:
        group = self.by_id[id].group
        return {other for other, topic in self.by_id.items() if group and topic.group == group} - {id}


def fact_of(topic: str) -> str:
    return f"uses.{topic.replace('-', '_')}"


def alternatives(entry: str) -> list[str]:
    """The topics of one entry of `applies_to`, such as `emr or glue`."""
    return entry.split(" or ")
