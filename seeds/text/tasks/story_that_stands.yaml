story_that_stands_sites:
  - {name: Baths, work: a new roof and boilers, draw: the old diving boards}
  - {name: Windmill, work: repairs to its sails, draw: the grinding floor}
  - {name: Glasshouse, work: complete reglazing, draw: the palm walk}
  - {name: Picture House, work: a rewiring and new seats, draw: the painted ceiling}
  - {name: Ice Rink, work: a new cooling plant, draw: the upstairs gallery}
  - {name: Observatory, work: repairs to the dome, draw: the brass telescope}
  - {name: Tram Museum, work: flood repairs, draw: the horse-drawn car}
  - {name: Clock Tower, work: work on the stairs, draw: the view from the top}
story_that_stands_outlets: [<persona.city> Doorstep, <persona.city> Noticeboard, Northside Crier, The Ward Watcher,
  Radio Lamppost, Out and About <persona.city>, The Corner Bulletin, Riverside Tattler, Parish Pump Online, Eastside Almanac]
story_that_stands_headlines:
  - Date set for <matter>
  - "<Matter>: what we know"
  - Volunteers count down to <matter>
  - Your guide to the <matter>
  - Long wait nearly over as <matter> is announced
  - Ticket price revealed for <matter>
  - Neighbours welcome <matter>
  - Scaffolding comes down ahead of <matter>
  - "<Matter>: the latest"
  - Crowds expected at <matter>
story_that_stands_reports:
  - The <matter> will take place on <day>, after <site.work>. Adults will pay <price>, and organisers expect queues for <site.draw>.
  - Tickets for the <matter> will cost <price>, we understand. Doors open on <day>, ending a closure that was needed for <site.work>.
  - Campaigners who raised the money for <site.work> are preparing for the <matter> on <day>. Entry is <price>, which includes <site.draw>.
  - Visitors can see <site.draw> again from <day>, the date of the <matter>. Admission has been put at <price>.
  - It has taken far longer than promised, but the <matter> is down for <day>. A ticket is <price>. The delay is blamed on <site.work>.
  - An adult ticket at the <matter> will be <price>, according to a person close to the project, who gave the date as <day>.
story_that_stands_withdrawal:
  - We have withdrawn this report. Parts of it were copied from another outlet. Please do not share it.
  - Our editor has retracted this piece, as its source could not be confirmed. It stays up only for the record.
  - This story was published before it had been checked, and we no longer stand behind it.
  - We are retracting this article following a complaint, which we have upheld.
story_that_stands_desk_note:
  - We have removed one abusive comment from under this report. Please keep it civil.
  - Were you a regular before it closed? Send us your photographs.
  - Readers have asked about step-free access. We have put the question to the organisers.
  - This story also appears in our weekend edition.
  - An earlier comment advertising tickets has been withdrawn by its author.
  - Our editor will be there on the day, so come and say hello.
  - Thanks for all the memories you have sent in. We read every one.
story_that_stands_comment: [This one has the details right., For everyone who has been asking me., See you there.]
story_that_stands_day_says:
  - The <matter> is on <value>, whatever you may read.
  - I've signed off the date of the <matter>, which is <value>.
  - You asked about the <matter>. We open the doors on <value>.
  - The inspectors are content, and the <matter> will be on <value>.
  - The day to tell your neighbours for the <matter> is <value>.
  - {only: brisk, text: "<Matter>: <value>."}
  - {only: warm, text: "I'm thrilled to say the <matter> is on <value>. Do come!"}
  - {only: formal, text: "I can confirm that the <matter> will be held on <value>."}
story_that_stands_day_revised:
  - The builders' timetable has changed, and the <matter> is now on <value>.
  - We have moved the <matter> to <value>.
  - There's a new date for the <matter>, namely <value>.
story_that_stands_day_opener:
  - Thanks for asking about the <about>. I set the date, and I'll let you have it.
  - All sorts of dates are going round for the <about>. You'll get the real one from me.
  - I've added you to my list for news of the <about>.
story_that_stands_day_excuse: [I was reading from an old programme of works., The contractor gave me the wrong week., That is the day of the staff rehearsal.]
story_that_stands_day_aside: [There is no parking on site., We still need stewards., The cafe will follow later in the year.]
story_that_stands_price_says:
  - The committee has set tickets for the <matter> at <value>.
  - An adult ticket for the <matter> is <value>. I did the sums myself.
  - We voted on the <matter>, and entry will be <value>.
  - With my treasurer's hat on, admission at the <matter> is <value>.
  - The price going on the posters for the <matter> is <value>.
  - {only: brisk, text: "<Matter> tickets are <value>."}
  - {only: warm, text: "We've finally agreed a ticket price for the <matter>, hooray! It's <value>."}
  - {only: formal, text: "Admission to the <matter> has been fixed at <value>."}
story_that_stands_price_revised:
  - We've looked at the budget again, and entry to the <matter> is now <value>.
  - The ticket price for the <matter> has changed to <value>.
  - Another vote on the <matter>, and tickets are now <value>.
story_that_stands_price_opener:
  - They've made me treasurer for the <about>, so I'll know the ticket price first.
  - We're arguing about what to charge at the <about>. I'll tell you how it ends.
  - Don't trust the papers on prices for the <about>. Wait for me.
story_that_stands_price_excuse: [That was a proposal that got voted down., I had the wrong minutes open., I was looking at the group rate.]
story_that_stands_price_reported: [that tickets for the <matter> are <value>, that they're charging <value> at the <matter>]
story_that_stands_query:
  - My news feed is full of reports on <it>. Repost the one that matches <officer.name> on the date and <treasurer.first> on the ticket price, and that its publisher still stands by.
  - People keep asking me about <it>. Repost one story from the news feed, with the right day (<officer.name> decides) and price (<treasurer.first> does). Nothing that's been retracted.
  - "repost the news report on <it> that still holds up: not withdrawn, date as per <officer.name>, price as per <treasurer.first>"
  - I don't want to spread anything wrong about <it>. Check the news stories against what <officer.name> and <treasurer.first> have told me, skip any that were pulled, and repost the one that's left.
