"""Common first names, for where nothing else tells a person from a place or a stray word."""

FIRST_NAMES = frozenset(
    """aaron abby adam aditya ahmed aisha al alan alex alexander alexandra ali alice alison amanda amir amit amy ana
    andrea andrew andy angela anil anita anjali ann anna anne annie anthony arjun ashley barb barbara becky ben benjamin
    beth betty bill bob bobby brad brandon brenda brian bruce carl carla carlos carmen carol caroline casey catherine
    cathy charles charlie chen chloe chris christina christine chuck cindy claire clara colin craig dad dan dana daniel
    danny dave david debbie deepa dennis dev diana diane dick diego donna doug ed edward elena elizabeth ella ellen
    emilia emily emma eric erin ethan eva fatima felix fiona frank fred gary george gina grace greg hana hannah hans
    harry hassan heather helen henry hiro hugo ian ines ingrid irene isabel ivan jack jacob jake james jamie jan jane
    janet jason javier jay jeff jen jennifer jenny jeremy jess jessica jill jim jo joan joanna joe john jon jonas
    jonathan jordan jorge jose joseph josh juan judy julia julie justin karen karl kate katherine kathy katie keith
    kelly ken kenji kevin kim kyle larry lars laura lauren lee lena leo liam lily linda lisa liz lucas lucy luis luke
    lydia maggie marco marcus margaret maria marie mark marta martin mary matt matthew max maya meg megan mei melissa
    mia michael michelle miguel mike mina mohammed molly mom monica morgan mum nadia nancy natalie nathan neha neil nick
    nicole nina noah nora olga oliver olivia omar oscar owen pablo pam pat patrick patty paul paula pedro peggy pete
    peter phil pierre pooja priya rachel rahul raj ravi ray rebecca rich richard rick riley rita rob robert robin roger
    ron rosa ruth ryan sally sam samantha samir sandra sanjay sara sarah sasha scott sean sharon simon sonia sophie stan
    stefan stephanie stephen steve steven sue sunil susan tara taylor ted tess theo thomas tim tina todd tom tomas tony
    tracy vanessa victor vikram wei wendy william yuki yusuf zach zara zoe""".split()
)
