# `cover` is the message that comes with the file, and `comment` the persona's answer once they have read it.
work_report_scenes:
  - only: not student
    title: What <public> told us - survey results
    by: <other>
    cover: Survey write-up is in your shared files. The comments at the end are the best bit, a couple of them sting
    comment: >-
      Read it, thank you. I'd like the one about saying everything twice read out to everyone. Agree we shouldn't quote
      the overall figure without saying who answered.
    text: >-
      Survey of our <public>: results

      Prepared by <other>. For internal use.


      1. Who answered

      We asked 240 people who had dealt with us in the past year and 86 replied, 61 online and 25 on paper. That is a
      little better than last time (71), probably because we cut it from fourteen questions to six. Those who have known
      us for more than three years make up over half of the replies and only about a third of those asked. We heard from
      almost nobody who came once and did not return, and they are the people we most need to hear from. Please bear
      that in mind before feeling too pleased.


      2. The numbers

      Out of 86, those who agreed or strongly agreed:

      I was treated with courtesy: 81

      The people I dealt with knew their job: 78

      I got what I needed in the end: 74

      It was easy to reach the right person: 55

      I was kept informed without having to ask: 47

      I would recommend <persona.company>: 73


      The order is the same as last time. Being kept informed is the lowest again and has not moved, although we said
      that we would work on it. Of the 13 who would not recommend us or were unsure, 11 also marked us down on that
      question. Only four of them said that they had not got what they needed.


      Paper replies were kinder than online ones on every question. Some were filled in with one of us standing nearby.


      3. What they wrote

      52 people added a comment. I sorted them by main subject: praise for a particular person (19), waiting or not
      hearing (14), having to repeat themselves (7), the wording of things we send (5), matters outside our control (4),
      other (3). A selection, with spelling as received:


      "Always feel I am in good hands once I get hold of somebody."

      "I dont mind waiting if I am told I am waiting."

      "Explained the whole thing to one person, who was very nice, then had to explain it all again to another, who was
      also very nice."

      "<junior.first> took the trouble to check and come back to me. Please pass this on."

      "Your messages use words that may be everyday to you."

      "Was told two different things on the same day. Neither turned out to be the case."

      "It was better before."

      "No complaints. Please stop sending surveys."


      Three people described something specific that had gone wrong and gave their names. I have passed those to
      <boss.first> and left them out of this paper.


      4. What I think we should do

      a) When something is going to take longer than we said, tell the person before the time is up, even when there is
      no news. This is the whole of the main complaint and costs only minutes.

      b) When passing someone to a colleague, pass on the story as well.

      c) Have an outsider read our five most used standard messages.

      d) Telephone ten people who did not come back. I am willing, but would like company.


      I have not suggested a target. With numbers this small, three people in a bad mood make a trend.


      5. Telling them

      We promised to say what we had learnt. We promised that last time as well and never did, as one respondent points
      out. I will draft a paragraph once the above has been agreed.
  - title: Review notes - <me> - draft for your comments
    by: <boss>
    cover: >-
      I have written up my notes towards your review. They are a draft. Please tell me where you think that I have been
      unfair.
    comment: >-
      Thank you, it's mostly fair. I'd like to add a line on the second point, because some of the lateness came from
      things being added after I'd started. The rest I accept.
    text: >-
      REVIEW NOTES

      Name: <me>

      Post: <persona.role>

      Written by: <boss>

      Status: draft, not yet agreed


      General

      This has been a good year in circumstances that were not easy. <me.first> is the person to whom others go when
      they are unsure, and the standard of the everyday work has held while a number of additional things were asked
      for. I have had no complaint from outside that was upheld, and two unprompted compliments, one of them from
      <client> of <client.organisation>.


      What has gone well

      When we ran into <trouble>, <me.first> established what had happened, told the people affected and only then came
      to me, with a proposal. That is the right order, and I did not say so at the time.

      <junior.first> has come on markedly and gives <me.first> the credit. I have noticed that corrections are made in
      private and that the reasons are given.

      The <document> is in better shape than it has been for some years.

      On <project>, <me.first> raised a doubt early which I was inclined to dismiss. It proved to be well founded.


      What has gone less well

      First, too much is kept in one head. When <me.first> cannot be reached, several things simply wait. I do not think
      that this comes from any wish to be indispensable, but the effect is the same.

      Second, work with no outside deadline slips. The revision of the <paper> was agreed at the last review and has
      been begun, I believe, three times. I would have preferred to be told that it was not going to happen.

      Third, and this is a small thing, written replies sent in haste can read as curt. One colleague took a two-word
      answer as a rebuke and worried about it for some days.


      Comments from colleagues

      I asked <peer.first> and <other.first>, who are content to be named. Both used the word "fair". <peer.first> would
      like decisions to be made sooner and says that <me.first> sometimes goes on consulting after the answer is clear.
      <other.first> would like to be consulted more. I pass on both without attempting to reconcile them.


      Last year's objectives

      1. Bring a junior colleague to the point of working unsupervised. Met.

      2. Revise the <paper>. Not met; see above.

      3. Understand the variation in the <metric>. Partly met. We know more about when it falls than about why.


      Proposed for the coming year

      1. Choose three tasks that only <me.first> can now do, and have someone else do each of them twice. Someone else
      could learn to <chore>, for a start.

      2. Either finish the <paper> or make the case for doing without it.

      3. Spend at least two days seeing how the work is done somewhere else.


      What <me.first> has asked of me

      Earlier warning of changes; a clear answer on which of two things comes first when both are called urgent; and
      some indication of what the next step in this job might be. I accept the first two. On the third I have no good
      answer at present and have said so. I am aware that this carries a risk for us.


      Comments of the person reviewed

      (to be added)
  - only: not student
    title: <junior.first> - self-assessment
    by: <junior>
    cover: >-
      I've shared my self-assessment. Sorry it's long, I didn't know how much to put. Is it the right sort of thing?
    comment: >-
      It's exactly the right sort of thing. You've been harder on yourself than I'd be, and you've left out at least two
      things you did well. I didn't know that about the instructions, I'm glad you wrote it down.
    text: >-
      SELF-ASSESSMENT

      <junior>, <junior.title>


      What went well this year, and what was your part in it?

      I think the main thing is that I can now get through a normal day without asking anyone anything, which at the
      start I could not imagine. I <chore> on my own and have done for a while, and I have not had any of it sent back
      since the early part of the year (that I know of). I also <errand> when needed.

      I was pleased with how I handled it when we had <trouble>. I did not fix it, but I noticed it and told someone,
      and I was told afterwards that it would have been worse an hour later. I nearly didn't say anything because I
      assumed that everyone already knew.

      I have got better with <public>. I used to hope they would ask someone else. One of them now asks for me by name,
      although she has it slightly wrong.

      I made a checklist for myself which <peer.first> has since borrowed.


      What did not go well, and what would you do differently?

      The worst thing was the <document>, when I used the previous one as a starting point and left some of the old
      details in. It was caught before it went anywhere but I still think about it. I now always start from the blank.

      I am slow. I know people say speed comes, but I timed myself against <other.first> without saying so and I take
      nearly twice as long. Some of this is checking and some is that I do things in the order they arrive when I should
      think about which matters most. I find it hard to tell, because everyone who asks me for something sounds as
      though it is urgent.

      I said I understood something when I didn't, on at least three occasions. Then it was too late to ask, and I had
      to work it out by watching.

      I have not spoken at the <occasion> yet apart from saying my name.


      What gets in the way of your work that we could change?

      I don't want this to sound like a complaint as everybody has been kind. It is hard when I am told things out loud
      while we are both doing something else. I can hold about three steps and then they start dropping off. If it is in
      a message, even a very short one, I am fine. It was the same at school.

      Sometimes I am given the first half of a job and somebody else finishes it, so I never find out if my half was any
      good or what it was for.

      Nobody has taken me through the <kit>, and I have not liked to ask.


      What do you want to be able to do a year from now?

      I would like to be responsible for one thing from beginning to end, even a small thing, where it is me that people
      come to. I would like to understand the money side a bit, as I have no idea whether the things I use are
      expensive. I would like to have some part in <project> if there is room.

      Longer term I am not sure. I do want to stay in this kind of work. I have looked at the qualification on the
      website of <my.workplace.body> but I don't know whether it is worth having or whether people just say that.


      Anything else?

      I was not sure whether this is the place to ask about changing my days. If it isn't, please ignore this.
  - only: [not student, not hands_on]
    title: <supplier.organisation> - yearly supplier review
    by: <peer>
    cover: >-
      Done the supplier review. Short version is keep them. Shout if I've missed anything before it goes to <boss.first>
    comment: >-
      Nothing missed. I'd move the part about our own late changes higher up, otherwise it reads as all their fault.
    text: >-
      SUPPLIER REVIEW: <supplier.organisation>

      Main service: <job>

      Contact: <supplier>, <supplier.title>

      Reviewed by: <peer>

      Period: the last full year


      Recommendation

      Keep for another year. Raise the three points at the end. Get one outside price before the next review so that we
      have something to compare with.


      How this was done

      I went through the mail and the paperwork and asked the four people who deal with them. We do not keep a proper
      log, so the counts are what I could find. Anything sorted out by phone is missing.


      Timeliness

      Twelve orders or requests in the period. Eight were completed when promised. Three were late by less than a week,
      and for two of those we were warned. One was 19 days late and we had to chase four times. The reason given was
      staff illness, and later a supplier of their own. Probably both.


      Quality

      Good. Ten of the twelve needed nothing further. One had a minor fault, put right in two days without argument. One
      was not what we wanted, but having reread our request I can see how they got there. Everyone I asked said that the
      work is better when <supplier.first> handles it personally. That is happening less as they grow.


      Price

      Up 6 per cent on the year before, notified in a footer. No charge differed from its quotation by more than a
      tenth. Small extras have started to appear as separate lines where they used to be included. They do not add up to
      much yet. We were charged twice for one item; they spotted it before we did and refunded it.


      Paperwork

      The weak spot. Our reference is missing about half the time, and descriptions such as "works as agreed" mean that
      somebody has to go round asking who agreed what. Their insurance certificate on our file had expired. I asked and
      had the new one within the hour.


      Dealing with them

      Quick on the phone, slow by mail. Honest when they do not know. They once talked us out of something that we did
      not need. <other.first> finds their office abrupt. I have not.


      Our side

      I asked <supplier.first> what we are like as a customer. After some politeness: we change our minds late (five of
      the twelve), we call things urgent and then take a week to answer a question, and different people give different
      instructions. We pay on time, which apparently puts us in a minority. Two of the three short delays followed a
      change of ours.


      If they stopped trading

      Awkward for a month or two. There are at least two other firms within reach of <persona.city>. The real loss would
      be what they know about us, none of which is written down at our end. They also hold some of our records, and the
      terms do not say that we get them back.


      Points to raise

      1. Tell us about a delay before the date, every time.

      2. Our reference and a real description on everything.

      3. Price changes by letter, with a month's notice.


      For us to do

      One named contact per order. Ask for copies of what they hold. Start a log, which I also recommended last year.
  - only: not hands_on
    title: Where the time goes - results of the two-week diary
    by: <peer>
    cover: Added up the time diaries. Not what I expected. No names in it but you'll be able to guess
    comment: >-
      I'd have sworn it was meetings too. The looking-for-things number is the one I'd go after first. And please don't
      make anyone do the diary again for a year.
    text: >-
      WHERE THE TIME GOES

      Results of the diary exercise, compiled by <peer>


      Background

      We keep saying that there is no time, so seven of us noted what we were doing every half hour for ten working
      days. Six finished. One gave up on the third day, and those sheets are left out. Two people admit to filling
      theirs in from memory at the end of the day. That gives 452 hours of rough data. The period was fairly ordinary
      except for one afternoon lost to a power cut.


      Overall split

      The work itself, meaning what <public> would think we are here for: 48%

      Recording that work: 14%

      Messages and calls among ourselves: 11%

      Routine upkeep (for example, having to <chore> or <errand>): 9%

      Looking for things or waiting for someone: 8%

      Meetings: 5%

      Doing something again: 3%

      Projects, including <project>: 2%


      Before we started I asked everyone to guess. The average guess for meetings was 15 per cent and for looking and
      waiting 2 per cent. Nobody guessed that the work itself would be under half.


      Findings

      1. Looking and waiting came to 36 hours, close to one person's whole week. The commonest entries were waiting for
      an answer from a colleague, hunting for the latest <document>, and getting back into a system that had signed the
      person out. No single instance was longer than half an hour, which is why nobody thinks of it as a problem.


      2. Some things are recorded three times: once in rough at the time, once properly, and once more in a summary. I
      could not find anyone who reads one of the summaries. I have not named it here in case somebody does.


      3. Interruptions fall mainly on two people, who marked an average of 17 a day against 5 for the rest. Most were
      questions that took under two minutes. Both people do their concentrated work after everyone else has stopped.


      4. Projects got nine hours in total. Our plans assume about thirty. This is probably a sufficient explanation of
      why they run late, and we can stop looking for others.


      5. Breaks are not in the table because too few were recorded. Of 60 person-days, a full break was taken on 22.


      What this does not show

      Whether any of the time was well spent. A two-minute question may save somebody an hour. Several people also said
      that they behaved better because they were writing it down, so the true picture may be worse.


      Suggestions

      Stop the unread summary for two months and see who notices. Collect the ten most frequent questions and write down
      the answers. Give each of the two interrupted people a stretch when someone else takes the questions. Either give
      projects real hours or have fewer of them.


      I am not suggesting a new system for anything.


      Comments received on the draft

      <other.first> thinks that "messages among ourselves" makes it sound like chatter when it is mostly handing work
      on, and that it belongs under the work itself. That would make it 59 per cent. <boss.first> asks whether 48 is
      good or bad compared with other places. I do not know.
  - title: Outside review of record keeping - <outsider.organisation>
    by: <boss>
    cover: >-
      The outside reviewer's report has come and I have shared it with you. It is less alarming than its format
      suggests. Finding 2 is in your area.
    comment: >-
      Finding 2 is right, I'm afraid. I'd dispute 4, they looked at the old folder. I can show them the current one if
      they'll accept it.
    text: >-
      REVIEW OF RECORD KEEPING AND ROUTINE CONTROLS

      Client: <persona.company>

      Reviewer: <outsider>, <outsider.organisation>


      Opinion

      Reasonable assurance. This is the second of our four grades. Arrangements are generally sound and staff understand
      their purpose, but they depend on the diligence of individuals to a greater degree than management may appreciate.


      Scope

      We spoke with six members of staff and examined 40 records selected at random from the preceding twelve months. We
      did not assess the quality of professional or technical work, or test computer security. A sample cannot establish
      that no other errors exist.


      Finding 1. Entries made after the event (medium)

      In 9 of 40 records the entry was made one or more days after the activity it describes, the longest interval being
      12 days. In three cases the record did not make this apparent. We found no indication of an intention to mislead.
      Staff told us that they write things up when there is a lull.

      Recommendation: late entries should show both dates.

      Management response: Accepted.


      Finding 2. Checking by the same person (medium)

      The <document> has spaces for the person preparing it and the person checking it. In 6 of the 10 examples seen,
      the initials were the same or the second space was empty. We were told that a second person is often unavailable.

      Recommendation: decide in which cases a second check is really needed, carry it out in those, and remove the space
      from the rest.

      Management response: Accepted in principle. <me> to propose which cases.


      Finding 3. Access of former staff (high)

      Two people who left more than six months ago could still open the shared drive. There is no evidence that either
      had done so. One outside service is used by several staff under a single sign-in.

      Recommendation: remove the access immediately and review the list twice a year.

      Management response: Removed on the day of the visit. Separate sign-ins would be charged for and are being
      considered.


      Finding 4. Out-of-date guidance (low)

      The copy of the <paper> supplied to us was past its review date and refers to a post that no longer exists.

      Recommendation: review and reissue.

      Management response: To be confirmed.


      Finding 5. Learning from incidents (low)

      Staff readily described occasions on which they had met with <trouble> and with <mishap>, and had evidently dealt
      with both sensibly. Neither appears in any log. The log contains two entries for the year, which is implausibly
      few for an organisation of this kind.

      Recommendation: make recording simpler. A rise in entries should be regarded as an improvement.

      Management response: Accepted.


      Finding 6. Equipment list (low)

      Of 15 items chosen from the list, 12 were located. The <kit> in current use did not appear on it.

      Recommendation: an annual count.

      Management response: Noted.


      Good practice observed

      Corrections are made openly, with the original left legible. Every person interviewed, including the most junior,
      knew whom to tell about a mistake and said that they would be willing to do so. This is less common than might be
      supposed.


      Previous recommendations

      Of five made at the last review, two have been implemented, one has been overtaken by events, and two are repeated
      above as Findings 3 and 6.


      We thank the staff for their cooperation, and in particular <other> for finding everything.
  - only: not student
    title: Complaints and compliments - the year in summary
    by: <other>
    cover: >-
      I've finished the complaints summary for last year. Could you have a look at case C and check I've been fair? You
      were closer to it than me
    comment: C is fair. It was nine days, though, not seven, so better to correct that before someone else does.
    text: >-
      COMPLAINTS AND COMPLIMENTS: THE LAST FULL YEAR

      Compiled by <other>


      Numbers

      We recorded 17 complaints, against 11 in the year before. I do not think that we got worse. Partway through the
      year we began to count those made by telephone, and there were seven of them. We also recorded 31 written thanks,
      and there will have been many more that people were too modest to pass on.


      Of the 17, we agreed entirely with eight and partly with five. We did not agree with three. One person withdrew on
      realising that they had meant to write to someone else.


      By main subject: delay or lack of contact, 7; a mistake in the work, 4; manner, 3; a rule or charge that had not
      been explained, 2; not us, 1.


      How quickly we answered

      We aim to acknowledge within two working days and managed it 14 times. We aim to answer fully within ten and
      managed it 9 times. The slowest took 34 days, most of which it spent with two people who each believed that the
      other had it. Those who got a telephone call on the first day all accepted our first answer. Of those who got only
      letters, half wrote again.


      Four cases worth knowing about

      A. We had <trouble>, and the person affected learnt of it from somebody else. They said that they could have
      forgiven the thing itself. We apologised, and they are still with us.


      B. A person complained of being laughed at. Two colleagues had been laughing at something quite unrelated while
      the person was waiting to be attended to. Nobody did anything wrong, exactly, but the person was already anxious
      and we could see how it came across. Partly upheld.


      C. Someone was given information from an old copy of the <document> and made arrangements on the strength of it.
      When they queried it we at first told them that they must have misunderstood. It was seven days before anyone
      checked what had really been sent. We met their costs. The first reply is the part I am sorry about, and I wrote
      it.


      D. A person wanted an exception made and, when refused, complained about the colleague who refused. The colleague
      had been correct and polite. We said so. The person has since left a review, to which we replied once.


      What the thanks were for

      Hardly any mention skill, which I suppose <public> take for granted. They are about someone remembering a detail,
      ringing when they said they would, or staying a little longer. <peer.first> is named six times and will not want
      it mentioned.


      What has changed as a result

      Each complaint now has one named person from the day it arrives. We look at our own records before replying,
      however sure we are. The standard acknowledgement no longer says "we are sorry that you feel".


      What has not changed

      Delay has been the leading subject for three years. We have discussed it each time and agreed to try harder. I do
      not think trying harder is going to do it, and would like it to have a proper slot at the <occasion>.


      A note on staff

      Being complained about is upsetting even when you are cleared. One colleague waited three weeks to be told the
      outcome because we forgot that they were waiting too.
  - only: [not client_work, not hands_on]
    title: <project> - health check by someone not involved
    by: <boss>
    cover: >-
      I asked an acquaintance to look over <project> with fresh eyes, and have shared the result. I do not agree with
      all of it. Please do not circulate it yet.
    comment: >-
      Uncomfortable but I recognise most of it. I think the point about three different purposes is the real one. The
      bit about the channel is a little unfair, a lot gets settled by just talking.
    text: >-
      <project>: AN INFORMAL HEALTH CHECK

      For <boss>, from <outsider>


      You asked me to spend a day on this and to be blunt. I read the home page, the budget workbook and the channel,
      and talked to five people for about twenty minutes each. I do not know your field well, and some of what follows
      may be naive.


      Overall

      It is not in trouble. It is drifting a little, in the way that things do when capable people are fitting them
      round their real jobs. I would expect it to arrive, later than you think and somewhat smaller.


      1. People give different accounts of what it is for

      I asked each person to finish the sentence "This will have been worth it if". Two talked about making life easier
      for staff, two about what <public> would notice, and one about money. All are respectable aims, but they lead to
      different choices, and I think that several disagreements which look personal are really this. Someone, presumably
      you, should put the three in order.


      2. It is not clear who decides

      Everyone named <me.first> as the person they would ask. <me.first> named you. You told me that you were leaving it
      to the team. Small questions are therefore settled quickly, and middle-sized ones are not settled at all. I found
      one that has been raised in four separate weeks.


      3. The easy parts have been done first

      This is natural and makes progress look better than it is. The part that everybody mentioned with a slight wince
      has not been started, and it is the part that could change the rest. I would do a rough version of it next, even
      out of sequence.


      4. The money is watched and the time is not

      The workbook is in reasonable order. Nobody could tell me how many hours have gone in. <peer.first> has been doing
      some of it at home and asked me not to make anything of that. I am making a little of it.


      5. Outsiders have been told more than insiders

      <client.first> at <client.organisation> appears to be well informed. Your own colleagues outside the project are
      not, and the one I spoke to had formed a theory about it that was both wrong and worrying. Ten minutes would fix
      that.


      6. The channel is not a record

      I could follow what was being worried about but seldom what had been concluded. Threads end with "let's talk". If
      two particular people left, you would not know why anything had been done as it has.


      What is good

      People tell each other the truth. Nobody tried to impress me. When you ran into <trouble> it was raised the same
      day. The junior member of the group has been given real work and had the clearest grasp of the detail. The
      spending has been modest, and nothing has been signed that you could not get out of.


      What I would do

      Write the purpose in one sentence. Say what <me.first> may settle without you. Attempt the hard part. Choose now
      what you would drop if you had to, while nobody is attached to it. Name the day on which you will decide whether
      it is finished.


      What I would not do

      Add meetings, buy software, or bring in a consultant, including me.


      No charge. You can do the same for us some time.
  - only: [not retired, not student]
    title: Why people left - themes from leaving conversations
    by: <boss>
    cover: >-
      I have shared a summary of what leavers have told us over the past few years. It is only going to those who manage
      someone. I should value your view on the third theme.
    comment: >-
      The third theme rings true. I do it myself, I give things to whoever I know will get them done. I'd be up for
      trying the staying conversations.
    text: >-
      WHY PEOPLE LEFT

      Themes from leaving conversations over four years. Restricted to those who manage others.


      Basis

      Nine people had a leaving conversation in the period and three declined. I have waited until there were enough for
      individuals not to be obvious, and have altered small details. Retirements and the ends of fixed terms are
      excluded. People are generally polite on the way out, since they want a reference, so I assume that all of this is
      understated.


      The reason given and the moment

      Asked why they were going, five said pay or promotion, two said travel or family, and two wanted a different kind
      of work. We also ask when they first looked at an advertisement. The answers to that are quite different, and
      nearly all name a particular day. One had been refused a small request without a reason. One learnt of a change to
      their own job from a supplier. One had stayed late to deal with <trouble> and was asked next morning only why
      something else was not done. On average they left seven months after that day. None of their managers knew of it.


      Theme 1. Not seeing a next step

      Six of the nine. They did not all want a title. Several wanted only to be learning something, and said that the
      third year had been the same as the second. Two had assumed that there was no prospect of a change which we would
      in fact have agreed to.


      Theme 2. Pay, relative to newcomers

      Four. The level of pay was resented less than the discovery that someone newly recruited, whom they were training,
      was on nearly the same.


      Theme 3. Reliability is punished

      Four, and these were the four we were sorriest to lose. Work flows to the person who does it without fuss. One
      said: "I was the only one who could be trusted to <chore>, so I did it for three years, and the interesting things
      went to people who had time." Another had watched a colleague's poor work go unremarked for so long that they
      concluded we could not tell the difference.


      Theme 4. Small broken things

      Three mentioned equipment or systems, including the <kit>. What wore them down was reporting the same fault
      repeatedly and hearing nothing.


      What they would miss

      All nine said their colleagues. Seven said the <public>. Six said that they had been treated kindly during an
      illness or a difficulty at home, and two of those had stayed a year longer than they otherwise would because of
      it.


      Offers to stay

      We made three, after notice had been given. Two were refused and the third person left within the year. One
      remarked that it was galling to find that the money had been there all along.


      Cost

      Counting advertising, the vacancy and the time taken to train a successor, I put each departure at between three
      and five months of that person's pay. It appears in no budget.


      Proposals

      1. Ask the leaving questions of people who are staying, once a year and apart from the review.

      2. Whenever we set the pay for a new post, look at those next to it.

      3. Each manager to consider who has the dullest share of the work, and how long they have had it.

      4. When we refuse something, give the reason.


      I am conscious that one of the particular days described above was my doing.
  - only: not student
    title: What could stop us - risk review
    by: <peer>
    cover: >-
      Risk review is shared. Tried to keep it to things that might really happen. Need you to say if the order looks
      right
    comment: >-
      Order looks right except I'd swap 3 and 4. And I think you're optimistic about how long we'd manage without the
      phones.
    text: >-
      WHAT COULD STOP US

      Yearly look at risks, by <peer>, after talking to most people


      The old list had 38 items, each with a score and a colour, and had been copied forward unchanged for three years.
      I have started again. I asked everyone what they worry about at night and what nearly happened last year. These
      are in my order of concern.


      1. A key person is away for a long time

      Likely within a few years. There are at least six tasks that only one person can do, and for two of them nobody
      else has the access either. We got through a two-week absence once by ringing the person at home, which is not a
      plan.

      In place: some how-to pages.

      Needed: a second person for each, who does it for real now and then. Reading about it does not count.


      2. Gradual overload

      Already happening, arguably. It does not look like a risk because there is no day on which it occurs. The signs
      are late records, postponed training and nobody finding time to <chore>. Both of last year's worst mistakes were
      made by experienced people at the end of long days.

      In place: goodwill.

      Needed: an agreed list of what we drop first when short, so that each person is not deciding alone.


      3. Losing our mail or files

      Possible. Most likely by somebody being tricked out of a password. We could manage for about a day on memory and
      paper, and perhaps two without phones. We would not know whom we were supposed to be dealing with on the third.

      In place: backups, and two-step sign-in for most.

      Needed: a trial restoration. A copy of essential contacts kept somewhere else.


      4. A serious mistake affecting one of our <public>

      Unlikely in any one year, but the worst on the list. The near things we know of began with <trouble> and with
      <mishap>. Each was caught by someone who happened to look.

      In place: checks, training, insurance with <my.work_insurer>.

      Needed: to hear about more of the near things.


      5. A relationship that rests on one person

      Our dealings with <client.organisation> depend very largely on <client.first>. We know nobody else there. The same
      is true in the other direction of <supplier.organisation>.

      Needed: get introduced to a second person at each, without making it look as though we expect anything.


      6. Costs rising faster than income

      Certain, in a small way. Several agreements renew by themselves, and we usually notice afterwards.

      Needed: one list of renewal dates and notice periods. Half done.


      7. Being unable to work in the usual place

      Flood, fire, a long power cut, a closed road. Unlikely. Some of the work could be done elsewhere and some could
      not.

      Needed: nothing expensive. Decide who rings whom.


      Taken off the list

      Terrorism, currency movements and "failure to innovate". There is either nothing that we would do differently or
      nobody could tell me what it meant.


      Accepted as it is

      The <kit> may cost more than we expect when we next buy. Something else would have to wait.


      Disagreement

      <boss.first> would put reputation at the top. I have left it off because it is the result of the others and I
      cannot think of anything to do about it separately.
  - title: Notes from my visit to <outsider.organisation>
    by: <other>
    cover: >-
      I finally typed up my notes from that visit! Far too long, skip to the end if you like. I came back wanting to
      change everything
    comment: >-
      Enjoyed this. The unfinished list at the end of the day is the one I'd try. Less sure about the rotating question
      person with our numbers, but let's talk.
    text: >-
      VISIT TO <outsider.organisation>

      Notes by <other>


      I spent a day with them, arranged through <my.workplace.body>. They do much the same work as we do with about half
      as many people again. My host was <outsider>, who has been there for sixteen years and was very open, including
      about what doesn't work. I went mainly to find out why their <metric> is better than ours.


      First impressions

      It is quieter. It took me until lunch to work out that this is because people are not asking each other where
      things are. Everything has one place and one name, and they are strict to the point of rudeness about it. Their
      equipment is no newer than ours. Their <kit> might be older.


      How the day runs

      They begin with five minutes on a single question, which is what is likely to go wrong today. Nobody reports on
      what they have done. On the day I was there someone said that they had slept badly and would like their work
      looked over, and this was treated as perfectly normal.

      One experienced person each day is given a light load and takes all the questions and surprises. Everybody else is
      left alone. They call it being the goalkeeper. <outsider.first> says that it looks like a wasted person on paper
      and has to be defended at every budget.

      At the end of the day each person writes down anything unfinished in one shared list, with the next step. It took
      about three minutes. People said that it helps them stop thinking about it at home.


      The <document>

      Theirs is one side. I asked where the rest was. They had gone through the old one asking who had used each part in
      the last year, and removed whatever nobody claimed. Two things had to be put back. I have a blank copy if anyone
      would like to see it.


      About that figure

      Part of the difference is real and part is counting. They start the month afresh, where we carry things over, and
      they leave out cases in which the other party cancelled. We tried working out ours their way on the back of an
      envelope and about half the gap disappeared. The rest I think is down to the goalkeeper.


      Things I did not like

      They are a bit brisk with <public>. Everything is correct and prompt, but I heard someone who obviously wanted to
      talk being steered off the phone, and I would not want us to get like that. Junior staff do one narrow thing for
      their whole first year. The one I had lunch with is bored and asked whether we had any vacancies.

      They spent a great deal on a system two years ago and have mostly gone back to a spreadsheet.


      What they wanted to know from us

      How we keep people for so long, and how we <chore> as quickly as we do. I had not known that we were quick. They
      also had <trouble> recently and handled it, by their own account, worse than we would have.


      What I would like to try

      1. The end-of-day list. Costs nothing, and we could start with whoever is willing.

      2. The morning question.

      3. The goalkeeper, for two weeks, as an experiment.

      4. The same treatment for our <document>.


      I realise that everyone who goes on a visit comes back like this and that it wears off. I have invited them to
      come and see us, without naming a date.
  - only: not student
    title: Who can do what - skills and training review
    by: <peer>
    cover: Skills grid is written up. Left the names out of this version. A couple of people rated themselves very oddly
    text: >-
      WHO CAN DO WHAT

      Skills and training review, by <peer>


      Method

      I listed 24 regular tasks and asked nine people to mark themselves on each: 0 for never done it, 1 for could do it
      with help, 2 for can do it alone, 3 for could teach it. Managers then marked the same grid without seeing the
      answers. The grid itself is held separately. This is not an appraisal and will not be used as one.


      Results

      Tasks that four or more people can do alone: 11

      Tasks that two or three can do alone: 7

      Tasks that one person can do alone: 5

      Tasks that nobody claims: 1


      The unclaimed one is working out the <metric> from the raw entries. The spreadsheet does it, and the person who
      built the spreadsheet has left. It may well be right.


      The five that rest on one person include preparing the <document> and arranging the <job> with
      <supplier.organisation>. Three of the five rest on the same person.


      At the other end, everyone can <chore>, and seven people believe that they could teach it. From watching, they
      would teach at least three different methods.


      Where people and managers disagreed

      Marks differed in about a quarter of the squares. Newer staff mostly put themselves lower than their managers did.
      One gave themselves a 1 for something that they have done alone every week for months. Long-serving staff tended
      to put themselves higher, usually for tasks that they last did some years ago and which have changed since. I
      include myself. I gave myself a 3 for the <paper>, then tried it and had to ask.


      Skills we did not know about

      I added a box for anything else. Between us we have four other languages, some sign language, a bookkeeping
      certificate and a former lifeguard. One person builds websites at home and asked me not to let that get about.


      Required training

      Of 31 certificates and refreshers that ought to be current, 26 are. Three have been booked. Two had lapsed without
      anybody noticing, because the reminders were going to an old address. Neither person has been doing the task
      concerned, by luck.


      What people asked for

      Dealing with angry or distressed <public>: 6 people

      Spreadsheets: 4

      Understanding our costs: 3

      Giving feedback to a colleague: 3

      Nothing, thank you: 1


      Last year's training money went mostly on two conferences, both attended by senior people. Nothing was spent on
      any of the subjects above. Some was left over at the end of the year and lost.


      What gets in the way

      Nobody said money. They said that being away leaves others short, and that the work is still there on their
      return. Part-time colleagues said that things are always arranged for when they are not working. Online modules
      are widely played with the sound off.


      Proposed

      1. Pair a learner with each of the five single-person tasks. The learner does it the next three times it comes up,
      with the usual person watching. It will be slower, and that needs to be accepted beforehand.

      2. Have someone take the spreadsheet apart and write down what it does.

      3. One session for everyone on difficult conversations, run twice, using our own examples.

      4. Agree a single way to <chore>, or agree that it does not matter.

      5. Repeat the grid in a year.
