"""Mail in another language gets no English draft, but the owner should hear of it if it may ask to meet."""

import re

from automation.domain.no_draft import NoDraft
from automation.domain.request import Intent, Kind, OwnerOnly
from automation.reading.text.page import Page
from automation.reading.text.sentences import split_sentences

CHARACTERS_READ = 2000

_ENGLISH = frozenset(
    """the and you your to of for is are it that this with have be can could would will we i my at on or if not do what
    how when let please thanks from about free work works meet call next week time""".split()
)
_FOREIGN = frozenset(
    """der das und ich wir sie ist nicht ein eine mit für uns um zu auf haben hast du ihnen dir wäre können uhr bitte
    wann le les et je nous vous est pas une des pour avec que qui à au tu ce sur votre êtes serait merci
    el los las y usted una para con por del es podemos tienes te gracias su qué lunes martes jueves viernes mañana de la
    il di che per sono ci alle possiamo grazie ti sei domani não você uma com às obrigado amanhã
    het een ik wij jij je niet voor met van om op kunnen zullen heb och att jag vi är på kan inte og er ikke til jeg det
    się nie czy na w z jest możemy bir ve için mi""".split()
)
_MEETING = re.compile(
    r"""termin|treffen|besprech|gespräch|telefon|\bzeit\b|passt|verschieb|rendez|réunion|rencontr|dispo|appel|créneau
      | déjeuner|reuni|llamada|\bcita\b|quedar|vernos|habla|almuerzo|incontr|riunion|chiamata|appuntament|sentir|vederci
      | conversa|encontr|ligação|almoço|afspr|overleg|bellen|vergader|möte|møte|møde|träffa|spotka|rozmow|toplantı|görüş
      | meeting|\bcall\b|zoom|встре|созвон|звон|зустрі
      | 会议|會議|见面|見面|有空|开会|打ち?合|会議|面談|ミーティング|都合|회의|미팅|اجتماع|موعد
          |פגישה""",
    re.I | re.X,
)
_ASKS_ABOUT_A_NUMBER = re.compile(r"\d[^.!?？\n]{0,60}[?？؟]")


def is_foreign(text: str) -> bool:
    words = re.findall(r"[^\W\d_]+", text[:CHARACTERS_READ].lower())
    other_script = sum(len(word) for word in words if word[0] > "\u036f")
    if other_script > sum(map(len, words)) / 2:
        return True
    return len(_FOREIGN.intersection(words)) > max(1, len(_ENGLISH.intersection(words)))


def foreign_intent(page: Page) -> Intent:
    for sentence in [*split_sentences(page.new.text), page.subject.text]:
        if _MEETING.search(sentence) or _ASKS_ABOUT_A_NUMBER.search(sentence):
            return Intent(Kind.MAYBE, sentence, owner_only=OwnerOnly.OTHER_LANGUAGE)
    return Intent(Kind.NONE, reason=NoDraft.OTHER_LANGUAGE)
