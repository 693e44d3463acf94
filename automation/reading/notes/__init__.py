"""Events in notes and transcripts, on top of the time reader.

`layout` takes the markup and the fillers off a note, `clauses` cuts what is left so that each piece tells of one time,
`events` follows the plans through their corrections and cancellations, and `when` settles each one's start or says why not.
"""
