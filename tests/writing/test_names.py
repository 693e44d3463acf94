import pytest

from automation.domain.mail import Person
from automation.writing.names import name_to_greet


@pytest.mark.parametrize(
    ("name", "greeted"),
    [
        ("Kim Roe", "Kim"),
        ("Roe, Kim", "Kim"),
        ("KIM ROE", "Kim"),
        ("ROE Kim", "Kim"),
        ("Kim Roe, PhD", "Kim"),
        ("Kim Roe (Heron Ltd)", "Kim"),
        ("Kim Roe via Lists", "Kim"),
        ("Anne-Sophie Roe", "Anne-Sophie"),
        ("Émile Roe", "Émile"),
        ("Dr. Kim Roe", "Dr. Roe"),
        ("K. Roe", ""),
        ("kroe", ""),
        ("kroe@heron.example", ""),
        ("Heron Scheduling", ""),
        ("Heron Roofing", ""),
        ("Office of the Dean", ""),
        ("Garcia Lopez, Ana", ""),
        ("山田 太郎", ""),
        ("{{ name }}", ""),
        ("", ""),
    ],
)
def test_greets_by_name_only_where_it_is_surely_one(name, greeted):
    assert name_to_greet(Person("kroe@heron.example", name)) == greeted


def test_a_shared_mailbox_is_no_person():
    assert name_to_greet(Person("info@dentist.example", "Bright Smiles")) == ""
