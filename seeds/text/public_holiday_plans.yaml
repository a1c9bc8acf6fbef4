public_holiday_plan_scenes:
  - only: not shifts
    who: <friend>
    lines:
      - they: doing anything for <holiday>?
      - me: Nothing that I've thought about. Sleep, mainly
      - they: same. might go for a walk if it's dry, will shout
  - only: shifts
    who: <relative>
    lines:
      - they: Do you get <holiday> off?
      - me: It's just another day for us, it goes by the rota
      - they: I hope they pay you extra at least
  - only: not grew_up_in_china
    who: <relative>
    search: <home.grocer> opening hours <holiday>
    lines:
      - they: Don't forget the shops will be funny with <holiday> coming
      - me: I had completely forgotten
      - they: That's why I said
  - only: not grew_up_in_china
    who: <relative>
    lines:
      - they: I was thinking of doing a lunch for <holiday> but nobody will tell me if they're coming
      - me: Don't count on me this time, sorry. I'm worn out. Could we do an ordinary day soon instead?
      - they: If you like
      - me: Don't be like that
  - only: children
    who: <friend>
    search: <persona.city> free things for kids <holiday>
    lines:
      - me: What do people do with children on <holiday>? Everything's either shut or booked
      - they: <home.park> and a flask. or there's usually a cheap morning film at <home.cinema>
      - me: Film could work, thanks
  - who: <friend>
    lines:
      - they: we're driving to my cousin's for <holiday>, along with the entire population
      - me: Leave very early or very late
      - they: we'll leave at 11 like always and be furious
  - only: [owner, not winter]
    who: <relative>
    search: <home.hardware> open <holiday>
    lines:
      - they: Any plans for <holiday>?
      - me: The fence, if I get a clear day. I've had the paint for months
      - they: I'll believe it when I see it
  - only: [december, not grew_up_in_china]
    who: <relative>
    lines:
      - they: Have you done all your shopping
      - me: All but one. I'm not saying whose
      - they: I did say not to bother with me
  - who: <friend>
    lines:
      - me: Is <home.pub> open on <holiday> do you know
      - they: was last year but no food
      - they: I can't anyway, family
