helpdesk_place:
  - {only: bus_depot_supervisor, name: Bus <2..3><101..189>}
  - {only: clinic_manager, name: "<Room <1..7>|Treatment room|Nurses' room>"}
  - only: electrician or estate_agent
    name: <2..88> <Alder|Quarry|Chapel|Linden|Foundry|Orchard|Weaver|Station> <Road|Street|Close|Terrace>
  - {only: hotel_manager, name: Room <1..5><0|1|2><1..9>}
  - {only: hr_manager, name: <Assembly|Machine shop|Stores|Paint line|Dispatch|Quality>}
  - only: it_support_technician
    name: <Housing|Planning|Revenues|Licensing|Legal|Highways|Registrars|Parks>
  - {only: logistics_manager, name: Bay <1..14>}
  - {only: site_manager, name: Plot <1..28>}
  - only: [not bus_depot_supervisor, not clinic_manager, not electrician, not estate_agent, not hotel_manager,
      not hr_manager, not it_support_technician, not logistics_manager, not site_manager]
    name: <Ground|First|Second> floor
# Faults that do come again, in another place. Each is short.
helpdesk_small_jobs:
  - only: bus_depot_supervisor
    title: bell not working
    text: >-
      <Rear pushes dead, people are shouting for stops|No bell from the back half|Bell works but the
      sign stays dark>
    fix: <Loose connector behind the pole|Push replaced and tested>
  - only: bus_depot_supervisor
    title: destination blind
    text: Front display stuck on the last route
    fix: Controller reset, file reloaded
  - only: bus_depot_supervisor
    title: destination blind
    text: Side display blank since run-out
    fix: Fuse changed
  - only: bus_depot_supervisor
    title: card reader
    text: Declining every card, carried people free
    fix: Swapped for a spare unit
  - only: bus_depot_supervisor
    title: card reader
    text: Reader restarts over bumps
    fix: Cradle contacts cleaned
  - only: bus_depot_supervisor
    title: needs cleaning
    text: Someone's been sick on the back seat
    fix: Cleaned, cushion changed
  - only: bus_depot_supervisor
    title: needs cleaning
    text: Milkshake all down the aisle
    fix: Mopped and back out
  - only: bus_depot_supervisor
    title: mirror
    text: "<Nearside arm shakes, can't see the kerb|Clipped by a van, glass cracked>"
    fix: Mirror <head|assembly> replaced
  - only: bus_depot_supervisor
    title: doors
    text: Centre doors reopen by themselves
    fix: Sensor cleaned and adjusted
  - only: bus_depot_supervisor
    title: doors
    text: Front leaf very slow to close
    fix: Air leak fixed
  - only: bus_depot_supervisor
    title: demister
    text: Screen fogs up, blower barely running
    fix: Filter was blocked
  - only: bus_depot_supervisor
    title: demister
    text: Only works on full
    fix: New resistor fitted
  - only: bus_depot_supervisor
    title: radio
    text: Control can't hear me
    fix: Microphone changed
  - only: bus_depot_supervisor
    title: radio
    text: Cuts out past the ring road
    fix: Aerial lead refitted
  - only: bus_depot_supervisor
    title: warning light
    text: Amber engine light, drives normally
    fix: Sensor fault, replaced
  - only: bus_depot_supervisor
    title: warning light
    text: Coolant light on corners
    fix: Topped up, hose clip tightened
  - only: clinic_manager
    title: label printer
    text: Labels are printing across the gap
    fix: Recalibrated
  - only: clinic_manager
    title: label printer
    text: Feeds blanks, handwriting all my samples
    fix: Roll was in upside down
  - only: clinic_manager
    title: couch
    text: "Won't lower, older patients can't get on"
    fix: Handset lead refitted
  - only: clinic_manager
    title: couch
    text: Foot pedal does nothing
    fix: Engineer changed the switch
  - only: clinic_manager
    title: panic button
    text: "<Didn't sound at reception on test|Shows the wrong room when pressed>"
    fix: Reset and retested with the desk
  - only: clinic_manager
    title: sharps bin
    text: "<Above the line and no spare|Lid won't click shut>"
    fix: Sealed and replaced
  - {only: clinic_manager, title: BP machine, text: Large cuff leaks, fix: New cuff issued}
  - only: clinic_manager
    title: BP machine
    text: Error on every second reading
    fix: Tubing replaced, checked against another
  - {only: clinic_manager, title: tap, text: Runs cold for minutes, fix: Mixer valve serviced}
  - {only: clinic_manager, title: tap, text: Barely a trickle, fix: Descaled}
  - only: clinic_manager
    title: call screen
    text: "<My patients aren't showing in the waiting room|Calls patients to the wrong door>"
    fix: Room setting corrected
  - only: clinic_manager
    title: curtain
    text: <Off its rail at one end|Past its change date>
    fix: New curtain hung and dated
  - only: clinic_manager
    title: card login
    text: "<Reader doesn't see my card|Logs me out every few minutes>"
    fix: Reader swapped
  - {only: electrician, title: outside light, text: Stays on all night, fix: Sensor replaced}
  - only: electrician
    title: outside light
    text: Comes on for every passing car
    fix: Sensor turned down and re-aimed
  - only: electrician
    title: dead sockets
    text: <Two in the back bedroom, rest are OK|Nothing on one wall since we put up shelves>
    fix: Damaged cable repaired, circuit retested
  - only: electrician
    title: smoke alarm chirping
    text: "<Every minute, can't reach it|Still at it with a new battery>"
    fix: Head out of date, replaced
  - {only: electrician, title: extractor fan, text: Never switches off, fix: Timer board changed}
  - {only: electrician, title: extractor fan, text: Hums but doesn't turn, fix: New fan fitted}
  - only: electrician
    title: oven
    text: <Light and fan work, no heat|Trips when it gets warm>
    fix: Element replaced
  - only: electrician
    title: loose socket
    text: <Comes away with the plug|Faceplate cracked by the vacuum>
    fix: New plate, box refixed
  - only: electrician
    title: water heater
    text: No hot water since the power cut
    fix: Timer reset, showed the customer
  - {only: electrician, title: water heater, text: Only lukewarm, fix: Thermostat replaced}
  - only: electrician
    title: garage supply
    text: "<Goes off when it rains|Lights work, sockets don't>"
    fix: Corroded junction box replaced
  - only: electrician
    title: doorbell
    text: <Camera bell keeps going flat|Chime buzzes constantly>
    fix: Correct transformer fitted
  - only: estate_agent
    title: dripping tap
    text: <Kitchen tap, getting worse|Bath tap, keeps us awake>
    fix: Plumber changed the cartridge
  - only: estate_agent
    title: washing machine
    text: "Won't drain, clothes stuck inside"
    fix: Hair grip in the pump
  - only: estate_agent
    title: washing machine
    text: Stops before the spin
    fix: Filter cleared, tenant shown how
  - only: estate_agent
    title: lost key
    text: <Need a spare for the main door|Fob fell down a drain>
    fix: Replacement collected and signed for
  - only: estate_agent
    title: fence
    text: "<Panel is down on next door's side|Gate has come off its post>"
    fix: Handyman refixed it
  - {only: estate_agent, title: window, text: Bedroom handle just spins, fix: New handle}
  - {only: estate_agent, title: window, text: Won't shut the last inch, fix: Hinges replaced}
  - only: estate_agent
    title: mice
    text: <Droppings under the sink|Scratching in the ceiling>
    fix: Baited, gaps round the pipes filled
  - only: estate_agent
    title: toilet
    text: <Keeps running after flushing|Takes three goes to flush>
    fix: New valve fitted
  - only: estate_agent
    title: rubbish
    text: <Last tenants left a mattress|Shed is full of old paint>
    fix: Cleared, photos on file
  - only: estate_agent
    title: entry phone
    text: "<Can hear callers but can't let them in|No buzz, missing deliveries>"
    fix: Handset replaced
  - only: hotel_manager
    title: air conditioning
    text: "Rattles, guest couldn't sleep"
    fix: Filter cleaned, cover refixed
  - only: hotel_manager
    title: air conditioning
    text: Blowing warm on every setting
    fix: Valve freed
  - only: hotel_manager
    title: safe
    text: <Locked shut after check-out|Keypad dead, passports inside>
    fix: Opened with a witness, batteries changed
  - {only: hotel_manager, title: shower, text: Tray fills to the ankles, fix: Cleared and tested}
  - only: hotel_manager
    title: shower
    text: Head sprays sideways
    fix: Cleaned through, running well
  - only: hotel_manager
    title: door lock
    text: <Guest has been down twice for new keys|Flashes red with the master too>
    fix: New batteries, lock clock reset
  - only: hotel_manager
    title: smell of smoke
    text: <Ash on the window ledge|Alarm had a sock over it>
    fix: Aired and deep cleaned, fee posted
  - only: hotel_manager
    title: television
    text: No signal on any channel
    fix: Set swapped with a spare
  - only: hotel_manager
    title: television
    text: Remote missing
    fix: New remote paired, channels retuned
  - only: hotel_manager
    title: carpet
    text: <Red wine by the desk|Make-up stain beside the bed>
    fix: Shampooed, back on sale
  - only: hotel_manager
    title: curtains
    text: "<Blackout won't meet in the middle|Hooks pulled out at one end>"
    fix: Rehung with new gliders
  - only: hotel_manager
    title: fridge
    text: <Warm, guest has medicine to keep|Humming loudly>
    fix: Unit exchanged
  - only: hr_manager
    title: payslip login
    text: "<New phone and I can't get in|Says my number isn't recognised>"
    fix: Access reset in person
  - only: hr_manager
    title: change of address
    text: <Moved last month, who do I tell|Letters still going to my old place>
    fix: Record updated, pension scheme told
  - only: hr_manager
    title: missed clocking
    text: "<Forgot my card, worked the full shift|Clock didn't take my swipe going out>"
    fix: Supervisor confirmed, hours corrected
  - only: hr_manager
    title: copy of contract
    text: <Need it for a rental application|Never got my signed one back>
    fix: Copy sent
  - only: hr_manager
    title: jury service
    text: <Had a summons, what do I do|Been called, will I be paid?>
    fix: Explained, form completed
  - only: hr_manager
    title: safety glasses
    text: <Need prescription ones|My prescription has changed>
    fix: Eye test voucher issued
  - only: hr_manager
    title: probation review
    text: <Mine is overdue, have I passed?|Need the form for my new starter>
    fix: Form sent to the supervisor, review arranged
  - only: hr_manager
    title: pension
    text: <How do I pay in more?|Want to change who it goes to>
    fix: Form sent and returned
  - only: hr_manager
    title: long service
    text: <Think my ten years got missed|Start date leaves out my apprenticeship>
    fix: Service date checked and corrected
  - only: it_support_technician
    title: second screen
    text: Says no signal since the desk move
    fix: Dock firmware updated
  - only: it_support_technician
    title: second screen
    text: Flickers then goes black
    fix: Cable replaced
  - only: it_support_technician
    title: new phone
    text: <Sign-in codes still go to the old one|Authenticator app is empty>
    fix: Identity checked, device enrolled again
  - only: it_support_technician
    title: shared mailbox
    text: "<Can read it but can't send from it|Disappeared from my list>"
    fix: Permission reapplied
  - only: it_support_technician
    title: no sound on calls
    text: <They can see me but not hear me|Headset works for music only>
    fix: Wrong input device selected
  - only: it_support_technician
    title: laptop slow
    text: Takes 15 mins to start
    fix: Stuck update cleared
  - only: it_support_technician
    title: laptop slow
    text: Fan going all day
    fix: Disk was full, cleaned up
  - only: it_support_technician
    title: scan to email
    text: <Scans never arrive|Only works for short documents>
    fix: Size limit. Resolution lowered on the copier
  - only: it_support_technician
    title: spreadsheet locked
    text: "<Says I have it open, I don't|Locked by someone who has left>"
    fix: Stale session closed
  - only: it_support_technician
    title: spilt drink
    text: <Tea in the keyboard, sorry|Some keys sticking, no idea why>
    fix: Keyboard swapped
  - only: it_support_technician
    title: print release
    text: "<New pass isn't recognised|Jobs vanish from the queue>"
    fix: Card linked to account again
  - only: logistics_manager
    title: dock leveller
    text: Lip won't extend
    fix: Hinge freed and greased
  - only: logistics_manager
    title: dock leveller
    text: Creeps down under load
    fix: Hose replaced
  - only: logistics_manager
    title: door
    text: <Stuck at head height|Bottom panel hit by a truck>
    fix: Door engineer attended, back in use
  - only: logistics_manager
    title: scanner signal
    text: <Guns drop off inside the trailer|Have to walk back to confirm loads>
    fix: Access point restarted and re-aimed
  - only: logistics_manager
    title: traffic light
    text: <Showing green with the door open|Red lamp out>
    fix: Lamp unit and switch replaced
  - only: logistics_manager
    title: pallet truck
    text: <Not holding charge|Wheel has a flat spot>
    fix: Exchanged by the hire firm
  - only: logistics_manager
    title: stray pallet
    text: <No label, been here two shifts|Left behind after loading>
    fix: Traced and put on the next run
  - only: logistics_manager
    title: buffer
    text: <Hanging by one bolt|Torn off by a trailer>
    fix: New buffer fitted
  - only: logistics_manager
    title: label printer
    text: <White line through every barcode|Too faint to scan>
    fix: Print head <cleaned|changed>
  - only: logistics_manager
    title: spill
    text: <Burst drum of detergent|Oil from a visiting truck>
    fix: Cleaned up, spill kit refilled
  - only: site_manager
    title: door binding
    text: "<Bathroom door catches the frame|Bedroom door won't latch>"
    fix: Eased and repainted
  - only: site_manager
    title: nail pops
    text: <Landing ceiling, about a dozen|All down the stair wall>
    fix: Refixed, filled and decorated
  - only: site_manager
    title: scratched glass
    text: <Patio door, at eye level|Kitchen window, looks like a scraper>
    fix: Unit replaced
  - only: site_manager
    title: weep holes
    text: <Blocked with mortar over the front door|Rendered over at the rear>
    fix: Cleared and checked
  - only: site_manager
    title: floor creak
    text: <Main bedroom by the window|Top of the stairs>
    fix: Screwed down
  - only: site_manager
    title: leak under sink
    text: <Base of the unit is wet|Drips when the bowl empties>
    fix: Trap remade
  - only: site_manager
    title: loft insulation
    text: <Gaps at the eaves|Moved and not put back>
    fix: Relaid, photo on file
  - only: site_manager
    title: gutter
    text: <Falls the wrong way|Joint drips over the porch>
    fix: Brackets reset, water tested
  - only: site_manager
    title: not cleared
    text: "<Offcuts everywhere, can't start|Plaster all over the floors>"
    fix: Cleared by the trade responsible
  - only: &others_helpdesk_small_jobs [not bus_depot_supervisor, not clinic_manager, not electrician,
      not estate_agent, not hotel_manager, not hr_manager, not it_support_technician, not logistics_manager,
      not site_manager]
    title: light out
    text: <Flickering over the end desks|Dark by the stairs>
    fix: Fitting replaced
  - only: *others_helpdesk_small_jobs
    title: printer
    text: <Jams on double sided|Streaks down each page>
    fix: Serviced
  - only: *others_helpdesk_small_jobs
    title: door
    text: "<Doesn't close behind you|Slams>"
    fix: Closer adjusted
  - only: *others_helpdesk_small_jobs
    title: chair
    text: <Sinks when sat on|Arm has come off>
    fix: Swapped
  - only: *others_helpdesk_small_jobs
    title: tap
    text: "<Dripping in the kitchen|Won't turn off fully>"
    fix: Washer changed
  - only: *others_helpdesk_small_jobs
    title: blind
    text: <Stuck halfway|Cord snapped>
    fix: Repaired
helpdesk_handover:
  - <junior.first>, can you take this one
  - "Yours, <junior.first>. Shout if it's more than it looks."
  - <junior.first> - when you get a minute
  - Had one like this before, check the history first.
  - "Not urgent, but don't let it sit."
  - Please let <reporter.first> know when it's done.
helpdesk_acknowledgement:
  - "Thanks <other.first>, I'll get it seen to."
  - Got it, looking into it.
  - Sorry about that. It's on my list.
  - Noted, thanks for reporting it.
  - Thanks. Tell me if it gets worse meanwhile.
  - Leave it with me, <other.first>.
