alarm_for_early_start_outings: [first-aid refresher, breakfast seminar, factory tour, fire warden course,
  trade exhibition, regional conference, skills workshop, volunteering morning, awards breakfast, lifting masterclass]
alarm_for_early_start_todo:
  - "Set an alarm for the <matter> (<organiser.first> has the time, lift from <driver.first>)"
  - "<Matter>: alarm! <driver.first> is driving, <organiser.first> is organising"
  - Work out my alarm for the <matter> once <organiser.first>, <driver.first> and <boss.first> have said
alarm_for_early_start_query:
  - >-
    Add an alarm on my phone for <it>, on that weekday only. As late as it can be, given my usual time from alarm to
    door, what's on my to-do for it, the drive with <driver.first> and how early <boss.first> wants us there.
  - >-
    need a new phone alarm for <it>, set to just that day of the week. count back from the start: <boss.first>'s bit of
    slack, <driver.first>'s drive, what I noted I take to get out of the door, plus the job on my to-do. no more
  - >-
    <driver.first> is picking me up for <it>. Put one new alarm on my phone, with only that weekday ticked, so we arrive
    exactly as early as <boss.first> asked. I wrote down how long I need to reach the door, and my
    to-do has one more thing to fit in.
  - >-
    Can you work out the latest I can wake for <it> and add that alarm to my phone, for that weekday alone? Allow for
    the alarm-to-door time in my phone's notes, whatever my to-do adds, the drive, and being as early as
    <boss.first> said.
alarm_for_early_start_chore:
  - Needs <value> more than my usual morning, to make sandwiches before I leave.
  - On top of the usual getting ready, allow <value> at home to iron something decent.
  - Add <value> to my normal routine that day. I promised to fill the flasks before we set off.
  - I have to print the passes at home first, which is <value> extra.
alarm_for_early_start_memo: [Mornings, Early starts, Note to morning me, Stop kidding yourself]
alarm_for_early_start_ready_says:
  - Timed it all week. From the alarm to the front door takes me <value>. Use that for any early start.
  - Alarm to door is <value> on an early start, with a shower and toast. Never less, whatever I think at night.
  - "Rule for early starts: <value> between the alarm and walking out of the door."
  - When there's a lift or a train to catch, I need <value> from alarm to door. I have tested the alternatives.
alarm_for_early_start_time_opener:
  - I'm making the arrangements for the <matter>, and you're on my list. I'll send the day and time.
  - You have a place at the <matter>. Be warned that it's an early one. Details to come.
  - The people running the <matter> are slow to answer, but I'll tell you when it starts as soon as I can.
alarm_for_early_start_time_says:
  - The <matter> starts on <value>.
  - I have the programme for the <matter>, and it begins on <value>.
  - They've fixed the start of the <matter> for <value>.
  - For your diary, the <matter> gets under way on <value>.
  - {only: brisk, text: "<Matter>: starts <value>. Sharp."}
  - {only: warm, text: "Sorry about the hour, but the <matter> kicks off on <value>. I'm told there will be pastries!"}
  - {only: formal, text: The <matter> will commence on <value>.}
  - {only: formal, text: I can confirm that the <matter> is timetabled to begin on <value>.}
alarm_for_early_start_time_revised:
  - They've moved the start of the <matter> to <value>.
  - A new programme has come for the <matter>. It now begins on <value>.
  - Change of plan from the venue, the <matter> starts on <value> instead.
alarm_for_early_start_time_reported: [that the <matter> starts on <value>, that the <matter> had moved to <value>]
alarm_for_early_start_time_excuse:
  - I was reading the other group's programme.
  - That was the slot for people setting up stands.
  - The venue sent me somebody else's booking.
alarm_for_early_start_time_aside: [Badges are at the desk., It should be over by lunch., Bring a pen and a jumper.]
alarm_for_early_start_drive_opener:
  - I can give you a lift to the <matter>. I'll work out how long it takes.
  - You're on my way to the <matter>, so I'll collect you. Let me look at the route.
  - No sense in both of us finding our own way to the <matter>. I'll drive, and get back to you on timings.
alarm_for_early_start_drive_says:
  - From your door to the <matter> is <value>, parking included.
  - I've looked at the route for the <matter>. Allow <value> from your place until we walk in.
  - The whole trip to the <matter> takes <value> from when I pick you up.
  - At that hour we need <value> to get from yours to the <matter>, all in.
  - {only: brisk, text: "Yours to the <matter>: <value>, door to door."}
  - {only: warm, text: "You get <value> of my singing on the way to the <matter>, and that's door to door!"}
  - {only: formal, text: The journey from your home to the <matter> will take <value> in all.}
  - {only: formal, text: "Please allow <value> for our drive to the <matter>, which includes parking."}
alarm_for_early_start_drive_revised:
  - I'm taking a different road to the <matter>, which makes it <value> door to door.
  - The roadworks have moved, so the whole drive to the <matter> is now <value>.
  - I've redone the route for the <matter>. Make it <value> from your door.
alarm_for_early_start_drive_guess:
  - Drive to the <matter>, maybe <value>?
  - From the map, the <matter> looks about <value> away.
alarm_for_early_start_drive_excuse:
  - I had the wrong place in the map.
  - I'd timed it from my own house.
  - That road is shut to cars, it turns out.
alarm_for_early_start_margin_opener:
  - I'll be at the <matter> too, and I'll say how far ahead I want us there.
  - I don't want us trailing in late to the <matter>. I'll let you know how early to be.
  - I'm finding out how long signing in takes at the <matter>.
alarm_for_early_start_margin_says:
  - I want us at the <matter> <value> before it starts.
  - Please arrive <value> ahead of the start of the <matter>. That covers signing in.
  - For the <matter>, we meet in the foyer <value> before it begins.
  - Be <value> early for the <matter>, please. No need for more.
  - {only: brisk, text: "<Matter>: be there <value> early."}
  - {only: warm, text: "Let's all get to the <matter> <value> before the start, so that we can sit together."}
  - {only: formal, text: Those attending the <matter> should arrive <value> before the opening.}
  - {only: formal, text: I expect our party to be at the <matter> <value> in advance.}
alarm_for_early_start_margin_revised:
  - On second thoughts, be at the <matter> <value> before the start.
  - They've changed how signing in works at the <matter>, so make it <value> early.
  - New plan for the <matter>, we meet <value> before it begins.
alarm_for_early_start_margin_reported:
  - that <boss.first> wants everyone <value> early for the <matter>
  - that we're meant to be at the <matter> <value> ahead
