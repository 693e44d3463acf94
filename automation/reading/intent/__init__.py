"""What a message does: it asks to meet, accepts, declines, withdraws, nudges, or does nothing.

A reader gives a `Verdict` on the text; ours is in `builtin`. `rules` holds that against the headers (`envelope`) and
adds the `details`, which makes the `Intent`.
"""
