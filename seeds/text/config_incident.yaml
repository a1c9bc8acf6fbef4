config_incidents:
  - subject: calls timing out
    notice: >-
      About <share>% of calls to <link.provider> are timing out. Their status page says all is well.
      I've opened a case and am keeping an eye on it. Nothing for you to do.
    over: >-
      <link.provider> have now admitted to a fault in one region. Failed calls were retried and I can't
      find anything missing.
  - subject: rate limited
    notice: >-
      We're being throttled by <link.provider>, <share>% of requests refused. It looks like our own
      doing: a catch-up run is competing with normal traffic.
    over: Slowed the catch-up to a quarter of the speed and the errors stopped. It will just take longer.
  - subject: certificate errors
    notice: >-
      Some connections to <link.provider> are failing certificate checks. I am not going to switch the
      checks off, so expect gaps until they fix it.
    over: One of their servers had an old certificate. Replaced at their end.
  - subject: responses changed
    notice: >-
      <link.provider> seem to have changed a date format without telling anyone, and we reject <share>%
      of what comes back. Working on it.
    over: >-
      We accept both formats now and the rejected ones have been replayed. They did announce it, to
      a mailbox that nobody reads.
  - subject: maintenance overrunning
    notice: >-
      Planned work at <link.provider> should have finished by now and hasn't. Partly working. In case
      anyone asks you.
    over: Finished. Backlog cleared in about <10|15|20|30|40> minutes.
  - subject: requests blocked
    notice: >-
      <share>% of requests are coming back forbidden. The key is fine. I suspect that some of our traffic
      is leaving from a new address.
    over: That was it. Address added to the allowed list at <link.provider>.
  - subject: intermittent errors
    notice: Seeing <share>% errors from <link.provider> with no pattern that I can find. No changes
      on our side.
    over: "Stopped by itself. I don't know why, and their support has only sent an automatic reply."
  - subject: stuck on one record
    notice: One oversized record is being refused and retried over and over, holding up others behind
      it.
    over: Set that record aside and the rest went through. It had a whole document pasted into a name
      field.
  - subject: my mistake
    notice: I shortened a timeout earlier and it was too tight. <share>% of calls are failing. Putting
      it back.
    over: Reverted and confirmed. Sorry about that.
  - subject: name lookups failing
    notice: We can't always resolve the address of <link.provider>. Other people are reporting the same.
    over: Their DNS provider had an outage. Nothing lost, some things arrived late.
  - subject: old version being switched off
    notice: >-
      <link.provider> are failing a share of calls on purpose, as a warning to anyone still on an old
      endpoint. That turns out to include us, in one place.
    over: Moved the last call over. Checked that there are no others.
