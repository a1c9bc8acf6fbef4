# Mail that the persona starts and does not send. Most break off, and none settles anything.
unsent_mails:
  - to: <boss>
    subject: Workload
    text: I've been meaning to raise this for a while. Between <project> and everything else, I don't think I can keep
  - to: <peer>
    subject: What you said at the <occasion>
    text: >-
      I'd have appreciated hearing your doubts about <project> before everyone else did. <I'm sure you didn't mean it to
      land that way, but|It's not the first time, and>
  - only: not hands_on
    to: <client>
    subject: "<project>: some context"
    text: >-
      I think it's worth setting out how we got here. The original request was for one thing, and since then we have
      been asked for


      1.

      2.
  - to: <supplier>
    subject: <Job>, again
    text: This is the <third|fourth> time I've had to ask about the <job>, and frankly
  - only: not hands_on
    to: <boss>
    subject: An idea, possibly a bad one
    text: >-
      What if we <paused <project> for a month and finished everything else|stopped producing the <document> and saw who
      noticed>? Hear me out.


      For:

      - frees up <peer.first>


      Against:
  - only: not hands_on
    to: <peer>
    subject: <project> <document>
    text: Here it is at last. The main changes are XXX and the figure on page <2..8> (CHECK THIS before sending).
  - only: [not hands_on, not remote]
    to: <junior>
    subject: Some feedback
    text: "First of all, the <document> has a lot going for it. I did wonder whether\n\n(better said in person?)"
  - to: <boss>
    subject: My role
    text: >-
      It's been a while since we talked about where my job is heading. Over the past year I have taken on <project>, and
  - to: <client>
    subject: Checking in
    text: I hope all is well at <client.organisation>. <I just wanted to|I'm just writing to> <touch base|see whether>
  - to: <peer>
    subject: Favour
    text: You don't happen to know where the <project> <document> lives, do you? I've looked in the obvious pl
  - to: <supplier>
    subject: Brief for the <job>
    text: "What we need:\nBy when:\nBudget: ask <boss.first>\nWhat good looks like:"
  - to: <peer>
    subject: Sorry
    text: I was short with you about <project>, and it had more to do with my week than with
  - only: [not hands_on, not student]
    to: <boss>
    subject: <project> update
    text: >-
      Good news: <the <document> is nearly there|the <metric> has stopped falling>.

      Less good: <problem>.

      What I need from you:
  - to: <junior>
    subject: Things I wish someone had told me
    text: >-
      1. Nobody reads past the first paragraph.

      2. <Ask <peer.first> before you ask anyone else|"Roughly when?" is always a fair question>.

      3.
  - to: <client>
    subject: About the timetable
    text: >-
      <project> is going to take slightly longer than


      <project> remains broadly on course, although


      I wanted to give you early warning that
  - to: <peer>
    subject: Do we need the <occasion>?
    text: >-
      I added up what the last one cost in people's time, and <I wish I hadn't|it comes to about a week>. Would it be
      heresy to
  - to: <supplier>
    subject: Your price for the <job>
    text: Thank you for this. It's rather more than we had in mind, and I wonder if there's any <room to|way of>
  - to: <boss>
    subject: <junior.first>
    text: >-
      I'd like to put in a word for <junior.first>, whose work on <project> has been well beyond the job. For example,
      (find the good example)
  - only: not student
    to: <peer>
    subject: "<Metric>: am I misreading this?"
    text: "Your sheet seems to show the <metric> going the opposite way from mine. Unless the columns are\n\noh."
  - to: <boss>
    subject: Conference
    text: There's a two-day event on <persona.industry> later in the year that I think would be worth my time, because
  - to: <client>
    subject: Thank you
    text: >-
      It was good of you to <stand up for <project> with your board|be so patient over the <document>>. I know that it
      can't have been
  - only: not hands_on
    to: <junior>
    subject: Could you take this on?
    text: >-
      Would you have time to <chore>? It's quite simple, you just open the tracker and then, well, first you need access
      to


      Quicker to do it myself.
