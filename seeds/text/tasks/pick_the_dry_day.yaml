pick_the_dry_day_outing: [owl prowl, lantern paddle, fire-pit supper, floodlit archery, torchlit ramble, moonlight abseil, badger watch, rooftop drumming, ghost trail]
pick_the_dry_day_subject: [Your <matter>, "<Matter>: where we meet"]
pick_the_dry_day_says:
  - The first day that I can do the <matter> is <value>. Any evening from then on.
  - For the <matter>, I'm free from <value> onwards, that day included.
  - Count me in for the <matter>, on <value> at the earliest.
  - My evenings open up on <value>, so the <matter> can be then or any day after.
  - I've checked, and the soonest that I can make the <matter> is <value>.
  - {only: brisk, text: "<Matter>: <value> or later."}
  - {only: warm, text: "I'd hate to miss the <matter>! I'm all yours starting <value>."}
  - {only: formal, text: I am available for the <matter> on and after <value>.}
pick_the_dry_day_revised:
  - My plans have changed. My first free day for the <matter> is now <value>.
  - Make that <value> as my earliest for the <matter>.
  - New dates from work, so I can do the <matter> from <value> on.
pick_the_dry_day_opener:
  - Yes to the <matter>, but I'm tied up for a while. I'll tell you from when I'm free.
  - Don't fix the <matter> until I know when my late shifts end.
  - I'm in for the <matter> as soon as my visitors have gone. Date to follow.
pick_the_dry_day_reported: [that <returning.first> may be free for the <matter> from <value>, that <returning.first> can't do the <matter> until about <value>]
pick_the_dry_day_excuse: [I read my calendar wrong., That was last month's schedule., I got my weeks crossed.]
pick_the_dry_day_busy_says:
  - The only evening that I can't do the <matter> is <value>.
  - Any day for the <matter> except <value>. All the others are clear.
  - I have just one clash for the <matter>, and it's <value>.
  - For the <matter>, avoid <value>. That's the single night I'm out.
  - My one night of babysitting has landed on <value>, so any other day for the <matter>.
  - {only: brisk, text: "<Matter>: anything but <value>."}
  - {only: warm, text: "The <matter> sounds wonderful. I'm free every evening apart from <value>."}
  - {only: formal, text: I can attend the <matter> on any date other than <value>.}
pick_the_dry_day_busy_revised:
  - My clash has moved. The only day that's out for the <matter> is now <value>.
  - Swap my bad day for the <matter> to <value>. The rest are fine.
  - It's <value> that I can't do for the <matter> now, and nothing else.
pick_the_dry_day_busy_opener:
  - I'm up for the <matter>. There'll be one night that I can't do, and I'll find out which.
  - Keep me a place on the <matter>. I owe someone an evening, date unknown.
  - About the <matter>, I'm waiting to hear about one clash.
pick_the_dry_day_busy_reported: [that <value> may be no good to <busy.first> for the <matter>, that the <matter> might have to avoid <value>]
pick_the_dry_day_busy_excuse: [That was somebody else's plan., I misread the message., I had the wrong week.]
pick_the_dry_day_venue_says:
  - We'll run your <matter> at <value>, on whichever evening you pick.
  - The site for your <matter> is <value>. Check the forecast there, as it differs from town.
  - I have the landowner's permission, so the <matter> will be at <value>.
  - Your group's <matter> takes place at <value>. Any day suits us.
  - Meet me at <value> for the <matter>.
  - {only: brisk, text: "<Matter> site: <value>."}
  - {only: warm, text: "You'll love where we're holding the <matter>. It's <value>, my favourite of our spots."}
  - {only: formal, text: The location of your <matter> is confirmed as <value>.}
pick_the_dry_day_venue_revised:
  - The track is closed, so we're moving the <matter> to <value>.
  - "A change of site for your <matter>: <value>."
  - We'll now hold the <matter> at <value> instead.
pick_the_dry_day_venue_opener:
  - Thanks for buying the <matter> voucher. We use several sites, and I'll tell you yours.
  - I'll be leading your <matter>, and will confirm where.
  - You choose the evening for the <matter>, and I choose the place. More soon.
pick_the_dry_day_venue_excuse: [That site is for another group., Our permit doesn't cover it., I was reading last season's list.]
pick_the_dry_day_venue_aside: [Wear sturdy shoes., We supply all the kit., Hot drinks are included.]
pick_the_dry_day_query:
  - >-
    Pick the evening for <it>: the first that <returning.first> and <busy.first> can both do with no rain or snow forecast at
    the site and wind of <wind> km/h at most. Put it in my calendar with the location, <start.clock> for two hours, no invites,
    and save the place in the weather app with alerts on.
  - >-
    We need a date for <it>. Earliest day that works for <returning.first> and <busy.first> and is forecast dry where it's held,
    wind no more than <wind> km/h. Two hours from <start.clock> in my calendar, just me, with the place as the location. Add
    the place to my weather app too, notifications on.
  - >-
    calendar entry for <it> pls, <start.clock>, two hours, location filled in, nobody invited. soonest day <returning.first> and
    <busy.first> can make when the venue gets 0 mm and the wind isn't over <wind> km/h. and save the venue in weather with alerts
  - >-
    Find the first dry day at the venue for <it> (wind up to <wind> km/h is fine) that suits both <returning.first> and
    <busy.first>. Block two hours from <start.clock> with the location, without inviting anyone, and have the weather app save
    that place and alert me.
