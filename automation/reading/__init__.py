"""Text to facts. Pure: no network, clock or user's file."""
