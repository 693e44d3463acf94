"""A file a command: parse, wire, print."""
