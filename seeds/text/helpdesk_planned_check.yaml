helpdesk_planned_checks:
  - only: bus_depot_supervisor
    title: Yard inspection
    findings: [Walkway markings <clear|worn by the wash|blocked by a parked van - moved>, <2..5> spill
        kits checked. <All full.|One refilled.>, 'Yard lights: <all working|one out over lane <1..6>>',
      Eyewash <in date|replaced>]
  - only: bus_depot_supervisor
    title: Vehicle spot checks
    findings: [<6..12> buses stopped at the gate, Defect cards <all signed|signed bar one - driver spoken
        to>, Ramps <all worked|fine but one hook missing>, <No tyre issues|One tyre near the limit -
        workshop told>]
  - only: clinic_manager
    title: Emergency bag and oxygen
    findings: [Oxygen <full|three quarters>. Spare is sealed., Defib self test OK. Pads <in date|expire
        soon - ordered>, Drugs all present. <Nothing|One item> expiring within 3 months, <Masks in all
        sizes|Child mask was missing - replaced>]
  - only: clinic_manager
    title: Cleaning audit
    findings: [<4..7> rooms looked at, <Dust on top of the curtain rails|High surfaces fine|Boxes on
        the floor in the store>, Soap and towels <all stocked|empty in one room>, Score <88..98>%]
  - only: electrician
    title: Van and tool check
    findings: [Tester <agrees with the check box|leads worn - swapped>, Steps and ladder <ok|ok but
        a foot is wearing>, Lock-off kit <complete|short one padlock>, Tyres and oil <fine|done - topped
        up>]
  - only: electrician
    title: Contract emergency light tests
    findings: [<18..44> fittings tested, <All came on|One slow to come on - watch it|One diffuser cracked>,
      Log books signed]
  - only: estate_agent
    title: Empty property visits
    findings: [<2..5> visited, <Post cleared and taps run|Meters read and photographed>, <No leaks or
        damage|One window left open after a viewing|One garden getting overgrown>]
  - only: estate_agent
    title: Key audit
    findings: [<70..95> sets on the hooks, <2..7> signed out to contractors, <All accounted for|One
        untagged set - identified|One found in the office car>]
  - only: hotel_manager
    title: Fire walk
    findings: [Exits <clear|clear apart from a linen cage - moved>, Call point <3..28> tested. Heard
        on all floors, <No doors wedged|Kitchen corridor door wedged again>, Extinguishers all in place]
  - only: hotel_manager
    title: Room inspections
    findings: [<6..12> rooms checked, <Hair in one bath|Dust behind two headboards|Bathrooms all good>,
      <Kettles need descaling|One hairdryer missing|Two bulbs changed>, <Sent one back|All passed>]
  - only: hr_manager
    title: Personnel file sample
    findings: [<10..20> files pulled, Signed contracts <all there|missing in one - chased>, Right-to-work
        copies <complete|complete but one undated>, <1..4> with no emergency contact]
  - only: hr_manager
    title: Training records check
    findings: ['First aiders: <every shift covered|nights down to one>', <2..9> inductions not yet signed
        off, Matrix updated and sent to supervisors]
  - only: it_support_technician
    title: Server room check
    findings: [Temperature <19..22> C, Battery backup self test passed. <24..41> min runtime, <No warning
        lights|One amber disk light - reseated and cleared>, <Tidy|Someone has left boxes in there again>]
  - only: it_support_technician
    title: Loan laptop check
    findings: [<8..14> in the cabinet and <2..6> out, <None overdue|One overdue - mailed them>, All
        updated and on charge, <Chargers all there|One charger missing>]
  - only: logistics_manager
    title: Racking walk
    findings: [Aisles 1 to 20 walked, <1..4> beam pins replaced, <No new damage|Scuffed guard in aisle
        <2..19> - within limits>, <No overhanging pallets|Two pallets rewrapped>]
  - only: logistics_manager
    title: Truck check sheets
    findings: [<9..14> trucks, <All sheets complete|Nights missed two sheets>, <Battery water topped
        up|One horn weak - booked in|One seat belt frayed - changed>]
  - only: site_manager
    title: Scaffold inspection
    findings: [<3..7> scaffolds checked and tags updated, <Ties all in|Toe board missing on one lift
        - refitted>, Loading bay gates <closed|left open - gang told>, <Base plates sound|One sole board
        repacked>]
  - only: site_manager
    title: Welfare and perimeter
    findings: [Fence <secure|leaning by the footpath - braced>, Toilets <clean|out of soap>, Drying
        room <fine|full of rubbish>, First aid kit <complete|restocked>]
  - only: [not bus_depot_supervisor, not clinic_manager, not electrician, not estate_agent, not hotel_manager,
      not hr_manager, not it_support_technician, not logistics_manager, not site_manager]
    title: Building walk-round
    findings: [Exits <clear|clear once some boxes were moved>, First aid kit <complete|restocked>, <No
        trailing cables|One cable taped down>]
