link_the_decision_jobs: [handover, relaunch, trial run, records audit, changeover, pilot phase, wind-down, second phase]
link_the_decision_hub:
  - |-
    Everything on the <matter> hangs from here. <boss.first> picks the lead and <host.first> fixes the start.

    When the decision changes: the new note goes in the folder Decisions, with <clerk.first>'s decision log number as its only tag, and the old one in Superseded. Every note that linked to the old one links to the new one instead, except those in Daily, which are history. That is all: no rewording, renaming or other tags, and unused drafts stay put.
  - |-
    Front page for the <matter>. Who leads is up to <boss.first>, and when it starts is up to <host.first>.

    My routine for a new decision
    1. Move its note to the folder Decisions, and give it one tag, the log number exactly as <clerk.first> issues it.
    2. Move the one it replaces to the folder Superseded.
    3. Take each link that points at the old one off it and point it at the new one. Notes in Daily keep theirs as they are.
    Nothing else changes: not text, titles, other tags or the other drafts.
link_the_decision_old:
  - Agreed today. <former> leads the <matter>, and starts as soon as there is a gap.
  - The <matter> goes to <former>. No date yet, but the sooner the better.
  - Settled, I hope. <former> takes charge of the <matter> and fits it round other work.
link_the_decision_diary:
  - Long talk about the <matter>. <former.first> got it, and didn't look thrilled.
  - We decided the <matter> in ten minutes after weeks of circling. Walked home.
  - Tired. At least the <matter> has an owner now. I give it a fortnight.
link_the_decision_working:
  - {title: "<Matter>: risks", text: "Only one person knows how it all fits together. Holidays. Late answers from outside."}
  - {title: "<Matter>: who to tell", text: "The team first, then anyone whose week it disturbs. Keep it to a paragraph."}
  - {title: "<Matter>: checklist", text: "Access sorted, files in one place, a half hour booked to look back afterwards."}
  - {title: "<Matter>: costs", text: "Mostly time. Allow a little for travel and for whatever we've forgotten."}
  - {title: "<Matter>: open questions", text: "What counts as finished? Who signs it off? What do we drop to make room?"}
  - {title: "<Matter>: first week", text: "Start with the dull parts. Short catch-up each morning until it settles."}
link_the_decision_draft_note:
  - <lead> leads, starting in the week beginning <week>. Least disruption to everything else.
  - Start in the week beginning <week>, under <lead>. We'd have to borrow some help.
  - This is the one I'd pick. <lead> in charge, from the week beginning <week>.
  - <lead> takes over from <former.first>. Work begins in the week beginning <week>.
  - Tidied up and ready to file. Lead is <lead>, and it starts in the week beginning <week>.
  - Week beginning <week>, with <lead> leading. Tight, but it can be done.
  - Hand it to <lead> for a start in the week beginning <week>. Needs a proper briefing first.
  - Written in a rush. <lead> to lead, kicking off in the week beginning <week>.
  - <lead> runs it and reports weekly. First day falls in the week beginning <week>.
  - The cautious version. Nothing before the week beginning <week>, when <lead> starts it.
  - Final wording, if it goes this way. <lead> leads from the week beginning <week>.
link_the_decision_start_opener:
  - I'm working out when we can be ready for the <matter>, and will give you a day.
  - We need to fix a start for the <matter>. Leave it with me.
  - Our diary is the hold-up on the <matter>. A date will follow.
link_the_decision_start_says:
  - The <matter> starts on <value>.
  - We've cleared our side, and the first day of the <matter> is <value>.
  - Please plan on beginning the <matter> on <value>.
  - I've booked our people for the <matter> to start on <value>.
  - You wanted a start date for the <matter>. It's <value>.
  - {only: brisk, text: "<Matter> kicks off <value>."}
  - {only: warm, text: "Thanks for bearing with us! We can get going with the <matter> on <value>."}
  - {only: formal, text: "I confirm that the <matter> will commence on <value>."}
link_the_decision_start_revised:
  - We've had to move the start of the <matter> to <value>.
  - Something has come up here, so the <matter> now begins on <value>.
  - The new first day for the <matter> is <value>.
link_the_decision_start_reported: [that the <matter> starts on <value>, that <host.first> wants the <matter> to begin on <value>]
link_the_decision_start_other: [The <other> starts on <value>., We're down to begin the <other> on <value>.]
link_the_decision_start_excuse: [I had the wrong month's rota open., That slot belongs to another job., I spoke before checking with the others.]
link_the_decision_start_aside: [Let me know who to expect., A morning start suits us best., We'll need names for the door.]
link_the_decision_lead_opener:
  - <former.first> can't keep the <matter> after all. I'll pick someone else.
  - I'm taking the <matter> off <former.first>, who has too much on. Name to follow.
  - We need a new lead for the <matter>. I'm sounding people out.
link_the_decision_lead_says:
  - The lead for the <matter> is <value>.
  - I've decided to give the <matter> to <value>.
  - I've asked <value> to run the <matter>, and the answer was yes.
  - For your notes, the person in charge of the <matter> will be <value>.
  - The <matter> goes to <value>, as sole lead.
  - {only: brisk, text: "<Matter> lead: <value>."}
  - {only: warm, text: "I'm really pleased to say the <matter> will be led by <value>."}
  - {only: formal, text: "Responsibility for the <matter> is assigned to <value>."}
link_the_decision_lead_revised:
  - I've changed my mind on the <matter>. It goes to <value>.
  - Workloads have shifted, so the <matter> will now be led by <value>.
  - The new lead on the <matter> is <value>.
link_the_decision_lead_reported: [that the <matter> is going to <value>, that <boss.first> has picked <value> for the <matter>]
link_the_decision_lead_other: [The <other> will be led by <value>., I've given the <other> to <value>.]
link_the_decision_lead_excuse: [I was thinking of another job., I'd overlooked some leave., The swap it relied on isn't happening.]
link_the_decision_lead_aside: [No need to announce it yet., Do write it down somewhere., I'll tell <former.first> myself.]
link_the_decision_query:
  - "The decision on <it> has changed, and one of my Obsidian drafts matches what's now agreed. File and link it the way the overview note says, with whatever follows from that."
  - "In my vault, <it> still points to the old decision. Find the draft with the lead and start that <boss.first> and <host.first> ended up on, and swap it in by my routine in the overview."
  - "obsidian tidy-up pls: which version of the decision on <it> is the one in force now? put it in place of the old one, rules are on its overview note"
  - "I drafted every way that <it> could go. Now <boss.first> and <host.first> have both spoken, make the right draft the decision in Obsidian and sort out what hangs on the old one, as per the overview."
link_the_decision_log_opener:
  - I hear the <matter> is being decided afresh. I'll reserve it a number in the decision log.
  - The new decision on the <matter> will need a log entry. I'll send you the number.
  - I'm catching up on the decision log, and the <matter> is next.
link_the_decision_log_says:
  - The new decision on the <matter> has the log number <value>.
  - I've reserved <value> in the decision log for the <matter>.
  - Whichever way the <matter> goes, its log number is <value>.
  - In the decision log, the <matter> is entry <value>.
  - Quote <value> when you write up the decision on the <matter>.
  - {only: brisk, text: "<Matter>, decision log: <value>."}
  - {only: warm, text: "One less thing for you to chase! The <matter> is <value> in the log."}
  - {only: formal, text: "The decision on the <matter> is registered as <value>."}
link_the_decision_log_revised:
  - The log has been renumbered, and the <matter> is now <value>.
  - I've re-entered the <matter> in the decision log as <value>.
  - Please use <value> for the decision on the <matter> from now on.
link_the_decision_log_other: [The <other> is <value> in the decision log., I've logged the <other> as <value>.]
link_the_decision_log_excuse: [That number was already taken., I was in last year's log., I read the row below.]
link_the_decision_log_aside: [The minutes will follow., I only need a line or two for the summary.]
