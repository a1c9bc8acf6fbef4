# How-to pages, each in the manner of the colleague who wrote it.
staff_handbook_pages+:
  - title: Showing someone a job for the first time
    kind: How-to
    by: <peer>
    blocks:
      - text: >-
          I wrote this after teaching three people in a row to <chore> and finding that all three did it differently,
          and none of them my way. That was my fault. What follows has worked better.
      - type: heading
        text: Beforehand
      - text: >-
          Do the job yourself once and notice what you actually do. There will be two or three steps that you no longer
          know you take. Choose a time when it doesn't matter if it takes three times as long. Check that they have
          their own login, key or whatever it needs, because if they learn it on yours they will have to learn it again.
      - text: >-
          Ask what they have done before. I once spent twenty minutes explaining something to a person who had been in
          charge of it at their last place.
      - type: heading
        text: The four goes
      - type: bullet
        text: >-
          First go: you do it at normal speed and they just watch. Tell them what it's for and who is stuck if it isn't
          done.
      - type: bullet
        text: >-
          Second go: you do it slowly and say why at each step. They take their own notes. Don't give them yours yet.
      - type: bullet
        text: "Third go: they tell you what to do and you do exactly that. This is where you find out what they missed."
      - type: bullet
        text: >-
          Fourth go: they do it. Keep your hands behind your back. Only interrupt for something dangerous or something
          that can't be undone.
      - text: >-
          Then have them do it again on a different day, with you within call. Everyone can do it straight afterwards.
      - type: heading
        text: Things to say
      - text: >-
          Say which parts are rules and which are only your habit. New people can't tell, and will either treat all of
          it as sacred or none of it. Show them what a wrong result looks like as well as a right one. Tell them about a
          time you got it wrong and what you did next.
      - text: >-
          Give them a point at which to stop and ask, for instance "if it doesn't come right the second time, fetch me".
          Otherwise the conscientious ones will struggle for an hour.
      - type: heading
        text: Things not to say
      - text: >-
          "Does that make sense?" always gets a yes. Try "what would you do first?" Also avoid "it's easy" and "you
          just". Leave the exceptions for another week, however interesting they are. I am bad at this.
      - type: heading
        text: Signing off
      - text: >-
          When they have done it properly three times alone, tell them so, tell their manager, and stop checking. If you
          keep going over their work in secret they will find out. Look in again after a month or so, as that is about
          when short cuts appear. Some of the short cuts will be improvements, so ask before you correct.
      - text: >-
          Added by <junior.first>: from the other side, it helped a lot to be told roughly how long it should take. I
          thought I was terribly slow and it turned out I was about normal. Also please tell us the names of things. I
          spent a week not knowing what people were asking me to pass on.
  - title: Phone calls and taking a message
    kind: How-to
    by: <other>
    blocks:
      - text: >-
          Several newer colleagues have told me that they dislike the phone and had hardly used one for talking before
          they came here. That is nothing to be ashamed of! Here is what I do.
      - type: heading
        text: Answering
      - text: >-
          Say "<persona.company>" and your first name, slower than feels natural. People don't take in the first second
          of a call. Have something to write on before you pick up. Get their name early and use it, and if you didn't
          catch it ask them to spell it. It only gets more embarrassing the longer you leave it.
      - type: heading
        text: A message that is some use
      - type: bullet
        text: Who rang, and from where.
      - type: bullet
        text: Their number, read back to them. Don't rely on the display, as it often shows a switchboard.
      - type: bullet
        text: What it is about, in a sentence. "Please call" tells nobody whether to drop everything.
      - type: bullet
        text: By when they need an answer, and when they can be reached.
      - type: bullet
        text: What you told them.
      - type: bullet
        text: Your own name, the date and the time.
      - text: >-
          Send it as a direct message. Scraps of paper end up stuck to the bottom of something. If it's urgent and you
          get no acknowledgement, it is still yours, so try someone else.
      - type: heading
        text: What to promise
      - text: >-
          Promise only what you will do yourself. "I'll give them the message straight away" is safe. "They'll ring you
          in ten minutes" is not. Never say where a colleague is or why they are out, and don't give out private
          numbers. "Not available just now" covers everything.
      - text: >-
          If you don't know the answer, say that you'll find out. Our <public> don't mind that nearly as much as they
          mind a confident guess that turns out wrong.
      - type: heading
        text: Holding and passing on
      - text: >-
          Ask before you put someone on hold, and go back to them every minute or so even with no news. Assume they can
          hear you. When you pass a call on, give your colleague the story so that the caller doesn't have to start
          again.
      - type: heading
        text: Upset callers
      - text: >-
          Let them get to the end. It rarely takes more than two minutes, though it feels longer. Then say back what you
          understood. You can be sorry that something has happened without knowing whose fault it is. If they swear at
          you or get personal, say once that you want to help and will have to end the call if it continues, and then do
          end it. Tell someone afterwards and have five minutes off. You will be backed up.
      - type: heading
        text: Sales calls
      - text: >-
          They will ask for "the person who deals with your energy" or claim to be returning a call. Ask them to write
          in. Don't confirm names or what equipment we have, and don't agree to be sent anything on trial. The firms we
          really use, such as <supplier.organisation>, know who to ask for.
      - type: heading
        text: Leaving a message yourself
      - text: Name, number, reason, number again. Keep private details out of it, since you don't know who will play it.
  - title: Naming files and finding the current one
    kind: How-to
    by: <peer>
    blocks:
      - text: >-
          At the last count the shared drive had <fourteen|nine|twelve> files with "<document>" in the name. Three were
          called final. The one in use was called "copy of new". Hence this page.
      - type: heading
        text: Names
      - text: >-
          What it is, who or what it is for, then the date with the year first so that it sorts. Use the words that
          another person would search for. Don't use your own name, "misc", "new", "latest" or "final". Don't put the
          name of a private individual in a file name, as names show up in lists and notifications where the contents do
          not.
      - text: >-
          Photographs and scans need renaming on the day. Nobody is ever going to open two hundred files called "scan"
          and a number.
      - type: heading
        text: One copy
      - text: >-
          Things that are kept up to date, such as the <paper>, have one file and no date in the name. Edit that file.
          The drive remembers earlier versions, so you need not make a copy to be safe. Send people a link, because once
          you attach it there are two.
      - text: >-
          Things that record a moment, such as what we sent to <client.organisation> on a given day, are saved in a form
          that can't be edited, with the date, and are never touched again. If it was wrong, issue another and keep
          both.
      - type: heading
        text: Templates
      - text: >-
          Copy first, then type. If you have typed over a template, don't try to put it back by hand. Restore the
          earlier version and tell the owner. Always start from the blank and not from the last one that you did, or the
          previous person's details will be left in somewhere, generally on page two.
      - type: heading
        text: Where
      - type: bullet
        text: File by subject. Nobody else knows who wrote it.
      - type: bullet
        text: No more than three folders deep.
      - type: bullet
        text: Anything that a colleague might need while you are ill goes in a shared folder.
      - type: bullet
        text: Anything about a person's health, pay or conduct does not.
      - type: bullet
        text: Your desktop and your downloads are not backed up.
      - type: heading
        text: If you find two that disagree
      - text: >-
          Do not assume that the later date is the right one. Opening a file and nudging a column changes the date. Ask
          the people who last edited each. When you know, carry over anything worth keeping, put SUPERSEDED at the front
          of the loser's name and move it to the archive. Don't delete other people's files.
      - type: heading
        text: Printed copies
      - text: >-
          Put the date of printing at the foot. Whoever changes the file is responsible for hunting down the printouts,
          including the laminated ones.
      - type: heading
        text: If something has vanished
      - text: >-
          It has nearly always been dragged into the folder next door. Search for a phrase from inside it. Then look in
          the bin, which keeps things for thirty days. Ask before you start making it again.
      - text: The folder called "To sort" dates from before my time. I have not been through it and am not offering to.
  - title: When a delivery or a contractor's job is not right
    kind: How-to
    by: <other>
    blocks:
      - text: >-
          Whether we get our money back depends mostly on what is done in the first hour. These notes apply to goods,
          and to work done for us by outside firms.
      - type: heading
        text: Goods
      - text: >-
          1. Count the packages against the carrier's note before you sign. The driver will be in a hurry. That is not
          your concern.
      - text: >-
          2. If a box is crushed, wet or has been taped up again, write that beside your signature. Some suppliers treat
          "unchecked" as meaning "accepted", so describe what you can see.
      - text: >-
          3. Open everything on the same day. Compare it with what we ordered. The packing note shows only what they
          believe they sent.
      - text: >-
          4. Photograph any fault with the label in the picture, and keep the packaging. A claim for the <kit> was once
          refused because the box had gone out with the recycling.
      - text: "5. Put the faulty items apart and mark them, or a helpful person will put them into use."
      - text: If it came to someone's home, the same steps apply.
      - type: heading
        text: Substitutes and part orders
      - text: >-
          A substitute is an offer and we may decline it. Ask the person who will be using it. If something is marked
          "to follow", find out when, and tell whoever placed the order, so that it is not ordered a second time.
      - type: heading
        text: Work and services
      - text: >-
          Go over the result with the person before they leave or close the job, with the quotation in front of you. Try
          the thing yourself. If you are asked to sign and cannot judge the work, write "attendance only". If they
          propose something extra, ask for it in writing and refer it to whoever engaged them. "While you're here" has
          cost us a good deal over the years.
      - type: heading
        text: Telling the supplier
      - text: >-
          Telephone if it is urgent, but always write as well. Give their reference, what was ordered, what was
          received, and which of these we want: a replacement, a repair, a credit or collection. Give a date. Be
          pleasant. The person reading it did not pack the box, and we shall need them again. <supplier> at
          <supplier.organisation> has asked that everything about one order be kept in a single thread, and that is good
          practice with all of them.
      - type: heading
        text: Following it up
      - type: bullet
        text: Tell whoever pays the accounts that the item is in dispute, and for how much.
      - type: bullet
        text: A credit that has been promised is not a credit. Ask for the document.
      - type: bullet
        text: Get a receipt for anything that is collected.
      - type: bullet
        text: Chase after a week, and after a second week ask for their manager.
      - type: heading
        text: Keep a note even when it is put right
      - text: >-
          Each of us tends to think that a slip was a single occurrence. It was only when we compared notes that we
          found one former supplier had been short on five orders out of eight. If they send too much or charge too
          little, we tell them that too.
  - title: If the systems are down
    kind: How-to
    by: <peer>
    blocks:
      - text: >-
          Read this before you need it, since the wiki may be one of the things that is down. Keep a copy on paper or on
          your phone.
      - type: heading
        text: First five minutes
      - text: >-
          Find out how big it is. Ask one other person whether theirs works. Try your phone with the wireless turned
          off. If it is just you, restart and check the cable. If it is everyone, one person reports it and says that
          they have. Six people ringing the same help line does not speed it up.
      - text: >-
          Write down the time and the exact words of any error. Don't keep pressing the button on a payment, an order or
          a booking. They may all go through later.
      - text: >-
          If you see a demand for money, or files whose names have turned to nonsense, disconnect that machine from the
          network, leave it switched on and ring <boss.first>. Don't try anything else.
      - type: heading
        text: Who is in charge
      - text: >-
          The most senior person working, until they hand it to someone by name. That person should not also be the one
          trying to fix it. They decide what carries on and what waits, and give everyone an update each half hour, even
          if it is "no change".
      - type: heading
        text: What carries on
      - type: bullet
        text: First, anything that affects somebody's safety.
      - type: bullet
        text: Second, <public> who are already waiting or expecting us that day.
      - type: bullet
        text: Third, anything with an outside deadline. Ring and warn them early.
      - type: bullet
        text: Everything else waits. It can be a good moment to <chore>, if that can be done without a screen.
      - type: heading
        text: Working on paper
      - text: >-
          One sheet or one line for each thing, with the time, the name, a contact number, what was done and your
          initials. Number the sheets and keep them in one place. Write as if for a stranger. Never write down card
          numbers. Don't move private information into your personal mail or chat to get round the problem.
      - type: heading
        text: What to tell people
      - text: >-
          "Our system is down, I can take your details and we'll confirm as soon as it's back." Don't give a time. Don't
          blame a named supplier and don't say "hacked".
      - type: heading
        text: When it comes back
      - text: >-
          Wait ten minutes, as it often goes again. Check the last thing you entered before the failure, which may be
          missing or there twice. Then one person enters the sheets in order, with the real times, and ticks each. A
          second person checks the count. Keep the sheets for a month and then shred them.
      - text: >-
          Last time the failure lasted <two|three> hours and the catching up took two days, mostly because three people
          each entered "the ones that hadn't been done".
      - type: heading
        text: Known gaps
      - text: >-
          The list of emergency numbers is itself on the drive. Only one person knows the account details for the phone
          line. We have never tried restoring everything from the backup, only single files. All three have been raised.
  - title: Giving someone bad news about our work
    kind: How-to
    by: <boss>
    blocks:
      - text: >-
          Sooner or later you will have to tell somebody that we are late, that we got it wrong or that we cannot do
          what they were told we would. I have done a fair amount of this and still dislike it. The following is what I
          wish I had been told.
      - type: heading
        text: Do it early
      - text: >-
          The temptation is to wait until you have a solution, or until you are quite certain. Meanwhile the other
          person is making plans on the strength of what we said. When we ran into <trouble> some years ago, we knew in
          the morning and said nothing until the end of the day because we hoped to get round it. The letter that
          followed hardly mentioned the problem. It was all about those seven hours.
      - type: heading
        text: Before you pick up the telephone
      - text: >-
          Know what happened, so far as it is known, what it means for them, and what you are able to offer. Tell your
          manager. If anyone has been hurt, or there may be a claim, speak to me first, because <my.work_insurer> must
          be informed. That does not prevent you from saying sorry.
      - type: heading
        text: The conversation
      - text: >-
          Speak if you can, and write afterwards. Check that they are somewhere they can talk. Put the news in your
          first or second sentence, since people can hear it coming and a long approach only frightens them. Then stop
          and let them respond.
      - text: >-
          Say "we". Do not name the colleague or the supplier who slipped. Keep the explanation to one sentence unless
          they ask for more; they are seldom as interested in our difficulties as we are. If there is a choice to be
          made, offer two options and say which you would take.
      - type: heading
        text: Wording
      - type: bullet
        text: >-
          "I am sorry that we missed this" is an apology. "We apologise for any inconvenience" is a notice on a lift.
      - type: bullet
        text: Avoid "if you feel" and "as you will appreciate".
      - type: bullet
        text: Do not say that it will never happen again. Say what has been changed, if anything has.
      - type: bullet
        text: >-
          Do not guess at a new date in order to end the conversation. A second missed date does far more harm than the
          first. Say when you will next be in touch, and keep to that.
      - type: heading
        text: Afterwards
      - text: >-
          Send a short note of what was agreed. Tell the colleagues who may take the next call from that person. When
          the matter is finished, get in touch once more to ask whether all is well. Few people do this and it is
          remembered. Our dealings with <client.organisation> began rather badly, as it happens.
      - type: heading
        text: When we are not at fault
      - text: >-
          Say what you found, and that you can see why it looked otherwise. Do not apologise for something that we did
          not do merely to be rid of it, as that is unfair to the colleague concerned. Tell them who they may go to if
          they are not satisfied. Some people will stay angry whatever you do.
  - title: Planning a small project
    kind: How-to
    by: <other>
    blocks:
      - text: >-
          For anything that takes more than a couple of weeks and more than one person. Nobody here does projects full
          time, so this is meant to be the least that you can get away with.
      - type: heading
        text: One page before you start
      - type: bullet
        text: What is wrong now, and for whom? Write it without mentioning your solution.
      - type: bullet
        text: What will be different when it's finished, and how would we tell?
      - type: bullet
        text: What is it not going to include?
      - type: bullet
        text: Who is leading it? One name.
      - type: bullet
        text: Who will have to work differently, and have they been asked?
      - type: bullet
        text: What will the people doing it stop doing in the meantime?
      - text: >-
          The last one is the question that gets skipped. The ordinary work doesn't shrink. Somebody still has to
          <chore> and <errand>, and if the project depends on quiet spells it will take a year.
      - type: heading
        text: Measure first
      - text: >-
          If you are hoping to move the <metric>, or to save time on something, write down where it stands before you
          touch anything. Two weeks of tally marks will do. We have finished several things that everyone felt were an
          improvement and had no way of showing it.
      - type: heading
        text: Dates
      - text: >-
          Ask each person how long their part will take, and then ask how long it took last time. Use the second answer.
          Put in the waiting as well as the working: quotations, deliveries, somebody's signature. Look at the calendar
          for our busy times and keep the changeover well away from them.
      - type: heading
        text: Try it small
      - text: >-
          One person, one week or one corner. Include somebody who is doubtful, as they'll find the faults faster and
          will be listened to if they come round. Decide in advance what would make you give up. Keep the old way
          available until the new one has survived a bad day, and then set a date and really withdraw it, or we'll be
          running both for ever.
      - type: heading
        text: Keeping people informed
      - text: >-
          Each project has a channel, a home page here and a budget workbook. Talk in the channel, but copy decisions to
          the home page, with who made them. A few lines now and then is enough: done, next, stuck. If you have written
          "nearly there" three times running, you are stuck.
      - text: >-
          When someone suggests an addition, thank them and put it on a list for afterwards. If it really has to go in,
          say out loud what it does to the date.
      - type: heading
        text: Finishing
      - text: >-
          It's finished when the people who use it can manage without you. Name who looks after it from then on, update
          the <document> if it is affected, cancel any trial subscriptions and thank people individually.
      - text: >-
          It is also fine to stop. Write a paragraph on why, so that whoever has the same idea in three years can read
          it. The worst outcome is the project that is neither going nor stopped and makes everybody feel slightly
          guilty at the <occasion>.
  - title: "Interviewing: notes for people who seldom do it"
    kind: How-to
    by: <boss>
    blocks:
      - text: We recruit too rarely for anyone to become good at it, so please read this again each time.
      - type: heading
        text: Before the advertisement
      - text: >-
          Write down what the person will do in an ordinary week, including the dull parts. Divide what you want into
          what they must bring and what we can teach in three months. The first list should have no more than five
          things on it. State the pay and the real hours. We lost a good person after a month because nobody had
          mentioned how much of the job was having to <chore>.
      - type: heading
        text: The shortlist
      - text: >-
          Two people read the applications separately against the five things, and then compare. Do not look candidates
          up on social media. Gaps in a history are usually children, illness or a parent, and are not a mark against
          anyone. If you know an applicant, say so.
      - type: heading
        text: The interview
      - text: >-
          Tell candidates beforehand who they will meet, how long it will take and whether there is a task. Ask whether
          they need anything in order to take part. Put the same main questions to all of them, and ask about things
          that have happened, since anyone can say what they would do. These have served us well:
      - type: bullet
        text: >-
          Tell us about a day when there was more to do than could be done. What did you leave, and who did you tell?
      - type: bullet
        text: Describe a mistake of yours that somebody else discovered.
      - type: bullet
        text: What is something you were taught to do one way and now do in another?
      - type: bullet
        text: Tell us about a person you found hard to help.
      - text: >-
          Follow up with "what did you do then?" until you reach something specific. Wait through the silences. If you
          are talking for more than a quarter of the time, stop.
      - text: >-
          Do not ask about age, health, religion, origins, partners or plans for children, and that includes the small
          talk on the way in.
      - type: heading
        text: The task
      - text: >-
          Twenty minutes of something like the real work tells us more than the rest put together. An old <document>
          with three errors put into it works well. We are interested in what they notice and what they ask. Never use a
          candidate's work for our own purposes.
      - type: heading
        text: Deciding
      - text: >-
          Each interviewer writes down marks before anyone speaks, and the most junior gives theirs first. Be suspicious
          of "would fit in", which often means "is like us". Your notes may be asked for by the candidate. If no one is
          good enough, do not appoint. It is hard to hold to that when we are short-handed, and I have regretted it both
          times that I gave way.
      - type: heading
        text: Afterwards
      - text: >-
          Offers are made subject to references and to sight of original certificates. Everyone who came for interview
          gets a telephone call or a personal letter within a week, with one useful remark if they would like it. They,
          and their families, may well be our <public> one day.
  - title: How long we keep things
    kind: How-to
    by: <peer>
    blocks:
      - text: >-
          Working list, agreed with <boss.first>. Where a contract, a funder or the rules of a profession give a longer
          period, use that. If there is a complaint, claim or investigation going on, nothing connected with it is
          destroyed, whatever it says below.
      - type: heading
        text: Money
      - type: bullet
        text: >-
          Accounts, bank records, orders and what suppliers billed us: seven years from the end of the financial year.
      - type: bullet
        text: "Quotations that we did not take up: one year."
      - type: bullet
        text: "Contracts: seven years after they end. Count from the end, not the signing."
      - type: heading
        text: People
      - type: bullet
        text: "Staff files: six years after leaving. After that, only name, job and dates, for references."
      - type: bullet
        text: "Unsuccessful applications and interview notes: six months."
      - type: bullet
        text: "Emergency contacts: delete on leaving."
      - type: bullet
        text: "Accident records: ask before destroying any. Some must be kept for decades."
      - type: heading
        text: The work itself
      - type: bullet
        text: >-
          Records about individual <public>: these have their own rules and are not to be cleared out on anyone's own
          initiative.
      - type: bullet
        text: >-
          The <document> and the <paper>: each issued version for three years. Drafts can go as soon as the thing is
          issued.
      - type: bullet
        text: "Figures behind the <metric>: two years in detail, totals for good."
      - type: bullet
        text: "Complaints: six years from the last letter."
      - type: bullet
        text: >-
          Manuals, guarantees and service records: as long as we have the item, plus one year. We currently hold the
          instructions for several things that nobody can remember.
      - type: heading
        text: For good
      - text: >-
          Insurance certificates, founding documents, anything to do with a lease, and one copy of anything that marks
          an occasion. Photographs of staff are worth keeping if someone writes on the names.
      - type: heading
        text: Mail and chat
      - text: >-
          Neither is a filing system. If a message records an agreement, save it with the thing that it is about. The
          periods above go by what something is, so a contract is still a contract when it is an attachment.
      - type: heading
        text: Getting rid of it
      - text: >-
          Paper with a name or a price on it is shredded. A sack waiting to be shredded is as confidential as the files
          were and should not be left by a door. Go through folders by hand, as originals turn up in odd places; we
          found somebody's birth certificate in a file of old price lists.
      - text: >-
          For electronic files, remember the bin, the downloads folder and the copy that you mailed to yourself. Old
          phones, laptops and printers are wiped before they go anywhere. Yes, printers.
      - text: >-
          Write down what was destroyed, the years it covered, the date and who did it. One line for each box is enough.
      - type: heading
        text: Boxing up
      - text: >-
          One kind of thing and one year to a box. Write the contents and the year for destruction on the end, where it
          can be seen on a shelf. Don't fill it beyond what the smallest of us can lift. "Various" is not a description.
      - text: >-
          Why not just keep everything? Because whatever we hold we have to protect, and to search when someone asks.
  - title: "Suspicious messages: ones we have really had"
    kind: How-to
    by: <other>
    blocks:
      - text: >-
          I have been collecting these because the examples in the training are so obvious that they make people
          overconfident. All of the following came to somebody here. They were properly spelt.
      - type: heading
        text: The favour
      - text: >-
          Appeared to be from <boss>. It said only "Are you free? I need something done discreetly and can't take
          calls." The person answered, and was asked to buy gift vouchers as a surprise for the staff. The name was
          right but the address behind it was a private one, which a phone doesn't show unless you tap it. It was sent
          to our newest colleague, nine days after we had welcomed them in a public post.
      - type: heading
        text: The new bank details
      - text: >-
          This one came from a supplier's real address, as a reply in a real conversation, with the right amount.
          Someone had got into their mail. It was caught only because we rang them about something else. The letter
          attached gave a number to call for confirmation, which of course was the thief's.
      - type: heading
        text: The shared document
      - text: >-
          "<client.organisation> has shared a file with you", with a plausible title. The link opened a perfect copy of
          our sign-in page. The clue was that the person was already signed in and should not have been asked.
      - type: heading
        text: The directory
      - text: >-
          A form asking us to check that our entry was correct, with one digit of the phone number wrong so that you'd
          itch to fix it. The small print made a signature into a three-year advertising contract.
      - type: heading
        text: The helpful engineer
      - text: >-
          A call, to say that our connection was about to be cut off and could we read out the code that had just been
          sent. No real firm needs you to read them a code.
      - type: heading
        text: The complaint
      - text: >-
          An angry message from someone claiming to be one of our <public>, with "photographs" in a compressed file. It
          works because we are anxious to put things right. We had no record of the name.
      - type: heading
        text: What they have in common
      - text: >-
          Each wanted something done quickly, by one person, outside the usual way. If you notice that you feel
          flustered or flattered, take that as the signal to slow down. Check by a different route: a number you already
          have, or the person themselves. Nobody here will be annoyed at being asked "was this you?"
      - type: heading
        text: If you have already clicked
      - type: bullet
        text: Say so straight away, by voice. Minutes matter, especially where money has gone.
      - type: bullet
        text: Change your password from another device, and anywhere else that you use the same one.
      - type: bullet
        text: Keep the message. Send round a picture of it, and don't forward the thing itself.
      - type: bullet
        text: Have someone check your mail settings for forwarding rules that you didn't make.
      - text: >-
          I am the one who typed my password into the shared document one, at the end of a long day, and I had given the
          talk on it the month before. Please don't sit on it out of embarrassment.
  - title: Looking after your back, eyes and temper
    kind: How-to
    by: <other>
    blocks:
      - text: >-
          Put together from a visit by an occupational health adviser, plus what colleagues have found for themselves.
          It isn't medical advice. Anything that wakes you at night, or comes with numbness or weakness, needs a doctor.
      - type: heading
        text: The main point
      - text: >-
          The adviser watched us for a morning and said that hardly anyone's posture was bad, but that we all stayed in
          it too long. Whether you mostly sit or mostly stand, change every half hour. Alternate jobs where you can. If
          you have to <chore> and also <errand>, do some of one and then some of the other, even if it's slightly less
          efficient.
      - type: heading
        text: At a screen
      - type: bullet
        text: >-
          Top of the screen about level with your eyes, at arm's length. A laptop by itself can't be right for both neck
          and hands, so raise it and use a separate keyboard for anything over an hour.
      - type: bullet
        text: Feet flat, forearms level, back against the chair. Find out what the levers do.
      - type: bullet
        text: Sit sideways on to a window.
      - type: bullet
        text: Look at something far away now and then. Headaches late in the day are often just an old pair of glasses.
      - type: bullet
        text: A shared seat should be adjusted by each person who uses it. It takes twenty seconds.
      - type: heading
        text: On your feet
      - text: >-
          Shoes matter more than anything else, and wear out inside before they look worn. Bring the work up to about
          elbow height. Put one foot on a low step when standing in one spot. Sit down for your break, even if you feel
          that you'll never get up again.
      - type: heading
        text: Lifting
      - text: >-
          Most of the strains we've had were from light things lifted awkwardly: a box from the back of a car, a bag
          from under a table. Clear the way first and know where you'll put it down. Keep it close and turn with your
          feet. Make two trips. The delivery of the <kit> caught someone out because the box gave no idea of the weight.
      - type: heading
        text: Breaks
      - text: >-
          Eating while answering messages is not a break. Those of us who supervise others should be seen to take ours,
          since new people copy what we do. Drink something. More than one person admitted to avoiding water on busy
          days so as not to have to stop.
      - type: heading
        text: Strain of the other kind
      - text: >-
          Colleagues say that their own early signs are rereading the same line, being short with people they like,
          waking at four with a list, and giving up whatever they do for fun. Others usually notice before you do. If
          you notice it in somebody, ask privately, and ask a second time after they've said that they're fine.
      - text: >-
          Tell your manager while it is still a matter of moving a few things. It helps to bring a list of everything
          you have on, as they probably don't know. There is also a confidential line through <my.work_insurer>. We are
          told how many people ring it in a year and nothing else.
  - title: Questions new people have asked
    kind: How-to
    by: <junior>
    blocks:
      - text: >-
          I kept a list when I started of the things I felt silly asking, and others have added to it. Answers are from
          whoever knew. Please add yours.
      - type: heading
        text: Which channel do I use?
      - text: >-
          General is for things everyone has to know, and people get a bit irritated if you chat in it. Team is for
          everyday questions. Each project has its own. Answer in the thread if you can. If it's about one person, or
          it's a criticism, don't use a channel at all. If it's urgent, ring or go and find them, because plenty of
          people don't look for hours.
      - type: heading
        text: Do I have to answer messages when I'm not working?
      - text: >-
          No, unless being on call is part of your job and it's your turn. Some people write at odd hours because that's
          when they remember. They aren't expecting anything.
      - type: heading
        text: What do I call people?
      - text: First names, including <boss.first>. With <public> and outside firms, follow how they sign themselves.
      - type: heading
        text: What is the <occasion> and am I supposed to say anything?
      - text: >-
          Go if you're invited. Nobody expects much the first couple of times. If you want to raise something, it goes
          better if you tell whoever is running it beforehand. Don't leave it for "anything else?" when people are
          already getting ready to go.
      - type: heading
        text: Everyone talks about the <metric>. Is it about me?
      - text: >-
          No, it's for all of us together and it goes up and down for all sorts of reasons. Ask someone to show you
          where the number comes from. I nodded for two months.
      - type: heading
        text: Two people have told me opposite things
      - text: >-
          This happens a lot. Say "I was shown it another way, does it matter?" and usually it doesn't. If it does, ask
          your manager to settle it, and don't carry messages back and forth between the two. <peer.first> and
          <other.first> have differed for years over the best way to <chore>.
      - type: heading
        text: I've run out of things to do
      - text: >-
          Say so. People forget how long they gave you. Failing that, it is nearly always useful to <errand>, but check
          first that no one is halfway through.
      - type: heading
        text: I've broken something
      - text: Tell someone and put a note on it. Things do break. What annoys people is finding it put back.
      - type: heading
        text: Do I have to give to collections or go to things?
      - text: No to both. Nobody keeps track of who gave what. Sign the card anyway.
      - type: heading
        text: Who are <client.organisation>, and why does everyone sit up?
      - text: >-
          We have worked with them for a long time and it matters that they're happy. <client> is the main contact. If
          you get a call from there, take a careful message and pass it on quickly.
      - type: heading
        text: When will I stop feeling useless?
      - text: >-
          Answers ranged from six weeks to a year. Several people said that there's a dip around the third month, when
          others stop explaining and you start to see how much you don't know. It was true for me.
