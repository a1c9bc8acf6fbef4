my_actions_meeting: [stock-take meeting, paperwork huddle, midpoint meeting, readiness meeting, loose ends meeting, reset meeting]
my_actions_line:
  - "- <owner> to <redraft|update|finish|check and reissue> the <matter> for <asker>, by <due>."
  - "- <Matter>: <owner>, due <due>. <asker> is waiting for it."
  - "- <asker> needs the <matter> by <due>. <owner> took this on."
my_actions_minutes:
  - |-
    Most of the hour went on what is still unwritten. Nobody thought the plan itself needed changing.

    Actions
    <actions>

    Whoever an action is for can change its date or give it to someone else. It keeps its date when it changes hands.
  - |-
    Started late. Agreed that the paperwork is what's holding us up, and shared it out as follows.

    <actions>

    No follow-up meeting. The person waiting for each item will say if the owner or the date changes. A new owner
    inherits the date.
  - |-
    Went round the table. The work is in better shape than the records of it.

    Who does what
    <actions>

    Changes of owner or date come from the person who needs the item, and one doesn't alter the other.
my_actions_query:
  - >-
    Put my actions from <it> on my to-do list, as they stand now. One each, with the document's name in the title and the
    due date set. Skip any that are there already.
  - >-
    I never wrote up what I have to do from <it>, and some of it has changed since. Add a to-do with a due date for each
    action that's mine now and isn't on the list yet, titled with its document.
  - >-
    go through the minutes of <it> and make a dated to-do for each action that's ended up with me. name the document in
    the title, no duplicates. people have been swapping
  - >-
    What's mine from <it>, after all the changes? Add whatever is missing from my to-dos, one per document, named after it
    and due on the right day.
my_actions_date_says:
  - Whatever the minutes say, I need the <matter> done by <value>.
  - The due date on your <matter> is <value>.
  - I've looked at what hangs on the <matter>, and your deadline is <value>.
  - Please work to <value> for the <matter>.
  - Put the <matter> down as due on <value>. It's still yours.
  - {only: brisk, text: "<Matter> is due <value>. Ignore the minutes."}
  - {only: warm, text: "Thanks again for taking the <matter>. The day I need it finished is <value>."}
  - {only: formal, text: "The date for completing the <matter> is <value>, in place of the one minuted."}
my_actions_date_revised:
  - My own deadline has moved, so the <matter> is now due on <value>.
  - One more change on the <matter>. Make it <value>.
  - I'm resetting the date for the <matter> to <value>.
my_actions_date_opener:
  - The date we minuted for the <matter> may not hold. I'll let you know.
  - I'm checking when I really need the <matter> done.
  - I gave that date for the <matter> without my diary. Expect a better one.
my_actions_date_reported:
  - that the <matter> isn't due until <value>
  - that the deadline for the <matter> is <value>
my_actions_date_other:
  - For your information, the <other> is due on <value>. That one isn't from our meeting.
  - I've told the people doing the <other> that I need it by <value>.
my_actions_date_guess:
  - The <matter> will probably end up being due on <value>.
  - Assume <value> for the <matter>.
my_actions_owner_says:
  - To everyone who was at the meeting, the <matter> is with <value>. Same date.
  - I'm telling you all the same thing. The owner of the <matter> is <value>, and the date stays.
  - For the action list, put the <matter> against <value>. No change to when it's due.
  - So that the whole group knows, the <matter> is to be done by <value>, for the date in the minutes.
  - Copying this to each of you. I've given the <matter> to <value>, deadline as minuted.
  - {only: brisk, text: "All, <matter> sits with <value>. Date unchanged."}
  - {only: warm, text: "A note to all of you, with thanks. The <matter> belongs to <value>, for the same day as before."}
  - {only: formal, text: "All attendees should note that the <matter> is assigned to <value>. The minuted date applies."}
my_actions_owner_revised:
  - Another swap, everyone. The <matter> passes to <value>, same date.
  - To all, workloads have shifted and the <matter> moves to <value>. The deadline doesn't.
  - Letting the group know that I've reassigned the <matter> to <value>, due as minuted.
my_actions_owner_opener:
  - I'm not sure we gave the <matter> to the right person. I'll tell everyone what I decide.
  - The <matter> may change hands. More soon.
  - I'm having another think about who does the <matter>.
my_actions_owner_excuse:
  - I hadn't looked at what else everyone has on.
  - I mixed up two lines of the minutes.
  - I was going by last month's rota.
