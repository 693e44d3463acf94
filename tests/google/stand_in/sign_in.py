"""Consent, tokens and scopes."""

import json
from base64 import urlsafe_b64encode
from functools import cache
from hashlib import sha256
from urllib.parse import urlencode

from googleapiclient.discovery_cache import get_static_doc

from automation.sources.google.scopes import PREFIX, scopes_to_request
from tests.google.stand_in.answers import ApiError

CLIENT_ID = "271828182845-stand-in.apps.googleusercontent.com"
CLIENT_SECRET = "stand-in-client-secret"
REFRESH_TOKEN = "stand-in-refresh-token"
ACCESS_TOKEN = "stand-in-access-token"


@cache
def discovery(api):
    return json.loads(get_static_doc(api, {"gmail": "v1", "calendar": "v3"}[api]))


def described(method_id):
    """A method as the discovery document in Google's client describes it."""
    api, *resources, name = method_id.split(".")
    node = discovery(api)
    for resource in resources:
        node = node["resources"][resource]
    return node["methods"][name]


class SignIn:
    def __init__(self):
        self.granted = scopes_to_request(compose=False)
        self.unticked = []  # scopes, without their prefix, that the user leaves out at consent
        self.gives_refresh_token = True
        self.revoked = False
        self._generation = 0
        self._challenge = None

    def expire_access_token(self):
        self._generation += 1

    def consent(self, parameters):
        """Where the browser is sent next."""
        self.granted = [
            scope for scope in parameters["scope"].split() if scope.removeprefix(PREFIX) not in self.unticked
        ]
        self.revoked, self._challenge = False, parameters["code_challenge"]
        answer = (
            {"code": "stand-in-code", "scope": " ".join(self.granted)} if self.granted else {"error": "access_denied"}
        )
        return f"{parameters['redirect_uri']}?{urlencode({'state': parameters['state'], **answer})}"

    def token(self, form):
        """The status and the answer."""
        answer = {"access_token": f"{ACCESS_TOKEN}-{self._generation}", "token_type": "Bearer", "expires_in": 3599}
        answer["scope"] = " ".join(self.granted)
        if form["grant_type"] == "authorization_code":
            challenge = urlsafe_b64encode(sha256(form["code_verifier"].encode()).digest()).decode().rstrip("=")
            if (form["code"], challenge) != ("stand-in-code", self._challenge):
                return 400, {"error": "invalid_grant", "error_description": "Malformed auth code."}
            return 200, answer | ({"refresh_token": REFRESH_TOKEN} if self.gives_refresh_token else {})
        if self.revoked or (form["refresh_token"], form["client_secret"]) != (REFRESH_TOKEN, CLIENT_SECRET):
            return 400, {"error": "invalid_grant", "error_description": "Token has been expired or revoked."}
        if not set(form.get("scope", "").split()) <= set(self.granted):
            return 400, {"error": "invalid_scope", "error_description": "Bad Request"}
        return 200, answer

    def authorize(self, method_id, authorization):
        if self.revoked or authorization != f"Bearer {ACCESS_TOKEN}-{self._generation}":
            raise ApiError(401, "authError", "Invalid Credentials")
        if set(described(method_id)["scopes"]).isdisjoint(self.granted):
            raise ApiError(403, "insufficientPermissions", "Request had insufficient authentication scopes.")
