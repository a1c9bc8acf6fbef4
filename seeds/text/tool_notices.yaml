# Mail from a `tool` that is not one of the world's services, so that nothing in it can be contradicted.
tool_notices_scenes:
  - tool: Boardly
    footer: <tool_notices_footer_boardly>
    subject: '[<project>] <peer> moved <2..5> cards'
    body: >-
      Activity on the board <project> since your last visit.


      Moved to Done: <Chore>

      Moved to In progress: Revise <document>

      Moved to Waiting: <Comments from <project.client.organisation>|Dates from supplier|Second check
      of figures|Approval for next stage>


      <9..31> cards are open, of which <2..6> have no owner.
  - tool: Boardly
    footer: <tool_notices_footer_boardly>
    subject: '[<project>] <peer> mentioned you'
    body: |-
      <peer> mentioned you on the card "<Document>":

      "@<me.first> <tool_notices_remark>"

      List: <In progress|Review|Waiting>. Watchers: <2..6>.
  - tool: Boardly
    footer: <tool_notices_footer_boardly>
    subject: '[<project>] Cards with no recent activity'
    body: |-
      These cards that you watch have not changed for <14|21|30> days:

      - <Chore> (<peer>)
      - Update <document> (unassigned)
      - Follow up: <problem> (<peer>)

      Inactive cards are archived automatically after 90 days. Archived cards can be restored by a board admin.
  - tool: Marginalia
    footer: <tool_notices_footer_marginalia>
    subject: New comments on <project> <document>
    body: >-
      <peer> added <2..7> comments to <project> <document>.


      Page <1..4>: "<tool_notices_remark>"


      <3..18> comments are open and <4..29> have been resolved. Reply in the document so that other reviewers
      can see your answer.
  - tool: Marginalia
    footer: <tool_notices_footer_marginalia>
    subject: <peer> resolved your comment
    body: >-
      Your comment on page <2..14> of <project> <document> was marked as resolved.


      You wrote: "<Source for this?|Is this still true?|Can we say this more simply?|Doesn't match the summary.|Who
      does this, and by when?|Needs a date.|Move this up?>"

      <peer.first> replied: "<Done.|Reworded, have a look.|Checked and it stands.|Taken out.|Added a footnote.|Good
      spot, fixed.>"
  - tool: Marginalia
    footer: <tool_notices_footer_marginalia>
    subject: 'Review complete: <project> <document>'
    body: |-
      All reviewers have finished with version <2..7> of <project> <document>.

      <peer>: <approved|approved with comments|changes requested>
      <me>: <approved|approved with comments>

      Time in review: <2..11> days. This version is now locked. Further edits will create a new version.
  - tool: Inkwell Sign
    footer: <tool_notices_footer_inkwell>
    subject: >-
      Completed: <confidentiality agreement|consent form|licence|data sharing agreement> with <guest.organisation>
    body: >-
      All parties have signed. You are receiving a copy because <peer> added you as an observer.


      Reference: <project>

      Signed by: <guest> (<guest.organisation>) and <peer> (<persona.company>)

      Pages: <2..14>

      Envelope: <41000..98000>


      The signed copy and its certificate can be downloaded for 60 days.
  - only: client_work
    tool: Hourglass
    footer: <tool_notices_footer_hourglass>
    subject: Your time summary to <today>
    body: >-
      Hours recorded over your last five working days:


      <project>: <8..15>.<0|5>

      Other projects: <9..14>.<0|5>

      Internal meetings: <3..7>.<0|5>

      Administration: <2..5>.<0|5>


      <2..6> entries have no description. Your longest entry was "<Document>". Entries can be changed
      until the period is closed.
  - only: client_work
    tool: Hourglass
    footer: <tool_notices_footer_hourglass>
    subject: '<project>: <50|60|75|80>% of this month''s hours used'
    body: >-
      An alert that you set on <project> has been triggered.


      Most hours this month: <peer>

      Largest activity: <drafting|review|meetings|research|rework>

      Latest entry: "<Chore>"


      This alert is for information. Time can still be recorded against the project.
  - only: product_work
    tool: Formwise
    footer: <tool_notices_footer_formwise>
    subject: <3..14> new responses to "<project> feedback"
    body: >-
      Your form has new responses. Average rating: <3..4>.<0..9> out of 5.


      Latest comment:

      "<tool_notices_feedback>"


      The form is shared with <peer>. Responses are anonymous and cannot be replied to.
  - tool: Sendcrate
    footer: <tool_notices_footer_sendcrate>
    subject: <guest> downloaded your files
    body: |-
      Your transfer was downloaded by <guest.email>.

      <project> <document>.pdf (<1..9>.<1..9> MB)
      <Appendix|Figures|Background papers|Cover note>.zip (<11..84> MB)

      The link stays active until <soon>. We only tell you about the first download by each recipient.
  - tool: Sendcrate
    footer: <tool_notices_footer_sendcrate>
    subject: <peer> sent you <2..9> files
    body: >-
      <peer> has sent you files for <project> (<40..780> MB).


      Message: "<Too big to mail.|Originals, as promised.|Everything they gave us, unsorted.|Scans. A couple
      are upside down.|For the archive, no need to read.> <The <document> is the one that matters.|I've kept
      a copy.|Shout if any won't open.>"


      Available until <soon>, after which the files are deleted.
  - only: product_work
    tool: Chartroom
    footer: <tool_notices_footer_chartroom>
    subject: 'Scheduled report: <project> overview'
    body: >-
      Your scheduled report has been generated.


      Items opened: <4..19>

      Items closed: <4..19>

      Median age of open items: <6..24> days

      Oldest open item: <Chore>

      Most viewed chart: <Metric> by month


      Report owner: <peer>. Figures are as at midnight and may differ from the live view.
  - only: product_work
    tool: Chartroom
    footer: <tool_notices_footer_chartroom>
    subject: 'Refresh <failed|delayed>: <metric>'
    body: >-
      The data behind "<project> overview" could not be refreshed at the scheduled time.


      Reason: <a column was renamed in the source|the source file was open in another program|the connection
      timed out|a date could not be read in row <40..900>>

      Attempts: <2..4>


      Viewers will see the last good figures. The owner, <peer>, has been notified.
  - tool: Keyhold
    footer: <tool_notices_footer_keyhold>
    subject: 'Access change: <project> workspace'
    body: >-
      <peer> gave <guest> (<guest.organisation>) guest access to the workspace <project>.


      Level: <can view|can comment>

      Limited to: <Document>

      Ends: <soon>


      You are told of guest access because you are an owner of this workspace. No action is needed if this
      was expected.
  - tool: Pollpoint
    footer: <tool_notices_footer_pollpoint>
    subject: >-
      <peer> closed the poll "<Format for the <occasion>|Name for the new checklist|Topic for the next team
      session|Which template to keep>"
    body: >-
      A poll in which you voted has closed.


      Option A: <4..7> votes

      Option B: <2..3> votes

      No preference: <2..4> votes


      Note from <peer.first>: "<Thanks all, going with A.|Closer than I expected.|A it is. We can revisit.|Not
      many voted but that will do.>" Group: <project>.
  - tool: Mentionwatch
    footer: <tool_notices_footer_mentionwatch>
    subject: 'Alert: "<persona.industry>", <2..3>0+ new results'
    body: >-
      Top results for your saved search:


      <guest.organisation> <names new director|publishes annual review|wins regional contract|moves to larger
      premises>

      <firm_word> Gazette


      <Five questions to ask before your next|What we learnt from our|Counting the cost of the> <bought_service>

      Blog of <firm>


      Similar results have been left out.
  - tool: Marginalia
    footer: <tool_notices_footer_marginalia>
    subject: 'Reminder: <project> <document> is waiting for you'
    body: >-
      <peer> asked for your comments on <project> <document> <3..9> days ago.


      Note from <peer.first>: "<tool_notices_remark>"


      You have opened <1..4> of <6..19> pages. The request stays open until <soon>, and you can decline
      it or pass it to someone else.
  - tool: Sendcrate
    footer: <tool_notices_footer_sendcrate>
    subject: Your transfer to <guest> has not been downloaded
    body: >-
      The files that you sent to <guest.email> have not been collected.


      <project> <papers|scans|photos>.zip (<12..240> MB)

      <Document>.pdf


      They will be deleted on <soon>. If the address is right, ask the recipient to look in their junk
      folder.
  - tool: Keyhold
    footer: <tool_notices_footer_keyhold>
    subject: Review who can open <project>
    body: >-
      It is <90|120|180> days since access to the workspace <project> was reviewed.


      Members: <4..9>

      Guests: <1..3>

      Least recent visitor: <guest> (<guest.organisation>), <40..85> days ago

      Latest change: <peer> added <Document>


      Nothing will be removed unless an owner asks.

tool_notices_remark:
  - is this the latest wording or the one from before the call?
  - I've done my part, over to you when you have a moment
  - not sure we can say this without checking with <project.client.first>
  - this repeats the section above, suggest we cut one
  - numbers updated, the conclusion doesn't change
  - can you remember where this came from? I can't find it in the folder
  - fine by me, but it's a change from what we told them
  - parking this until we hear back
  - I've put two versions in, pick whichever you prefer
  - this reads as a promise. Do we mean it as one?
  - FYI only, I've dealt with it
  - took longer than expected, the source was a scan
  - do we still need this now that the plan has changed?
  - the example is good, could we have it earlier

tool_notices_feedback:
  - Clear enough, but I would have liked to hear about it sooner.
  - No complaints. The person I dealt with was very patient.
  - Too many documents. I did not know which one I was meant to read.
  - It is better than before but still slow at the end of the month.
  - I am not sure why I was sent this form.
  - Please keep the summary page, it is the only part my manager looks at.
  - We were asked for the same information twice.
  - Good session, a bit rushed at the end.
  - Nobody has explained what happens to the old arrangement.

tool_notices_footer_boardly:
  - >-
    You are watching this board. Stop watching or switch to a daily digest at boardly.example/notifications. You
    can also reply to this message to add a comment to the card.
tool_notices_footer_marginalia:
  - >-
    Marginalia | You were added as a reviewer by someone at <persona.company>. Mute this document. Comments are
    visible to everyone who can open the file, including guests.
tool_notices_footer_inkwell:
  - >-
    Do not forward this message: it gives access to the envelope. Inkwell Sign is not a party to the document.
    If you did not expect it, contact the sender directly.
tool_notices_footer_hourglass:
  - >-
    Hourglass for <persona.company>. Questions about codes or closed periods should go to your administrator.
    Change the day on which summaries are sent under Profile, then Alerts.
tool_notices_footer_formwise:
  - >-
    Made with Formwise. Getting too many of these? Choose a weekly summary under Form settings. Never submit
    passwords through a form.
tool_notices_footer_sendcrate:
  - >-
    To make sure that our messages arrive, add no-reply@sendcrate.example to your contacts. Report this
    transfer. Need more time? Paid plans keep files for a year.
tool_notices_footer_chartroom:
  - >-
    Subscription <1000..9999>, delivered to <me.email>. Contact the report owner to be removed. This report may
    contain confidential information and is for internal use.
tool_notices_footer_keyhold:
  - >-
    This is a security notice from Keyhold and cannot be switched off. We never ask for your password. The full
    history is in the audit log, under Workspace.
tool_notices_footer_pollpoint:
  - >-
    Start your own poll, free, at pollpoint.example. Results are kept for 12 months. You received this because
    you voted using your work address.
tool_notices_footer_mentionwatch:
  - >-
    Edit this alert | Show fewer results | Unsubscribe <me.email> | Results are gathered automatically and have
    not been checked.
