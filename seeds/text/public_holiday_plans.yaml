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
      - they: Don't forget the shops will have different hours with <holiday> coming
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
  - only: [owner, not winter, not grew_up_in_china]
    who: <relative>
    search: <home.hardware> open <holiday>
    lines:
      - they: Any plans for <holiday>?
      - me: The fence, if I get a clear day. I've had the paint for months
      - they: I'll believe it when I see it
  - who: <friend>
    lines:
      - me: Is <home.pub> open on <holiday> do you know
      - they: was last year but no food
      - they: I can't anyway, family
public_holiday_before_thanksgiving:
  - who: <relative>
    search: <how long to thaw a frozen pie|can you make mashed potatoes the day before>
    lines:
      - they: Are you making anything for Thanksgiving this year?
      - me: <Potatoes and a bought pie|A pie from the freezer, and potatoes>. Keeping it small
      - they: Get what you need soon. I went for cranberries and there were two bags left
  - who: <friend>
    lines:
      - they: "traveling for thanksgiving?"
      - me: No, staying in town. You?
      - they: <4..7> hours in the car to my aunt's, with a casserole on my lap
      - me: Drive safe
  - who: <friend>
    search: <home.grocer> Thanksgiving hours
    lines:
      - me: Do you have <a big roasting pan|any folding chairs> you don't need over Thanksgiving?
      - they: sorry, already promised to my neighbor
      - me: No problem, I'll manage
public_holiday_before_christmas:
  - who: <relative>
    lines:
      - they: Have you done all your Christmas shopping
      - me: All but one. I'm not saying whose
      - they: I did say not to bother with me
  - who: <relative>
    search: <home.grocer> Christmas Eve closing time
    lines:
      - they: Your card came, thank you. Have you got the food in?
      - me: Most of it. I still need the vegetables and foil
      - they: Go early. It took me <25|40> minutes to get to the checkout
  - only: children
    who: <friend>
    lines:
      - me: Have you got any wrapping paper left? <my.child.name> has seen ours so I can't use it for the stocking
      - they: half a roll, penguins. will leave it by the door
      - me: Thank you!!
  - who: <friend>
    lines:
      - they: not going to manage to see you before christmas am I
      - me: Doesn't look like it, sorry. January?
      - they: january. have a good one x
public_holiday_before_new_year:
  - who: <friend>
    lines:
      - they: what are you doing for new year's eve
      - me: Staying in I think. Everything's ticketed
      - they: same probably. might walk up to <home.park> at midnight
  - who: <relative>
    search: <persona.city> recycling collection after Christmas
    lines:
      - they: Are you seeing the new year in?
      - me: I'll try. I've lost track of what day it is
      - they: I won't be up, so I'll say it in the morning
public_holiday_before_easter:
  - who: <relative>
    search: <home.grocer> Easter opening times
    lines:
      - they: What are you doing over Easter?
      - me: Not a lot. I might try making <hot cross buns|a proper lunch for once>
      - they: Get what you need before Friday then
  - only: children
    who: <relative>
    lines:
      - they: Has <my.child.name> got enough Easter eggs or can I get one
      - me: Three already. A small one, or a book?
      - they: I've bought it now. It isn't small
  - who: <friend>
    lines:
      - they: around at easter? we're away till the monday
      - me: Yes I'm here. Do you need the plants watering
      - they: they'll survive. thanks though
public_holiday_before_fireworks:
  - who: <friend>
    search: <persona.city> <holiday> fireworks time road closures
    lines:
      - they: are you going to the <holiday> fireworks
      - me: Maybe. It took over an hour to get home last year
      - they: we're going to try on bikes
  - who: <relative>
    lines:
      - they: Are you grilling for <holiday>?
      - me: Just corn and whatever's in the fridge, if it isn't too hot
      - they: The people behind us have started on the fireworks already
