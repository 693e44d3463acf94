"""What is new in a mail, its signature, its sentences, and the messages that it answers."""
