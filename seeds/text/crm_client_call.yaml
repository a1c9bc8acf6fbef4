# These suit any client of any trade. <who> is their first name.
crm_client_calls:
  - >-
    Catch-up with <who>. No complaints, but would like to hear from us before having to ask. Agreed
    that I'd send a line even when there's no news.
  - <who> rang about a mail of mine that never arrived. Found it in their junk folder while we talked.
  - >-
    Asked <who> for feedback. Happy with the work, less so with how long we take to answer the phone.
    Fair.
  - >-
    <who> has been approached by a competitor and wanted me to know. Says not looking to move. Did mention
    their price, twice.
  - >-
    Went through the last bill line by line with <who>. Nothing wrong, our descriptions just mean nothing
    to them. Use plainer wording next time.
  - <who> asked if they could pass my name to someone they know. Said yes of course. No details yet.
  - Short call, <who> was between things. Nothing needed from us at present.
  - >-
    <who> was annoyed at having to explain the same thing to two of us. Apologised. Everything to go
    on this record from now on, please.
  - Rang to check the details we hold. All correct. <who> would rather not get the general mailings.
  - >-
    <who> wanted a rough idea of costs for next year, for planning only. Said I couldn't commit but
    didn't expect a big change.
  - Bad line, <who> was on a train. Got as far as "one small thing" before it cut out. Tried back twice.
  - >-
    Asked whether we could quote <who> in our own material. Willing, but wants to see the wording and
    no photo.
  - "<who> couldn't open what we sent. Talked it through, in the end resent as a plain PDF."
  - >-
    Long chat with <who>, mostly not about work. Sounded tired. Didn't raise the idea of doing more
    for them, wrong moment.
  - "<who> asked who to call if I can't be reached. Gave the main number."
  - >-
    Cleared up a misunderstanding: <who> took my "should be fine" as a firm yes. It is fine, as it happens,
    but I need to be more careful.
  - <who> needs a copy of our insurance certificate for their files. Sent during the call.
  - >-
    <who> pushed for a discount on the grounds of how long they've been with us. I said I'd think about
    it and promised nothing.
  - <who> rang just to say thanks for the last job. Passed it on.
  - Talked about whether to meet more often. <who> would prefer less, if anything. Leave as is.
  - >-
    <who> asked how long we keep their information and who can see it. Answered what I could, and sent
    the privacy notice.
  - Returned <who>'s call. They'd already solved it and couldn't quite remember what it was.
