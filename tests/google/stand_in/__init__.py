"""A loopback stand-in for Gmail, Calendar and Google's sign-in. Its answers are ours, not Google's."""

from tests.google.stand_in.server import StandIn

__all__ = ["StandIn"]
