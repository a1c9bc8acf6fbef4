# peer is brisk, other is warm and third is formal. `later` carries on after a gap.
long_thread_scenes:
  - only: not hands_on
    channel: <team>
    by: <third>
    post: >-
      I have in front of me two copies of the <document>, both dated last month, which differ on the second page. Could
      someone tell me which we are working to?
    lines:
      - who: <peer>
        says: the one in the shared folder
      - who: <third>
        says: They are both in the shared folder.
      - who: <other>
        says: oh no. Does one have a table at the end? I added a table
      - who: <third>
        says: One has a table. The other has a paragraph beginning "Until further notice", which seems to me important.
      - who: <peer>
        says: thats mine. added it after <client.first> rang
      - who: <other>
        says: I never saw that!! I've been giving people the table one
      - me: How many people, roughly? And anyone outside?
      - who: <other>
        says: um. Three or four of us, and I think I sent it to <supplier.first>. Let me look
      - who: <junior>
        says: I've been using a printed one that doesn't have a table or that paragraph, is that bad
      - who: <third>
        says: That would make three.
      - me: >-
          Ok, nobody edit anything for now please. <third.first>, since you have both open, could you list the
          differences? Just where they are, we can argue about which is right after.
      - who: <peer>
        says: mine is right
      - me: Very possibly, but it hasn't got the table.
    later:
      - who: <third>
        says: >-
          There are seven differences. Four are of wording only. The fifth is the paragraph and the sixth is the table.
          The seventh is a figure on page two, which is 15 in one and 50 in the other, and which neither of you has
          mentioned.
      - who: <peer>
        says: didnt touch that
      - who: <other>
        says: me neither
      - who: <junior>
        says: my printed one says 15 if that helps
      - me: >-
          It does, that's the oldest. 50 looks like someone typing what they heard. Which one went to <supplier.first>?
      - who: <other>
        says: The table one. Which is the 15 one, phew. But it's missing the paragraph
      - who: <peer>
        says: paragraph doesnt affect them
      - me: >-
          Then we take <other.first>'s as the base, paste in the paragraph, and mark the other one superseded. Can you
          do that, <third.first>?
      - who: <third>
        says: Done. I have put the date and my initials at the foot. I should still like to know where the 50 came from.
      - who: <peer>
        says: we will never know
      - who: <junior>
        says: shall I throw mine away? it's got my notes on
      - me: Copy your notes over first, then yes.
      - who: <other>
        says: Sorry everyone. I downloaded it to do the table because it kept jumping about, and then put it back
  - channel: <team>
    by: <peer>
    post: not having a go but I've had to <chore> five times running now. is there a system or am I the system
    lines:
      - who: <other>
        says: I thought you liked doing it! You always do it before anyone else gets there
      - who: <peer>
        says: I do it because otherwise it doesnt get done
      - who: <third>
        says: There was a list at one time. It lapsed when the person who kept it left.
      - who: <junior>
        says: I'm happy to take a turn but I've never been shown
      - who: <peer>
        says: takes 10 min to show
      - who: <other>
        says: >-
          To be fair there are things other people do every time that nobody sees either. I don't think anyone else has
          ever answered the general enquiries
      - who: <peer>
        says: didnt say there werent
      - who: <other>
        says: No I know. Just saying
      - me: >-
          Both true, I think. Could everyone put here the thing they always end up with? Not to score points, I'd just
          like to see it in one place.
      - who: <third>
        says: >-
          Checking what we are charged against what we ordered. Renewals. Reminding people about their certificates, for
          which I am not thanked.
      - who: <other>
        says: enquiries, cards and collections, showing visitors and new people round, anything where someone's upset
      - who: <peer>
        says: this. plus anything that needs resetting or has a password
      - who: <junior>
        says: I don't think I have one yet sorry
    later:
      - me: >-
          Thanks. That's more lopsided than I'd realised, and I notice I'm not on it much. Suggest we rotate just the
          one <peer.first> raised, a week each, me first, and see if it holds before we do anything grander.
      - who: <third>
        says: >-
          I have no objection, provided that it is written somewhere and that a missed week is not simply inherited by
          the next person.
      - who: <peer>
        says: and done properly. not just the easy half
      - who: <other>
        says: See this is why people leave it to you
      - who: <peer>
        says: "?"
      - who: <other>
        says: Last time I did it you redid it. In front of me
      - who: <peer>
        says: ok thats fair. once
      - me: >-
          <peer.first>, could you write down what "done" means, five lines at most? Then if it meets that, it stays
          done.
      - who: <peer>
        says: fine
      - who: <junior>
        says: can I go second so I can watch first
      - me: Yes.
      - who: <other>
        says: And the enquiries?
      - me: Not forgotten. I haven't got an answer for that one yet.
  - channel: <team>
    by: <other>
    post: >-
      We need to tell <public> that enquiries are moving to one shared mailbox and I've been staring at it for an hour.
      Draft - "We are
      excited to announce some changes to the way we work, designed to serve you even better." Thoughts? Be kind
    lines:
      - who: <peer>
        says: if I got that I'd assume prices were going up
      - who: <third>
        says: So would I. It also does not say what the changes are.
      - who: <other>
        says: That's the next paragraph, I haven't got there yet
      - me: What does someone reading it have to do differently? I'd start with that.
      - who: <other>
        says: Mostly nothing? A few might notice things are a bit slower while we get used to it
      - who: <peer>
        says: then why are we telling them
      - who: <other>
        says: >-
          Because <boss.first> said we should, and because the last time we changed something without saying I got all
          the calls
      - me: Fair. How about opening with "You don't need to do anything"?
      - who: <third>
        says: That is how letters about data breaches begin.
      - who: <junior>
        says: >-
          my gran gets things like this and she only wants to know if the phone number's the same and if it's still the
          same people
      - who: <other>
        says: Oh that's good. It IS the same people
      - me: >-
          That's better than anything we've got. Same people, same way of reaching us, one sentence on what's new, who
          to ask.
      - who: <peer>
        says: and no excited
    later:
      - who: <other>
        says: >-
          Take two. "Over the coming weeks we are moving all enquiries to one shared mailbox. You
          will deal with the same people and can reach us in the same way. If anything takes longer than usual, please
          tell us."
      - who: <third>
        says: Much better. Do they need to know about the mailbox? It means nothing to them.
      - who: <peer>
        says: agree cut it
      - me: I'd keep it, only because they'll see a new name on the replies. Not strongly though.
      - who: <third>
        says: "\"The coming weeks\" is a commitment of sorts. Are we confident?"
      - me: Not very. "Over the next few months".
      - who: <junior>
        says: who is "us" in please tell us? like who do they actually tell
      - who: <other>
        says: Me, I expect 🙂
      - me: Put my name as well so it doesn't all land on you.
      - who: <other>
        says: Thank you. I'll send it to <boss.first> like that. Bet you anything excited goes back in
      - who: <junior>
        says: do you want me to check the links on it?
  - only: not student
    channel: <team>
    by: <junior>
    post: >-
      Sorry if this is a silly question but why has the <metric> gone down when it felt like we had a really good month?
      It's <four|five|six> points lower
    lines:
      - who: <peer>
        says: because its a nonsense number
      - who: <third>
        says: It is not a nonsense number. It is a small sample, which is a different complaint.
      - me: Not silly at all. Where are you seeing it?
      - who: <junior>
        says: on the summary that went round. there's a red arrow
      - who: <other>
        says: I saw that and felt a bit sick tbh. We worked so hard
      - who: <third>
        says: The arrow turns red for any fall whatever. I have asked for it to be changed.
      - me: Wasn't that the month we had <trouble>? That'd account for some of it.
      - who: <peer>
        says: that was the month before
      - me: Was it? You're right, ignore me.
      - who: <other>
        says: >-
          Could it be that we're recording more? <junior.first> has been really good about putting everything in, and
          before, the awkward ones sometimes just didn't get written down
      - who: <junior>
        says: oh no is it me
      - me: If it is, it's because you're doing it properly. Can anyone get at the actual entries?
      - who: <third>
        says: I can, but not at once.
    later:
      - who: <third>
        says: >-
          I have been through them. There are 23 more entries than in the previous month. Of those, 14 are of a kind
          that I cannot find at all before. Leave those out and the figure is within one point of where it was.
      - who: <peer>
        says: so we're the same as ever and used to be flattering ourselves
      - who: <third>
        says: That is one way of putting it.
      - who: <junior>
        says: should I stop putting those in
      - me: >-
          No. Please carry on exactly as you are. I'll ask for a note to go beside the figure so it isn't read as a
          drop.
      - who: <other>
        says: Can the note go to <boss.first> before the arrow does?
      - who: <third>
        says: The arrow went first, I am afraid.
      - who: <peer>
        says: what are the 14 though. if theyre all the same thing thats worth knowing
      - who: <third>
        says: Nine are broadly similar. I would not go further than that on one month.
      - me: Let's look again when there are two more months of it.
      - who: <other>
        says: It still WAS a good month
      - who: <junior>
        says: thanks all, sorry for starting something
  - channel: <team>
    by: <other>
    post: >-
      Bit shaken, just had someone shouting at me on the phone for ten minutes. I'm ok. Putting it here in case they
      ring back and get one of you
    lines:
      - who: <peer>
        says: who
      - who: <other>
        says: I'll send you the name directly. One of our <public>, not someone I'd dealt with before
      - me: I'm sorry, that's horrible. Take a break, properly, away from the phone. What was it about?
      - who: <other>
        says: >-
          They say they were promised a call back twice and never got one. And I couldn't find any note of it, and I
          made the mistake of saying so
      - who: <third>
        says: That is not a mistake, although I can see that it would not have helped.
      - who: <other>
        says: Then it was that I was useless, we're all useless, did I even work here, and some other words
      - who: <peer>
        says: you can hang up you know
      - who: <other>
        says: I know I can. I kept thinking it was about to finish
      - who: <junior>
        says: >-
          I think I might have taken one of those calls. I wrote it down and passed it on but I didn't check anyone had
          seen it. I'm really sorry
      - me: >-
          Thanks for saying. Send me what you wrote. That's a separate thing from someone swearing at <other.first>, and
          it doesn't excuse it.
      - me: If they ring again, don't get into it. Say I'm dealing with it and take a number.
      - who: <peer>
        says: ok
    later:
      - me: >-
          I've spoken to them. Calmer. There's a lot going on at home, by the sound of it, and they were right that we
          didn't ring back. I apologised for that and said that the way they spoke to <other.first> can't happen again.
      - who: <peer>
        says: did they say sorry
      - me: Sort of. "If I was a bit short."
      - who: <peer>
        says: a bit short
      - who: <other>
        says: It's fine. I feel bad now if they've got things going on
      - who: <third>
        says: >-
          One may have things going on and still not call people names. I think that it should be recorded, in case
          there is a next time.
      - me: It is. Facts only.
      - who: <junior>
        says: where did my message end up in the end?
      - me: >-
          With me, it turns out. I'd opened it while doing something else so it didn't show as new. So that one's mine.
      - who: <third>
        says: And the second call?
      - me: No trace. I've stopped looking.
      - who: <other>
        says: Thanks for ringing them. And thank you to whoever told <boss.first>, I had a very nice message
  - channel: <team>
    by: <third>
    post: >-
      I have been asked to collect views on the <kit> for next year's budget. Please say what you think of what we have
      and what you would want when we next buy. I am not promising anything.
    lines:
      - who: <peer>
        says: same again is fine by me
      - who: <other>
        says: Ooh. Could we look at what they have at <client.organisation>? <client.first> swears by theirs
      - who: <peer>
        says: they have about four times our budget
      - who: <junior>
        says: is it ok to say I've never had a problem with ours
      - who: <third>
        says: It is, and I have noted it.
      - who: <peer>
        says: you werent here for the last order
      - me: >-
          My main thing is who we buy from. Last time we went for the cheap option and when we had a question there was
          nobody to ask.
      - who: <other>
        says: Yes and proper instructions please, that a new person could follow
      - who: <third>
        says: Could anyone say how long the last order took to arrive? "Ages" will not do for the form.
      - who: <peer>
        says: ages
      - who: <other>
        says: Five weeks I think? I know I chased twice
      - me: Nearer seven. They told us two.
      - who: <peer>
        says: seven, just found the email
    later:
      - who: <third>
        says: >-
          Thank you. I have put seven weeks. I have found three possibilities. The first
          is the same firm again. The second is about a third dearer, but keeps stock and has someone on the telephone.
          The third is very cheap and I can find no address for them.
      - who: <peer>
        says: "2"
      - who: <other>
        says: "2!"
      - me: Probably 2, but can we talk to someone who buys from them first?
      - who: <third>
        says: They have offered two names. I can ring both.
      - who: <junior>
        says: could we order together with somewhere else? my cousin's work does that and gets a bit off
      - who: <third>
        says: I had not thought of that. We should have to agree on what to get.
      - who: <peer>
        says: and who pays first
      - who: <other>
        says: I could ask <client.first>? No harm in asking
      - who: <peer>
        says: get the price first
      - me: Has anyone asked the people who aren't on here much? It affects them as much as us.
      - who: <third>
        says: Not yet. I shall, and then write it up. Please do not tell anyone that it has been decided.
  - only: [not hands_on, product_work]
    channel: <room>
    by: <peer>
    post: <client.first> just asked if we can bring our part of <project> forward two weeks. said I'd ask. I think no
    lines:
      - me: Did they say why?
      - who: <peer>
        says: someone senior visiting. wants something to show
      - who: <other>
        says: Oh I'd love to be able to say yes, they've been so patient with us
      - who: <third>
        says: Two weeks is very nearly all the time that we had allowed for finding out what is wrong with it.
      - me: What's actually left? Rough list.
      - who: <peer>
        says: >-
          finish the <document>, hear back from <supplier.first>, try it for real, fix whatever that turns up, show
          everyone else
      - who: <junior>
        says: I could do some extra if it helps
      - me: Thanks, but I don't want to plan on that.
      - who: <other>
        says: Could we skip showing everyone else and do that after?
      - who: <third>
        says: That is what we did last time, and "after" was five months.
      - who: <peer>
        says: and supplier bit isnt up to us anyway
      - me: >-
          "Something to show" isn't the same as finished, though. Could you ask what they need the visitor to see? It
          might be ten minutes' worth.
      - who: <peer>
        says: if we show it they'll think its done
      - me: They might. Ask anyway.
    later:
      - who: <peer>
        says: ok spoke to them. visitor has 20 min and mostly wants a photo and to be told it's going well
      - who: <other>
        says: Ha! We can do that
      - who: <third>
        says: Provided that nobody says a date in the visitor's hearing.
      - who: <peer>
        says: they also want one page in advance
      - me: >-
          I'll do the page. So the answer is that the real date stays, and we'll walk them through one example, clearly
          labelled as a trial.
      - who: <peer>
        says: thats still a day's work to make presentable. not free
      - me: Agreed. I'll tell them it costs a day.
      - who: <junior>
        says: what if the example goes wrong while they're watching
      - who: <other>
        says: Then we say that's why we test things 😬
      - who: <third>
        says: I would use one that we have already been through.
      - who: <peer>
        says: isnt that cheating
      - who: <third>
        says: It is a demonstration.
      - me: Use a known one and say that it is. <peer.first>, thanks for not saying yes on the spot.
      - who: <peer>
        says: "👍"
  - channel: <team>
    by: <other>
    post: >-
      It's <boss.first>'s <tenth|fifteenth> year in this line of work soon, apparently, or so I've been told. Should we
      do something?? (Yes I know this channel isn't secret, but <boss.first> never opens threads)
    lines:
      - who: <peer>
        says: are you sure about the number
      - who: <other>
        says: No. It might be more
      - who: <third>
        says: I would advise against putting a number on anything, in that case.
      - who: <junior>
        says: cake?
      - who: <peer>
        says: last time we did cake half of us couldnt eat it
      - me: I think something small would go down better than a fuss. Remember the singing.
      - who: <other>
        says: I thought the singing was lovely
      - who: <peer>
        says: you organised the singing
      - who: <third>
        says: >-
          If there is to be a collection, may I ask that it be anonymous and with no suggested amount? Not everyone is
          in the same position, and there have been several lately.
      - who: <other>
        says: Of course, yes. I hadn't thought, sorry
      - who: <junior>
        says: thank you, I didn't like to say
      - me: Does it need money at all? We could each write down one thing we've been taught or helped with.
      - who: <peer>
        says: oh god
      - who: <other>
        says: I LOVE that
    later:
      - who: <other>
        says: Ok I've asked around and I've got six so far. Some are really touching. <peer.first> I still need yours
      - who: <peer>
        says: cant think of anything
      - who: <peer>
        says: I mean I can but not that I want written down
      - who: <third>
        says: Mine runs to a page. Is that too long?
      - who: <other>
        says: A little bit, if everyone else has two lines
      - who: <junior>
        says: >-
          I've only really spoken to <boss.first> about three times. is "thank you for remembering my name" too pathetic
      - me: No, I think that's a nice one.
      - who: <other>
        says: Should I ask outside people? <supplier.first> goes back years
      - who: <third>
        says: I would keep it among ourselves. Otherwise they will feel that they must send something.
      - who: <peer>
        says: ok. "backed me up when we had <trouble> and never mentioned it again"
      - who: <other>
        says: Oh that's perfect
      - who: <peer>
        says: dont read it out
      - me: Who's giving it, and when?
      - who: <other>
        says: I thought I'd just leave it somewhere it'll be found. Once I've checked there actually is an anniversary
  - channel: <team>
    by: <peer>
    post: anyone else not getting mail from outside? <supplier.first> says they've sent something three times
    lines:
      - who: <other>
        says: I've had things today. Mostly rubbish but they arrived
      - who: <third>
        says: I have had nothing from outside since yesterday, now that you mention it. I had been enjoying it.
      - me: Mine seems normal. Have you looked in junk?
      - who: <peer>
        says: yes obviously
      - who: <peer>
        says: ok it wasnt in junk but theres a whole other thing called held
      - who: <junior>
        says: where's that? I don't have it
      - who: <peer>
        says: not in the app. have to go in through the browser, under more
      - who: <third>
        says: I have 41 items in it. One is from <client.organisation> and is marked urgent.
      - who: <other>
        says: Oh no I've got 12. Why did some get through and not others
      - me: Just looked, I have some too, so much for normal. All of mine have attachments. Same for you?
      - who: <third>
        says: All but two.
      - who: <peer>
        says: yep
      - me: Right. Everyone please check, release anything from someone you know, and leave the rest. I'll report it.
      - who: <junior>
        says: one of mine says it's a voicemail and I have to sign in, should I release that
      - who: <peer>
        says: "NO"
    later:
      - me: >-
          Answer from support. The filter was "tightened as part of a scheduled improvement". We were meant to get a
          daily list of what's been held.
      - who: <other>
        says: I never got a list
      - who: <third>
        says: I have found the list. It was held.
      - who: <peer>
        says: can they put it back how it was
      - me: >-
          They'd rather not, they say it's caught some real ones. They'll let through regular senders if we give them
          the addresses. Put yours here or send them to me.
      - who: <other>
        says: Do <public> count as regular? They could be anybody
      - me: That's the problem, and I've said so. For now someone has to look in there each day.
      - who: <third>
        says: How long are things kept before they are deleted?
      - me: "14 days. It started three days ago so nothing's lost."
      - who: <peer>
        says: <supplier.first> now thinks I've been lying about not getting it. got all three
      - who: <third>
        says: I have answered the urgent one. It had stopped being urgent.
      - who: <junior>
        says: I didn't release the voicemail
  - channel: <team>
    by: <third>
    post: >-
      We have had an enquiry from a college, asking whether we would take a student for two weeks to see the work. I
      said that I would sound people out before replying.
    lines:
      - who: <other>
        says: Yes! That's how I got into this
      - who: <peer>
        says: who's looking after them
      - who: <third>
        says: That is rather the question.
      - who: <peer>
        says: last one sat next to me for 4 days and I had nothing to give him. felt terrible
      - me: How old, and do we know whether they chose us or were just placed?
      - who: <third>
        says: Nineteen. She wrote the letter herself, and it mentions <project>, so she has at least looked us up.
      - who: <other>
        says: Aww
      - me: >-
          That makes a difference. What could she really do, though? She can't be near anything private about <public>.
      - who: <peer>
        says: thats most of it
      - who: <junior>
        says: she could follow me round for a day? I wouldn't mind. it might be good for me to explain it to someone
      - who: <other>
        says: And half a day with each of us, so no one gets the whole thing
      - who: <peer>
        says: half a day I can do
      - who: <third>
        says: That accounts for about four days of the ten.
      - me: Could we offer one week? I'd rather do five good days.
    later:
      - who: <third>
        says: >-
          The college says that it must be two weeks to count towards her course, but that they need not be consecutive.
          There is also a long form and someone must visit us first.
      - who: <peer>
        says: there it is
      - who: <other>
        says: I'll do the form. I don't mind forms
      - me: Is it paid? I'm uneasy about two weeks of real work for nothing.
      - who: <third>
        says: It is not. They pay her fares. They are clear that she is to observe and not to replace anybody.
      - who: <junior>
        says: >-
          when I did mine they gave me one small thing of my own to finish and present at the end. it was the only bit I
          remember
      - me: Good idea. She could go through the <document> as an outsider and tell us what makes no sense.
      - who: <peer>
        says: that'll fill two weeks
      - who: <third>
        says: >-
          I must also ask <my.work_insurer>. Shall I say yes in principle, for next term, subject to that and to
          <boss.first>?
      - me: Yes from me.
      - who: <other>
        says: "Yes"
      - who: <peer>
        says: ok but I want the timetable before she comes, not on the morning
  - only: not hands_on
    channel: <room>
    by: <junior>
    post: >-
      I think I've done something bad. I was tidying the <project> folder and now the notes from all the early
      conversations aren't there. I've looked everywhere
    lines:
      - me: Ok. Don't move or undo anything else for a minute. What's the last thing you remember doing?
      - who: <junior>
        says: >-
          I made a folder called Old and dragged some things in. then I thought Old was rude so I renamed it. then it
          wasn't there
      - who: <peer>
        says: checked the bin?
      - who: <junior>
        says: yes it's empty
      - who: <peer>
        says: did you empty it
      - who: <junior>
        says: no!! I don't think so
      - who: <other>
        says: Don't panic lovely, I once deleted a whole year. It all came back
      - who: <third>
        says: >-
          I can no longer see them either. My link says that I need to request access, which suggests that they still
          exist.
      - me: That's useful. <junior.first>, what did you rename it to?
      - who: <junior>
        says: Earlier
      - who: <peer>
        says: search finds nothing for me
      - who: <junior>
        says: it finds it for me! it says it's in My files?
      - who: <peer>
        says: youve dragged it out of shared into your own. so only you can see it
      - who: <junior>
        says: oh thank god. do I just drag it back
      - me: Yes, and then tell us and we'll each try opening something.
    later:
      - who: <junior>
        says: ok it's back. 34 files. I don't know how many there were before
      - who: <third>
        says: I can open mine. I believe that there were 36.
      - who: <other>
        says: Two of them were mine and I moved them ages ago, sorry, should have said
      - who: <third>
        says: Then we agree.
      - who: <peer>
        says: links from the wiki are broken though
      - me: All of them?
      - who: <peer>
        says: "3 I tried. and <client.first> had access to one of those files, thats probably dropped off"
      - who: <junior>
        says: I can redo the links. should I tell <client.first>?
      - me: Just share it again, with a line saying we've reorganised. No need for the whole story.
      - who: <junior>
        says: ok. I'm really sorry, I was only trying to make it neater
      - me: It did need tidying, and you said straight away. Next time just mention here first.
      - who: <third>
        says: It is a poor design that lets one do this without a warning.
      - who: <junior>
        says: there was a warning
      - who: <other>
        says: Oh nobody reads those
  - channel: <team>
    by: <other>
    post: >-
      Question, and I'm not trying to start anything. Could we agree not to send work messages late in the evening? My
      phone went four times after ten the other night
    lines:
      - who: <peer>
        says: that was me. you dont have to read them
      - who: <other>
        says: I know but once it's buzzed I've read it, and then I'm lying there thinking about work
      - who: <peer>
        says: turn notifications off?
      - who: <other>
        says: Then I'd miss it if something was really wrong
      - who: <third>
        says: If something were really wrong I should hope that somebody would telephone.
      - who: <peer>
        says: I send it when I think of it or its gone. not expecting an answer
      - who: <junior>
        says: I do usually answer though. I didn't know if I was meant to
      - who: <peer>
        says: youre not
      - who: <junior>
        says: ok. it's just hard to tell when it's a question
      - me: I'm guilty too, and it's worse coming from me. There's a way to schedule them. Little arrow beside send.
      - who: <peer>
        says: then everyone gets nine things at once first thing and I'm not there to explain
      - who: <other>
        says: I'd take that
      - who: <third>
        says: >-
          We do not all keep the same hours, so one person's evening is not another's. I would be wary of a fixed time.
    later:
      - me: >-
          Been thinking about this. I don't want to make a rule. Could we try two things: if it can wait, schedule it or
          keep it as a draft, and if it can't, ring. Then anyone can mute this with a clear conscience.
      - who: <other>
        says: That works for me
      - who: <third>
        says: Does everyone have everyone's number? I have not got <junior.first>'s.
      - who: <junior>
        says: I'll send it. do I have to have slack on my own phone at all? I never asked
      - me: No, you don't.
      - who: <junior>
        says: oh
      - who: <peer>
        says: will try. for the record two of those four were people replying to me with a thumbs up
      - who: <other>
        says: One of them was me, I know, I know
      - who: <third>
        says: I have never had it on my telephone and nothing has happened.
      - who: <peer>
        says: things have happened, we just dealt with them
      - who: <third>
        says: Then I am obliged to you.
      - me: Let's see how it goes. Say if it slips, including if it's me.
  - channel: <team>
    by: <peer>
    post: >-
      had a cold call from <outsider.organisation> offering <job> for about 30% under what we pay
      <supplier.organisation>. normally I'd bin it but thats a lot
    lines:
      - who: <third>
        says: Thirty per cent under for the same thing, or for something with the same name?
      - who: <peer>
        says: says like for like. sent a pdf
      - who: <other>
        says: Oh I'd hate to leave <supplier.first>. They dropped everything for us that time
      - who: <peer>
        says: that was 3 years ago and we've been paying for it since
      - me: Worth a look at least. Is that a first-year price?
      - who: <peer>
        says: doesnt say
      - who: <third>
        says: Please send it to me. I enjoy these.
      - who: <junior>
        says: I looked them up, 4.8 stars but only 11 reviews and they're all from the same month
      - who: <other>
        says: Hmm
      - me: Could just be new. Everybody starts somewhere.
      - who: <peer>
        says: they gave two references
      - me: Ring one, and ask what happened the last time something went wrong.
      - who: <peer>
        says: why is it me
      - me: You answered the phone.
    later:
      - who: <third>
        says: >-
          I have read it. The price is for the first year of three, after which it follows their "standard tariff", not
          enclosed. Corrections and repeat visits are extra. Taking last year as a guide, I make the real saving about 8
          per cent in year one, and unknown thereafter.
      - who: <peer>
        says: reference was ok actually. said theyre keen and a bit disorganised. owner answers his own phone
      - who: <other>
        says: So not crooks
      - who: <peer>
        says: no just cheap
      - me: >-
          8 isn't enough for me to want to move, with three years attached. But when did we last ask <supplier.first>
          about price?
      - who: <third>
        says: We have never asked. We are informed of it annually.
      - who: <other>
        says: Please don't wave the other quote at them, it's so grubby
      - who: <peer>
        says: thats what quotes are for
      - me: I wouldn't show it. I think it's fair to say we've been approached and ask if there's anything they can do.
      - who: <junior>
        says: could we give the new people one small job and see?
      - who: <third>
        says: Not on these terms, but one could ask.
      - me: I like that better than either. No hurry, nothing's due. <peer.first>, tell them not now and keep the pdf.
      - who: <peer>
        says: ok will do
  - channel: <team>
    by: <third>
    post: >-
      I have been asked for suggestions for improving the <occasion>. I will pass on whatever is said here, without
      names if preferred.
    lines:
      - who: <peer>
        says: shorter
      - who: <other>
        says: I actually like it, it's the only time I hear what everyone else is doing
      - who: <peer>
        says: you could hear it in a third of the time
      - who: <junior>
        says: >-
          I find it useful but I don't always know what's being talked about. there's a lot of "the thing with the
          thing, you all know"
      - me: That's a good point and I do it.
      - who: <other>
        says: >-
          Could we not go round in the same order? Whoever's last always gets ninety seconds and everyone's already
          shuffling
      - who: <third>
        says: I am last.
      - who: <other>
        says: I know, that's why I said!
      - who: <peer>
        says: >-
          main problem is nothing gets decided. we talked about the <kit> three times and each time it ended with lets
          come back to it
      - me: To be fair, twice that was because the person who knew wasn't there.
      - who: <peer>
        says: then dont put it on
      - who: <third>
        says: Would an agenda in advance help? I have offered before.
      - who: <peer>
        says: only if people read it
      - who: <other>
        says: I would read it. I'd mean to
    later:
      - who: <third>
        says: >-
          So far I have: shorter; vary the order; explain references; omit items when the relevant person is absent; end
          each item by saying who is to do what. Is that fair?
      - who: <peer>
        says: "yes"
      - who: <junior>
        says: could there be a way to put something in without having to say it out loud? not for me particularly
      - me: Yes. Send it to whoever's running it and they raise it as their own question.
      - who: <other>
        says: >-
          And can we keep the first five minutes of just chatting? I know it looks like waste but it's where I find out
          someone's having a bad week
      - who: <peer>
        says: thats the bit I wanted to cut
      - who: <other>
        says: I know it is
      - who: <third>
        says: I shall report that opinion is divided.
      - me: One more from me. Start by reading out what we said we'd do last time. I suspect it'll be uncomfortable.
      - who: <peer>
        says: that I would turn up for
      - who: <third>
        says: >-
          Thank you all. I should say that a similar list was drawn up <two|three> years ago. I have it here and it is
          much the same.
      - who: <other>
        says: Could you send that round as well?
