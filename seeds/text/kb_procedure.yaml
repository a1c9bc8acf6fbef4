kb_procedures:
  - only: not remote
    title: Dealing with a complaint
    text: >-
      This applies to complaints made in person, by phone or in writing.


      1. Anyone can take a complaint. Write down the person's name, how to reach them, what happened
      and what they would like done.

      2. If it can be put right on the spot, do that, and still record it.

      3. Otherwise we acknowledge it the same day and say who is looking into it. That must not be the person complained
      about.

      4. Speak to the staff involved before replying, and look at the records made at the time.

      5. The reply covers each point in the order that they raised it, says what we found, and tells
      them where to go if they are not satisfied.


      Saying sorry is not an admission of liability. If the reply is going to be late, write and say
      so. Complaints are filed apart from the person's ordinary record.
  - only: not remote
    title: If the building cannot be used
    text: >-
      Covers flood, fire, loss of water, or a police cordon.


      The most senior person who can be reached makes the decision and starts the phone tree. Each person
      rings the two names under theirs, and if one doesn't answer, rings that person's two as well.
      Do not come in to have a look.


      In the first hour: divert the main number, put a notice on the door and the website, and contact
      anyone who is expected that day. Then tell the insurer, and take photographs before anything is
      moved or thrown away.


      Two managers keep a printed copy of the contact list at home. Keep receipts for anything that
      you have to buy. When we last tested the phone tree it took <50|70|90> minutes and four numbers
      were wrong.
  - only: not remote
    title: Keys and passes
    text: >-
      Every key is numbered and signed for. Do not have copies cut, lend yours, or put a label on it
      that says what it opens. Spare keys are in the cabinet and go back the same day.


      A lost pass should be reported straight away so that it can be cancelled. There is no charge,
      and we would much rather cancel one that later turns up in a coat. If you have only left it at
      home, sign for a day pass.


      Please don't hold a secure door for someone you don't recognise, however awkward it feels. Ask
      who they have come to see and walk them there.


      The cabinet is checked against the register twice a year. At the last check there were <three|five|six>
      keys that nobody could match to a lock.
  - only: not remote
    title: Keeping and destroying records
    text: >-
      Each kind of record has a period in the retention schedule, which also says when it starts to run. If you can't
      find yours in the schedule, ask before doing anything.


      Boxes for storage need a contents list inside the lid, and on the outside the team, the date range
      and the year for destruction. "Misc" will be sent back. Take out plastic wallets and ring binders.


      Nothing is destroyed while there is a complaint, claim or investigation that it might bear on,
      even if its date has passed. Destruction is signed off by a manager, and we keep the contractor's
      certificate.


      The same periods apply to scans, mail and spreadsheets. Keeping things just in case is also a
      breach of the schedule.
  - title: 'Yearly appraisal: how it works'
    text: >-
      Answer the four questions in the handbook and send your answers to your manager a few days beforehand. They write
      up the notes after you have talked.


      Allow an hour, somewhere that you won't be interrupted. Nothing in it should be a surprise: concerns ought to have
      been raised at the time. Agree no more than three objectives, and say how you would both know that each was met.


      Pay is not decided at this meeting. If you disagree with what is written you can add your own
      comments, which stay with the form. People who joined in the last six months have a probation
      review instead.
  - title: Asking for training
    text: >-
      Talk to your manager first, then send the course outline, the full cost including travel, and
      a few lines on what you would do differently afterwards. Required training and renewals come first.
      What is left of the budget is shared out each quarter, so a no may only mean not yet.


      Don't book or pay for anything yourself until you have an answer. For long qualifications there
      is a separate agreement about repaying fees if you leave soon after.


      If you can't attend, tell us in time to send somebody else. We paid for <four|seven|nine> empty
      places last year. Afterwards, upload your certificate and be ready to give the team ten minutes
      on anything useful.
  - only: [not remote, not teacher]
    title: Taking work students
    text: >-
      We take at most two at a time, and only through a school or college, including relatives of staff.
      We need four weeks' notice for the insurer and the risk assessment.


      Each student has one named supervisor and a written plan for every day. They sign the confidentiality
      form on arrival and have it explained to them. They do not get their own login, and are never
      left in charge of anything or alone with members of the public.


      Ask before they sit in on any conversation. If a student doesn't arrive, ring the school straight
      away. Do not give lifts or swap personal numbers.


      Feedback from the last group was that everyone was kind and there was too much shredding.
  - title: Setting up your screen and chair
    text: >-
      Do this for any place where you sit for more than an hour, shared desks included.


      Raise the chair until your forearms are level with the keyboard. If your feet are then off the
      floor, ask for a footrest. The top of the screen should be at about eye level and an arm's length
      away, side on to any window. A laptop needs a stand and a separate keyboard.


      Short, frequent breaks do more good than one long one. Tingling, aching wrists or headaches at
      the end of the day are worth mentioning early.


      The self-assessment takes ten minutes and should be repeated if you move, become pregnant or have
      an injury. Please don't order your own chair.
  - only: not remote
    title: Threatening calls and suspicious post
    text: >-
      This is very unlikely, but whoever answers the phone or opens the post should have read it.


      On a call: stay on the line, and get a colleague's attention if you can. Write down the exact
      words, the time and any number shown. Notice the voice and background sounds. Then ring the police
      and tell the senior person present, who decides whether to evacuate. Do not set off the fire alarm
      yourself, as the usual exit may be the wrong one.


      With a package: put it down gently, leave the room, close the door and wash your hands. Don't
      carry it to show someone. Anyone who touched it should stay together, away from others, until
      help arrives.
  - only: not remote
    title: Water leaks
    text: >-
      The main stop valve is in the cupboard with the meter and has a blue tag. It turns clockwise and
      is stiff. Most basins and toilets also have their own small valve, which needs a flat screwdriver.
      One is taped inside the cupboard door.


      If water is near lights or sockets, keep people out and don't touch the switches. Stay out from
      under a sagging ceiling. Move papers and equipment if it is safe, put out the wet floor signs,
      and then ring the maintenance number. Say whether it is still running.


      Report stains and slow drips too. The last ceiling that we had to replace had had a brown patch
      on it for months, and everybody assumed that someone else had mentioned it.
  - title: Making documents readable
    text: >-
      For anything that goes to the public or to all staff.


      Put what the reader has to do in the first paragraph. Use 12 point or larger, aligned left, and
      real headings so that screen readers can find them. Avoid capitals, underlining and text over
      pictures. Spell out abbreviations, including the ones that we use all day.


      Don't rely on colour alone to carry meaning, and don't send a scan or a photo of text. Give a
      phone number as well as a web address.


      If somebody asks for large print or another format, note it so that they need not ask again. Large
      print means resetting it at 18 point. Enlarging it on the copier cuts off the edges.
  - only: not remote
    title: Getting rid of old equipment
    text: >-
      Nothing with a plug goes in the general waste, and nothing goes home with anyone without written
      agreement.


      Note the asset number, what is wrong with it and where it is. Anything that can store information,
      which includes copiers, phones and some label printers, has to be wiped and certified first. Check
      for a supplier's sticker, since leased items have to go back even when broken.


      Usable furniture is offered to other teams for two weeks and then to a reuse charity. Empty the
      drawers and look behind them.


      Collections are arranged when there is a full load. Until then, label the item and keep it where
      it is. The space under the stairs is not a store and has been picked up in two fire inspections.
  - only: not hr_manager
    title: When a colleague is bereaved
    text: >-
      Notes for managers, written at the request of staff who have been through it.


      On the first call, say that you are sorry and that work is taken care of. Don't ask when they
      will be back. Find out what they want others to be told and whether they would welcome messages.
      Agree one person to stay in touch.


      Take them off automatic reminders and move their deadlines without being asked. Before they return,
      offer a short visit or a half day. Some people want to talk about it and some want to be treated
      as usual, so ask.


      Concentration can be poor for months. There may be an inquest or an estate to deal with long after
      the funeral. Make a private note of the anniversary.
  - only: not remote
    title: Checking a delivery
    text: >-
      Count the boxes against the driver's note before you sign, and look at all sides. If there is
      no time to open them, write "unchecked" next to your name. Write down any damage on the driver's
      copy as well as ours.


      Open them the same day and compare the contents with the order, as well as with the packing slip.
      Most suppliers will not accept a claim after two working days. Photograph anything broken while
      it is still in its packaging.


      Initial and date the slip and pass it on, because the supplier can't be paid without it. Goods
      that nobody ordered should be refused. Toner and cleaning products have both been sent to us on
      spec and followed by a demand.
  - only: not remote
    title: Welcoming someone with access needs
    text: >-
      Ask what would help and take their word for it. Many needs are not visible, and we do not ask
      for proof.


      Speak to the person and not to their companion or interpreter. Face people when you talk, with
      your mouth uncovered. Offer an arm to someone who is blind and let them take it. Never move a
      wheelchair or a stick without asking. Assistance dogs are allowed in and should not be petted.


      The portable hearing loop is kept at the entrance and needs to be left on charge. The red cord
      in the accessible toilet must hang to the floor, so untie it if you find it looped up. If a visitor
      could not use the stairs in a fire, agree a plan when they arrive.
  - title: Declaring an outside interest
    text: >-
      Tell us if you have a second job or a business in the same field, or are close to someone who works for a supplier
      or is applying for a post here. Most declarations need no action at all. The point is that it is written down
      before anyone asks.


      Where there is an overlap, you will normally just be left out of that decision. For second jobs
      we also look at total hours and rest. You may not use our equipment, contacts or name for outside
      work.


      The form goes round once a year and has to be returned even if you have nothing to declare. If
      something changes in between, don't wait for the next one.
