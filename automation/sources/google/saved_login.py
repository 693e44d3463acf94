"""token.json: Google's authorized-user fields, with the scopes that were really granted."""

import json
from pathlib import Path

from pydantic import BaseModel, ConfigDict, Field, ValidationError, field_validator

from automation.disk import read_text, write_atomically
from automation.domain.errors import BlockedError, UsageError
from automation.sources.google.scopes import permissions_needed, scopes_to_request

LOG_IN = "Run `meeting-drafts login`."
RENEW_LOGIN = (
    f"{LOG_IN} If logins last only 7 days, your Cloud app is still in Testing. To publish it, first give it a home"
    " page, a privacy link and their domain under Branding: `login` ends with the steps."
)
NEW_CLIENT = (
    'Create a new client of the type "Desktop app" at https://console.cloud.google.com/auth/clients, download its JSON'
    " file at once, and run `meeting-drafts login --client FILE`."
)
CLIENT_FAULTS = frozenset({"deleted_client", "disabled_client", "invalid_client", "unauthorized_client"})
TICK_EVERY_BOX = "Run `meeting-drafts login` and tick every box."


class SavedLogin(BaseModel):
    model_config = ConfigDict(frozen=True)

    refresh_token: str = Field(min_length=1, repr=False)
    client_id: str = Field(min_length=1)
    client_secret: str = Field(repr=False)
    scopes: tuple[str, ...] = ()

    @field_validator("scopes", mode="before")
    @classmethod
    def _as_a_list(cls, scopes: object) -> object:
        return scopes.split() if isinstance(scopes, str) else scopes or ()

    @property
    def granted(self) -> tuple[str, ...]:
        """A token that names no scopes is tried for all of them."""
        everything = permissions_needed(further_calendars=True)
        return self.scopes or tuple(scopes_to_request(compose=False, needed=everything))


def load_login(path: Path) -> SavedLogin:
    if not path.exists():
        raise BlockedError("No Google account is connected.", LOG_IN)
    try:
        return SavedLogin.model_validate_json(read_text(path))
    except (UsageError, ValidationError) as error:
        raise BlockedError(f"{path} does not hold a usable login.", LOG_IN) from error


def save_login(path: Path, login: SavedLogin) -> None:
    write_atomically(path, json.dumps({"type": "authorized_user", **login.model_dump()}, indent=2) + "\n")
