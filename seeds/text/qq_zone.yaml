# A post with `who` is someone else's. One with `reader` is the persona's, and the reader comments.
qq_zone_posts:
  - who: <qq.monitor>
    text: >-
      Gave blood for the tenth time and got a certificate and an umbrella. The nurse says that they are short of type
      <A|B|O>, if anyone is passing the square.
  - who: <qq.joker>
    text: >-
      Seven hours at the reservoir. One fish, the length of my finger. Bought two at the market on the way home and
      have said nothing.
    comment: your family is on here you know
  - who: <qq.deskmate>
    text: This app has just shown me what I posted at sixteen. I have spent the last hour making things private.
    comment: I have screenshots
  - {who: <qq.roommate>, text: Last train. The cleaner and I nod to each other now., comment: get some sleep}
  - who: <qq.bunkmate>
    text: >-
      Climbed through the night for the sunrise. 6,000 steps, rented a padded coat at the top, and saw the inside of a
      cloud. Legs don't work. Would go again.
  - who: <qq.elder>
    text: >-
      First tooth out. It was swallowed with a piece of steamed bun, so there is nothing to throw on the roof, and
      there have been tears.
    comment: already?? still a baby in my head
  - who: <qq.younger>
    text: "selling: monitor, 24 inch, one dead pixel. guitar, played twice. exam books, like new. collect only"
  - who: <qq.monitor>
    text: >-
      Please share. My neighbour's father, 78, went out near the east market and hasn't come home. Grey jacket, may be
      confused. Update: found at the bus station and safe, thank you all.
    comment: so glad he's been found
  - who: <qq.deskmate>
    text: |-
      Read a whole novel in one day for the first time in years. Forgot to have dinner. Don't want to start another yet.
    comment: which one?
  - who: <qq.joker>
    text: >-
      My cousin's barbecue place opens this week opposite the old cinema. Say my name for a free plate of peanuts.
      Please go, I have lent him money.
  - who: <qq.roommate>
    text: |-
      Business trip, fourth city in six days. Woke up and had to look at the hotel slippers to find out where I was.
  - who: <qq.bunkmate>
    text: >-
      The stray from the bike shed has been to the vet and is now, it seems, mine. Not naming her yet. She is under the
      sofa.
    comment: photos when she comes out please
  - who: <qq.elder>
    text: >-
      My mother's balcony harvest: four cucumbers, a bowl of chillies and more spring onions than anyone needs. She has
      asked me to post this and report who likes it.
    comment: tell her they look better than the ones here
  - who: <qq.younger>
    text: >-
      cooked for myself five days running. tomato and egg, tomato and egg, noodles, tomato and egg noodles, dumplings
      (frozen)
  - who: <qq.deskmate>
    text: >-
      Three years since Grandpa went. Passed someone on the street with the same radio programme playing and had to
      stop for a bit.
    comment: I remember him bringing your lunch to the gate. hug
  - who: <qq.monitor>
    text: >-
      Renovation, day <60..95>. The tiles are the wrong grey, the carpenter has gone home for a wedding, and the socket
      is behind the fridge. Ask me before you hire anyone.
  - who: <qq.joker>
    text: >-
      Lost 3-0 again. Twenty years I have supported this team. Never watching another match. Next one is away, anyone
      want to share a car?
  - who: <qq.roommate>
    text: Does anyone still come here? It's nice. No colleagues, no clients, nobody selling anything.
    comment: still here
  - reader: <qq.deskmate>
    text: >-
      Made dumplings with the wrong flour and a wine bottle for a rolling pin. Forty made, six burst. The freezer is
      full and I feel rich.
    comment: your pleats have not improved
  - reader: <qq.elder>
    text: Sky over <persona.city> on the way home. No filter. I keep taking the same photo from the same corner.
    comment: Lovely. Are you wearing enough?
  - reader: <qq.joker>
    text: All this time abroad and I still answer "how are you" with real information.
    comment: fine thank you and you
  - reader: <qq.roommate>
    text: |-
      Found fresh lotus root at the market here. Paid a stupid price for two sections and carried them home like eggs.
    comment: soup or stir fry? don't waste it
  - reader: <qq.bunkmate>
    text: >-
      A song from our first year at university came on in a shop, on the other side of the world. Stood by the rice
      until it finished.
    comment: the one they played on the campus speakers every single day?
