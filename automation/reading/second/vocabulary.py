"""The words that decide which time is meant, in each language whose restatements we can check."""

import re
import unicodedata

# German, French, Spanish, Italian, Portuguese and Dutch, in lower case and without accents.
_FOREIGN = {
    "monday": "montag, lundi, lunes, lunedi, segunda, maandag",
    "tuesday": "dienstag, mardi, martes, martedi, terca, dinsdag",
    "wednesday": "mittwoch, mercredi, miercoles, mercoledi, quarta, woensdag",
    "thursday": "donnerstag, jeudi, jueves, giovedi, quinta, donderdag",
    "friday": "freitag, vendredi, viernes, venerdi, sexta, vrijdag",
    "saturday": "samstag, sonnabend, samedi, sabado, sabato, zaterdag",
    "sunday": "sonntag, dimanche, domingo, domenica, zondag",
    "january": "januar, janvier, enero, gennaio, janeiro, januari",
    "february": "februar, fevrier, febrero, febbraio, fevereiro, februari",
    "march": "marz, maerz, mars, marzo, marco, maart",
    "april": "avril, abril, aprile",
    "may": "mai, mayo, maggio, maio, mei",
    "june": "juni, juin, junio, giugno, junho",
    "july": "juli, juillet, julio, luglio, julho",
    "august": "aout, agosto, augustus",
    "september": "septembre, septiembre, settembre, setembro",
    "october": "oktober, octobre, octubre, ottobre, outubro",
    "november": "novembre, noviembre, novembro",
    "december": "dezember, decembre, diciembre, dicembre, dezembro",
    "today": "heute, aujourd'hui, hoy, oggi, hoje, vandaag",
    "tomorrow": "morgen, demain, manana, domani, amanha",
    "day after tomorrow": "ubermorgen, apres demain, pasado manana, dopodomani, depois de amanha, overmorgen",
    "yesterday": "gestern, ayer, ieri, ontem, gisteren",
    "next": "nachste, nachsten, nachster, kommende, kommenden, prochain, prochaine, proximo, proxima, que viene, "
    "prossimo, prossima, que vem, volgende",
    "last": "letzte, letzten, dernier, derniere, pasada, scorso, scorsa, passada, vorige",
    "week": "woche, wochen, semaine, semaines, semana, semanas, settimana, settimane, weken",
    "hours": "stunde, stunden",
    "minutes": "minuten, minutos, minuti",
    "weekend": "wochenende, week end, fin de semana, fine settimana, fim de semana",
    "before": "vor, avant, antes, prima",
    "after": "nach, ab, apres, a partir, despues, dopo, depois, vanaf",
    "not": "nicht, ausser, sauf, excepto, tranne, exceto, niet, behalve",
    "half": "halb, viertel, demie, quart, media, cuarto, mezza, quarto, meia, kwart",
    "noon": "mittag, midi, mediodia, mezzogiorno, meio dia",
    "morning": "vormittag, vormittags, morgens, fruh, am morgen, matin, matinee, la manana, mattina, manha, ochtend",
    "afternoon": "nachmittag, nachmittags, apres midi, tarde, pomeriggio, middag, middags",
    "evening": "abend, abends, soir, soiree, noche, sera, noite, avond, avonds",
}
_ENGLISH = {word: english for english, words in _FOREIGN.items() for word in words.split(", ")}
_LONGEST_FIRST = "|".join(sorted(_ENGLISH, key=len, reverse=True)).replace(" ", "[ -]")
_KNOWN_WORD = re.compile(rf"\b(?:{_LONGEST_FIRST})\b")
_INSIDE_COMPOUND = re.compile(r"(?<=tag|och|dag)(?=(?:vor|nach)?mittag|abend|ochtend|middag|avond)")  # Montagabend
_DAYS = ", ".join(words for english, words in _FOREIGN.items() if english.endswith(("day", "tomorrow")))
FOREIGN_DAY = re.compile(rf"\b(?:{_DAYS.replace(', ', '|')}|mañana|miércoles|sábado|amanhã|\w+edì)\b", re.I)
_GERMAN_AM = re.compile(r"\bam\b(?= \w)")
_DOTTED_DAY = re.compile(r"(?<![\d.:])(\d\d?)(?:\.(?= )|er\b)")


def word_for_word(text: str) -> str:
    """With every time word that we know put into English: no translation, but enough to compare facts."""
    plain = "".join(c for c in unicodedata.normalize("NFKD", text.lower()) if not unicodedata.combining(c))
    plain = _INSIDE_COMPOUND.sub(" ", plain.replace("’", "'"))
    english = _KNOWN_WORD.sub(lambda word: _ENGLISH[word[0].replace("-", " ")], plain)
    return _DOTTED_DAY.sub(r"\1th", _GERMAN_AM.sub("", english))
