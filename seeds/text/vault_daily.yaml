# A daily note is one entry about work, two chores in the persona's own layout, and an aside.
vault_daily_layout:
  - |-
    ## Log
    <work>

    ## Next
    - [ ] <job>
    - [ ] <second_job>
  - |-
    <work>

    Done: <job>
    Carried over: <second_job>
  - |-
    **Today**
    <work>

    **To do**
    - [x] <job>
    - [ ] <second_job>
vault_daily_work:
  - >-
    Two clear hours on <matter> before anyone wanted anything. Got further than in all of last week. The rest of the
    day went on messages, and I couldn't say what any of them were about.
  - >-
    <peer.first> and I spent <20|30|40> minutes disagreeing about the <document> and then found we had different
    versions open. We still disagree, but about less.
  - >-
    Meant to start the <document>. Renamed files, made tea, read the last one. I think I'm putting it off because I
    don't know who it's for. Ask.
  - >-
    <boss.first> asked how <matter> was going and I said "fine" too fast. The first half is fine. Should go back and
    say that the second half hasn't been looked at.
  - >-
    Went through <matter> with <junior.first>, who asked why we do the checks in that order. Had no answer except that
    I was shown it that way.
  - >-
    Lost most of the afternoon to <problem>. Not solved. Wrote down what I've ruled out so that I don't go round the
    same loop again.
  - >-
    Slow day. Cleared <14|23|31> old messages, of which two needed anything. Read back through the <matter> notes from
    the beginning and they hold up better than I feared.
  - >-
    Was short with <peer.first> over something minor. Apologised after lunch and it seemed all right. I'd had nothing
    to eat, which explains it and doesn't excuse it.
  - >-
    Estimated an hour for the <document>. Took three and a bit. It's always the checking at the end that I leave out of
    the estimate.
  - >-
    Good conversation with <peer.first> about <matter>. Suggestion: do the smallest piece end to end first and see what
    breaks. Obvious once said.
  - >-
    Found my own mistake in the <document>, a figure copied from the row above. Corrected it and told the people who
    had it. Nobody had noticed, which I don't find comforting.
  - Interrupted <6|7|9> times by my count. Four of those could have been answered by a page that I keep not writing.
  - <matter> is waiting on other people and there is nothing useful I can do to it. Kept opening it anyway.
  - >-
    <junior.first> did the whole of a job alone that I'd normally have hovered over. Done differently from how I would,
    and correct. Remember to say so.
  - Agreed to look over something for <peer.first> without asking how long it was. It is <28|34|46> pages.
  - >-
    Headache from about two. Did only the mechanical stuff. Don't trust anything I wrote on <matter> after lunch,
    reread it first.
  - Tried leaving messages shut until eleven. Nothing bad happened, though one person asked the same thing twice.
  - >-
    Comments back from <boss.first> on the <document>. Mostly wording. One real objection, that I never say what
    happens if we do nothing. Annoyed for an hour, then fixed it.
  - >-
    Sketched <matter> on paper, boxes and arrows. There's one box with nothing going into it. Either it isn't needed or
    I've forgotten where it comes from.
  - Three half-finished things and I started a fourth. List for next time is only the three.
  - >-
    Spent ages looking for something <peer.first> sent me months ago. It was an attachment in a thread about something
    else. Saved it with the <matter> files.
  - >-
    Finally finished the dull part of <matter>. Expected to feel pleased, mostly feel flat. Left a sentence half
    written so there's somewhere to begin.
  - >-
    Had to explain <matter> to someone from outside and heard myself use four abbreviations in one breath. They nodded.
    I doubt any of it went in.
  - Update forced a restart and took my <12|17|25> open tabs with it. Could remember what three of them were for.
  - >-
    Not sure the <matter> approach is right any more. Nothing specific, just that every step needs an exception. Give
    it another week before saying anything.
  - >-
    Ordinary. <Document> moved along, two calls, both on time. <peer.first> is snowed under, so hold my questions and
    send them in one go.
vault_daily_asides:
  - {line: "Slept badly, awake at four."}
  - {line: "Walked at lunch, 25 min. Helped."}
  - {line: Too much coffee.}
  - {line: Neck stiff again. Raise the screen.}
  - {line: Nothing in the fridge. Shop on the way.}
  - {line: Haven't been outside since I started.}
  - {line: Same song in my head for the third day.}
  - {line: Phone stayed in the other room last night and I read 40 pages.}
  - {line: "Bit of a sore throat, hoping it's nothing."}
  - {line: Drilling somewhere nearby from nine until three.}
  - {line: Remembered lunch for once.}
  - {line: Energy 3/5.}
  - {line: In a good mood for no reason I can find.}
  - {line: Owe several people a reply.}
  - {line: Early night.}
  - {line: "Eyes tired. When was the last test?"}
  - {line: Skipped the stretches again.}
  - {line: "Leftovers, so no cooking."}
  - {line: "Gap in these notes, I know. Not going to backfill."}
  - {line: Dreamt I was sitting a school exam.}
  - {line: Want a day with nothing in it.}
  - {line: Drank actual water today.}
  - {only: winter, line: Dark before I'd finished.}
  - {only: winter, line: Cold hands all day.}
  - {only: summer, line: Too warm to think after three.}
  - {only: summer, line: Ate outside.}
  - {only: spring, line: Sneezing. Something is in flower.}
  - {only: [spring, not australian or winter], line: First day without a coat.}
  - {only: [autumn, not australian or winter, not september, not austin or winter], line: Got the thick blanket out.}
  - {only: [autumn, not australian or winter], line: "Wet leaves everywhere, nearly went over."}
  - {only: cat, line: <my.cat.name> had me up at five.}
  - {only: dog, line: <my.dog.name> only got the short walk. Long one next time.}
