new_details_titles: [Account Director, Operations Manager, Client Services Lead, Head of Delivery, Regional Manager,
  Commercial Manager, Senior Consultant, Contracts Manager, Partnerships Lead, Technical Director, Service Manager,
  Head of Projects]
new_details_buildings: [Kestrel House, Tanners Wharf, Linacre Court, Foundry Yard, Maltings Place, Corder Hall,
  Weavers Row, Saltmarsh Point, Alder Works, Pinfold House, Lantern Quay, Ropewalk Studios]
new_details_card:
  - Doing the <matter> for us. Reports to <chief.name>. <porter.name> runs their buildings.
  - Won the <matter>. Boss is <chief.name>, and <porter.name> deals with who sits where.
  - Our contact for the <matter>. See also <chief.name> (their director) and <porter.name> (premises).
new_details_loser:
  - Quoted for the <matter>, but we went elsewhere.
  - Pitched for the <matter> and didn't get it. Worth asking next time.
new_details_query:
  - >-
    My card for <contact.first>, our contact for <it>, is out of date. Put in today's direct number, job title and
    building (as the location), each exactly as I was given it.
  - >-
    Lots has changed at the firm we hired for <it>. Update <contact.first>'s contact with the current direct number and
    title, and the building's name alone as the location. Copy them as they were written.
  - >-
    fix the contact card for <contact.first>, the one we hired for <it>. own phone number, title, location (just the
    building name), as things stand now and written the way they sent them
  - >-
    I've had a string of notices about <contact.first>, our supplier for <it>. Bring the card's phone, title and location
    up to date, word for word. Direct line only, and only the building's name.
new_details_phone_says:
  - After the <about>, my direct number is <value>.
  - The <about> has reached my desk. You'll get me on <value>, and no other.
  - Please save <value> as my own line, following the <about>.
  - Because of the <about> I have a new direct line, <value>. It's working already.
  - The one number for me since the <about> is <value>.
  - {only: brisk, text: "<About> done. My line is <value>."}
  - {only: warm, text: "I'd hate to miss your calls in the <about>, so here's my direct number, <value>."}
  - {only: formal, text: "As a result of the <about>, my direct telephone number is now <value>."}
new_details_phone_revised:
  - The <about> strikes again. My direct line has become <value>.
  - They've renumbered me once more in the <about>, to <value>.
  - Another round of the <about> means that my own number is now <value>.
new_details_phone_opener:
  - The <about> is going to take my old number away. I'll send the new one.
  - You may have trouble ringing me during the <about>. New direct line to follow.
  - I'll have a different number after the <about>, and will let you know it.
new_details_phone_beside:
  - As part of the <about>, our front desk is on <value>. That's reception, and makes no difference to my own line.
  - For invoices, the <about> has put our accounts team on <value>. It won't reach me.
new_details_phone_excuse:
  - That's the desk next to mine.
  - The engineer's list was out by a row.
  - I copied it off the wrong handset.
new_details_title_says:
  - Following the <about>, <contact.name>'s title is <value>.
  - In the <about> I have made <contact.name> our <value>, with immediate effect.
  - You keep <contact.name> as your contact after the <about>, now with the title <value>.
  - The <about> gives <contact.name> a new post, which is <value>, as of today.
  - For your records, <contact.name> comes out of the <about> as <value>.
  - {only: brisk, text: "<About> update. <contact.name> is now <value>."}
  - {only: warm, text: "Some happy news from the <about>! <contact.name> has become our <value>."}
  - {only: formal, text: "Under the <about>, <contact.name> now holds the position of <value>."}
new_details_title_revised:
  - There's been a second stage to the <about>, and <contact.name> is now <value>.
  - We've renamed some posts since the <about>. <contact.name>'s is now <value>.
  - One more change from the <about> makes <contact.name> our <value>.
new_details_title_opener:
  - You may hear talk of the <about>. I'll tell you what it means for <contact.name>.
  - <contact.name> will have a different title after the <about>. I'll send it when it's decided.
  - I'm letting customers know that the <about> is under way, and that <contact.name>'s post is affected.
new_details_title_beside:
  - In the <about> my own title has become <value>. This has no bearing on <contact.name>'s.
  - As part of the <about> we are advertising outside for the post of <value>, to work alongside <contact.name>.
new_details_title_excuse:
  - I was reading from an early draft of the chart.
  - That post went to someone else in the team.
  - Our personnel people sent me the wrong list.
new_details_location_says:
  - With the <about>, <contact.name> is now based at <value>.
  - The <about> has put <contact.name> in <value>, as of today.
  - Anything for <contact.name> should go to <value>, following the <about>.
  - <contact.name>'s desk went to <value> in the <about>.
  - Since the <about>, the building to visit for <contact.name> is <value>.
  - {only: brisk, text: "<About> update. <contact.name> is at <value>."}
  - {only: warm, text: "We've survived the <about>, and <contact.name> is settling in nicely at <value>."}
  - {only: formal, text: "Please note that, owing to the <about>, <contact.name> is now located at <value>."}
new_details_location_revised:
  - The <about> wasn't finished after all. <contact.name> has gone on to <value>.
  - We ran out of desks in the <about>, so <contact.name> is now at <value>.
  - A further step in the <about> has taken <contact.name> to <value>.
new_details_location_opener:
  - I'm in charge of the <about>, and will tell you where <contact.name> ends up.
  - The <about> splits us over several buildings. I'll let you know which has <contact.name>.
  - Hold any post for <contact.name> until I write again about the <about>.
new_details_location_beside:
  - A last phase of the <about> will take <contact.name> to <value>, but not for another two years.
  - In the <about> our stores have gone to <value>. <contact.name> isn't based there, so use it for returns only.
new_details_location_excuse:
  - I had the wrong floor plan out.
  - That was another team's crates.
  - The movers' list had two names swapped.
