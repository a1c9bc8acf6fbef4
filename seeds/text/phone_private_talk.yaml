# The parts are those of phone_work_talk.yaml, and each scene closes its own matter in the same way.
phone_private_scenes:
  - only: not retired
    from: parent
    lines:
      - voicemail: >-
          Hello, it's only me. Nothing's wrong. I said the man wanted <higher_price> for the gutters, well, I had my
          other glasses on, it's <price>. And he's been and done it and I've paid him, so that's that. He found a tennis
          ball. Anyway. You're probably busy. It's me, by the way.
      - call: outgoing
      - last: Lovely to hear your voice. I have kept the tennis ball.
  - from: friend
    voice: brisk
    lines:
      - chat: pottery open day is <soon.weekday>, I'm going to go and touch everything
      - they: >-
          scrap what I said in the chat about the pottery open day, it was last month. I was looking at an old poster
      - me: How old?
      - last: it had a different phone code on it. anyway I've bought a mug online and the urge has passed
