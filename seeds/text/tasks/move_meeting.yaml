move_meeting_title: ["<Matter> <review|kick-off|check-in|walkthrough>", "<host.organisation>: <matter>", "<Matter> with <host.first>"]
move_meeting_place: [Meeting room <1..6>, Their office, Phone, ""]
move_meeting_subject: ["<Matter>: <moving our meeting|new time?|diary clash>", Our meeting about the <matter>]
move_meeting_says:
  - I can't do <old.day> for the <matter>, as <clash>. I could do <value> instead, same length as before.
  - <Clash> on <old.day>, so that won't work for me. Would <value> suit you for the <matter>?
  - >-
    I've been through my calendar for our meeting on the <matter>. <Value> is clear, so let's have that in place of
    <old.day>.
  - I've checked with the others here, and <value> is when we can meet about the <matter>. Sorry about <old.day>.
  - only: brisk
    text: "<Matter>: <old.day> is out, <clash>. Make it <value>."
  - only: brisk
    text: Need to move the <matter> meeting. I can do <value>. Same length.
  - only: brisk
    text: <Value> for the <matter>, please, instead of <old.day>. I've held it at my end.
  - only: brisk
    text: Can't keep <old.day>. New time for the <matter> is <value>, if you can update yours.
  - only: warm
    text: >-
      I'm so sorry about <old.day>, but <clash>. I'd still love to talk through the <matter>, and I've kept <value> free
      for you.
  - only: warm
    text: >-
      Thanks for bearing with me on the <matter>. Could we say <value>? It's the one stretch where I won't have to rush
      off.
  - only: warm
    text: >-
      I hate moving things, but <clash> on <old.day>. <Value> would be lovely for the <matter>, if that's all right with
      you.
  - only: warm
    text: >-
      I've had a shuffle and can give the <matter> my full attention on <value>. I hope losing <old.day> isn't a
      nuisance.
  - only: formal
    text: >-
      I regret that I am unable to attend on <old.day>, as <clash>. I should be grateful if our meeting about the
      <matter> could take place on <value>.
  - only: formal
    text: >-
      With regard to the <matter>, I can confirm that I am available on <value> in place of <old.day>. The duration is
      unchanged.
  - only: formal
    text: Please accept my apologies for <old.day>. I have reserved <value> for our discussion of the <matter>.
  - only: formal
    text: I would like to rearrange our meeting on the <matter> for <value>, since <clash> on the original date.
move_meeting_tentative:
  - It looks as if I'll have to move our <matter> meeting from <old.day>. I'm hoping for <value>.
  - <Clash> on <old.day>, so I'm looking for another time for the <matter>. <Value> is one possibility.
  - For the <matter>, <value> might be free instead of <old.day>.
  - only: brisk
    text: <Matter> meeting will have to move. Possibly <value>.
  - only: warm
    text: I wanted to warn you early that <old.day> is looking difficult. I may be able to do <value> for the <matter>.
  - only: formal
    text: I anticipate having to rearrange our meeting on the <matter>, possibly to <value>.
move_meeting_revised:
  - Me again about the <matter>, sorry. Could we make it <value> instead?
  - I'd like to bring a colleague, which means a different time. Please put the <matter> down for <value>.
  - only: brisk
    text: Another change on the <matter>. Now <value>.
  - only: brisk
    text: Reshuffle at my end. <Matter> moves to <value>.
  - only: warm
    text: You'll be tired of hearing from me! I've been rearranging my week, so it's <value> for the <matter> now.
  - only: warm
    text: I'm embarrassed to ask twice, but I need to move the <matter> to <value>.
  - only: formal
    text: I am sorry to trouble you again. I must ask that the <matter> meeting be moved to <value>.
  - only: formal
    text: Following a change to my schedule, the time for the <matter> is now <value>.
move_meeting_reported:
  - that <host.organisation> want the <matter> meeting on <value>
  - that <host.first> might be after <value> for the <matter>
  - that your <matter> meeting is moving to <value>
  - that someone from <host.organisation> mentioned <value> for the <matter>
move_meeting_draft:
  - About the <matter>, how would <value> be for you? I'd need to shift a couple of things but
  - If it's easier I could probably offer <value> for the <matter>. Let me check with
  - I wonder whether <value> would give us both longer to prepare for the <matter>, although
  - Is <value> any good for the <matter>? Ignore this if you've already
move_meeting_namesake:
  - >-
    We met briefly last year and you mentioned the <matter>. I know it went to another firm, but I'd love to show you
    what <namesake.organisation> would do next time. I could do <value>.
  - >-
    You won't know me. I'm with <namesake.organisation>, and I hear you're running the <matter>. Could I have twenty
    minutes to introduce us? <Value> would work.
  - >-
    I've just taken over this area for <namesake.organisation>. We haven't worked with you before, but we do jobs like
    your <matter>. I'm nearby on <value> if you'd like a first chat.
  - >-
    A customer of ours gave me your name. I gather you already have someone for the <matter>, but if you'd like a second
    price from <namesake.organisation>, I'm free on <value>.
move_meeting_query:
  - >-
    I've got a meeting coming up on <it>, and they can't make it any more. Move it to when they said they could. No need
    to mail them, but if you do, give the new date and time.
  - The supplier wanted another time for our meeting on <it>. Shift it in my calendar, please. Any mail to them
    must have the new date and time in it.
  - can you fix my calendar for the meeting on <it>? they asked for another time and I never moved it. if you mail
    them, spell out the new date and time
move_meeting_clash:
  - I have to be at another site
  - the colleague who does our pricing is away
  - I am double-booked
  - another job has overrun and I am needed there
  - we have an inspection
  - I have a hospital appointment
  - we are two people short
  - I am on a course
  - we are moving premises
  - I have to attend a funeral
  - our own supplier is coming in
  - I am covering for a colleague
move_meeting_excuse:
  - I was looking at a colleague's calendar instead of my own.
  - I had the wrong week open.
  - I had not allowed for the journey back from another job.
  - Our front desk had already given that time to someone else.
  - I confused your meeting with another customer's.
  - A booking that I thought was cancelled is going ahead.
  - My calendar had not updated on my phone.
move_meeting_aside:
  - I'll bring some examples of similar jobs.
  - If anyone else should be there, feel free to pass this on.
  - It would help to have a rough idea of quantities when we speak.
  - Our main line has been playing up, so email is the surest way to reach me.
  - only: brisk
    text: Nothing needed from you beforehand.
  - only: warm
    text: Looking forward to hearing more about it all.
  - only: warm
    text: I hope everything's going well at your end.
  - only: formal
    text: The points for discussion remain as agreed.
  - only: formal
    text: Our terms of business are available on request.
