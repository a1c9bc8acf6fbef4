colleague_mails:
  - subject: <project> <document>, <second pass|new version|ready for you>
    opening: >-
      I've <reworked|had another go at|tightened up> the <document> for <project>. <The opening is half the length
      now|I moved the background to an appendix|I've added the figures you asked for>, and <the open questions are at
      the end|my doubts are in the margin|anything I'm unsure of is in yellow>. <Comments by <soon.near> would be
      ideal|No rush, but I'd like it out <soon.on>>.
    reply: >-
      <Much clearer|This reads a lot better|Nearly there>. I left <2..7> comments, and the only one that matters is
      about <who owns the follow-up|what we drop if time runs short|where the numbers come from>.
    closing: <Fair point|Good catch|Agreed>, <I'll fix that and send it round|that's in now|I'll add a line on it>.
  - subject: <Heads-up|Snag> on <project>
    opening: >-
      <Before you hear it elsewhere|So it's not a surprise at the <occasion>>, we ran into <problem>.
      <I think it costs us a couple of days|It looks contained so far|I don't know the size of it yet>, and <I'm on
      it today|I've cleared my afternoon for it>.
    reply: <Thanks for saying early|Glad you caught it>. <Put what you know in the channel so nobody duplicates the work|Shout if you need another pair of hands>.
