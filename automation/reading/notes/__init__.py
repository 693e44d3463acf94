"""Events in notes and transcripts, on top of the time reader.

`layout` takes the markup and the fillers off a note, and `dating` finds the day that each passage counts from.
`clauses` cuts a passage so that each piece tells of one time; `when`, `details` and `titles` read such a piece.
`listener` follows each plan through its corrections, and `events` keeps those that are still to come.
"""
