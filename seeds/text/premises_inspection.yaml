premises_inspection_scenes:
  - only: not site_manager
    title: Fire safety inspection
    firm: Redfern Fire Assessment
    notice: >-
      The periodic fire safety inspection of your premises is booked for <visit>, and you have been named as the
      person who will take me round. I will need to see the alarm test log, the record of your last drill and every
      room, including any that are normally locked. I may ask one or two staff what they would do on hearing the
      alarm. Please do not make special preparations.
    warning: Fire inspection on <visit>. You may get asked where the assembly point is. If you don't know, ask me now
    findings: >-
      Thank you for your time. The overall standard is satisfactory.


      1. Cardboard is stored against the electrical cupboard. Remove, and keep one metre clear.

      2. The weekly alarm test always uses the same call point. These should be taken in rotation.

      3. The exit sign near the <here.store> is hidden when the door is open. Advisory.


      Both members of staff whom I asked knew the way out, though they named different assembly points. Please confirm
      in writing when items 1 and 2 are done.
    job: Clear cardboard from the electrical cupboard, number the call points
    reply: >-
      The cardboard has gone and the floor is taped to show the clear area. The call points are numbered, and the log
      now says which is next. I've also gone over the assembly point with everyone. The sign is on our repairs list.
  - only: [not nurse, not site_manager, not bus_depot_supervisor]
    title: Insurance survey
    firm: Northgate Risk Surveys
    notice: >-
      Your insurers have asked us to carry out a routine survey, which I have arranged for <visit>. It is not
      connected with any claim. I will be looking at locks, alarms, the storage of anything valuable or flammable, and
      how keys are controlled. A list of equipment with serial numbers would be helpful if one exists.
    warning: Insurance surveyor is coming on <visit>. Routine. They will be taking photos of doors, don't be alarmed
    findings: >-
      My report goes to the insurers shortly, with one requirement and two recommendations.


      Requirement: there is no record of who holds keys. Please draw one up, with signatures.


      Recommendations: the outside bins should be kept away from the wall, as a fire in them would reach the eaves.
      Stock in the <here.store> should be raised 10 cm off the floor against flooding.


      Housekeeping was otherwise better than I usually see.
    job: Make a signed list of key holders
    reply: >-
      We now have a key register, and <5..8> people have signed for what they hold. One key is unaccounted for and
      I've noted it as such. The stock is up on plastic pallets. There is nowhere else for the bins to go, but we've
      chained the lids.
  - only: not nurse
    title: Workplace safety audit
    firm: Calder Safety Consultants
    notice: >-
      I will be with you on <visit> for the annual safety audit. I would like to see work going on as normal, so
      please don't clear the decks. Have to hand your risk assessments, the accident book, training records and the
      safety sheets for any chemicals. Last year's report had two open actions, which I will start with.
    warning: Safety audit on <visit>. Work as you normally would, and if you're asked something, tell the truth
    findings: >-
      You scored <78..88> out of 100, a little up on last year.


      Good: reporting of near misses, condition of floors, staff willing to talk.


      To put right: the two stepladders have no inspection record, and one has a bent stile. The risk assessment for
      <here.spot> describes a layout that no longer exists. Casual staff are missing from the training record
      altogether.


      The ladder is the urgent one. Please let me know when it has been dealt with.
    job: Scrap the bent stepladder and start a ladder log
    reply: >-
      The bent ladder has been cut up so that nobody takes it home. The other is tagged and on a monthly check. I've
      added the casuals to the training record, which shows up some gaps. The risk assessment isn't done yet; I want
      to do it with the people who work there.
  - only: [not nurse, not site_manager]
    title: Pest control visit
    firm: Barrow Pest Prevention
    notice: >-
      Our full yearly survey is due and I have you down for <visit>. This takes longer than the usual check of the
      monitors, as I need to get behind and under things. Please make sure that I can reach the walls of the
      <here.store> and the <here.rest>, and have the sightings book ready.
    warning: >-
      Pest survey on <visit>. Nothing's wrong, it's the yearly one. Please take home any food that's living in your
      locker
    findings: >-
      No sign of current activity inside. Light mouse activity at the outside station nearest the bins, which is
      normal for the area.


      There is a gap of about 12 mm under the back door, which is plenty for a mouse, and a bristle strip should be
      fitted. An open bag of cereal was found on top of the lockers. Two of my monitors had been moved and one was
      being used as a doorstop. They need to stay where they are on the plan.
    job: Get a bristle strip on the back door
    reply: >-
      The strip is on and you can no longer see daylight under the door. The cereal has gone. I've shown everyone what
      the monitors are, as two people thought that they were air fresheners.
  - title: Portable appliance testing
    firm: Ohmstead Testing
    notice: >-
      We are due to test your plug-in equipment on <visit>. Each item has to be unplugged for about two minutes, so
      please tell me on arrival about anything that must not be switched off. Include extension leads, chargers and
      whatever staff have brought from home. Items in locked drawers and vehicles are the ones that usually get
      missed.
    warning: >-
      Everything with a plug gets tested on <visit>. Put out anything you've got tucked away, including your own fans
      and chargers
    findings: >-
      <38..64> items tested, three failed.


      Extension lead, <here.rest>: cracked socket, live part reachable.

      Desk fan: guard missing.

      Radio: flex repaired with tape.


      All three have red labels and must not be used. I changed two wrongly rated fuses at no charge. I also found one
      extension lead plugged into another behind the <here.kit>. A fixed socket there would be safer. Please confirm
      disposal of the failed items for the register.
    job: Dispose of the three failed appliances
    reply: >-
      The lead and the fan have gone for recycling with their plugs cut off. The radio belonged to a member of staff
      and has been taken home, under protest. We have a single longer lead behind the <here.kit> for now, and I've
      asked about a socket.
  - only: not nurse
    title: Waste audit
    firm: Greenlaw Waste Services
    notice: >-
      As part of your contract we carry out an audit of what goes into each bin. I will call on <visit>. Please don't
      have the bins emptied or tidied beforehand. I will bring my own gloves and sheet, and will need a corner outside
      and sight of your collection notes for the past year.
    warning: Someone is coming to go through our bins on <visit>. Really. It's part of the contract
    findings: >-
      By weight, <31..44> per cent of your general waste could have been recycled, mostly cardboard and clean plastic
      wrap. The recycling itself was fairly clean apart from paper cups and used towels. I found four batteries in the
      general bin, which is a fire risk in our vehicles.


      The only bin near where deliveries are unpacked is a general one, and people use what is nearest. Collection
      notes for two months are missing from your file, and I can send copies.
    job: Put a cardboard cage where deliveries are unpacked
    reply: >-
      We've put a cardboard cage by the unpacking spot and moved the general bin further off, and it's already making
      a difference. The battery tub has a bigger label. Yes please to the copies.
  - only: not site_manager
    title: Water hygiene check
    firm: Clearwell Water Hygiene
    notice: >-
      I am booked to take temperatures and samples from your taps on <visit>. I need to reach every outlet, including
      outside taps and any that are no longer used, as well as the heater. There will be no interruption to your
      supply. Please have your flushing record available.
    warning: Water testing on <visit>. If you know of a tap anywhere that nobody uses, tell me
    findings: >-
      Hot and cold temperatures were within range at all outlets but one. The tap at the back of the <here.store> ran
      brown and lukewarm for over a minute, and from the boxes in front of it I take it that it is never used.
      Standing water of this kind is where bacteria grow.


      It should be run for two minutes every week and the fact recorded, or else removed along with its pipe. There is
      scale on most spouts. You will hear from the laboratory only if a sample is out of limits.
    job: Add the unused tap to the weekly checks
    reply: >-
      I didn't know that tap was there. It's now on the weekly sheet and runs clear. We've descaled the spouts. I've
      asked whether it can be taken out altogether, but I wouldn't expect that soon.
  - only: not site_manager
    title: Access review
    firm: Open Door Access Advisers
    notice: >-
      I have been asked to review how easy your premises are for disabled people to visit and work in, and will come
      on <visit>. I use a wheelchair and will arrive as any visitor would, so please don't meet me outside. Afterwards
      I would like to go round with you.
    warning: Access review on <visit>. The reviewer will arrive like any other visitor, so just be your usual selves
    findings: >-
      Your staff spoke to me directly and asked before helping, which I appreciated.


      The bell is too high to reach from a chair. The accessible toilet is a good size, but was being used to store a
      mop bucket and <two|three> boxes, and the alarm cord had been tied up out of the way, where nobody on the floor
      could pull it. Several notices are in small grey type.


      The cord and the boxes cost nothing to fix and should be done now.
    job: Clear the accessible toilet and untie the alarm cord
    reply: >-
      The toilet is cleared and the cord reaches the floor. We tested it, and it turned out that half of us didn't
      know what the sound meant. Both are on the daily checks. A lower bell is on order, and I'm redoing the notices
      as they come up.
