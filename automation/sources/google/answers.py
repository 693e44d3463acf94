"""The parts of Gmail's answers that the product reads. Google leaves out what is empty."""

from pydantic import AliasChoices, BaseModel, ConfigDict, Field, model_validator
from pydantic.alias_generators import to_camel

from automation.sources.google.faults import Fault


class GoogleAnswer(BaseModel):
    model_config = ConfigDict(alias_generator=to_camel, frozen=True, defer_build=True)

    @model_validator(mode="before")
    @classmethod
    def _null_is_absent(cls, values: object) -> object:
        return {key: each for key, each in values.items() if each is not None} if isinstance(values, dict) else values

    def fault(self) -> Fault | None:
        """An error inside a 200."""
        return None


class Profile(GoogleAnswer):
    email_address: str


class SendAs(GoogleAnswer):
    send_as_email: str
    display_name: str = ""
    signature: str = ""
    is_primary: bool = False
    verification_status: str = ""


class Aliases(GoogleAnswer):
    send_as: list[SendAs] = []


class MessageReference(GoogleAnswer):
    id: str = ""
    thread_id: str = ""


class ListedItem(GoogleAnswer):
    """A thread, a message or a draft, as its list gives it."""

    id: str
    thread_id: str = ""
    snippet: str = ""
    message: MessageReference | None = None


class ListPage(GoogleAnswer):
    entries: list[ListedItem] = Field([], validation_alias=AliasChoices("threads", "messages", "drafts"))
    next_page_token: str | None = None


class Header(GoogleAnswer):
    name: str
    value: str = ""


class PartBody(GoogleAnswer):
    data: str = ""
    attachment_id: str = ""


class MimePart(GoogleAnswer):
    mime_type: str = "text/plain"
    filename: str = ""
    headers: list[Header] = []
    body: PartBody | None = None
    parts: list["MimePart"] = []


class GmailMessage(GoogleAnswer):
    id: str
    label_ids: list[str] = []
    internal_date: int = 0  # milliseconds
    payload: MimePart | None = None


class GmailThread(GoogleAnswer):
    messages: list[GmailMessage]
