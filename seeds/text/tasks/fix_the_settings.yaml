fix_the_settings_event: [masterclass, study day, public seminar, evening course, practical workshop, summer school, symposium, taster day]
fix_the_settings_readme:
  - |
    # Booking page: <matter>

    A static page that is rebuilt from `settings/` whenever a file there is saved.
    `deploy.<suffix>` says which profile each site uses. We swap them now and then, so look before you edit.
    The other profiles are kept as they are, for trying things out and for going back.

    ## Settings

    - `prices`: whole numbers, in hundredths (2500 is 25.00).
    - `prices.concession`: always <discount>.00 below `standard`. Nothing works it out, so change both.
    - `prices.lunch_extra`: set by the caterer.
    - `booking.closed_from`: the first day on which the form refuses bookings, as YYYY-MM-DD.
    - `booking.last_call_on`: when the reminder goes out. Keep it <warning> calendar days before the last day on which people can book.
    - `booking.places`: the size of the room.
fix_the_settings_query:
  - The public booking page for <it> still has placeholder settings. The repo is on my computer. Put in the price <boss.first> decided and the last day to book that <peer.first> gave, plus whatever has to move with them. Nothing else.
  - Update the settings behind the public site for <it> (it's in my Projects folder) with <peer.first>'s booking deadline and <boss.first>'s price. Follow the README, and leave the other profiles alone.
  - "booking page for <it>: fix the config the public site really uses so it has the agreed price (<boss.first>) and closing date (<peer.first>). files are on my machine, keep dependent values in line, touch nothing more"
  - People are about to be sent the link for <it>. In the page's repo on my computer, make the public site charge what <boss.first> said and take bookings up to the day <peer.first> said, with the knock-on settings and no other edits.
fix_the_settings_day_says:
  - The last day on which people can book for the <matter> is <value>.
  - Keep bookings for the <matter> open to the end of <value>, and no longer.
  - I give the venue our numbers for the <matter> the next morning, so <value> is the final day to sign up.
  - We'll take bookings for the <matter> up to and including <value>.
  - Anyone who wants a place at the <matter> has until midnight at the end of <value>.
  - {only: brisk, text: "<Matter>: last booking day is <value>."}
  - {only: warm, text: "I've talked the caterer round, so people can book the <matter> right through <value>, their last chance."}
  - {only: formal, text: "Registrations for the <matter> will be accepted until the end of <value>."}
fix_the_settings_day_revised:
  - The last day to book the <matter> is now <value>.
  - The venue has changed its terms, so make <value> the final booking day for the <matter>.
  - Let's run bookings for the <matter> to the end of <value> instead.
fix_the_settings_day_opener:
  - I'm asking the venue how late we can take bookings for the <matter>.
  - The closing date on the page for the <matter> is made up. I'll get you a real one.
  - Badges for the <matter> take a while to print, so we'll need a deadline. Leave it with me.
fix_the_settings_day_aside: [The room is the same size as before., I'll deal with any stragglers by hand., Two people have asked about parking already.]
fix_the_settings_day_excuse: [That was the printer's date., I was reading the terms for a different room.]
fix_the_settings_day_reported: [that the last day to book the <matter> is <value>, that bookings for the <matter> run to <value>]
fix_the_settings_day_other: [The last day to book the <other> is <value>., Sign-ups for the <other> can run to the end of <value>.]
fix_the_settings_price_says:
  - A standard place at the <matter> will cost <value>.
  - I've done the sums, and the full price for the <matter> is <value>.
  - Charge <value> for an ordinary ticket to the <matter>.
  - We cover our costs on the <matter> if the standard ticket is <value>, so that's what it is.
  - The headline price of the <matter> is settled at <value> a head.
  - {only: brisk, text: "<Matter>, standard ticket: <value>."}
  - {only: warm, text: "I'd love the <matter> to be full, so I've set the standard price at <value>."}
  - {only: formal, text: "The standard fee for attending the <matter> has been fixed at <value>."}
fix_the_settings_price_revised:
  - Make the standard ticket for the <matter> <value> instead.
  - The costs have shifted, and the full price of the <matter> is now <value>.
  - I've repriced the <matter> at <value> for a standard place.
fix_the_settings_price_opener:
  - The price on the page for the <matter> is far too low. I'll work out a proper one.
  - I'm waiting for the room cost before I price the <matter>.
  - Don't advertise the <matter> until I've decided what we charge.
fix_the_settings_price_aside: [Concessions work the usual way., Lunch stays separate., Speakers don't pay.]
fix_the_settings_price_excuse: [I had counted the room twice., My spreadsheet had last year's numbers in it.]
fix_the_settings_price_reported: [that tickets for the <matter> will be <value>, that we're charging <value> for the <matter>]
fix_the_settings_price_other: [A standard place at the <other> is <value>., I've priced the <other> at <value>.]
