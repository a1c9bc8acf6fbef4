# Text messages, for when the chat app will not do.
quick_texts:
  - only: not grew_up_in_china
    text: >-
      Tried you just now, nothing urgent. Only wanted to hear how it went at the <dentist|optician|bank>. I'll try
      again another time x
    to: <relative>
  - only: not grew_up_in_china
    text: >-
      Your phone's going straight to the answering message. Have you got it on aeroplane mode again? Little plane at
      the top of the screen.
    to: <relative>
  - text: >-
      Texting as the app says you haven't been on for days. No need for a proper answer, just send a full stop so I
      know you're all right.
    to: <friend>
  - only: not grew_up_in_china
    text: >-
      The parcel came, thank you. Nothing broken. You didn't need to use quite so much tape, I had to get the bread
      knife.
    to: <relative>
  - text: >-
      You left a voice message that's just you ordering a sandwich. Sounded like a good sandwich. Did you want me for
      something?
    to: <friend>
  - only: not grew_up_in_china
    text: >-
      That message saying it's me with a new number is NOT me. Don't send anything. This is still my number. Block it.
    to: <relative>
  - text: The place I meant is <home.deli>, two doors down from <home.pharmacy>. Shut on some afternoons so ring first.
    to: <friend>
  - only: not grew_up_in_china
    text: >-
      Here's the name of that cream so you've got it written down: Dermasoothe, the blue tube not the green. Ask at the
      counter.
    to: <relative>
  - text: >-
      Sorry I hung up so fast, someone was at the door. I do want to hear the rest. You'd got as far as the second
      estimate.
    to: <friend>
  - only: not grew_up_in_china
    text: Saw there's been a storm your way. All ok? Don't go up and look at the roof yourself.
    to: <relative>
  - text: >-
      I think I've got your sunglasses, they were down the side of my bag. Brown, one arm a bit chewed. I'll keep them
      safe.
    to: <friend>
  - only: not grew_up_in_china
    text: >-
      Yes I got all three of your texts, and the blank one. The answer to 7 across is probably
      "<estuary|lantern|marzipan>".
    to: <relative>
  - text: Messages aren't sending on the app for some reason. Nothing important, I'll try again later.
    to: <friend>
  - text: >-
      Data's run out so I'm back to texts like it's the olden days. If you've sent me anything with a picture I can't
      see it till I'm on wifi.
    to: <friend>
