"""Frozen values and the protocols that sources implement."""
