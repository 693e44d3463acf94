"""A folder for each use case, and beside them what several use cases share."""
