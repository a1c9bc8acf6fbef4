# Ordinary pieces of a day's work, which come round again with other figures.
working_log_title:
  - {only: doctoral_student, text: "Lab book <today.iso>, <project>"}
  - {only: event_producer, text: "<project> production notes <today.iso>"}
working_log_entries:
  - only: doctoral_student
    text: >-
      Sorted <upstream|downstream> kick sample <1..6>. <140..420> animals, <9..19> families. Mostly
      <chironomids|baetids|worms and snails>. <3..12> too small to key, kept in a separate vial.
  - only: doctoral_student
    text: >-
      Leaf packs out of the oven, <12..24> weighed. Coarse mesh lost <31..52>%, fine <14..27>%. <One bag torn,
      excluded|Ash tomorrow|Balance drifting, reweighed the first five>.
  - only: doctoral_student
    text: >-
      Logger files merged. <Gap of <2..9> hours at the lower site|One logger was out of the water for a day, flagged|No
      gaps>. Daily range is wider below the outfall, as before.
  - only: doctoral_student
    text: >-
      Richness against conductivity, site as a random effect. <Singular fit again|Converges once the predictors are
      scaled|Overdispersed, moved to negative binomial>. Ask <cast.stats.first> before believing it.
  - only: doctoral_student
    text: >-
      Extracted <8..16> filters and a blank. Yields <2..6> to <11..28> ng/ul. <Blank clean|Two look inhibited, dilute 1
      in 10|Three to repeat>. Freezer box <2..9>.
  - only: doctoral_student
    text: >-
      Calibrated the probes. pH slope <95..99>%. <Oxygen cap needs changing|Conductivity standard nearly gone, told
      <cast.tech.first>|All within range>.
  - only: doctoral_student
    text: >-
      Methods: <250..700> words on <site selection|subsampling|the habitat survey>. <Cannot find which sieve I used in
      the first season, check the field book|Still need the map|Cut most of yesterday's>.
  - only: doctoral_student
    text: >-
      Took <4..9> doubtful caddis to <cast.curator.first>. <I had two genera mixed up, so earlier vials need another
      look|All as I had them but one>.
  - only: doctoral_student
    text: >-
      Entered <6..14> field sheets and checked them against the photos. <Two depths were in the velocity column|One
      sheet has no time on it|No errors>.
  - only: doctoral_student
    text: >-
      Nutrient results in. Nitrate <1..3>.<1..9> mg/L below the outfall, 0.<2..8> above. <Phosphate under the limit at
      two sites|Duplicates agree|One bottle arrived warm>.
  - only: doctoral_student
    text: >-
      Recounted <2..4> of <cast.honours.first>'s trays. <88..97>% picked. <Misses are nearly all small midges|Good
      enough to stop checking every one>.
  - only: doctoral_student
    text: >-
      Redrew the ordination, stress 0.<11..19>. <Urban sites separate on the first axis|Season matters more than site,
      annoyingly|One sample is pulling everything, look at its sheet>.
  - only: doctoral_student
    text: >-
      Measured <60..180> mayflies for biomass. <Scale recalibrated first|About a tenth too damaged to use>. <3..8> vials
      to go.
  - only: doctoral_student
    text: Topped up ethanol and relabelled <20..45> jars in pencil. <Two had nearly dried|Shelf list updated>.
  - only: event_producer
    text: >-
      Running order v<3..9>. <Speeches moved before the main course|Video cut to 90 seconds|Walk-on music added for each
      speaker>. Still <4..15> min over. <cast.stage.first> has it.
  - only: event_producer
    text: >-
      Numbers: <140..320> yes, <20..60> not answered. <8..24> dietary, <2..5> step-free. <Caterer wants finals a week
      out|Chasing again at the end of the week>.
  - only: event_producer
    text: >-
      Load-in: <one dock, so trucks 30 min apart|venue will not open before 7|lighting first, then set, then tables>.
      <6..14> crew. <cast.site.first> <is checking door widths|has the vehicle list>.
  - only: event_producer
    text: >-
      Power: <cast.tech.first> <wants a separate feed for catering|says the house supply will do|needs the band's rider
      before signing off>.
  - only: event_producer
    text: >-
      Floor plan redrawn, <18..32> tables. <Two lose the screen, relay monitor priced|Bar moved off the fire
      exit|Control position takes one table>. Back to the venue for approval.
  - only: event_producer
    text: >-
      Scenic: <cast.scenic.first> <showed two finishes, going with the matt one|needs artwork before anything is cut|can
      reuse the stock flats>. <Lectern still undecided|Steps need a handrail>.
  - only: event_producer
    text: >-
      Slides in from <2..4> of <5..8> speakers. <One has video with no sound|One is in 4:3|Fonts missing in two>.
      <cast.content.first> chasing.
  - only: event_producer
    text: >-
      Costs: <crew overtime is the risk|flowers came in under|furniture is up on the estimate>. About <30..70>% of the
      contingency left. <Nothing new without a signed change|Client to be told>.
  - only: event_producer
    text: >-
      Doors: <3..6> check-in desks, badges by surname. <cast.guests.first> <wants two more on coats|is writing the host
      briefing|timed it at 20 seconds a guest>.
  - only: event_producer
    text: >-
      Paperwork: <rigger's insurance in, caterer's not|risk assessment back with two queries|drape certificates
      received>. <Medic confirmed|Security numbers to agree>.
  - only: event_producer
    text: >-
      Menu: <vegetarian main changed|canapes down from six to four|dessert to be served during the break>. Kitchen needs
      <35..50> min to serve and clear.
  - only: event_producer
    text: >-
      Get-out: clear by <1|2>am or we pay for another day. <Second truck held|Quiet loading only after 11|Furniture goes
      next morning>. <cast.coord.first> to put it on the call sheet.
  - only: event_producer
    text: >-
      Rehearsal: <host only has 30 min|no room access until 3|cue to cue only>. <Stand-in for the walk-ups|Opening and
      close first, the rest if there's time>.
