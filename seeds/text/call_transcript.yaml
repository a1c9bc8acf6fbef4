# What a machine makes of speech: false starts, mishearings and all. An action is something that the persona took on.
call_transcript_caveat:
  - Generated automatically. May contain errors. Silences and overlapping speech are left out.
  - This transcript was made by a computer and has not been checked. Some audio could not be processed.
  - "Language: English. Speakers identified by voice. Low-confidence passages omitted."
call_transcript_scenes:
  - title: <Job> with <supplier.organisation>, sorting out dates
    host: <supplier>
    with: [<supplier.email>, <peer.email>]
    place: Phone
    action: Send <supplier.first> the list of what is in and out for the next <job>
    speech: >-
      <supplier>: and it's just so I don't have to write while I'm driving, is that all right with everybody.

      <me>: That's fine. Are you driving now?

      <supplier>: No no I've pulled in. I'm outside a, I think it's a carpet shop. Right. So the <job>, the next one.

      <me>: Yes. So I've got <peer.first> on as well.

      <peer>: Hello.

      <supplier>: Hello. So where we'd got to, I had you pencilled and then I had a note saying wait, and I don't know
      who the wait came from.

      <peer>: That might have been me. I didn't say wait exactly. I said I'd have to check.

      <supplier>: Right, okay. That's gone down as wait.

      <me>: What's the lead time now, if we said go?

      <supplier>: If you said go now, um. Five weeks. I'd like to say four. I've got one off with a shoulder and one
      who's only just started and I can't really let him loose.

      <me>: It was two last time.

      <supplier>: It was, yeah, last time you got a cancellation.

      <me>: Oh, did we? I thought that was just how long it took.

      <supplier>: No, you were lucky. I should have said really, because now you think we've got worse.

      <peer>: And is it the same price.

      <supplier>: It's the same rate. Whether it's the same price depends, because last time there was, do you remember,
      there was the bit on the end that wasn't on the original.

      <peer>: That was ten minutes.

      <supplier>: It was, well. It was ten minutes for you. It was about half a day by the time we'd, but we didn't
      charge it, and I'm not bringing it up to, I'm just saying if that's going to be in it again I'd rather it was in
      it.

      <me>: No, that's fair. I think it is going to be in it. Isn't it?

      <peer>: I'd assume so. I'd have to check.

      <supplier>: [laughter] I won't write anything down.

      <me>: What do you need from us to firm it up?

      <supplier>: Just a list. What's in, what's not in. It doesn't have to be a, you know, it can be five lines. And
      one name. Because we had three of you ringing, all very nice, but you didn't all want the same thing.

      <me>: Okay. Make it me.

      <supplier>: Make it you. And is there any time that's a definite no?

      <me>: There's a stretch where <project> is going to be taking up everybody, but I can't give you, I don't have
      dates for that that I'd trust.

      <supplier>: Sorry you went. There's a stretch where what?

      <me>: Where we're busy. With something else.

      <supplier>: Hello?

      <peer>: I can hear you both.

      <supplier>: I've got you back. It does that. Go on.

      <me>: I'll put it in the list.

      <supplier>: Lovely. Now the other thing, and you can say no. If you'd take short notice I can put you on the
      reserve, so if somebody drops out you'd get a call, but it'd be like two days.

      <peer>: I don't love that.

      <me>: No. Would we lose the proper slot if we turned it down?

      <supplier>: No you keep that.

      <me>: Then there's no harm, is there?

      <peer>: The harm is somebody says yes and doesn't tell me.

      <me>: Well it'd be me they ring.

      <peer>: Okay. Yeah. Okay.

      <supplier>: So that's a yes to the reserve. And do you want the paperwork the same, with the two copies? Only one
      came back last time marked not known at this address.

      <me>: Which address was that?

      <supplier>: I couldn't tell you from here. It's whatever's on the cistern.

      <me>: Just send it to me, by mail, and take the other one off.

      <supplier>: I'll tell the office. They won't do it but I'll tell them. Right, there's a warden coming so I'm going
      to have to.

      <me>: Go, go. Thanks <supplier.first>.

      <supplier>: Cheers both. Bye. Bye bye. Bye.

      <peer>: Five weeks.

      <me>: I know. I think we're still on the recording.
  - title: Catch-up with <junior.first>
    host: <junior>
    with: [<junior.email>]
    place: Call
    action: Find my old marked-up <document> for <junior.first>
    speech: >-
      <junior>: Is it okay if I have this on? It's only because last time you said three things and I could only
      remember two.

      <me>: Yes of course. I probably couldn't remember them either. How's it going?

      <junior>: Good. Yeah, good. Busy. Fine.

      <me>: Okay. What have you got on?

      <junior>: So I've been doing the, I had to <chore>, that's done, well it's done apart from one bit. And then I was
      going to <errand> but <peer.first> said leave it, so I left it, and then <other.first> asked why it wasn't done.

      <me>: Ah. What did you say?

      <junior>: I said sorry.

      <me>: You didn't say you'd been told to leave it?

      <junior>: I didn't want to drop anybody in it.

      <me>: You wouldn't be. It's just information. You can say it quite, you know, oh I understood it was on hold,
      shall I go ahead. And then they can sort it out between them.

      <junior>: Yeah. It sounds fine when you say it.

      <me>: What's the one bit?

      <junior>: Sorry?

      <me>: You said done apart from one bit.

      <junior>: Oh. So there was one that didn't match. And I went through it again and it still didn't, so I've sort of
      put it to one side.

      <me>: When was that?

      <junior>: Um. A little while ago. Like a week.

      <me>: Okay.

      <junior>: Maybe a bit more.

      <me>: Okay. So it's very likely nothing, there's nearly always one. But I'd rather hear on the day. Not because
      you've done anything, it's just after a week nobody can remember what happened.

      <junior>: You looked really busy.

      <me>: I probably was. I do, I know I do a face. Ignore the face. Or send me a message and I'll get to it.

      <junior>: Okay.

      <me>: Send me that one after this. What about the <document>, did you have a go?

      <junior>: I started it. I've started it about four times. I get the first part and then I look at the one you did
      and it's so much, like it just says the thing. And mine goes on.

      <me>: Mine went on. That one you're looking at is about the fifth version, <boss.first> went through it with a
      pen. I might still have that actually, with all the crossings out. Would that help?

      <junior>: Yes. That would really help.

      <me>: I'll dig it out. And just give me whatever you've got, don't tidy it.

      <junior>: It's got notes to myself in it.

      <me>: That's fine.

      <junior>: One of them says what does this mean.

      <me>: Well then I'll tell you what it means. Is there anything you want to be doing that you're not?

      <junior>: Um. I don't know if it's allowed. I'd quite like to see a bit of <project>. I hear about it and I don't
      really know what it is. I mean I know what it is.

      <me>: I don't see why not. I don't want to promise because I'd need to see what comes off you to make room.

      <junior>: I could do it as extra.

      <me>: No, I don't want you doing it as extra. Are you getting away on time?

      <junior>: Mostly.

      <me>: What's mostly?

      <junior>: It's only like twenty minutes. It's because I check things. And then sometimes I check them again when
      I've, I sort of get as far as stopping and then go back.

      <me>: Has the second check ever found anything?

      <junior>: No. Once. No, that was the first check.

      <me>: Try a week of doing it once, and tick it, so you can see you've done it. And if something gets through
      that's on me.

      <junior>: Okay. I'll try.

      <me>: Anything I should be doing differently?

      <junior>: No. No, it's all. Well. Sometimes when you explain you go quite fast at the end. Like the beginning's
      really clear and then you say and so on.

      <me>: Do I?

      <junior>: And the and so on is usually the part I don't know.

      <me>: Right. No, that's, thank you. Stop me when I do it.

      <junior>: Okay. Was that three things?

      <me>: I've lost count. It'll be on here.
  - only: [not hands_on, not student]
    title: <project>, hearing from <client.first>
    host: <client>
    with: [<client.email>, <peer.email>]
    place: Video call
    action: Write <client.first> five lines on where <project> stands
    speech: >-
      <client>: It puts itself on, I'm afraid, it's something our people have set up. You'll get a copy.

      <me>: No problem. Can you see us?

      <client>: I can see you and I can see a ceiling.

      <peer>: Sorry. Is that better.

      <client>: That's a forehead. It doesn't matter. So thank you for making the time, it's nothing dreadful. I just
      thought it'd be quicker than another round of mails.

      <me>: Sure.

      <client>: So I was asked in a meeting, in front of people, where we were with <project>. And I found I didn't
      know. And I said something, I said it's progressing, and I could see that go down badly.

      <me>: Right. I'm sorry, that's not a nice position to be in.

      <peer>: We did send the update.

      <client>: You did, and I had it open, that's the thing. I had it open on my knee. It's four pages and I couldn't
      find the sentence that said whether it was all right.

      <peer>: It's on page three I think.

      <client>: I'm sure it is.

      <me>: So it's less that you want more from us.

      <client>: Oh God no. Less. I want something I can read in the lift. Is it on track, is there anything you need
      from me, is there anything I'm going to be embarrassed by.

      <me>: We can do that.

      <peer>: The reason it's long is that your colleague asked for the detail. Back at the start.

      <client>: Who did?

      <peer>: I want to say Martin. Marvin.

      <client>: Oh, Mervyn. Mervyn's gone. He went ages ago.

      <peer>: He's still on the list.

      <client>: Well that's, I don't know where those are going then. No, nobody wants the detail. Keep it in case, but.

      <me>: And is there anything you're going to be embarrassed by, I suppose I should answer that while we're here.

      <client>: Please.

      <me>: I don't think so. There's one thing. We ran into <trouble>, which, it's dealt with, but it used up the
      slack. So if anything else comes along I haven't got anywhere to put it.

      <client>: So it's on track but.

      <me>: It's on track but, yes.

      <client>: See that I can say. That's fine. Can I say amber? They like a colour.

      <me>: I'd have said greenish.

      <client>: There isn't a greenish. If I say amber I get asked about it every week, and if I say green and it slips
      I get asked about it once but loudly.

      <me>: Then say green and I'll ring you the minute I think otherwise.

      <client>: All right. I'm holding you to that. Hang on. No, I'm on a call. In the, try the second drawer. Sorry.
      Where were we.

      <peer>: Anything we need from you.

      <client>: Yes.

      <peer>: We're still waiting on your comments on the <document>.

      <client>: Are you? I did those.

      <peer>: We haven't had them.

      <client>: I did them on a train. I remember doing them. Oh, I wonder if they're still in the, hold on. Yes.
      They're in my drafts. Oh how annoying. They're not finished, I've stopped in the middle of a word.

      <me>: Is there anything big in them?

      <client>: Not big. There's a bit where you say we'll provide something and I'm not sure we know that. I need to
      ask someone. The rest is commas.

      <me>: Even just that one point would let us get on.

      <client>: Yes. I'll try. I won't say when because I'll be lying. And the other thing I should mention, and this is
      not official, there's some talk of moving things around here. Who reports to who. It shouldn't touch you.

      <me>: But it might.

      <client>: It might mean somebody new asking why we do it. So if you had anything on what we've got out of it, a
      number, people like a number.

      <peer>: We've got the <metric>.

      <client>: Is it good?

      <peer>: It's quite good.

      <client>: Then put that in. Look, I've got someone hovering. That was useful, thank you.

      <me>: Thanks for telling us.
  - title: Talking through what went wrong
    host: <boss>
    with: [<boss.email>, <peer.email>, <other.email>]
    place: Call
    action: Write out the order of events for <boss.first>
    speech: >-
      <boss>: so that nobody has to take notes. And I'll say at the start that this isn't about whose fault. We had
      <trouble>, it's been put right, I'd simply like to understand how it got as far as it did. Who saw it first?

      <other>: Me, I think. Well. I saw something. I didn't know that's what it was.

      <boss>: When was that?

      <other>: The day before. Late on. I thought that looks a bit odd, and I said to <peer.first>.

      <peer>: You didn't say it to me.

      <other>: I did, I said does that look right to you.

      <peer>: I thought you meant the other thing.

      <other>: What other thing?

      <peer>: I was in the middle of trying to <chore>. I thought you meant that. And that did look right.

      <other>: Oh.

      <peer>: So I said yes.

      <other>: You said yes, so I thought oh well, good.

      <boss>: So we have one person who thinks that it's been checked and one who doesn't know there was anything to
      check.

      <peer>: Pretty much.

      <boss>: And then the next day.

      <me>: So I came to it about mid morning and by then it was obvious. And I spent, I should own this, I spent
      probably forty minutes trying to fix it myself before I told anybody.

      <boss>: Why was that?

      <me>: I thought it'd be ten. And then each time I thought it'd be another ten.

      <boss>: Yes.

      <me>: And in that time two people carried on as normal because they didn't know, so that made more to undo.

      <boss>: Did it reach any of the <public>?

      <me>: One that I know of. I've spoken to them. They were all right about it, they were more puzzled than anything.

      <other>: There might have been a second. Somebody rang and didn't leave a name.

      <boss>: Saying what?

      <other>: Just asking for whoever was in charge and then they had to go.

      <peer>: That could be anyone. That could be the energy people.

      <boss>: Well, let's note it. Is there anything written down that should have caught this?

      <peer>: There's a line in the <document>.

      <boss>: Saying?

      <peer>: Check as appropriate.

      <boss>: I see. Who wrote that?

      <peer>: I think you did.

      <boss>: Very likely.

      <me>: I don't think another check is the answer, though. We've got a lot of checks. People tick them going past.

      <other>: I'd just like to know who to say it to. When it's not a problem yet, it's only a feeling. Because I'm not
      going to ring <me.first> about a feeling.

      <me>: You can.

      <other>: I know I can, but I'm not going to.

      <peer>: Put it in the channel. With a photo or whatever, so it's clear which thing.

      <other>: And then everyone sees when it's nothing.

      <peer>: Nobody cares.

      <other>: I care a bit.

      <boss>: What if it went to <me.first> directly, in writing, and no reply is expected unless it's something?

      <other>: Yeah. I could do that.

      <me>: I'd rather reply. Otherwise you don't know if I've seen it, and we're back to, it's the same as the yes.

      <boss>: Quite right. And your forty minutes?

      <me>: Say first, fix second. I know that. I tell other people that.

      <boss>: Has it happened before? This particular one.

      <peer>: No.

      <other>: Yes.

      <peer>: When?

      <other>: Two years ago? You were away. We sorted it out and I don't think we, it wasn't written up or anything.

      <boss>: And was it the same cause?

      <other>: I don't know that we ever found the cause. It sort of stopped.

      <boss>: Do we know the cause now? We have talked a good deal about who said what.

      <me>: Not really. I've got a guess. I wouldn't want to put it in writing as the cause.

      <boss>: Then put it in writing as a guess. Just the order of events, one side, no names. Is there anything that
      went well? One is supposed to ask.

      <peer>: <junior.first> was good. Just got on with it.

      <boss>: I shall mention it. Thank you all. How do I stop this, is it the red
  - title: Demo from <outsider.organisation> (scheduling and tasks app)
    host: <outsider>
    with: [<outsider.email>, <other.email>]
    place: Video call
    speech: >-
      <outsider>: Perfect, perfect. So I know we've only got fifteen so I'll skip the bit about our journey. Can you
      both see my screen?

      <other>: We can see your inbox.

      <outsider>: Oh. Wrong one. How about now.

      <me>: Yes.

      <outsider>: Amazing. So before I dive in, tell me a little bit about your biggest pain points around task
      visibility.

      <me>: Um. I don't know that we've got pain exactly. There's a lot of small regular jobs and it's mostly in
      people's heads. So if someone's off, things get missed.

      <outsider>: I hear that so much. Can you give me a for instance?

      <other>: Like somebody has to <chore>. And you only find out it's not been done when you need it to have been.

      <outsider>: Love that. So let me just pop that in as a task. So I go to workspace, and then I pick a stream, and
      then within the stream I create a card. And I'll make that recurring. And it's just thinking about it. It's
      normally instant, this is the demo environment.

      <me>: Does it work on a phone?

      <outsider>: It's fully mobile.

      <me>: Can you show us it on a phone?

      <outsider>: I can send you a video of that. There we go. So now that's live, and you can see it's turned the tile
      orange, and as a manager you get this heat map.

      <other>: What does the person doing it have to do?

      <outsider>: They just open the app, sign in, go to my streams, find the card, and move it to in progress, and then
      when they're finished they move it to done and add a mood.

      <other>: A mood.

      <outsider>: It's optional. Well, it's on by default.

      <other>: Only the job takes about as long as that.

      <outsider>: Totally. And what teams find is the value's really in the insights.

      <me>: What if there's no signal? Or the connection's down.

      <outsider>: So offline is on the road map.

      <me>: So it doesn't.

      <outsider>: Not as of today.

      <me>: Okay. And what does it cost? I couldn't find it on the site.

      <outsider>: So it really depends on your needs. It's per seat, with a minimum of twenty five seats on the growth
      plan.

      <me>: We'd be trying it with maybe eight.

      <outsider>: Okay. So there is starter, which is up to ten.

      <me>: And that has what you've just shown us.

      <outsider>: It has everything except recurring.

      <other>: But recurring's the, that's the whole thing we want.

      <outsider>: Right. No, I, yeah. I've fed that back actually. You're not the first.

      <me>: Is it monthly?

      <outsider>: It's priced monthly and billed annually.

      <me>: And if we stopped, can we get our stuff out?

      <outsider>: You can export to a PDF at any time.

      <me>: Not a spreadsheet.

      <outsider>: Let me take that away and ask the product team. I don't want to tell you something wrong. I've only
      been here since the, this is my third week.

      <other>: Oh, you're doing very well.

      <outsider>: Thank you. Do you want to see the integrations? There's quite a nice bit where it puts things in
      slack.

      <me>: Go on, quickly.

      <outsider>: So whenever anyone moves a card it posts a message.

      <other>: Every time?

      <outsider>: Every time.

      <me>: Right.

      <other>: I did like the thing before, actually, where it showed the last time it was done. That little date. We
      don't have that anywhere.

      <me>: No, that's true. That is useful.

      <outsider>: That's the recency chip.

      <other>: We could put a column on the list, I suppose.

      <outsider>: So in terms of next steps, who else would be involved in a decision like this?

      <me>: That'd be <boss.first>, but I don't want to waste your time. I don't think I'd be taking it forward as it
      is.

      <outsider>: No, I appreciate that. Would it be okay if I checked back in a quarter? It's just I have to put
      something in the box.

      <me>: Put that, yes. If the offline comes I'd look again.

      <outsider>: Amazing. You'll get a survey about me.

      <me>: Okay. Thanks for your time.

      <outsider>: Thanks both. Bye now.
  - title: Going through the <project> figures
    host: <peer>
    with: [<peer.email>]
    place: Call
    action: Ask <supplier.first> whether the two <project> charges are for the same thing
    speech: >-
      <peer>: Have you got it open?

      <me>: I've got something open. Is it the one with the yellow?

      <peer>: No, that's the old one. That's my working copy from before. I sent a link.

      <me>: Hang on. Okay. No yellow.

      <peer>: So go down to the bottom. What have you got?

      <me>: Ends in four one five.

      <peer>: Right, and if you add up the actual paperwork it's three hundred and sixty less than that.

      <me>: Less. So we've spent less than we think.

      <peer>: Or I've lost a piece of paper.

      <me>: Is there anything that's three sixty on its own?

      <peer>: No, I looked. There's two one eighties.

      <me>: Well there you go.

      <peer>: But they're different dates. Row fourteen and row, um, twenty two.

      <me>: Forty?

      <peer>: Fourteen. One four.

      <me>: Both <supplier.organisation>.

      <peer>: One says deposit and one says, it just says as discussed.

      <me>: Who put as discussed?

      <peer>: It's your initials.

      <me>: Oh no. Is it?

      <peer>: What did you discuss?

      <me>: I have no idea. Let me, hang on, I'll search. No. That's about something else. It might be the same one. I
      might have put it in when they told me and then you put it in when it came.

      <peer>: That'd only be one eighty though. We'd still be one eighty out.

      <me>: Yes. Okay. What about the <kit>?

      <peer>: That's not in here, is it? That's not <project>.

      <me>: It was sort of for <project>.

      <peer>: It's either in or it isn't.

      <me>: I thought we said half.

      <peer>: Nobody said half to me. I'm not doing halves, I'll never find it again.

      <me>: Okay, leave it out. Is it tax? Are some of them with and some without?

      <peer>: They should all be without.

      <me>: Should.

      <peer>: Hold on. Hold on. Row nine's with. So's ten. Who did, okay that's me. That's me, I did those on my phone.

      <me>: How much is that?

      <peer>: Give me a second. Don't type, you're in the cell.

      <me>: Sorry.

      <peer>: You're still in it.

      <me>: I'm not touching anything.

      <peer>: There's a little purple you.

      <me>: I've got it open twice. There.

      <peer>: So that's a hundred and sixty eight. So if your one's a double that's three forty eight and we're twelve
      out.

      <me>: I can live with twelve.

      <peer>: I can't really. Twelve could be two big things going opposite ways.

      <me>: It could be postage.

      <peer>: It could be postage.

      <me>: What does it do to the overall? Are we all right?

      <peer>: On what's gone out, yes. It's what hasn't come in yet. There's things people have said yes to that aren't
      written anywhere, I know there are, because I hear them saying it.

      <me>: Do you want a column for that? Promised but not billed.

      <peer>: I want people to tell me. But a column, yes.

      <me>: And our own time's not in it at all.

      <peer>: No, and I wouldn't. If you put that in nobody'd ever do anything.

      <me>: <boss.first> is going to ask for one number.

      <peer>: Then say it's about where it should be and we're checking two items.

      <me>: Is that true?

      <peer>: It's true enough. I wouldn't give the actual figure because it'll get remembered.

      <me>: Okay. So I ask about the one eighty. I won't change anything in the real workbook until I hear.

      <peer>: No, don't. And in future can you put what it's for. Even a word.

      <me>: Yes. Sorry.

      <peer>: It's all right. <other.first> put one in last year that just said thing.

      <me>: Did you find out what it was?

      <peer>: No. Right, I'm going to look for this twelve.

      <me>: Don't spend long on it.

      <peer>: I won't.
  - title: Reference call about a former colleague
    host: <outsider>
    with: [<outsider.email>]
    place: Phone
    name: <Tamsin|Odile|Bryony|Marisol>
    speech: >-
      <outsider>: just to say that this is transcribed and you'll be sent a copy, and the candidate can ask to see it.
      Are you happy to go on?

      <me>: Yes, that's fine. She did ask me first, so.

      <outsider>: Good. So it's <scene.name>, and can you confirm how you know her.

      <me>: She worked with us at <persona.company>. It's a while ago now. I was her, not her manager on paper, but I
      was who she came to.

      <outsider>: And for how long?

      <me>: About eighteen months? I'd have to look up the dates. Don't put eighteen if she's put something else, she's
      more likely to be right.

      <outsider>: She's put twenty.

      <me>: Then twenty.

      <outsider>: And what did the role involve?

      <me>: It started as the routine things. So she'd <chore>, <errand>, that kind of thing. And then by the end she
      was doing the <document> more or less by herself.

      <outsider>: Sorry, could you say the last one again? I'm not from your field.

      <me>: The <document>. It's, well, it's something other people rely on being right. You wouldn't normally give it
      to someone that new.

      <outsider>: Okay. And how would you describe her strengths?

      <me>: She finishes things. That sounds like faint praise and it really isn't. If she said it was done you didn't
      have to go and look. And she was very good with <public>, especially anyone who was a bit wound up. She'd go
      slower and they'd go slower.

      <outsider>: Can you give an example?

      <me>: Um. There was a day we had <trouble>, and I wasn't reachable, I forget why. And she worked out who'd be
      affected and got in touch with them all before they got in touch with us. And left me a list. Nobody had told her
      to.

      <outsider>: Great. And areas for development.

      <me>: Yes. I knew you'd ask that. I'd say at the time, and she may have changed, she wasn't good at saying she had
      too much on. She'd go quiet and stay late. You had to notice.

      <outsider>: Did that ever cause a problem?

      <me>: Once. It wasn't serious. Something went out a couple of days late that I could have moved if I'd known. She
      was much more upset than anyone else was.

      <outsider>: This role would involve supervising four people. Do you have a view on that?

      <me>: I never saw her do it, so I want to be careful. She was good at showing people things. I'd guess the hard
      part for her would be telling somebody their work wasn't up to it. She'd be tempted to just redo it.

      <outsider>: Would that be a reservation?

      <me>: No. No, I was the same. I'd just give her someone to talk to for the first few months.

      <outsider>: Okay. I have to ask these next ones as they're written. Was the candidate subject to any disciplinary
      process.

      <me>: No.

      <outsider>: Do you have any reason to doubt the candidate's honesty or integrity.

      <me>: None.

      <outsider>: How many days of sickness absence did the candidate.

      <me>: I don't know, and I don't think I'd tell you. Sorry. That's not about her, we just don't give that.

      <outsider>: That's fine, a lot of people say that. I'll put declined.

      <me>: Could you put not our practice? Declined sounds as if there's something.

      <outsider>: Not our practice. Reason for leaving?

      <me>: There wasn't a next step for her here. We'd have kept her if we could.

      <outsider>: And would you re-employ.

      <me>: Like a shot.

      <outsider>: I've got yes, no or with reservations.

      <me>: Yes.

      <outsider>: And on a scale of one to ten, overall.

      <me>: Oh, I hate these. What do people usually say?

      <outsider>: Eight.

      <me>: Nine then.

      <outsider>: Lovely. Is there anything I haven't asked?

      <me>: I don't think so. When will she hear?

      <outsider>: I'm waiting on one more referee who isn't picking up. So it depends on them really.

      <me>: Okay. Well, say hello. Or don't, if that's not allowed.

      <outsider>: I think that's allowed. Thanks for your time.
  - only: not hands_on
    title: Reading the <document> aloud, first half
    host: <other>
    with: [<other.email>, <junior.email>]
    place: Group call
    action: Redo the opening of the <document> in plain words
    speech: >-
      <other>: I've put the typing thing on so we don't lose the changes. So the idea is <junior.first> reads it out, as
      the person who's seen it least, and we stop whenever it doesn't make sense.

      <junior>: From the very top?

      <other>: From the top.

      <junior>: Okay. This document sets out the arrangements which are in place in respect of the matters described
      below.

      <me>: Well that can go.

      <other>: It's an introduction.

      <me>: It doesn't say anything.

      <other>: No, but you need something. You can't just start.

      <me>: Why not?

      <other>: It's abrupt.

      <junior>: Shall I go on?

      <me>: Go on.

      <junior>: It should be read in conjunction with appendix B.

      <other>: Is there an appendix B?

      <junior>: There's an A and a C.

      <me>: B was the price list. No, the phone list. It came out because it kept changing.

      <other>: So do we make C into B?

      <me>: People call it C, though. They say it's in C.

      <other>: Leave it, put a query. Carry on.

      <junior>: Staff should normally ensure that all relevant items are dealt with in a timely manner. Can I ask what
      timely is?

      <other>: Same day.

      <me>: I'd have said within the week.

      <other>: The week?

      <me>: For most of it.

      <other>: I've been killing myself doing it same day.

      <junior>: I was told by the end of the month.

      <me>: Who told you that?

      <junior>: <peer.first>.

      <other>: Well this is useful, isn't it. This is why we're doing it.

      <me>: I don't think we can settle that here. That's a real question, that's not wording. I'll ask <boss.first>
      what it's meant to be.

      <other>: Don't ask in a way that makes it same day.

      <junior>: Then there's a bit in red.

      <me>: What does it say?

      <junior>: It says check this is still true.

      <other>: And is it?

      <junior>: I don't know what this is. It's just on its own.

      <me>: I think there used to be a paragraph above it.

      [background noise]

      <other>: Is that someone's phone? Is that me?

      <junior>: I think it's your end.

      <other>: Oh, go away. Sorry. Is it still going? It's still going.

      <junior>: In the event of <trouble>, refer to the responsible person.

      <me>: That's oddly specific.

      <other>: That went in after it happened. Everything in here went in after something happened. You can date it like
      a tree.

      <junior>: Who's the responsible person?

      <me>: Me, probably.

      <junior>: Could it say that? Because I wouldn't have known. I'd have thought it meant whoever did it.

      <other>: Oh, that's awful. I never read it like that.

      <me>: Put the job, not my name. Then it doesn't go out of date.

      <junior>: The next part's actually really clear. The list with the numbers. I use that, I've got a photo of it on
      my phone.

      <me>: Just that part?

      <junior>: Yeah. I didn't know it came from this.

      <me>: What page is that on?

      <junior>: Four.

      <me>: So the only part anyone uses is on page four.

      <other>: You want to put it first.

      <me>: I do want to put it first.

      <other>: I'm not against it. I just think if someone from outside looks at it, it should look like we've, it
      should look proper. Some of that at the front is there because somebody once asked for it.

      <me>: Can it look proper at the back?

      <other>: I suppose. Keep the old one, though. Don't write over it.

      <me>: I won't. How far have we got?

      <junior>: Page one. And then I skipped.

      <other>: And I've got to go and <chore>. Shall we do the rest another time?

      <me>: Let me do the front first and then we'll see if it's worth it. Thanks, <junior.first>. That was the most
      useful thing anyone's said about it.

      <junior>: Oh. Okay. Do you want me to send the page numbers?

      <me>: Please.
  - only: not large_employer
    title: Insurance renewal questions
    host: <outsider>
    with: [<outsider.email>, <boss.email>]
    place: Phone
    action: Find out what equipment is away from base, for the insurance form
    speech: >-
      <outsider>: calls are recorded for training and so on. So I'm doing the fact find on behalf of <my.work_insurer>,
      it's mostly the same as last year, I just need a yes or a change.

      <boss>: I've asked <me.first> to join, as being nearer to what actually goes on.

      <outsider>: Very wise. So, nature of the business, I've got <persona.industry>. Still right?

      <boss>: Yes.

      <outsider>: Any new activities in the last twelve months, or planned?

      <boss>: No.

      <me>: Well, there's <project>.

      <boss>: That's hardly a new activity.

      <outsider>: What does it involve? Is it anything in a different place, or with a different sort of customer, or
      anything hot?

      <me>: Hot?

      <outsider>: Flames, welding. It's just on the form.

      <me>: Nothing like that, no. I can send you a paragraph.

      <outsider>: Send me a paragraph. It's nearly always fine, it's only if you haven't said. Number of people, has
      that gone up or down by more than ten per cent?

      <boss>: No.

      <outsider>: And that's counting casuals, volunteers, students on placement.

      <boss>: Oh. Does one count students?

      <outsider>: If they can trip over something, we count them.

      <boss>: Then I should like to check.

      <outsider>: No problem. Equipment. Anything bought that'd take you over the figure on the schedule?

      <me>: What is the figure? I've never seen it.

      <outsider>: It's on page two. It hasn't changed in, let me see. Six years.

      <me>: Then I'd think it's low. Even just the <kit>, what they cost now.

      <boss>: But a good deal of it is very old. It can't be worth much.

      <outsider>: It's what it'd cost to buy again, you see, not what you'd get for it. And if you're under by half they
      only pay half. Even on a small claim.

      <boss>: On a small one too? That seems sharp.

      <outsider>: People do say that.

      <me>: Would a rough list do?

      <outsider>: Rough's fine. Go round with your phone. Does anything get taken away? Homes, cars, that kind of thing.

      <boss>: Not as a rule.

      <me>: All the time.

      <outsider>: I'll put sometimes. Is it ever left in a vehicle overnight?

      <me>: I'd like to say no. I'll ask.

      <outsider>: Because that's excluded, so it's worth people knowing. Any claims, or any incidents that might give
      rise to a claim?

      <boss>: No claims.

      <me>: What counts as might? We had <trouble> at one point, but nobody's suggested.

      <outsider>: Did anybody outside lose money or get hurt, or write to you using the word disappointed?

      <me>: Not hurt. I don't think money.

      <outsider>: I'd leave it, then. If a letter turns up, send it the same day and don't answer it. Backups. Do you
      take them at least weekly and keep one separate?

      <boss>: I believe that it's all in the cloud.

      <outsider>: That's not quite the. I'll put to be confirmed. And two step sign in, on mail?

      <me>: Most people.

      <outsider>: I've only got yes or no.

      <me>: Then it's no, isn't it.

      <boss>: Who hasn't got it?

      <me>: I'd rather tell you afterwards.

      <boss>: Is it me?

      <me>: It's partly you.

      <outsider>: If you can make it a yes before renewal it does make a difference. That one they actually price on.

      <boss>: And what are we to expect, on the price?

      <outsider>: I don't set it. I'm seeing sort of six to nine per cent on most people, with nothing changed.

      <boss>: For having made no claims.

      <outsider>: I know. So I've got four things outstanding, the paragraph, the head count, the equipment and the
      backups. I'll send the form over filled in as far as it goes. Do read it before anyone signs, because it's your
      statement and not mine.

      <boss>: We always do.

      <outsider>: And is it the same address to send it to?

      <boss>: The same.

      <outsider>: Lovely. Thanks both.
  - only: not student
    title: What to drop, with <boss.first>
    host: <boss>
    with: [<boss.email>]
    place: Call
    action: Keep a tally of interruptions for <boss.first>
    speech: >-
      <boss>: It seems to have started by itself. Do you mind?

      <me>: No, leave it.

      <boss>: You said that you wanted a word about how much there is.

      <me>: Yes. I've made a list, I don't want to just moan. So there's the ordinary work, which is the same as ever.
      There's <project>. There's the <document>, which was supposed to be a one off. There's <junior.first>, which I
      like, but it's probably an hour a day if you add it up. And then I seem to have become the person for
      <supplier.organisation>.

      <boss>: How did that come about?

      <me>: I answered the phone once.

      <boss>: Yes, that's generally how.

      <me>: And none of it's unreasonable. It's just I'm doing all of it about seventy per cent, and I've started
      forgetting things, which I don't do. I had someone waiting on me for four days and it had gone completely out of
      my head.

      <boss>: Was any harm done?

      <me>: No. But that was luck.

      <boss>: What would you like to happen?

      <me>: I'd like you to tell me which one matters least.

      <boss>: Ah. Well, they all.

      <me>: I know they all.

      <boss>: Let me think. The <document> I do need.

      <me>: Does anybody read it?

      <boss>: I read it.

      <me>: All of it?

      <boss>: I read the beginning and I like to know the rest is there.

      <me>: Could it be half as often?

      <boss>: It could be, I think. I'd have to see whether anyone above, whether anyone else is expecting it. Don't
      change it yet.

      <me>: Okay.

      <boss>: What about the routine things? Must it be you who has to <chore>?

      <me>: No. But it takes me twenty minutes and it'd take me three hours to teach.

      <boss>: And how often do you do it?

      <me>: Yes, all right.

      <boss>: I only ask.

      <me>: No, you're right. It's just there's never the three hours.

      <boss>: And I'll say this carefully. I have sometimes offered things to other people and found that you'd already
      done them.

      <me>: That's, hm. When?

      <boss>: The business with the <kit>.

      <me>: That had been sitting there for two weeks.

      <boss>: It had, and <peer.first> was going to get to it, and was a little put out.

      <me>: I didn't know that.

      <boss>: No. I don't say that it's the whole of the problem. There is too much. But some of it you pick up off the
      floor.

      <me>: If I leave it on the floor it's me that the <public> complain to.

      <boss>: Sometimes, yes.

      <me>: Is there any prospect of another person? Even part of one.

      <boss>: Not this year. I don't want to let you think so. I could make a case for next, but I'd need more than that
      we feel busy, because everybody says that.

      <me>: What sort of thing?

      <boss>: Hours. What isn't being done. Whether the <metric> has suffered.

      <me>: It hasn't, that's the trouble. Because we stay on.

      <boss>: Then it's rather hard for me to show.

      <me>: So I'd have to let it get worse.

      <boss>: I'm not asking for that.

      <me>: No, I know.

      <boss>: Could you keep a note for a few days? Only of what you're interrupted for.

      <me>: That's another thing to do.

      <boss>: It is, I'm afraid.

      <me>: Okay. No, I'll do it.

      <boss>: And are you all right? Apart from the list.

      <me>: Tired. I'm all right. I'm not about to do anything.

      <boss>: You'd tell me.

      <me>: I'm sort of telling you now so that it doesn't get to that.

      <boss>: Yes. Understood. I don't feel that I've given you very much.

      <me>: No, it's. It helps to have said it.

      <boss>: Let me find out about the <document>, at any rate.

      <me>: Okay. Thanks.
  - only: not student
    title: Comparing notes with <outsider.first> (<my.workplace.body>)
    host: <outsider>
    with: [<outsider.email>]
    place: Video call
    action: Send <outsider.first> a blank copy of our <document>
    speech: >-
      <outsider>: never done one of these. They just sent me your name and said you've been matched.

      <me>: Same. I think I ticked a box.

      <outsider>: So are you my mentor or am I yours?

      <me>: I think it's meant to be neither. Peer something.

      <outsider>: Oh good. Sorry about the noise, they're doing something to the road. So you're in <persona.city>.

      <me>: Yes. At <persona.company>.

      <outsider>: And how many of you?

      <me>: That I deal with day to day, nine or ten.

      <outsider>: Oh, luxury. We're five. Four and a half. There's a sheet of questions, did you get the sheet? What is
      one thing you're proud of.

      <me>: Shall we not do the sheet?

      <outsider>: Let's not. Can I just ask you something I actually want to know? What do you get for your <metric>?

      <me>: It moves about. I'd want to know how you count it first.

      <outsider>: Well this is it. Because ours is ninety six and I know for a fact we're not that good.

      <me>: What do you leave out?

      <outsider>: Anything that wasn't our fault.

      <me>: Who decides that?

      <outsider>: Me.

      <me>: Right. We leave everything in. So ours is a good bit lower.

      <outsider>: And doesn't that depress people?

      <me>: A bit. But the <public> don't care whose fault it was, so.

      <outsider>: No. No, I know. I inherited it like that and now if I change it it'll look as though it fell off a
      cliff when I took over.

      <me>: Could you show both for a while?

      <outsider>: I could, couldn't I. Two lines. Hm. I'm writing that down, I don't know why, it's being typed.

      <me>: Can I ask you one? How do you get people to do the boring jobs? Like we have to <chore>, and it's always the
      same two who do it.

      <outsider>: We do it all together. Everybody stops, twenty minutes, me included, and there's music.

      <me>: And that works?

      <outsider>: It's worked for about a year. They hated it at first. What they hated before was feeling like a mug,
      it turns out, more than the job.

      <me>: I don't know if I could get everyone to stop at once.

      <outsider>: No, it might be a four and a half thing.

      <me>: I might try it with some of them.

      <outsider>: Are you finding people? To hire.

      <me>: We get applications. It's keeping them past the second year.

      <outsider>: Yes. You get them just to where they're useful.

      <me>: And I can't blame them, there's nowhere to go unless somebody leaves.

      <outsider>: I lost my best one to something completely different. She's doing, it's to do with [inaudible] for
      dogs. More money and she finishes at four.

      <me>: To do with what for dogs?

      <outsider>: Insurance.

      <me>: Oh.

      <outsider>: I think about it quite a lot.

      <me>: Have you ever had <trouble>?

      <outsider>: Oh, don't. Twice. The second time I just went and sat in the car.

      <me>: That makes me feel better, actually. You assume everywhere else has it sorted.

      <outsider>: I assumed you did. I looked at your website, it's very calm.

      <me>: That's a very old photo.

      <outsider>: Have you got a decent <document>? Ours is a disgrace. I don't want anything confidential, just to see
      the headings.

      <me>: I wouldn't say decent. I can send you an empty one. I'd better just mention it to <boss.first> but I can't
      see it being a problem.

      <outsider>: That'd save me a weekend. I've got a thing for new starters that's quite good if you want a swap. It's
      only a page.

      <me>: Yes please.

      <outsider>: It says we're supposed to agree a goal and meet six times.

      <me>: Do you want to?

      <outsider>: I'd do another one. I don't want a goal.

      <me>: No. Let's say we'll write when things are calmer.

      <outsider>: Yes, do. Lovely to meet you. How do I, oh there it is.
  - only: not client_work
    title: <project>, quick round of where everyone is
    host: <peer>
    with: [<peer.email>, <other.email>, <junior.email>]
    place: Group call
    action: Put the open <project> questions in one list
    speech: >-
      <peer>: Is that everyone? Who's the phone number?

      <other>: That's me, I couldn't get the link to work.

      <peer>: You're on twice then. You're echoing.

      <other>: Am I? Am I? Oh that's horrible. Hang on.

      <me>: While we wait, I've got to be off at quarter past, so.

      <other>: Is that better?

      <peer>: Yes. Right. Two minutes each. I'll go. I said I'd get prices, I've got two out of three. They're miles
      apart so one of them's misunderstood. I don't know which yet. That's me.

      <me>: Is the cheap one <supplier.organisation>?

      <peer>: No, they're the one that hasn't answered.

      <me>: That's not like them.

      <peer>: I may have sent it to the old address.

      <me>: Okay. <other.first>?

      <other>: So I was going to talk to some of the <public>, just informally, and I've done five. And it was really
      interesting actually. One of them, you'll know who I mean, with the scarf, we ended up talking for nearly an hour,
      because it turns out her husband used to.

      <peer>: Two minutes.

      <other>: Sorry. So three liked the idea, one didn't mind, and one thought we already did it.

      <me>: Did the three like it or were they being nice to you?

      <other>: I think they liked it. I mean I was quite enthusiastic.

      <peer>: Did you say it might mean other things take longer?

      <other>: Not in so many words.

      <me>: It might be worth a couple more where somebody else asks. No offence.

      <other>: No, none taken. A little bit taken.

      <peer>: <junior.first>. You're muted. Bottom left.

      <junior>: Sorry. Can you hear me? So I did the count. I did it for six days, but one of the days was when we had
      <trouble> so I don't know if I should leave that in.

      <me>: What does it do to it?

      <junior>: With it in it's about nineteen a day and without it's twelve.

      <peer>: Leave it out.

      <me>: I'd leave it in. We have days like that.

      <peer>: Not one in six.

      <me>: Put both. Put the six numbers, actually, and people can see.

      <junior>: Okay. And I wasn't sure if the ones that come back count twice.

      <peer>: Yes.

      <other>: No.

      <junior>: I did them as once but I put a dot.

      <me>: The dot's good. Keep the dot.

      <peer>: And you?

      <me>: Me. I said I'd look at what it means for the <document> and I haven't. I opened it. I'm sorry, it's been one
      of those weeks.

      <peer>: That's holding me up a bit, because I can't tell them what we want.

      <me>: I know. What's the least you need?

      <peer>: Whether it's a small change or a start again.

      <me>: My guess is small.

      <peer>: Can I use your guess?

      <me>: Use it, but say it's a guess.

      <other>: Can I ask something stupid? Has anybody told the others? Because I mentioned it and got a very blank
      look, and then a sort of worried one.

      <peer>: It's in the channel.

      <other>: They're not in the channel.

      <peer>: Anyone can join the channel.

      <other>: They don't know there's a channel.

      <me>: That's a fair point. It should come up at the <occasion>, before it turns into a rumour.

      <peer>: There's nothing to tell them yet.

      <me>: Then we tell them that. And that nobody's job is changing.

      <junior>: Is nobody's job changing?

      <me>: Well. Not in the sense of. Some people might do some things in a different order.

      <peer>: I'd maybe not say it, then.

      <me>: No. Okay. I'll think about how to put it.

      <peer>: So what have we decided?

      <other>: The dot.

      <peer>: Great.

      <me>: I'll pull the open questions into one list, there's about five. I've got to go. Sorry. Thanks all.

      <other>: Bye. Oh, <peer.first>, while I've got you, did you take the, no, it's all right, I'm sitting on it.
  - only: large_employer
    title: Central services review, interview about our area
    host: <outsider>
    with: [<outsider.email>]
    place: Video call
    action: Send <outsider.first> an example of a form that asks for things twice
    speech: >-
      <outsider>: and nothing's attributed, it'll say a member of staff. So I'm talking to about thirty people across
      <persona.company> about how the central teams work for you. So that's purchasing, recruitment, the building, that
      side.

      <me>: Okay. Is this to do with cuts?

      <outsider>: It's, I've been told it's about effectiveness.

      <me>: Right.

      <outsider>: I'd be surprised if nobody looked at the cost. But that's not my part.

      <me>: No, okay. I'd just rather know.

      <outsider>: Sure. So could you take me through the last time you needed something from them. Anything.

      <me>: Um. The <kit>, probably.

      <outsider>: And what happened.

      <me>: So I filled in the form. And it came back because it was the old form. And the new form wants a code, and I
      didn't know the code, so I asked, and they said ask your finance contact.

      <outsider>: And who's that?

      <me>: That's what I said.

      <outsider>: Okay.

      <me>: And it turned out to be someone who'd moved, and then <peer.first> knew somebody, and we got it that way.

      <outsider>: How long altogether?

      <me>: Seven weeks? Of which the actual delivery was two days.

      <outsider>: And did you know where it had got to, during that?

      <me>: No. It says in progress. It says that from the minute you send it.

      <outsider>: What did you do in the meantime?

      <me>: Borrowed. From another department. Which you're not meant to.

      <outsider>: Does that happen a lot?

      <me>: Is this definitely not attributed?

      <outsider>: Definitely.

      <me>: Then yes. That's how most things work. Everybody's got a bit put by that they don't mention.

      <outsider>: That's come up a few times. How much of your week would you say goes on this kind of thing?

      <me>: It's lumpy. Two hours? Three if we're recruiting.

      <outsider>: Tell me about recruiting.

      <me>: The people are nice. I want to say that, when you get a person they're always good, and I think there's
      about two of them for the whole place. It's the gaps between. We had someone accept and then hear nothing for five
      weeks, and she took something else.

      <outsider>: Whose job was it to keep in touch with her?

      <me>: I thought theirs. They thought mine. I do it now.

      <outsider>: Sorry, I lost you for a second, you do it now?

      <me>: I do it now. I ring them every week, just to say we still exist.

      <outsider>: Is there anything that works well?

      <me>: Pay's always right. I don't think about it, so that must be somebody doing a good job. And when we had
      <trouble>, someone from there stayed on and sorted out her end of it and I never even got her surname.

      <outsider>: One of the options is a single portal for all requests. What would you feel about that?

      <me>: Would there still be a phone number?

      <outsider>: I don't know.

      <me>: Because the normal things are fine. It's when yours isn't on the list. And I'm not always sitting where I
      can fill in a form, I'm doing it in bits, and it times out.

      <outsider>: It doesn't save?

      <me>: It doesn't save.

      <outsider>: I didn't know that. Hang on. Okay. And if you could change one thing?

      <me>: A name. Just who's got it at the moment.

      <outsider>: Not speed.

      <me>: I can plan round slow. Oh, and not asking for things they already know. I type my own department about four
      times.

      <outsider>: Could you send me one of those? An actual example goes down much better.

      <me>: Yes, I can find one.

      <outsider>: And what do you think they'd say about you? Your area, I mean.

      <me>: That we leave it late and then say it's urgent. Which is true, some of the time.

      <outsider>: That's more or less word for word.

      <me>: Will we see the report?

      <outsider>: There'll be a summary. I'm not sure how far down it goes.

      <me>: Okay.

      <outsider>: That's all mine. Thanks, I know you're busy.
