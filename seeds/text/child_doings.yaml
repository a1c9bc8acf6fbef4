# A scene is any of a charge in person (`paid`), a chat (`to`) and a `note`.
child_doings_scenes:
  - note: Things <my.child.name> has said
    text: |-
      "Is it tomorrow yet or is it still now"
      "I'm not tired, my eyes are just having a think"
      On being told to share: "I am sharing. I'm having my share."
      Asked whether I was alive when things were black and white.
      Calls the dentist the tooth vet.

      Write these down straight away. There was a really good one about gravy and it's gone.
    voice: warm
  - note: <my.child.name>, sizes
    text: |-
      Shoes: gone up a whole size, wide fitting. Left foot is bigger.
      Trousers: next age up, with the elastic pulled in
      Coat: fine until the sleeves give out
      Helmet: on the last notch

      Won't wear: anything with a label in the neck, the mustard jumper, socks with seams.
      Needs: trainers, swimming things, 2 school shirts (ink)
    voice: warm
  - only: not grew_up_in_china
    paid: Tiptoes Shoe Shop
    category: family
    low: 34
    high: 52
    bought: School shoes for <my.child.name>
    to: <relative>
    voice: warm
    lines:
      - me: New school shoes. <price>, and the last pair did four months
      - they: <Already! What size now?|They do go through them>
      - me: <My.child.she> wanted the ones with lights. We had a long talk in the shop
      - they: And?
      - me: <We got the plain ones in the end|I gave in, they were the only ones in the right width>
  - to: <relative>
    learn:
      key: child's swimming
      value: <my.child.name> can swim a length of <home.pool> unaided
    voice: warm
    lines:
      - me: <my.child.name> swam a whole length today!! No float
      - they: Oh that's wonderful. Front or back?
      - me: Front, more or less. Stopped halfway to wave and went under
      - they: Tell <my.child.her> I'm very impressed. Is there a badge?
      - me: There's a badge. <They're giving them out next time|<My.child.she> hasn't put it down since>
  - note: Pocket money, the deal
    text: |-
      Agreed with <my.child.name> after long negotiation.

      Same amount every week, in coins, in the jar.
      Not linked to jobs. Laying the table and shoes away happen anyway.
      Half can be spent on anything, even rubbish, and I don't comment.
      No advances.

      Saving for: <a metal detector|roller skates|a microscope>. At this rate about 30 weeks.
    voice: warm
  - to: <friend>
    voice: warm
    lines:
      - me: I shouted at <my.child.name> this morning. Really shouted. Over <a sock|teeth|a lost shoe|spilt cereal>
      - they: Oh love. Everyone does
      - me: <My.child.she> went very quiet and put it on and I've felt sick all day
      - they: Have you said sorry?
      - me: Yes. <My.child.she> said "that's ok, you were being a bit much"
      - they: Then it's mended. What time did you get to bed?
      - me: Don't
  - note: Fever, times (from last year)
    text: |-
      6.40 38.6, medicine, half a piece of toast
      9.15 37.9, watching cartoons
      12.30 38.8, medicine. Drank a full cup.
      3.00 asleep
      4.45 38.1, says throat hurts "at the corners"

      No rash. Neck fine. Ring <my.clinic> if it's still going on day 3 or <my.child.she> stops drinking.
      (Found on an old envelope in the medicine box. Keeping it to compare with next time.)
    voice: warm
  - paid: <home.bookshop>
    category: family
    low: 7
    high: 14
    bought: Book for <my.child.name>
    to: <friend>
    voice: brisk
    lines:
      - me: <my.child.name> has just spent 40 minutes choosing a book and picked one we already own
      - they: why
      - me: "\"Because I know it's good\""
      - they: can't argue
      - me: >-
          <Got the next one in the series in the end|Talked <my.child.her> into one about <volcanoes|sharks|mummies>
          instead>
  - note: Screen rules (again)
    text: |-
      What we've actually been doing: whatever gets me to the end of dinner.

      Trying:
      - nothing before school
      - 45 min after, kitchen timer, <my.child.name> sets it
      - five-minute warning, and finish the level
      - my phone goes in the drawer at meals too (<my.child.hers> condition)

      Look at it again in two weeks.
    voice: warm
  - only: not grew_up_in_china
    to: <relative>
    voice: warm
    lines:
      - they: What would <my.child.name> like for a little treat? I'm doing a parcel
      - me: Stickers, or a notebook with a lock. <My.child.she>'s started a spy agency
      - they: Who is <my.child.she> spying on?
      - me: Me. I found the log. "4.10 ate a biscuit. 4.15 ate another biscuit"
      - they: I'll find a good strong lock
  - note: First sleepover, to pack
    text: >-
      pyjamas, toothbrush

      the rabbit (at the bottom of the bag where nobody can see)

      torch

      clean things for the morning

      something for the other parents


      Told <my.child.name> <my.child.she> can ring at any hour and I'll come, no fuss. If <my.child.she> says "I forgot
      to feed the fish" it means fetch me. Check they have my number.
    voice: warm
  - only: not grew_up_in_china
    paid: Jumping Bean Trampolines
    category: family
    low: 12
    high: 22
    bought: One hour and grip socks
    to: <relative>
    voice: warm
    lines:
      - me: An hour at the trampoline place. My ears are ringing
      - they: Did you go on?
      - me: <No, I held the coats|For a bit. My knees didn't like it>
      - they: And <my.child.name>?
      - me: Purple in the face and asking when we can come back
      - they: <My.child.she>'ll sleep well at least
  - to: <friend>
    voice: brisk
    lines:
      - me: <my.child.name> asked me at bedtime if I'm going to die
      - they: oof. what did you say
      - me: Yes but not for a very long time. Then <my.child.she> asked who would do the packed lunches
      - they: practical
      - me: I think it's because of the class hamster. I hope I got it right
      - they: sounds right to me
  - note: What <my.child.name> will eat
    text: |-
      Yes: plain pasta, cucumber, peas (frozen, still frozen), rice, apples if sliced, beans if not touching anything
      Sometimes: soup with no bits, carrots raw, pancakes
      No longer: bananas, as of this week
      At other people's houses: everything

      Keep putting one new thing on the side and say nothing.
    voice: warm
