"""What a model said of a text, checked against that text. The model supplies words; our code makes the times."""
