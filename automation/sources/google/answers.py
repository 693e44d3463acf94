"""The parts of Gmail's answers that the product reads. Google leaves out what is empty."""

from pydantic import AliasChoices, BaseModel, ConfigDict, Field, model_validator
from pydantic.alias_generators import to_camel

from automation.sources.google.faults import Fault


class Answer(BaseModel):
    model_config = ConfigDict(alias_generator=to_camel, frozen=True, defer_build=True)

    @model_validator(mode="before")
    @classmethod
    def _null_is_absent(cls, values: object) -> object:
        return {key: each for key, each in values.items() if each is not None} if isinstance(values, dict) else values

    def fault(self) -> Fault | None:
        """An error inside a 200."""
        return None


class Profile(Answer):
    email_address: str


class SendAs(Answer):
    send_as_email: str
    display_name: str = ""
    signature: str = ""
    is_primary: bool = False
    verification_status: str = ""


class Aliases(Answer):
    send_as: list[SendAs] = []


class MessageReference(Answer):
    id: str = ""
    thread_id: str = ""


class Entry(Answer):
    """A thread, a message or a draft, as its list gives it."""

    id: str
    thread_id: str = ""
    snippet: str = ""
    message: MessageReference | None = None


class Page(Answer):
    entries: list[Entry] = Field([], validation_alias=AliasChoices("threads", "messages", "drafts"))
    next_page_token: str | None = None


class Header(Answer):
    name: str
    value: str = ""


class Body(Answer):
    data: str = ""
    attachment_id: str = ""


class Part(Answer):
    mime_type: str = "text/plain"
    filename: str = ""
    headers: list[Header] = []
    body: Body | None = None
    parts: list["Part"] = []


class GmailMessage(Answer):
    id: str
    label_ids: list[str] = []
    internal_date: int = 0  # milliseconds
    payload: Part | None = None


class GmailThread(Answer):
    messages: list[GmailMessage]
