"""Read an answer out of a sentence. Where it could mean two things, it means neither."""

import contextlib
import re

from sparktriage.chat.solved import is_solved
from sparktriage.chat.turns import plain
from sparktriage.facts.values import DONT_KNOW, parse_value
from sparktriage.knowledge.schema import FactSpec, valued_signatures
from sparktriage.matching.language import stems, words

_DONT_KNOW = re.compile(
    r"^(?:\?+|idk|dunno|skip(?: it| that| this)?|pass|next|unknown|unsure|maybe|n/a)$"
    r"|\b(?:no (?:idea|clue|access)|not sure|(?:do ?not|dont) (?:really )?(?:know|remember|have access)"
    r"|(?:can ?not|cant) (?:tell|say|check|remember|(?:get|find|see|reach|access) (?:at )?(?:it|that|them))"
    r"|(?:do ?not|dont) have (?:it|that|one|them|those|the|a|any)\b.{0,20}\b(?:logs?|files?|output)"
    r"|(?:not|dont) have (?:\w+ ){0,2}access|(?:do ?not|dont) have (?:it|that|them|those)$)"
)
_YES = re.compile(
    r"(?:y|ye[sap]?h?|yup|sure|ok(?:ay)?|correct|true|indeed|exactly|of course|go ahead|do it|please do"
    r"|i think so|(?:it|they|there|we|i) (?:is|are|does|do|did|was|were|has|have)$)\b"
)
# "No executor starts" describes a symptom, whereas "no it doesn't" answers.
_NO = re.compile(
    r"(?:n|no+|never|none|false|negative)(?:$|\s*[,.;:!-]| (?:it|its|they|there|i|we|not|thanks|of|but)\b)"
    r"|(?:nope|nah|not really|not at all|not now|rather not|i (?:dont|do not) think so)\b"
    r"|(?:it|they|there|we|i) (?:is|are|does|do|did|was|were|has|have) ?no?t$|(?:dont|do not)$"
)
_HEDGE = re.compile(r"\b(?:but|not|no|dont|wait|later|unless|if|except|instead)\b")
_CONSENT = re.compile(
    r"(?:(?:y|yes|yeah|yep|yup|sure|ok|okay|please|do|it|go|ahead|look|thanks|1)\b[ ,]{0,3}){1,5}"
)
_NOT_YET = re.compile(
    r"\b(?:not (?:tried )?yet|(?:havent|have not) (?:yet|tried|run|had)|hang on|one moment|will do"
    r"|(?:will|ill|let me|going to|gonna) (?:try|give|test|run)|trying (?:it|that|now))\b"
    r"|^(?:(?:ok|okay|got it|i see|makes sense|understood|alright|cool|later|thanks)\b\W*)+$"
)
_OF_EARLIER_RUNS = re.compile(
    r"\b(?:we|i) (?:\w+ ){0,2}changed? (?:any|no)thing|yesterday|\bworked\b|\bfirst run"
)
_OF_OUR_ADVICE = re.compile(
    r"\b(?:(?:what|as) you \w+|your (?:fix|suggestion|advice)|(?:did|tried) (?:all )?that)\b"
    r"|^(?:ok(?:ay)?\W+)?(?:(?:i|we) )?(?!re(?:start|boot|tri|submitt)|check)[a-z]{2,}ed (?:it|that)\b"
)
_SHORT_REPLY_WORDS = 5
_HELPED = re.compile(r"(?:(?:it|that|this) )?helped\W*(?:a lot|thanks)?|all good(?: now)?\W*(?:thanks)?")
_OF_AN_ATTEMPT = """1 2 n y no nope nah not never none false true negative yes yeah yep yup sure correct indeed
    exactly course think already did done didnt doesnt hasnt isnt work help fix solve luck change difference
    nothing same error problem issue fail failure die crash hang stuck job run rerun reran happen make made set
    apply applied raise increase bump suggest suggestion either one both first exact result effect see way like
    broken sadly afraid good great perfect right dice go went ahead time twice setting ugh useless"""
_FAILED = re.compile(
    r"\b(?:still|same (?:error|thing|problem)|no (?:luck|change|difference)|nothing changed"
    r"|(?:didnt|doesnt|not|hasnt) (?:seem to )?(?:work|help|fix|solve|change|do|make)\w*)\b"
)
_WORKED = re.compile(
    r"\b(?:worked|works|working|helped|fixed|solved|sorted|resolved|did it|did the trick|runs now|all good)\b"
)
_NUMBER_WORDS = "zero one two three four five six seven eight nine ten eleven twelve".split()  # noqa: SIM905
_NUMBERS = {word: str(n) for n, word in enumerate(_NUMBER_WORDS)} | {"sixteen": "16", "both": "2"}
_NUMBERS |= {"single": "1", "half": "0.5", "quarter": "0.25", "none": "0"}
_NUMBER = re.compile(rf"(?<![\w.])(?:-?\d{{1,12}}(?:\.\d{{1,12}})?|{'|'.join(_NUMBERS)})(?!\w|\.\d)")
_SIZE = re.compile(r"(?<![\w.,])(\d{1,12}(?:\.\d{1,12})?) ?([kmgt])(?:i?b|[ie]gs?|[a-z]{3}bytes?)?\b")
_VERSION = re.compile(r"(?<![\w.])v?(\d{1,4}(?:\.\d{1,4}){0,3})(?!\w)")


def menu_number(text: str, size: int) -> int | None:
    """The place, from 0, that "2", "2." or "the second one" picks."""
    ordinals = ("first", "second", "third", "fourth", "fifth")
    found = re.fullmatch(r"(?:the |number |option |#)?(\d{1,2}|[a-z]+)(?: one|\))?", plain(text))
    word = found[1] if found else ""
    number = int(word) if word.isdecimal() else ordinals.index(word) + 1 if word in ordinals else 0
    return number - 1 if 1 <= number <= size else None


def does_not_know(text: str) -> bool:
    return bool(_DONT_KNOW.search(plain(text)))


def yes_or_no(text: str) -> bool | None:
    if (place := menu_number(text, 2)) is not None:
        return place == 0
    said = plain(text)
    return None if does_not_know(text) else False if _NO.match(said) else True if _YES.match(said) else None


def consents(text: str) -> bool | None:
    """Only a yes with nothing else in it lets a probe run."""
    said = yes_or_no(text)
    return None if said and not _CONSENT.fullmatch(plain(text)) else said


def has_not_tried(text: str) -> bool:
    is_unsure = does_not_know(text) and len(text.split()) <= _SHORT_REPLY_WORDS
    return is_unsure or menu_number(text, 3) == 2 or bool(_NOT_YET.search(plain(text)))


def fix_worked(text: str) -> bool | None:
    """None where there is more to it: "no, we are on YARN" does not say that the fix failed."""
    typed, said = plain(text), yes_or_no(text)
    if _FAILED.search(typed) or said is False:
        return False if is_only_about_the_fix(text) else None
    if (
        is_solved(text)
        or _HELPED.fullmatch(typed)
        or (said and _WORKED.search(typed) and not _HEDGE.search(typed))
    ):
        return True
    return said if is_only_about_the_fix(text) and "but" not in words(typed) else None


def says_it_worked(text: str) -> bool:
    return bool(_WORKED.search(plain(text)) and not _FAILED.search(plain(text)))


def is_only_about_the_fix(text: str) -> bool:
    said = plain(text)
    if _OF_OUR_ADVICE.search(said) and len(said.split()) <= 2 * _SHORT_REPLY_WORDS and _FAILED.search(said):
        return True
    return not _OF_EARLIER_RUNS.search(said) and set(stems(said, {})) <= set(stems(_OF_AN_ATTEMPT, {}))


def options_of(spec: FactSpec) -> list[str]:
    """The numbered answers, before "I don't know". A question about a number has none."""
    return spec.choices or (["yes", "no"] if spec.type == "bool" else [])


def answer_to(spec: FactSpec, text: str, synonyms: dict[str, str]) -> str | None:
    """The answer as `--answer` takes it, or None if the text holds none."""
    options = options_of(spec)
    if options and (place := menu_number(text, len(options) + 1)) is not None:
        return [*options, DONT_KNOW][place]
    if does_not_know(text):
        return DONT_KNOW
    if spec.type == "evidence":
        is_a_bare_no = yes_or_no(text) is False and len(text.split()) <= _SHORT_REPLY_WORDS
        return DONT_KNOW if is_a_bare_no and not text.strip().isdecimal() else None
    found = set(_choices(spec, text, synonyms) if spec.choices else _values(spec, plain(text), text))
    if len(found) == 1:
        with contextlib.suppress(ValueError):
            parse_value(spec, answer := found.pop())
            return answer
    return None


def _values(spec: FactSpec, typed: str, text: str) -> list[str]:
    said = None if typed.isdecimal() else yes_or_no(text)
    match spec.type:
        case "bool":
            said = _side_taken(spec.ask or "", typed) if said is None else said
            return [] if said is None else ["yes" if said else "no"]
        case "int" | "number" if len(typed.split()) <= 7 and not _SIZE.search(typed):
            numbers = [_NUMBERS.get(word, word) for word in _NUMBER.findall(typed)]
            return numbers or ["0"] * (said is False)
        case "size":
            return ["".join(size) for size in _SIZE.findall(typed)]
        case "version":
            return _VERSION.findall(typed)
        case "list" | "text":
            return [] if said else ["" if said is False else text.strip()]
    return []


def _side_taken(question: str, typed: str) -> bool | None:
    """A question about "RUNNING, rather than WAITING" is often answered with one of those two words."""
    asked, contrast, other = question.partition("rather than")
    sides = [{word.lower() for word in re.findall(r"\b[A-Z]{3,}\b", side)} for side in (asked, other)]
    named = [not side.isdisjoint(words(typed)) for side in sides]
    denied = "not" in stems(typed, {}) or "isnt" in typed
    return named[0] if contrast and named[0] != named[1] and not denied else None


def _choices(spec: FactSpec, text: str, synonyms: dict[str, str]) -> list[str]:
    from rapidfuzz import fuzz

    # "The driver, not an executor."
    text = re.sub(r"(?i)(?:,| and| but) not (?:\w+ ?){1,3}$", "", text.rstrip(". "))
    said = stems(text.replace("_", " ").replace("-", " "), synonyms)
    if "not" in said or yes_or_no(text) is False:
        return ["none"] if "none" in spec.choices and yes_or_no(text) is False else []
    named = [
        choice
        for choice in spec.choices
        if (parts := stems(choice.replace("_", " "), synonyms))
        and all(any(fuzz.ratio(part, word) >= 85 for word in said) for part in parts)
    ]
    # "Pending" is enough for the choice that the phrase "pods are pending" stands for.
    return named or [
        choice
        for choice, phrase in valued_signatures(spec.from_words)
        if choice and said and set(said) <= set(stems(phrase.text, synonyms))
    ]
