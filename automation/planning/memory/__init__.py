"""What is remembered of each thread between runs: how it moves, what it holds, and when it goes stale."""
