"""Events in notes and transcripts. A plan's time is `Marks`, and only the resolver says what they come to.

`layout` takes the markup and the fillers off a note, and `dating` finds the day that each passage counts from.
`clauses` cuts a passage so that each piece tells of one time; `marking`, `details` and `titles` read such a piece.
`listener` follows each plan through its `corrections`, or `by_model` has a model find the plans. `sifting` keeps those
that were made, `placing` asks the resolver for their times, and `events` makes items of them. `edits` changes an item.
"""
