# Who does which bought-in job. A supplier with a trade keeps to it, and any other job may go to the firm of <outside>.
supplier_trades:
  - {who: <outside>, job: <bought_service>}
  - {only: accountant, who: <cast.software>, job: <ledger data conversion|client portal setup>}
  - {only: accountant, who: <cast.it>, job: <server replacement|backup restore drill>}
  - {only: accountant, who: <cast.lawyer>, job: <contract redraft|engagement letter review>}
  - {only: accountant, who: <cast.reviewer>, job: <file quality review|tax update course>}
  - {only: bus_depot_supervisor, who: <cast.charge>, job: <charger overhaul|charging bay extension>}
  - {only: bus_depot_supervisor, who: <cast.clean>, job: <seat deep clean|graffiti removal>}
  - {only: bus_depot_supervisor, who: <cast.roads>, job: <diversion signing|stop relocation>}
  - {only: bus_depot_supervisor, who: <cast.health>, job: <eyesight screening|driver medical round>}
  - {only: chef, who: <cast.fish>, job: <banquet fish order|filleting class>}
  - {only: chef, who: <cast.grower>, job: <trial herb planting|banquet vegetable order>}
  - {only: chef, who: <cast.fridge>, job: <cold room service|dishwasher overhaul>}
  - {only: chef, who: <cast.dry>, job: <dry store restock|bulk oil order>}
  - {only: doctoral_student, who: <cast.seq>, job: <sequencing run|primer synthesis>}
  - {only: doctoral_student, who: <cast.sales>, job: <pipette calibration|balance certification>}
  - {only: doctoral_student, who: <cast.logger>, job: <logger recalibration|sensor repair>}
  - {only: doctoral_student, who: <cast.chem>, job: <nutrient analysis|metals screening>}
  - {only: electrician, who: <cast.counter>, job: <bulk cable order|lighting schedule>}
  - {only: electrician, who: <cast.hire>, job: <scissor lift hire|generator hire>}
  - {only: electrician, who: <cast.panels>, job: <switchboard build|label engraving>}
  - {only: electrician, who: <cast.college>, job: <rescue training|testing course>}
  - {only: estate_agent, who: <cast.photo>, job: <virtual tour|twilight photo shoot>}
  - {only: estate_agent, who: <cast.legal>, job: <lease review|title check>}
  - {only: estate_agent, who: <cast.handy>, job: <hallway repaint|garden clearance>}
  - {only: estate_agent, who: <cast.surveyor>, job: <damp survey|roof inspection>}
  - {only: farm_manager, who: <cast.plants>, job: <module raising|windbreak planting>}
  - {only: farm_manager, who: <cast.water>, job: <pump overhaul|borehole test>}
  - {only: farm_manager, who: <cast.labour>, job: <stone picking|hand weeding>}
  - {only: farm_manager, who: <cast.digger>, job: <ditch clearance|culvert replacement>}
  - {only: florist, who: <cast.market>, job: <wedding flower order|import order>}
  - {only: florist, who: <cast.grower>, job: <trial planting|foliage order>}
  - {only: florist, who: <cast.sundries>, job: <ribbon printing|packaging design>}
  - {only: florist, who: <cast.fridge>, job: <cooler servicing|cold room refit>}
  - {only: game_producer, who: <cast.voice>, job: <voice recording|sound effects pack>}
  - {only: game_producer, who: <cast.translator>, job: <translation pass|cultural review>}
  - {only: game_producer, who: <cast.lab>, job: <remote playtest|player survey>}
  - {only: game_producer, who: <cast.trailer>, job: <launch trailer|cutscene animation>}
  - {only: import_manager, who: <cast.freight>, job: <container unloading|overflow storage>}
  - {only: import_manager, who: <cast.broker>, job: <customs review|tariff reclassification>}
  - {only: import_manager, who: <cast.lab>, job: <food contact testing|dishwasher trial>}
  - {only: import_manager, who: <cast.studio>, job: <catalogue shoot|product video>}
  - {only: it_support_technician, who: <cast.print>, job: <plotter overhaul|printer move>}
  - {only: it_support_technician, who: <cast.hardware>, job: <laptop imaging|screen repair batch>}
  - {only: it_support_technician, who: <cast.vendor>, job: <records system upgrade|kiosk software update>}
  - {only: it_support_technician, who: <cast.recycler>, job: <secure disposal run|drive wiping>}
  - {only: journalist, who: <cast.records>, job: <title search|company filings search>}
  - {only: journalist, who: <cast.interp>, job: <document translation|video subtitling>}
  - {only: journalist, who: <cast.survey>, job: <damp survey|mould testing>}
  - {only: journalist, who: <cast.scribe>, job: <hearing transcript|interview transcription>}
  - {only: lawyer, who: <cast.advocate>, job: <written opinion|advocacy workshop>}
  - {only: lawyer, who: <cast.investigator>, job: <workplace investigation|witness tracing>}
  - {only: lawyer, who: <cast.printer>, job: <binder printing|archive scanning>}
  - {only: lawyer, who: <cast.mediator>, job: <workplace mediation|mediation training>}
  - {only: marketing_lead, who: <cast.photo>, job: <location shoot|image retouching>}
  - {only: marketing_lead, who: <cast.agency>, job: <poster campaign|search audit>}
  - {only: marketing_lead, who: <cast.printer>, job: <catalogue print run|swing tag reprint>}
  - {only: marketing_lead, who: <cast.agent>, job: <athlete appearance|model casting>}
  - {only: musician, who: <cast.luthier>, job: <school cello overhaul|instrument valuation>}
  - {only: musician, who: <cast.sound>, job: <concert recording|audio mastering>}
  - {only: musician, who: <cast.hire>, job: <part copying|score binding>}
  - {only: musician, who: <cast.physio>, job: <posture workshop|injury screening>}
  - {only: nurse, who: <cast.pumps>, job: <pump servicing|pump library audit>}
  - {only: nurse, who: <cast.agency>, job: <night shift cover|agency staff induction>}
  - {only: nurse, who: <cast.linen>, job: <curtain replacement|bay deep clean>}
  - {only: nurse, who: <cast.wound>, job: <dressings trial|pressure care training>}
  - {only: pharmacist, who: <cast.wholesale>, job: <stock range review|returns collection>}
  - {only: pharmacist, who: <cast.software>, job: <dispensing system upgrade|records migration>}
  - {only: pharmacist, who: <cast.fitter>, job: <fridge calibration|bench resurfacing>}
  - {only: pharmacist, who: <cast.specials>, job: <liquid formulation|stability review>}
  - {only: physiotherapist, who: <cast.rep>, job: <rack installation|dynamometer calibration>}
  - {only: physiotherapist, who: <cast.scan>, job: <scan report audit|imaging teaching session>}
  - {only: physiotherapist, who: <cast.soft>, job: <booking page redesign|notes migration>}
  - {only: physiotherapist, who: <cast.pod>, job: <insole trial|gait workshop>}
  - {only: professor, who: <cast.archive>, job: <microfilm scanning|ledger conservation>}
  - {only: professor, who: <cast.transcribe>, job: <interview transcription|census data entry>}
  - {only: professor, who: <cast.pictures>, job: <picture research|rights clearance>}
  - {only: professor, who: <cast.venue>, job: <workshop catering|lecture filming>}
  - {only: retired_volunteer, who: <cast.examiner>, job: <accounts examination|grant return check>}
  - {only: retired_volunteer, who: <cast.boiler>, job: <boiler inspection|pressure test>}
  - {only: retired_volunteer, who: <cast.broker>, job: <collection valuation|insurance review>}
  - {only: retired_volunteer, who: <cast.roofer>, job: <roof repair|window reglazing>}
  - {only: sales_executive, who: <cast.freight>, job: <crate shipment|customs brokerage>}
  - {only: sales_executive, who: <cast.expo>, job: <stand build|banner printing>}
  - {only: sales_executive, who: <cast.calib>, job: <balance recalibration|temperature mapping>}
  - {only: sales_executive, who: <cast.lease>, job: <leasing scheme review|credit report bundle>}
  - {only: site_manager, who: <cast.ground>, job: <drain survey|muck removal>}
  - {only: site_manager, who: <cast.brick>, job: <brick tinting|boundary wall rebuild>}
  - {only: site_manager, who: <cast.scaffold>, job: <scaffold adaptation|fall arrest netting>}
  - {only: site_manager, who: <cast.merchant>, job: <timber take-off|bulk block order>}
  - {only: software_engineer, who: <cast.bank>, job: <terminal certification|settlement file change>}
  - {only: software_engineer, who: <cast.cloud>, job: <cloud spend review|failover exercise>}
  - {only: software_engineer, who: <cast.audit>, job: <compliance assessment|penetration test>}
  - {only: software_engineer, who: <cast.fraud>, job: <fraud model evaluation|rule tuning>}
  - {only: startup_founder, who: <cast.lawyer>, job: <contract review|trademark search>}
  - {only: startup_founder, who: <cast.payments>, job: <card reader pilot|payout migration>}
  - {only: startup_founder, who: <cast.books>, job: <tax credit claim|annual accounts preparation>}
  - {only: startup_founder, who: <cast.security>, job: <penetration test|privacy assessment>}
  - {only: student_barista, who: <cast.milk>, job: <delivery round change|oat milk trial>}
  - {only: student_barista, who: <cast.fix>, job: <machine service|grinder overhaul>}
  - {only: student_barista, who: <cast.cups>, job: <cup printing|menu printing>}
  - {only: student_barista, who: <cast.clean>, job: <deep clean|floor resealing>}
  - {only: teacher, who: <cast.labs>, job: <microscope servicing|fume cupboard test>}
  - {only: teacher, who: <cast.coach>, job: <coach hire|planetarium visit>}
  - {only: teacher, who: <cast.soft>, job: <reading age screening|homework site setup>}
  - {only: teacher, who: <cast.print>, job: <planner printing|textbook rebinding>}
  - {only: translator, who: <cast.vendor>, job: <legacy alignment|server migration>}
  - {only: translator, who: <cast.books>, job: <annual accounts review|tax review>}
  - {only: translator, who: <cast.sub>, job: <back translation|second proofread>}
  - {only: translator, who: <cast.bind>, job: <archive scanning|binding run>}
  - {only: veterinarian, who: <cast.rep>, job: <stock range review|handling workshop>}
  - {only: veterinarian, who: <cast.path>, job: <analyser validation|cytology training>}
  - {only: veterinarian, who: <cast.engineer>, job: <autoclave service|dental unit overhaul>}
  - {only: veterinarian, who: <cast.crem>, job: <clinical waste audit|bereavement training>}
  # Suppliers with no trade of their own do what the slot <panel> gives them.
  - who: <panel.first>
    job: <<panel.first_main>|<panel.first_side>>
    only: &general [not accountant, not bus_depot_supervisor, not chef, not doctoral_student, not electrician,
      not estate_agent, not farm_manager, not florist, not game_producer, not import_manager,
      not it_support_technician, not journalist, not lawyer, not marketing_lead, not musician, not nurse,
      not pharmacist, not physiotherapist, not professor, not retired_volunteer, not sales_executive,
      not site_manager, not software_engineer, not startup_founder, not student_barista, not teacher,
      not translator, not veterinarian]
  - who: <panel.second>
    job: <<panel.second_main>|<panel.second_side>>
    only: *general
  - who: <panel.third>
    job: <<panel.third_main>|<panel.third_side>>
    only: *general
  - who: <panel.fourth>
    job: <<panel.fourth_main>|<panel.fourth_side>>
    only: *general
