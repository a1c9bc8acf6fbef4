# What else a sender may have to tell the persona, as "subject / text". A world uses each once at most.
# None has a day, an amount or a person in charge, asks for anything, or names a project or a matter, so that it neither
# makes work nor says what the statement beside it is about.
staff_business:
  - Your notes / Thanks for the notes from the <occasion>. I've read them through and have nothing to add. I've put a
    copy in the team folder for the people who missed it.
  - Folder access / You should be able to open the shared folder again. The permissions were reset when it was moved,
    and I've had everyone put back on.
  - <Metric> / I looked into the dip in the <metric> that you spotted. Some entries went in late, and with those counted
    it's about where it usually is.
  - Thanks for stepping in / Thanks for speaking up at the <occasion>. I hadn't seen it from that side, and a couple of
    people said the same afterwards.
  - Found it / The folder I was asking everyone about has turned up. It had been filed under last year. Sorry if you
    spent any time looking.
  - One off your list / I had a quiet hour, so I went ahead and managed to <chore>. I know it usually ends up with you.
  - Template / I've taken the old logo and the dead link out of the template. It's saved over the old one, so you'll get
    it next time you start from there.
  - New starter / Our new starter says the time with you was the most useful part of the induction. I thought you'd like
    to know.
  - Keys / The spare keys are back on the hook. They went home in my coat pocket, for which apologies.
  - That snag / You asked how we got on with <problem>. It's dealt with, and I've written down what we did in case it
    comes round again.
  - Mailing list / You were on the team list twice, which is why you've been getting two of everything. I've removed the
    old address.
  - Feedback forms / I've been through the feedback forms. They're mostly kind. The one grumble that comes up more than
    once is how long we take to answer.
  - Printer / The printer is working again. The engineer says it was the rollers, and that the cheap paper doesn't help.
  - Course / The course you recommended was worth it. The second half especially, where we worked through our own
    examples. I've kept the handouts.
  - Your charger / The charger you lent me is back with your things. Thank you, it saved my afternoon.
  - Slides from the <occasion> / The slides from the <occasion> are in the usual place now. I took out the two that we
    skipped.
  - Contact list / I've brought the contact list up to date and taken off the people who have left. Your entry was right
    as it stood.
  - Kind words / Someone rang to say how well you'd handled their query. They didn't want anything, only to have it
    passed on.
  - Missed your call / Sorry I missed you earlier. I gather you got what you needed from someone else, so I won't ring
    back.
  - Checklist / I tried your version of the checklist and it's quicker than mine. I've switched over and binned the old
    copies.
  - Storage / I've cleared the bottom two shelves in the cupboard, so there's room again. Nothing with a name on it was
    thrown out.
  - Login trouble / My login is sorted, so I can stop borrowing other people's screens. It had locked itself after the
    update.
  - Reference / I've sent off the reference for our old trainee. I used your line about staying calm when it's busy.
  - Survey / The staff questionnaire has closed, and most of our lot filled it in. We'll see a summary but not the
    comments.
  - That article / Thanks for the article. I agree with the first half. The rest seems to assume twice the people we
    have.
  - Heating / Someone has finally been to look at the heating. A valve was stuck, which explains why one end was
    freezing and the other wasn't.
  - Chart / I've redrawn the chart of the <metric> with the longer run of figures, as you suggested. It looks a lot less
    alarming.
  - Old files / The old files have gone off to storage. I kept a list of what's in each box, and anything can be fetched
    back.
  - Leaving card / The leaving card has been all the way round now and I've handed it over. It went down very well.
  - Sorry about earlier / Sorry if I was short with you at the <occasion>. It wasn't about your point, which was fair.
    I'd come straight from a difficult call.
  - First aid box / The first aid box has been restocked, and the out-of-date things have gone. It's in the same place.
  - Signature / The form you signed has been accepted, so that's the end of it. They didn't need the second page after
    all.
  - Our visitors / The visitors found their way in and out without trouble. They were taken with how you explained
    things.
  - Spreadsheet / I found why the totals wouldn't agree. One row had been typed in as text. It's fixed, and I've locked
    the formulas.
  - Handover / Your handover was all I needed, thanks. Only one thing came up that wasn't in it, and that sorted itself
    out.
  - Shared inbox / The shared inbox is down to a single screen for the first time I can remember. Most of it was
    automatic notices.
  - Noticeboard / I've taken everything out of date off the noticeboard. If something of yours has gone, it's in the
    tray underneath.
  - Job advert / Thanks for reading over the advert. I cut the list of requirements by half, as you said, and it reads
    much better.
  - Phone / My work phone has been replaced. The number is the same, but I've lost my old texts.
  - Post / An envelope for you ended up in my pile. It's only a catalogue, and I've put it with your post.
  - Room / The room was double-booked after all, but the others moved without a fuss. No harm done.
  - How-to / I've written up how to <chore>, since it seems only two of us know. It comes to less than a page.
  - Fire drill / We were all out in good time at the drill. The only note was that someone went back for a coat.
  - Introduction / Thanks for putting me in touch with your old colleague. We had a good talk, and it saved me a lot of
    reading.
  - Labels / The new labels have come and they do fit. I've put them with the stationery.
outsider_business:
  - Your details / I've corrected the spelling of your name on our system. It had been wrong on everything we sent, and
    you were too polite to say.
  - Paperwork received / The signed paperwork reached us and is on file. Nothing was missing, so you won't be hearing
    from our office about it.
  - Thanks for your time / Thank you for making time for my colleague. They came back with a much clearer idea of how
    you work, which will save us both some questions.
  - Bounced mail / One of your mails was held up by our filter. I've found it and had your address marked as safe.
  - Our phones / If you tried to ring and got nothing, our lines were down for a while. They're working again and the
    numbers are unchanged.
  - Supplier form / Our accounts people have accepted the form from your side, so you're properly set up with us now.
  - Your feedback / I passed your comments on to the team. They've already changed the wording you found confusing.
  - Attachment / The attachment opened at the second attempt, so there's no need to send it again. The fault was at our
    end.
  - Insurance certificate / Our insurance has been renewed on the same terms. Your office has the new certificate for
    its records.
  - Thank you for the introduction / The people you mentioned us to have been in touch. Whether or not it comes to
    anything, it was good of you.
  - Duplicate statement / You may have had the same statement from us twice. It was a fault in the mailing, and the two
    are identical.
  - Visitor pass / I walked off with one of your visitor passes. It's in the post back to you, with my apologies.
  - Portal / Our customer portal has a new look. Your login is the same, and the old documents have all come across.
  - Good to meet / It was good to put a face to the name at last. I've told the others here that you're the one to thank
    for the clear paperwork.
  - Questionnaire / Thanks for filling in our questionnaire. I know that they're a chore, and we do read them.
  - Copies / I've taken your general address off our circulation list, as your office wanted. Things will come only to
    you.
  - Photographs / We've decided not to use the photographs from your place in our brochure, so there's no permission
    form after all.
  - Audit query / Our auditors picked your account as one of their samples. They found what they wanted in our files and
    won't be contacting you.
  - Out of office / Sorry about the automatic reply you had from me. I'd forgotten to turn it off, and I am here as
    usual.
  - Parking / For whenever you next visit, the spaces by our front door are now for visitors, and you no longer need a
    permit.
  - Brochure / Our new brochure is on its way to you by post. There's little in it that you don't know already.
  - Query answered / The question I left with your office has been answered, so you can ignore the message if it reaches
    you.
  - Large files / We can take large attachments now, so there's no more need to split things over several mails.
  - Old records / We've been through our old files for you and found nothing that needed returning. The duplicates have
    been shredded.
  - Umbrella / The umbrella left in our meeting room turned out not to be yours. Its owner has claimed it.
  - Terms / We've had our standard terms rewritten in plainer language. Nothing in them has changed in substance.
  - Your colleague / Please know that your colleague was a great help when I rang. I didn't catch the name, but it was
    all sorted in one call.
  - Newsletter / You were added to our newsletter without being asked, which shouldn't have happened. I've taken you
    off.
  - Reception / Our reception has moved to the ground floor. The postal address is the same.
  - Reference / Thank you for agreeing to be a reference for us. In the end they didn't take any up, so you're spared
    the call.
close_business:
  - Photos / I've finally been through the photos from last time. There's a really nice one of you, and about thirty of
    my thumb. I'll bring them on my phone.
  - That recipe / I made your recipe and it worked, even with half the things missing. There was none left for the next
    day.
  - Your book / I've finished the book you lent me. I didn't see the ending coming at all. It's by the door so that I
    remember to give it back.
  - Found them / My glasses have turned up, so you can stop looking. They were in the other coat.
  - All clear / The dentist found nothing to do, after all my worrying. Thanks for listening to me go on about it.
  - That series / You were right about that series. I gave it two more episodes like you said, and now I can't stop.
  - Laptop / The laptop is behaving again. I did what you said and cleared out the downloads, and it was like getting a
    new one.
  - Plant / The cutting you gave me has a new leaf. I'm as surprised as you are.
  - Thank you / Thanks for the other night. I was in a foul mood when it started and a much better one by the end.
  - Phone / I've got my phone back with a new screen. Same number, and I didn't lose anything.
  - Scarf / That scarf isn't mine after all, mine was in the car. So it's still a mystery whose it is.
  - Cold / I'm over the cold at last, apart from the cough. I hope I didn't pass it on to you.
  - Shoes / I took the shoes back and they swapped them without a murmur. You were right that I should just ask.
  - Old pictures / I came across some old pictures of us while I was clearing a drawer. The haircuts! I've put them
    somewhere safe.
  - Work / That thing at work I was dreading went fine. Nobody even brought it up. So much for lying awake.
  - Podcast / I listened to the episode you sent while I was cooking. I'm not convinced, but I can see why you liked it.
  - Tap / The tap has stopped dripping. It only needed a washer, and I did it myself with a video.
  - Your dish / I've still got your dish. It's washed and in a bag, and I'll hand it over next time.
  - Walk / I tried that walk you told me about. It's lovely once you're past the road, though I'd wear boots another
    time.
  - Password / I got back into my account in the end. It was the old password with a capital letter. Sorry for all the
    messages.
  - Charity shop / The bags have finally gone to the charity shop, so you can see the floor again. I kept the blue
    jacket.
  - Bike / The bike's fixed. It was the cable and not the brakes, so it was a quick job.
  - Guess who / I ran into our old neighbour at the shops, who asked after you and hasn't changed a bit.
  - Paint / I went with the paler of the two colours in the end. You were right, the other would have been like living
    in a cave.
  - Jumper / The jumper fits, and I've hardly had it off. Thank you again.
  - Crossword / I got that last clue in the bath. It was an anagram all along, and I'm cross with both of us.
  - Library / I've joined the library again after you went on about it. I came out with five books and have opened one.
  - Sleep / I've been sleeping much better since I started leaving the phone in the kitchen. I hate that it works.
tradesman_business:
  - Your contact details / We had two records for you, one with an old address. I've merged them and kept the current
    one.
  - Thank you for the review / Thank you for the kind review. It makes a real difference to a small outfit like ours.
  - Missed call / The missed call you had from our number was me. It was only to check that we had the right number for
    you, and we do.
  - Our mails / Some customers have found our mails in their junk folder. We've changed a setting, which seems to have
    cured it.
  - Paper copies / I've noted that you'd rather have things by mail, so you won't get any more paper copies from us.
  - Form received / Your form has reached us and it's all in order. There's nothing more to fill in.
  - Phone line / Sorry if you've had trouble getting through. We had a fault on the line, which has been repaired.
  - Your question / You asked whether we keep records of past dealings. We do, and yours go back to when you first came
    to us.
  - Reminder texts / You may have had the same automatic reminder twice. That was our system, and it doesn't mean
    anything has been doubled up.
  - Website / Our website is back after its overhaul. The contact form now comes straight to us and not to an agency.
  - Privacy notice / We've updated our privacy notice. We hold the same details as before, and still don't pass them on.
  - Thanks for recommending us / Someone came to us on your recommendation, and I wanted to say thank you.
  - Name on our records / I've corrected the spelling of your surname on our records. Apologies that it took us so long
    to notice.
  - Leaflet / The leaflet you asked about is out of print, but everything that was in it is on our website.
  - Entrance / The work on the pavement outside is finished, so our front door is in use again.
  - Your comments / Thanks for telling us that our letter was hard to follow. You weren't the only one, and we've
    rewritten it.
  - Mailing list / I've taken you off our offers list, as you wanted. You'll still get anything that concerns you
    directly.
  - Lost property / The gloves that were handed in weren't yours after all. Sorry to have bothered you about them.
  - Voicemail / I got your voicemail, though it cut off halfway. A colleague tells me that your question has since been
    answered.
  - New system / We've moved to a new records system. Your history has come across, and your reference is the same.
  - Survey / If you get a survey in our name, it's genuine, but there's no obligation to fill it in.
  - Signature / The scan of your signature was clear enough, so we don't need the original.
and_other_business:
  - "<text>\n\n<business>"
  - "<text>\n\n<Separately|On another subject|One other thing>. <business>"
  - "<business>\n\n<text>"
  - "<business>\n\n<Also|One other thing|While I'm writing>. <text>"

# What a firm adds to its mails. A sender mostly keeps to one.
small_print:
  - This message is meant only for the person to whom it is addressed. If it has reached you by mistake, we would be
    grateful to be told, and for it to be deleted.
  - <speaker.organisation> keeps correspondence on file so that any of us can pick up where another left off. Our
    privacy notice explains what we hold, why, and for how long. A copy is on our website.
  - "Confidentiality: this mail may hold confidential information and is intended for its addressee. We scan
    what we send for viruses, but cannot answer for what happens to it on the way. Mail to and from
    <speaker.organisation> may be kept for our records and for training."
  - I sometimes write outside ordinary hours because it suits how I work. I don't expect anyone else to read or answer
    outside theirs.
  - Sent from my phone, so please excuse any typos.
  - Any views in this mail are the writer's own, and not necessarily those of <speaker.organisation>.
  - Replies to this address are seen by the whole office, so that nothing waits if one of us is out.
  - <speaker.organisation> will never ask you for a password by mail. If in doubt, ring us on the number you already have.
  - Pleased with <speaker.organisation>? Most of our work comes by word of mouth, so do pass our name on.
  - "About your data: <speaker.organisation> uses your contact details to deal with you and for nothing else. We do
    not sell them or add them to mailing lists. You have the right to see what we hold and to have mistakes put right,
    as our privacy notice explains. This message and any attachments are for the addressee alone."
  - <speaker.organisation> is trying to use less paper, so we write by mail wherever we can. This message is as good
    as a letter, and there is no need to print it.
