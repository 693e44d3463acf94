"""Events in notes and transcripts, on top of the grammar and the resolver.

`layout` takes the markup and the fillers off a note, and `dating` finds the day that each passage counts from.
`clauses` cuts a passage so that each piece tells of one time; `times`, `details` and `titles` read such a piece.
`listener` follows each plan through its corrections, or `by_model` has a model find the plans. `events` keeps those
that were made, and `placing` gives each its start and end.
"""
