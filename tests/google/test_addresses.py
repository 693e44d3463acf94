"""Whom a draft goes to and whom it is from, for each way in which mail reaches the owner."""

import json

import pytest

from automation.domain.mail import Identity, Owner, Person
from tests.google.helpers import INES
from tests.google.stand_in.account import ADDRESS

ASKING = "Hi Robin,\n\nCould we meet on Wednesday, March 3 at 11:00 AM Central Time?"
LEE, ZOE = "Lee Park <lee@kestrel.example>", "zoe@kestrel.example"
GROUP = "sales@fernhill.example"
BY_GROUP = {"To": GROUP, "List_ID": "<sales.fernhill.example>", "List_Unsubscribe": "<mailto:off@fernhill.example>"}
FOOTER = '\n\n-- \nYou received this message because you are subscribed to the Google Groups "Sales" group.'


@pytest.fixture
def answer(cli, google):
    """The thread's row and its draft."""

    def run(text=ASKING, sender=INES, **headers):
        google.account.receive(sender, "Levels", text, **{"Delivered_To": ADDRESS} | headers)
        (row,) = json.loads(cli("run", "--json", "--now", google.account.now.isoformat()).stdout)["threads"]
        return row, next((draft.mime for draft in google.account.drafts()), None)

    return run


@pytest.mark.parametrize(
    ("own", "address", "is_own"),
    [
        ("robinashby@gmail.com", "robin.ashby@gmail.com", True),
        ("robin.ashby@gmail.com", "robinashby+work@googlemail.com", True),
        ("robin.ashby@googlemail.com", "r.o.b.i.n.ashby@gmail.com", True),
        ("robinashby@gmail.com", "robinashby2@gmail.com", False),
        ("robinashby@fernhill.example", "robin.ashby@fernhill.example", False),
    ],
)
def test_only_gmail_ignores_dots(own, address, is_own):
    assert Owner((Identity(Person(own)),)).owns(address) is is_own
    assert Owner((Identity(Person("other@example.com")),), (own,)).owns(address) is is_own


@pytest.mark.parametrize(
    "headers",
    [
        {"To": "robin@oldfirm.example"},
        {"To": "Robin Ashby <ra@alumni.example>"},
        {"To": "r.ashby@fernhill.example"},
        {"To": "desk@oldfirm.example", "Delivered_To": f"{ADDRESS}, desk@oldfirm.example"},
    ],
)
def test_mail_to_an_alias_is_answered_to_all_but_the_owner(answer, headers):
    _, draft = answer(Cc=ZOE, **headers)

    assert (draft["From"], draft["To"], draft["Cc"]) == (f"Robin Ashby <{ADDRESS}>", INES, ZOE)


@pytest.mark.parametrize(
    "headers", [{}, {"Bcc": ADDRESS}, {"To": "undisclosed-recipients:;"}, {"To": "ash@other.example"}]
)
def test_a_bcc_is_answered_to_its_sender_alone(answer, headers):
    _, draft = answer(**{"To": LEE, "Cc": ZOE} | headers)

    assert (draft["To"], draft["Cc"]) == (INES, None)


@pytest.mark.parametrize(
    "headers",
    [{"To": "Robin Smith <robin@other.example>", "Cc": ZOE}, {"To": "Robin <robin@kestrel.example>"}, {"To": LEE}],
)
def test_a_bcc_of_a_question_to_someone_else_gets_no_draft(answer, headers):
    text = ASKING.replace("Robin", headers["To"].split()[0])

    assert answer(text, **headers)[1] is None


def test_mail_to_one_unknown_name_is_mentioned_as_it_may_be_an_alias(answer):
    row, draft = answer(ASKING.replace("Robin", "Dad"), To="dad@family.example")

    assert (row["request"], draft) == ("maybe", None)


@pytest.mark.parametrize(("setting", "sender"), [('name = "Robin Ashby"', f"Robin Ashby <{ADDRESS}>"), ("", ADDRESS)])
def test_the_sender_never_chooses_the_owners_name(answer, google, home, setting, sender):
    google.account.aliases = [{"sendAsEmail": ADDRESS, "isPrimary": True}]
    (home / "config.toml").write_text(setting)

    row, draft = answer(ASKING.replace("Robin", "Dad"), To=f"Dad <{ADDRESS}>")

    assert draft["From"] == sender
    assert "Dad" not in row["reply"]


def test_mail_to_a_group_of_the_owners_own_is_answered_to_who_wrote_it(answer, home):
    (home / "config.toml").write_text(f'addresses = ["{GROUP}"]')

    row, draft = answer(ASKING + FOOTER, f"'Ines Varga' via Sales <{GROUP}>", X_Original_From=INES, **BY_GROUP)

    assert (row["outcome"], draft["To"], draft["Cc"]) == ("confirm", INES, None)


@pytest.mark.parametrize("headers", [BY_GROUP, BY_GROUP | {"To": ADDRESS}])
def test_any_other_lists_mail_stays_bulk(answer, headers):
    row, draft = answer(**headers)

    assert (row["request"], draft) == ("none", None)
