"""Words and their stems, for matching what people type."""

from functools import cache
from typing import Any

from sparktriage.base.lazy import regex

_WORD = regex(r"[a-z0-9_]+")
_CAMEL_CASE_PART = regex(r"[A-Z][a-z]+(?=[A-Z])|(?<=[a-z])[A-Z][a-z]+")
_NEGATIONS = regex(r"\b(?:can ?not|unable to|never|won'?t|can'?t|(?:do|does|did|is|are)nt|no)\b|n't\b")
_MOVING_ALONG = regex(r"\bmov(?:ed|ing|es?)\b(?! (?:\w+ ){0,3}(?:to|from|onto|off)\b)")
_CLAUSE_END = regex(r"(?i)[,;:!?]|\. | (?:and|but) ")
_CIRCUMSTANCE = regex(
    r"(?i)\b(?:(?:after|for|within|every) (?:about |around |roughly |some |an? |a few |a couple of )?"
    r"(?:\d[\d.-]* ?|\w+ )?"
    r"(?:s|secs?|seconds?|mins?|minutes?|h|hrs?|hours?|days?|while|time)"
    r"|every (?:night|run)|randomly|sometimes|suddenly|always|constantly|all the time|i think)\b"
)
_STOP_WORDS = frozenset(
    """a about after again all also although am an and any anything are as at be because been before being
    but by can could did do does even ever for from get gets getting got had has have he here how i if in
    into is it its just keep keeps me my of on once or our s she should since so some still such than that
    the their them then there these they this those though to try trying us use used using very was we were
    what when where which while who why will with would yet you your
    advance anybody anyone appreciate appreciated best colleague dear else friday hello hi however
    idea ideas kind maybe monday morning now ok please really regards seem seemed seems several somehow
    someone something sorry suggestions team thank thanks thing things today tried unfortunately want
    wanted yesterday
    absolutely actually awfully basically extremely horribly incredibly insanely literally painfully quite
    ridiculously super terribly totally unbearably""".split()  # noqa: SIM905
)


def words(text: str) -> list[str]:
    return _WORD.findall(text.lower())


@cache
def _stemmer() -> Any:
    import Stemmer

    return Stemmer.Stemmer("english")


def content_words(text: str) -> list[str]:
    """The words that carry meaning, with every kind of negation spelt `not`."""
    text = _NEGATIONS.sub(" not ", text.lower().replace("\N{RIGHT SINGLE QUOTATION MARK}", "'"))
    # "Moving to" is a synonym of "upgrade", and "to" is a stop word.
    text = _MOVING_ALONG.sub("progress", text)
    return [word for word in words(text) if word not in _STOP_WORDS]


def stemmed(plain: list[str]) -> list[str]:
    found: list[str] = _stemmer().stemWords(plain)
    return found


def stems(text: str, synonyms: dict[str, str]) -> list[str]:
    return with_synonyms(stemmed(content_words(text)), synonyms)


def with_synonyms(plain: list[str], synonyms: dict[str, str]) -> list[str]:
    """Replace each run of one to three stems by its canonical synonym: `stuck` becomes `hang`."""
    found: list[str] = []
    position = 0
    while position < len(plain):
        length = next((n for n in (3, 2) if " ".join(plain[position : position + n]) in synonyms), 1)
        run = " ".join(plain[position : position + length])
        found += synonyms.get(run, run).split()
        position += length
    return found


def clauses(text: str) -> list[str]:
    """Without when and how often: "executors die after 2 hours, we checked" gives "executors die" and "we checked"."""
    return [clause for clause in _CLAUSE_END.split(_CIRCUMSTANCE.sub("", text)) if clause.strip()]


def with_camel_case_parts(text: str) -> str:
    """The text, followed by the parts of its CamelCase names: `FetchFailed` adds `Fetch Failed`."""
    return " ".join([text, *_CAMEL_CASE_PART.findall(text)])
