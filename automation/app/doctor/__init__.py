"""`doctor`: what is wrong with the set-up, and the remedy for each fault."""
