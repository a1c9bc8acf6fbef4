call_across_zones_card_after:
  - Advised us once. <aide.name> keeps the diary.
  - Outside adviser, usually travelling. Go through <aide.name>.
call_across_zones_card:
  - >-
    Advising on the <matter>. Moves between their offices, and gives times by the clock of the one they'll be in on the
    day. <aide.name> keeps the diary and says which.
  - >-
    Our adviser for the <matter>. Hardly ever at base. Any time they give is local to where they'll be for the call, and
    it's <aide.name> who knows where that is.
  - >-
    Adviser on the <matter>. Always travelling, so check the city with <aide.name> (their assistant). Times are in that city's
    time, never ours.
call_across_zones_subject: ["<guest.first>'s whereabouts", "On behalf of <guest.name>", "Your call with <guest.first>"]
call_across_zones_query:
  - >-
    Set up the video call about <it>, at the time our adviser gave me, <minutes> minutes. Just them and whoever
    <boss.first> wants on it from our side.
  - >-
    I never booked the video call on <it>. <minutes> min, at the time the adviser said. Invite only them and the person
    <boss.first> picked to join me.
  - >-
    can you schedule a <minutes> minute video call on <it>? when the adviser said they could do. the adviser plus the one
    colleague <boss.first> named, nobody else
  - >-
    Our outside adviser on <it> is waiting for a video call invitation. Make it <minutes> minutes, when the adviser
    asked, and add only the colleague that <boss.first> chose.
call_across_zones_time_says:
  - For our call on the <matter>, let's have <value>, local time where I'll be.
  - I can talk about the <matter> on <value>. That's by the clock at my end on the day.
  - The time that works for the <matter> call is <value>, in the zone I'll be in then.
  - Please book the <matter> call for <value>, my local time that day.
  - I've kept <value> clear for the <matter>. I mean local time for me, wherever they've sent me.
  - {only: brisk, text: "<Matter> call is <value>, local to where I'll be."}
  - {only: warm, text: "I'd love to talk the <matter> through. Let's say <value>, on my clock that day, if you don't mind doing the sum!"}
  - {only: formal, text: "I shall be available to discuss the <matter> on <value>, local time at the office I am then visiting."}
call_across_zones_time_revised:
  - My week has been rearranged. The <matter> call needs to be <value>, local time where I'll be.
  - Could you move our <matter> call to <value>? My end's clock, as ever.
  - New time for the <matter> call, which is <value>, local for me on the day.
call_across_zones_time_opener:
  - We should go over the <matter> by video. I'll send you a time.
  - I've read what you sent on the <matter>, and a call would be quicker than writing. Time to follow.
  - I'm finding a gap for us to talk about the <matter>.
call_across_zones_time_excuse:
  - I'd forgotten that I'm on a train then.
  - My phone had the diary in the wrong week.
  - I was looking at an old itinerary.
call_across_zones_time_aside:
  - I'll share my screen, so a laptop is better than a phone.
  - There's no need to send slides ahead.
  - I may have to keep the camera off if the line is poor.
call_across_zones_office_says:
  - <guest.first> will take the <matter> call from our <value> office.
  - For the call on the <matter>, <guest.first> is going to be in <value>.
  - I've booked <guest.first> a room in <value> for your call about the <matter>.
  - The travel is settled, and <guest.first> will be in <value> when you speak about the <matter>.
  - Whichever day you have the <matter> call, <guest.first> will be working from <value>.
  - {only: brisk, text: "<guest.first> is in <value> for the <matter> call."}
  - {only: warm, text: "In case it helps with the clocks, <guest.first> will be joining the <matter> call from <value>."}
  - {only: formal, text: "Please note that <guest.name> will attend the call on the <matter> from <value>."}
call_across_zones_office_revised:
  - The trip has been rerouted, so <guest.first> will be in <value> for the <matter> call.
  - <guest.first> is needed in <value> now, and will take the <matter> call from there.
  - Different city for the <matter> call. <guest.first> will be in <value>.
call_across_zones_office_opener:
  - I look after <guest.first>'s diary, and will tell you which office the <matter> call will be taken from.
  - <guest.first>'s travel around the <matter> call is still being booked. I'll send you the city.
  - You'll want to know where <guest.first> is for the <matter> call. I'm finding out.
call_across_zones_office_excuse:
  - That was another partner's itinerary.
  - The travel agent sent me the wrong booking.
  - Those flights were only on hold, and have been let go.
call_across_zones_peer_says:
  - The one person I want with you on the <matter> call is <value>.
  - For the call about the <matter>, our second seat goes to <value>.
  - Take <value> on the <matter> call, and nobody else from here.
  - From our side, the <matter> call is just you and <value>.
  - I won't be on the <matter> call myself. It should be you with <value>.
  - {only: brisk, text: "<Matter> call is you plus <value>. That's all."}
  - {only: warm, text: "I don't want you alone on the <matter> call, so your one companion is <value>."}
  - {only: formal, text: "You will be accompanied on the call regarding the <matter> by <value> only."}
call_across_zones_peer_revised:
  - Swap your second for the <matter> call. It's now <value>.
  - On reflection, the one to join you on the <matter> call is <value> instead.
  - I've changed who goes on the <matter> call with you, and it's <value>.
call_across_zones_peer_opener:
  - One of us should join you when you talk to <guest.organisation> about the <matter>. I'll say who.
  - I'm thinking about who would be most use to you on the <matter> call.
  - Before you invite anyone of ours to the <matter> call, wait for a name from me.
call_across_zones_peer_reported:
  - that you're taking <value> on the <matter> call
  - that the spare seat on the <matter> call went to <value>
