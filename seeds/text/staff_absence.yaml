staff_absences:
  - {kind: annual, days: 5, note: ""}
  - {kind: annual, days: 1, note: Moving house}
  - {kind: annual, days: 2, note: Wedding}
  - {kind: annual, days: 3, note: Using up carried-over days}
  - {kind: training, days: 2, note: First aid refresher}
  - {kind: training, days: 1, note: Exam}
  - {kind: compassionate, days: 3, note: Please do not contact}
  - {kind: annual, days: 4, note: Child care}
  - {kind: annual, days: 1, note: Graduation}
  - kind: annual
    days: 10
    note: Abroad, no phone
    subject: Away from <starts>
    mail: >-
      I'm off from <starts> for a good while, visiting family I haven't seen in four years. I won't have my work phone.
      If you are waiting on something from me, please say so now and not on my last afternoon.
  - kind: parental
    days: 15
    note: Dates may move
    subject: Parental leave
    mail: >-
      As most of you know, we have a baby on the way, and I expect to be off from <starts>. Thank you for all the advice
      and the bags of tiny clothes. My handover notes are on the shared drive.
  - kind: unpaid
    days: 8
    note: Jury duty
    subject: Jury duty
    mail: >-
      I've been called for jury duty from <starts>. I'm told that it may be a lot of waiting, or I may be sent home on
      the first day. Please assume that I can't be reached, as phones have to be handed in.
  - kind: sick
    days: 6
    note: Planned procedure
    subject: Off for a bit
    mail: >-
      I'm having a small operation on my knee on <starts> and will be off for a little while afterwards. Nothing to
      worry about. Apologies in advance if things sit in my inbox.
  - kind: training
    days: 3
    note: Residential course
    subject: On a course from <starts>
    mail: I'm on a course for three days from <starts>. I'll look at messages in the evenings but can't take calls.
  - kind: annual
    days: 4
    note: Charity walk
    subject: Walking <90..140> km (sorry)
    mail: >-
      From <starts> I'm taking four days to walk the coast path for the hospice that looked after my dad. There is a
      sponsor form on the noticeboard, and no pressure at all. Thank you to those who have already signed it.
