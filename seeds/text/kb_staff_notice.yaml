kb_staff_notices:
  - title: Spotting fake requests to change bank details
    category: Information
    text: >-
      We have had <two|three> emails that appear to come from suppliers and ask for payment to a new
      account. They quoted real order numbers.


      Do not reply or ring the number in the message. Pass it to whoever pays the supplier, who will
      call a number that we already hold.
    later: There has been another, this time by letter on headed paper. The same applies.
  - title: Where the defibrillator is
    category: Safety
    text: >-
      It is in the green cabinet inside the main entrance. The cabinet is not locked. You do not need
      training: open the lid and it tells you what to do, and it will not shock anyone who doesn't need
      it. Send somebody else to call an ambulance.
    later: If you hear it chirping, that is the battery warning. Please tell someone.
  - title: Naming and filing documents
    category: Information
    text: >-
      Start the name with the date, year first, then the subject. Leave out "final" and your initials.
      Keep one copy in the shared folder and send links.


      Anything saved on a desktop is not backed up and will be lost if the machine is replaced.
    later: There is no need to rename old files.
  - title: Personal parcels
    category: Building
    text: >-
      Small personal deliveries are tolerated but nobody will sign for them, chase them or keep them
      cold. Last month we took in a set of tyres. Anything not collected within a week goes to lost
      property.
  - title: Lost or stolen work devices
    category: IT
    text: >-
      Report it as soon as you notice, at any hour, so that it can be locked. Don't wait to see whether
      it turns up. Say where you last had it and whether it was unlocked. For a theft we also need a
      police reference.
    later: This includes your own phone if it has work mail on it.
  - title: Working alone in the building
    category: Safety
    text: >-
      If you are first in or last out, make sure that someone knows and tell them when you leave. Keep
      the outer door locked. No ladders, heavy lifting or unexpected visitors while you are on your
      own.
    later: >-
      The last person out should check the toilets before setting the alarm. We have now locked somebody
      in.
  - title: Counselling and advice line
    category: People
    text: >-
      All staff and the people they live with can use the advice line free of charge. It covers money,
      legal and family matters as well as up to <six|eight> counselling sessions. We are told how many
      people call and nothing else. The number is on the poster in the staff room.
    later: Several people asked whether you need a manager's referral. You don't.
  - title: What goes in which bin
    category: Building
    text: |-
      Our last <two|three> recycling collections were rejected.
      Mixed recycling: clean paper, card, cans, bottles.
      General: coffee cups, food wrappers, paper towels.
      Locked bin: anything with a name on it.
      Batteries go in the tube by the entrance.
    later: Black sacks are refused whatever is in them, so use the clear ones.
  - title: If a journalist contacts you
    category: Communications
    text: >-
      Be polite, take their name, outlet, question and deadline, and say that someone will call back.
      Do not confirm or deny anything, including whether a person works here. Nothing is off the record.
      Then tell your manager straight away.
  - title: Gifts from clients and suppliers
    category: Conduct
    text: >-
      Chocolates, flowers and the like can be accepted and shared. Cash and vouchers cannot. Anything
      offered while we are choosing a supplier must be declined, and entered in the gifts register even
      so. If in doubt, write it down.
    later: Home-made cake does not need to be registered.
  - title: Bicycle storage
    category: Building
    text: >-
      The rack has room for <10|12|16> bikes. Use your own lock, and do not chain anything to the handrail,
      which is an escape route. Electric bike batteries may not be charged indoors. Bikes are left at
      your own risk.
    later: Two bikes with flat tyres have been tagged and will go to a charity if nobody claims them.
  - title: Power cuts
    category: Building
    text: >-
      Emergency lights last about three hours. Doors with pass readers unlock, so someone must stay
      by the entrance. Desk phones will not work. Keep fridges shut, switch off anything that heats,
      and note the time that the power went and came back.
  - title: Someone asks for the information we hold on them
    category: Information
    text: >-
      A request can be spoken or written and need not use any special words. There is a legal time limit,
      which starts when any of us receives it, so pass it on the same day. Do not tidy or delete anything.
      Messages and handwritten notes count.
    later: Check who you are talking to before confirming that we hold anything at all.
  - title: Recommending someone for a vacancy
    category: People
    text: >-
      Give us their name before they apply. If they are hired and pass probation you get a thank-you
      payment with your salary. You cannot take part in the interview or be their manager. Former employees
      don't count.
  - title: Contractors on the premises
    category: Safety
    text: >-
      Contractors sign in, wear a badge and are met by whoever booked them. Drilling, hot work and anything
      on the roof need a permit first. If somebody with a ladder says that they are expected, check.
    later: That goes for regulars too.
  - title: Using chatbots and online translators
    category: IT
    text: >-
      Do not paste names, records or anything confidential into a tool that we have not approved. General
      wording and public information are fine. You are responsible for what you send out, so check figures
      and references yourself. This is interim guidance.
    later: Free sites that convert or merge PDFs are covered by this as well.
  - title: Keeping your emergency contact up to date
    category: People
    text: >-
      When a colleague was taken ill recently, the number we held had been out of use for years. Please
      check yours under My details, and add a second person if you can. They are used for nothing else.
    later: About <half|a third> of us have done it so far.
  - title: The quiet room
    category: Building
    text: >-
      The small room past the stairs is for prayer, expressing milk, or ten minutes when you need them.
      It cannot be booked and is not for calls or lunch. Slide the sign across when you are in. Please
      don't store things there.
  - title: Lifting and carrying
    category: Safety
    text: >-
      Most of our injuries last year came from moving ordinary things: boxes of paper, water bottles,
      a table. Split the load, use the trolley and clear your route first. Do not stand on chairs. There
      is a kick stool in the store.
    later: The trolley has gone missing. Would whoever has it bring it back.
  - title: Taking photos at work
    category: Communications
    text: >-
      Ask everyone in the picture, and say where it will appear. Look at what is behind them: screens,
      whiteboards and passes can all be read when enlarged. Anyone can change their mind later, and
      we take it down.
  - title: Raising a concern in confidence
    category: Conduct
    text: >-
      If you think that something unsafe or dishonest is going on, you can go to any manager, not only
      your own, or use the outside reporting line. You do not need proof. You can stay anonymous, although
      it is then harder to tell you what came of it.
  - title: Phrases for difficult calls
    category: Communications
    text: >-
      Let them finish. Say back what you understood, then what you can do and when. Avoid "calm down"
      and "it's our policy". If you are sworn at or threatened, give one warning and then end the call.
      Make a note, and take a few minutes before the next one.
    later: You do not have to give your surname.
