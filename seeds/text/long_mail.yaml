# The other party is `who`, and `voice` is theirs. A scene that they start has `opening` and `reply`, and may have
# `closing`. One that the persona starts has `outgoing` and `answer`, and may have `thanks`. Only the first mail and
# the reply to it may name <soon>.
# A `slow` reply needs some work, comes hours later and has no `closing`.
long_mails:
  - slow: true
    only: client_work
    who: <client>
    voice: formal
    subject: '<project>: points arising from our internal review'
    opening: >-
      As you know, we review every outside engagement at roughly this stage, and <project> was considered
      last week. The overall finding was satisfactory. I have nevertheless been asked to put three points
      to you in writing.


      1. The reviewers could not establish from our file who authorised the change of approach earlier
      this year. I recall a telephone call, but I have no note of it.


      2. The <document> refers to an appendix which we do not appear to have received.


      3. It was felt that your updates describe activity well but do not say how much remains to be
      done.


      None of this is intended as a criticism of you or of <other>, with whom we have found it easy
      to work. I am required to report back by <later>, and should be grateful for a response that I
      can append without editing.
    reply: >-
      Thank you for setting these out. Taking them in order:


      1. The change was proposed by us and agreed by <theirs> on a call. I have my own note of it and
      will send a copy, but I can find no written confirmation from either side. We should have asked
      for one.


      2. The appendix was dropped before issue and the reference was left in by mistake. Nothing is
      missing from your copy.


      3. That is fair. Future updates will end with a list of what remains and our current estimate
      for each item.


      You are welcome to append this as it stands.
  - who: <junior>
    voice: any
    subject: Where I've got to with the <document> (long, sorry)
    opening: >-
      I've been on the <project> <document> for <four|five|six> days now and I think I'm going in circles,
      so I'm writing it all down.


      I started from last year's as you suggested. The first two sections were fine to update. The third relies
      on figures that <other.first> used to produce, and it turns out nobody has produced them since the system
      changed. I tried rebuilding them from the raw export and got something about <12..19>% lower than last
      year. I can't tell whether that's a real drop or whether I've left something out. I asked <other.first>,
      who remembers there being an adjustment but not what it was for.


      So I could use my number and flag it, use last year's and say so, or leave the section out. I've drafted
      it all three ways, which is partly why it has taken so long.


      I know you wanted this finished by now. What would you do?
    reply: >-
      Thanks for laying it out, it's easy to follow. Please stop drafting for the moment.


      Run your method on last year's export. If you get last year's published figure, the method is sound
      and the drop is real. If you come out low by about the same amount, that's the missing adjustment, and
      we can show both years on your basis with a footnote. It should take an hour or so.


      I wouldn't leave the section out, as it's the one people turn to. And next time come to me after a day
      of being stuck. I had no idea those figures had stopped, so I gave you a harder job than I meant to.
    closing: >-
      Last year comes out low as well, by nearly the same amount. So it's the adjustment. Writing the footnote
      now.
  - only: not student
    who: <boss>
    voice: any
    subject: 'Planning for next year: what I need from you'
    opening: >-
      We've been asked to submit plans earlier than usual, and on two bases: the same money as this
      year, and <5|8|10>% less. I'm told the second is only an exercise. I was told that once before
      and it wasn't, so please do it properly.


      For your area I need:

      - what you expect to finish, carry on and start

      - what you would stop under the lower figure, and who would notice

      - any contract we are tied into, with its notice period

      - anything you've been putting off that will cost more if we put it off again


      Two pages is plenty. Please don't spread the cut thinly over everything, because it will be sent
      back. Please also keep this to yourself for now. Nothing has been decided, and I don't want people
      reading things into it.


      I need to have everyone's by <later>. If that's a problem, tell me now.
    reply: >-
      That date is all right. Two questions before I start.


      Does the lower figure apply to the whole budget or only to what isn't salaries? If it's the whole,
      I can't get there from outside spending alone, and the paper will have to say so.


      And should I assume <project> carries on at its present size? It's the largest single thing I
      have, so the answer changes everything else.


      I'll need the contract dates from <other.first>, but I can ask for those without giving a reason.
    closing: >-
      Non-salary only. Assume it carries on, but show it as a separate line so that I can take it out
      if I'm asked to.
  - only: client_work
    who: <peer>
    voice: warm
    subject: Some background on <client.organisation> that isn't written down
    opening: >-
      I heard you'll be seeing more of <client.organisation>, and I looked after them for a good while,
      so here's what I wish I'd been told!


      <client.first> is the one you'll talk to, and is very decent, but doesn't hold the budget. Anything
      involving money goes to <theirs>, who never comes to meetings and reads everything. If you get
      a very precise question out of nowhere, that's where it came from.


      They had a bad experience with the people before us, who kept saying all was well until a week
      before the deadline. It has left them jumpy about silence. I found that a dull note every week
      or so kept everyone calm, even when there was nothing in it.


      They're slow to comment and then want the revision at once. Also, their mail system strips out
      anything large without telling either side, so always ask whether it arrived.


      I have a folder of old correspondence if you'd like it. Most of it is of no interest.
    reply: >-
      This is very useful, thank you for taking the time. It explains a question I had last month about
      a single line in the <document>, which I answered rather casually. I may go back and answer it
      again.


      I didn't know about the attachments either. I'll check that they have the last two things I sent.


      Yes please to the folder. Is there anything we promised them in your time that never got done?
      I'd prefer to hear it from you than from them.
    closing: >-
      Only a summary for their staff, which they asked for once and never mentioned again. I'd let it
      lie. Folder on its way!
  - who: <supplier>
    voice: any
    subject: '<Job>: why it is taking longer'
    opening: >-
      I said I would explain the delay properly, so here it is.


      When we priced the <job> we worked from the description you sent and one example. The example turned
      out to be the simplest of the lot. Of what we've looked at since, about a third needs individual attention,
      and each of those takes us roughly three times as long. I'm not suggesting anyone misled us. We should
      have asked to see more.


      We also lost one of our experienced people last month, and the replacement is still having everything
      checked.


      I can see two ways forward. We can finish the straightforward part by <later> and follow with the rest
      about three weeks after. Or we can bring in a subcontractor and get close to the original date, in which
      case I'd have to ask you to share the cost. I would prefer the first, because I can vouch for the result.


      I'm sorry to bring you this.
    reply: >-
      Thank you for the explanation. I'd have liked it two weeks ago, when I imagine you first suspected.


      We'll take the first option. I have no money for a subcontractor, and I'd worry about consistency. Please
      send me a list of what falls in each part, as there are a few items we need early and I may ask you
      to move them up even if they're the difficult kind.


      I'm assuming that the price stays as agreed. Please confirm that when you send the list.
    closing: >-
      The price stands. I'm putting the list together now and will mark the ones that could be moved.
  - only: [product_work, not student]
    slow: true
    who: <peer>
    voice: formal
    subject: Concerns about how we calculate the <metric>
    opening: >-
      I have been looking into the <metric> for an unrelated purpose, and I believe that we have been
      overstating it.


      Cases with no recorded outcome are at present left out of the calculation altogether. That was
      reasonable when there were a handful. They now make up about one in <seven|eight|nine>, and I
      have no reason to think that they resemble the rest. I followed up twenty at random. Six had gone
      well, nine had not, and for five I could find nothing.


      If that sample is representative, the published figure is several points too high, and part of
      the improvement we reported at the last <occasion> is simply a growth in blanks.


      I have not shared this with anyone else. I am conscious that it is your figure, and that twenty
      is a small number. My workings are in the team folder. I would be glad to be shown that I am wrong.
    reply: >-
      I've been through your workings and I can't fault them. I knew that we left the blanks out, but
      I hadn't looked at how many there were for over a year.


      Before we tell anyone I'd like a bigger sample, say sixty, so that we only have to correct it
      once. If you can take half, I'll take the rest. I'll warn <boss.first> in the meantime that the
      figure is under review and shouldn't be quoted.


      Separately, we need to find out why outcomes aren't being recorded. Do the blanks start at a particular
      date?
  - only: product_work
    who: <client>
    voice: warm
    subject: Feedback from our team, all in one place
    opening: >-
      I finally got everyone in a room to talk about <project>, and promised I'd pass on what they said
      without tidying it up.


      The good: they like that you ask before assuming, and several people said <other.first> explains
      things without making them feel slow. The <document> was thought to be clear, if long.


      The less good: people who joined late have no idea what was decided at the start or why, and feel
      a bit done-to. Two of them thought the whole thing had been cancelled. There's also a feeling
      that requests from your side always arrive at our busiest time of the month, which I realise you
      couldn't have known.


      And one person is simply against it and will stay against it. I mention this so you aren't surprised.


      I don't think any of it is serious, but I would love to go back to them with one or two things
      that will change. Could you have a think?
    reply: >-
      Thank you, and please thank them. Here are two things you can promise.


      We'll write a one-page account of the story so far, with the main decisions and the reasons, for
      you to give to anyone new. And if you tell me which days of the month are bad, we'll keep our
      requests away from them.


      I'd be happy to talk to the person who is against it, if they're willing. I don't expect to change
      their mind, but they may know about a difficulty that we haven't come across yet.
    closing: It's the last four working days that are bad. I'll ask about the chat and let you know.
  - who: <boss>
    voice: any
    subject: '<project>: request for more help'
    outgoing: >-
      I'd like to ask for another person on <project> for about <six|eight|ten> weeks. I've held off because
      I hoped we would catch up, and we haven't.


      The plan assumed that <peer.first> would be on it three days a week. In practice it has been nearer
      one, because of other work that I agree was more urgent. We then ran into <trouble>, which took most
      of a fortnight. <junior.first> has been covering the gap and is doing well, but is working longer hours
      than I'm comfortable with.


      As things stand I expect to finish about a month late. With someone experienced for two days a week,
      I think we'd get most of that back. A beginner wouldn't help at this stage.


      If there's nobody, the alternatives are to move the date or to leave out the last part of the work.
      I'd choose moving the date, and I'd want to tell <client.organisation> soon.
    answer: >-
      I've read this twice and I don't dispute any of it. I also don't have anyone. The only person with the
      right experience is <other.first>, and moving them would give me the same mail from somebody else.


      Plan on the later date. Before you tell <client.first>, work out a date that you're sure of, because
      I don't want to move it twice. I'll see whether I can get <peer.first> released from one or two things,
      but don't count on it.


      Please get <junior.first> back to normal hours regardless.
    thanks: Understood. I'll rework the plan and show you before it goes out.
  - who: <outsider>
    voice: any
    subject: Request for advice on something like <project>
    opening: >-
      <other> gave me your name and thought you wouldn't mind my writing. I work at <outsider.organisation>,
      where we are about to attempt something quite similar to <project>, on a smaller scale and with
      nobody who has done it before.


      We have a budget, two people part time and an instruction to be finished in six months. I have
      read what I can find, but it is mostly written by people with something to sell.


      If you can spare a few minutes, I would be grateful for your view on these:

      - What took longer than you expected?

      - What did you pay outsiders for, and would you again?

      - Is there anything that we should do now, before we start, that would be hard to do later?


      I understand that there will be things you can't share. Short answers are very welcome, and I'd
      be pleased to return the favour one day.
    reply: >-
      Happy to help, with the warning that we haven't finished.


      What took longest was waiting for other people to read things and agree to them. I'd allow two
      weeks for every approval and count how many you need. We paid for the <job>, which was worth it,
      and for some general advice at the start, which we could have done without.


      The thing to do now is start one list of everything you receive, with the date and who it came
      from. We didn't, and have lost days looking for things.


      Six months with two part-timers sounds tight to me. I'd agree at the outset what you will drop
      if you have to.
    closing: Thank you very much. I have forwarded your last paragraph to my director.
  - who: <peer>
    voice: brisk
    subject: <project> - what happened with the wrong version
    opening: >-
      You asked for the sequence. Here it is, from the mail trail and file history.


      Day 1: I finish the <document>, save it in the project folder, tell <other.first>.

      Day 2: <other.first> downloads it to work offline. I spot an error and fix it in the folder copy. Don't
      tell anyone, it's one line.

      Day 3: <other.first> uploads over the top. My fix is gone.

      Day 4: <junior.first> checks it against the checklist. Passes, because the checklist is all formatting.

      Day 5: goes to <client.organisation>.

      Day 9: <client.first> finds the error.


      Nobody did anything daft. The system did show a conflict warning, but it shows one about twice a day
      and we all click through.


      Corrected copy has gone. I've compared the two line by line and that was the only change lost.


      Don't think we need a new process. Do think whoever wrote a thing should be the last to see it. Your
      call.
    reply: >-
      Thanks, that's clear, and I agree that nobody's to blame.


      Let's do as you say: the author sees it last and is the one who sends it. I'd also like two or three
      lines on the checklist about content, such as checking the main figures against their source. <junior.first>
      can draft those.


      I'm less relaxed than you about the warning. If it's appearing twice a day then we may be losing other
      changes and not finding out. Could you look at the last few and see?
    closing: Checked eight. Seven harmless, one lost a comment of yours. Have raised it with IT.
  - only: client_work
    who: <client>
    voice: any
    subject: '<project>: additional requests, and how to handle them'
    outgoing: >-
      I've been going through what we've been asked for on <project> since the start, and I think we
      should take stock before it becomes awkward.


      There have been <nine|twelve|fourteen> requests beyond what we first agreed. Most were small,
      and we were glad to do them. Three are bigger:


      - a second version of the <document> for a different audience

      - a comparison with how others have done it

      - a monthly briefing for <theirs.first>'s team


      Together these come to about <12..18> days, which we haven't allowed for. I'm not proposing to
      revisit anything already done. For what remains, we could add the time, swap these for something
      in the original plan that matters less to you now, or leave them until the main work is finished.


      I have no strong preference, but I would like us to choose. At the moment we're trying to do everything
      and the main work is slowing down.
    answer: >-
      I hadn't realised that there were so many. Some of them didn't come through me, and I'll be having
      a word about that.


      The second version is essential, as I've already promised it. The monthly briefing can go. I don't
      know about the comparison: it was our finance people who wanted that, and I'll have to ask
      how badly.


      There's no more money this year, so it will need to be a swap. Could you suggest what might come
      out? From now on, please treat any request that isn't from me as a suggestion.
    thanks: >-
      Will do. I'll send you two or three candidates for the swap, with what you'd lose in each case.
  - who: <junior>
    voice: any
    subject: Notes on your <document>
    outgoing: >-
      I've now read your <document> for <project> properly. The detailed comments are in the file, but
      there are a lot of them and I don't want you to judge by the number. The research is thorough
      and I found no mistakes of fact.


      Three general things.


      The conclusion is on page <6..9>. Most readers will stop at page one, so it needs to be there,
      even though that feels like giving away the ending.


      You give every point the same space. Two of them matter much more than the others, and someone
      new to the subject couldn't tell which.


      You write "it could be argued" or something like it <eight|nine|thirteen> times. Where you believe
      a thing, say so. Where you're unsure, say what you would need to know.


      I'd expect the next draft to be about a third shorter. Keep what you cut in a separate file, as
      we'll want it when the questions come. And tell me if you disagree with any of this.
    answer: >-
      Thank you for going through it so carefully. I did get a fright when I saw the margin.


      I agree about the conclusion and the hedging. I think I hedge because I'm not sure I'm allowed
      to have an opinion on something that goes out under our name.


      On the second point, can I check which two you mean? I'd have said cost and timing, but your comments
      are mostly about the section on risks, so now I'm not certain. I'd also like to keep the history
      section. <client.first> asked for it specifically.
    thanks: >-
      Cost and timing, yes. I commented on risks because it was the hardest to follow. I didn't know
      that about the history, so keep it. And you are allowed.
  - only: not student
    slow: true
    who: <junior>
    voice: any
    subject: Could we talk about how the work gets shared out?
    opening: >-
      I've started this mail a couple of times, so I'm just going to send it.


      On <project> I seem to have ended up with the notes, the chasing, the booking of things and the
      tidying of the <document>, while the parts that get talked about at the <occasion> go to <other.first>.
      I don't think anyone planned it. I'm organised, and I pick things up when they're dropped, so
      it's partly my own doing.


      But I went to write down what I'd achieved for my review and found it very hard to point at anything.
      I've been here a while now and I'd like to be doing work that stretches me.


      I'm not cross with anyone and I really don't want this to turn into a thing between us. I'd just
      like the next substantial piece to come my way, and for the housekeeping to go round. Is that
      reasonable? Please say if you see it differently.
    reply: >-
      It is reasonable, and I'm sorry that you had to raise it. I looked back over the last two months
      of actions and it's as you say. I've been giving you those jobs because I know they'll get done.


      I'll put the notes and the chasing on a rota that includes me, and I won't say what prompted it.
      On the next substantial piece, I can't take back what <other.first> has already started, but the
      final write-up hasn't been given to anyone. Would you want that? It's difficult and it would be
      yours to present.
  - only: [client_work, not student]
    who: <client>
    voice: brisk
    subject: Questions from our finance director
    opening: >-
      New finance director, going through every commitment line by line. <project> is up <soon.on>.
      I've had the questions in advance and can answer about half.


      Need your help with these:


      a) If we stopped now, what would we have that's usable?

      b) What's still to spend, and how firm is that?

      c) Why can't our own people do the rest?

      d) What will it cost to keep going each year once you've gone?


      Don't sell. This person can smell it, and has already cancelled two things that had glossy answers.
      If the true answer to (c) is that we could, say so.


      For what it's worth I want to carry on and will be saying that. But I've got ten minutes and I'm
      after lunch, following a department that's overspent.


      Bullet points fine. No attachments.
    reply: >-
      a) The <document> and the groundwork behind it. Useful for reference, but nothing would change
      in practice.


      b) About <35|40|45>% of the total. Firm, unless you add to the scope.


      c) They could do roughly half of it, if you freed someone for three days a week. It would take
      about twice as long. The other half needs experience that you'd have to hire.


      d) I don't have a good number. My guess is two or three days a month of someone's time, with no
      outside cost. Please present that as a guess.


      If it helps, I can work out (c) in more detail. It might be a sensible saving.
  - who: <supplier>
    voice: any
    subject: Brief for the next <job>
    outgoing: >-
      We expect to need another <job>, and I'd like to give you a better brief than we managed last time.


      Purpose: it feeds into <project>, so the result has to be usable by people who weren't involved and
      can't ask you questions.


      Size: about the same as before, perhaps a fifth more.


      Timing: we could be ready for you from <later>. The finish matters more to us than the start.


      Contact: <peer> for everyday questions, and me for anything that changes the cost or the date.


      What we'd like done differently: show us a small piece early, before you've committed to an approach.
      Last time we saw nothing until the end, and the changes we asked for were expensive for you and slow
      for us.


      This isn't an order yet. Could you tell me whether you have the capacity, and what else you would need
      to know in order to price it?
    answer: >-
      Thank you, this is more than we usually get. We do have capacity around then, though it's filling up
      and I can't hold it for long without an order.


      To price it I'd need to know whether you'll supply everything at once or in batches, and how many people
      will be commenting. The second makes more difference than customers expect. With one reviewer we allow
      a day for changes, and with five we allow a week.


      An early sample is no trouble. We'd ask that whoever has the final say is the one who looks at it.
    thanks: >-
      All at once, and two reviewers, of whom I'm one. I'll come back to you when I know about the budget.
  - slow: true
    who: <boss>
    voice: any
    subject: A complaint that has come to me
    opening: >-
      I've had a call from <theirs> at <client.organisation>, who is senior to <client.first> and whom
      I hadn't spoken to before. I want your side before I respond.


      The complaint is that they raised a concern about <project> some weeks ago, were told it would
      be looked into, and heard nothing more. They then found that the <document> had been issued with
      the point unchanged. The words used were "politely ignored".


      I said that it didn't sound like us and that I would find out. I haven't apologised or conceded
      anything.


      Could you tell me what was raised and with whom, what we did about it, and whether we told them?
      If we got it wrong I'd much prefer to say so straight away. If we didn't, I'll back you, but I
      need the dates.


      Please don't contact them yourself until we've agreed a line.
    reply: >-
      I've checked, and they're half right.


      It was raised with me, at the end of a call. I asked <peer.first> to look into it, and that was
      done thoroughly within the week. We concluded that the change would cause more trouble than it
      saved, and I still think so. I explained that to <client.first> by phone and assumed it would
      be passed on. I never wrote to <theirs.first>, who had asked the question, and I should have.


      So I think we should apologise for the silence and stand by the decision. I can draft a note with
      the reasoning, to go from you or from me.
  - who: <peer>
    voice: formal
    subject: Retention of <project> records
    opening: >-
      I have been asked to bring our record keeping into line with the retention schedule, and <project>
      is next on my list.


      The project folder holds about <2..4>,<1..9>00 files. So far as I can tell they are of four kinds:


      1. Issued documents and signed agreements, which we must keep.

      2. Working drafts, which we need not.

      3. Material supplied by <client.organisation>, which we undertook to return or destroy when it
      was no longer required.

      4. Several lists of names and contact details, of uncertain origin.


      I propose to leave the first, to delete the second where it is more than a year old, and to ask
      you about the third. The fourth concerns me most, since it is open to everyone in the organisation
      and I cannot find that anyone has used it for months.


      Nothing will be removed without your agreement. I should be grateful for a reply by <later>.
    reply: >-
      Thank you for doing this. I agree on the first two, with one exception: please keep the drafts
      of the <document> that carry <client.first>'s comments, as they're our only record of why some
      things were changed.


      We still use part of the third. I'll ask <junior.first> to mark what we need, and I'll ask <client.first>
      whether they want the rest back.


      The lists came from some interviews early on. Please restrict them to you and me now. I need to
      check what we told those people before we delete anything.
    closing: Access has been restricted. I shall await your word on the remainder.
  - who: <junior>
    voice: any
    subject: 'Proposal: a better way to <scene.task>'
    task: <chore>
    opening: >-
      I hope it's all right to send this. I've had to <scene.task> several times now, and I've been keeping
      track of where the time goes.


      It takes me about <70|80|90> minutes. Only about twenty of those are the job itself. The rest is finding
      the latest information, which is in three places, and then asking people whether it's still right. Twice
      I've had to do it again because something changed after I'd asked.


      My idea is to keep one shared list that people update themselves, with a reminder that goes out automatically
      the day before. I made a rough version in my own time and tried it with <other.first>, who said it was
      fine.


      The downside is that everyone would have a small job that they don't have now, and I don't know if they'd
      do it from me asking. It's also possible that this has been tried and there's a reason it's done the
      way it is.
    reply: >-
      Of course it's all right, and the timings make it a good case.


      Something like it was tried before you came. It lasted about two months, and then people stopped updating
      it and nobody could tell which entries were stale. So I'd add a column that shows when each line was
      last touched.


      Try it for four rounds and keep timing it. I'll introduce it at the <occasion> so that it's clear it
      has my backing, and you can show how it works. Please don't do any more of it in your own time. This
      is work.
  - only: [product_work, not student]
    who: <client>
    voice: formal
    subject: Proposed wording for our annual report
    opening: >-
      We intend to mention <project> in our annual report, and I am obliged to clear the wording with
      any third party named. The present draft reads:


      "Working with <persona.company>, we completed a comprehensive programme which has transformed
      our performance and will deliver substantial savings in every future year. The approach has been
      independently validated and is regarded as a model for the sector."


      This was written by our communications department, and I recognise that it is somewhat warmer
      than anything you have said to us. They have asked in addition for a quotation from you of about
      thirty words, and for a photograph.


      The report goes to the designers on <later>. If I have not heard by then I am instructed to treat
      the wording as approved, so I thought it best to draw your attention to it.
    reply: >-
      Thank you for checking. I'm afraid we can't agree to that version. The work isn't complete, nobody
      independent has looked at it, and we haven't estimated any savings. It could embarrass you if
      a reader asked for the evidence.


      Could I suggest: "We have been working with <persona.company> on <project>. Early results are
      encouraging, and we expect to report more fully next year."


      For the quotation: "The staff at <client.organisation> have given this a great deal of their time,
      and the progress so far is largely due to them."


      I'd prefer to skip the photograph.
    closing: I expected as much, and privately agree. I shall put your version forward.
  - only: client_work
    who: <peer>
    voice: any
    subject: Second opinion wanted before I reply to <client.first>
    outgoing: >-
      Could I borrow your judgement? You aren't involved in <project>, which is why I'm asking.


      <client.organisation> have to choose between two approaches. We recommended the slower one, in
      writing, with reasons. They've chosen the quicker one, which is their right. It isn't unsafe or
      improper. I just think there's about an even chance that they'll have to redo it within two years.


      <client.first> has now asked me to reword our covering letter so that it presents the quicker one as
      our recommendation. The reason given is that their board gets nervous when advice isn't followed.


      I don't want to do that. But they're a good client, <client.first> has stuck up for us more than
      once, and I may be attaching too much importance to a word. I've thought about describing both
      without recommending either. Is that a fair compromise, or is it the same thing done more politely?
      What would you do?
    answer: >-
      I wouldn't change it, and I wouldn't go neutral either. If it does need redoing, that document
      is the first thing anyone will look for, and by then <client.first> may have moved on.


      What their board probably wants is to know that the choice is defensible. You can say that truthfully.
      Add a short section: the client has chosen this for reasons of time, it's a workable approach,
      and here are three things that reduce the risk. Leave the recommendation where it is.


      I'd do it by phone first. I once did this by mail and it read as much colder than I'd meant.
    thanks: That's better than anything I had. I'll ring.
  - only: [product_work, not student]
    who: <peer>
    voice: brisk
    subject: Licences - do you use these?
    opening: >-
      Going through software renewals. We're paying for a lot that nobody opens. Your team's share,
      from the sign-in records for the last 90 days:


      - Diagram tool: 6 seats, 2 used

      - Survey tool: 3 seats, 0 used

      - PDF editor: 5 seats, 5 used

      - Transcription: 2 seats, 1 used, heavily

      - Planning board: 8 seats, 3 used, and one of those is someone who left


      Plan is to cut each to what's used plus one spare, and drop the survey tool altogether. Anything
      stored in a cancelled account is deleted after 30 days and the vendors won't bring it back.


      Everyone I've asked so far has told me that they're just about to start using all of it. If that's
      you too, I need a name and a reason for each seat.


      No answer by <later> and I go ahead.
    reply: >-
      Fine on the diagram tool and the planning board. Please leave the PDF editor as it is.


      We don't need the survey tool, but the original responses for <project> are in it and nowhere
      else. Give me a chance to get those exported before you cancel. I'll ask <junior.first> to do
      it and to tell you when it's done.


      I'm more worried that someone who left is still signing in. Is that a person, or something automatic
      running under their name?
    closing: Automatic. Weekly export nobody reads. Killed it.
  - only: not student
    slow: true
    who: <boss>
    voice: any
    subject: Your objectives, draft for comment
    opening: >-
      I'm late with these, for which apologies. Below is what I have in mind for you. They go on the
      system once we've agreed, and are hard to alter afterwards, so read them with that in mind.


      1. Bring <project> to the end of its current stage, within budget, and keep <client.organisation>
      on good terms.


      2. Help to raise the <metric> by five points.


      3. Get <junior.first> to the point of running a small piece of work without you.


      4. Contribute something outside your own area. I'm open to suggestions. Last time we wrote something
      similar and neither of us thought about it again.


      I've left out the everyday work, which I take as read. I'm also supposed to record one development
      need. I was going to put delegation, but you may have a better idea.
    reply: >-
      I'm content with 1 and 3.


      I'd like to change 2. The <metric> moves by two or three points on its own, and a good part of
      it depends on other teams. I could hit five by luck or miss it after doing everything right. Could
      it be to find the two main causes of the shortfall and deal with at least one?


      For 4, I'd be willing to redo the induction material, since I complain about it every time someone
      joins.


      Delegation is fair. I don't think a course would help much.
  - only: client_work
    who: <client>
    voice: warm
    subject: A bit stuck, and hoping you can help
    opening: >-
      This is slightly embarrassing. We've had the <document> for three weeks, and I keep telling you
      that comments are coming. The truth is that we can't agree among ourselves.


      <theirs.first> and the operations side think it goes too far and that staff won't wear it. Our
      director thinks it doesn't go far enough, and has started using the word "timid". I've chaired
      two meetings, and at each of them people restated their positions a bit louder. I'm in the middle
      and can see both sides, which is no use to anybody.


      I could send you both sets of comments, but they contradict each other on nearly every page and
      you'd only have to ask me which to follow.


      I know that this is holding you up and I'm really sorry. Have you seen this sort of thing before?
      Is there a way through that doesn't involve one of them losing?
    reply: >-
      Yes, often, and I'm glad you told me. Please do send both sets as they are. When I've laid comments
      like these side by side, it has usually turned out that there are two or three real disagreements
      and the rest is wording.


      From what you say, they may differ about pace more than direction. If so, we could set it out
      in two stages, with a check in between on how staff are coping.


      I could also talk to each of them separately. It would be best if that suggestion came from you.
      In the meantime we have other work to get on with, so don't worry about us.
    closing: >-
      Oh, that's a relief. Both sets to follow. Please ignore the tone of the director's, it was written
      on a train.
  - only: not student
    who: <peer>
    voice: any
    subject: Notes from the conference, for those who didn't go
    opening: >-
      I said I'd write up the <two|three> days, so here is what seemed relevant to us. The slides are
      supposed to be online eventually.


      The best session was from <outsider> of <outsider.organisation>, who described a project much
      like <project> that failed. Their main point was that they had relied on one person's account
      and assumed that everyone else would tell it the same way. They found out otherwise in the last
      week.


      Several people mentioned that they've stopped reporting the <metric> monthly and gone to quarterly,
      because they were reacting to noise.


      Everyone is short of people with five to ten years' experience. Nobody had an answer.


      The keynote was an advertisement, and the workshop I'd booked was cancelled.


      Was it worth the money? Just about, mainly for the conversations in the breaks. I wouldn't send
      two people. If we go next year I think it should be someone more junior, who'd get more from it.
    reply: >-
      Thanks for writing it up. The first point bothers me, because I think we've done the same. Nearly
      everything we know about <client.organisation>'s side of it comes from <client.first>. I'll ask
      whether we can talk to one or two of the others.


      Did you get a card from <outsider.first>? I'd like to hear the longer version.


      I doubt that we'd be allowed to go quarterly, but we could show a three-month average next to
      the monthly figure.
  - only: not student
    who: <supplier>
    voice: any
    subject: Changes to our terms of business
    opening: >-
      We are updating our standard terms for the first time in <five|six|seven> years, and as you are
      a regular customer I wanted to point out what is different, so that you don't have to compare
      the two documents.


      - Work cancelled with less than ten working days' notice will be charged at half the agreed fee.
      At present there is no charge.

      - Prices will include two rounds of changes. Further rounds will be charged by the hour.

      - We will keep your files for twelve months after completion, where we used to keep them indefinitely.

      - We may name you as a customer unless you ask us not to.


      The new terms apply to orders placed after <later>. Anything already under way is unaffected.


      I should say that the first of these was not prompted by you. We had a difficult year with late
      cancellations and we are too small to absorb them. Do ring if you have any concerns.
    reply: >-
      Thank you for the summary, which saved me some time.


      The limit on changes and the twelve months are both fine. Please don't name us without asking
      each time, as some of our work is confidential.


      On cancellation, I understand the reason, but our dates often move because of things we don't
      control. Would you agree that postponing by up to a month doesn't count as cancelling? If so I
      can recommend that we accept. I'll need to pass the full text to <other>, in any case.
    closing: >-
      One postponement per order, yes. I'll put that in a side letter, along with the point about your
      name.
  - only: [product_work, not student]
    who: <boss>
    voice: any
    subject: 'Recommendation: stop producing the monthly pack'
    outgoing: >-
      I'd like to stop producing the monthly pack in its present form, and I need your agreement because
      it goes out in your name.


      It runs to <24..38> pages and takes <junior.first> and me about three days between us. It goes
      to <19..27> people. The file history shows that last month five of them opened it, and I've spoken
      to all five. Three look only at the page with the <metric>. One checks that their own project
      is mentioned. One reads it all and would be sorry to lose it.


      I propose a single page with the main figures and a few lines on anything that has changed, plus
      a fuller version each quarter. The underlying numbers would still be there for anyone who asks.


      The risk is that somebody senior relies on it once a year for something we don't know about. I
      suggest that we try it for three months and see who complains.
    answer: >-
      I'm sympathetic, but it's not quite mine to give. The pack was started because of an audit finding,
      before your time, and we told the auditors that there would be monthly reporting. I don't know
      whether one page would satisfy them. <other.first> may have the original wording.


      If it only says monthly, go ahead. If it lists contents, we'll have to keep those and you can
      drop the rest.


      Either way, tell people beforehand. I don't want to find out who relies on it by being asked in
      a meeting.
    thanks: I didn't know about the audit. I'll find the wording before I do anything.
  - who: <junior>
    voice: any
    subject: The call with <client.organisation> didn't go well
    opening: >-
      I wanted you to hear this from me first. I took the <project> call on my own, as we'd planned,
      and the first half was fine.


      Then <theirs>, who I wasn't expecting, asked why the <document> didn't mention one of their offices.
      I didn't know. I should have said so, but I said I thought it had been left out on purpose. They
      asked who had decided that, and I said I thought they had. It got quite frosty. <client.first>
      moved things on, but hardly spoke to me after that.


      I've since looked through the folder and I can't find anything about that office at all, either
      way. So I may have blamed them for something that is our mistake.


      I've written an apology but haven't sent it, in case it makes things worse. I'm really sorry.
      I'd understand if you'd rather I didn't do the next one.
    reply: >-
      Thanks for telling me so quickly. This is recoverable.


      The office wasn't on the list that they gave us at the start. I don't know whether that was a
      decision or an oversight, and probably they don't either. So you were guessing, but you weren't
      far out.


      Send <client.first> three lines: you answered without checking and shouldn't have, the office
      isn't on the original list, and we'd be glad to talk about adding it. One apology is enough. Copy
      me in.


      I'd like you to do the next call. "I don't know, I'll find out" is always an acceptable answer.
    closing: Sent. <client.first> wrote back "no harm done". I'm going to go and get some air.
  - only: not student
    who: <peer>
    voice: warm
    subject: 'Mentoring scheme: would you take someone on?'
    opening: >-
      We're running the mentoring scheme again, and I have more people wanting a mentor than I have mentors,
      so I'm writing to a few who I think would be good at it.


      It's an hour a month for six months, with someone from a different part of the organisation. There's
      a short briefing at the start and a form at the end, and otherwise we leave you alone. What's said stays
      between the two of you.


      The person I have in mind for you has been here about eighteen months, and has just started supervising
      someone for the first time. They wrote on their form that they don't know how to tell somebody their
      work isn't good enough without either upsetting them or being so gentle that it goes unnoticed.


      I know how much you have on with <project>, and no is a perfectly good answer. I'd just ask that if
      you say yes you keep the dates, as last year a few people were cancelled on repeatedly and it did more
      harm than good.
    reply: >-
      Thank you for thinking of me. I've gone back and forth, and I'm going to say no for this round. I've
      moved my last two catch-ups with <junior.first>, and I don't think I should take on someone else's hour
      until I'm keeping those.


      I'd be glad to have a single conversation with this person about that particular problem, if that's
      allowed. I was bad at it for years. And please ask me again next time.


      Have you tried <other.first>?
    closing: >-
      Completely understand, and a one-off would be lovely. I'll pass that on. <other.first> is next on my
      list!
  - who: <client>
    voice: any
    subject: '<project>: what we need from you for the next stage'
    outgoing: >-
      We're close to starting the next stage of <project>, and more of it depends on your side than
      has been the case so far. I thought a single list would be easier than a trickle of requests.


      1. A named person who can answer everyday questions within a day or two. I'd estimate three hours
      a week.

      2. The records for the last two years, in whatever form you have them. Please don't tidy them
      first.

      3. Half an hour each with four or five people who know the background.

      4. Your comments on the <document>, or word that you have none.

      5. Any dates in the next three months that we should avoid.


      The second is the one that could hold us up, since in my experience it needs somebody's permission
      and that takes time. If we have it by <later> we'll stay on plan. The others can follow.


      Let me know if any of this is difficult, and we'll find a way round it.
    answer: >-
      Thanks, a list is much easier.


      1. <theirs>, who knows and is willing.

      2. You were right. I've put in the request and been sent a form. The older year is in a system
      that we no longer use, and I'm told that only one person can get into it.

      3. Fine. Do you want only the senior people, or a cross-section?

      4. None from me. I'm waiting on one colleague.

      5. I'll send these separately.


      Could you start with the recent year alone if you had to?
    thanks: >-
      A cross-section, please. And yes, we can start with one year, so send that as soon as you're allowed.
  - slow: true
    who: <peer>
    voice: formal
    subject: Comments on the <project> <document>
    opening: >-
      Thank you for the opportunity to read this. I have confined myself to matters of substance, and
      have passed a list of typing errors to <junior.first>.


      The argument depends upon the assumption, in section <2..4>, that the earliest of the records
      are reliable. That may be so, but it is stated as a fact and no reason is given. Without them
      I believe that your conclusion would be reversed.


      The comparison with last year is not like for like, as last year's figure covers ten months.


      You consider two options and doing nothing. There is a further possibility, which is to wait six
      months until more is known. I do not advocate it, but it will certainly be raised.


      Lastly, the summary is more confident than the body. I would bring the two into line.


      I regret that I cannot put my name to it as reviewer in its present state, though I do not think
      the changes need take long.
    reply: >-
      Thank you. I'd hoped to be finished with it, but you're right about the ten months, which I'm
      annoyed to have missed, and I'll add a paragraph on waiting.


      I don't quite agree about the early records. Two of them are borne out by a separate source, which
      I ought to have cited. I'll put in a short passage on what follows with them and without, and
      you can check my reasoning.


      I'll look at the summary again, though I do want it to recommend something. May I send you only
      the changed pages?
  - only: not student
    who: <boss>
    voice: any
    subject: 'Fwd: staff survey results for our area'
    opening: >-
      The survey results have come through, broken down by area. Ours is based on <14..22> responses,
      so one or two people can move a score a long way. I'm sharing them with you ahead of everyone
      else.


      Better than the organisation as a whole: support from colleagues, interesting work, being trusted
      to get on with it.


      Worse: workload, knowing how decisions are made, and "I believe action will be taken as a result
      of this survey", where we are bottom.


      There are a few written comments. One says that priorities change without anything being taken
      away. Another says that the same people are always thanked. I have my guesses about who wrote
      them and I'm trying not to act on those.


      We have to submit an action plan with three items. I'd prefer one that we'll do. What would you
      pick? And does the comment about priorities ring true to you? You can be frank.
    reply: >-
      It does ring true. In the last few months my team has been given three new things, and I can't
      think of one that was stopped. I've passed them on without pushing back, so I'm part of it.


      That's what I'd pick. Keep a visible list of what we're working on, in order, and when something
      is added say what has moved down. It would help with the score on decisions too.


      I'd show people the results in full, including the bottom one, and ask them before we submit anything.
      They may choose something different.
  - only: product_work
    who: <client>
    voice: brisk
    subject: Not what I expected
    opening: >-
      Read the <document> last night. I'll be blunt, as it's quicker.


      I asked what we should do. I've got <22..34> pages on what we could do. There are five options,
      each with advantages and disadvantages, and a table where they all score about the same. I could
      have produced that here.


      I also don't recognise the description of how we work now. It reads like our procedures manual.
      Nobody has followed that for years, as anyone on the floor would have told you.


      The section on costs is good and I've already used it.


      I'm not passing this up the line as it is. I'm not looking to fall out either, and <other.first>
      has clearly put the hours in. But I need to know whether you have a view, and if so what it is.


      How soon can I have something I can use?
    reply: >-
      We do have a view, and it should have been on the first page. It's the second option, starting
      with one team. I took the recommendation out of the last draft because I thought you wanted to
      make the choice yourselves. That was my misreading, and nothing to do with <other.first>.


      You're right that the description comes from the manual. We were told it was current and didn't
      check. I'd like to spend half a day with your people before we rewrite it, as it might change
      the advice.


      Once that's done, allow a week for a version of four pages.
    closing: OK. Talk to <theirs.first> about the half day.
  - who: <peer>
    voice: any
    subject: Handing over the <project> odds and ends
    outgoing: >-
      As agreed, I'm passing you the routine side of <project>. There isn't much, but none of it is
      written down.


      The list of things outstanding needs going through once a week. People don't cross off their own,
      so ask. Anything that has been on it for more than three weeks needs a phone call.


      <supplier.organisation> send a statement each month. Check it against the budget workbook before
      it goes to accounts. They have twice put another customer's work on it, innocently I think.


      <client.first> likes the update as text in the mail, without an attachment. <theirs> has to be
      copied in, and will never reply.


      There's one loose end. We ran into <trouble> a while ago and put in a temporary fix, which is
      still there. It works, but somebody should decide whether it's permanent.


      I'm keeping the budget and anything contractual. Change whatever you like about the rest, and
      ask me as often as you need to.
    answer: >-
      Thanks. I've been through the list once already. There are <7..12> items with your name on them,
      some quite old. Are those still yours, or did I inherit them as well?


      I can open the budget workbook but I can't tell which column the statements should match, as there's
      one for ordered and one for spent and neither does.


      I'd like to deal with the temporary fix soon, while you still remember how it works. If I leave
      it I'll be writing the same paragraph to somebody else next year.
    thanks: >-
      Still mine, I'm afraid. I'll clear them. It should match spent, but a month behind. Agreed about
      the fix.
  - only: not student
    who: <outsider>
    voice: any
    subject: 'Reference request: <scene.person>'
    person: <given_name> <surname>
    opening: >-
      <scene.person> has applied for a post with <outsider.organisation> and has given your name as a referee,
      on the basis of a placement with you about <two|three> years ago. We have made an offer subject to references.


      The post involves managing several pieces of work at once, dealing directly with the public and with
      senior people, and a good deal of writing. It is a step up from the applicant's present job.


      I would be grateful if you could tell us:

      - in what capacity you knew the applicant, and for how long

      - what you consider to be their strengths

      - any areas in which they would need support

      - whether you would work with them again


      Your reply will be seen by the panel and may be disclosed to the applicant on request. If your organisation's
      policy is to confirm dates only, please say so and we will draw no conclusion from it.
    reply: >-
      I supervised <scene.person> for about four months. This is a personal reference, and our personnel records
      can confirm the dates.


      I remember careful written work, which needed little correction, and an unusual willingness to ring
      people up when a mail had gone unanswered. Deadlines were met.


      At that time they found it hard to say when they had too much on, and I learnt to ask. That was early
      in their career and may well have changed. I didn't see them deal with the public, so I can't comment
      on that.


      I would gladly work with them again.
  - who: <peer>
    voice: brisk
    subject: Estimate for the rest of <project>
    opening: >-
      You wanted a number. It's <46..58> working days. Breakdown:


      Finish what's in progress: 9

      Remaining main work: 20 to 25

      Checking: 6

      <Document>, incl. two rounds of comments: 7

      Handover: 3

      Balance is things I haven't thought of.


      That's effort. Calendar time is at least double, since nobody's on it full time.


      Assumes <client.organisation> answer within a week, no repeat of the business with <trouble>,
      and I keep <junior.first>. Lose any of those and add ten.


      I know the plan says 35. The plan was written before we'd seen anything. I went back over the
      first stage and we ran about 40% over on every task, pretty evenly, so I've scaled up by that.
      It's not padding and I'd rather not be haggled down. If 35 is all there is, tell me and I'll say
      what fits in 35.
    reply: >-
      I won't haggle. The comparison with the first stage is persuasive and I'll use it with <boss.first>.


      I would like the 35-day version as well, though, because it's the first thing I'll be asked for.
      A list of what's in and what's out will do. Please don't take it out of checking.


      One query: are two rounds of comments enough? They took three last time, and I'd prefer to put
      that in now.
    closing: Fair. Add 2. Short version to follow.
  - only: [client_work, not student]
    slow: true
    who: <client>
    voice: formal
    subject: 'Access to information: request received'
    opening: >-
      We have received a formal request from an individual for copies of any information that we hold
      about them. The person was consulted at an early stage of <project>, and our advisers consider
      that material held by you on our behalf falls within the request. I shall give you the name by
      telephone.


      I must therefore ask you to search your mail, notes and working files, and to send me whatever
      mentions this person, including informal remarks. Please do not edit or delete anything, however
      trivial or unflattering. We shall deal with the removal of other people's details.


      Please also tell me who carried out the search, where they looked and what terms they used.


      We are bound by a time limit and would need your material by <later>. I apologise for the burden.
      I have no reason to think that the request concerns your work in particular.
    reply: >-
      Understood. I've asked everyone who has worked on <project> to delete nothing until further notice,
      without saying why.


      Four of us may hold something. I'll have <other> do the search, so that it's done by someone who
      wasn't involved, and we'll keep a record as you ask. That date should be manageable.


      Two things to check with your advisers: whether handwritten notebooks are included, and what to
      do about interview notes that were taken on a promise of anonymity. Ring me with the name whenever
      suits you.
  - who: <junior>
    voice: any
    subject: Course request, with reasons
    opening: >-
      I'd like to ask about doing a part-time course, and I've tried to think it through before bringing it
      to you.


      It's run by <outsider.organisation>, over <eight|ten|twelve> weeks, with one afternoon a week online
      and an assessed project at the end. It covers planning, estimating and handling budgets. <other.first>
      did it a few years ago and says that about two thirds was useful.


      My reason is that on <project> I can do the tasks I'm given but I don't really understand how you decide
      what they should be or how long they'll take. I'd like to be able to do that.


      I would do the reading in my own time. I'm asking for the afternoons and, if possible, the fee. I could
      base the project on something we need anyway.


      There's an intake on <later> and another in about six months. I realise that the first isn't ideal with
      how busy we are.
    reply: >-
      I'm in favour, and it's a good reason. The fee comes from a central budget, so I'll have to ask <boss.first>,
      and I can't promise.


      I'd go for the later intake. I think that if you started now you'd end up making the afternoons up in
      the evenings, whatever we agreed. It also gives us a better chance with the money.


      You needn't wait to learn how I plan, though. Next time I redo the <project> schedule, you do it first
      and we'll compare. You may be disappointed by how much is guesswork.
    closing: >-
      OK, that makes sense. I was a bit hoping for the earlier one, but I see why. Yes please to the schedule.
  - only: product_work
    who: <peer>
    voice: warm
    subject: What people said in the interviews
    opening: >-
      I've finished the <nine|ten|twelve> interviews for <project>, and although the proper write-up
      will take a while I'm too full of it not to send you something now.


      Nearly everyone brought up the same thing without being asked, and it isn't on our list at all.
      They don't mind how long things take. They mind not knowing where things have got to. One person
      keeps a notebook of every time they've rung to ask.


      The part we've spent most effort on got polite nods. Nobody disliked it, but nobody would miss
      it.


      Newer people and old hands want opposite things: the first lot want to be guided step by step,
      and the second want to be left alone.


      I should say that <client.first> chose who I saw, and they were all fairly senior and fairly cheerful.
      I'd love to find a few who've given up on the whole thing.


      I do think this changes what we should do next. Sorry!
    reply: >-
      Don't apologise, this is what the interviews were for. I'll admit that the polite nods sting.


      I'm wary of changing course on this many conversations with a hand-picked group. But the first
      finding is cheap to test. Could we get a count of how many calls they receive that are only asking
      for progress? If it's large, I'm convinced.


      Please put exact quotations in the write-up, and the notebook if that person agrees. I'll ask
      <client.first> for some less cheerful names.
  - only: not student
    who: <supplier>
    voice: any
    subject: Review of the last <job>
    outgoing: >-
      I promised you some considered feedback on the last <job>, and I've now collected views from the three
      of us who dealt with you.


      The quality was good. We found very little to correct, and what we did find was put right quickly. Your
      people were pleasant and asked sensible questions.


      Communication was the weak point. We had four different contacts, and twice had to repeat to one what
      we'd told another. There was a stretch of nearly two weeks when we heard nothing and couldn't tell whether
      work had begun. The final paperwork used different descriptions from the quote, so it took <peer.first>
      an afternoon to match them up.


      We'd use you again. I would want one contact throughout, and a line from them each week.


      I'd also like to know what we were like as a customer. I suspect that we caused some of this, and it
      would help me to hear how.
    answer: >-
      Thank you. Most customers just go elsewhere without telling us, so I appreciate it. I accept all of
      that, and the paperwork is something we're already changing.


      Since you ask: the two silent weeks were partly spent waiting for an answer from your side. We had sent
      the question to a shared mailbox that was on the order form, and I gather nobody looks at it. We should
      have picked up the phone. We also received instructions from two of your colleagues that didn't agree,
      and guessed.


      I'll be your contact myself next time.
    thanks: I've just found your question in that mailbox. I'm sorry. We'll get the form changed.
  - only: client_work
    who: <boss>
    voice: any
    subject: Thinking about a possible new piece of work
    opening: >-
      I had a conversation with <outsider> of <outsider.organisation>, who would like us to take on
      something for them. I said I'd think about it, and I'd like your view before I get attached to
      the idea.


      In favour: it's a field we've talked about getting into, they're well connected, and it would
      fill the gap that I can see opening after <project>.


      Against: they want to start almost at once, the budget is about three quarters of what I think
      it needs, and we'd be the third lot they've had in two years. I asked what happened to the others
      and was told it was a matter of chemistry.


      It would fall mostly to you and <peer.first>. I'm not going to commit you without asking, but
      I should be straight that there's some pressure on me to bring in new things, and "we're busy"
      won't be enough of a reason on its own.
    reply: >-
      Then I'll give you a different reason. Two predecessors in two years worries me much more than
      the budget does. Could we find out who they were and ring one of them?


      If that's reassuring, I'd offer a short first stage, four weeks or so, to define the job, with
      either side free to stop afterwards. We'd learn what they're like, and we'd have grounds for a
      realistic budget.


      I couldn't start even that before <later> without something slipping on <project>. If they can't
      wait that long, I think that tells us something.
    closing: I know someone at one of the two. I'll make a call.
  - who: <peer>
    voice: any
    subject: I think we've been talking past each other
    opening: >-
      I've been thinking about our disagreement at the <occasion>, and I'd like to try again in writing, where
      I'm less likely to interrupt.


      As I understand it, you want to get something in front of <client.organisation> soon, even if it's rough,
      because we could be heading the wrong way and only they can tell us. I don't disagree with that in general.


      My worry is about these particular people. The last time we showed them a draft, it was forwarded to
      their director within the hour with the word "draft" removed, and I spent a month being held to numbers
      that I'd made up as placeholders. You weren't on that one, and I didn't explain it, I just kept saying
      that it wasn't ready.


      So it isn't perfectionism, or not only. I would be fine with showing them if there were some way to
      stop it travelling. Have I got your side right?
    reply: >-
      You have, and I didn't know that history. I did think it was perfectionism, and I more or less said
      so in front of everyone, for which I'm sorry.


      What if we take them through it on screen and leave nothing behind? We could replace any figure that
      we aren't sure of with a blank. What I need to learn is whether the structure makes sense to them, and
      that doesn't depend on the numbers.


      They'll ask for a copy, and I'm happy to be the one who refuses.
    closing: On screen with blanks is fine. I'd still like a few more days on it first.
  - only: client_work
    who: <client>
    voice: any
    subject: An error in the <document> we sent you
    outgoing: >-
      I'm writing to tell you about a mistake in the <project> <document>, which we found while preparing
      the next piece of work.


      In the table on page <4..11>, one group of items was counted twice. The total is therefore too
      high by about <6..9>%. The same total is quoted in the summary and used in the second chart. Nothing
      else depends on it.


      Our conclusion is unchanged, although the margin is narrower than we said. I've had <peer> recheck
      every other figure from the source, and no further errors have turned up.


      A corrected version is in the shared folder, with the changes marked. If you've passed the original
      on or quoted from it, I can write a short note for you to forward, making it clear that the error
      was ours.


      I'm sorry. It should have been caught by our own checks, and I'm looking into why it wasn't.
    answer: >-
      Thank you for telling me. Unfortunately I have quoted it, in a paper that went to our management
      team last week, and it was the number that everybody remembered.


      I'll need that note, please, and I'd like it to come from <boss> as well as you. It should say
      plainly that the conclusion stands, because there are one or two people here who will be glad
      of a reason to reopen it.


      I won't pretend that I'm not irritated. I do prefer this to finding it myself.
    thanks: Understood. I'm drafting it now and will ask <boss.first> to sign.
  - who: <peer>
    voice: any
    subject: Accessibility of what we send out
    opening: >-
      Someone at <client.organisation> who uses a screen reader has told me, very nicely, that they can't
      use most of what we send. They've been getting a colleague to read it aloud. I sat with them for half
      an hour while they tried the <document>, and it was uncomfortable.


      The headings are only bold text, so there's no way to jump between sections. The tables have merged
      cells and come out as a stream of numbers. The charts have no description, and two of them depend on
      telling red from green. One page is a scan.


      None of this is hard to put right. I redid that one document in about ninety minutes, and it would take
      far less if the template were set up properly.


      I'd like to fix the template and show people the four or five habits that matter. It needs somebody
      to say that it's required, or it will be only me doing it. Would you?
    reply: >-
      Yes. I'm embarrassed that they've been putting up with it, and that document was mine.


      Go ahead with the template. I can require it for anything that my team sends out, and I'll ask <boss.first>
      about everyone else. Please take ten minutes at the <occasion>, and if you can, play people what the
      old table sounds like.


      We should also redo whatever that person still needs from the back catalogue. Could you ask them which
      ones? I don't want to make them our tester unless they'd like to be.
    closing: They've named three. I'll do two if you'll do the other.
  - who: <junior>
    voice: any
    subject: Before you start on <project>
    outgoing: >-
      You'll be picking up part of <project> shortly, so here is some orientation. Don't try to read
      the whole folder.


      Start with the home page in the wiki, then the latest <document>, then the last month of the channel.
      That's about two hours. Write down anything you don't understand, because it's probably something
      that we've stopped noticing is unclear.


      <peer.first> knows the most and is happy to be asked, but prefers five questions at once to one
      every hour. <client.first> at <client.organisation> is friendly and will ask you for things directly.
      Say that you'll check with me, even if it sounds tiny.


      Your first job is to go through the list of open questions and find out which have in fact been
      answered. It's dull, but you'll have spoken to everyone by the end.


      You'll hear people refer to the time we ran into <trouble>. It's dealt with, but still a slightly
      sore subject.
    answer: >-
      Thanks, this helps a lot. I've done the reading and have <14..23> questions, of which I think
      about half are abbreviations.


      One that might be more important: the wiki page and the <document> describe the aim differently.
      One makes it sound like a single narrow question and the other like the whole subject. Which is
      right?


      Also, I can see the main folder but not the one called Correspondence. I don't know if that's
      deliberate.
    thanks: >-
      Not deliberate, I'll add you. And that's a good question. It started as the first and has drifted
      into the second, and nobody has ever said so.
  - only: [client_work, not student]
    who: <peer>
    voice: formal
    subject: 'Period end: information required for <project>'
    opening: >-
      We are approaching the close of the period, and I need the following for each project. I am writing
      to you about <project> only, and shall send the others separately.


      1. Work that suppliers have done but not yet charged for, with your best estimate of the value.

      2. Anything that we have paid for in advance and not yet received.

      3. The proportion of the work that is complete. Please do not simply give me the proportion of
      the budget that has been spent, as several people did last time.

      4. Whether you have any reason to think that the client will dispute part of it.


      Last period your return showed 60% complete and the one before showed 65%. I assume that there
      is an explanation, but I shall be asked for it.


      A nil return is still required. The form is in the usual place. It has been revised, and the old
      one will not load.
    reply: >-
      I'll fill in the form, but briefly:


      1. <supplier.organisation> have done part of the <job>. I'll ask them for a figure.

      2. Nothing.

      3. About 70%.

      4. No.


      It went down because the job got bigger. The client added some work, so the same amount done was
      a smaller share. I did put that in the comments box, but perhaps it doesn't carry through to what
      you see.


      I can't find the revised form. The usual place has two, with the same date.
    closing: The comments box is not exported. Please use the one whose name ends in B.
  - only: not student
    who: <boss>
    voice: any
    subject: Your paper on <project>
    opening: >-
      I took your paper to the senior team, and I'm sorry to say that it wasn't approved.


      Nobody argued with the analysis. The feeling was that it asks for money now against a benefit that is
      two years off and hard to measure, and there were two other requests on the table which had a legal
      deadline behind them. We were last on the agenda and had about eight minutes.


      I should also tell you that one person found the tone a bit lecturing, particularly the section on what
      happens if we do nothing. I didn't, but I had noticed it and I should have said something when I read
      the draft.


      It can go back in six months. In the meantime you're free to do whatever part of it can be done without
      new money. I know how much work went in, and that you'd told the team it was likely. I'd be happy to
      explain it to them myself.
    reply: >-
      Thanks for letting me know. I'm disappointed, and I'd be lying if I said I thought it was the right
      decision. In six months it will cost more, and the paper says why.


      There's very little that can be done without new money. That was rather the point of it.


      I'll tell the team myself. I'd like to know who found it lecturing, but I don't suppose you'll say.
      I'll reread that section when I'm less annoyed.
  - only: product_work
    who: <client>
    voice: any
    subject: '<project>: can we get some dates in?'
    outgoing: >-
      We need three sessions with your people over the next couple of months, and I'd like to settle
      them together before diaries fill up.


      The first is a walk through the <document>, about ninety minutes, for you and <theirs>. The second
      is a working session with the people who do the job day to day, half a day, six to eight of them.
      The third is a short presentation of the results to whoever needs to approve them.


      They have to happen in that order, with at least a week between each so that we can act on what
      we hear. The first could be by video. I'd much prefer the second to be in a room.


      Could you send me two or three possibilities for each, starting after <later>? If it's easier
      for me to deal with someone who keeps the diaries, just point me to them.
    answer: >-
      I've had a go and it's not easy. The first is no problem. For the second, I can't take eight people
      off the job for half a day. I could give you four for two hours, twice, but they wouldn't be the
      same four and they wouldn't hear each other.


      The approvers meet every other month, and the next agenda is already full. I can ask for ten minutes
      under other business, or we wait for the one after.


      Sorry, I know that's not what you wanted. I'll hold off sending dates until you say which you
      prefer.
    thanks: >-
      Two groups of four will have to do. I need to think about the approvers, as waiting would leave
      us idle for weeks. Leave it with me.
  - slow: true
    who: <peer>
    voice: brisk
    subject: You changed the figures without telling me
    opening: >-
      Was in with <client.organisation> and quoted the total from the <document>. <client.first> had
      a newer copy with a different total. I didn't know there was a newer copy. Looked like an idiot
      in front of four people and had to say I'd get back to them about our own number.


      Checked after. You revised it and sent it direct. I'm not on the mail, nothing in the channel,
      and the one in the folder is still the old one.


      Not arguing with the change, it's probably right. But this is the second time. I'm the one who
      sees them most, and if I can't trust the folder I have to check with you before every conversation,
      which neither of us wants.


      Also I now don't know which of the other numbers moved.
    reply: >-
      That's my fault and I'm sorry. <client.first> asked for it in a hurry, I did it on my own copy
      and sent it, and I meant to tidy up afterwards.


      The folder has the right one now. The total changed, and the two lines that feed it. Nothing else
      did.


      I don't remember a first time, but I'll take your word for it. Would it help if I told <client.first>
      that the mix-up was mine?
  - who: <supplier>
    voice: any
    subject: '<Job>: queries from our first look'
    opening: >-
      We've made a start on the <job> and have collected some queries. I've numbered them so that you can
      answer in line, and none is holding us up yet.


      1. Your order and your covering mail give different reference numbers. Which should we use?

      2. The description mentions an attachment B. We have A and C.

      3. Two of the items on the list look like duplicates apart from the spelling. Should we treat them as
      one?

      4. Is <peer.first> able to approve small changes, or should everything come to you?

      5. Do you want the paperwork as we go, or all together at the end?

      6. Is there anybody else on your side who will expect to see the result before it's final? We ask because
      it's usually somebody we hear about in the last week.


      If we don't hear on 3 we'll keep them separate, as that's easier to undo.
    reply: >-
      1. The one on the order.

      2. There is no B. We took it out and didn't reletter.

      3. I don't know. They may really be different. Keep them separate and I'll ask.

      4. Yes, <peer.first> can, provided that the price and the date don't change.

      5. At the end is fine.

      6. Possibly <boss>, who says not but has been known to take an interest. I'll show an early version
      to be safe.


      Thanks for batching these.
  - slow: true
    who: <junior>
    voice: any
    subject: Summary of the reading you asked for
    opening: >-
      You asked me to find out how other organisations stop the wrong version of a document from going
      out. I found <7..12> accounts that were detailed enough to use, and spoke to one person, <outsider>
      at <outsider.organisation>.


      They fall into three groups. Some added a check at the end, which catches most cases but slows
      everything down. Some changed how the work is set up at the start, which took months and seems
      to have lasted. The rest decided that it was rare enough to put up with, and concentrated on noticing
      quickly.


      Nobody had good figures. The ones who had spent most were the most positive, but they would be.
      <outsider.first> said privately that their new process is followed about half the time.


      I couldn't find anybody of our size. They were all much bigger.


      If I had to choose I'd go with the third group, but that feels like recommending that we do nothing,
      so I wasn't sure whether to put it.
    reply: >-
      Thanks, this is what I wanted. I'd assumed that we would add a check, and I'd more or less told
      <boss.first> so, which was premature.


      I'm not sure that I agree with you yet. It depends how rare it really is here, and I only know
      about the times that it reached me. Can you ask round and get a count for the last year or two?


      Do put your recommendation in. Leave out what <outsider.first> said privately, or at least who
      said it.
  - who: <peer>
    voice: warm
    subject: Thank you, and a small favour
    opening: >-
      I wanted to say a proper thank you for looking over my <document> last month. It went through
      with hardly a question, and the one they did ask was the one you'd warned me about, so I had an
      answer ready and looked much cleverer than I am.


      Now the favour, and I realise that this is a poor reward. I've been asked to put together a short
      collection of good examples for new people, with a paragraph from each author on what they were
      trying to do and what they'd change now. I'd love to include something from <project>. It wouldn't
      go outside, and I'd take out anything confidential.


      I've got three so far, and they're all from people who say that they wouldn't change anything,
      which isn't very instructive. So an imperfect one would be especially welcome!


      Any time before <later> is fine.
    reply: >-
      I'm glad it went well. You can have the first version of ours along with the final one, if that's
      not too much. The difference between them is probably more use than either.


      For the paragraph: I was trying to show how much work we'd done, and it took two drafts to notice
      that the reader didn't care. What I'd still change is the ending, which lists nine next steps
      as though they were equally important.


      Tidy that up however you like. Please check the footnotes for names, as there are a couple that
      shouldn't go round.
    closing: Perfect, that's exactly the sort of thing. Thank you!
  - only: not student
    who: <boss>
    voice: any
    subject: '<supplier.organisation>: stay or look elsewhere?'
    outgoing: >-
      You asked whether we should test the market for the <job>, which has gone to <supplier.organisation>
      for as long as anyone remembers. I've looked into it a little.


      Their prices have risen slightly faster than others', and from two informal conversations I'd guess
      that we could save about a tenth. Their work is good and they know our ways. They've rescued us at short
      notice at least twice, without charging extra.


      A proper comparison would take <peer.first> and me about four days, and a new firm would need looking
      after for the first few jobs. On our volume, I think the first year's saving would be used up.


      So my recommendation is to stay, tell <supplier.first> that we've been looking at prices, and ask them
      to hold theirs for a year. I should declare that I like working with them, which may be colouring this.
    answer: >-
      Thanks. The sums make sense, but I'm going to overrule you. It isn't really about the saving. We have
      no record of ever having compared them with anyone, and that was picked up in the last audit. If I'm
      asked again I can't say that we like them.


      It needn't be four days. Get two other written prices the next time there's a job of any size, and write
      a paragraph on why you chose as you did. If it's still them, fine.


      You can tell <supplier.first> that it's routine.
    thanks: All right. I think it'll be more work than that, but I'll do it.
  - only: product_work
    who: <client>
    voice: warm
    subject: How it's going at our end
    opening: >-
      You asked me to let you know how things were bedding in with the first part of <project>, and
      I've waited until I had something real to say.


      Two of our three teams have taken to it. One has even made its own crib sheet, which I'll send
      you as it's better than ours. The third is doing everything twice, the new way because they've
      been told to and the old way because they don't trust it. Their team leader is close to retirement
      and very well liked, and I haven't had the heart to push.


      The thing we were all worried about hasn't happened at all. What has happened is that people keep
      asking for small changes, and I don't know which are easy and which are a big deal, so I've been
      saying "maybe" to everything. I have a list of <12..20>.


      On the whole I'm pleased. I slept badly the week we started and I don't now.
    reply: >-
      That's good to hear, and about what I'd hope for at this point. Do send the crib sheet.


      Send the list too, and I'll mark each one as minutes, days or don't. Then you can say yes to a
      few straight away.


      I don't have a good answer about the third team. If they're doing both, they must have a record
      of whether the two ever disagree. It might be worth asking the team leader to report on that.
      If they never do, it may settle itself, and if they do then I need to know.
  - only: not student
    who: <peer>
    voice: any
    subject: 'Moving the old archive: please check your folders'
    opening: >-
      The old file store is being switched off, and everything on it has to be moved or let go. I've
      been given the job of asking.


      You are listed as the owner of <5..9> folders, about <30..90> GB in all. The largest is called
      "<project> OLD" and contains another called "<project> OLD do not use". Most haven't been opened
      for over two years, but one file in there is opened every week by something or somebody.


      For each folder I need one of three answers: move, archive or delete. Archived folders can be
      got back, but it takes several days and there's a charge to your budget.


      Links to anything on the old store will stop working, including links inside spreadsheets. We
      can't find those for you. Paths longer than 250 characters will fail to copy, and you have <11..40>
      of them.


      Answers by <later>, please. Anything unclaimed gets archived.
    reply: >-
      I didn't know I owned any of these. I think I inherited them from whoever had the job before.


      Please move the one for <project>, minus the inner folder, and archive the rest. I don't want
      to delete things I haven't looked at and I'm not going to have time to look.


      Which is the file that gets opened every week? I have a nasty feeling that it's a lookup table
      behind our report on the <metric>.
    closing: >-
      It's called lookups_v2. So yes, probably. I'll move that one first and you can see what breaks.
  - who: <junior>
    voice: any
    slow: true
    subject: '<project>: two accounts that don''t agree'
    opening: >-
      I've been putting the <project> papers in order as you asked, and I've hit something that I can't
      sort out by myself.


      There's a note of a phone call with <theirs> at <client.organisation>, which says that they had
      already seen the <document> and were content with it. But there's also a mail from <theirs.first>,
      dated <three|four|six> days after the call, asking when they're going to be sent it. Both look
      genuine and I've checked the dates twice.


      It could be that the note is misdated, or that they were talking about an earlier version, or
      that they'd just forgotten. The note isn't signed, but the writing looks like <other.first>'s.


      I've put both in the list for now with a query against them. I didn't like to ask <other.first>
      in case it sounded as if I was accusing anyone. Does it matter, or am I making too much of it?
    reply: >-
      It might matter, so you were right to stop. I've looked at both.


      My guess is the earlier version. There was a two-page outline that went out about then, and people
      called it by the same name. See whether it's in the sent mail for that week. If it is, add it
      to the list and note that the call probably refers to it.


      Do ask <other.first>, who won't mind. Just say that you're dating the papers and ask what they
      remember, without offering my theory first. And please don't write anything on the note itself.
  - who: <boss>
    voice: any
    subject: '<project>: where it stands, before you''re asked'
    outgoing: >-
      You may get a question about <project> at the <occasion>, so here is the position as I see it.


      The groundwork is done, and I'm fairly sure of it. The <document> is about <half|two thirds> written.
      What's holding it up is one point on which I have only <client.first>'s word, with nothing on
      paper. I believe it, but I don't want to rest anything on it until I have it from somewhere else.
      I've asked two other people and neither has replied.


      I could finish without that point, and the result would be sound but a good deal less useful.
      Or I could give it another <two|three> weeks. Nobody outside has been promised a date.


      We also ran into <trouble>, which cost some time but doesn't affect any of this.


      My preference is to wait. I'm aware that I nearly always prefer to wait, which is why I'm asking.
    answer: >-
      Thanks, that's clear. Give it two weeks and no longer. Meanwhile write it both ways, so that whichever
      happens we aren't starting again.


      Have you rung the two people, or only written? If you tell me who they are I may know one of them.


      If I'm asked, I'll say that it's well along and that you're checking something. I won't give a
      date. Please don't let it crowd out your other work, as I've noticed that a couple of smaller
      things have gone quiet.
    thanks: Only written. I'll ring them both. And yes, point taken about the smaller things.
  - who: <peer>
    voice: brisk
    subject: Read your <document>
    opening: >-
      Read the <project> <document> on the train. Didn't have a pen so it's all here.


      First page is fine. Second page says the same as the first.


      p<3..4>: you say "always". I can think of two times it wasn't. Say usually.


      p<5..6>: who is "they"? Could be <client.organisation> or us. Matters quite a lot which.


      p<7..8>: the long quotation. You only need the last sentence of it.


      Dates are written three different ways.


      Bigger thing. You deal with the obvious objection in a footnote, and it's the first thing anyone
      hostile will go for. Put it in the main text and answer it properly. If you can't answer it properly,
      better to find out now.


      Ending just stops. Might be a page missing from my copy.


      Otherwise good. Better than the last one. Don't need to see it again unless you want me to.
    reply: >-
      Thank you, especially for doing it so quickly. There's no page missing, I'm afraid. I ran out
      of things to say.


      "They" is <client.organisation>, and I'll name them. I'll cut the second page and the quotation.


      The objection is in a footnote because I only have half an answer. I can show that it doesn't
      apply here, but not that it never would. Do you think it's enough to say that openly? I'd like
      you to see that one paragraph again when I've written it.


      What were the two times?
    closing: >-
      Half an answer is fine if you say it's half. Will dig out the two, both before your time.
  - who: <client>
    voice: warm
    subject: Sorry for the silence
    opening: >-
      I owe you an apology, as I see that your last two mails about <project> are still sitting here
      unanswered. We've had someone leave and someone else off ill, and I've been doing parts of three
      jobs.


      To take your questions in order, as far as I can. Yes, we do still have the older papers, although
      they're in <a store across town|the basement> and somebody will have to go and get them. No, I
      wasn't at the meeting you asked about. <theirs> was, and is happy to be contacted. And I don't
      know the answer to the third. I thought I did, but when I started writing it down I realised that
      I was only repeating what I'd been told.


      I'm likely to be slow for another month or so. If something really can't wait, please ring, or
      put it in the subject line. I won't be offended.
    reply: >-
      Please don't apologise. That sounds like a hard few weeks, and none of it was urgent.


      There's no need to send anyone for the papers yet. Let me talk to <theirs.first> first, and I
      may be able to narrow it down to one or two years, or do without. On the third question, it would
      still help to know who told you, so that I can ask them directly.


      I'll save up anything else and send it in one go.
    closing: >-
      Thank you for being so nice about it. It was my predecessor. I'll see if I have an address.
  - who: <peer>
    voice: formal
    subject: Use of my notes in the <project> <document>
    slow: true
    opening: >-
      I have just seen the <project> <document>, and was surprised to find in it two paragraphs which
      are, almost word for word, from some notes that I lent to <junior.first> <last year|some months
      ago>.


      I have no objection to their being used. My difficulty is that they were rough notes, written
      for myself, and that one of the statements in them was a guess. I had marked it with a query.
      The query has gone, and it now appears as established fact.


      I have since come to think that the guess was wrong. I can explain why, if that would be of use.


      I do not suppose that anything improper was intended, and I have not spoken to <junior.first>,
      thinking that it would come better from you. I should be glad to know how widely the document
      has been circulated, and whether it can still be corrected.
    reply: >-
      Thank you for coming to me. I've compared the two, and you're right on both counts. I read that
      passage before it went round and didn't ask where it came from, so the fault is partly mine.


      It has gone to <three|four> people, all here. I'll take the statement out and tell them why. Please
      do send me your reasons, as we may have leant on it elsewhere.


      I'll talk to <junior.first>, who I think simply took your notes to be finished work. Would you
      like to be credited for the rest, or have it rewritten?
  - who: <outsider>
    voice: any
    subject: Student enquiry about your work
    opening: >-
      I hope you don't mind my writing. I'm in my final year and am doing a dissertation on how people
      in <persona.industry> learn their jobs, as opposed to what they're taught beforehand. <other>
      suggested that you might be willing to help.


      I'm looking for <eight|ten|twelve> people who could each give me half an hour, by phone or video.
      I'd ask how you came into the work, what you found hardest in the first year, and how you now
      go about teaching someone else. I wouldn't ask about any particular piece of work, or anybody
      you deal with.


      I would record the conversation, if you agree, and delete the recording once it's typed up. You
      wouldn't be named and nor would <persona.company>. My supervisor has approved the questions, and
      I can send them in advance.


      I need to finish the interviews by <later>. I've had four people say yes so far, and a lot of
      silence.
    reply: >-
      Thanks for a clear request. I can't find half an hour for a call before then, but if you send
      the questions I'll answer them in writing, if that's any use for your method.


      One caution. This is a small field, and a job title together with a city would be enough for some
      people to recognise me. Please keep both vague.


      You might also try <junior>, who works with me and remembers the first year much better than I
      do. I'll ask before you write.
    closing: >-
      Written answers would be very welcome, thank you. I'll check with my supervisor and send them
      over.
  - who: <junior>
    voice: any
    subject: Keeping a note of things
    outgoing: >-
      I went looking for something in your <project> notes and couldn't follow them, and I realise that
      I've never said how I'd like them kept. That's my omission, so here it is.


      Every note needs the date, who was there or on the line, and who wrote it. Write it the same day.
      If you add something later, put it underneath with its own date and leave the original alone.


      Keep what was said apart from what you made of it. I use square brackets for my own thoughts.
      If the exact words matter, put them in quotation marks, and otherwise don't.


      When you've looked for something and found nothing, write that down too, with where you looked.
      It saves the next person from doing it again.


      It all goes in the shared folder, however scrappy. There's no need to go back over the old ones,
      apart from the <two|three> conversations with <client.first>, which I'd like dated if you can
      work it out.
    answer: >-
      Thanks, that's really helpful. I'd been tidying them up afterwards because I thought they were
      too messy to show anyone, so some of the originals have gone. Sorry. I'll stop doing that.


      I can date the ones with <client.first> from my call list.


      Two questions. Is a photo of a handwritten page all right, or should I type it up? And what do
      I do when somebody says something and then asks me not to write it down? That has happened once
      and I didn't know what to say.
    thanks: >-
      A photo is fine if I can read it. The second depends on what it was, so tell me about it when
      we next talk.
  - who: <peer>
    voice: warm
    subject: Would you take a look at something of mine?
    opening: >-
      I know you're busy, so do say no. I've been working on <document.a> of my own for about <five|six|seven>
      weeks and I've completely lost the ability to tell whether it's any good.


      The trouble is that I started out thinking one thing, and about halfway through I found something
      that made me think nearly the opposite. I've rewritten the ending, but the beginning still has
      the old argument in it here and there, and every time I try to take it out something else falls
      over. <boss.first> has seen an early version and liked it, which makes it worse, as that's the
      version I no longer believe.


      I don't need it proofread. I'd just like someone to read it once, straight through, and tell me
      what they think I'm saying. It's <9..16> pages. Any time before <later> would be wonderful, and
      I'll happily do the same for you on <project>.
    reply: >-
      Yes, I'll read it, though probably not for a few days. Send it as it is and don't tell me any
      more about it, or I'll read it knowing what I'm meant to find.


      I would tell <boss.first> now that you've changed your mind, in a couple of lines. It'll be much
      easier than handing over something unexpected at the end.


      When that has happened to me, I've had to start a blank page and copy across only what I still
      needed. It was quicker than it sounds.
    closing: Thank you so much. I've been avoiding the blank page but I expect you're right.
  - who: <boss>
    voice: any
    subject: Who has been told what on <project>
    slow: true
    opening: >-
      I bumped into <theirs> from <client.organisation>, who talked about <project> as though I knew
      all about it and mentioned something that we're apparently going to send them. I nodded along.
      I'd prefer not to do that twice.


      Could you let me have a short account of what has been promised, to whom, and by when? Include
      anything said in passing that they might have taken as a promise. I'd also like to know who here
      has been talking to them, since I got the impression that it's more than just you.


      This isn't a telling-off. It sounded as if they were pleased. But if we've undertaken something
      that we can't do, I want to hear it while there's still time to go back to them gracefully, and
      if it's all in hand then I'd like to be able to say so.
    reply: >-
      I've been through my mail and asked the others. There are three things.


      I told <client.first> that we'd say when the <document> was finished, with no date. <peer.first>
      said that we'd return some papers that they lent us, and hasn't yet. And <junior.first>, asked
      whether they could have a copy of our notes, said "I should think so". I expect that's the one
      you heard about.


      I don't think we should hand over the notes, as they mention other people. I'll ring <client.first>
      and offer a summary. Only the three of us have been in touch.
  - only: not client_work
    who: <peer>
    voice: any
    subject: Small grants round, in case it suits <project>
    opening: >-
      I don't know whether you saw, but there's some money left in the central fund this year and they're
      inviting short bids. It was at the bottom of a long circular, so I doubt that many people have
      noticed.


      It has to be for something specific that wouldn't otherwise happen. Outside help, travel and small
      equipment are allowed, and our own time isn't. The form is two pages and needs <boss.first>'s
      signature. It closes on <later>, and the money must be spent within six months, which is what
      caught people out last time.


      I sat on the panel once. The bids that failed were mostly ones where we couldn't tell what the
      money would buy. The ones that got through had a quote attached and said in the first line what
      would exist at the end.


      I thought of you because you'd mentioned wanting the <job>. I'm not putting one in myself, so
      we wouldn't be competing.
    reply: >-
      I hadn't seen it, thank you. The <job> is just the sort of thing, and I could ask <supplier.organisation>
      for a written price.


      My hesitation is the six months. We aren't ready for them yet, and I don't want to have it done
      too early merely because the money is there. Do you know whether it counts as spent when the order
      is placed, or only when the bill is paid?


      If you still have a successful one from your year, I'd love to see how long it was.
    closing: When it's paid, unless that has changed. I'll look for an old one and take the name off.
  - only: not client_work
    who: <client>
    voice: formal
    subject: '<project>: conditions for the material you requested'
    opening: >-
      Your request for material in connection with <project> has now been considered, and I am able
      to agree to most of it, subject to the following.


      1. It is to be used for the purpose that you described, and not passed to anyone outside <persona.company>.


      2. Names of private individuals have been removed. You are asked not to attempt to restore them.


      3. Two of the items requested cannot be found. A third exists but contains information supplied
      to us in confidence, and is withheld.


      4. We ask to see anything that you produce from it, and to approve it before it goes further.


      I should add that the records for the earliest year were kept on a different basis, and that <theirs>,
      who compiled them, advises against comparing them with the rest.


      If you will confirm that these conditions are acceptable, I shall arrange for the files to be
      sent.
    reply: >-
      Thank you for taking this through. I can accept the first two as they stand, and I note the third
      and the warning about the earliest year.


      I can't agree to the fourth. I'd be glad to check with you any fact or figure that I take from
      the material, and to correct mistakes, but the decision on what we say has to remain ours. Would
      that meet the concern?


      Could you also tell me the date of the item that is withheld? I'd like to be able to say accurately
      what I haven't seen.
    closing: I shall have to refer that upwards, and will write again when I have an answer.
  - only: not client_work
    who: <peer>
    voice: any
    subject: Help with a talk on <project>
    outgoing: >-
      I've been asked to give twenty minutes on <project> to a group from outside, some time after <later>,
      and I gather that you spoke to the same people last year. I'd be grateful for anything you can
      tell me about them.


      My present plan is five minutes on why we started, ten on what we've done and five on what we
      still don't know. I have far too much for the middle part. I'm tempted to drop all but one example
      and go through that slowly, but I worry that it will look as though one example is all we have.


      I also don't know how much to assume. The invitation says "interested non-specialists", which
      could mean anything.


      Lastly, some of it isn't settled, and I wouldn't want it repeated as though it were. Do they treat
      these things as private, or should I assume that whatever I say will be passed on?
    answer: >-
      Assume that it'll be passed on. Somebody put my slides online before I'd got home.


      There were about <20..40> of them. Two or three knew more than I did and the rest knew nothing,
      so there's no right level. I aimed at the rest, and the experts seemed content to wait for questions.
      Those went on for longer than the talk.


      Go with the one example. I did five, and the only thing anybody mentioned afterwards was a story
      that I told by accident while the projector was being fixed. Take your own adaptor, and ask them
      to turn the lights down at the front.
    thanks: Very useful, thank you. One example it is, and I'll leave out the unsettled part.
  - only: not client_work
    who: <junior>
    voice: any
    subject: I can't get anyone to answer
    opening: >-
      You asked me to get in touch with the people on the <project> list, and I thought I should tell
      you how it's going, which is not very well.


      There were <18..26> names. I wrote to all of them <ten days|two weeks> ago. Four bounced. Two
      said no, one of them quite crossly. One said yes and then didn't pick up at the time we'd agreed.
      I've had nothing from the rest.


      I used the wording from last time, which explains who we are, the background, how the information
      will be kept, and then asks. It comes to about a page. I wondered if it's too long, but I didn't
      want to take anything out in case it has to be there.


      I haven't tried ringing. To be truthful I've been putting that off, as I don't know what to say
      when they answer. Should I send a reminder, or is that pestering?
    reply: >-
      That's about the usual rate for a first mail, so don't be discouraged.


      Send one reminder, four lines long, with the question first. The part about how we keep information
      does have to be there, but it can go under your name. Leave the two who said no alone, and try
      the one who missed the call again, as people do just forget.


      Then ring the five that we most want. Write your first two sentences down and read them out. I
      still do. You can listen to me make one first if that would help.
    closing: Yes please to listening. I'll redo the mail now.
  - only: not client_work
    who: <boss>
    voice: any
    subject: Too many things open
    opening: >-
      I was making a list of what everyone has in hand, and yours is the longest by some way. I count
      four main pieces of work, and I know that there are smaller things that I don't see.


      I have no complaint about any of them. My concern is that they're all about two thirds done and
      have been for some time, and that we get no credit for anything until it's finished. I've done
      the same myself. Starting the next thing is always more attractive than the last tenth of this
      one.


      I'd like you to pick one and get it out of the door, even if the others stand still for a month.
      From where I sit <project> looks the nearest, but you'll know better than I do.


      Tell me which, what is really left to do on it, and whether there's anything I can take off you
      or tell people on your behalf.
    reply: >-
      I can't argue with the description. In my defence, two of them are waiting on other people, and
      I started the fourth so as not to sit idle.


      <project> is the nearest. What's left is the last part of the <document>, a round of checking,
      and one conversation with <client.first> that I've been putting off. I think that's <three|four>
      weeks if I do little else.


      It would help most if you could tell <other.first> that I won't be available for a while. I've
      tried, and it doesn't seem to stick.
    closing: I'll speak to <other.first>. Have the conversation first.
  - only: not client_work
    who: <peer>
    voice: brisk
    subject: <project> - where's the only copy
    opening: >-
      Been asked to check everyone's backups after <other.first>'s laptop died with a month's work on
      it. Had a look at <project>.


      Shared folder: fine, copied every night.


      But the <document> links to <6..14> files that aren't in it. Paths point to somebody's desktop,
      I think <junior.first>'s.


      There's also a portable drive that people keep mentioning, with the originals on. Nobody could
      tell me who has it. If it's the grey one, it isn't encrypted.


      And some things only seem to exist as attachments in your mailbox. That's backed up, but no one
      else can get at it if you're ill.


      Need from you: where the drive is, whether anything on it is personal or confidential, and an
      hour of someone's time to move it all. Don't reorganise anything, just copy it in. Can find you
      more space if you need it.
    reply: >-
      Thanks, and that's worse than I'd have guessed.


      I have the drive. It is the grey one, and some of what's on it is confidential, so I'll keep it
      locked up until it has been copied and then hand it to you to wipe. It's about <20..90> GB, so
      we probably will need the space.


      I'll ask <junior.first> to move the desktop files and mend the links. The attachments I'll have
      to do myself. Could that part of the folder be limited to the three of us who work on it?
    closing: Yes. Will make a locked subfolder and add the space.
  - only: not client_work
    who: <outsider>
    voice: any
    subject: Working together on something like <project>?
    opening: >-
      I'm at <outsider.organisation>, and heard about <project> from <other>. We've been looking at
      much the same question for about a year, from a different side, and it seems a pity for us each
      to carry on in ignorance of the other.


      We have a good deal of material that we haven't had the time to go through, and I understand that
      you have the experience that we lack. I wondered about pooling what we have and producing something
      jointly. We'd expect to share the credit equally, and could probably find a little money for expenses.


      I should be open about the fact that my director would like something to show by the end of the
      year, and that we will go ahead in some form either way.


      If you're interested, perhaps you could send me what you have so far, and I'll see where ours
      would fit.
    reply: >-
      Thank you for writing. I'm interested, but I'd like to go more slowly than that.


      I can't send what we have, as some of it was given to us on conditions and none of it is finished.
      Could we each write a page on what we hold and what we hope to do with it, and swap those? That
      would show whether there's a real overlap.


      I'd also need to talk to <boss> before agreeing to anything joint, and I wouldn't want to be tied
      to your timetable.
    closing: That's reasonable. I'll have to clear even a page with my director, so bear with me.
  - only: not client_work
    who: <boss>
    voice: any
    subject: A mistake in the <project> <document>
    outgoing: >-
      I've found a mistake of mine in the <project> <document>, and I'd like you to know before I do
      anything about it.


      On page <2..6> I give a figure as being for one year, when it's really the total for <two|three>.
      I took it from a table whose heading had been cut off in the copy, and didn't go back to the original.
      <peer.first> noticed that it looked high.


      The main point survives, though it's less striking. I've now checked the other figures from the
      same source and they're right.


      That version has been seen by you, <peer.first> and <other.first>. I also mentioned the number
      to <client.first> on the phone, and I don't know whether it has gone any further from there.


      I propose to correct it, tell the three of you, and ring <client.first>. Is there anyone else
      you think should be told?
    answer: >-
      Thanks for telling me. I'm afraid I repeated it at the <occasion>, so I'll put that right myself.


      Do ring <client.first>, and follow it up with a line in writing so that there's a record. Keep
      the old version, clearly marked, and don't just save over it.


      It's an easy one to make. I'd like to know how many other things in there come from copies and
      not originals, though. Could you get <junior.first> to go through and mark them?
    thanks: Will do. I think it's <four|five|six>, but we'll check.
  - only: not client_work
    who: <peer>
    voice: warm
    subject: Things I found while clearing my shelves
    opening: >-
      I've been having a clear-out, and have come across a box from <six|eight|ten> years ago, when
      I spent a few months on something quite close to <project>. It never came to anything, because
      the person I was working with left and I was moved on to other things.


      There are two notebooks, a lot of printouts, some letters from <client.organisation> from before
      <client.first>'s time, and a draft that I can't bear to reread. There's also a list of people
      that we meant to contact, with ticks against about half. I expect most of the numbers are dead.


      You're very welcome to all of it. My only worry is that a few of those people spoke to me on the
      understanding that it would go no further, and I can't now remember which. I think I marked them,
      but I'm not certain what the marks mean!


      If you don't want it I'll have it shredded.
    reply: >-
      Please don't shred it. I'd very much like the letters and the printouts, and the draft if you
      can bear to part with it unread.


      I think you had better keep the notebooks and the list. If you can't tell who was promised what,
      I shouldn't see any of it. Would you be willing to look through them yourself for <two|three>
      particular things, if I tell you what I'm after? And if anyone stands out, you could ask them
      whether they'd talk to me.
    closing: Yes, that's much more sensible. Send me your list and I'll see what I can decipher.
  - only: not product_work
    who: <junior>
    voice: any
    subject: Checking the <document>, what I found
    slow: true
    opening: >-
      I've finished checking the <project> <document> against the sources. I did every name, date, number
      and quotation, which came to <70..130> things.


      Most were fine. I've corrected <5..9> small ones with the changes tracked, mainly initials and
      page numbers.


      There are three that I didn't want to change without asking. One quotation has had a few words
      left out of the middle, with nothing to show it, and I think they alter the sense a bit. One date
      is given as definite when the source says "on or about". And there's a sentence beginning "It
      is generally accepted" for which I could only find one person saying so.


      I also couldn't check anything on the last page, because the source is listed as your notes and
      I don't have those.


      Sorry if this is too fussy. I wasn't sure how far you wanted me to go.
    reply: >-
      That's exactly how far I wanted you to go. I've been through the three.


      Put the missing words back in the quotation. I cut them for length, and you're right that it reads
      more strongly without them than it should. Use "on or about" for the date. Take out "generally
      accepted" and name the person.


      I've scanned my notes for the last page into the folder. Please check those just as hard, and
      ask if you can't read my writing.
