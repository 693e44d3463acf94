"""What the owner types into a command, read by the same grammar and resolver as mail."""
