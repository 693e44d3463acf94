"""Time words of other languages, put into English word for word. It is enough for a marked phrase, and no more."""

import re
from functools import cache
from unicodedata import combining, normalize

# German, French, Spanish, Italian, Portuguese and Dutch, in lower case and without accents.
_EUROPEAN = """monday: montag, lundi, lunes, lunedi, segunda, maandag | tuesday: dienstag, mardi, martes, martedi,
    terca, dinsdag | wednesday: mittwoch, mercredi, miercoles, mercoledi, quarta, woensdag | thursday: donnerstag,
    jeudi, jueves, giovedi, quinta, donderdag | friday: freitag, vendredi, viernes, venerdi, sexta, vrijdag | saturday:
    samstag, sonnabend, samedi, sabado, sabato, zaterdag | sunday: sonntag, dimanche, domingo, domenica, zondag
    | january: januar, janvier, enero, gennaio, janeiro, januari | february: februar, fevrier, febrero, febbraio,
    fevereiro, februari | march: marz, maerz, mars, marzo, marco, maart | april: avril, abril, aprile | may: mai, mayo,
    maggio, maio, mei | june: juni, juin, junio, giugno, junho | july: juli, juillet, julio, luglio, julho | august:
    aout, agosto, augustus | september: septembre, septiembre, settembre, setembro | october: oktober, octobre,
    octubre, ottobre, outubro | november: novembre, noviembre, novembro | december: dezember, decembre, diciembre,
    dicembre, dezembro | today: heute, aujourd'hui, hoy, oggi, hoje, vandaag | tomorrow: morgen, demain, manana,
    domani, amanha | day after tomorrow: ubermorgen, apres demain, pasado manana, dopodomani, depois de amanha,
    overmorgen | tonight: stasera, vanavond | this afternoon: vanmiddag | this morning: heute morgen, esta manana,
    vanochtend | next: nachste, nachsten, nachster, kommende, kommenden, prochain, prochaine, proximo, proxima,
    que viene, prossimo, prossima, que vem, volgende, komende | this: diese, diesen, dieser, ce, cet, cette, esta,
    este, questa, questo, nesta, deze | week: woche, semaine, semana, settimana | weeks: wochen, semaines, semanas,
    settimane, weken | weekend: wochenende, week end, fin de semana, fine settimana, fim de semana | day: tag, jour,
    dia, giorno, dag | early: anfang, debut, principios, inizio, inicio, begin | mid: mitte, mediados | end: ende, fin,
    finales, fine, eind | half an hour: eine halbe stunde, halbe stunde, une demi heure, demi heure, media hora,
    mezz'ora, meia hora, half uur | hours: stunde, stunden, heure, heures, hora, horas, ora, uur | minutes: minuten,
    minutos, minuti | before: vor, avant, antes, prima, voor | after: nach, ab, apres, a partir, despues, dopo, depois,
    apos, na | from: von, dalle, van, vanaf | to: bis, jusqu'a, hasta, ate, tot | between: zwischen, entre, tra, tussen
    | and: und, et, y, e, en | or: oder, ou, o | around: gegen, vers, sobre, hacia, verso, rond | later: spater,
    plus tard, mas tarde, piu tardi, mais tarde | earlier: fruher, plus tot, piu presto, mais cedo, eerder | noon:
    mittag, midi, mediodia, mezzogiorno, meio dia | lunchtime: mittags | morning: vormittag, vormittags, morgens, fruh,
    am morgen, matin, matinee, la manana, mattina, mattino, manha, ochtend, ochtends | afternoon: nachmittag,
    nachmittags, apres midi, tarde, pomeriggio, middag, middags | evening: abend, abends, soir, soiree, noche, sera,
    noite, avond, avonds | lunch: mittagessen, dejeuner, almuerzo, pranzo, almoco | dinner: abendessen, diner, cena,
    jantar | 1: eins, eine, einer, une, una, uma, un', een | 2: zwei, deux, dos, due, duas, twee | 3: drei, trois,
    tres, tre, drie | 4: vier, quatre, cuatro, quattro, quatro | 5: funf, cinq, cinco, cinque, vijf | 6: sechs, seis,
    sei, zes | 7: sieben, siete, sette, sete, zeven | 8: acht, huit, ocho, otto, oito | 9: neun, neuf, nueve, nove,
    negen | 10: zehn, dix, diez, dieci, dez, tien | 11: elf, onze, once, undici | 12: zwolf, douze, doce, dodici, doze,
    twaalf | : feira, um, den, der, dem, im, le, la, las, los, les, l', el, il, ore, de, del, du, di, da, das, do, no,
    por, pela, om, op, 's"""
_CHINESE = """大后天 in 3 days |后天 day after tomorrow |明晚 tomorrow evening |明早 tomorrow morning
    |今晚 tonight |明天 tomorrow |明日 tomorrow |今天 today |今日 today |下下周 the week after next
    |下周末 next weekend |下周 next week |这周 this week |本周 this week |周末 weekend |下月 next month
    |月底 end of month |上午 morning |早上 morning |早晨 morning |中午 lunchtime |下午 afternoon
    |傍晚 early evening |晚上 evening |午饭 lunch |晚饭 dinner |半小时 half an hour |小时 hours
    |分钟 minutes |北京时间 Beijing time |每天 daily |每周 weekly |到 to |至 to |或者 or |或 or |和 and
    |左右 , |的 , |在 ,"""
_DIGITS = dict(zip("零一二三四五六七八九两", [*range(10), 2], strict=True))
_MONTHS = "jan feb mar apr may jun jul aug sep oct nov dec".split()
_WEEKDAYS = dict(zip("一二三四五六日天", "mon tue wed thu fri saturday sunday sunday".split(), strict=True))
_TIDYING = (
    (r"\bhalb (\d\d?)", lambda found: f"{int(found[1]) - 1 or 12}:30"),
    (r"(\d) (?:hours )?and (?:demie?|media|mezza|mezzo|meia)", r"\1:30"),
    (r"(\d) (?:hours )?and (?:quart|cuarto|un quarto)", r"\1:15"),
    (r"(\d(?: ?h| hours)?) +(?:a|as|alle|al) +(?=\d)", r"\1 to "),
    (r"\b(?:a|as|alle|al|am(?= +\w))\b", ""),
    (r"(?<![\d.:])(\d\d?)(?:\.(?= +[a-z]|$)|er\b|o\b)", r"\1th"),
    (r"(\w+day|week|weekend) +next\b(?! week)", r"next \1"),
    (r"(\d) h (\d\d)", r"\1:\2"),
)


def word_for_word(text: str) -> str:
    if re.search("[\u4e00-\u9fff]", text):
        return _from_chinese(normalize("NFKC", text))
    plain = "".join(letter for letter in normalize("NFKD", text.lower().replace("’", "'")) if not combining(letter))
    plain = re.sub(r"(?<=tag|och|dag|gen)(?=(?:vor|nach)?mittag|abend|ochtend|middag|avond)", " ", plain)  # Montagabend
    plain = re.sub(r"\bhalf (?=een|twee|drie|vier|vijf|zes|zeven|acht|negen|tien|elf|twaalf)", "halb ", plain)
    known, english = _european()
    plain = " ".join(
        known.sub(lambda word: f" {english[word[0].replace('-', ' ')]} ", plain).replace("- ", " ").split()
    )
    for pattern, tidy in _TIDYING:
        plain = re.sub(pattern, tidy, plain)
    return plain


@cache
def _european() -> tuple[re.Pattern[str], dict[str, str]]:
    rows = (row.split(":") for row in _EUROPEAN.split("|"))
    english = {word.strip(): meant.strip() for meant, words in rows for word in words.split(",")}
    longest_first = "|".join(sorted(english, key=len, reverse=True)).replace(" ", "[ -]")
    return re.compile(rf"(?<![a-z])(?:{longest_first})(?:(?<=')|\b)"), english


def _from_chinese(text: str) -> str:
    text = re.sub("星期|礼拜|禮拜|週", "周", re.sub("[个個]", "", text)).translate(
        str.maketrans("點後這號兩時", "点后这号两时")
    )
    text = re.sub(r"(每|下下|下|这|本)?周([一二三四五六日天])", _weekday, text).replace("一刻", "15分")
    text = re.sub(f"[{''.join(_DIGITS)}十]+", _number, text)
    text = re.sub(r"(?:(\d{4})年)?(1[012]|\d)月(?:(\d\d?)[日号]?)?", _date, text)
    text = re.sub(
        r"(\d\d?)[点时]钟?(?:(半)|(\d\d?)分?)?", lambda at: f" {at[1]}:{at[3] or (30 if at[2] else 0):0>2} ", text
    )
    text = re.sub(r"(\d\d?)[日号]", r" the \1th ", re.sub(r"(\d)半小时", r"\1.5小时", text))
    for row in _CHINESE.split("|"):
        word, _, english = row.strip().partition(" ")
        text = text.replace(word, f" {english} ")
    return re.sub(r"(\S+) *[之以]?([前后])", lambda by: f"{'before' if by[2] == '前' else 'after'} {by[1]}", text)


def _weekday(found: re.Match[str]) -> str:
    week = {"每": "every", "下下": "the week after next", "下": "next", "这": "this", "本": "this"}.get(found[1], "")
    return f" {week} {_WEEKDAYS[found[2]]} "


def _date(found: re.Match[str]) -> str:
    return f" {_MONTHS[int(found[2]) - 1]} {found[3] + 'th' if found[3] else ''} {found[1] or ''} "


def _number(found: re.Match[str]) -> str:
    tens, ten, units = found[0].rpartition("十")
    value = int("".join(str(_DIGITS[digit]) for digit in units) or 0)
    return str(value + 10 * _DIGITS.get(tens, 1) * bool(ten))
