campus_thread_theirs:
  - |-
    <other.greets> <me.first>,

    <it.they>

    <other.campus_thread_signs>
campus_thread_signs:
  - |-
    Best,
    <speaker.first>
  - |-
    Thanks,
    <speaker.first>
  - <speaker.first>
  - |-
    Regards,
    <speaker.name>
campus_thread_mine:
  - |-
    <Hi|Hello> <other.first>,

    <it.me>

    <Thanks|Best wishes|Best>,
    <me.first>
campus_thread_matters:
  - who: <campus.office>
    subject: Card not opening the side door
    lines:
      - me: >-
          My student card has stopped opening the side door and the computer room, although it still works in the
          library. The reader flashes red twice. Is this something that you can fix, or do I need a new card?
      - they: >-
          Your building access had an end date on it that should not have been there. Quite a few people were affected.
          I have asked Security to extend it. Hold the card against the reader at the main entrance for five seconds so
          that it updates, and let me know if it still fails.
  - who: <campus.office>
    subject: Letter confirming that I am a student
    lines:
      - me: >-
          Could I have a letter confirming my enrolment and my expected end date? The one that I can download has no
          stamp or signature, and it has been refused for that reason.
      - they: >-
          We can do a stamped one. Who should it be addressed to, and does it need your home address on it? They take
          three to five working days at the moment, as there is only me.
      - {me: "\"To whom it may concern\" is fine, and yes please to the address. A scan will do."}
  - who: <campus.librarian>
    subject: Can't get at a chapter
    lines:
      - me: >-
          I'm trying to read a chapter that the catalogue says we have online, but the link takes me to the publisher
          and asks me to buy it. I've tried on campus and at home. The record number is <40000..89999>.
      - they: >-
          Sorry about that. Our licence allows only one reader at a time, and the site shows the shop page when someone
          else has it open, which is not helpful. I can scan one chapter from the print copy for you. Which do you
          need?
      - me: Chapter <3..9>, with its references if they are separate. Thank you, I thought I was doing something wrong.
  - who: <campus.classmate>
    subject: Anything for the staff-student committee?
    lines:
      - they: >-
          I'm collecting points for the next committee. So far I have slow feedback, the broken blinds, and nowhere to
          eat a packed lunch. Anything to add? It helps if I can say that more than one person raised it.
      - me: >-
          Add me to slow feedback. Also, things get announced with a couple of days' notice, which is hard for anyone
          who has other commitments. A week would be enough.
      - {they: "Noted, you're the third to say that. It was in last year's minutes too, so don't expect much."}
  - who: <student>
    subject: I think I have your notebook
    lines:
      - they: >-
          I picked up a <blue|grey|green> notebook with my own things in the library, and only noticed at home. Your
          name is inside the cover and I found you in the directory. Really sorry! I've left it at the help desk.
      - {me: "I hadn't even missed it yet, and it has weeks of notes in it. Thanks for going to the trouble."}
  - who: <campus.tutor>
    subject: Checking in
    lines:
      - they: >-
          I write to all my advisees about now. There is no concern, I would just like to know how things are going,
          with the work and otherwise. A couple of lines will do, or come by if you would sooner talk.
      - me: >-
          Thanks for asking. Mostly all right. I'm keeping up, but only by using the time that I meant for reading, and
          I've been more tired than usual. I don't think I need anything at the moment.
      - they: >-
          That is common, though it doesn't make it pleasant. If it gets worse, tell me before a deadline and not
          after, as I can do a good deal more then.
  - who: <campus.office>
    subject: Helpers for the visit day
    lines:
      - they: >-
          We are short of students to show applicants around at the next visit day. It is about four hours, paid at the
          casual rate, with lunch. You would need to do a short online briefing first. Would you be interested?
      - {me: "Thanks for thinking of me, but I have too much on just now. Please do ask again another time."}
  - who: <student>
    subject: Survey for my dissertation (5 mins)
    lines:
      - they: >-
          Sorry for the mass mail. I'm a geography student looking at how people choose where to sit on campus, and I
          need <20..45> more responses. It is anonymous and has ethics approval. The link is on my student page. I'm
          happy to do yours in return.
      - me: >-
          Done. Question 8 wouldn't let me continue without choosing a hall of residence, and I don't live in one, so I
          picked the first. You may want to change that.
      - {they: Oh no. That explains why so many people live there. Thank you.}
  - only: doctoral_student
    who: <student>
    subject: Question about my lab report mark
    lines:
      - they: >-
          I got <58..64> for the report and my lab partner got <71..76>, and we had exactly the same data. I worked
          really hard on it and I need a good grade in this course. Could you look at it again?
      - me: >-
          I have read it again. Your results are correct, and you have full marks for them. The difference is in the
          discussion, where you repeat the results but do not say why the two sites might differ or compare them with
          any published study. I can't change the mark, but I am happy to go through it with you after a lab. You can
          also ask the course coordinator for a second marking.
      - {they: Ok. I didn't know we had to use other studies.}
  - only: doctoral_student
    who: <student>
    subject: missed lab
    lines:
      - {they: "i was sick and missed the lab, is there anything i need to do? did i miss anything important"}
      - me: >-
          I hope that you are better. Please fill in the absence form on the portal, because I am not allowed to excuse
          it myself. You can write the report with the class data, which I have uploaded. Say in your methods that you
          did not collect it.
  - only: doctoral_student
    who: <campus.lecturer>
    subject: Too many zeros
    lines:
      - me: >-
          You said in the methods course that we could write with questions. About 60% of my counts are zero and the
          residual plots look bad. I have tried adding one and taking logs. Should I use a zero-inflated model? I
          attach the plots.
      - they: >-
          Please don't log them. Many zeros are not the same as too many: with a low mean you expect a lot. Fit a
          negative binomial, simulate from it, and see whether it produces as many zeros as you have. Only go further
          if it doesn't, and if you can say what biological process makes the extra ones.
      - me: >-
          I did the simulation, and it gives between 54% and 65%. So the simpler model is enough. I spent two weeks
          reading about the other kind, but I am glad.
  - only: doctoral_student
    who: <student>
    subject: Prospective student, a few questions
    lines:
      - they: >-
          I am finishing a master's degree in <Wuhan|Chengdu|Xiamen> and found your name on the department page. May I
          ask whether the stipend is enough to live on, and how often you meet your supervisor? I did not like to ask
          this in the interview.
      - me: >-
          Of course. The stipend is enough if you are careful, but rent takes nearly half and you will need savings for
          the first two months. Meetings depend very much on the supervisor, so write to the students in that group,
          and especially one who has already left. You can ask these things in an interview here. Nobody will think it
          rude.
  - only: doctoral_student
    who: <campus.office>
    subject: Teaching hours do not match
    lines:
      - they: >-
          Payroll has queried your demonstrating timesheet. You have put <14|16|18> hours and the course allocation
          shows 12. Could you tell me what the rest were for?
      - me: >-
          The extra hours were marking. I was given the reports of a second group when their demonstrator was ill. The
          coordinator asked me in person, so I have nothing in writing.
      - they: >-
          I see. I will need a line from the coordinator, and have asked for one. The 12 will go through as normal and
          the remainder will probably be a month behind. Sorry.
  - only: doctoral_student
    who: <student>
    subject: Drying oven
    lines:
      - they: >-
          Are the paper bags on the top two shelves yours? They have been there for over a week and I have roots that
          are going to go mouldy. I also need it at 105 and it's set to 60.
      - me: >-
          They are mine, sorry. Please don't turn it up yet, because it would spoil them for the nitrogen analysis. I
          have moved the ones that are finished and I am weighing the rest now. I'll leave a note on the door when it
          is empty.
  - only: doctoral_student
    who: <student>
    subject: Volunteering in the field or lab
    lines:
      - they: >-
          I was in your lab group last year and really liked the invertebrate practical. I was wondering if you ever
          need help? I have no experience but I don't mind mud or early starts, and I can drive.
      - me: >-
          Thank you for writing. I should warn you that most of it is sorting samples under a microscope. I need to ask
          whether I may take someone and what safety training is required. There is also a paid undergraduate research
          scheme, which you should try first so that you are not working for nothing.
  - only: doctoral_student
    who: <campus.tutor>
    subject: Your progress summary
    lines:
      - they: >-
          I have read the summary that you sent to the committee. The work is sound. The timetable is not: it has three
          chapters analysed and written in the time that the first has taken so far. Which would you drop if you had
          to? You need not drop it, but I would like to see that you have thought about it.
      - me: >-
          Thank you for reading it so carefully. I think the last one, because it depends on data from other people. It
          is also the one that I find most interesting, so I would like some time to think before I change the plan.
  - only: doctoral_student
    who: <campus.librarian>
    subject: Citing sources in Chinese
    lines:
      - me: >-
          I want to cite several papers and a regional flora that exist only in Chinese. Should I translate the titles?
          Also, six of my references have first authors with the same surname and year, and the software is adding
          initials in a strange way.
      - they: >-
          Give the title in pinyin or characters, then your translation in square brackets, and be consistent. The
          initials are the style doing what it should, but it goes wrong if one person is entered in two ways. Check
          whether you have the same author with and without a hyphen in the given name.
  - only: doctoral_student
    who: <student>
    subject: Your code from the workshop
    lines:
      - they: >-
          I'm trying to run the mapping script that you shared and it stops at line 12 with "cannot open the
          connection". I've reinstalled everything twice. Any ideas?
      - me: >-
          That is my fault. Line 12 has the path to a folder on my own laptop. Change it to wherever you saved the
          data. There is another at line 58.
      - {they: "Works now. All my sites are in the sea, but I think that one is me."}
  - only: doctoral_student
    who: <campus.office>
    subject: Profile for the department website
    lines:
      - they: >-
          We are updating the research student pages and have nothing for you but a grey silhouette. Could you send two
          or three sentences that a school leaver would understand, and a photo, preferably outdoors?
      - me: >-
          Here is a try: "I study why species live where they do, and what happens to them when their habitat changes.
          I count things outdoors and then spend much longer at a computer. I also teach undergraduate labs." I will
          look for a photo in which my face can be seen.
  - only: [student_barista, not summer]
    who: <campus.lecturer>
    subject: Which test?
    lines:
      - me: >-
          I'm stuck on the worksheet. The same people did the task with music and without, and I ran an independent
          t-test and got p = .21, but everyone else seems to have something significant. I've checked the numbers
          twice. Have I got the wrong file?
      - they: >-
          Right file. Read your own first sentence again: the same people. What does that make the design? Have another
          go, and see what happens to the degrees of freedom.
      - me: >-
          Paired. I've got p = .008 now. I'd entered it as two groups in one column, so it never offered me the other
          test.
  - only: [student_barista, not summer]
    who: <campus.office>
    subject: Changing seminar group
    lines:
      - me: >-
          Is there any chance of moving to a different seminar group? I work in a coffee shop, and getting from there
          to my present group means that I'm often ten minutes late.
      - they: >-
          I am afraid that paid work is not one of the grounds on which we can change a group, and the others are full.
          If you find someone willing to swap, and you both write to me, I can do it that way. The course forum is the
          best place to ask.
  - only: [student_barista, not summer]
    who: <campus.classmate>
    subject: Group presentation, who's doing what
    lines:
      - they: >-
          I've put the slides in the shared folder. I'll do the intro and the original study, if you can do criticisms?
          That leaves applications for our third member, who hasn't answered anything since the first week.
      - me: >-
          Criticisms is fine. I've got sampling and demand characteristics so far. I can only really work on it late,
          so don't panic if nothing appears during the day. Should we tell the lecturer, or give it a bit longer?
      - {they: One more message and then I'm telling. I'm not doing it for them again.}
  - only: student_barista
    who: <campus.tutor>
    subject: Essay feedback
    lines:
      - me: >-
          I've got my essay back and the main comment is "too descriptive, more critical evaluation needed". I had the
          same last time and I did add a limitation for every study. I don't really understand what else is wanted.
      - they: >-
          You have added limitations, but nothing follows from them. "The sample was small" is a remark. Evaluation is
          saying which of two conflicting studies we should believe, and why, and what that means for the question. Try
          using half as many studies, and open each paragraph with a claim of your own instead of an author's name.
      - {me: That makes more sense than the comment did. I thought that more references was always better.}
  - only: [student_barista, not summer]
    who: <campus.lecturer>
    subject: Extension request
    lines:
      - me: >-
          I'm sorry to ask, but could I have a few more days for the methods report? Two people have been off at work
          and I've had to do extra shifts. I've done the analysis and about half of the writing.
      - they: >-
          I sympathise, but I am not permitted to grant extensions myself. You can self-certify for three days once a
          term, using the form on the portal, and need give no evidence. Do it before the deadline. If you are short of
          time, the discussion carries the most marks.
      - {me: "I didn't know about that, thank you. Form is in."}
  - only: student_barista
    who: <campus.tutor>
    subject: Project idea, is it silly?
    lines:
      - me: >-
          I've been thinking about a project on whether having to be cheerful with customers wears people out more than
          the physical work does. I could hand out questionnaires to the staff where I work. Would that be enough for a
          project?
      - they: >-
          Not silly at all. Look up emotional labour. But you could not use people whom you supervise, since they can't
          freely refuse and you would see their answers, and there would be too few anyway. An online sample of service
          workers would do. Read three recent papers and see what they say is still unknown.
  - only: student_barista
    who: <student>
    subject: Your session for the attention study
    lines:
      - they: >-
          You were booked for my reaction time study and I have you down as not attending. I have to record it unless
          there is a reason. Did something happen?
      - me: |-
          I did come! I waited outside 2.14 for twenty minutes and knocked twice. That's the room in the confirmation.
      - they: >-
          I am so sorry, I was in 2.41. You are the third person this week and I thought it was just bad luck. I've
          given you the credit.
  - only: [student_barista, not summer]
    who: <campus.classmate>
    subject: notes from bio psych
    lines:
      - me: >-
          Any chance I could borrow your notes on the neurotransmitter lecture? I watched the recording but he draws
          everything on the board and the camera doesn't show it.
      - they: >-
          Photos attached, sorry about the handwriting. The bit with the star is where he said "this would make a good
          exam question". I don't get the difference between the two receptor types so if you work it out tell me.
  - only: student_barista
    who: <campus.office>
    subject: Attendance record
    lines:
      - they: >-
          Our system shows that you have missed three timetabled sessions in a row, and we are required to contact you.
          Please reply to confirm that you are continuing with your studies, and tell us if you need any support.
      - me: >-
          I'm definitely continuing. I was at two of those, but the check-in app wouldn't load and I signed the paper
          sheet. I did miss the other one, I overslept.
      - they: >-
          Thank you. The paper sheets have not been entered yet. I have made a note, but you may get this mail again
          automatically.
  - only: student_barista
    who: <campus.librarian>
    subject: Too many results
    lines:
      - me: >-
          I searched for "stress and memory" and got over 40,000 results, and when I typed in my whole essay question I
          got none. Is there a way of getting something in between?
      - they: >-
          Use the psychology database and not the main search box. Put each idea on its own line with alternatives,
          such as stress OR cortisol, then recall OR retrieval, and search abstracts only. Limit to reviews from the
          last ten years to begin with. One good review will give you the rest of your reading.
  - only: student_barista
    who: <campus.tutor>
    subject: Reference
    lines:
      - me: >-
          Would you be willing to be a referee for me? It's for a volunteer role at a reading scheme for children, and
          they want someone from the university as well as an employer.
      - they: >-
          Yes, gladly. Send me the description, and remind me of anything that you would like mentioned. Do include the
          supervising at the coffee shop. Students always leave that sort of thing out, and it is what they will be
          most interested in.
