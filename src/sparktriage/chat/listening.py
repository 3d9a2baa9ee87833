"""Act on a line in the user's own words: take it apart, and give each part to whoever understands it."""

from sparktriage.chat import recognise, turns
from sparktriage.chat.answers import does_not_know, yes_or_no
from sparktriage.chat.asking import Ask, FixOffered, Menu, Offer
from sparktriage.chat.corrections import Corrections
from sparktriage.chat.dialogue import Dialogue, Found
from sparktriage.chat.inquiry import Inquiry
from sparktriage.chat.problems import hear_another_problem
from sparktriage.chat.remarks import Remarks
from sparktriage.chat.replies import BARE_ANSWER_WORDS, Replies
from sparktriage.chat.sizing import Sizing
from sparktriage.chat.voice import EXPECTED, OPENING
from sparktriage.engine.search import retrieval_for
from sparktriage.reference.answer import Answer
from sparktriage.reference.library import Library

_COURTESIES = dict.fromkeys(("hi", "hello", "hey", "good morning"), f"Hello. {OPENING}")
_COURTESIES |= dict.fromkeys(("thanks", "thank you", "thx", "cheers"), "You are welcome.")
_COURTESIES |= dict.fromkeys(("it works now", "never mind"), "Good. /new starts afresh, and Ctrl-D leaves.")
_CLOSE = 0.7


class Listener:
    def __init__(self, inquiry: Inquiry) -> None:
        self._inquiry, self._voice = inquiry, inquiry.voice
        self.dialogue, self.replies = Dialogue(inquiry), Replies(inquiry)
        self._sizing, self._remarks = Sizing(inquiry, self.dialogue), Remarks(inquiry, self.dialogue)
        self._corrections = Corrections(inquiry, self.dialogue)

    def hear(self, line: str) -> list[str]:
        if reply := self._sizing.hear(line) or hear_another_problem(self._inquiry, line):
            return reply
        turn = turns.take_apart(line)
        if not turn.questions:
            return self._statement(line) or self._not_understood(line)
        # "yarn?" and "2?" are unsure answers.
        is_bare = isinstance(self._inquiry.pending, Ask | Menu) and len(line.split()) == 1 and line.strip("?")
        return (self.replies.hear(line.rstrip("?")) if is_bare else []) or self._with_questions(line, turn)

    def _with_questions(self, line: str, turn: turns.Turn) -> list[str]:
        inquiry, dialogue, earlier = self._inquiry, self.dialogue, self._inquiry.pending
        reply = self._lead_in(turn.statement) if turn.statement else []
        told, answers = self._answers_to(turn)
        if not reply and not dialogue.subject.finding and self._is_a_symptom(line, answers):
            return self._remarks.note(line)
        if reply and inquiry.pending != earlier and turns.is_a_plea(turn.questions[0]):
            return reply
        # What came before the question may have called for the same answer.
        told = [block for block in told if block not in reply] if told else dialogue.admit(turn.questions[0])
        if self._sizing.missing and not reply:
            return [*told, self._voice.asking(self._sizing.missing.question)]
        return inquiry.before_the_question(reply or inquiry.reminder(), told)

    def _answers_to(self, turn: turns.Turn) -> tuple[list[str], list[Answer]]:
        """One by one, since the "it" of a question may be the subject of the one before."""
        told: list[str] = []
        answers: list[Answer] = []
        for question in turn.questions:
            found = self.dialogue.find(question, lead_in=turn.statement)
            if found and all(found.answer.paragraphs != earlier.paragraphs for earlier in answers):
                found.second = found.second if len(turn.questions) == 1 else None
                told += self.dialogue.tell(question, found)
                answers.append(found.answer)
        return told, answers

    def _is_a_symptom(self, line: str, answers: list[Answer]) -> bool:
        """As "why does my job hang?" is, when nothing else is under discussion."""
        knowledge = self._inquiry.case.knowledge
        if self.dialogue.subject.suggested and not turns.tells_of_trouble(line):
            return False
        if all(answer.kind == "cause" for answer in answers):
            return recognise.describes_a_problem(knowledge, line) and (
                bool(answers) or turns.asks_about_own_trouble(line)
            )
        is_looked_up = any(answer.kind in ("setting", "code", "port", "exit") for answer in answers)
        return (
            not is_looked_up
            and turns.asks_about_own_trouble(line)
            and bool(retrieval_for(knowledge, line).described)
        )

    def _lead_in(self, statement: str) -> list[str]:
        inquiry, remarks = self._inquiry, self._remarks
        # "Yes, but is it safe?" is no consent.
        if isinstance(inquiry.pending, Offer) and yes_or_no(statement):
            return []
        # In "we can't add nodes, what else is there?" the question says what is wanted.
        if turns.is_a_constraint(statement) and not turns.present_value(statement):
            return self._corrections.of_the_setup(statement)
        return self._understood(statement) or remarks.lead_in(statement)

    def _understood(self, line: str) -> list[str]:
        remarks, corrections = self._remarks, self._corrections
        readings = [remarks.no_logs, self.replies.hear, remarks.value, corrections.of_the_setup]
        if isinstance(self._inquiry.pending, FixOffered):  # "No, it's at 4g already" says more than no.
            readings = [remarks.value, self.replies.hear, corrections.of_the_setup]
        elif len(line.split()) > BARE_ANSWER_WORDS and yes_or_no(line) is None and not does_not_know(line):
            # A sentence may hold a number or a choice by chance.
            readings = [
                remarks.no_logs,
                remarks.value,
                corrections.of_the_setup,
                remarks.foreseen,
                self.replies.hear,
            ]
        readings += [
            remarks.foreseen,
            remarks.no_logs,
            remarks.attempt,
            remarks.constraint,
            corrections.doubt,
            corrections.denial,
        ]
        return next(filter(None, (read(line) for read in dict.fromkeys(readings))), [])

    def _statement(self, line: str) -> list[str]:
        inquiry, knowledge = self._inquiry, self._inquiry.case.knowledge
        # "I don't know the application id" moves on, but also wants to be told.
        lacking = turns.not_known(line)
        way = self.dialogue.find(f"how do I find {lacking}", _CLOSE) if lacking else None
        if reply := self._understood(line):
            return [*(self.dialogue.tell(line, way) if way else ()), *reply]
        if courtesy := _COURTESIES.get(line.lower().strip("!. ")):
            return [self._voice.say(courtesy)]
        is_a_name = (
            not inquiry.pending and len(line.split()) <= 3 and not retrieval_for(knowledge, line).described
        )
        if is_a_name and (answer := Library(inquiry.case.facts).look_up(line)):
            return self.dialogue.tell(line, Found(answer))
        return self._remarks.observation(line)

    def _not_understood(self, line: str) -> list[str]:
        pending, say = self._inquiry.pending, self._voice.say
        if not pending:
            return [*self.dialogue.admit(line), say("Tell me what your job does, or paste its log.")]
        if isinstance(pending, FixOffered):
            text = (
                "I did not understand that. Ask me about the cause or its fix, or tell me how the fix went."
            )
            return [say(text), *self._inquiry.question()]
        wanted = EXPECTED[pending.question.answer_type] if isinstance(pending, Ask) else "yes or no"
        wanted = "one of the numbers" if isinstance(pending, Menu) else wanted
        return [say(f'I did not understand that. For this I need {wanted}. "I don\'t know" is fine too.')]
