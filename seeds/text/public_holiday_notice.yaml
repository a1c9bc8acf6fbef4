# A notice with `who` comes to work, and one with `firm` comes home.
public_holiday_notices:
  - only: [not shifts, not remote]
    who: <peer>
    subject: Closed for <holiday>
    body: >-
      Hi all, a reminder that we are closed for <holiday>. Would the last person out please check the windows and set
      the alarm. The fridge will be emptied beforehand, containers included, so take home anything you want to keep.
  - only: not shifts
    who: <peer>
    subject: "<holiday>: out-of-office messages"
    body: >-
      Hello everyone, please set an out-of-office reply for <holiday>, and say in it when you will next be reading
      mail. Last time several people outside thought that they were being ignored. There is no need to give a mobile
      number.
  - only: shifts
    who: <peer>
    subject: Working <holiday>
    body: >-
      Hi all, we run as normal over <holiday>, so please go by the rota and don't assume that you are off. Public
      transport may start later, so check your journey. Mark any holiday hours clearly on your timesheet or they will be
      missed.
  - who: <supplier>
    subject: <supplier.organisation> holiday hours
    body: >-
      Dear customer, please note that <supplier.organisation> will be closed for <holiday>. Anything received during
      the closure will be dealt with in order when we reopen, and may take a day longer than usual. Thank you for your
      understanding.
  - who: <peer>
    subject: Systems maintenance over <holiday>
    body: >-
      Passing this on: the shared drive will be unavailable for up to <3..6> hours during <holiday> while it is
      updated. Mail is not affected. Save and close your files before then, as anything left open may be lost.
  - firm: <home.transit>
    subject: Service changes for <holiday>
    body: >-
      A holiday timetable will operate on <holiday>. First services will be later than usual, and routes <11..29> and
      <40..68> will not run. Ticket offices will be closed. Please check before you travel. You receive this message
      because you have a registered travel card.
  - firm: <my.bank>
    subject: Payments around <holiday>
    body: >-
      Our branches will be closed for <holiday>. Cards and the app will work as usual. Automatic payments that fall on
      the holiday will be made on the next working day, and you do not need to do anything. We will never ask for your
      PIN.
  - firm: <home.pharmacy>
    subject: Opening hours, <holiday>
    body: >-
      We will open from 10am to 2pm only on <holiday>. If you have a repeat prescription, please check that you have
      enough to last, and allow us two working days. With best wishes from all at <home.pharmacy>.
  - firm: <persona.city> Waste Services
    subject: Collections will be a day late
    body: >-
      There are no collections on <holiday>. For the rest of that week, rubbish and recycling will be collected one day
      later than usual. Please do not leave extra bags beside the bins. This is an automated reminder.
  - firm: <home.pool>
    subject: <holiday> timetable
    body: >-
      On <holiday> the building closes at 4pm, with last entry at 3pm. There are no lessons or classes, and lane
      swimming is limited to two lanes because of the family session. Normal hours resume afterwards.
