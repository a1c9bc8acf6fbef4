health_visits:
  - reason: Blocked left ear for two weeks
    outcome: >-
      As we discussed, the left ear is blocked with wax and the drum on the right looks healthy. Please use olive oil
      drops twice a day for ten days, lying on your side for a few minutes afterwards. Do not use cotton buds. If your
      hearing has not come back by then, reception can book you in to have it cleared.
  - reason: Tired a lot, would like a blood test
    outcome: >-
      Your results are back. Blood count, thyroid, kidney function and glucose are all in the normal range. Iron
      stores are at the lower end of normal, which does not need tablets. I would keep to regular sleep for a month
      and come back if you are no better, or sooner if you lose weight without meaning to.
  - reason: Sore wrist, worse when gripping
    outcome: >-
      I think this is an irritated tendon at the base of the thumb. There was nothing to suggest a fracture, so I have
      not asked for an X-ray. Avoid lifting with the thumb stretched out, and try a splint at night. It commonly takes
      six weeks to settle.
  - reason: Routine health check
    outcome: >-
      Thank you for coming in. Blood pressure was <116..128>/<72..82> and your pulse was regular. Cholesterol is
      slightly above the ideal figure, but your overall risk is low and I do not recommend treatment. We will repeat
      it in a year or two.
  - reason: Itchy patch on forearm
    outcome: >-
      The patch looks like contact dermatitis. Stop using any soap or detergent that is new, and put on a plain
      unscented moisturiser three or four times a day. If it spreads, weeps or is still there in three weeks, please
      send us a photo.
