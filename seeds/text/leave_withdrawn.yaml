leave_withdrawn_scenes:
  - note: Helping a friend move
    me: Ignore my leave request for <wanted>. The friend I was helping has had the move put back. I've withdrawn it.
    they: Hadn't got to it yet, so that's easy.
  - note: Long lie-in
    me: I put in for <wanted> and then looked at what's due around then. Have taken it out again.
    they: OK, but do take the days at some point.
  - note: Family visiting
    me: Sorry, I asked for <wanted> off and had the wrong month. Cancelled it, nothing for you to do.
  - note: Delivery, must be in
    me: No longer need <wanted> off, they can deliver out of hours after all.
    they: 👍
  - note: Concert out of town
    me: Withdrawn my day off on <wanted>. Didn't get the tickets.
    they: Oh, bad luck.
  - only: children
    note: School trip helper
    me: You can disregard the request for <wanted>. <my.school> has more helpers than seats on the coach.
    they: A narrow escape.
