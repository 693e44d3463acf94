"""Decisions to replies and reports. Pure: no network, clock or user's file."""
