news_rumours:
  - category: Tech
    topic: phones
    headline: Leaked memo says Orlo will end support for older phones
    text: >-
      An image circulating online appears to show an internal memo from the phone maker Orlo, saying that models more
      than three years old will stop receiving updates within months. It was first posted by an account that has been
      right about one earlier launch and wrong about two. The memo has no date or author. Orlo has not responded to
      questions, and we have not been able to confirm that the document is real.
    verdict: disputed
    update: Orlo says the memo is a forgery, and notes that it names a division which closed two years ago.
  - category: Business
    topic: supermarkets
    headline: Grocery chains said to be in merger talks
    text: >-
      Two regional grocery chains, Pennard's and Valemart, are discussing a merger, according to a person who says they
      have seen the papers. Together they would have about three hundred stores, with some forty in the same streets.
      Shares in Valemart rose sharply before the close. Staff at its head office say that a meeting has been called
      without an agenda. Both companies said that they do not comment on speculation, and no second source has confirmed
      the talks.
    verdict: verified
    update: Both firms have confirmed early talks in a statement to investors. They say that no deal is certain.
  - category: Entertainment
    topic: music
    headline: Blank posters prompt talk of Lantern Parade reunion
    text: >-
      Plain green posters that have appeared in several cities are being taken by fans as a sign that Lantern Parade
      will play together for the first time in fourteen years. The shade matches the cover of the band's second album. A
      worker at one arena is said to have seen three nights held under a false name. The group's former manager could
      not be reached, and its singer has previously said she would sooner retrain as a dentist.
    verdict: disputed
    update: A mobile network says the posters are part of its own campaign. The band's label knows of no plans.
  - category: Health
    topic: water
    headline: Message warns against drinking tap water in parts of city
    text: >-
      A voice message being forwarded in <persona.city> claims that tap water in several districts is unsafe and that an
      announcement is being held back. The speaker says that her cousin works at the treatment plant. Some residents
      have posted pictures of cloudy water, and two shops report selling out of bottles. No notice appears on the water
      company's website, and the hospital says it has seen nothing unusual. We have asked the company for its test
      results.
    verdict: disputed
    update: >-
      Published tests are normal. The cloudiness was air from a repair, and the same recording went round another city
      last year.
  - category: Sports
    topic: coach
    headline: Harriers coach reported to have resigned
    text: >-
      Dunmarrow Harriers head coach Pia Lindqvist has told players that she is leaving, according to a supporters'
      podcast. The report says that she cleared her office after a disagreement with the owners over the sale of the
      training ground. She did not take the latest practice, which the club put down to a personal appointment. One
      player posted a broken heart and then deleted it. The club has not answered calls, and her agent declined to
      comment.
    verdict: verified
    update: The club has confirmed that Lindqvist has left by mutual agreement. Her assistant takes charge for now.
  - category: World
    topic: meteor
    headline: Farmer says meteorite came through barn roof
    text: >-
      Pictures shared widely online show a hole in a barn roof and a black stone about the size of a fist, which the
      owner says was still warm when he found it. Several people in the district reported a bright streak and a bang at
      about the same time. Geologists who have seen only the pictures are divided, and one suggested furnace slag. The
      stone has not been examined, and the farm's location has not been disclosed.
    verdict: verified
    update: A university laboratory has confirmed a stony meteorite. It doubts that the stone was warm.
  - category: Politics
    topic: tolls
    headline: Plan to toll the ring road is ready, blog claims
    text: >-
      A political blog says that officials in <persona.city> have drawn up a scheme to charge drivers for using the ring
      road, starting next year. It has published one slide showing a map with twelve camera sites. The slide carries the
      city's old logo, and the blog has not said how it was obtained. Two opposition councillors have called for an
      emergency debate. The city's press office said that it was trying to establish what the document was.
    verdict: disputed
    update: >-
      The slide comes from a student project of nine years ago, its author says. The city denies having any such plan.
  - category: Entertainment
    topic: books
    headline: Bestselling crime writer may be two people
    text: >-
      The reclusive novelist R. K. Stannard is a pen name shared by a retired couple, according to a newsletter that has
      compared the books with a walking guide the pair published years ago. Both use the same unusual word for a gate,
      and both misplace the same river. Stannard has sold four million copies and has never been photographed. The
      publisher would not discuss it. A man who answered the couple's telephone said that he was in the middle of lunch.
    verdict: verified
    update: The couple have confirmed it through the publisher. She does the plots, and they ask to be left alone.
