# text/trade.yaml says how each rule of the trade's vocabulary is used.
document: [design statement, door schedule, finishes specification, area schedule, fire strategy, stage report,
  fee proposal, site inspection report, heritage statement, access statement, room data pack, drawing register,
  tender addendum, materials palette, client brief, options appraisal, phasing plan, cladding specification,
  responsibility matrix, landscape strategy, maintenance manual, consultation summary, sustainability statement,
  design risk register, lighting concept, variation log]
bought_service: [topographical survey, daylight study, acoustic assessment, ground investigation, presentation model,
  drainage camera survey, asbestos inspection, tree survey, bat survey, thermal modelling, airtightness test,
  point cloud scan, flood risk assessment, transport study, facade peer review, brick sample panel,
  aerial photography, walkthrough animation, embodied carbon assessment, mortar analysis, buried services trace,
  wind comfort study, timber decay inspection, wayfinding design, exterior render set, cost plan check]
equipment: [laser levels, large-format plotter, rendering workstation, thermal camera, moisture loggers, survey drone,
  site tablets, laser cutter, resin printer, plan chests, sample shelving, virtual reality headsets, site camera kit,
  air quality monitors, spray booth, pen displays, exhibition boards, survey instruments, time-lapse cameras,
  presentation screen]
metric: [fee recovery rate, on-time drawing rate, bid win rate, clash resolution rate, snag closure rate,
  net-to-gross ratio, daylight compliance rate, client satisfaction score, billable share of hours,
  first-time submittal pass rate, recycled content share]
problem: [a duct running straight through a transfer beam, a sewer that is on none of the record drawings,
  a boundary that differs between the survey and the deeds, a discontinued facing brick,
  a lift pit below the water table, too little headroom under the main stair,
  a structural model set to the wrong datum, a corrupted central model,
  an objection from the neighbours about overlooking, rotten joist ends in the retained wing,
  a plant room too small for the heat pumps, a contractor working from superseded drawings,
  a long lead time on the curtain walling, condensation risk in the roof build-up,
  an escape route that is a few metres too long, tree roots under the new access road,
  a cold bridge at the balcony fixings, window openings formed to the wrong size, a ramp that comes out too steep,
  asbestos behind the old boiler casing, a slab poured out of level, a turning circle too tight for the refuse lorry,
  door numbers that differ between plans and schedule, a riser that shifts between floors,
  salt staining on the new brickwork]
chore: [mark up the ground floor plans, issue the revised sections, answer the open site queries,
  caption the site photos, review the steel shop drawings, purge the central model, update the drawing issue sheet,
  return the stone samples, check the door swings, recalculate the floor areas, chase the engineer for beam depths,
  write up the site meeting, sketch the parapet detail, log the training hours, run the clash report,
  cloud the latest revisions, check the ceiling plans against the lighting, order ironmongery samples,
  update the fee forecast, archive the superseded drawings, redline the stair details,
  check the window sizes against the survey, print the boards for the pin-up, renew the site induction,
  tidy the materials library, set out the washroom tiling, review the joinery drawings, update the snag list,
  count the cycle spaces, export backgrounds for the engineers, check the roof falls, pick images for the portfolio]
occasion: [design review, studio pin-up, resourcing meeting, technical review, model coordination session, fee review,
  practice meeting, lunchtime materials talk, competition kick-off, lessons learned session, drawing check]
# Any colleague may send these, about any project. A choice that is used twice is a part of its own.
colleague_mails+:
  - subject: "<project>: brick panel"
    fault: >-
      <the mortar has dried nearly white|the joints are struck flush where we drew them recessed|the darker bricks
      have all ended up in one corner>
    opening: >-
      I saw the sample panel at <project>. The brick itself is lovely, but <scene.fault>. The bricklayer says <nobody
      will notice from the street|it will look different in a year|that is how he has always done it>, and wants to
      start the <north|courtyard|street> elevation <soon.on>.
    reply: >-
      <Not on that panel. If we accept one where <scene.fault>, it becomes the standard for the whole building. Let's
      have a second built beside it, and keep the first to compare.|Not yet, please. I'll go and see it in daylight,
      but if <scene.fault> he should expect to build another. The panel is what we'll hold every wall to.>
    closing: >-
      <I've told him. He took it better than I expected.|He's not delighted, but there are enough bricks for another.>
  - subject: Duct versus beam, level <scene.level>
    level: <1..3>
    short: <40|65|90> mm
    opening: >-
      The new services model for <project> puts the main supply duct through a beam on level <scene.level>. If it goes
      underneath, the corridor ceiling drops by <scene.short>. <The engineer will consider a web opening but won't
      promise|The steel hasn't been cut yet, so there is a little time>.
    reply: >-
      <I don't want to give up <scene.short> along a whole corridor. Ask for a hole in the web first, and failing
      that, two flatter ducts side by side.|Could the duct run over the stores and cross further along, where the beam
      is shallower? I'd lose <scene.short> there gladly, but not in the corridor.>
    closing: I'll send both engineers the same section so they can argue with each other directly.
  - subject: Who has the <scene.thing>?
    thing: <terrazzo sample|bronze door handle|box of glazed tiles|oak flooring sample>
    opening: >-
      The <scene.thing> has gone from the library and <the rep wants it back|I need it for a client|I'm halfway
      through a sample board>.
    reply: <On my desk, under the tracing paper|In my bag, from the last client meeting>. Sorry. I'll put it back.
  - subject: "<project>: proposed substitution"
    ours: <timber windows|zinc roofing|clay pavers|solid oak doors>
    opening: >-
      The contractor wants to swap the <scene.ours> on <project> for something described only as "equal or better".
      The evidence is <a one-page brochure|a photograph taken on a phone|a data sheet for a different product>. The
      reason given is <lead time|price|a supplier who has stopped answering>.
    reply: >-
      <They can send a physical sample, test data and the warranty, set out line by line against our specification.
      Until then the <scene.ours> stay in the job.|The client chose the <scene.ours> from a sample and will notice.
      I'll turn it down as submitted, and ask when they actually tried to place the order.>
  - subject: Out of the central model, please
    opening: >-
      Could you sync and close <project>? You still own <every wall on the ground floor|the grid lines|the whole stair
      core> and I can't move anything.
    reply: <Sorry, I left it open on the other machine|I only went in to take one dimension>. Synced and relinquished.
    closing: I'm in. Thanks.
  - subject: Found behind the plaster
    find: <a cast iron column|a bricked-up arch|a painted shop sign|a run of green glazed tiles>
    opening: >-
      The strip-out in the old part of <project> has turned up <scene.find>, exactly where we drew <the accessible
      toilet|a new riser|the kitchen store>. It's in surprisingly good condition. The site manager has <boxed it in
      with ply|taped off the room|moved his people upstairs>, but he would like to know by <soon.near> whether it
      stays or goes. <I took photos with a tape in shot|It's on none of the old drawings|The labourer who found it is
      very proud>.
    reply: >-
      <Keeping it, if we possibly can. You don't get handed <scene.find> every day. I'll try flipping the plan on that
      side and show the client both versions.|It stays for now. The heritage officer will want to hear about
      <scene.find> before anyone touches it, so I'll ring her, then look for somewhere else to put what we drew.>
    closing: <I hoped you'd say that.|Good.> I'll measure it up properly.
  - subject: Stair doesn't add up
    out: <18|25|32> mm
    opening: >-
      With the thicker <screed|acoustic layer|stone finish> on the upper floor, the top riser at <project> comes out
      <scene.out> taller than the rest. The fabricator hasn't started.
    reply: >-
      Then let's spread the <scene.out> over the whole flight and reissue. One odd riser is how people fall. Worth
      rechecking the handrail height at the landing too.
  - subject: Competition boards
    image: <the dusk view|the long section|the exploded axonometric|the model photograph>
    opening: >-
      I've pinned the competition boards up by the kitchen. From three metres away the only thing that reads is
      <scene.image>, and we have <400|600|750> words of text no juror will get through. Would you be upset if I
      started again?
    reply: >-
      <Not at all. Give <scene.image> the whole first board and cut the text to captions. The site plan has to stay,
      because the rules ask for it.|Go ahead. Build it around <scene.image>, with one sentence that says what the idea
      is. Anything that needs a paragraph to explain can come off.>
    closing: New layout going up shortly. Bring a red pen.
  - subject: Overheating on the <scene.rooms>
    rooms: <top floor|west side|corner stair>
    opening: >-
      The thermal results for the next phase of <project> are in, and the <scene.rooms> fails by <30|55|80> hours a
      year. The engineer's answer is cooling. <External fins|Deeper reveals|Higher sills> would get us most of the way
      without it.
    reply: >-
      Let's fix it in the facade. Can they rerun the <scene.rooms> with your change plus <secure night vents|solar
      control glass|an exposed soffit>? I'd like to see that fail before anyone draws a chiller.
  - subject: Neighbour at <project>
    worry: >-
      <the stair window looks into her garden|the new wall will shade her greenhouse|the bin store is next to her
      kitchen>
    opening: >-
      A neighbour stopped me at the gate to say that <scene.worry>. She was perfectly polite, and had <our elevation
      printed out|her own measurements|a folder>.
    reply: >-
      <She may have a point. I'll draw a section through the boundary so we can show her the real distances, and I'll
      warn the client before we do.|I'll ask if we can come and look from her side of the fence. If she's right that
      <scene.worry>, it's far cheaper to deal with now than after a formal complaint.>
  - subject: Plotter
    opening: >-
      The plotter is <out of cyan, so every sky is pink|banding again|chewing the end of each roll>. Don't send it
      anything you care about before <soon.near>.
  - subject: Areas have shrunk
    lost: <14|22|37> square metres
    opening: >-
      I've remeasured the next phase of <project> from the model and we are <scene.lost> under the net area in the
      last report. It's nearly all <the thicker external wall|the second riser|the bigger lift shaft>. The client's
      appraisal still uses the old number.
    reply: >-
      They should hear it from us. Could you colour up a plan showing where the <scene.lost> went? I'll ring them once
      I have it.
    closing: Will do, old outline dashed over the new.
  - subject: Level threshold detail
    opening: >-
      Have we got a level threshold that has actually kept water out? I need one for <a roof terrace|an exposed
      entrance|a sliding door onto a balcony>.
    reply: >-
      <Use the one in the office library with the slot drain. Keep the membrane turned up behind the frame, and don't
      let anyone delete the overflow.|Take the one from our last housing job, as built and not as tendered. It has a
      channel right across the opening and has stayed dry for three years.>
    closing: <Found it.|Got it.> That saves me half a day.
  - subject: <project> payment claim
    trade: <roofing|drylining|external render|first-fix joinery>
    seen: <40|50|60>%
    opening: >-
      This month's claim has the <scene.trade> at <85|90|95>% complete. I walked it and would say <scene.seen>, being
      kind. A lot of it is still <on pallets|in its wrapping|stacked in the compound>.
    reply: >-
      <Send the cost consultant your photos and the <scene.seen>. Materials can be valued separately, but we can't
      certify <scene.trade> that hasn't been done.|Then I can't sign the certificate as it stands. Mark up a plan with
      what's actually fixed, and I'll walk the <scene.trade> with their surveyor. If it's <scene.seen>, it's
      <scene.seen>.>
  - subject: Tree in the render
    thing: <substation|roof plant|car park ramp|flue>
    opening: >-
      The visualiser has hidden the <scene.thing> behind a mature <oak|lime|plane tree> that does not exist. It does
      look better.
    reply: >-
      I'm sure it does. It has to come out: that view is going to the planners, and they need to see the
      <scene.thing>.
    closing: Felled.
  - subject: Concrete finish at <project>
    flaw: <honeycombing along the base|a pour line at eye level|rust marks from the tie wire>
    opening: >-
      The shutters are off the first exposed wall and there's no hiding it: we have <scene.flaw>. The foreman is
      offering to <skim the whole face|paint it grey|rub it up with cement>.
    reply: >-
      <Please ask him not to touch it. A bad repair will look worse than <scene.flaw>. I'd like trial patches
      somewhere hidden, and to know what changes before the next pour.|None of that, please. I'll look at it from
      three metres, as the specification says. If you can still see <scene.flaw> from there, we need a proper repair
      method in writing.>
  - subject: Turning circle
    thing: <basin|radiator|baby-change table>
    opening: >-
      In the accessible washroom at <project>, the <scene.thing> clips the wheelchair turning circle by <30|50|70> mm.
      It only showed once I drew the real product.
    reply: >-
      Good thing you drew it. Try the <scene.thing> on the other wall, and if that doesn't work, take the space from
      the cleaner's cupboard.
    closing: The other wall works. Revision clouded.
  - subject: <Carbon count|Where the carbon is>
    part: <basement|transfer slab|piled foundation>
    opening: >-
      First pass on embodied carbon for the new feasibility study: the <scene.part> alone is <28|34|41>% of the total.
      We've spent weeks debating the <cladding|insulation|roof finish>, which turns out to be about <3..7>%. I know
      the client is attached to the present layout, but I don't think anyone has ever shown them what it costs in
      these terms, and a <shorter grid|lighter top storey|smaller footprint> would change the picture more than any
      product we could specify.
    reply: >-
      <Then let's show them. One bar chart, with the <scene.part> in a different colour, next to your alternative. If
      it saves money as well, put that first.|I had no idea the <scene.part> was that much. Let's have the engineer
      check the quantities first, then put both options in the report with a cost against each.>
  - subject: Student crit
    opening: >-
      Fancy being a guest critic for my students? Second years, designing <a bathhouse|a ferry terminal|housing over a
      market>. Payment is a sandwich.
    reply: <Gladly|Go on then>, if the date works. Send me the brief, and tell them I'll be asking for sections.
  - subject: Rooflight leak
    where: <the upstand corner|the flashing lap|a fixing through the membrane>
    opening: >-
      There's water on the slab under the big rooflight at <project>. The roofer blames the glazier and the glazier
      blames our detail. My money is on <scene.where>.
    reply: >-
      Hose test, from the bottom up, with both of them watching. Stop at <scene.where> for a good ten minutes. The
      ceiling stays open until we know.
    closing: I'll set it up, and take a copy of the detail with me.
  - subject: Client has seen a picture
    wish: <a spiral stair|a green wall|black taps throughout|polished concrete floors>
    opening: >-
      The <project> client is back from <holiday|a trade fair|a weekend in a new hotel> and would now like
      <scene.wish>. "Only if it's no trouble."
    reply: >-
      <It's some trouble. I'll set out what adding <scene.wish> does to the cost and the programme, and we'll see if
      the feeling lasts. No redrawing yet.|It never is. I'll find out what they liked about the idea of <scene.wish>.
      There may be a way to give them that without reopening anything.>
  - subject: Setting out on grid <scene.grid>
    grid: <C|D|F|H>
    opening: >-
      Site is asking whether the partitions on grid <scene.grid> at <project> are dimensioned to the stud or to the
      finished face. Our <plan says one and the detail says the other|general note says both, impressively>.
    reply: >-
      Finished face. The corridor is at its minimum width there, so we can't lose the thickness of the boards. I'll
      correct the <drawing|drawing, and check the other floors for the same thing>.
  - subject: Model for the public exhibition
    stuff: <lime wood|grey card|cork>
    opening: >-
      I'm making the context model in <scene.stuff>, at <1:200|1:500>. Do you want our building in <white|brass|clear
      acrylic> so it stands out, or the same as its neighbours?
    reply: >-
      The same <scene.stuff>, please. Our whole argument is that it belongs in the street. Make it lift out so people
      can see what's there now.
    closing: Nice. I'll make the existing one as a swap-in.
  - subject: "Fire doors: certificates don't match"
    count: <6..14>
    opening: >-
      Of the fire doors delivered to <project>, <scene.count> have <vision panels larger than|different closers from|a
      bigger gap underneath than> the tested assembly. The supplier says it's "within the spirit" of the certificate.
    reply: >-
      Certificates don't have a spirit. They can produce test evidence for those <scene.count> as built, or replace
      them. I'll put that in writing to the contractor.
  - subject: Nesting birds
    opening: >-
      <Swallows|Starlings|Sparrows> have been seen going in and out of the old eaves at <project>. That bay of
      scaffold is taped off until the ecologist has had a look, so don't be surprised by the gap in the progress
      photos.
pay: [{low: 3300, high: 4400, what: salary}]
housing: [{low: 1100, high: 1550}]
supplier_trades+:
  - {who: <cast.engineer>, job: structural condition survey}
  - {who: <cast.engineer>, job: floor loading check}
  - {who: <cast.engineer>, job: retaining wall design}
  - {who: <cast.engineer>, job: roof truss assessment}
  - {who: <cast.services>, job: overheating study}
  - {who: <cast.services>, job: ventilation survey}
  - {who: <cast.services>, job: incoming supplies assessment}
  - {who: <cast.services>, job: heat pump feasibility study}
  - {who: <cast.costs>, job: cost plan check}
  - {who: <cast.costs>, job: life cycle costing}
  - {who: <cast.costs>, job: reinstatement valuation}
  - {who: <cast.costs>, job: tender comparison report}
  - {who: <cast.builder>, job: brick sample panel}
  - {who: <cast.builder>, job: opening-up work}
  - {who: <cast.builder>, job: trial pit excavation}
  - {who: <cast.builder>, job: window mock-up}
work_sagas:
  - over: <14|16|17>
    episodes:
      - mail: "Fenwick Road hall: tender returns"
        who: <cast.costs>
        thread:
          - they: >-
              Four tenders were received for the Fenwick Road school hall, and I regret that the lowest is <saga.over>
              per cent above my estimate. The lowest three lie within four per cent of each other, so I think we must
              accept that this is the market.


              The excess falls chiefly in three places: the timber roof (about half), the sliding wall, and
              preliminaries, every tenderer having priced for deliveries being barred at the start and end of the
              school day. My comparison is attached. The prices hold for sixty days. I have not yet informed the
              client, and suggest that we do so together.
          - me: >-
              Agreed, together, and soon. Please don't send her a list of cuts beforehand. I'd like to know what the
              school cares about before anyone starts at the top of the column and works down.
      - meeting: "Fenwick Road: over budget"
        who: [<cast.costs>, <cast.schools>]
        place: <cast.schools.organisation>
        notes: >-
          There is no more money. <cast.schools.first> was calm, and said she has already had to cancel one hall in
          her career.

          Must keep: the whole school seated at once, the kitchen, and a separate entrance for evening lettings, which
          pay for the heating.

          Doesn't mind about: the sliding wall (the last one jammed), the brick, the clock.

          On the timber roof she said that it was lovely and that it was ours, not theirs.

          We go back with a priced list.
      - dm: <cast.director>
        lines:
          - me: We have to look at a steel roof for Fenwick Road.
          - they: The roof is the building. Without it we have designed a shed with a serving hatch.
          - me: It's half the overspend.
          - they: Then find the other half twice. Have you tried making it smaller?
          - me: They need 420 children on the floor. I've drawn every one of them.
          - they: Talk to <cast.engineer.first> before you give it away. Please.
      - mail: Cheaper roof
        who: <cast.engineer>
        thread:
          - they: >-
              Had a go. It isn't the timber that's dear, it's that all nine trusses are different because of your
              sloping ridge, and each has its own steel nodes. Level the ridge, make them identical, use stock
              sections bolted in pairs. Any decent carpenter can build that on the slab. Gets you about two thirds of
              what steel would save. Bolts will show. Sketch attached, excuse the coffee.
          - me: >-
              I can live with bolts. The sloping ridge was there to get the high window at the stage end, so I'll have
              to find the light some other way. Sending it to <cast.costs.first> now.
      - page: "Fenwick Road: savings offered"
        text: >-
          Accepted: identical trusses with a level ridge; curtain in place of the sliding wall; render on the two
          hidden elevations; the clock omitted; the store left unplastered.

          Offered and refused by the school: a smaller kitchen.

          Not offered: thinner insulation, cheaper windows and the acoustic lining. None of these can be put back
          later, and a hall without the lining can't be used for teaching.

          This leaves us 2 per cent over. The new paving is separated out, so that it can wait for another year's
          budget.
      - mail: Trustees have said yes
        later: y
        who: <cast.schools>
        thread:
          - they: >-
              They approved it, by five to two, without the paving. The two against wanted to know why we paid for an
              estimate that was so far out, and I didn't have much of an answer, so expect a letter about that. The
              head is delighted and hasn't noticed the ridge. She did ask where the clock had gone. It turns out the
              parents have been raising money for it since last year, which nobody had told me. Can it go back in if
              they buy it themselves?
          - me: >-
              Yes. We'll leave a cable and a fixing plate in the gable. The letter is fair, and <cast.costs.first> and
              I will answer it jointly.
      - dm: <cast.director>
        lines:
          - they: I have seen the level ridge. It is a calmer building, I suppose.
          - me: You don't have to like it.
          - they: I don't, yet. Keep the first model, would you? Don't let <cast.assistant.first> cut it up for parts.
          - me: I'll tell him. The revised drawings go to <cast.costs.first> once the section is redone.
  - episodes:
      - mail: Mould at Garland Close
        who: <cast.housing>
        thread:
          - they: >-
              I write concerning the twenty-four flats at Garland Close, completed to your design two years ago. We
              have now received reports of black mould from seven households, principally in bedrooms. One tenant has
              an asthmatic child and has approached her elected representative.


              Our maintenance contractor attributes the problem to the drying of laundry indoors, and a leaflet has
              been issued. The tenants have not received this well. My committee has asked whether the design may be
              at fault, and I should be grateful for your comments.
          - me: >-
              I'm very sorry to hear it. I'd like to see the flats before commenting, including some that have no
              mould. Could you ask the tenants whether we may leave small sensors for a fortnight? I would hold off on
              any more leaflets.
      - dm: <cast.technical>
        soon: y
        lines:
          - they: I have seen the Garland Close letter. Our insurers must be told before you visit.
          - me: It isn't a claim.
          - they: It is a circumstance. If we wait until it is a claim, they may decline it.
          - me: Can I still go?
          - they: >-
              Certainly. Look, measure and be kind. Do not offer a view on whose fault it is in somebody's bedroom.
      - note: Garland Close visit
        text: >-
          Saw nine flats with <cast.green.first>. Mould in the outer corner of the bedroom in all seven, and worst
          behind wardrobes.

          Ventilation unit switched off in five. They are in the hall cupboard, against the bedroom wall, and sound
          like a bus idling.

          Filters black in every flat. Nobody had been told that there were filters.

          Flat 11 has the unit running, no laundry indoors, and still has mould, in a neat stripe where the balcony
          meets the wall.

          The mother in flat 6 has moved the cot into the living room.
      - mail: Garland Close readings
        later: y
        who: <cast.green>
        thread:
          - they: >-
              Two separate things.


              Units off: humidity above 75 per cent most of the night. They're noisy because they were left on boost
              at commissioning, and two have crushed ducts. That's the installer. Dirty filters are the landlord.


              The three end flats: the wall at the balcony bracket is five degrees colder than the rest. I checked our
              drawing. The thermal break is on the typical detail and missing from the end one. They built what we
              drew. That's us. Laundry is irrelevant in all of them.
          - me: >-
              I checked that sheet. Please write it up exactly as you have here, and I'll take it to
              <cast.technical.first>.
      - meeting: "Garland Close: our position"
        who: [<cast.technical>, <cast.director>, <cast.green>]
        place: Library
        notes: >-
          The insurers agree that we may give the client the whole report, including the end detail.

          Remedy for three flats: an insulated lining to the corner, about two days' work each. The cost is below our
          excess, so the practice pays.

          <cast.director.first> wondered about leading with the installer's faults. <cast.technical.first> said that
          the three causes go in the order of flats affected, with no adjectives.

          <cast.detail.first> to check the same junction on every job since.
      - mail: "Garland Close: findings"
        later: y
        who: <cast.housing>
        thread:
          - me: >-
              Our report is attached. There are three causes: ventilation units that were set up wrongly, filters that
              haven't been changed, and, in three flats, a cold bridge that results from an omission on our drawing.
              We will pay to correct the last. The tenants did not cause this, and I think they should be told so.
          - they: >-
              The committee notes the report and appreciates its candour. Works will be ordered, beginning with flat
              6. A letter will go to the tenants, although I am advised that it cannot use the word apology. I must
              tell you that the matter will be recorded in your performance review under our framework agreement.
      - channel: <team>
        later: y
        lines:
          - who: <cast.detail>
            says: Checked 11 jobs for the balcony bracket. Ten fine. One not built yet, now corrected.
          - who: <cast.green>
            says: >-
              Garland Close humidity is in the fifties in six flats. The seventh still turns the unit off, he says he
              can hear it.
          - me: Can he?
          - who: <cast.green>
            says: Yes. So can I. Don't put them against bedroom walls again.
  - episodes:
      - dm: <cast.graduate>
        lines:
          - they: >-
              Need to talk about my exam case study. I have to show I've run something on site and I've done 14 months
              of door schedules.
          - me: You've been to site.
          - they: To hold the tape.
          - me: >-
              That's true. The gatehouse repair at Wick Lane is about to start. Small, one contractor, a real
              contract.
          - they: Would I run it or would I watch you run it
          - me: Run it. I'd have to sign the certificates.
      - meeting: "Wick Lane gatehouse: handover to <cast.graduate.first>"
        who: [<cast.graduate>, <cast.contracts>]
        place: Small meeting room
        notes: >-
          <cast.graduate.first> chairs the site meetings, drafts all instructions and values the work with
          <cast.costs.first>. I countersign, and stay away from site unless she asks.

          <cast.contracts.first> went through the three things that catch people: notices have dates, nothing is
          agreed by nodding, and the builder's programme isn't ours to approve.

          <cast.graduate.first>'s other work has to go somewhere. Not solved.
      - mail: "Wick Lane: extra pointing"
        later: y
        who: <cast.builder>
        thread:
          - they: >-
              Just so it's no surprise on the next valuation, we've repointed the whole of the yard wall as instructed
              by your colleague on her last visit. 46 square metres in lime, at the contract rate plus a tower. Lads
              have made a nice job of it. I haven't had the paperwork yet, so if you could pop that over I'd be
              obliged. Thought I'd come to you directly as it's a fair sum.
          - me: <cast.graduate.first> is running this job, so please write to her. I'll ask her what was said.
      - dm: <cast.graduate>
        soon: y
        lines:
          - they: The foreman said that wall could do with pointing and I said yes it really could.
          - they: That's all. I was making conversation.
          - me: I believe you. Did you write anything afterwards?
          - they: No. It's a third of the contingency. I feel sick
          - me: I did the same with a drain. Go and see <cast.contracts.first>, then tell me what you propose.
          - they: Can't you just ring him
          - me: I could. Then he'll ring me for the rest of the job.
      - mail: "Wick Lane: oral instructions"
        who: <cast.contracts>
        thread:
          - they: >-
              <cast.graduate.first> asked me to confirm the position to you both.


              1. An oral instruction has no effect unless the contractor confirms it in writing within seven days. He
              did not.

              2. Strictly, therefore, nothing is due.

              3. However, the wall did need it, the client has the benefit, and about 18 square metres were in the
              contract already.

              4. The tower was on site for the chimney, and should not be paid for twice.


              She found points 3 and 4 herself. I have advised her to speak to the client before she offers anything.
      - dm: <cast.graduate>
        later: y
        lines:
          - they: Settled. 28 metres at the contract rate, no tower. Client agreed first.
          - me: How was <cast.builder.first>?
          - they: >-
              Called me young lady once and then got on with it. The client was worse actually. She said she'd have
              liked to be asked, and she's dropping the new gate to pay for it.
          - me: That's a real loss. Put it in the case study.
          - they: The whole thing? Won't they fail me?
          - me: It's the part they'll want to talk about.
      - note: Comments on <cast.graduate.first>'s case study
        later: y
        text: >-
          Chapter 3, on the wall, is the best thing in it. Leave it as it is.

          Chapter 2 is a summary of the contract that could have been written without leaving the office. Halve it.

          She says that supervision was "light, at times very". It is accurate and should stay. I never did move her
          other work, and her timesheets show 52-hour weeks. Raise that with <cast.director.first>.

          Sign her experience log.
  - episodes:
      - mail: A donor, with a condition
        who: <cast.trustee>
        thread:
          - they: >-
              I have some news, which I hope is good. A gentleman who made his fortune in cold storage has offered to
              pay for the whole of our new reading room at Amory House. He came to a concert, was rained on in the
              queue, and wrote the next morning.


              There is a condition. He would like it to have a portico, with columns, in memory of his wife, and he
              has sent a drawing on graph paper. I have told him that we have an architect, and that I would consult
              you. I should be glad of your real opinion, and then of your advice, if those differ.
          - me: >-
              My opinion is that four columns would look stranded on so low a building, and that they'd be unlikely to
              get consent next to the old house. My advice is that we meet him before saying so. Do you know why a
              portico?
          - they: I do not. It had not occurred to me to ask.
      - dm: <cast.director>
        lines:
          - they: I hear we are doing a temple.
          - me: We're having tea with a widower.
          - they: >-
              I have resigned from jobs over less. Do remember that our name will be on it far longer than his cheque
              lasts.
          - me: Without him there's no reading room at all.
          - they: I know. Take the site plan and some tracing paper, and let me know how you get on.
      - meeting: "Amory House: meeting the donor"
        who: [<cast.trustee>, <cast.heritage>]
        place: Amory House
        notes: >-
          He is 84 and sharp. The drawing is of the town library where he met his wife, both sheltering from rain. He
          has the column spacing right from memory.

          Doesn't care about the pediment. Cares that it is stone, that anyone can stand under it without a ticket,
          and that there's somewhere to sit.

          Dislikes our scheme, which he called a filling station.

          <cast.heritage.first> knew the library, which was demolished, and they talked for half an hour.
      - mail: The donor's library
        who: <cast.heritage>
        thread:
          - they: >-
              I have spent a most agreeable afternoon at the record office and found the contract drawings for his
              library, together with a photograph of the opening. It is a modest thing by a borough surveyor, and the
              columns are quite plain, without flutes. What he did not mention, and may have forgotten, is a stone
              bench running the entire length of the back wall, with a rounded nosing and a hot pipe beneath it. I
              suspect this explains its popularity with the young. Copies are on your desk. I should be careful how
              you show him the photograph, as it may be rather a shock.
      - todo: Draw the Amory House porch
        text: >-
          Six square stone piers along the whole front, flat roof, bench at the back. Deep enough to stay dry in.
          Pencil perspective with people in coats, no renders. Ask <cast.services.first> whether the bench can be
          warmed.
      - mail: His answer
        later: y
        who: <cast.trustee>
        thread:
          - they: >-
              He has had your drawing for a week and has now telephoned. He says that it is not what he asked for, and
              that square columns are posts. He also says that the bench is exactly right, and he was unable to go on
              for a moment. He will pay for it as drawn provided that the piers are round. I did not feel able to
              bargain further and I hope you will not ask me to.
          - me: >-
              I won't. Round and plain, then. They'll need to be a little fatter to look the same, and I'll send one
              revised drawing for him to keep.
      - channel: <team>
        lines:
          - me: Amory House is going ahead, with a stone porch.
          - who: <cast.director>
            says: With columns, I gather.
          - me: Six. Round.
          - who: <cast.detail>
            says: Solid or clad? Need to know for the gutter.
          - me: Solid. The downpipes will have to go at the ends.
          - who: <cast.landscape>
            says: Could somebody tell me where the path now arrives, when there's a moment?
  - episodes:
      - mail: Hours on Dyer Street
        who: <cast.contracts>
        thread:
          - they: >-
              I have been through the timesheets for the Dyer Street offices.


              1. We have spent 138 per cent of the concept fee and the concept is not signed off.

              2. Our appointment allows for three options. I count nine.

              3. Six were requested by <cast.developer.first> by telephone, mostly of <cast.director.first>.

              4. We have given no notice that any of this is additional, and the appointment requires notice
              beforehand.


              I can see no way to recover what is spent. I should like to prevent a tenth.
          - me: He asked for the tenth an hour ago. I haven't started it. I'll talk to <cast.director.first>.
      - dm: <cast.director>
        lines:
          - me: We have to tell <cast.developer.first> that further options are chargeable.
          - they: He has given us four buildings in ten years. One doesn't send a friend a taxi meter.
          - me: <cast.assistant.first> has redrawn that core every week since he arrived.
          - they: It's marvellous training.
          - me: It's 300 hours. Will you tell him or shall I?
          - they: Would you? Copy me in. Do go gently, he has had a difficult year.
      - mail: "Dyer Street: further options"
        who: <cast.developer>
        thread:
          - me: >-
              We've now drawn nine options against the three in our appointment. We won't charge for those. From here,
              each further one would be at hourly rates, and takes about thirty hours. The last five differ by less
              than one per cent in lettable area, so I wonder whether it would be more use to sit down and choose.
          - they: >-
              Surprised to get this. Never had it from your practice before. One per cent is a lot of money over 25
              years. There are other architects who'd be glad of the work. Put pencils down until I've spoken to
              <cast.director.first>.
      - dm: <cast.assistant>
        later: y
        lines:
          - they: Sorry, should I be doing anything on Dyer Street? I've been labelling the sample drawers
          - me: Not until we hear. It's nothing you did.
          - they: Is it true we might lose it?
          - me: >-
              We might. Could you pin up all nine at the same scale, with the area under each? Nothing new, only what
              we have.
          - they: Yes! I'll do them at 1:200 if that fits. Is the wall by the kitchen free?
      - meeting: >-
          Dyer Street: all nine on the wall
        who: [<cast.developer>, <cast.director>, <cast.assistant>]
        place: Studio pin-up wall
        notes: >-
          Frosty start. He had never seen them side by side, and took 4 and 9 for the same drawing.

          It came out that his letting agent keeps changing her mind between one tenant and several, and that he's
          been passing each call straight to us.

          <cast.assistant.first> pointed out that option 6 splits either way if the toilets move one bay.

          Chosen: 6, so amended. <cast.director.first> then offered the amendment free, before I could speak.
      - mail: Concept sign-off
        who: <cast.developer>
        thread:
          - they: >-
              Signed form attached for option 6. Agent is content. Your point about rates is noted for the future,
              though a phone call would have been better than a letter. For the next site I'll be getting fee bids
              from three firms, which my board has wanted for a while. You'll be one of them.
          - me: Thank you for the form. You're right about the phone call. We'll be glad to bid.
      - note: "Dyer Street: what it cost"
        text: >-
          Concept stage closed at 151 per cent of the fee. We might win a third of that back in later stages, if
          nothing moves.

          We have lost a client who never tendered us. <cast.director.first> hasn't said so, but he thinks it was my
          letter, and it partly was.

          Next time: number the options from the first, put "2 of 3" in the title block, and ring before writing.
  - firm: none
    episodes:
      - mail: Access at Pinfold Arts Centre
        who: <outsider>
        thread:
          - they: >-
              I use a powered wheelchair and went to a talk at Pinfold Arts Centre, which I see won you an award for
              inclusive design. I would like to tell you about my evening.


              The ramp is very handsome. The door at the top opens outwards, across the landing. The platform lift
              needs a key, which was with someone on her break. My space in the hall was on its own at the front, so
              my husband sat six rows back. In the toilet the alarm cord was tied up and the turning space held a high
              chair and a mop.


              I am not after compensation. I expect it all complies. I'd like one of you to come round with me.
          - me: >-
              Thank you for writing. I was the project architect and I'd like to come. We would pay you for your time,
              as we would any consultant. I'll ask the centre's chair to join us.
      - meeting: "Pinfold: walk round with a visitor"
        who: [<cast.trustee>, <cast.assistant>]
        place: Pinfold Arts Centre
        notes: >-
          It took 14 minutes from pavement to seat. On foot it takes two.

          Door: we drew a powered opener and it was cut to save money. I signed that and didn't change the swing.

          Lift: locked because children ride in it.

          The mop is in the toilet because we gave the cleaner no cupboard on that floor.

          Reception has a low section, but the card reader is wired to the high one.

          She liked the lighting and the acoustics, and said so.
      - dm: <cast.assistant>
        lines:
          - they: I keep thinking about the door. I checked it against the standard when I got back and it passes
          - me: It does. The landing is exactly the minimum.
          - they: So how would you ever know from a drawing?
          - me: Draw her chair on it at every step, including where her hand is. I didn't.
          - they: Could I do that for the jobs we have on now? In my own time if needed
          - me: In office time. Start with the entrances.
      - mail: What can be done at Pinfold
        who: <cast.trustee>
        thread:
          - me: >-
              There are five things. Three cost almost nothing: leave the lift unlocked, move the card reader, and
              untie the cord. A cleaner's cupboard can be formed under the stair. The door needs its opener, and two
              seats should come out of row F so that people can sit together. We'll do the drawings without charge.
          - they: >-
              The first three were done before I left the building. The trustees will pay for the opener and the
              cupboard. Row F is harder, as those are our best seats and the treasurer has worked out what they earn.
              I have been outvoted for the present, and shall bring it back when the membership of the committee is
              more favourable.
      - page: Following a wheelchair through a plan
        text: >-
          Do this at concept stage, and again after any round of savings.

          Start at the bus stop. Draw a powered chair, which is longer than the template, at each door, with the door
          open.

          Mark every point where the person must ask for help, and every point where they are parted from their
          companion.

          Find where the mop, the high chairs and the spare seats will live. If there is nowhere, they will be in the
          accessible toilet.

          When an item is cut, list what was relying on it.
      - mail: Pinfold, since your visit
        later: y
        who: <outsider>
        thread:
          - me: >-
              I wanted to let you know where things stand. The lift is unlocked, the opener is ordered and the
              cupboard is being built. I haven't been able to get the seating changed. We would also like to ask you,
              on the same paid basis, to look at two sets of plans that aren't built yet.
          - they: >-
              Thanks for being straight about the seats, though that was the one I cared about most. I'll look at your
              plans. Send them on paper, large, and don't explain them to me first.
  - episodes:
      - channel: <team>
        lines:
          - who: <cast.bim>
            says: heads up, the Corn Exchange survey and our model disagree by 180mm at the back wall
          - who: <cast.detail>
            says: Which way?
          - who: <cast.bim>
            says: building is smaller than we think
          - me: Which survey did we model from?
          - who: <cast.bim>
            says: the client's old one. new scan came in just now
          - who: <cast.detail>
            says: Lift shaft had 40 spare.
      - mail: Corn Exchange back wall
        soon: y
        who: <cast.engineer>
        thread:
          - they: >-
              Looked at the scan. Old survey isn't wrong, it was taken at floor level. Wall leans in 180 by the eaves.
              Question is whether it did that a century ago or is doing it now. No fresh cracks in your photos, but
              it's been painted. I want gauges on it and someone up a ladder to look at the truss ends. Nobody cuts a
              hole for a lift until then. Tell the client now, they never thank you for waiting.
          - me: I'll tell her. How long do the gauges need?
          - they: Ideally a year. I'll settle for a few weeks and some history.
      - mail: "Corn Exchange: a pause on the lift"
        who: <cast.trustee>
        thread:
          - me: >-
              The new survey shows that the rear wall leans inward at the top. Our engineer doesn't think there is any
              danger, but wants to know whether it is still moving before we cut into it. The lift as drawn won't fit
              in any case. We relied on an older survey when I should have pressed for a new one at the start.
          - they: >-
              I recall that you did suggest one, and that I thought it an extravagance, so we may share that. I have a
              dance class in that room. Would you please ask your engineer to tell me in one written sentence that
              they may continue?
          - me: She has, and it's attached.
      - mail: The wall, in 1931
        who: <cast.heritage>
        thread:
          - they: >-
              You asked whether anyone had noticed the lean before. They had. The market committee's minutes for 1931
              record that a grain hoist was removed, "the wall having been drawn over some seven inches thereby", and
              that two iron ties were inserted at the expense of the hoist's owner, who disputed it for three years.
              Seven inches is 178 millimetres. I have been up into the roof with a torch and both ties are there,
              under a great deal of pigeon. One has lost its nut.
          - me: >-
              That's a wonderful find. I'm sending it all to <cast.engineer.first>, who will want to see the ties
              herself. Is the roof hatch still unlocked?
      - meeting: "Corn Exchange: where the lift goes"
        later: y
        who: [<cast.engineer>, <cast.detail>, <cast.bim>]
        place: Small meeting room
        notes: >-
          Gauges haven't moved. With the minutes, <cast.engineer.first> is satisfied. New nut and plate on the second
          tie.

          The shaft can't stay against that wall. Moving it 200 into the room takes a bite out of the arch. A smaller
          car won't take a wheelchair and a companion.

          <cast.detail.first> suggested the old coal store, which needs a new opening but no steel, and comes out by
          the bar.

          Going with the coal store. <cast.bim.first> remodels from the scan, with the walls as they really are.
      - dm: <cast.bim>
        lines:
          - they: corn exchange remodelled. nothing in it is square. 4 days
          - me: Thank you. Does anything else not fit?
          - they: bar counter, by 25. and the first floor falls 60 end to end
          - me: The dancers must know that already.
          - they: can we have a rule, scan before we model. i've asked three times
          - me: I'll put it in the fee template so the client has to cross it out.
  - episodes:
      - mail: The corner at Sallow Green
        who: <cast.landscape>
        thread:
          - they: >-
              I went past Sallow Green the other day to see how the planting has taken, three years on, and stayed
              rather longer than I meant to. The birches are well. The square, though, which we were all so pleased
              with, had nobody in it for the whole hour. Meanwhile there were fourteen people round the back by the
              bin store, on kitchen chairs, and somebody has started beans up the fence. I don't say this as a
              criticism, since I drew the square. But we're about to propose the same thing for phase two and I wonder
              if we ought to find out why.
          - me: We ought. I can't get a fee for it, but I can give you <cast.assistant.first> for three days.
      - dm: <cast.assistant>
        later: y
        lines:
          - they: Back from Sallow Green. I counted people every half hour like <cast.landscape.first> said
          - they: "Square: 9 all day, mostly crossing. Bins: 64"
          - me: Did you talk to them?
          - they: >-
              They gave me lunch! The bins get sun after 3 and you can see the road, so you know when the kids are
              coming. And in the square you feel like you're on stage, all the windows look at you
          - me: We called that natural surveillance.
          - they: >-
              A few of them said that's what puts them off. I'll type up the counts and put the photos in the job
              folder
      - mail: Chairs at Sallow Green
        who: <cast.housing>
        thread:
          - they: >-
              I understand that a member of your staff has been interviewing residents. I would have appreciated
              notice. You should be aware that the gathering beside the refuse store obstructs the collection vehicle
              and has been the subject of complaints from the two nearest flats, one occupied by a night worker. The
              residents have been given notice to remove the furniture and planting. I trust that nothing was said to
              suggest otherwise.
          - me: >-
              I apologise, I should have asked you first. Nothing was promised. We hadn't heard about the night
              worker, and that matters. Would you hold the notice until we've shown you one drawing?
          - they: I can defer it for a month and no longer.
      - meeting: "Sallow Green: somewhere to sit"
        who: [<cast.landscape>, <cast.housing>]
        place: On site
        notes: >-
          Paced it out with the refuse crew. If the chairs move six metres along, onto two visitor parking bays, the
          lorry can turn and they are away from the bedroom window. Same sun, same view of the road.

          <cast.housing.first> can't give up two bays without amending the consent. One might be possible.

          Residents don't want fixed benches. They want a tap, and somewhere to lock the chairs.

          The night worker came down. He would like it to stop altogether.
      - dm: <cast.director>
        lines:
          - me: >-
              I want to drop the central square from Sallow Green phase two, and have three small places on the street
              side instead.
          - they: The square is on the cover of our brochure.
          - me: With nobody in it. The photographer brought the child.
          - they: >-
              Those places work because the people found them. If you design them they may go and sit somewhere else.
          - me: They might. I'd leave them half finished.
          - they: Draw both, at the same scale, and we can go through them before anything goes to the client.
      - mail: "Sallow Green: committee decision"
        later: y
        who: <cast.housing>
        thread:
          - they: >-
              The committee has agreed to the loss of one visitor bay, the provision of a tap, and a trial of six
              months, with no use after nine in the evening. The beans may remain. As to phase two, members prefer to
              retain the central square, which they consider to give the development a sense of identity. They have no
              objection to one smaller sitting area in addition, provided that it is met from the existing landscape
              budget.
          - me: Thank you. We'll make the square a little smaller to pay for it, and turn it to catch the later sun.
  - episodes:
      - mail: An invitation
        who: <cast.director>
        thread:
          - they: >-
              We have been asked, without competition, to design a private house on a headland, for a couple who
              appear to have no budget in the good sense. Nine bedrooms. They saw the boathouse in a magazine. I have
              walked the site and it is the most beautiful piece of ground I've been offered in thirty years. It would
              keep four people busy for two years, and I needn't tell you how the second half of next year looks. I
              should like you to run it. Come and see the photographs.
          - me: I'll come and look. Does it have any right to be built on? I thought that whole coast was protected.
          - they: There is a ruined cottage, which we would be replacing.
      - dm: <cast.green>
        lines:
          - they: Is it true about the headland house
          - me: It's an enquiry.
          - they: >-
              1,100 square metres for two people, six weeks a year. Heated pool. Our website says we turn down work
              like that.
          - me: It says we "challenge the brief".
          - they: I wrote it and that's what I meant. I won't work on it. Two others have said the same.
          - me: Have you told <cast.director.first>?
          - they: I'm telling you.
      - mail: Workload, in confidence
        who: <cast.contracts>
        thread:
          - they: >-
              You asked what happens if we decline the house.


              1. Signed work covers salaries for seven months.

              2. We have three bids out. On our usual record we shall win one.

              3. With one win and no house, we are short by about two posts next year.

              4. Those would in practice be the most junior.


              I offer no opinion on the house. I would only ask that those who object to it be aware of point 4, and I
              do not think that they are.
      - meeting: "Studio discussion: the headland house"
        who: [<cast.director>, <cast.green>, <cast.landscape>, <cast.graduate>, <cast.technical>]
        place: Studio, big table
        notes: >-
          <cast.director.first> showed the site and, to his credit, the workload figures.

          <cast.green.first>'s view is unchanged. <cast.graduate.first> said that it's easy to have principles about
          other people's jobs, and the room went silent.

          <cast.landscape.first> says the coast path crosses the plot, and the clients want it moved. Nobody else had
          noticed.

          No vote. We will offer a short study on our terms: half the size, on the cottage's footprint, path left
          alone. Nobody is made to work on it.
      - note: "Headland study: what to show"
        later: y
        text: >-
          Cottage walls kept as a sheltered court. House behind, one storey, below the skyline from the path.

          Four bedrooms, and a bunk barn that can be shut down and drained when empty. 480 square metres.

          No pool. There are steps to a cove.

          Show the view from the path first, since the planners will.

          I like it more than I wanted to.
      - mail: The headland
        later: y
        who: <cast.director>
        thread:
          - they: >-
              They were charming, gave me lunch, and have gone to someone else. It was the path. They could have borne
              the bedrooms, I think. They will pay for the study in full and she asked to keep your section. So it
              will be built after all, twice the size, by a firm that won't lose any sleep, and I am not certain what
              we have achieved. I don't blame you or anyone. We had better make those three bids very good.
          - me: >-
              I'm sorry. I know what that site meant to you. I've cleared time for the college bid and will have a
              draft for you to pull apart.
      - dm: <cast.green>
        lines:
          - they: Heard. I'm not celebrating.
          - me: I didn't think you were.
          - they: <cast.graduate.first> isn't speaking to me much.
          - me: Give it a while. Could you write the energy section for the college? It's a fifth of the marks.
          - they: Already started.
  - episodes:
      - mail: "<project>: plant room, sorry"
        who: <cast.services>
        thread:
          - they: >-
              I know I promised that I wouldn't ask again. We've now had the real dimensions for the heat pump buffer
              vessel on <project> and it's 300 taller than the catalogue said, and needs a clear metre in front for
              pulling the heater out. I've tried it every way round. Either the plant room grows by about four square
              metres or the door has to come off whenever it's serviced. Is the store next door very precious?
          - me: >-
              It's the only store, so yes. What if the metre in front is the corridor, with double doors? They'd be
              open for one morning a year.
          - they: That could work, if they're fire rated. I'll redraw it and send you the clear opening we need.
  - episodes:
      - dm: <cast.detail>
        lines:
          - they: <project> parapet. Your sketch doesn't work.
          - me: Which part?
          - they: Coping's 20 thick with no overhang. Water runs down the face. Stripes in two years.
          - me: I want a sharp edge against the sky.
          - they: Slope it inward. 5 degrees. Drip on the roof side.
          - me: Would you see it from the street?
          - they: No.
          - me: Do that then. Thank you.
  - episodes:
      - channel: <room>
        lines:
          - who: <cast.interiors>
            says: >-
              Samples for <project> are on the big table! Please look at them by the window, not under the strip
              lights
          - me: The green is much greyer than I remember.
          - who: <cast.interiors>
            says: Same green! It's next to the oak now
          - who: <cast.technical>
            says: What is the slip rating of the pale tile when wet?
          - who: <cast.interiors>
            says: I knew you'd ask. Not enough. There's a textured one coming
          - who: <cast.technical>
            says: Then please also ask for the test certificate and the cleaning instructions, for the file.
      - dm: <cast.interiors>
        later: y
        lines:
          - they: Textured tile came. I did the coffee and mud test and it shreds the mop
          - me: Anything in between?
          - they: A matt one, just passes, but only in a warmer colour. I think I like it better?
          - me: Leave it on my desk with the green.
  - episodes:
      - mail: "<project>: image for the agents"
        who: <cast.developer>
        thread:
          - they: >-
              Need one good picture of <project> for a brochure. The one you sent has a grey sky and the building next
              door in it. Can we have sun, lose the neighbour, and make the entrance look a bit wider. Soon as poss.
          - me: >-
              Sun, certainly. We can choose a viewpoint where less of the neighbour shows, but I won't remove it or
              widen anything, because people sign things on the strength of these. There's a good angle from the
              corner that we haven't used. Draft attached.
          - they: Corner one will do. Send it high res to the agents direct and copy me.
  - episodes:
      - mail: Your note on the <project> drawings
        who: <cast.technical>
        thread:
          - they: >-
              In checking the <project> set I find "contractor to ensure watertight" on nine sheets, and "by others"
              on fourteen. The first is not a detail, and would be read aloud with relish by opposing counsel. As to
              the second, I have asked around and there are no others. I have marked each in green. Some need only a
              reference to the specification, but four are junctions that nobody has yet thought about, and I should
              prefer us to do that thinking at a desk.
          - me: >-
              You're right. Most were copied in from an older job. I'll take the four with <cast.detail.first> and
              bring them back to you.
      - todo: Draw the four missing <project> junctions
        text: >-
          Canopy to wall, meter cupboard head, the foot of the movement joint, and the flue through the roof. At 1:5,
          with the order of work numbered.
  - episodes:
      - dm: <cast.assistant>
        lines:
          - they: Sorry, I've been asked to "do a quick section" through <project> and I've been on it for two days
          - me: Where did you cut it?
          - they: Through the middle
          - me: Is anything happening in the middle?
          - they: Not really. A corridor
          - me: >-
              Cut through the stair and a window. Print it however it is and bring a pencil, I've got twenty minutes.
  - episodes:
      - meeting: "<project>: advice from the planners"
        who: [<cast.heritage>, <cast.graduate>]
        place: Planning office
        notes: >-
          A new case officer, the third. She hadn't seen her predecessor's notes, so we started again.

          Comfortable with the massing. Wants the roof plant screened and drawn on every elevation.

          Asked for materials that "respond to the context". Pressed, she meant red.

          The proposed changes can go in as an amendment, provided that no window moves nearer a boundary.

          None of this binds them. <cast.graduate.first> sends our note of the meeting, so that a record exists.
  - episodes:
      - mail: Toilets, of all things
        who: <cast.schools>
        thread:
          - they: >-
              Could I pick your brains? We're redoing the pupils' toilets at one of our secondaries, too small a job
              for you really. The head wants them open to the corridor, with full-height cubicles and shared basins,
              because that's where all the bullying happens. Some parents are very unhappy and I have a meeting with
              them coming up. You did this at another school, I think. Did it work, and what would you do differently?
          - me: >-
              It did reduce trouble, and the caretaker says that damage stopped almost entirely. Two things we got
              wrong: each closed cubicle needs its own extract, and the older girls disliked washing in public view,
              so some stopped going at all. I'd put a small basin inside a few cubicles and keep one conventional
              room. Ask the pupils, without staff present.
          - they: That last part is really helpful, thank you. Nobody has asked them.
  - episodes:
      - channel: <team>
        lines:
          - who: <cast.bim>
            says: who named a file "final_FINAL_use this one_b"
          - who: <cast.director>
            says: I fear that may have been me.
          - who: <cast.bim>
            says: it went to the client. it's older than the one called final
          - me: Does it differ in anything that matters?
          - who: <cast.bim>
            says: stair's on the other side
          - me: I'll ring them now. Please supersede it properly so there's a record.
  - episodes:
      - mail: "<project>: allowance for external works"
        who: <cast.costs>
        thread:
          - they: >-
              In updating the <project> cost report I note that the external works are still carried at the allowance
              made before there was a landscape design. The current drawings show natural stone throughout, two
              retaining walls and a rill. I have measured these, and they come to a little over twice the allowance. I
              do not wish to issue the report without giving you an opportunity to comment, but it is due shortly and
              I cannot leave the old figure in.
          - me: >-
              Please put in the true figure, with a note that we are reviewing it. I'll speak to
              <cast.landscape.first>, who was never told what the allowance was.
      - dm: <cast.landscape>
        lines:
          - me: The <project> externals are at double the allowance. I should have given you the number.
          - they: It's usually this way round. I'd give up the stone quite happily, gravel is kinder to roots anyway.
          - me: And the rill?
          - they: The rill is the drainage. Take it out and you buy a tank. Do tell him that.
          - they: The only thing I'd beg for is the topsoil. Nobody can see it so it always goes.
  - episodes:
      - note: "Lunchtime talk: fire-stopping"
        text: >-
          The rep was better than most, and brought failed samples.

          A seal is only tested for a particular wall, hole and pipe. Mixed services through one opening are usually
          outside the test.

          Pink foam is almost never right.

          Holes need to be scheduled like doors, with spacing between them, before anyone drills.

          Ask <cast.bim.first> whether the model can list every penetration of a compartment wall.

          One hour for my training record.
  - episodes:
      - mail: "<project>: sequence"
        who: <cast.builder>
        thread:
          - they: >-
              Our planner's been looking at the <project> drawings you sent for comment. The big pane by the entrance
              is 4.2 by 2.9 and there's no way to get it there once the canopy's up, so it has to go in first and sit
              there while we swing steel past it. Also can't see how anyone replaces it afterwards. Not trying to
              spoil your elevation. Three panes would go through the gate on a trolley.
          - me: >-
              The replacement point persuades me. Three would put a joint at the door handle, so let me try two
              unequal ones. What's the largest that your trolley takes?
          - they: 2.4 wide, 300 kilos.
  - episodes:
      - dm: <cast.graduate>
        lines:
          - they: Who's presenting <project> at the client meeting?
          - me: I was going to.
          - they: I drew all of it. Last time I was introduced as "helping".
          - me: Did I say that?
          - they: Yes.
          - me: I'm sorry. You take the plans and I'll do cost and programme. Run it past me once first?
          - they: Ok. Thanks.
  - firm: none
    episodes:
      - mail: Work experience for my daughter
        who: <outsider>
        thread:
          - they: >-
              My daughter is fifteen and has wanted to be an architect since she was small. Her school requires a
              week's placement and we have written to fourteen firms without an answer. We don't know anybody in the
              profession. She draws constantly and has made a model of our street out of cereal boxes, photo attached.
              She is quiet but would be no trouble. I would be grateful for even a day.
          - me: >-
              Thank you for the photograph. She has noticed that the street slopes, which many students don't. We take
              two pupils a year and can offer her a week next term. Our office will send the forms. She needs a pencil
              and flat shoes, and we'll cover her fares and lunch.
  - episodes:
      - channel: <room>
        lines:
          - who: <cast.green>
            says: <project> glazing is 58 per cent of the wall. Target was 35.
          - who: <cast.director>
            says: The rooms must have the sky.
          - who: <cast.green>
            says: Glass below desk height gives no useful daylight. It's a third of the total.
          - me: If we raise the sills to 700 and keep the heads, what do we get?
          - who: <cast.green>
            says: "41."
          - who: <cast.director>
            says: And a child, or a person in an armchair, sees a wall.
          - me: I'll try 450, deep enough to sit on. Numbers once it's drawn.
  - episodes:
      - meeting: "<project>: what the cleaners and caretaker need"
        who: [<cast.interiors>, <cast.detail>]
        place: Client's offices
        notes: >-
          First time anyone had asked them.

          The floor machine is 780 wide and has to be charged somewhere with a drain.

          Any light that needs a tower to reach will stay dead. We have six.

          No white grout, please. Wall-hung pans. A socket on every landing.

          Deliveries come when nobody is in, so they need a lockable lobby.

          <cast.detail.first> will move four of the lights. The two over the stair are still a problem.
  - episodes:
      - mail: "<project>: that column"
        who: <cast.engineer>
        thread:
          - they: >-
              You've rubbed out my column again. Grid C4. I can do without it but the beam goes from 350 to 700 deep
              and the floor will be lively. Or I move it 900 into the wall of the store and nobody ever sees it. Your
              pick, but tell me, don't just leave it off the plan.
          - me: >-
              It wasn't deliberate this time, it was on a hidden layer. Into the store wall, please. Does that change
              anything below?
          - they: Pad gets a bit bigger, about 200 each way. I'll update the foundation plan and reissue.
  - episodes:
      - dm: <cast.contracts>
        lines:
          - they: Your timesheet has 19 hours against "general". I cannot charge general to anybody.
          - me: It was mostly phone calls.
          - they: About what?
          - me: <project>, largely. And a bid.
          - they: Then 1. please say so, and 2. if it was the client changing things, please say that too.
          - me: I'll go through my call log.
  - episodes:
      - mail: "Framework renewal: social value"
        who: <cast.housing>
        thread:
          - they: >-
              Consultants wishing to remain on our framework are required to submit a statement of social value, not
              exceeding 800 words, with measurable commitments. I would draw your attention to the fact that your
              previous statement undertook to provide four school workshops a year. Our records show one. Bidders will
              on this occasion be scored on delivery as well as on intention, and you may wish to bear that in mind.
          - me: >-
              Your records are right. We ran one and let the rest slide. We'll say so in the statement and promise
              two, with names against them.
      - todo: Write the social value statement
        text: >-
          Only what we will really do: two workshops, one paid placement, and a drawing surgery for tenants' groups.
          Ask <cast.landscape.first> and <cast.graduate.first> before naming them.
  - episodes:
      - channel: <team>
        lines:
          - who: <cast.interiors>
            says: Library clear-out! Anything from a firm that no longer exists is going in the skip
          - who: <cast.heritage>
            says: >-
              I must ask you to spare the ironmongery catalogues. They are the only means of identifying half the
              hinges in this city.
          - who: <cast.interiors>
            says: One shelf. The carpet tiles are going to a nursery
          - who: <cast.detail>
            says: Keep the cutaway window.
          - me: Can someone check behind the plan chest for my scale rule while it's out
          - who: <cast.interiors>
            says: Will look! If anyone wants anything kept, put a sticker on it before the skip comes
  - firm: <Northlight|Plumbline> Photography
    episodes:
      - mail: Photographing the boathouse
        who: <outsider>
        thread:
          - they: >-
              I have the shot list, thanks. A couple of things before I book. The river front only gets sun early, so
              I'd want to be inside by six, and I need someone with keys. Do you want it cleared or as used? Most
              architects ask me to take out the kit and the notices. I'll do either, but moving twenty boats is half a
              day. The licence covers your own website and awards. Magazines pay me separately.
          - me: >-
              As used, with the rowers if they'll agree. You may move the yellow bin. I'll come with the keys myself.
              Could you take one straight-on picture of the back as well? It's dull, but we never have one when we
              need it.
  - episodes:
      - page: "<project>: decisions and who made them"
        text: >-
          Started because the same questions keep reopening.

          Entrance stays on the side street. Client's choice, for the drop-off.

          Stair is enclosed. Ours, after fire advice, and it saves a second lobby.

          No suspended ceilings in the main spaces. Joint. The client has seen photographs of exposed ducts and
          accepted them.

          Gutters outside the wall line. Ours, and not open to review.

          Still undecided: who holds the keys to the side gate, which affects the escape route.
  - episodes:
      - dm: <cast.director>
        lines:
          - they: I left a little sketch on your desk about <project>. Only a thought.
          - me: I saw. It moves the entrance.
          - they: It rather wants to be moved, don't you think?
          - me: >-
              It's better. It's also three weeks of redrawing for four firms, and the client has signed off the other
              one.
          - they: Ah.
          - me: Could I steal just the seat by the door? That fits as it is.
          - they: Yes, do. Leave the rest as it is, and show me when it's drawn.
  - episodes:
      - mail: Lettering
        who: <cast.trustee>
        thread:
          - they: >-
              A small matter, on which the trustees have spent longer than on the roof. We have forty-one donors to
              acknowledge in the foyer. Some wish to be ordered by generosity and some alphabetically, one wishes to
              be anonymous but prominently, and I am told that there will be more. Is there a dignified way of doing
              this that does not need to be recarved every year?
          - me: >-
              I'd suggest one glazed tile for each, all the same size, set in a band at eye level in the order in
              which they gave. Blanks fill the rest, and can be swapped one at a time. <cast.interiors.first> knows a
              maker who will do single firings. I'll send a full-size paper version for you to pin up.
          - they: >-
              Thank you, I shall propose it. Could you let me have a price for each tile, and tell me how many letters
              will fit?
  - episodes:
      - meeting: Debrief on the lost clinic bid
        who: [<cast.director>, <cast.contracts>]
        place: Library
        notes: >-
          Third of six. Top on design, fifth on "understanding of the client's needs", middle on fee.

          Their comments: we spoke for 26 of our 30 minutes, and the people who would do the work didn't speak at all.
          The winner brought a nurse.

          <cast.director.first> thinks that it was decided beforehand. <cast.contracts.first> says the bid took 190
          hours.

          Next time: two speakers at most, half the slides, and visit their present building first.
  - episodes:
      - dm: <cast.bim>
        lines:
          - they: <project> model is 900mb and takes 11 min to open
          - me: What's in it?
          - they: found it. someone downloaded a chair with every screw modelled. there are 240 of them
          - me: Oh no. I think that was me.
          - they: it was. swapped for a box with a back
          - they: 310mb now. reload before you do anything else, and use the furniture in our own library please
  - episodes:
      - mail: Where the switches go
        who: <cast.services>
        thread:
          - they: >-
              We've put our sockets, switches, sensors and call points on the <project> plans, and I thought I'd
              better warn you before you open them. The wall facing the entrance has twelve things on it, at five
              different heights. Each is where its own standard says it should be. I do realise that it's the wall
              you've been keeping blank. I'm happy to shuffle whatever can legally be shuffled if someone will sit
              with me for an hour.
          - me: >-
              Thanks for the warning. <cast.interiors.first> will draw the wall with everything on it, and we'll
              gather what we can on one panel round the corner. Which ones really can't move?
          - they: The fire panel and the call point. The thermostat can, it's in the sun there anyway.
  - episodes:
      - note: Year-end inspection, Tolley Street
        text: >-
          Walked it with the caretaker. 23 items, mostly shrinkage cracks and door closers.

          Real ones: ponding on the canopy, as the outlet is at the high end. One window has never opened, because the
          blind is in the way.

          The staff room is being used as an office, and the staff eat in the corridor by the big window.

          The oak outside has gone grey in patches and they think it's a fault. I did tell the client, but that person
          has left.

          List to <cast.builder.first>.
      - mail: Tolley Street defects
        who: <cast.builder>
        thread:
          - me: >-
              The list from the year-end inspection is attached: 23 items, of which the canopy is the only one of any
              size. Once they are done we can release the rest of the retention.
          - they: >-
              Will do 21. The blind was the client's own supplier. Canopy's built to your levels, I've got the drawing
              here, so I'll move the outlet but not for nothing.
          - me: >-
              Agreed on the blind. Our drawing shows a fall the other way, so one of us has the wrong revision. Which
              letter is yours?
  - episodes:
      - channel: <room>
        lines:
          - who: <cast.assistant>
            says: >-
              Does anyone know where north is on <project>? I mean I know, but the site plan and the floor plans have
              different arrows
          - who: <cast.bim>
            says: project north vs true north. 23 degrees
          - who: <cast.green>
            says: Which did you use for the shadows?
          - who: <cast.assistant>
            says: The floor plan one
          - who: <cast.green>
            says: Then they're an hour and a half out.
          - me: Have those gone anywhere? If not just rerun them. Good thing you asked.
          - who: <cast.assistant>
            says: Not gone. Rerunning now, sorry
  - episodes:
      - mail: Quick look at a site
        who: <cast.developer>
        thread:
          - they: >-
              Been offered an old dairy depot, plan attached. Agent says 40 flats. Bids close shortly. Can you tell me
              if he's dreaming. Don't spend long.
          - me: >-
              I've spent an hour. It's 27 metres deep with gardens on two sides, so you can't have windows facing both
              ways at any height. I make it 26 flats on four floors, or 29 if the substation can be moved. There's
              also a dotted line across the corner of the title plan that your lawyer should look at. This is a sketch
              on an agent's plan, so please don't bid on it alone.
          - they: Doesn't work under 34. Leaving it. Thanks.
  - episodes:
      - dm: <cast.technical>
        lines:
          - they: Have you a moment? You wrote "approved" on the steelwork fabricator's drawings.
          - me: They looked fine.
          - they: Did you check the bolts?
          - me: No, only the setting out and what shows.
          - they: >-
              Then write that. "No comment on appearance or setting out." If you approve it, you have approved the
              bolts.
          - me: I'll reissue them now.
  - episodes:
      - meeting: "<project>: workshop with the people who will use it"
        who: [<cast.interiors>, <cast.assistant>]
        place: Community room
        notes: >-
          Nineteen came. We taped the main room out on the floor at full size, which worked far better than the plans.

          Everyone thought it was too small until we put the chairs in.

          Strong feeling about having somewhere to wait without being looked at. Coats and bags came up five times.

          One man wanted to talk only about parking, and did.

          Nobody under thirty came, so we need another way to reach them. <cast.assistant.first> is typing up the
          cards.
  - episodes:
      - mail: Paint scrapes
        who: <cast.heritage>
        thread:
          - they: >-
              The analysis of the paint from the assembly room has come back, and I fear it will please nobody. There
              are nineteen schemes. The tasteful stone colour, which the client believes to be original and has
              already had printed on the tea towels, dates from 1974. The first scheme was a strong pink, with the
              mouldings picked out in chocolate. We are under no obligation to reinstate it, but I do not think we can
              go on describing the other as a restoration.
          - me: >-
              I'd love to see the pink. Let's paint one bay and let them decide in front of it. If they keep the stone
              we'll simply call it redecoration.
home_sagas:
  - firm: <Harker|Millbank|Aldous> Timber
    learn:
      key: woodwork
      value: built the living room shelves with Dad, and now has his block plane
    episodes:
      - chat: <cast.partner>
        lines:
          - they: The books have been in boxes for two years. I'm buying shelves.
          - me: I'm nearly there with the design.
          - they: You said that about version 6.
          - me: The alcove isn't square, it's harder than it looks
          - they: One month. Then I go and get the white ones with the holes down the side.
          - me: Understood.
      - chat: <cast.dad>
        lines:
          - me: If I sent you a drawing of some shelves, would you tell me if they can be made?
          - they: Received. They can be drawn.
          - me: Meaning?
          - they: No fixings shown. 1200 span in 18 thick will sag. Landlord will not want it glued to his wall.
          - they: Make it free standing. 25 thick. I could come over.
      - mail: Cutting list, birch ply
        who: <outsider>
        thread:
          - me: >-
              Could you cut the attached list from 25 mm birch ply, and deliver it to a second-floor flat? The grain
              should run along the length of every piece.
          - they: >-
              We can. It comes to three sheets and a bit, so you'd be paying for four. If your shelves were 295 deep
              instead of 310 it would all come out of three. That would be 372 with cutting, taken by card on order.
              Delivery is to the street door only, the driver has a bad back.
          - me: 295 it is. I should have seen that.
      - paid: <saga.firm>
        costs: 372
        category: home
        text: Birch ply, cut to size
      - event: Building the shelves with Dad
        place: Home
      - chat: <cast.sister>
        soon: y
        lines:
          - me: Dad's just gone. He had me do all the cutting. Said it was so I'd learn.
          - they: that's nice?
          - me: He couldn't hold the screws. He kept dropping them and blaming the screws.
          - they: oh
          - they: he had me open a jar last time and said his hands were wet
          - me: I didn't say anything. I don't know if I should have.
      - chat: <cast.dad>
        later: y
        lines:
          - me: Oiled and loaded. No sag. You left your block plane here.
          - they: I did not leave it. It is for you.
          - me: Dad, you've had that since your apprenticeship.
          - they: It wants using. Lay it on its side, never on its face.
          - me: Thank you. Would you get someone to look at your hands?
          - they: It is arthritis. I have been. Send a photograph of the shelves.
  - learn:
      key: sister's kitchen
      value: drew a kitchen for <cast.sister.first>, who built it her own way
    firm: Corner Stores
    episodes:
      - chat: <cast.sister>
        lines:
          - they: tiny favour
          - they: can i knock down the wall between my kitchen and the other room
          - they: i've tapped it and it sounds hollow
          - me: Please don't do anything. What's above it?
          - they: the upstairs people
          - me: I'll come and look. Put down whatever you're holding.
      - event: Measure <cast.sister.first>'s kitchen
        place: <cast.sister.first>'s flat
      - note: <cast.sister.first>'s kitchen
        text: >-
          The wall is studwork, but the joists upstairs lap over it, so it's carrying them. A beam would take her
          whole budget.

          Better: keep the wall, move the door 600, and make a wide hatch between two studs. Table goes under the
          window. Sink stays where it is.

          She wants an island. The room is 2.4 wide.

          Three options drawn, with B obviously right.
      - chat: <cast.sister>
        lines:
          - they: thank you for the drawings they're so beautiful
          - they: i'm going to do sort of A but with an island
          - me: There'd be 550 each side. You couldn't open the oven.
          - they: a small one. on wheels
          - me: Why ask me, then?
          - they: i asked if the wall would fall down!! you did the rest
          - they: you always do this, you did it with my wedding invitations and i didn't even get married
      - chat: <cast.partner>
        lines:
          - me: Was I overbearing about the kitchen?
          - they: You made a model.
          - me: A rough one.
          - they: It had her in it. It's her flat. She's never had one before.
          - me: I'll ring her.
          - they: Do. She's usually in after six. Are you picking up the shopping or am I?
      - event: See <cast.sister.first>'s new kitchen
        later: y
        place: <cast.sister.first>'s flat
      - group: <family>
        soon: y
        lines:
          - who: <cast.sister>
            says: thank you both for coming!! first visitors
          - who: <cast.dad>
            says: Hatch is well made. Who did it.
          - who: <cast.sister>
            says: me and a video
          - me: The yellow is really good. I wouldn't have dared.
          - who: <cast.sister>
            says: and the island?
          - me: It has to be moved to open the oven. But we all stood round it the whole time.
  - firm: <Foundry|Lantern|Old Post Office> Gallery
    learn:
      key: drawing
      value: showed a drawing of <cast.partner.first> asleep in an open exhibition
    episodes:
      - chat: <cast.sketcher>
        lines:
          - they: I looked through your sketchbook while you were washing your hands. Sixty pages and not one person.
          - me: There are people.
          - they: There are little upright marks to show how tall the doors are.
          - they: The open exhibition is taking entries. Put in something with a face. I dare you.
          - me: I'm no good at faces.
          - they: No, you aren't. That's why it might be interesting.
      - note: Faces
        text: >-
          Tried <cast.partner.first> reading: looks like an elevation. I keep ruling a centre line.

          Tried with a brush so that I couldn't measure. Worse, but more like her.

          She came in from a long list and fell asleep in her coat, with the mark of the theatre cap still on her
          forehead. Twenty minutes, soft pencil. Didn't rub anything out.
      - chat: <cast.partner>
        lines:
          - me: Would you mind if I entered the one of you asleep?
          - they: I look about ninety.
          - me: You look tired. It's the only good drawing I've done in years.
          - they: People from work go to that gallery.
          - they: Ok. Don't put my name on it. And it's not for sale.
      - paid: <saga.firm>
        costs: 20
        category: leisure
        text: Open exhibition, two entries
      - mail: "Open exhibition: your entries"
        later: y
        who: <outsider>
        thread:
          - they: >-
              Thank you for entering this year's open exhibition. We received 412 works and have room for 130. The
              selectors have accepted "After a Long List" (pencil). They were unable to include "Gasholder, North
              Elevation" (ink). Accepted works must be delivered framed, with mirror plates and no clip frames. Please
              collect unselected work at the same time, as we have nowhere to store it.
          - me: Thank you, I'm delighted. Please mark it as not for sale.
      - event: Open exhibition with <cast.partner.first>
        place: <saga.firm>
      - chat: <cast.sketcher>
        soon: y
        lines:
          - me: They've hung it by the fire extinguisher. I couldn't find yours?
          - they: Not accepted. First time in eight years.
          - me: Oh no. Why didn't you say?
          - they: Because you'd have been tactful all week. I'm cross and it will pass.
          - they: The hand is wrong, by the way. The rest is very good.
  - learn:
      key: own practice
      value: turned down a partnership with <cast.classmate.first>, and still wonders about it
    firm: Corner Stores
    episodes:
      - chat: <cast.classmate>
        lines:
          - they: Got a proposition. Not over text. I'm buying.
          - me: You've never bought anything.
          - they: Exactly. That's how serious it is
      - event: Meet <cast.classmate.first>
        place: The Copper Pan
      - note: What <cast.classmate.first> is offering
        soon: y
        text: >-
          Half his practice, both names on the door. He has two extensions, a dentist's, and a maybe on a small
          chapel.

          He wants someone who can finish things, and said so.

          He paid himself about two thirds of my salary last year, and nothing in two of the months.

          For: I'd choose the work. The chapel. I am not getting younger.

          Against: extensions. Chasing money. We fell out over a shared model at 22 and didn't speak for a term.
      - chat: <cast.partner>
        lines:
          - they: I've done the sums. We could manage a year if I take extra lists and we don't go anywhere.
          - me: You'd do that?
          - they: If you want it. I can't tell if you do.
          - me: Nor can I. I liked being asked.
          - they: That's not the same thing.
          - they: I'm not deciding it for you, you'd blame me either way.
      - chat: <cast.dad>
        lines:
          - me: Were you ever sorry you didn't set up on your own?
          - they: I did set up on my own. Before you were born. Three years.
          - me: I never knew that. What happened?
          - they: Nothing happened. I was in the office every night and another man was doing the joinery.
          - they: It suits some people. Ask to see his accounts before you decide anything.
      - mail: Your offer
        later: y
        who: <cast.classmate>
        thread:
          - me: >-
              I've gone round and round, and the answer is no. I like big, slow public buildings and I would miss
              them, and I think I'd take it out on you. It's the best compliment I've had in this job. If the chapel
              comes off I'd gladly look over the drawings as a friend.
          - they: >-
              Thought so when you asked about the pension. Can't pretend I'm not fed up, I'd more or less designed the
              letterhead. You'll be running someone else's jobs at sixty, you know that. Give me a few weeks before
              you're nice to me.
      - chat: <cast.classmate>
        later: y
        lines:
          - they: Got the chapel.
          - me: That's wonderful. I mean it. I'm also sick with envy.
          - they: Good.
          - they: What do you know about lime plaster
          - me: A bit. One of our conservation people knows much more. Send me some photos of the walls and I'll ask.
  - firm: <Ashgrove|Ferry Road|St Brede> Residents Association
    learn:
      key: local campaign
      value: helped to save the old tram shelter, though not as a book exchange
    episodes:
      - chat: <cast.local>
        lines:
          - they: >-
              They're going to pull down the old tram shelter! I said you'd write something. I hope that's all right
          - me: Said to whom?
          - they: Only the meeting. About forty people
          - me: I haven't even looked at it properly.
          - they: Well now's your chance! I've told them it's probably by someone
      - event: Look over the tram shelter
        place: Tram shelter
      - note: Tram shelter
        soon: y
        text: >-
          Cast iron, eight columns, from a foundry catalogue. It isn't by anyone.

          Ironwork is sound except at two feet. Roof boards are rotten because the gutter has a tree in it.

          Smells bad. The woman in the house behind came out to say she wants it gone: people drink there at night and
          she can't let her son play in front.

          The solid back panel is a later addition, and it's what makes it a hiding place.
      - mail: Your statement on the shelter
        who: <outsider>
        thread:
          - they: >-
              Thank you for the draft, which the committee read with interest. Some members were disappointed by the
              phrase "a standard product of no great rarity", and by the paragraph on antisocial behaviour, which they
              feel helps the other side. Could these be removed? We had hoped for something more along the lines of "a
              jewel".
          - me: >-
              I'd rather keep both. The officers will know that it's a catalogue piece, and will believe the rest more
              readily if we say so. The neighbour has a real grievance, too. My case is that repair costs about the
              same as demolition and new paving, and that taking out the back panel deals with her problem. I can add
              that it's graceful, because it is.
      - chat: <cast.local>
        later: y
        lines:
          - they: They're keeping it!! Your costs did it apparently
          - me: And the back panel?
          - they: Coming out. So there's no wall for my book exchange, which I'm trying to be big about
          - me: Sorry. Is the neighbour pleased?
          - they: >-
              She says she'll believe it when she sees it. We have to paint it ourselves by the way. I've put you down
      - event: Painting the tram shelter
        place: Tram shelter
      - paid: Corner Hardware
        soon: y
        costs: <18..27>
        category: home
        text: Wire brushes and white spirit
  - firm: <Calder|Greystone|Whitlow> Memorials
    learn:
      key: Mum's stone
      value: drew the lettering for Mum's headstone
    episodes:
      - group: <family>
        lines:
          - who: <cast.dad>
            says: It is time your mother had a proper stone. The wooden one has gone at the foot.
          - who: <cast.sister>
            says: oh dad. yes
          - who: <cast.dad>
            says: I have a brochure. They are all shiny.
          - me: Would you like me to draw something?
          - who: <cast.dad>
            says: That is why I am writing.
      - note: Mum's stone
        text: >-
          Cemetery allows 900 high, and no kerbs.

          Slate or a grey sandstone, honed. Something that takes lichen.

          Dad wants name and years only. <cast.sister.first> wants "she never sat down", which is what everybody said
          at the funeral.

          Her name has two awkward letter pairs. Drawn it fifteen times.

          Had to stop for a while after doing the second date.
      - chat: <cast.sister>
        lines:
          - they: he says my line makes her sound like a servant
          - me: I think he feels it's about him. That he let her.
          - they: oh god. i never thought of that
          - they: i just meant she was always dancing about
          - me: Tell him that. Or it could go on the back, low down, for us.
          - they: i'll go round
      - mail: Drawing for a headstone
        who: <outsider>
        thread:
          - me: >-
              I attach a full-size drawing for my mother's stone, in slate, with a short line on the reverse. I'm an
              architect and have no training in lettering, so please tell me what's wrong with it.
          - they: >-
              It's a good deal better than most we are sent. You have spaced it by measuring and it wants doing by
              eye, so I would close up the first two letters and open the last. Your thin strokes are too thin for a
              chisel and would be gone in fifty years. With your leave I'll redraw it on the stone with a brush, and
              you can come and see before I cut. Your father has been in and paid, and says you are not to be told how
              much.
      - event: See the lettering before it is cut
        later: y
        place: <saga.firm>
      - group: <family>
        soon: y
        lines:
          - me: >-
              I've seen it drawn out on the slate. The cutter has changed nearly every letter a little, and it's much
              better.
          - who: <cast.sister>
            says: is the back on
          - me: Yes. "Always dancing about."
          - who: <cast.dad>
            says: That is correct. She was.
          - who: <cast.dad>
            says: They say some months before it can be set. I will oil the wooden one meanwhile.
  - firm: Corner Stores
    episodes:
      - chat: <cast.partner>
        lines:
          - they: There's a brick in the freezer.
          - me: It's a frost test. It goes between the freezer and the sink.
          - they: It's on the peas.
          - me: Three more cycles.
          - they: Put it in a bag. And the tiles in the bath go back to your office, I've cut my foot.
          - me: Oh no, sorry. Is it bad? I'll take them all in.
  - firm: <Spoke|Freewheel|Chainring> Cycle Works
    episodes:
      - mail: Your bike is ready
        who: <outsider>
        thread:
          - they: >-
              We've done the brakes and cables as asked. The chain was well past it and had taken the cassette with
              it, so we changed both as agreed on the phone. The rear rim is getting thin and will want replacing
              within the year, sooner if you keep carrying whatever it is you carry on that side. Total is 118, card
              on collection.
          - me: Thanks. It's mostly stone samples. I'll collect it on my way home and think about the rim.
      - paid: <saga.firm>
        costs: 118
        category: transport
        text: Bike service, chain and cassette
  - firm: Corner Stores
    episodes:
      - group: <friends>
        lines:
          - who: <cast.classmate>
            says: Open day at the old pumping station. They're letting people up the tower for once.
          - who: <cast.local>
            says: Is it many steps?
          - who: <cast.classmate>
            says: "212"
          - who: <cast.sketcher>
            says: I'll come if you two promise not to discuss the handrail.
          - me: No promises. I'll book four.
      - event: Pumping station open day
        place: Waterworks Museum
        costs: 32
        category: leisure
  - firm: Corner Stores
    episodes:
      - chat: <cast.dad>
        lines:
          - they: What is the name of the stuff like putty that does not go hard.
          - me: Butyl? What's it for?
          - they: Greenhouse next door. She has had a quote for a new one. It only wants six panes bedding.
          - me: You're not going up a ladder?
          - they: It is a low greenhouse.
          - me: Ok. Get someone to hold it at least. Ask for butyl glazing compound, any hardware shop should have it.
  - firm: Corner Stores
    episodes:
      - chat: <cast.sister>
        lines:
          - they: walked past your library thing and told a stranger my family built it
          - me: I did the stairs and the toilets, eight years ago.
          - they: she said it's always too hot
          - me: It is.
          - they: she goes every day though, she does her crossword there. thought you'd like to know x
  - firm: <Clearview|Parkside|Merritt> Opticians
    episodes:
      - chat: <cast.partner>
        lines:
          - they: You held the menu at arm's length again.
          - me: It was grey on cream, 7 point.
          - they: I could read it. Book a test.
          - me: I've been printing my drawings a size up for months, if I'm truthful.
      - event: Eye test and reading glasses
        place: <saga.firm>
        costs: <140..190>
        category: health
      - chat: <cast.partner>
        soon: y
        lines:
          - me: Plus one and a quarter.
          - they: Tell me you didn't get round black ones.
          - me: Dark blue. They'll be ready in about a week. I hadn't realised how much I was squinting.
  - firm: Corner Stores
    episodes:
      - mail: "Reunion: do we have to"
        who: <cast.classmate>
        thread:
          - they: >-
              Our year's having a reunion and they want one slide each of "a project that defines you". Looked at the
              list. Two professors, one who does airports, and the one who failed structures now owns a hotel chain.
              I'll go if you go. Was thinking of showing a downstairs toilet I'm pleased with.
          - me: >-
              I'll go if they ever fix a date. Show the toilet. I counted, and in all this time I have finished five
              buildings, so I can't be choosy either. Is anyone in touch with our old tutor? I'd like to thank her
              while there's still the chance.
  - firm: Corner Stores
    episodes:
      - chat: <cast.local>
        lines:
          - they: >-
              A box has come in from a house clearance, all building books. One's full of fold-out drawings of roofs
          - me: Is it three volumes, brown cloth?
          - they: Two. Someone's pencilled all over them I'm afraid, sums mostly
          - me: That makes it better. How much?
          - they: 35 to you. I'll keep them under the counter, come by whenever
      - paid: Second Chapter Books
        costs: 35
        category: leisure
        text: Old building construction manuals
  - firm: Corner Stores
    episodes:
      - note: If we ever had a house
        text: >-
          <cast.partner.first>'s list: a bath, a door that shuts on my work, somewhere for wet coats, ten minutes from
          the hospital.

          Mine: morning light in the kitchen, a stair wide enough to sit on, one tree.

          At the present rate of saving, the deposit takes nine more years.

          She says she'd be happy with something ordinary and finished. I believe her.

          Agreed to stop looking at ruins online after ten at night.
  - firm: Corner Stores
    episodes:
      - chat: <cast.sketcher>
        lines:
          - they: River path on your next free day? Flat, thirty kilometres, soup at the lock.
          - me: Yes please. I've been at a desk for weeks.
          - they: You may stop for two buildings. Choose them in advance.
          - me: Does a bridge count?
          - they: We'll see how the time goes. Bring a spare tube, the path is rough past the weir.
      - event: River ride with <cast.sketcher.first>
        place: Lock Cottage Cafe
        costs: <11..17>
        category: dining
