"""Facts, policy and busy time to decisions. Pure: no network, clock or user's file."""
