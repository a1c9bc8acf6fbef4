# A scene has a `party`, a `topic`, an `invitation` to the party's lead, and may have a `recap` for afterwards.
video_calls:
  - party: <video_call_team>
    topic: <project> <check-in|catch-up>
    invitation: >-
      The <project> thread has reached <19..34> messages, so I've set up a call for <call>. Come with
      the one thing you're stuck on.
    recap: >-
      That was quicker than the thread. You're taking the <document>, <other.first> is dealing with <problem>, and
      I'll tell everyone else.
  - party: <video_call_client>
    topic: "<client.organisation>: <project> update"
    invitation: >-
      I've sent a link for <call>. <peer.first> will join for the detail. Is there anything you'd like us to prepare?
    recap: >-
      Thanks for your time. We owe you <a revised <document>|an answer on timing>, and you were going to find out <who
      else needs to see it|when your busy period starts>.
  - party: <video_call_supplier>
    topic: <Job> kick-off with <supplier.organisation>
    invitation: >-
      We're set for <call> to get the <job> going. <peer.first> will be on too, and knows the background far better than
      I do.
    recap: Good to get started. <peer.first> will send what you asked for, and we'll look out for your plan.
  - party: <video_call_team>
    topic: "Screen share: <problem>"
    invitation: I can't follow this one in writing. Could you show <other.first> and me on <call>?
    recap: >-
      Seeing it made all the difference. <It's smaller than I feared|It's worse than I thought, but at least I
      understand it>. Let me know what you need.
  - party: <video_call_wide>
    topic: <project> <run-through|progress call>
    invitation: >-
      <boss.first> would like to see where <project> has got to, so I've booked a call for <call>. Bring
      it as it stands, there's no need for slides.
    recap: >-
      That went well. <boss.first> <wrote afterwards to say so|only asks that many questions when interested>.
  - party: <video_call_client>
    topic: Questions on the <document> (<client.organisation>)
    invitation: >-
      Your questions on the <document> deserve better than a long mail. I've set up a call for <call>, with
      <peer.first>, who wrote the difficult parts.
    recap: >-
      I think we covered all but <the one about cost|the last one>, which I'll answer in writing. Sorry about <the
      echo|my frozen face halfway through>.
  - party: <video_call_supplier>
    topic: "<supplier.organisation>: halfway review of the <job>"
    invitation: Could you show us the <job> as it stands on <call>? No need to polish anything.
    recap: >-
      Thanks for that. We're happy with the direction. The one change is to <do the awkward part next, not last|check
      with <peer.first> before each stage>.
  - party: <video_call_outsider>
    topic: Comparing notes with <outsider.organisation>
    invitation: >-
      Thank you for agreeing to tell us how you handled your version of <project>. The link is for <call>,
      and my colleague <peer> will join us.
    recap: >-
      That was generous of you. Your point about <getting things in writing early|allowing twice as
      long for the last tenth> has already changed our plan. I'd be glad to return the favour.
  - party: <video_call_outsider>
    topic: 'First conversation: <outsider>'
    invitation: >-
      Thanks for your interest in helping with <project>. I've booked a video call for <call> with <peer>
      and me. It's informal, and there's nothing to prepare.
    recap: >-
      Thank you for talking to us. We have <two|three> more people to see, and you'll hear from us either
      way.
  - only: not student
    party: <video_call_team>
    topic: <Metric> review
    invitation: Let's look at the <metric> together on <call>. Could you have the raw figures open as well as the chart?
  - party: <video_call_wide>
    topic: "<project>: ready for the next stage?"
    invitation: >-
      I've put in a call for <call> to decide whether <project> moves on. Everyone gets asked yes or no, and no is an
      acceptable answer.
    recap: >-
      For the record: <yes, provided the <document> is finished first|not yet. We'll look again once we've dealt with
      <problem>>. Thanks for speaking up.
  - party: <video_call_client>
    topic: Introducing <peer.first> to <client.organisation>
    invitation: >-
      <peer> is going to be doing more on <project>, and I'd like you two to have met before you need each other. I've
      sent a link for <call>.
  - party: <video_call_supplier>
    topic: Go through <supplier.organisation>'s proposal
    invitation: >-
      We've read your proposal for the <job> and have questions, mainly about <what's left out|the timetable|who would
      actually do the work>. I've booked <call>.
    recap: >-
      Much clearer now, thank you. Could you put what you told us into the proposal itself? Others here will only see
      the document.
  - party: <video_call_team>
    topic: <project>, looking back
    invitation: >-
      The look back at the last stretch of <project> is on <call>. Please bring one thing to keep and
      one to stop.
    recap: >-
      Keeping: <the short written updates|working in pairs on the hard parts>. Stopping: <changing the
      plan by private message|starting new things before the old ones are closed>. Hold me to it.
  - party: <video_call_team>
    topic: Edit the <document> together
    invitation: >-
      We keep undoing each other's changes to the <document>. Shall we all do it at once on <call>?
      I've sent a link.
    recap: It's <two|three> pages shorter. I'll do a last read for typos.
  - only: client_work
    party: <video_call_joint>
    topic: '<client.organisation> and <supplier.organisation>: <job>'
    invitation: >-
      Instead of relaying messages about the <job>, I've put you and <supplier> of <supplier.organisation>
      on one call, on <call>.
    recap: >-
      I should have done that weeks ago. <supplier.first> will come to you directly on the practical
      points, and copy me in.
  - party: <video_call_client>
    topic: Feedback from <client.organisation>
    invitation: >-
      As promised, a call on <call> at which <peer.first> and I mostly keep quiet and you tell us how
      <project> looks from your side.
    recap: >-
      Thank you for being so frank. What I heard loudest was that <we ask for things at too short notice|you
      aren't always sure what happens next>. I'll come back with what we'll do about it.
  - party: <video_call_wide>
    topic: Next quarter's plan, first pass
    invitation: >-
      First go at next quarter is on <call>, with <boss.first> joining. Could you bring a rough size for what's left of
      <project>?
  - only: product_work
    party: <video_call_outsider>
    topic: <outsider.organisation> demo
    invitation: >-
      I've booked the demonstration for <call>. Please skip the company history and show us <how it
      copes with messy records|what an ordinary day with it looks like>.
    recap: >-
      Thanks for the demo. <It's more than we need at present|We liked it, but the timing is wrong>,
      so we'll leave it there for now.
  - party: <video_call_team>
    topic: Rehearsal for the <occasion>
    invitation: >-
      Let's run through the <project> piece once on <call>, to check the timing and the screen sharing.
    recap: >-
      We ran <two|three|five> minutes over, so I'll shorten my part. Otherwise we're in decent shape.
  - party: <video_call_outsider>
    topic: '<outsider>: background to <project>'
    invitation: >-
      Thank you for agreeing to talk about <project>. The link is for <call>. <peer> will join to take
      a note, and there's no need to look anything up beforehand.
    recap: >-
      Thank you, that filled in a good deal. I'll send you our note so that you can correct it. If you
      do come across the <letter|papers> that you mentioned, I'd be glad of a copy.

# Who joins. `lead` gets the persona's mails.
video_call_team:
  - lead: <peer>
    emails: [<peer.email>, <other.email>]
video_call_wide:
  - lead: <peer>
    emails: [<peer.email>, <other.email>, <third.email>, <boss.email>]
video_call_client:
  - lead: <client>
    emails: [<client.email>, <peer.email>]
video_call_supplier:
  - lead: <supplier>
    emails: [<supplier.email>, <peer.email>]
video_call_joint:
  - lead: <client>
    emails: [<client.email>, <supplier.email>, <peer.email>]
video_call_outsider:
  - lead: <outsider>
    emails: [<outsider.email>, <peer.email>]

# One in seven is called off.
video_call_fates:
  - held: as booked
  - held: as booked
  - held: as booked
  - held: as booked
  - held: as booked
  - held: as booked
  - cancelled: >-
      I'm sorry, but I've cancelled our call on <call.day>. <We aren't as ready for it as I thought, and I don't want to
      waste your time|Something has come up on <project> that needs all of us that day|One of us can no longer make it,
      and it's not worth doing by halves>. I'll be in touch when things are clearer.
