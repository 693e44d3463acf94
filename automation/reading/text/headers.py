"""The lines that mail programs put above a quoted message: separators, attributions and blocks of fields.

Every function takes `heads`: the lines, stripped and cut to a bounded length.
"""

import re
from collections.abc import Sequence

HEADER_LINES = 8  # how far apart the first and the last field of a quoted header may stand
LONGEST_HEADER = 80  # lines, with a long list of recipients
ATTRIBUTION_LINES = 3  # "On ... wrote:" wraps over at most so many


def _field(names: str) -> re.Pattern[str]:
    return re.compile(rf"[*| ]{{0,9}}(?:{'|'.join(names.split())})\*{{0,2}}\s?[:：]", re.I)


_SENDER = _field("from von de van da från fra od sent.by lähettäjä kimden feladó от від 发件人 寄件者 差出人 보낸.사람")
_RECIPIENT = _field("to")
_SUBJECT = _field(
    """subject betreff objet asunto assunto oggetto onderwerp ämne emne temat aihe konu předmět tárgy тема
    主题 主旨 件名 제목"""
)
_SENT = _field(
    """sent gesendet envoyé enviad[oa](?:.e[lm])? inviato verzonden skickat sendt wysłano lähetetty gönderildi odesláno
    отправлено 发送时间 寄件日期 送信日時 보낸.날짜"""
)
_DATE = _field("date datum fecha data dato дата 日期 时间")
_COPY = _field("b?cc")
_OTHER_FIELD = _field(
    """an à a para aan till til do kopie кому 收件人 收件者 抄送 宛先 받는.사람
    organization importance sensitivity reply-to attachments message-id mime-version content-[a-z-]+ x-[a-z-]+"""
)
_SEPARATOR = re.compile(
    r"""[-_=*]{2,80}\ ?(?:original\ (?:message|appointment|e-?mail)|forwarded\ (?:message|by)|inline\ attachment
        |reply\ (?:message|separator|above)|ursprüngliche\ nachricht|message\ d'origine|mensaje\ original|原始邮件)
      | ^begin\ forwarded\ message | ^(?:original|forwarded)\ message:?$""",
    re.I | re.X,
)
_FLATTENED = re.compile(r"\bTo:\s.{0,300}\s(?:cc|Subject):")
_COLUMN_TO = re.compile(r"\s{3}To:\s")  # Lotus Notes sets the fields in a column beside the sender
_COLUMN_SUBJECT = re.compile(r"(?:^|\s{3})(?:cc|Subject):")
_NOTES_STAMP = re.compile(r"(?:^|\bon |\s\s)\d\d/\d\d/\d{2,4} \d\d:\d\d(?::\d\d)?(?: [AP]M)?(?: [A-Z]{3})?$")
_GROUPWISE = re.compile(
    r"(?:>>> .{3,200}|.{0,200}@.{3,99}>|.{3,60}(?=.{17,21}>>>$)) \d\d/\d\d/\d\d \d\d:\d\d ?[AP]M(?: {0,3}>>>)?$"
)
_OPENS_ATTRIBUTION = re.compile(
    r"(?:-+ ?)?(?:On|At|Am|Le|El|Op|Il|Em|Den|W dniu|Dne|In a message dated) |在 ?\d|--- \S"
)
_ATTRIBUTION = re.compile(
    r"\b(?:wrote|writes|schrieb|a écrit|escribió|schreef|ha scritto|escreveu|skrev|napisał|napsal|kirjoitti|写道)\b"
    r"(?:.{0,120}[:：]| ?-*[:：]?)$"
)
_NAME_WROTE = re.compile(r"\"?[A-Z][\w.'-]{0,20},?(?: [A-Z][\w.'-]{0,20}){1,3}\"? (?:wrote|writes):$")
_NAMES_A_MAIL = re.compile(r"@|\d:\d\d|\d{4}|\d/\d")
_ADDRESS_AND_STAMP = re.compile(r"(?=.*[<(]\s?\S{1,64}@)(?=.*(?:20\d\d|\d/\d\d?/\d\d))(?=.*\d[:.]\d\d).*[:：]$")
_STAMP_PIECE = re.compile(r"(?:\d\d/\d\d/\d{2,4}(?: \d\d:\d\d)?(?: [AP]M)?|(?:\d\d:\d\d )?[AP]M)(?:\s{3}|$)")
_FILLING = re.compile(r"[-_= ]{5,}$|.{0,30} -{5,}$|Please respond to\b|\[mailto:|.{0,99}(?:@\S{1,40}|\(E-mail\))$")


def opens_history(heads: Sequence[str], index: int) -> bool:
    """Whether a header other than an attribution starts at this line."""
    head = heads[index]
    if _GROUPWISE.match(head) or (head[:1] != ">" and (_SEPARATOR.search(head) or _FLATTENED.search(head))):
        return True
    following = heads[index + 1 : index + HEADER_LINES]
    if _DATE.match(head) or _SUBJECT.match(head):  # some programs put the sender last
        return any(_SENDER.match(line) and "@" in line for line in following[:3])
    if _SENDER.match(head) and "@" in head and any(map(_DATE.match, following)):
        return True
    if _COLUMN_TO.search(head):
        return any(map(_COLUMN_SUBJECT.search, following))
    # "From: 2pm" over "To: 3pm" is a slot. A header also has a subject or a time of sending.
    opens = _SENDER.match(head) or _RECIPIENT.match(head) or _NOTES_STAMP.search(head)
    return bool(opens) and any(field.match(line) for line in following for field in (_SUBJECT, _SENT, _COPY))


def top_of_header(heads: Sequence[str], index: int) -> int:
    """Outlook rules a line above the header. Lotus Notes puts the sender there, over a bare time stamp."""
    return index - 1 if index and (heads[index - 1].startswith("___") or _NOTES_STAMP.match(heads[index])) else index


def attribution_length(heads: Sequence[str], index: int) -> int:
    """How many lines "On Monday, Sam wrote:" takes where it starts at this one, else 0."""
    head = heads[index]
    if not _OPENS_ATTRIBUTION.match(head):
        is_known = _ATTRIBUTION.search(head) and ("@" in head or _NAME_WROTE.match(head))
        return int(head.endswith((":", "：")) and "?" not in head and bool(is_known or _ADDRESS_AND_STAMP.match(head)))
    for length in range(1, ATTRIBUTION_LINES + 1):
        parts = heads[index : index + length]
        if not parts[-1] or (length > 1 and _OPENS_ATTRIBUTION.match(parts[-1])):
            break
        whole = " ".join(parts)
        has_verb = ends_attribution(whole) and _NAMES_A_MAIL.search(whole)
        if "?" not in whole and (has_verb or _ADDRESS_AND_STAMP.match(whole)):
            return length
    return 0


def ends_attribution(head: str) -> bool:
    return bool(_ATTRIBUTION.search(head))


def header_length(heads: Sequence[str], index: int) -> int:
    """How many lines the header takes that starts at this one, else 0."""
    if length := attribution_length(heads, index) or int(bool(_GROUPWISE.match(heads[index]))):
        return length
    below = index + 1 < len(heads) and top_of_header(heads, index + 1) == index and opens_history(heads, index + 1)
    if not (heads[index] and (below or opens_history(heads, index))):
        return 0
    lines = heads[index : index + LONGEST_HEADER]
    last, has_subject, in_list = 0, False, False
    for at, line in enumerate(lines):
        is_field = _is_field(line)
        runs_on = at and lines[at - 1] and not has_subject and (in_list or any(map(_is_field, lines[at : at + 4])))
        if is_field or not at or _STAMP_PIECE.match(line) or (line and runs_on):
            last = at
        elif has_subject and line:
            is_wrapped = len(lines[at - 1]) > 60 and len(line) < 40 and not "".join(lines[at + 1 : at + 2])
            return at + 1 if is_wrapped else last + 1
        elif has_subject and not _STAMP_PIECE.match(next(filter(None, lines[at : at + 3]), "")):
            break
        elif _FILLING.match(line) or _NOTES_STAMP.search(line):
            last = at
        elif line and not any(_is_field(each) or _NOTES_STAMP.match(each) for each in lines[at + 1 : at + 3]):
            break
        has_subject |= bool(_SUBJECT.match(line) or re.search(r"\sSubject:", line))
        in_list = bool(line) and (in_list or bool(_RECIPIENT.match(line) or _COPY.match(line)))
    return last + 1


def _is_field(head: str) -> bool:
    fields = (_SENDER, _RECIPIENT, _SUBJECT, _SENT, _DATE, _COPY, _OTHER_FIELD)
    return any(field.match(head) for field in fields) or bool(_COLUMN_TO.search(head) or _COLUMN_SUBJECT.search(head))


def author_and_stamp(header: Sequence[str]) -> tuple[str, list[str]]:
    """The lines that name the writer, and those that may say when, the likeliest first."""
    own = [re.split(r"\s(?:To|cc|Subject):", line)[0] for line in header if not _is_about_others(line)]
    senders = [line for line in own if _SENDER.match(line)]
    stamps = [line for line in own if _SENT.match(line) or _DATE.match(line)]
    stamps += [line for line in reversed(own) if _NOTES_STAMP.search(line) or _STAMP_PIECE.match(line)]
    return " ".join(senders or own[:6]), [*stamps, " ".join(own[:6]), " ".join(header[:2])]


def _is_about_others(line: str) -> bool:
    return any(field.match(line) for field in (_RECIPIENT, _COPY, _SUBJECT, _OTHER_FIELD)) or "orwarded by" in line
