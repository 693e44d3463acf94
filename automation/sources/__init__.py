"""Where mail and busy time come from."""
