"""Failures that the owner can do something about."""

JOB_VARIABLE = "MEETING_DRAFTS_JOB"  # how `schedule tick` tells a command which job it is
RETRY_VARIABLE = "MEETING_DRAFTS_RETRY"  # and that its last try failed for a passing reason
TRY_AGAIN = 75  # the exit code by which a job tells `schedule tick` of a PassingError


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
    """The network or Google is down, or another run is under way, so the same run may work a little later."""


class LoginError(BlockedError):
    """Google no longer accepts the saved login."""
