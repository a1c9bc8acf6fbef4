# How any fact reaches the persona. Options may be gated by the speaker's circle: by_staff, by_outsider (a client or a
# supplier), by_close (family and friends) or by_tradesman (an outsider to private life).

# The source names the matter in full, and commits to nothing.
opener:
  - I haven't forgotten about the <about>. I'll let you know where things stand.
  - There are a couple of things to sort out at my end on the <about>, and I'll be in touch when I have.
# A message that names the matter only in short. The source named it in full in a <first> of the day <opened>.
follow_up:
  - Following on from my <first> of <opened.day>. <text>
  - This is about the <first> that I sent you on <opened.day>. <text>
plain_subject: [Update, One more thing, Following up, Quick one]
named_subject: [<About>, About the <about>]
text_frame: [<text>, <text> <sender.first>]
voicemail_frame: ["Hi <me.first>, it's <sender.first>. <text> Thanks, bye.", "Hello, it's <sender.name> for <me.first>. <text> Bye now."]

# Someone else asks after the matter, and the persona's query then refers to it by that.
asks_after:
  - Where did things get to with the <about>?
  - I was asked about the <about> earlier and didn't know what to say. Is it in hand?
roundabout:
  - the thing <asker.name> asked about in that <medium> on <asked>
  - that thing <asker.name> chased me about in a <medium> on <asked>
