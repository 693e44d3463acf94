"""Common first names, for where nothing else tells a person from a place or a stray word."""

FIRST_NAMES = frozenset(
    """aaron adam ahmed aisha al alan alex ali alice amanda amy ana andrew andy anna anne barb becky ben beth betty
    bill bob bobby brian carlos carol cathy chris chuck cindy claire dad dan dana daniel dave david debbie dev dick
    diego ed elena emily emma eric fatima frank george grace greg hannah helen ian jack jake james jamie jane jason
    jay jeff jen jennifer jess jessica jim jo joe john jon jordan jose josh julia julie karen kate kathy katie ken
    kevin kim larry laura lee leo linda lisa liz lucy luis maggie marco marcus margaret maria mark mary matt max maya
    meg mei mia michael michelle mike mohammed mom mum nadia nancy nick nina olivia omar pat patty paul peggy pete
    peter priya rachel raj ravi rebecca rich richard rick rob robert robin ron ryan sam sara sarah scott sean sophie
    stan steve sue susan taylor ted tim tina tom tony wei yuki zoe""".split()
)
