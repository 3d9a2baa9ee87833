"""What the readers found in one incident, before any reasoning."""

from collections.abc import Callable, Iterable
from typing import Any, Literal, TypeVar

import msgspec

T = TypeVar("T")

SYMPTOM = "symptom"
"""The source name of the user's own words."""

NOT_UNDERSTOOD = "text"
UNREADABLE = "unreadable"
"""The kinds of a source that no reader recognised, and of one that could not be read."""

WORDS = "words"
"""The kind of a source that holds nothing but the user's own sentences."""

Role = Literal["log", "conf"]
Place = tuple[str, int]
"""The name of a source, and a line in it."""


class Quote(msgspec.Struct, frozen=True):
    """Where something was seen, and the words to show for it."""

    source: str
    line: int | None
    text: str
    count: int = 1


class Origins(msgspec.Struct):
    """Where the user finds each line of a source that was taken out of an envelope."""

    source: str
    places: list[Place]


class Reading(msgspec.Struct):
    """What one reader made of a document."""

    kind: str
    observations: list[Any]
    """Any structs, found again by their type. A `Document` among them is read in its turn."""
    exclusive: bool = True
    """False if the document may hold other things too, as a ticket or a log does."""


class SourceReport(msgspec.Struct):
    name: str
    kind: str
    problem: str | None = None
    lost: bool = False
    """A failure could hide in what was not read."""

    @property
    def is_a_file_read(self) -> bool:
        return self.kind not in (UNREADABLE, NOT_UNDERSTOOD, WORDS)


def problems_in(sources: list[SourceReport]) -> list[str]:
    return [f"{source.name}: {source.problem}" for source in sources if source.problem]


class Evidence:
    def __init__(self, symptom: str = "", answers: dict[str, str] | None = None) -> None:
        self.symptom = symptom
        self.answers = dict(answers or {})
        self.sources: list[SourceReport] = []
        self.replies: list[str] = []
        """For each file or paste that was given in reply to a question, the fact that had been asked for."""
        self._observations: dict[type, list[Any]] = {}

    @property
    def has_files(self) -> bool:
        return any(source.kind != WORDS for source in self.sources)

    def add(self, observation: object) -> None:
        self._observations.setdefault(type(observation), []).append(observation)

    def joined(self, others: Iterable["Evidence"]) -> "Evidence":
        """A copy that also holds the observations of the others."""
        whole = Evidence(self.symptom, self.answers)
        whole.sources, whole.replies = self.sources, self.replies
        for part in (self, *others):
            for kind, observations in part._observations.items():
                whole._observations.setdefault(kind, []).extend(observations)
        return whole

    def selected(self, choose: Callable[[Any], Any]) -> "Evidence":
        """A copy with what `choose` gives for each observation, less those for which it gives None."""
        part = Evidence(self.symptom, self.answers)
        part.sources, part.replies = self.sources, self.replies
        for kind, observations in self._observations.items():
            part._observations[kind] = [kept for each in observations if (kept := choose(each)) is not None]
        return part

    def all(self, kind: type[T]) -> list[T]:
        """The observations of exactly this type, in the order read."""
        return self._observations.get(kind, [])
