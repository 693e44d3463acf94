"""The two trained models. They only give scores: `intent` and `marks` decide what those mean.

A linear model is quick, and sorts out the mail that surely asks nothing. A small transformer, the network, reads the
rest. `training/` makes the weights of both.
"""
