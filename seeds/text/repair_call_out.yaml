repair_call_out_booking:
  - >-
    That's logged as job <ref>. An engineer will be with you on <visit>, and will need someone to show them where it
    is.
  - The first I can offer is <visit>, so I've booked that. Your job number is <ref>.
  - Booked for <visit> under your maintenance contract, reference <ref>.
repair_call_out_report:
  - >-
    Job <ref>

    Customer: <persona.company>

    Attended: <visit.day>

    Item: <scene.thing>


    Engineer's notes: <scene.report>


    Signed on site by <me>. Labour and small parts are included in your contract. This report was generated
    automatically.
  - >-
    SERVICE REPORT <ref>


    Site: <persona.company>

    Reported by: <me>

    Equipment: <scene.thing>

    Time on site: <visit.minutes> minutes


    <scene.report>


    No payment is due for this visit. Please keep this report with your maintenance records.
repair_call_out_scenes:
  - thing: <here.kit>
    alarm: <here.kit> is completely dead. no lights nothing. tried another socket
    meanwhile: Ok, unplug it and put a sign on. I'll call it in
    request: >-
      Our <here.kit> has no power at all. It was working at the start of the day, and the socket is fine with other
      things. No smell and no bang that anyone heard. We use it daily and the workaround is slow, so the sooner the
      better please.
    advice: Please don't change the fuse and try again. If it has blown there'll be a reason.
    report: >-
      Supply lead found crushed where unit had been pushed back against wall. Conductor broken, fuse blown. Lead and
      fuse replaced, insulation tested, ran for ten minutes. Advised customer to leave a gap behind.
    verdict: <Here.kit> is back. We'd squashed the cable. Leave a hand's width behind it from now on
  - thing: <here.kit>, noise
    alarm: The <here.kit> is making a grinding noise. It still works but I don't like it.
    meanwhile: Heard it from here. Stop using it please before it gets expensive
    request: >-
      The <here.kit> has started grinding, loudest just after it starts. Staff say it has been getting gradually
      noisier for a couple of weeks, which is the first I've heard. I've taken it out of use. I have a recording on my
      phone if that's any help.
    advice: If you can find the plate with the model number, have it handy for the engineer.
    report: >-
      Motor bearing worn and running dry. Replaced from van stock. Mountings tightened, one missing and renewed. Unit
      is past its design life and some parts are no longer made. Recommend budgeting for replacement.
    verdict: New bearing in the <here.kit>, ok to use. If something starts sounding different please tell me that week
  - only: [not large_employer, not hotel_manager]
    thing: back door lock
    alarm: key's going round and round in the back door and not doing anything
    meanwhile: Bolt it from inside when we lock up and use the front. Check the push bar still opens it
    request: >-
      The key turns freely in our back door without moving the lock. We can secure it from inside and it still opens
      on the bar, so it's safe, but all deliveries and rubbish are now going through the front. We'd like to keep the
      same keys if possible.
    advice: I've asked for someone who carries cylinders.
    report: >-
      Cam sheared on cylinder. New cylinder pinned to existing key. Door had dropped 4 mm and was loading the lock,
      hinges adjusted. Two of the customer's keys are poor copies and will cause wear.
    verdict: Back door's fixed, same keys. You don't need to lift it or kick it any more
  - only: not site_manager
    thing: no hot water
    alarm: no hot water at any of the sinks, just me?
    meanwhile: Not just you. Kettle and the clean jug for now, mix it with cold first
    request: >-
      We have no hot water at the sinks on our side. The heater shows a red light, and pressing reset gives us about
      five minutes before it goes again. People have to be able to wash their hands properly, so please treat this as
      a priority.
    advice: Please stop resetting it, as that's the overheat cut-out. Switch it off at the wall.
    report: >-
      Element heavily scaled and thermostat stuck closed. Both replaced, about two litres of scale removed from tank.
      Outlet temperature checked at furthest tap. No record of previous descale. Should be done yearly.
    verdict: Hot water's back, and hotter than you're used to, so careful
  - only: not site_manager
    thing: blocked sink
    alarm: Sink by the <here.store> is full and not going anywhere. Plunger made it come up in the other one.
    meanwhile: Lovely. Tape both off and don't pour anything else down
    request: >-
      Two sinks that share a waste pipe are blocked. Plunging one fills the other. We haven't put any chemicals down.
      There's a smell, and I'd like it seen before it reaches the floor.
    advice: Could you clear out the cupboard underneath beforehand?
    report: >-
      Trap and 3 m of waste pipe cleared. Removed grease, tea leaves, cable tie and a teaspoon. Pipe has very little
      fall and will block again. Strainers fitted to both sinks.
    verdict: Sinks are running. The strainers stay IN.
  - only: [not nurse, not teacher, not site_manager]
    thing: lights in <here.spot>
    alarm: half the lights just went in <here.spot>
    meanwhile: >-
      I've tried the switch on the board once and it went straight off again. Leave it. Bring the lamp from the office
    request: >-
      One lighting circuit in <here.spot> has tripped and won't reset. We have the other half and a lamp, which is
      enough to move about but not for close work. Nothing new has been fitted. I understand it comes to you.
    advice: The engineer will need the power off in that area for part of the visit.
    report: >-
      Fault traced to third fitting, driver burnt out and shorting. Fitting replaced and circuit tested. The others
      are the same age. New fitting is a cooler white than existing, no match available.
    verdict: Lights are on. Yes one's a different colour, no they can't change it
  - thing: <here.kit>, stops by itself
    alarm: <here.kit> cut out on me three times in a row, then worked when I went to get someone
    meanwhile: Write down the time whenever it does it and what else was on. I'll report it
    request: >-
      The <here.kit> keeps stopping by itself, perhaps one use in five. There's no pattern that we can see, and it
      always behaves when I'm watching. We've started a list of times, which I'll give to whoever comes.
    advice: Intermittent faults can take more than one visit, I should warn you.
    report: >-
      Ran unit six times, no fault found. Connections checked and safety switch cleaned as a precaution. Customer's
      list noted. If fault recurs, please film it and quote this job number.
    verdict: Engineer couldn't make the <here.kit> go wrong, naturally. Carry on using it and film it if it stops
  - only: not site_manager
    thing: leak through ceiling
    alarm: There's water dripping through the ceiling in the <here.store>. I've moved what was under it.
    meanwhile: Thanks. Bucket under, and leave that light off
    request: >-
      We have a steady drip through the ceiling of the <here.store>, about a bucket every few hours. It's clean and
      cold and doesn't seem to depend on the weather. The stain is the size of a dinner plate and near a light
      fitting, which we've switched off.
    advice: If the ceiling starts to bulge, keep everyone out and ring us, don't write.
    report: >-
      Weeping compression joint on cold feed above ceiling. Remade and watched under pressure. Wet tile removed, light
      fitting dry and tested. Leave void open a week to dry. Replacement tile left on site.
    verdict: Leak was a pipe joint, fixed. The hole in the ceiling is deliberate, it's drying out
  - only: [not large_employer, not musician, not hotel_manager]
    thing: intruder alarm fault
    alarm: alarm panel is beeping every 30 seconds and says TAMPER 4
    meanwhile: I've silenced it. It'll start again in an hour, press the tick
    request: >-
      Our alarm panel shows a tamper on zone 4 and beeps until acknowledged. According to the card, that's the
      <here.store>. I can't see any damage and nothing is missing. It will set if we leave that zone out, which I'm
      not happy doing for long.
    advice: I've let the monitoring centre know so that they don't send anyone.
    report: >-
      Detector cover knocked loose, probably by stock on top shelf. Refitted and walk tested. Detector's view was
      about 70 per cent blocked by boxes. Standby battery also weak, replaced.
    verdict: Beeping's over. Nothing on the top shelf in the corner of the <here.store> please, the sensor needs to see
  - only: [not teacher, not site_manager]
    thing: extractor fan
    alarm: fan's stopped in the staff toilet. it's not great in there
    meanwhile: Noted. Window open and door shut until I can get someone
    request: >-
      The extractor in the staff toilet has stopped. It hums when the light goes on but the blades don't turn. It
      isn't an emergency, but it's raised with me about once an hour.
    advice: Please switch it off at the isolator above the door in the meantime.
    report: >-
      Fan seized with dust. Motor replaced. Outside grille found blocked by old nest, unoccupied, removed and mesh
      fitted. Run-on timer set to 15 minutes.
    verdict: Fan's working. It's meant to stay on after you leave, so don't switch it off at the top
  - thing: <here.kit>, error on display
    alarm: The <here.kit> is showing E<2..9> and won't start. The manual says "contact service".
    meanwhile: Tried off and on? If so I'll contact service
    request: >-
      The <here.kit> shows an error and refuses to start. We've switched it off for ten minutes and tried again. It
      was moved for cleaning shortly before, in case that's relevant, but was put back in the same place.
    advice: Don't clear the error again, as the engineer will want to read it.
    report: >-
      Rear cover not fully seated after cleaning, so interlock open. Clipped home. No parts used. Showed customer and
      one member of staff where to press.
    verdict: >-
      <Here.kit> is fixed. A cover wasn't clicked in. Check it after cleaning please
  - only: not site_manager
    thing: door closer
    alarm: the corridor door just slammed and nearly had my fingers. there's oil running down it
    meanwhile: Are you ok? I'll put a warning on both sides. It's a fire door so we can't prop it
    request: >-
      The closer on our corridor fire door has leaked its oil and the door now slams with its full weight. Someone has
      nearly been caught already. We can't wedge it, and it's used all day by people with their hands full.
    advice: I've marked it as a safety job. Please wipe up any oil on the floor.
    report: >-
      Closer seal failed, not repairable. New unit fitted and set to close in five seconds. Latches from any angle.
      Smoke seal loose at top edge, refixed.
    verdict: New closer on the corridor door. It's slow on purpose, don't drag it shut
  - only: not large_employer
    thing: phone line
    alarm: Someone's just told me they've been ringing us for an hour. Phone hasn't made a sound.
    meanwhile: Just tried from my mobile, it rings at my end only. I'll get calls diverted to me
    request: >-
      Callers hear our main number ringing but nothing rings here. We can dial out. I've diverted it to my own mobile,
      which I can't answer most of the time. We don't know how long it has been like this.
    advice: The line tests clear from outside, so it's likely to be your own wiring.
    report: >-
      Extension cable behind desk cut through by chair leg. Replaced and run in trunking. Ringer on second handset was
      also switched off. Divert cancelled, test calls in and out good.
    verdict: Phones ring again. There are <7..15> voicemails, if anyone has a minute to start on them
  - only: not site_manager
    thing: loose flooring
    alarm: floor's lifting at the join by <here.spot>, I just caught my toe
    meanwhile: Taping it down now and putting a cone on it
    request: >-
      About half a metre of the floor covering has lifted along a seam near <here.spot>, on our busiest route. I've
      taped it but the tape won't last under trolley wheels. Could someone stick it down properly?
    advice: The area will need to be dry, so please don't mop there beforehand.
    report: >-
      Seam cut back, old adhesive removed, rebonded and cover strip fitted. Subfloor slightly damp, likely from wet
      mopping into the open joint. Keep wheels off for four hours.
    verdict: Floor's done. Step over the strip for the rest of the day, and trolleys go the long way
