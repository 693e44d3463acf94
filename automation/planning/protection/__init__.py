"""The scan behind `protect`: violations, the blocks that answer them, and further findings."""
