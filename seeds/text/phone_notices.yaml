phone_app_notices:
  - {app: System, title: Updated overnight,
    body: "Your phone restarted at 3:<10..55>. This update improves battery life and fixes a fault with the keyboard."}
  - {app: System, title: Storage is <81..93>% full,
    body: "Videos take up the most room. <140..600> near-identical photos could be removed."}
  - {app: Screen time, title: Down <4..19>% on last week,
    body: "You averaged <2..3> h <10..55> min a day, and picked up your phone <48..90> times."}
  - {app: Photos, title: <Three|Four|Six> years ago today,
    body: "<9..24> pictures from <home.park>, most of them of the same duck."}
  - {app: Photos, title: New collection, body: "Things on plates: <31..80> photos, set to music."}
  - {app: Weather, title: Rain in about <15..40> minutes,
    body: "Light at first around <home.district>, and over within the hour."}
  - {app: Weather, title: Windy tonight,
    body: "Gusts will be strongest after midnight in <persona.city>, easing by morning."}
  - {app: <home.transit>, title: Service is back to normal,
    body: "The earlier signal fault at <home.district> has been cleared. Thank you for bearing with us."}
  - {app: <home.transit>, title: Your stop has a new shelter,
    body: "The temporary stop opposite <home.pharmacy> is no longer in use."}
  - {app: <home.grocer>, title: You have <210..940> points,
    body: "That is most of the way to a free bag of coffee. Points never run out."}
  - {app: <home.cafe>, title: Two stamps to go, body: "Your tenth drink is on us, any size, any milk."}
  - {app: <my.ride_app>, title: It has been a while,
    body: "Here is <10|15|20>% off your next ride across town. No code needed."}
  - {app: <my.shop>, title: "Still thinking it over?",
    body: "The <bamboo drawer dividers|clip-on reading light|boot rack> you looked at has <40..300> new reviews."}
  - {app: <my.bank>, title: A new look,
    body: "We have moved Cards to the bottom of the screen. Nothing about your accounts has changed."}
  - {app: Fivesquare, title: Today's puzzle is ready, body: "Only <22..41>% of players have solved it without a hint."}
  - {app: Fivesquare, title: Your streak ended at <6..34>,
    body: "It happens. Yesterday's word was <GLYPH|FJORD|KNOLL>."}
  - {app: Longlisten, title: New episode of Small Disasters,
    body: "The town that ordered ten times too much gravel. <38..57> min."}
  - {app: Longlisten, title: Pick up where you left off,
    body: "<9..21> minutes remain of A Short History of the Spoon."}
  - {app: Library, title: Returned on time,
    body: "Your e-book The Tide Clerk went back by itself. You read <35..96>% of it."}
  - {app: <home.cinema>, title: Back for one week,
    body: "The Long Way to Orsk, newly restored, with the interval it had in 1964."}
  - {app: Orrery Lane, title: Clear skies later,
    body: "The bright thing next to the Moon tonight is a planet. Point your phone at it to see which."}
  - {app: Backup, title: Backup finished, body: "<40..260> new items were copied while you were on wifi."}
  - {app: Earbuds, title: Left earbud at <8..15>%,
    body: "The right one is at <70..95>%. Check that both sit properly in the case."}
  - {app: Swapshed, title: Free near you,
    body: "Half a bag of sand, a fondue set and <5..9> demijohns have been listed in <home.district>."}
  - {app: <my.airline>, title: "Where next?",
    body: "Seats for next season are now on sale from <persona.city>, with four new routes."}
  - {app: <home.takeaway>, title: New on the menu,
    body: "Smoked aubergine is here to stay, after a number of strongly worded requests."}
  - {app: Hedgecall, title: We have a match,
    body: "The song in your last recording was most likely a wren, with a reversing van behind it."}
  - {app: System, title: Unused apps put to sleep,
    body: "<3..7> apps that you have not opened for three months have lost their permissions."}
  - {only: car, app: Kerbtime, title: Your month in parking,
    body: "<4..11> sessions and no fines. You left with <6..19> minutes to spare on average."}
  - {only: children, app: <my.school>, title: New class photos,
    body: "<my.home_teacher> added <6..18> pictures of the bridge-building challenge."}
  - {only: dog, app: Sniffmap, title: <my.dog.name>'s month,
    body: "<41..88> km walked, with <home.park> the favourite again."}
  - {only: sporty, app: <my.gym>, title: Quiet right now,
    body: "The floor is at <12..30>% of capacity and both racks are free."}
