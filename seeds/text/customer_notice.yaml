customer_notice_footer:
  - This is a service message about your account.
  - Please do not reply. This address is not monitored.
  - You are receiving this because you are a customer. Manage your preferences online.
customer_notices:
  - firm: <my.bank>
    subject: Planned maintenance on <soon>
    text: >-
      Our app and online banking will be unavailable between 1am and 5am on <soon> while we upgrade our systems. Your
      card will work as normal, and regular payments due that day will still be made. You will not be able to see your
      balance or add a payee. We apologise for any inconvenience.
  - firm: <my.bank>
    subject: Changes at our <home.district> branch
    text: >-
      From <soon> the counter at our <home.district> branch will close at 1pm. Counter visits there have fallen by
      <38..56>% in five years. The machines in the lobby will still take deposits at any hour, and staff will be on hand
      in the afternoons to help with the app. No jobs are affected.
  - firm: <my.bank>
    subject: Fake delivery texts are on the rise
    text: >-
      We are hearing from customers who were texted about a small redelivery fee. The link collects card details, and a
      few days later someone calls claiming to be from our fraud team. They may know your name and your recent
      purchases. End the call and ring the number on your card. We have no reason to think your account is affected.
  - firm: <my.bank>
    subject: We're updating your account terms
    text: >-
      Our terms change on <soon>. In summary: we may hold a payment for up to two working days where we suspect fraud;
      we have made clearer how we treat accounts unused for three years; and section 14 has been renumbered. Fees are
      not changing. If you are happy with this you need do nothing.
  - firm: <my.household_firms.water>
    subject: Mains cleaning in <home.district>
    text: >-
      We will be flushing the mains in your area overnight on <soon>. You may notice low pressure, or water that looks
      brown or cloudy. This is not harmful. Run the cold kitchen tap for ten minutes until it clears, and avoid washing
      anything white until it has.
  - firm: <my.household_firms.water>
    subject: Your water quality summary
    text: >-
      We took <310..890> samples in your supply zone over the past twelve months. All but <2..4> met the standard, and
      those were traced to the taps in individual properties. Your water is moderately hard, so you may see scale in
      kettles. The full tables are on our website.
  - only: summer
    firm: <my.household_firms.water>
    subject: Please use water wisely
    text: >-
      Demand has been about a fifth above normal, and our reservoirs stand at <58..71>%. There are no restrictions at
      present. Shorter showers and full washing loads will help us keep it that way.
  - firm: <my.household_firms.power>
    subject: Your meter is getting an update
    text: >-
      On <soon> we will send new software to your smart meter. Nobody needs to visit and your supply won't be
      interrupted. The indoor display may go blank for up to an hour. If it is still blank the next day, unplug it, move
      it closer to the meter and try again.
  - only: autumn or winter
    firm: <my.household_firms.power>
    subject: Be ready for a power cut
    text: >-
      Storms cause most of the cuts we see at this time of year. Keep a torch where you can find it and your phone
      charged. A closed freezer stays cold for about a day. If anyone in your home relies on medical equipment, you can
      join our priority list free of charge.
  - firm: <my.household_firms.broadband>
    subject: Sorry about the recent outage
    text: >-
      Some customers in <home.district> lost their connection for <2..4> hours overnight last week, after a contractor
      working for another company cut through a cable. Our status page wrongly showed no fault for the first hour. We
      have changed how it is updated. As the outage lasted under a day, no credit applies.
  - firm: <my.household_firms.broadband>
    subject: We're retiring our webmail
    text: >-
      The free mailbox that came with your broadband will close on <soon>. Our records show that you have never signed
      in to it, so this is unlikely to affect you. Your broadband service and monthly price stay the same.
  - firm: <my.household_firms.mobile>
    subject: Work on a mast near you
    text: >-
      Engineers will be replacing equipment on a mast in <home.district> from <soon>, for about three days. Calls may
      drop indoors and data may be slower. Turning on wifi calling in your phone's settings should help in the meantime.
  - firm: <my.household_firms.mobile>
    subject: Voicemail is changing
    text: >-
      From <soon>, voicemails will be kept for 30 days instead of 90, and you will be able to read them as text. Saved
      messages older than that will be deleted. If there is one you want to keep, you can download it from the app.
  - firm: <my.household_firms.streaming>
    subject: Leaving soon from your list
    text: >-
      <The Salt Road|Harbour Lights Out|A Winter in Orsova> and both series of <Night Ferry|The Allotment Murders> leave
      on <soon>. You stopped <22..48> minutes into the first of these. New this month: <Paper Kingdoms|The Understudy>,
      a
      six-part drama about a family printing firm, and a documentary on the last lighthouse keepers.
  - firm: <my.household_firms.streaming>
    subject: Subtitles, your way
    text: >-
      You can now change the size, colour and position of subtitles on every device, and turn up dialogue separately
      from music and effects. Look for the speech bubble while something is playing. Some televisions more than eight
      years old will not get this update.
  - only: not student
    firm: <my.household_firms.charity>
    subject: What your gift did this year
    text: >-
      You are one of <1200..2900> people who give every month, and it is the only income we can plan around. This year
      it let us train <24..60> new volunteers and replace a van that had failed twice on the road. We lost one large
      grant, so next year will be tighter. This isn't an appeal. We only wanted to say thank you.
  - firm: <my.household_firms.home>
    subject: Going away? A reminder about your cover
    text: >-
      Escaping water is our most common claim, ahead of theft and fire together. If your home will be empty for more
      than a few days, turn the water off at the main. Please remember that cover is limited once a home has been
      unoccupied for 45 days in a row. See page <11..19> of your policy booklet.
  - only: car
    firm: <my.household_firms.car>
    subject: Our glass repair partner has changed
    text: >-
      From <soon>, chipped and cracked glass will be handled by Clearpane. Repairs are still free and do not count as a
      claim. Please book through us, as work arranged directly may not be covered in full.
  - only: dog or cat
    firm: <my.household_firms.pet>
    subject: Video calls with a vet nurse are now included
    text: >-
      Your policy now includes video calls with a veterinary nurse, day or night, at no extra cost. They can advise on
      upset stomachs, limps and things that have been swallowed, but cannot prescribe. In an emergency, go straight to
      your own vet.
