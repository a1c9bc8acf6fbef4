# Each scene names its own small matter and closes it, so none can be read as a change to anything else.
# `last` is a text that may stay unread. A text that points to a mail or a chat comes with that mail or chat.
phone_work_scenes:
  - from: manager
    lines:
      - subject: Wording for the long-service card
        mail: >-
          Could you let me have two lines for <outsider.first>'s long-service card by <soon.weekday>? Something that is
          not about spreadsheets.
      - they: >-
          Ignore my last mail, the one about two lines for the long-service card. <other.first> had already written
          something and it has gone to be framed. Sorry, should have checked first.
      - me: No problem. I had got as far as "Dear"
  - from: colleague
    voice: brisk
    lines:
      - they: >-
          the <job> group photo is <soon.weekday> not <later>, I read the wrong line. only the people who missed the
          first one, so not you
      - me: So I can stop worrying about my hair
      - last: you were in the first one. that ship has sailed
  - from: supplier
    voice: warm
    lines:
      - voicemail: >-
          Hi <me.first>, it's <who.first> at <who.organisation>. Nothing to worry about. Um, you might have had a note
          from us with a pallet charge on it, <fee>. That was meant for a different customer altogether, one line down
          on my screen. I've taken it off, it never reached your account. So, yes, nothing to do. Bye now.
      - me: Got your message about the pallet charge. Never even saw it, but thanks for catching it
  - from: client
    voice: formal
    lines:
      - they: >-
          <me.first>, I believe I left a grey scarf with you on <past.weekday>. It is of no value except that my
          daughter knitted it. <who.name>
      - me: I haven't seen one, but I'll ask around
      - last: Please do not trouble anyone. It was in the sleeve of my coat, where it has evidently been for some days.
