scanned_work_papers:
  - only: not remote
    name: whiteboard
    text: |-
      <project>
      NOW / NEXT / LATER
      now: agree what "done" means (<me.first>)
      now: list of who's affected (<junior.first>)
      next: small trial, 2 wks
      next: talk to <supplier.organisation> re lead times
      later: everything else
      RISKS - people away, cost creep, nobody reads the <document>
      who tells <client.first>?? -- after trial NOT before
      [arrow] ask <peer.first> what happened last time
      PLEASE DO NOT WIPE
  - only: not remote
    name: sticky-notes
    text: |-
      KEEP
      quick catch-up at start of day
      pairing new people up
      <peer.first>'s checklist
      STOP
      changing plan after it's gone out
      "quick favours"
      writing same thing in 2 places
      leaving it for the next person
      START
      say when something's finished
      label things!!
      proper breaks
      ask the people who do the job
      [three dots] writing same thing in 2 places
      [five dots] changing plan
  - name: business-card
    text: |-
      <supplier.organisation>
      <supplier>
      <supplier.title>
      <supplier.email>
      Established service. Straight answers.
      (reverse, handwritten)
      best before 10 or after 4
      ask about rate for regular work - said "there's room"
      new system at their end, quote our ref on everything
      knows <peer.first> from a previous job
  - name: notebook-page
    text: |-
      call w/ <client.first>, <client.organisation>
      - happy overall, BUT hears things late
      - wants 1 short update not 3 long ones
      - their boss asking about <project>, needs a line to give
      - budget next yr "flat at best"
      - someone new starting their side, will intro
      I said: will think about format. Did NOT promise dates
      ? did they ever get the <document>
      tell <peer.first>
      [illegible] parking
  - only: not remote
    name: delivery-note
    text: |-
      DELIVERY NOTE  No. <10000..99999>
      Quayside Workplace Supplies
      Deliver to: <persona.company>
      Item / Ordered / Sent
      Paper towels, case / 4 / 4
      Hand soap 5 L / 2 / 2
      Refuse sacks heavy duty / 6 / 3
      Marker pens black, box / 1 / 1
      First aid refill / 1 / 0
      Balance to follow. This is not a request for payment.
      Shortages or damage must be reported within 3 days.
      Received by: <junior.first>
      (handwritten) one soap leaking, driver saw it
  - only: not remote
    name: near-miss-form
    text: >-
      NEAR MISS REPORT

      Reported by: <junior>

      Where: just inside the back entrance

      What happened: Came in carrying a box and slid on the wet floor where the mat usually is. Caught the door frame.
      Did not fall.

      Injury: none

      Why do you think it happened: Mat was taken away for cleaning and there isn't a spare.

      Action at the time: mopped, put the sign out

      Suggestion: get a second mat

      Seen by: <me.first>

      This form is for learning and is not used for discipline.
  - only: not remote
    name: fire-drill-record
    text: >-
      EVACUATION DRILL RECORD

      <persona.company>

      Announced in advance: No

      Time to clear building: <3|4> min <10..55> sec (aim: under 3)

      All accounted for: Yes, after a recount

      Observer: <peer>

      Comments: Nearly everyone left by the main door although the side exit was closer. Two people went back for
      phones. Visitor book was not brought out. Alarm is faint in the store with the door shut.

      Actions: sounder to be checked, remind all about side exit

      Repeat in six months
  - name: marked-up-page
    text: >-
      <Document>   DRAFT   page 2

      It is anticipated that the revised arrangements will be implemented in due course, subject to the availability
      of resources.

      (margin) when? who?

      All relevant parties have been consulted.

      (margin) have they? not <peer.first>

      The <metric> is expected to improve significantly.

      (margin) by how much - or cut

      Further details are given in the appendix.

      (margin) there is no appendix

      (bottom) otherwise fine. half the length if poss
  - name: training-handout
    text: >-
      EMERGENCY FIRST AID AT WORK - pocket summary

      Danger: is it safe for you?

      Response: shout, tap the shoulders

      Airway: tilt the head, lift the chin

      Breathing: look and listen for up to 10 seconds

      Not breathing normally: call emergency services, send for a defibrillator, start compressions. Centre of chest,
      100-120 a minute.

      Breathing: recovery position, keep checking

      Burns: cool running water for 20 minutes

      Bleeding: firm direct pressure

      (handwritten) our box - who checks it?
  - name: thank-you-card
    text: >-
      To <me.first> and everyone at <persona.company>

      I meant to write sooner. I know that I was not the easiest person to deal with and that I changed my mind more
      than once. Nobody ever made me feel it. Please thank <junior.first> in particular, who rang back when promised,
      every time.

      The biscuits are for sharing.

      With best wishes,

      <given_name> <surname>

      This card is made from responsibly sourced board
  - only: hands_on
    name: weekly-checks
    text: |-
      WEEKLY CHECKS   initial each line
      Exits and walkways clear   OK
      Leads and plugs, no damage   1 taped lead, taken out of use
      Steps / ladder feet   OK
      Gloves, all sizes   no small
      Cleaning products labelled + shut away   unmarked spray bottle, emptied
      First aid box   OK
      Lights   one out over the sink
      Waste area   lid broken
      Done by: <junior.first>   Checked: <me.first>
      Keep completed sheets for 12 months
  - only: not hands_on
    name: process-sketch
    text: |-
      HOW IT WORKS NOW
      request comes in (mail / phone / corridor)
      to <junior.first>, logs it
      to <peer.first>, checks - WAIT 2-3 days
      back for missing info (about half!)
      to <me.first>
      to sign-off - WAIT ???
      done, but nobody tells the person who asked
      actual work = 2 hrs
      start to finish = <9..14> days
      ask for the right info at the START
      do small ones need checking twice?
  - only: not remote
    name: fridge-notice
    text: |-
      STAFF FRIDGE
      This is emptied on the last working day of every month. ANYTHING without a name and date goes, including the tub.
      Milk on the door is shared. Milk on the shelf is not.
      Please cover things in the microwave, and wipe it if you didn't.
      The dishwasher is not a cupboard.
      Thank you, <peer.first>
      (added in pen) who has all the forks
      (different pen) there were only ever 3
      (pencil) oat milk is mine but ask and you can have some - <junior.first>
  - name: back-of-envelope
    text: |-
      <project> - rough timing
      prep 3 days (<junior.first> 2, me 1)
      wait for <supplier.organisation> 2 wks?? say 3
      doing it 6 days
      checking 2
      fixing what checking finds 2
      = 13 days work but 6-7 wks on the calendar
      x 1.5 because always
      can't overlap w/ <document>
      don't say a number out loud until <peer.first> has seen this
  - only: not remote
    name: feedback-card
    text: >-
      TELL US HOW WE DID

      <persona.company>

      Were you made welcome?  (ticked) Yes

      Were things explained clearly?  (ticked) Partly

      Were you kept waiting?  (ticked) Yes

      Would you recommend us?  (ticked) Yes

      Anything else?

      No complaints about the people. I didn't mind the wait so much as not knowing how long it would be. Also the
      entrance is hard to find if you come from the other direction, I went past twice.

      Name (optional):

      May we contact you?  (ticked) No
