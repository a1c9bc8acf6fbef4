appointments:
  - what: Haircut
    place: <home.salon>
    category: health
    low: 34
    high: 42
    body: >-
      <home.stylist> will see you on <visit>. If you're running more than ten minutes late, give us a ring and we'll
      see what we can do.
    note: <Shorter than last time.|Same as last time.|Show the photo.>
  - what: Haircut
    place: <home.salon>
    category: health
    low: 34
    high: 42
    body: >-
      Lovely, that's you down for <visit> with <home.stylist>. <We're repainting the front, so mind your coat on the
      door.|The bell is broken, so just push.> See you then!
    note: ""
  - what: Hair trim
    place: <home.salon>
    category: health
    low: 20
    high: 26
    body: >-
      A gap came up on <visit> and it's yours. It's a dry trim with <home.stylist>, so please come with clean hair.
    note: Just a tidy.
  - what: Wash and cut
    place: <home.salon>
    category: health
    low: 42
    high: 50
    body: >-
      Thanks for booking online. We have you for a wash and cut on <visit>. You asked for <home.stylist>, and that's
      who you've got.
    note: <Ask what that shampoo was.|>
  - what: Dental check-up
    place: <home.dentist>
    category: health
    low: 45
    high: 75
    body: >-
      Your check-up is on <visit>. Please arrive five minutes early, and let reception know of any change in your
      medication. If you can't come, a day's notice lets us offer the time to someone else.
    note: Mention the <twinge, lower left|sensitive tooth at the back>.
  - what: Hygienist
    place: <home.dentist>
    category: health
    low: 60
    high: 90
    body: >-
      This confirms your visit to the hygienist on <visit>. Allow <visit.minutes> minutes. It's best to avoid tea,
      coffee and anything strongly coloured for an hour afterwards.
    note: <Start flossing now.|Take a toothbrush.>
  - what: Eye test
    place: Lumen Row Opticians
    category: health
    low: 28
    high: 55
    body: >-
      We look forward to seeing you on <visit>. Bring any glasses you use, however old. We'll take a photograph of the
      back of each eye, which is painless but rather bright.
    note: <Ask about screen headaches.|Small print is getting smaller.>
  - what: Physio
    place: Upright Physiotherapy
    category: health
    low: 55
    high: 80
    body: >-
      Your assessment is booked for <visit>. You told us about <a stiff shoulder|a sore knee|an ache in your lower
      back>. Wear something you can move in, and try to notice beforehand what makes it better or worse.
    note: Take shorts and a T-shirt.
  - what: Back and neck massage
    place: Unknot Studio
    category: health
    low: 40
    high: 60
    body: >-
      Your <visit.minutes> minutes start on <visit>. We're on the second floor, above the <florist|picture framer>.
      Press the top buzzer, and leave your shoes and your phone at the door.
    note: Top buzzer.
  - what: Swimming lesson
    place: <home.pool>
    category: leisure
    low: 25
    high: 38
    body: >-
      Your one-to-one technique lesson is on <visit>. Please be changed and at the shallow end by then. Your teacher
      has a note that you want to work on <breathing to both sides|turns|backstroke>.
    note: Goggles, towel, coin for the locker.
  - what: Phone repair
    place: Mend Street Repairs
    category: shopping
    low: 45
    high: 85
    body: >-
      We've set aside a <battery|charging port> for your phone. Bring it in on <visit> and we'll fit it while you
      wait. Back it up first. We have never lost anyone's photos and would like to keep it that way.
    note: Back up the night before.
  - what: Alterations fitting
    place: Pin & Chalk
    category: shopping
    low: 18
    high: 40
    body: >-
      Your fitting is on <visit>. Bring the <trousers|jacket|coat> and the shoes you would normally wear, and we'll
      pin everything while you stand still.
    note: Take the right shoes.
  - what: Foot clinic
    place: Goodstep Podiatry
    category: health
    low: 42
    high: 65
    body: >-
      We have reserved <visit> for you. Please bring the pair of shoes you walk in most, as the wear on the soles
      tells us a good deal.
    note: <Left heel.|That toenail.>
  - what: Skin check
    place: <home.district> Skin Clinic
    category: health
    low: 60
    high: 95
    body: >-
      Your routine mole check is on <visit>. The nurse will photograph anything worth comparing next time, and will
      go over the findings before you leave. Please don't wear make-up or nail varnish.
    note: Show them the one on my shoulder.
  - what: Hearing test
    place: Clearnote Hearing
    category: health
    low: 20
    high: 40
    body: >-
      Your hearing test is confirmed for <visit>. You'll sit in a quiet booth and press a button when you hear a beep.
      Avoid loud music on the day if you can.
    note: Ask about earplugs for gigs.
  - what: Tetanus booster
    place: <home.pharmacy>
    category: health
    low: 22
    high: 38
    body: >-
      You're booked in for <visit>. Come to the consultation room beside the counter, and wear a sleeve that rolls up.
      We'll ask you to sit with us for ten minutes afterwards.
    note: <Left arm.|Eat something first.>
  - what: Watch service
    place: Tock & Daughter
    category: shopping
    low: 25
    high: 48
    body: >-
      Bring your watch to the bench on <visit>. A new battery, new seals and a pressure test take about
      <visit.minutes> minutes, and you're welcome to watch.
    note: <Ask about a new strap.|>
  - only: sporty
    what: Running gait check
    place: Second Wind Sports
    category: leisure
    low: 15
    high: 25
    body: >-
      The treadmill is yours on <visit>. We film you jogging for a minute or two and play it back slowly. Nobody
      enjoys that part, but it's useful. Bring your current trainers.
    note: Socks!
  - what: Laptop clean-out
    place: Mend Street Repairs
    category: shopping
    low: 30
    high: 50
    body: >-
      Thanks for telling us about the <noisy fan|sticking keys> on your own laptop. We have bench time on <visit>.
      Bring the charger too; we won't need your password.
    note: Home laptop, plus charger.
  - what: Framing consultation
    place: Four Corners Framing
    category: shopping
    low: 38
    high: 75
    body: >-
      See you on <visit>. Bring the <print|old photograph|map> flat rather than rolled, and a picture of the wall it's
      going on. We'll try mounts against it until one looks right.
    note: <Plain oak, don't get talked into gold.|Nothing too heavy for sticky strips.>
