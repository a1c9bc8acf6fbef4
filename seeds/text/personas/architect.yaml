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
equipment: [laser measure, large-format plotter, rendering workstation, thermal camera, moisture meter, hard hats,
  site tablets, foam cutter, resin printer, plan chest, sample shelving, virtual reality headset, wide-angle lens,
  safety boots, spray booth, pen displays, pin-up boards, survey tripod, light meter, cutting mats]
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
  write up the site meeting, sketch the parapet detail, log my training hours, run the clash report,
  cloud the latest revisions, check the ceiling plans against the lighting, order ironmongery samples,
  update the fee forecast, archive the superseded drawings, redline the stair details,
  check the window sizes against the survey, print the boards for the pin-up, renew my site induction,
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
