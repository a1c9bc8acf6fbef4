# A post that <sender> is filling, with the persona on the panel. <first> and <second> are interviewed, and <third> is
# not. Nobody joins the persona's own team, since the cast is fixed.
hiring_posts:
  - name: coordinator
    subject: 'Coordinator post: applications'
    applications: >-
      Thanks for agreeing to be on the panel for my coordinator post. We had <38..74> applications. I've taken
      out those who didn't answer the questions, and am down to three, of whom we have time to see two.


      <first> has four years at <first.organisation> doing almost exactly this job. The application is tidy
      and a bit lifeless.


      <second> has been running the front desk and bookings at <second.organisation>. No experience of our
      field, but the example about sorting out a double-booked day was the best thing I read.


      <third> is very well qualified, possibly too well, and the letter is mostly about wanting to move into
      a different role here.


      Could you read them and tell me which two? Please score them before you look at mine.
    shortlist: >-
      I've read all three, and I'd see <first.first> and <second.first>. I agree about <third.first>, who
      doesn't mention the actual duties anywhere. It might be kind to point them to the other vacancy.


      Could we add a short exercise? Give them a messy inbox and ten minutes to say what they'd do first.
      I'll find times and send the invitations.
    questions: >-
      Same questions, same order, for both.


      1. Tell us about a week when you had more to do than was possible. What didn't get done, and who did
      you tell?

      2. Somebody senior hasn't sent what they promised, for the third time. What do you do?

      3. A mistake of yours that someone else found.

      4. Inbox exercise, ten minutes.


      Leave time for their questions. Don't fill the silences.
    first: >-
      Prompt and well prepared. Knows the tools. Q1 answer was general, and took two tries to get a real example.
      Q2: would escalate, by mail, straight away. Q3 good, owned it and changed how they check things.


      Exercise: worked top to bottom and didn't reach the urgent one near the end.


      Could do the job from the first day. 14/20.
    second: >-
      Nervous for the first five minutes, then fine. Q2: would go and ask what was making it hard, and offer
      to draft it for them. Q3 was a small example but a real one. Has never used anything like our systems.


      Exercise: read everything first, found the urgent one, noticed that two messages were about the same
      thing.


      Would need a couple of months. 16/20.
    view: >-
      I have <second.first> slightly ahead, mostly on the exercise. But you're the one who'd be doing the
      training
    their_view: >-
      Same scores within a point. I'll sleep on it, I was hoping for someone who could start straight in
    outcome: >-
      To let you know that I offered the post to <second.first>, who has accepted, subject to references.
      There's a month's notice to work.


      I rang <first.first>, who was disappointed and asked for feedback. I used your note about the exercise,
      I hope that's all right. Could you send me your scoring sheets for the file? We have to keep them for
      six months. Thanks again for the time you gave it.
  - name: senior specialist
    subject: 'Senior vacancy: who should we see?'
    applications: >-
      The senior post in my area closed with only <7..12> applications, even after we extended it. The
      agency says that the salary is about a tenth below the market. Three are worth discussing.


      <first> leads a team at <first.organisation> and says they want to get back to doing the work
      themselves.


      <second> has been freelance for six years, with an impressive list of credits. It's hard to tell
      from the application which parts were their own.


      <third> is promising, but has about half the experience we asked for.


      I need someone who could take on something the size of <project> without supervision, so I'd value
      your view on the technical side in particular. I would sooner leave it empty than get it wrong,
      though I may feel differently in a month.
    shortlist: >-
      <first.first> and <second.first>. I liked <third.first>'s application best as a piece of writing,
      but I don't think it would be fair to put them in that job. Keep the name.


      I suggest that we send both an old <document> with the names removed and ask what they would change.
      I'll set up the interviews.
    questions: >-
      1. Take one piece of work from start to finish. What did you do yourself?

      2. The <document> we sent: what's wrong with it? (There are two real errors. See if they find
      either, and how they tell us.)

      3. A time you told someone senior something they didn't want to hear.

      4. How do you check a junior's work without redoing it?

      5. Why this job, at this pay?
    first: >-
      Thoughtful, slow to answer, precise. Found both errors and a third that we didn't know about.
      Tactful about it. Very good on Q4.


      Has been managing for five years and is rusty on current tools, and said so. Asked twice about
      whether the salary is fixed.


      I'd be happy to have my own work checked by this person.
    second: >-
      Fluent and likeable. Lots of names. On Q1 said "we" throughout, and when pressed it seems the
      detailed work was subcontracted. Found one error, and spent longer on the layout. Strong on Q3,
      clearly good with people.


      Has never supervised anyone. Wants to keep some freelance work.


      Good, but for a different job.
    view: <first.first>, clearly, for me. I think money is going to be the difficulty
    their_view: Agreed on both counts. I'll ask <boss.first> how far we can stretch
    outcome: >-
      Bad news, I'm afraid. We offered <first.first> the top of the range, and their present employer
      matched it and added a day a week free of management. They were very apologetic.


      I've decided against going to <second.first>. We'll advertise again in a few months, and in the
      meantime I'm going to make the case for regrading the post. I may ask you for a paragraph on what
      it costs us to be without one. Sorry to have used your time for nothing.
  - name: student placement
    subject: 'Placement students: final three'
    applications: >-
      We can take one placement student this time, for <ten|twelve> weeks, based with me. The college sent
      <16..29> applications. They are all very alike, as they've evidently been to the same workshop on how
      to write them.


      <first> has the best marks and has already done one placement, at <first.organisation>.


      <second> has middling marks, works twenty hours a week in a shop, and is the only one who seems to have
      looked at what we do.


      <third> was recommended by a friend of one of the directors. The application is thin. I've been told
      that there is no pressure, in a way that made me feel there might be.


      Would you interview with me? I'd like a second person so that it isn't only my opinion, particularly
      given the last one.
    shortlist: >-
      Yes, glad to. On the applications alone it's <first.first> and <second.first>, and I think we should
      go on the applications alone. If anyone asks, you can say that we scored them separately and agreed.
      We could offer <third.first> half an hour's chat about careers.


      I'll put two times in the calendar.
    questions: |-
      Keep it gentle, it may be their first interview.

      1. Something you've studied that you found interesting. Explain it to us as if we knew nothing.
      2. A time you didn't understand what you'd been asked to do.
      3. What would make the placement worth it for you?
      4. Short paragraph with three mistakes, five minutes.

      Tell them that it's paid, and when they'll hear.
    first: >-
      Polished. Had an answer ready for everything, though not always to the question that we asked. Explained
      their dissertation well. Couldn't think of a time they hadn't understood something.


      Found all three mistakes quickly.


      Would be no trouble and would produce good work. Has two other interviews.
    second: >-
      Joined late and flustered, straight from a shift. Q1 wandered. Q2 very good: described getting a stock
      count wrong, and now repeats instructions back. Asked us a sharp question about <project>.


      Found two mistakes, and queried a sentence that is in fact unclear.


      Would get more out of it. Is that the test?
    view: >-
      Torn. <first.first> is the stronger today. <second.first> would gain more and I think would be asking
      better questions by week four
    their_view: >-
      I had <first.first> ahead on the scores and I think we have to go by them. Not happy about it either
    outcome: >-
      An update on the placement. I offered it to <first.first>, who took three days to reply and has gone
      somewhere larger. So it goes to <second.first>, who said yes before I'd finished the sentence.


      Dates are still to be settled with the college. Would you be willing to give up an hour at some point
      to talk about <project>? Nothing has been said to me about the third candidate, so I think that has
      passed off.
  - name: temporary analyst
    subject: 'Six-month cover: agency candidates'
    applications: >-
      I have approval for someone for six months to help with the reporting backlog, and the agency
      has sent three profiles. They want an answer quickly.


      <first> has done a string of short contracts, most recently at <first.organisation>, and can start
      at once.


      <second> was at <second.organisation> for <nine|twelve|fourteen> years until a restructuring,
      and hasn't temped before. Available in two weeks.


      <third> is the cheapest, but the profile lists every piece of software that I've ever heard of,
      which makes me doubt all of it.


      The work is mostly cleaning up old records and producing the regular figures. It's dull, and it
      has to be right. You use those figures more than anyone, so would you sit in? I don't trust myself
      to tell who is careful and who only says so.
    shortlist: >-
      Happy to. Let's see the first two. The only way I know to tell is to give them a real sheet with
      some duplicates and a wrong date in it, ask for a total, and see whether they mention anything.


      I'll make one up from old <project> material with the names changed, and book the times.
    questions: >-
      Exercise first, fifteen minutes. The sheet has four duplicate rows, one date in the wrong century
      and a subtotal hidden among the data.


      Then:

      1. How sure are you of that total?

      2. How would the next person know what you'd changed?

      3. What do you do when the work is boring?

      4. Anything that would stop you staying the full six months?
    first: >-
      Very fast. Finished in six minutes, removed the duplicates, missed the subtotal, so the answer
      was nearly double. Said they were completely sure. When shown, saw it at once and wasn't defensive.


      Edited the original without keeping a copy.


      Open about looking for a permanent job, and would leave for one.
    second: >-
      Made a copy before touching anything. Ran out of time, but had found the subtotal and the date,
      and gave a range with reasons. Kept a list of changes without being asked.


      Does by hand some things that have shortcuts. Says they find this kind of work restful.


      Low in confidence, kept apologising.
    view: >-
      <second.first> for me. Slower, but I wouldn't have to check it. Worth waiting the two weeks
    their_view: Yes. The copy did it for me. I'll ring the agency
    outcome: >-
      <second.first> has accepted and the paperwork is with the agency. I've asked for accounts to be
      set up in advance.


      Could you let me have a list of the reports that you rely on, in order of how much it matters
      when they're late? I'd like to start with those. Also, may I keep your test sheet? I'd like to
      use it next time.
