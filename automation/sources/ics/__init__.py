"""The .ics format, as calendar files, feeds and the invitations in mail use it.

`text` cuts a calendar into blocks, `event` parses one, `series` and `repeats` find when it takes place, and `export`
gathers the busy time. A library for the repeats is not used, because it lost busy time on real exports.
"""
