who_takes_it_job: [outreach stall, school visit, pop-up stand, guided tour, drop-in session, off-site demo,
  library talk, festival booth, hands-on taster, youth club evening]
who_takes_it_tickets: [first aid certificate, fire marshal certificate, safeguarding certificate, lone working certificate,
  manual handling certificate, crowd safety certificate, evacuation chair certificate, risk assessor certificate]
who_takes_it_subject: [Date for the <matter>, Hosting your <matter>, <Matter> at our place]
who_takes_it_duty: [writing the handout, packing the boxes, ringing round, sorting photos, mending the banner,
  labelling samples, drafting the quiz, tidying the mailing list, proofreading signs, counting leaflets, making name cards,
  planning the route]
who_takes_it_brief:
  - One person runs this, from the sheet "<Matter> crew", which is the record of their certificates and of the days they
    can't do. <host.first> at <host.organisation> sets the day, <adviser.first> says which certificate must be valid on it, and <boss.first> is holding one person
    back. Of those left, it goes to whoever has the fewest hours still to do in the list below.
  - We need one name from the "<Matter> crew" spreadsheet. Go by that for availability and certificates. They must be free
    on the day that <host.first> at <host.organisation> gives us, hold a certificate valid that day (<adviser.first> rules on which), and not be the person
    <boss.first> can't spare. To be fair, pick the one with the fewest unfinished hours below.
who_takes_it_day_says:
  - We can have you for the <matter> on <value>, and I've booked it.
  - The <matter> is confirmed at our end for <value>.
  - I've reserved the space for your <matter> on <value>.
  - Please have your person here for the <matter> on <value>.
  - Our notices for the <matter> are going up with <value> on them, so that's the day.
  - {only: brisk, text: "<Matter> is on for <value>."}
  - {only: warm, text: "Everyone here is excited about the <matter>! We'll see you on <value>."}
  - {only: formal, text: "The <matter> has been entered in our diary for <value>."}
who_takes_it_day_revised:
  - We've had to shift the <matter> to <value>.
  - The room is wanted for something else, so the <matter> is now on <value>.
  - New day for the <matter>, which is <value>.
who_takes_it_day_opener:
  - We'd be glad to host the <matter>. I'll find you a day.
  - I'm checking our bookings for the <matter>.
  - The <matter> has been agreed here, and only the date is missing.
who_takes_it_day_reported: [that the <matter> is on <value>, that they want the <matter> on <value>]
who_takes_it_day_other: [We have the <other> down for <value>., The <other> is booked for <value>.]
who_takes_it_day_excuse: [I was on the wrong page of the diary., The caretaker hadn't been asked.]
who_takes_it_day_aside: [There's a trolley at reception for heavy things., We can lend you a table.]
who_takes_it_kept_says:
  - The one person I can't spare for the <matter> is <value>. Anyone else is fine by me.
  - Don't give the <matter> to <value>, whom I need here. I have no claim on the others.
  - For the <matter>, choose among everyone but <value>.
  - I'm keeping <value> off the <matter>, and that's my only condition.
  - You can have any of the crew for the <matter> except <value>.
  - {only: brisk, text: "<Matter>: anyone but <value>."}
  - {only: warm, text: "I'd be lost without <value> just then, so anybody else for the <matter>, please!"}
  - {only: formal, text: "All of the crew are released for the <matter>, with the sole exception of <value>."}
who_takes_it_kept_revised:
  - I've swapped things round. The only one I can't spare for the <matter> is now <value>.
  - Change on the <matter>. It's <value> that I need to keep, and nobody else.
  - For the <matter>, hold back <value> instead of the person I said.
who_takes_it_kept_opener:
  - I'll have to keep one person back from the <matter>, and will say who.
  - Don't staff the <matter> before I've looked at my own plans.
  - The <matter> clashes with something of mine. I'm working out whom I need.
who_takes_it_kept_other: [I can't spare <value> for the <other>., Keep <value> off the <other> please.]
who_takes_it_ticket_says:
  - Whoever runs the <matter> needs a current <value>. No other is required.
  - I've read the host's conditions for the <matter>, and the one thing they insist on is the <value>.
  - For the <matter>, the qualification that counts is the <value>.
  - The insurers will cover the <matter> if our person has a valid <value>. That's all they ask.
  - My assessment of the <matter> calls for just one paper, the <value>.
  - {only: brisk, text: "<Matter>: <value> needed, nothing else."}
  - {only: warm, text: "Not much red tape on the <matter>, happily! Only an in-date <value>."}
  - {only: formal, text: "The sole requirement for leading the <matter> is a valid <value>."}
who_takes_it_ticket_revised:
  - The conditions for the <matter> have changed. It's now only the <value> that's needed.
  - For the <matter>, go by the <value> in place of the one I named.
  - I've reassessed the <matter>, and the one requirement is the <value>.
who_takes_it_ticket_opener:
  - I'm doing the safety paperwork for the <matter>, and will say what training it takes.
  - I've asked what the host expects of us for the <matter>.
  - Not everyone will be qualified for the <matter>. Details to come.
who_takes_it_query:
  - Work out who should take <it> and put their full name as Assignee on its Notion page. Nothing else, I'll tell them.
  - Nobody's down for <it> yet. Pick the right person by the rules on the Notion item and set Assignee to their full name.
  - who gets <it>? just fill in Assignee in Notion (full name), going by what the page says
  - Staff <it> for me. The job's in Notion and only needs the Assignee, first name and surname. Don't message anyone.
