"""Failures that the owner can do something about."""


class ProductError(Exception):
    """What happened and what clears it. The command line prints both on one line, with no traceback."""

    exit_code = 1

    def __init__(self, problem: str, remedy: str = "") -> None:
        super().__init__(f"{problem} {remedy}".strip())
        self.problem = problem
        self.remedy = remedy


class UsageError(ProductError):
    """A wrong option, setting or path."""

    exit_code = 2


class BlockedError(ProductError):
    """Mail, calendar or ledger cannot be used, so nothing may be drafted."""


class PassingError(BlockedError):
    """The network or Google is down, so the same run may work a little later."""


class LoginError(BlockedError):
    """Google no longer accepts the saved login."""
