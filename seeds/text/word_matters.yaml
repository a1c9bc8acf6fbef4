# Small matters that the persona has a reason to hear of, told as a storyline's facts are. None asks anything of them.
# `why` gives that reason and the name in <full>. <about> is the name, or the `kind` alone. <value> is what it `takes`.
word_work_matters:
  - circle: staff
    name: door pass handout
    kind: handout
    takes: day
    why: Your pass has been sticking too, hasn't it? They've agreed to a <full> for everyone.
    says: The <about> is on <value>. Yours will be left for you, and the old one works until then.
  - circle: staff
    name: kitchen tap repair
    kind: repair
    takes: day
    why: You weren't the only one to report it, and the <full> has finally been approved.
    says: The plumber can do the <about> on <value>. The water will be off for an hour first thing.
  - circle: staff
    name: heating engineer visit
    kind: visit
    takes: day
    why: I passed on what you said about the temperature in here, and we're getting a <full>.
    says: The <about> is on <value>. I'll let them in and show them your corner.
  - circle: staff
    name: pension statement mailing
    kind: mailing
    takes: day
    why: You asked when we'd see our pension figures. There's a <full> coming.
    says: The <about> goes out on <value>, to home addresses.
  - circle: staff
    name: staff survey write-up
    kind: write-up
    takes: day
    why: Thanks for filling in the survey. Yes, we do all get to see the <full>.
    says: The <about> comes out on <value>, comments and all, with no names.
  - circle: staff
    name: wifi upgrade
    kind: upgrade
    takes: day
    why: About the signal dropping where you sit. There's a <full> on the way.
    says: The <about> is on the night of <value>. Same network name afterwards.
  - circle: staff
    name: fire alarm test
    kind: test
    takes: day
    why: You wanted warning before the next <full>, after last time.
    says: The <about> is on <value>, before most people are in. Two short bursts.
  - circle: staff
    name: <word_coined> exam result
    kind: result
    takes: day
    why: Thanks again for testing me on all that. Now it's just the wait for the <full>.
    says: I get the <about> on <value>. You'll hear either way.
  - circle: staff
    name: chair delivery
    kind: delivery
    takes: day
    why: I put your name down for one of the decent chairs, so you're in the <full>.
    says: The <about> is on <value>. They take the old ones away.
  - circle: staff
    name: staff newsletter piece
    kind: piece
    takes: day
    why: Thanks for the quote you gave me for the <full>.
    says: The <about> runs on <value>, with your bit near the top.
  - circle: staff
    name: <word_coined> sponsored ride
    kind: ride
    takes: amount
    why: Thanks for sponsoring me for the <full>. I can nearly walk again.
    says: The <about> raised <value> in the end, yours included.
  - circle: staff
    name: <word_coined> Hospice collection
    kind: collection
    takes: amount
    why: Thanks for what you put into the <full>. I still have the tin to count.
    says: The <about> came to <value>. It's been paid in.
  - circle: staff
    name: coffee machine repair
    kind: repair
    takes: amount
    why: I know you miss it as much as I do, so I've asked about a <full>.
    says: They want <value> for the <about>. Facilities are paying.
  - circle: staff
    name: yearly training allowance
    kind: allowance
    takes: amount
    why: You asked what the <full> will be next year.
    says: The <about> will be <value> a head next year. Nothing changes this year.
  - circle: staff
    name: first aider role
    kind: role
    takes: person
    why: You asked who to go to now that the <full> is changing hands.
    says: <Value> has the <about> now, and the green box stays where it is.
  - circle: staff
    name: pension helpline contact
    kind: contact
    takes: person
    why: You were asking for a real person at the pension people. We do have a <full>.
    says: Our <about> is <value>.
  - circle: staff
    name: building manager job
    kind: job
    takes: person
    why: You asked who we moan to about the doors, now the <full> has changed hands.
    says: <Value> has the <about> now. Same number as before.
  - circle: outsider
    name: joint case study
    kind: case study
    takes: day
    why: Thank you for letting us quote you in the <full>.
    says: The <about> goes on our site on <value>, worded as you approved it.
  - circle: outsider
    name: phone system changeover
    kind: changeover
    takes: day
    why: Sorry you couldn't get through to us. We have a <full> coming, and not before time.
    says: The <about> is on <value>. My own number stays the same.
  - circle: outsider
    name: <word_coined> Road office opening
    kind: opening
    takes: day
    why: You asked whether we were moving. Not us, only accounts, after the <full>.
    says: The <about> is on <value>. Keep writing to me as usual.
  - circle: outsider
    name: trade awards shortlist
    kind: shortlist
    takes: day
    why: Thank you for the reference. We're now waiting on the <full>.
    says: The <about> is announced on <value>. If we're on it, it's partly your doing.
  - circle: outsider
    name: new portal launch
    kind: launch
    takes: day
    why: I passed on your complaint about our website, and it's one of the things fixed in the <full>.
    says: The <about> is on <value>. Your login carries over.
  - circle: outsider
    name: <word_coined> School appeal
    kind: appeal
    takes: amount
    why: Thank you for the raffle prize that your people gave to the <full>.
    says: The <about> closed at <value>, and the school has asked me to thank you.
  - circle: outsider
    name: accounts desk handover
    kind: handover
    takes: person
    why: You asked who picks up queries here after the <full>.
    says: After the <about> it will be <value>. The address stays the same.
word_private_matters:
  - circle: close
    name: <word_coined> Road viewing
    kind: viewing
    takes: day
    why: I rang about that place you sent me, and I'm trying to get to the <full>.
    says: The <about> is on <value>. I'll send you pictures.
  - circle: close
    name: knee scan
    kind: scan
    takes: day
    why: I did what you said and went to the doctor. They want a <full>.
    says: My <about> is on <value>. I can get myself there, don't fuss.
  - circle: close
    name: second interview
    kind: interview
    takes: day
    why: Your changes to my letter worked! They want me back for a <full>.
    says: The <about> is on <value>. I feel sick already.
  - circle: close
    name: new sofa delivery
    kind: delivery
    takes: day
    why: I went for the green one, like you said. Now I'm just waiting on the <full>.
    says: The <about> is on <value>, so you'll have somewhere to sit next time.
  - circle: close
    name: blood test results
    kind: results
    takes: day
    why: Stop worrying, I've had it done. It's only the <full> to come.
    says: I get the <about> on <value>. I'll tell you straight away.
  - circle: close
    name: <word_coined> choir audition
    kind: audition
    takes: day
    why: I blame you for this. I've put in for the <full>.
    says: My <about> is on <value>. No audience, thank goodness.
  - circle: close
    name: cataract consultation
    kind: consultation
    takes: day
    why: You asked after my neighbour. She's been referred for a <full>, and I'm taking her.
    says: Her <about> is on <value>. She says to thank you for asking.
  - circle: close
    name: old bike sale
    kind: sale
    takes: amount
    why: The photos you took did the trick, I've had three people on about the <full>.
    says: I got <value> from the <about>. Next coffee's on me.
  - circle: close
    name: washing machine repair
    kind: repair
    takes: amount
    why: I rang that man you told me about for the <full>.
    says: The <about> came to <value>. All paid, and it spins!
  - circle: close
    name: <word_coined> charity swim
    kind: swim
    takes: amount
    why: Thank you for sponsoring my <full>. I've only just warmed up.
    says: The <about> raised <value>, with yours.
  - circle: close
    name: delayed flight claim
    kind: claim
    takes: amount
    why: I sent off the <full> with the wording you gave me.
    says: They've paid <value> on the <about>. You were right, I admit it.
  - circle: close
    name: deposit dispute
    kind: dispute
    takes: amount
    why: I took your advice and didn't drop the <full>.
    says: I'm getting <value> back from the <about>.
  - circle: close
    name: family tree project
    kind: project
    takes: person
    why: I'm finding out who has the old photos you wanted, from the <full>.
    says: <Value> has all the stuff from the <about>, and is scanning it for us.
  - circle: close
    name: beginners' pottery class
    kind: class
    takes: person
    why: You wanted to know who teaches my <full>, in case you ever try it.
    says: <Value> takes the <about>. Very patient, luckily.
  - circle: tradesman
    name: <word_coined> Lane resurfacing
    kind: resurfacing
    takes: day
    why: You asked our crew how long the noise would go on from the <full>.
    says: The <about> finishes on <value>. Your street stays open throughout.
  - circle: tradesman
    name: street tree pruning
    kind: pruning
    takes: day
    why: Thank you for reporting the low branch. It's on our list for the <full>.
    says: The <about> is on <value>. You don't need to be in.
  - circle: tradesman
    name: street light repair
    kind: repair
    takes: day
    why: Thank you for reporting the lamp that's out. We've been given the <full>.
    says: We're doing the <about> on <value>. No access is needed.
  - circle: tradesman
    name: <word_coined> Street shop reopening
    kind: reopening
    takes: day
    why: You left your address with us to hear about the <full>.
    says: The <about> is on <value>, with the same hours as before.
  - circle: tradesman
    name: old records valuation
    kind: valuation
    takes: amount
    why: Thanks for the photos that you sent for the <full>.
    says: Our <about> comes to <value> for the lot. There's no obligation and no time limit.
  - circle: tradesman
    name: donated books sale
    kind: sale
    takes: amount
    why: You asked to hear how the boxes you left with us did in the <full>.
    says: Your boxes made <value> in the <about>, which has gone to the food bank.
  - circle: tradesman
    name: <word_coined> Park allotment list
    kind: list
    takes: person
    why: You asked who keeps the <full>, which you're still some way down.
    says: <Value> keeps the <about>, and will write if a plot comes up.

# How it is told: in short or in full, in a document, and what then becomes of it.
word_plots:
  - {short: true}
  - {short: true}
  - {filed: true}
  - {filed: true}
  - {filed: true, corrected: true}
  - {short: true, corrected: true}
  - {retracted: true}
  - {provisional: true, corrected: true}

word_day_revised:
  - The <about> has moved to <value>.
  - It's going to be <value> for the <about> now.
word_amount_revised:
  - The <about> turns out to be <value>.
  - Make that <value> for the <about>.
word_person_revised:
  - It's <value> you want for the <about> now.
word_answer:
  - <source.first> is the one to ask, I only know what I've been told.
  - I did hear from <source.first> about it. Nothing for me to do, anyway.
  - Fine, as far as I know. <source.first> would know more.

# The value, as the persona would note it down.
word_of_days:
  - {sort: date, rumour: that the <about> is on <value>}
word_of_amounts:
  - {sort: figure, rumour: that it's <value> for the <about>}
word_of_people:
  - {sort: name, rumour: that it's <value> for the <about>}

# The layouts of sheet_rows_frame, as cells.
word_sheets:
  - rows: [[<About>, rough working], [So far, <text>], [Anything else, "?"]]
  - rows: [[What, Notes], [<About>, <text>], [Other bits, none yet]]
