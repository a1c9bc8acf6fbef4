abandoned_reply_mails:
  - {subject: "Honest view on <project>?", body: "I keep hearing different things about where <project> stands. Between us, do you think the dates are realistic?", answer: "Tight but possible, provided nothing else is added. I'd rather say more in person."}
  - {subject: "Reference for a former colleague", body: "<given_name> <surname> has given your name as a referee. Could you send me a few lines on how you found working together?", answer: "Reliable, quick, and good with difficult people. I'd work with them again without hesitating."}
  - {subject: "Speaking at our <forum|away day>", body: "We have a twenty-minute gap in the programme, and <project> would make a good story. Would you be willing?", answer: "Yes, as long as I can talk about what went wrong as well."}
  - {subject: "Who owns what on <project>", body: "Two of us have now done the same piece of work twice. Can you set out who is responsible for what?", answer: "That's on me. I'll put a list on the project page, and we can argue about it there."}
  - {subject: "Feedback on my presentation", body: "You were in the room and you looked unconvinced. I'd really value knowing why.", answer: "The argument was fine. The ask came so late that half the room missed it."}
  - {subject: "Can we quote you?", body: "We're writing a short piece about <project> and would love a sentence or two from you. Is that all right, and what would you say?", answer: "Happy to be quoted. Say that it was harder than we expected and worth it."}
  - {subject: "Placement for a student", body: "A student I mentor is looking for <2..6> weeks of experience. Is there
      any chance of a place with you?", answer: "Possibly. Ask them to send me a paragraph on what they want to learn."}
  - {subject: "Scope question, <project>", body: "Some people think the second phase is included and some don't. Which is it? I need to plan around the answer.", answer: "It isn't included. I can see where the confusion came from, and I'll correct the summary."}
  - {subject: "That comment in the meeting", body: "I may have come across more sharply than I meant to. Are we all right?", answer: "We're fine. You had a point, and I was tired."}
  - {subject: "Lessons from <project>", body: "We're about to start something similar. What are the two or three things you wish you had known?", answer: "Agree who decides before you start, and double whatever time you've allowed for testing."}
  - {subject: "Sharing the <project> figures", body: "Would you object to my passing the latest figures to a contact outside? I'd take the names off.", answer: "I'd rather you didn't yet. They're still moving, and old numbers never die."}
  - {subject: "Joining the interview panel", body: "We're one short for the next round of interviews. It would be about half a day. Could you help?", answer: "Count me in. Send the applications ahead so that I can read them."}
  - {subject: "A different approach for <project>", body: "I've been wondering whether we should do the hardest part first instead of last. Am I missing something obvious?", answer: "Not obvious, no. It depends on a decision we don't have yet, but let's try to pull that forward."}
  - {subject: "Introduction?", body: "I gather you know <given_name> at <firm>. Would you feel comfortable introducing me?", answer: "I only know them a little, but I'm glad to try. Send me two lines I can forward."}
  - {subject: "Too many status updates", body: "Between the mails, the chat and the meetings I'm hearing about <project> three times over. Could we drop one?", answer: "Gladly. The mail can go, since nobody reads it."}
  - {subject: "Award nomination", body: "I'd like to put <project> forward for an award. It needs three hundred words from you. Are you in favour?", answer: "In favour, if the whole team is named. I'll draft something."}
abandoned_reply_text: ["<me.greets> <first>,\n\n<Sorry for the silence.|I haven't forgotten you.> You'll have a proper answer from me by <promised>.\n\n<me.signs>"]
abandoned_reply_crunch: [stocktake, records audit, year-end rush, data clean-up, inspection prep, backlog blitz,
  archive move, compliance drive]
abandoned_reply_query:
  - I started answering a work mail <day.on>, binned the reply and never went back to it. Email that person that they'll
    hear from me by the day that <boss.first> releases me from the <matter>. Give them the date.
  - There's a work mail I began replying to <day.on>, gave up on and still haven't answered. Write to them and promise an
    answer by the date <boss.first> gave for my coming off the <matter>, with the day and month.
  - who did I leave hanging <day.on>? I typed half a reply on my work mail, threw it away and never sent one. email them
    that I'll reply properly by the day <boss.first> said I'm free of the <matter>, and put the actual date
  - I discarded a reply to a work mail <day.on>, and its sender is still waiting. <boss.first> has told me what day I come
    off the <matter>. Mail them that date as when they'll have my answer by.
abandoned_reply_copy:
  - Put whoever <organiser.first> has fielding my queries meanwhile on the same mail, and nobody else.
  - <organiser.first> picked someone to handle my queries until then, so make it one mail to the two of them.
  - The only other recipient of that one mail should be the person <organiser.first> lined up to take my queries in the meantime.
abandoned_reply_day_says:
  - You come off the <matter> on <value>. Other things can wait until then.
  - I'm releasing you from the <matter> on <value>.
  - The day that you're free of the <matter> is <value>, so promise people nothing sooner.
  - I've been through the plan, and your part in the <matter> ends on <value>.
  - If anyone is waiting on you, you'll be done with the <matter> on <value>.
  - {only: brisk, text: "You're off the <matter> on <value>."}
  - {only: warm, text: "Thank you for sticking with the <matter>. You get your life back on <value>."}
  - {only: formal, text: "Your assignment to the <matter> concludes on <value>."}
abandoned_reply_day_opener:
  - I'm working out how long I need you on the <matter>.
  - I know the <matter> is crowding out everything else. I'll give you an end date.
  - You asked when you'd be free of the <matter>. Let me look at what's left.
abandoned_reply_day_aside: [We're further on than I feared., Do take your lunch breaks., Skip any meeting that you can.]
abandoned_reply_cover_says:
  - While you're on the <matter>, your queries go to <value>.
  - The person fielding your queries during the <matter> is <value>.
  - I've arranged for <value> to take your queries until you're off the <matter>.
  - For the rest of the <matter>, anyone with a query for you should try <value>.
  - Your one stand-in for queries during the <matter> is <value>.
  - {only: brisk, text: "<Matter>: your queries are with <value>."}
  - {only: warm, text: "One less worry during the <matter>! Your queries will be looked after by <value>."}
  - {only: formal, text: "For the duration of the <matter>, your queries are assigned to <value>."}
abandoned_reply_cover_revised:
  - I've had to swap people round. Your queries during the <matter> now go to <value>.
  - Change of stand-in for the <matter>. It's <value> who takes your queries.
  - From here on, send your queries to <value> instead while the <matter> lasts.
abandoned_reply_cover_opener:
  - I'm finding someone to take your queries during the <matter>.
  - People can't get hold of you because of the <matter>, so I'll sort out a stand-in.
  - I'm doing the cover list for the <matter>, and will tell you who has your queries.
abandoned_reply_cover_reported:
  - that your queries go to <value> during the <matter>
  - that <value> is standing in while you're on the <matter>
abandoned_reply_cover_excuse: [I read the wrong line of the cover list., I spoke before I'd asked them.]
