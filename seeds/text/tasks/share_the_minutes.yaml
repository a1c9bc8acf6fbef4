share_the_minutes_series: [liaison group, working party, joint committee, partners forum, steering circle,
  advisory panel, users group, planning huddle]
share_the_minutes_subject: [<Matter> minutes, Notes from the <matter>, Your record of the <matter>]
share_the_minutes_items:
  - {topic: insurance cover, agreed: "Each side insures its own people. Nobody could say who covers borrowed kit, so the broker will be asked."}
  - {topic: storage space, agreed: "The back cupboard is full. Anything unlabelled goes at the end of the month, and we will price a second rack."}
  - {topic: publicity, agreed: "One leaflet with both names on it. No photographs go out without written consent."}
  - {topic: complaints handling, agreed: "Whoever hears one writes it down that day. We answer within a week, from one address."}
  - {topic: cost sharing, agreed: "Running costs are split evenly. Anything unusual needs a yes from both sides first."}
  - {topic: weekend access, agreed: "Two sets of keys, signed out by name. Last one out sets the alarm."}
  - {topic: training newcomers, agreed: "Everyone shadows twice before going solo. The old checklist needs rewriting."}
  - {topic: record keeping, agreed: "One shared log replaces the two paper ones. Old sheets are scanned, then shredded."}
  - {topic: transport, agreed: "We share a van where we can. Mileage is claimed monthly, and parking is not refunded."}
  - {topic: holiday cover, agreed: "Each side names a deputy. A fortnight's notice for anything longer than three days."}
share_the_minutes_text:
  - "Typed up from my pad. Met on <held>.\nPresent, besides me: <roll>\nApologies: <absent.name> (<absent.email>)\n\nMain item: <topic>.\n<agreed>"
  - "Meeting of <held> with <host.organisation>, from my handwritten notes.\n\nMain item: <topic>.\n<agreed>\n\nThere with me: <roll>\nCould not come: <absent.name> (<absent.email>)"
share_the_minutes_which_says:
  - Of the <matter> meetings, the one we need minutes for is the one on <value>.
  - Please circulate your notes from the <matter> meeting about <value>. We don't need the others.
  - The only <matter> minutes we're after are from the day we discussed <value>.
  - Our file on the <matter> lacks just one set of minutes, the session on <value>. Please send those round.
  - For the <matter>, it's the meeting on <value> that we want your record of.
  - {only: brisk, text: "<Matter> minutes: just the one on <value>, please."}
  - {only: warm, text: "You take such good notes! From the <matter> we'd love the ones on <value>, and only those."}
  - {only: formal, text: "We request the minutes of one <matter> meeting, namely that concerning <value>."}
share_the_minutes_which_revised:
  - Make it the <matter> meeting on <value> instead.
  - The <matter> minutes we now need are those on <value>, and no others.
  - I've rechecked our <matter> file, and the gap is really the session on <value>.
share_the_minutes_which_opener:
  - We're missing one set of <matter> minutes. I'll find out which.
  - I'm putting our <matter> papers in order, and may need your notes.
  - A question has come up here about what the <matter> agreed. I'll tell you which meeting.
share_the_minutes_which_reported:
  - that <host.first> wants the <matter> minutes on <value>
  - that the missing <matter> notes are the ones about <value>
share_the_minutes_which_other: [From the <other> we need the minutes on <value>., The <other> notes we lack are about <value>.]
share_the_minutes_which_excuse: [Those had only been misfiled., I misread our index.]
share_the_minutes_which_aside: [They needn't be polished., Our own note-taker's laptop died that week.]
share_the_minutes_added_says:
  - When the <matter> minutes go out, the one extra reader from our side is <value>.
  - Add one of ours to the list for the <matter> minutes, namely <value>. Nobody else here needs them.
  - The only person here who should get the <matter> minutes is <value>.
  - I want our copy of the <matter> minutes to go to <value>, and to no one else of ours.
  - At our end, the <matter> minutes are for <value> alone.
  - {only: brisk, text: "<Matter> minutes: our one copy goes to <value>."}
  - {only: warm, text: "Do include <value> when you send the <matter> minutes! That's the only addition."}
  - {only: formal, text: "The sole addition to the circulation of the <matter> minutes is <value>."}
share_the_minutes_added_revised:
  - Our copy of the <matter> minutes should now go to <value> instead.
  - Swap the extra reader of the <matter> minutes for <value>.
  - I've reshuffled, so the one addition for the <matter> minutes is now <value>.
share_the_minutes_added_opener:
  - Someone here ought to follow the <matter>. I'll give you a name for the minutes.
  - Before any <matter> minutes go out, I'll want one of ours added.
  - I'm thinking about who else should read up on the <matter>.
share_the_minutes_added_other: [Copy the <other> minutes to <value>., Our reader for the <other> is <value>.]
share_the_minutes_added_excuse: [I had the wrong job in mind., I'd forgotten who has too much on.]
share_the_minutes_added_aside: ["I don't need a copy myself.", Thanks for doing the typing.]
share_the_minutes_dropped_says:
  - The one person to leave off the <matter> minutes is <value>. The rest are cleared.
  - Don't send the <matter> minutes to <value>. I have no objection to anyone else.
  - I've checked who may have <matter> papers, and the only one who may not is <value>.
  - Take <value> off the list for the <matter> minutes, and nobody else.
  - Of those who came to the <matter>, everyone can have minutes except <value>.
  - {only: brisk, text: "<Matter> minutes: not to <value>. Others fine."}
  - {only: warm, text: "A little awkward, but please leave <value> off the <matter> minutes. Only that one!"}
  - {only: formal, text: "The <matter> minutes are to be withheld from one attendee only, <value>."}
share_the_minutes_dropped_revised:
  - The only one to leave off the <matter> minutes is now <value>.
  - For the <matter> minutes, drop <value> in place of the person I named.
  - I've had a new list for the <matter>. Everyone is cleared for minutes but <value>.
share_the_minutes_dropped_opener:
  - One of the <matter> regulars is stepping down and shouldn't get papers. I'll confirm who.
  - I'm checking who is still entitled to <matter> minutes.
  - The mailing list for the <matter> needs a name taking off. More soon.
share_the_minutes_dropped_other: [Leave <value> off the <other> minutes., No more <other> papers for <value>.]
share_the_minutes_dropped_excuse: [I was a row out on the list., That came from an old membership sheet.]
share_the_minutes_query:
  - <host.first> asked for one set of my minutes from <it>. Share that note from Notes, in one go, with everyone who was at that meeting, plus the person <boss.first> wants added and minus the one <keeper.first> said to leave off.
  - "Minutes for <it>: share the note for the meeting <host.first> wants. One share from Notes, to those who actually came, allowing for <boss.first>'s addition and <keeper.first>'s removal."
  - can you send round the minutes <host.first> is after for <it>? a single share from my notes app, to whoever was there. <boss.first> added someone and <keeper.first> took someone off
  - I still owe <host.first> minutes from <it>. Find the right meeting in Notes and share it once, with all who attended it, after the changes to the list from <boss.first> and <keeper.first>. No covering mail.
