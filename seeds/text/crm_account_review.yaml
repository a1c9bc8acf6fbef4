# These suit any regular account of any trade. <who> is the contact's first name.
crm_account_reviews:
  - >-
    Proper catch-up with <who>, first in a while. They've had a difficult few months, two people off
    and one big cost they hadn't planned for. Not cutting anything with us yet, but everything is being
    looked at. I asked what they'd drop first if they had to and didn't get a straight answer.

    Don't bring up money next time unless they do.
  - >-
    Asked <who> how we could do better and got more than I bargained for.

    - Hears from three different people here and doesn't know who does what.

    - Our mails are too long.

    - Was told once that someone would ring back, and nobody did.

    Nothing against the work itself. Went through names and roles there and then. The missed call was
    probably me.
  - >-
    <who> is training up a deputy and wants them to sit in on things with us. Decisions stay with <who>.
    The deputy joined for the last ten minutes and asked good questions, including why we do it the
    way we do, which I couldn't fully answer. Keep writing to <who>, who will forward.
  - >-
    Talked about the year ahead. <who> thinks it'll be much like this one. There's an idea about expanding,
    but it was there last year as well and depends on someone else agreeing. Asked for as much warning
    as possible if it does go ahead. I wouldn't put anything in the forecast.
  - >-
    Awkward one. <who> remembers me agreeing to something extra at no cost, and I have no note of it
    and don't think I would have. It's small. Said we'd honour it this once, and that I'll confirm things
    in writing from here on, which went down a bit stiffly. Ended all right.
  - >-
    Went back over how they first came to us, as I'm trying to work out where people hear of us. It
    was a personal recommendation, and <who> never looked at the website. Has stayed because we pick
    up the phone and own up to mistakes. Didn't know about half of what we do.
  - >-
    They've changed their computer system and it's going badly. Lost some history, including most of
    our correspondence. <who> asked for copies of the last twelve months, no hurry. Expect slow replies
    and the odd duplicate for a while. Mostly I just listened.
  - >-
    <who> has been asked to show that they've checked everyone they deal with, and had a form to go
    through: insurance, complaints, data, environment. Did it together on the phone to save time. We
    have no written environmental policy and I said so. Doesn't think it will matter.
  - >-
    Rang because we'd heard less from them than usual and I was worried. Nothing wrong, <who> has just
    been buried and seemed surprised that I'd noticed. Went through what's open between us, and it's
    all in hand. Prefers a text first to see if it's a good time.
  - >-
    Raised the last-minute requests with <who>. There have been several and each one pushes someone
    else back. <who> says they get sprung on them too, from above. Agreed that a rough warning is better
    than none, even if it changes. We'll see. Have had this conversation before.
  - >-
    <who> met one of our newer people and wasn't sure about them at first, thought they seemed unsure.
    Has come round since, as they went away and found the answer instead of guessing. Would still like
    me on anything unusual. Will pass on the good half.
  - >-
    Someone claiming to be from us mailed <who> about changed bank details. Address was one letter off.
    They didn't act on it, because the tone was wrong. Confirmed that nothing has changed and that we
    would never do it by mail. Asked for the original to be forwarded. No sign that it came from our
    end.
