missed_delivery_mail:
  - "Hello <me.first>,\n\nWe tried to deliver your parcel from <who> today, but could not.\n\nDriver's note:
    <scene.why>\n\nYou can choose another day in the app, or send it to a collection point, where it will be held for 7
    days. Please bring identification when you collect.\n\n<my.courier>"
missed_deliveries:
  - only: not grew_up_in_china
    who: <relative>
    contents: Box, 2.4 kg
    why: No answer. Too large for the letterbox.
    lines:
      - {me: "Got your box, had to fetch it from <point.name>. Three jars of chutney!"}
      - {they: "Four. Look under the newspaper. Did any break"}
      - {me: "found it. all whole", they: Don't open them for a month. And I want the jars back}
  - who: <friend>
    contents: Padded envelope
    why: No answer, and no safe place given.
    lines:
      - {me: "my sunglasses!! where were they", they: down the side of the sofa. with a fork}
      - {me: "thank you, I'd given up on them"}
  - only: not grew_up_in_china
    who: <relative>
    contents: Photographs, do not bend
    why: Marked do not bend. Nobody in.
    lines:
      - {me: "I've picked up the photos. Who is the man with the bicycle? It just says 'B, the lake' on the back"}
      - {they: "I was hoping you'd know. There are about 200 more where those came from"}
      - {me: "I'll scan these first. Don't throw any out", they: No promises}
  - who: <friend>
    contents: Book
    why: Could not get to the door. Road closed for works.
    lines:
      - {me: "A book has come from you?? it's not my birthday", they: finished it and need someone to talk to about it}
      - {they: first 60 pages are slow. keep going}
      - {me: "ok. might be a while, I'm so behind on everything"}
  - only: [children, not grew_up_in_china]
    who: <relative>
    contents: Soft parcel, 600 g
    why: Rang twice, no answer.
    lines:
      - {me: "The jumper's here, thank you. Looks a bit long in the arms for <my.child.name>"}
      - {they: "It's meant to be. Roll them up. Send a picture when it's on", me: will try}
  - who: <friend>
    contents: Tube, 70 cm
    why: Item does not fit the letterbox.
    lines:
      - {me: "collected a mysterious tube", they: "it's the print you liked at mine, they had one left"}
      - {me: "Oh that's so kind. What do I owe you"}
      - {they: "nothing. it's a weird size for frames though sorry"}
  - only: [autumn or winter, not grew_up_in_china, not australian or winter]
    who: <relative>
    contents: Bag, 1.8 kg
    why: No answer. Not left outside because of the weather.
    lines:
      - {me: "Is this blanket for me or am I meant to be passing it on?", they: For you. You said you were cold}
      - {me: I said that once}
      - {me: "thank you though, it's lovely"}
