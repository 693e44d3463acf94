"""Only a plan that was made gets a card. It is Wednesday, March 3, 2027, 10:00 in Chicago."""

from tests.notes.hearing import cases, end, events, heard, start


@cases("""
    Ines: Are you around for lunch Thursday at noon? // Tom: No, sorry, I can't. =>
    Ines: Coffee on Friday at ten? // Tom: Afraid not. =>
    Ines: Can we do the review Monday at three? // Tom: Let me check and get back to you. =>
    Ines: Shall we meet tomorrow at two? // Tom: I'm out tomorrow. =>
    Ines: Dinner Saturday at seven? // Tom: I'd love to but I have a wedding. =>
    Ines: How about a call Tuesday at four? // Tom: Hmm, not sure, maybe. =>
    Ines: Want to grab drinks Friday at six? // Tom: Nah. // Ines: Okay, fine. =>
    Ines: Could you do a demo Friday at two? // Tom: That doesn't work for me. =>
    Ines: Nice work. // Tom: Thanks. // Ines: Could we have a sync Friday at two? =>
    Ines: Let's have lunch Friday at one. // Tom: Sorry, I can't. // Ines: Pity. =>
    Ines: Lunch Friday at one? // Tom: I wish I could, but I'm away. =>
    are you free for coffee friday at ten no sorry I can't =>
    Ines: Are you free for coffee Friday at ten? // Tom: Yes, sounds good. => Coffee 03-05 10:00
    Ines: Coffee Friday at ten? // Tom: No, sorry. How about eleven? // Ines: Sure. => Coffee 03-05 11:00
    Ines: Lunch Thursday at noon? // Tom: I can't do Thursday. Friday? // Ines: Friday works. => Lunch 03-05 12:00
    Ines: Can we do the review Monday at three? // Tom: No problem. => Review 03-08 15:00
    Ines: Dinner Saturday at seven? // Tom: Can't wait! => Dinner 03-06 19:00
    Ines: Demo Friday at two? // Tom: Let me check. Yes, that works. => Demo 03-05 14:00
    Ines: Demo Friday at two? // Tom: Sure. I have a question about the slides. => Demo 03-05 14:00
    Ines: Shall we meet tomorrow at two? // Tom: Tomorrow at two works. => Meeting 03-04 14:00
    Ines: Can we meet Monday at ten? // Tom: No, I can't. // Ines: Tuesday at ten? // Tom: No, sorry. =>
    Ines: Let's meet Friday at ten. // Tom: That won't work. =>
    Ines: Let's meet Friday at ten. // Tom: No, sorry. =>
    Ines: Does Tuesday at three work for the review? // Tom: No, Tuesday's no good. =>
    Ines: Does Tuesday at three work for the review? // Tom: It does. // Ines: Great. => Review 03-09 15:00
    Ines: Can we do Thursday at one? // Tom: Sure. => Meeting 03-04 13:00
    Ines: Can we do Thursday at one? // Tom: No. =>
    Ines: News? // Tom: I rang Mo and we agreed that we would have a video call on Friday. => Video call None
    Ines: How do we rate it? // Tom: On a scale from one to five with three as the norm. =>
    Ines: Drinks tonight at six? // Tom: Not tonight. =>
    Ines: Drinks tonight at six? // Tom: I wish. // Ines: Okay. =>
    Ines: Drinks tonight at six? // Tom: I'm in! => Drinks 03-03 18:00
    Ines: Lunch on Friday at one? // Tom: You bet. => Lunch 03-05 13:00
    Ines: Lunch on Friday at one? // Tom: I'm swamped. // Ines: Okay. =>
    Ines: Can we do the review Friday at two? // Tom: We'll see. =>
    Ines: Could we do the review Tuesday at ten? // Tom: Tuesday at ten is hopeless. // Ines: Pity. =>
    Ines: Demo on Monday at four? // Tom: Where? // Ines: Room 2. // Tom: Go on then. => Demo 03-08 16:00
    Coffee with Al Friday at 10? => Coffee with Al 03-05 10:00
""")
def test_a_proposal_needs_a_yes(text, expected):
    assert heard(text) == expected


@cases("""
    we really should get together sometime, maybe next week =>
    we should do lunch one of these days =>
    let's grab coffee sometime next week =>
    I'd love to have dinner with them at some point this month =>
    maybe a trip in April =>
    I wonder whether Tess would be up for lunch on Friday =>
    hoping to get to the gym tomorrow =>
    it would be nice to catch up next week =>
    might go to the concert on Saturday =>
    no absolutely no meeting on October ninth =>
    there won't be a standup on Friday at 9 =>
    we don't have a meeting on Monday =>
    we're not having the retro on Thursday at 3 =>
    okay so no class next Tuesday =>
    nine to the ninth. Three forty-two =>
    two to the tenth is ten twenty-four =>
    it ran three hundred cases in ten minutes =>
    the score was five to three on Sunday =>
    True. Tomorrow at two. =>
    we need to schedule a meeting next week =>
    nope no meeting on April second =>
    there's definitely not a meeting on Friday =>
    they meet on Tuesdays =>
    I read chapter five on the twelfth =>
    sales were flat March 1-15 =>
    the sale runs March 10-14 =>
""")
def test_a_wish_a_denial_or_a_number_is_no_plan(text, expected):
    assert heard(text) == expected


@cases("""
    uh the the boiler guy said he'd come by a week from Monday at two => Boiler guy 03-15 14:00
    the plumber said she'll stop by two weeks from tomorrow at nine => Plumber 03-18 09:00
    um the the inspection guy said he'd come by a week from Friday at one => Inspection 03-12 13:00
    I told Marta we'd meet. That's on the ninth. I think we said half past two. => Meeting with Marta 03-09 14:30
    I promised Omar we'd have lunch. It's on Friday. We said one o'clock. => Lunch with Omar 03-05 13:00
    so we've got another meeting in thirty minutes => Meeting 03-03 10:30
    okay so I guess we are gonna have the budget review on Friday at three => Budget review 03-05 15:00
    don't forget that there is a parent teacher conference on Monday at four => Parent teacher conference 03-08 16:00
    I think I have my dentist appointment tomorrow at two => Dentist appointment 03-04 14:00
    Take Max to the vet Friday at 3 => Take Max to the vet 03-05 15:00
    she wants to do a design review with Ann on Monday at 11 => Design review with Ann 03-08 11:00
    Thu // 11-12 roadmap w/ Lee => Roadmap with Lee 03-04 11:00
    Fri // 2-3 hiring plan // 4 budget w/ Kim => Hiring plan 03-05 14:00; Budget with Kim 03-05 16:00
    Mon: // - 9-9:30 1:1 w/ Bo // - 1-2 QBR => 1:1 with Bo 03-08 09:00; QBR 03-08 13:00
    Thu // standup 930 // 1130 dentist => Standup 03-04 09:30; Dentist 03-04 11:30
    Thu // roadmap 11-12 => Roadmap 03-04 11:00
    dentist tmrw 230 => Dentist 03-04 14:30
    thu 11-12 roadmap => Roadmap 03-04 11:00
    Talked to Ben. We're meeting Thursday at four. => Meeting with Ben 03-04 16:00
    I said I'd call Priya. That's tomorrow. I think we said three. => Call Priya 03-04 15:00
    I told Helen I'd meet her. It's on the 15th. Around four. => Meeting with Helen 03-15 16:00
    <b>Dentist</b> Friday at 3<br> => Dentist 03-05 15:00
    the landlord is stopping by on Thursday at six => Landlord 03-04 18:00
    meet Noor at eight => Meet Noor None
    standup tomorrow at 3 => Standup 03-04 15:00
    birthday party Saturday at 11 => Birthday party 03-06 11:00
""")
def test_a_plan_gets_the_title_that_a_person_would_write(text, expected):
    assert heard(text) == expected


@cases("""
    Offsite March 22-24 in Austin => Offsite 03-22 03-25
    Mom's birthday March 20 => Mom's birthday 03-20 03-21
    dad's bday on the 14th => Dad's bday 03-14 03-15
    Vacation April 5 to April 9 => Vacation 04-05 04-10
    PTO next week => PTO 03-08 03-13
    OOO Friday => OOO 03-05 03-06
    I'm on vacation from March 15 through March 19 => Vacation 03-15 03-20
    Lisbon trip Mar 30 - Apr 2 => Lisbon trip 03-30 04-03
    Grandma visiting March 12-14 => Grandma visiting 03-12 03-15
    PyCon May 14-16 => PyCon 05-14 05-17
    Workshop all day Friday => Workshop 03-05 03-06
    training on Monday, all day => Training 03-08 03-09
    camping this weekend => Camping 03-06 03-08
    Sales conference Tuesday through Thursday => Sales conference 03-09 03-12
    retreat starts March 22 for three days => Retreat 03-22 03-25
    out of office until Friday => Out of office 03-03 03-06
    our anniversary is June 2 => Anniversary 06-02 06-03
    Conference March 2-4 => Conference 03-02 03-05
    Offsite March 22-24, no wait, March 23-25 => Offsite 03-23 03-26
    Fri // Ana's birthday => Ana's birthday 03-05 03-06
    Offsite March 22 and 23 => Offsite 03-22 03-24
    Thanksgiving at mom's Nov 25 => Thanksgiving 11-25 11-26
    Out of office Thursday and Friday => Out of office 03-04 03-06
    Grandma is visiting March 12 through March 15 => Grandma visiting 03-12 03-16
    Offsite March 22-24 pushed a week => Offsite 03-29 04-01
    day off on Monday => Day off 03-08 03-09
""")
def test_some_events_take_whole_days(text, expected):
    (item,) = events(text)
    assert (item.all_day, f"{item.title} {start(item)} {end(item)}".replace(" 00:00", "")) == (True, expected)


@cases("""
    Birthday dinner Friday => no hour is named
    Conference call Friday => no hour is named
    Lunch March 22-24 => no hour is named
    Offsite Thursday March 5 => March 5 is a Friday
    Dentist Friday after the school run => no hour is named
    Dentist at 3 on payday => "payday" was not understood
    Dentist next week at 3 => no single day is named
    Call with Ann at 3pm the day after the launch => it counts from a day that is not named
    明天下午三点和王经理开会 => "明天下午三点和王经理开会" was not understood
""")
def test_other_events_stay_open(text, expected):
    assert [(item.span, item.reason) for item in events(text)] == [(None, expected)]


@cases("""
    yoga every tue + thu 6:30am => 03-04 06:30 FREQ=WEEKLY;BYDAY=TU,TH
    swim every mon/wed/fri 7am => 03-05 07:00 FREQ=WEEKLY;BYDAY=MO,WE,FR
    gym every M/W/F 6pm => 03-03 18:00 FREQ=WEEKLY;BYDAY=MO,WE,FR
    piano Tuesdays & Thursdays at 4 => 03-04 16:00 FREQ=WEEKLY;BYDAY=TU,TH
    yoga tue/thu 6:30am weekly => 03-04 06:30 FREQ=WEEKLY;BYDAY=TU,TH
    choir every Wednesday at 7pm => 03-03 19:00 FREQ=WEEKLY;BYDAY=WE
    standup every day at 9:15 => 03-04 09:15 FREQ=DAILY
""")
def test_a_series_keeps_each_of_its_days(text, expected):
    (item,) = events(text)
    assert f"{start(item)} {item.recurrence}" == expected
