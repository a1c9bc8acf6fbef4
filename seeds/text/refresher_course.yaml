refresher_course_joining:
  - >-
    Dear <me>,


    Our records show that this course is due, and a place has been reserved for you.


    Course: <scene.course>

    When: <session>

    Where: on your own premises

    Booking: <ref>


    <scene.joining>


    Anyone who misses the first ten minutes cannot be certified. The fee has been settled by <persona.company>.


    <school>
  - >-
    Hello <me.first>,


    You are booked on <scene.course> on <session>. Our trainer will come to you.


    <scene.joining>


    Please tell the trainer in confidence of anything that may affect your taking part. There is nothing to pay.
    Booking reference <ref>.


    Course Administration, <school>
refresher_course_certificate:
  - >-
    This is to certify that <me> of <persona.company> completed <scene.course> on <session.day>, with a mark of
    <82..98> per cent.


    Certificate <ref>, valid for <scene.lasts>.


    Trainer's comment: <scene.comment>


    Please keep a copy in your training folder.


    <school>
refresher_course_scenes:
  - course: Resuscitation update
    lasts: one year
    joining: >-
      You will be kneeling on the floor and doing two minutes of compressions on a manikin, so wear something
      suitable. We bring a training defibrillator.
    notes: >-
      Shout for help, send a named person for the defib, "you in the blue".

      Gasping is not breathing.

      30 and 2, 5 to 6 cm, let the chest come right back up.

      Swap every 2 min, I was fading at 90 seconds.

      Pads on bare dry skin, keep going while they're put on.


      Find out who checks the expiry on the nearest pads.
    comment: Good depth. Tends to speed up.
  - course: Lifting and carrying
    lasts: two years
    joining: >-
      The session uses real loads from your own workplace. Please pick out two things that people find awkward to
      move, and wear flat closed shoes.
    notes: >-
      First question is whether it needs lifting at all. Split the box, use the trolley.

      Load close, feet apart, move the feet and don't twist.

      Heaviest stock between knee and chest height. Ours is on the floor.

      Two-person lift, one calls it.

      Most injuries are from ordinary things done tired.


      Trainer didn't like the step into the <here.store>.
    comment: Satisfactory. Reminded to assess the load before lifting.
  - course: Fire warden refresher
    lasts: two years
    joining: >-
      Part of the session is outdoors with a gas-fired tray and practice extinguishers. Please look at your own
      evacuation plan beforehand.
    notes: >-
      Job is to sweep and report, not fight it.

      Back of the hand on the door first. Check toilets. Shut doors behind.

      One extinguisher, exit at your back, and if that doesn't do it leave.

      Don't hold the horn on the CO2.

      If someone refuses to go, note where and tell the crew.


      We have no plan for a visitor who can't walk far. Raise it.
    comment: Clear, loud instructions in the exercise.
  - course: Handling conflict
    lasts: three years
    joining: >-
      We will work through situations that you have met yourselves. There is a little role play, but nobody is made to
      perform, and there are no physical techniques.
    notes: >-
      Stand at an angle, hands visible, know where the door is.

      Let them finish. It's usually under a minute.

      Never "calm down" or "it's policy".

      Say what you CAN do, offer two options.

      Handing over to a colleague often works by itself.

      Agree a phrase that means come here now.


      I explain too early. People can't hear reasons while they're still angry.
    comment: Took a full part, and brought a useful example.
  - course: Safe use of chemicals
    lasts: two years
    joining: >-
      Please bring one product from your own cupboard, in its container, along with its safety data sheet if you can
      find it.
    notes: >-
      Sections 2, 4 and 8 of the sheet are the ones to read.

      Product into water, and measure it. Stronger doesn't clean better.

      Contact time! Ours needs 5 min wet and we wipe it straight off.

      Never into a drinks bottle.

      Eyes, 15 min of rinsing, longer than you'd think.


      Check whether our gloves are right for the descaler.
    comment: Found the data sheet, which few do.
  - course: Safeguarding awareness
    lasts: three years
    joining: >-
      This session covers signs that a child or an adult may be at risk, and what to do. Some people find the examples
      upsetting, and you may step out at any point.
    notes: >-
      Notice, write down, pass on. Not our job to investigate.

      Their words exactly, with date and time. No leading questions.

      Never promise to keep it secret.

      Small things count, someone else may hold the other pieces.

      Applies to young staff and placements too.


      Poster in the <here.rest> has an old number on it.
    comment: Thoughtful answers to the case studies.
  - course: Looking after personal information
    lasts: one year
    joining: >-
      A short session for people who are seldom at a computer. It deals with paper, telephones, photographs and
      conversations, and ends with ten questions.
    notes: >-
      Most leaks are paper and talk.

      Caller wants details, ring back on the number we hold.

      No work photos on own phones if names are in shot. Whiteboard!

      People can ask to see what we wrote about them, so write it that way.

      Lost something, say so the same day.


      Got the question on how long to keep things wrong.
    comment: Revise retention periods.
  - course: Supervising new starters
    lasts: three years
    joining: >-
      Think of one task that you often have to teach. You will be asked to teach it to another person in five minutes,
      so bring whatever it needs.
    notes: >-
      Show at full speed, show slowly, they talk me through it, they do it.

      "Any questions?" gets nothing. Ask them to tell it back.

      One correction at a time.

      Say why, or the step gets dropped.

      Hands in pockets while they try.


      I skipped three steps in my demo because I no longer know I do them.
    comment: Patient. Could let the learner struggle a little longer.
  - course: Steps and ladders
    lasts: three years
    joining: >-
      Please have every ladder, step and kick stool on the premises brought to one place. We will inspect them
      together as part of the session.
    notes: >-
      Check feet, stiles, locks each time.

      Face the work, belt buckle between the sides.

      Three points of contact, so no two-handed boxes. Pass them down.

      Not the top two treads.

      Most bad falls are from under 2 m.

      Lock the door if working behind it.


      Chairs came up. Everyone looked at the floor.
    comment: Carried out a thorough pre-use check.
  - course: Stress and fatigue in teams
    lasts: two years
    joining: >-
      For anyone who leads a shift or a small team. You will not be asked to talk about your own health or to name
      colleagues.
    notes: >-
      Look for change in a person, lateness, snapping, going silent.

      Ask twice, the first answer is always fine.

      Side by side doing a job is easier than across a table.

      Listen, don't fix. Know where to point them.

      Short turnarounds do more harm than long days.


      If I skip breaks they think they have to.
    comment: Engaged well with the discussion.
