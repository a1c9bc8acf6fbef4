# More of what a persona has for life, for use as <my.home_club.name>.
home_teacher: [<Ms|Mr|Mrs> <Alderton|Bramwell|Okoye|Lindgren|Castell|Devlin|Mistry|Roche|Kowal|Ferris|Anand|Tooley>]
home_walker: [<Jo|Marek|Bea|Callum|Tess|Dev|Shona|Nico> <Fenwright|Tolley|Ryde|Marsden|Okell|Prior>]
home_handy: [<Des|Pavel|Lou|Ray|Manny|Stu|Vic> <Corrigan|Minter|Hartigan|Sandford|Belmonte|Kuzma>]
home_club:
  - name: <Open Door|Riverside|Lamplight> Choir
    venue: the <Old Chapel|Weavers' Hall>
    session: Choir rehearsal
    kit: a black music folder
    buy: music stand
    stuff: sheet music
    hard: coming in on the right note after a long rest
    tip: Find your note in somebody else's line the bar before, circle it, and hum it under your breath
    event: singing at the hospital
    disaster: half of us took the repeat and half didn't
    praise: The slow one nearly stayed in tune to the end
    topic: breathing through long phrases
  - name: <Castle Street|Corn Exchange|Eastside> Chess Club
    venue: the <Railway Institute|Community Rooms>
    session: Chess club
    kit: a scorebook
    buy: clock
    stuff: opening books
    hard: rook endings
    tip: Put the rook behind the passed pawn and get your king out. Stop giving checks just because you can
    event: a match against the university
    disaster: our top board went to the wrong building
    praise: Every board was still going at the break
    topic: what to do when there's no obvious move
  - name: <Topspin|Parkside|Old Dairy> Table Tennis Club
    venue: the <Drill Hall|Youth Centre>
    session: Table tennis
    kit: a bat in a blue case
    buy: bat
    stuff: balls and old nets
    hard: returning backspin serves
    tip: Open the bat more than feels right and push under it. Watch their wrist and not the ball
    event: entering the district tournament
    disaster: we lost every game to a team of twelve-year-olds
    praise: Some proper rallies in the doubles
    topic: footwork
  - name: <Charcoal|North Light|Back Room> Drawing Group
    venue: the <Old School|Printworks Hall>
    session: Drawing group
    kit: a tin of pencils
    buy: easel
    stuff: paper and pastels
    hard: drawing hands
    tip: Draw the whole thing as a mitten first, then the gaps between the fingers. Leave the nails out
    event: a show in the library
    disaster: two pictures were hung upside down and one of them sold
    praise: The two-minute poses really loosened everyone up
    topic: measuring by eye
# The parent, or whoever brought the persona up. A persona's `words` may name their own. Where there is no `who`,
# <my.home_elder> speaks these lines.
home_parent:
  - only: >-
      accountant or architect or electrician or farm_manager or hotel_manager or hr_manager or logistics_manager or
      musician or pharmacist or sales_executive or software_engineer or startup_founder
    who: <cast.dad>
    called: Dad
  - only: >-
      bus_depot_supervisor or charity_director or chef or clinic_manager or data_analyst or estate_agent or
      event_producer or graphic_designer or it_support_technician or journalist or lawyer or nurse or physiotherapist
      or policy_adviser or product_manager or research_scientist or student_barista or teacher or veterinarian
    who: <cast.mum>
    called: Mum
  - only: doctoral_student
    who: <cast.ma>
    called: Ma
  - only: florist or site_manager or translator
    who: <cast.aunt>
    called: Auntie
  - only: game_producer
    who: <cast.mum>
    called: Ma
  - only: import_manager
    who: <cast.ba>
    called: Ba
  - only: marketing_lead or professor
    who: <cast.mother>
    called: Mum
  - only: [not accountant, not architect, not bus_depot_supervisor, not charity_director, not chef, not clinic_manager,
      not data_analyst, not doctoral_student, not electrician, not estate_agent, not event_producer, not farm_manager,
      not florist, not game_producer, not graphic_designer, not hotel_manager, not hr_manager, not import_manager,
      not it_support_technician, not journalist, not lawyer, not logistics_manager, not marketing_lead, not musician,
      not nurse, not pharmacist, not physiotherapist, not policy_adviser, not product_manager, not professor,
      not research_scientist, not sales_executive, not site_manager, not software_engineer, not startup_founder,
      not student_barista, not teacher, not translator, not veterinarian]
    called: <my.home_elder.called>
# A brother or sister, or for an only child a cousin. Where there is no `who`, any relative speaks these lines.
home_sibling:
  - only: >-
      accountant or architect or bus_depot_supervisor or clinic_manager or electrician or hr_manager or pharmacist or
      professor or startup_founder
    who: <cast.sister>
  - only: >-
      chef or event_producer or it_support_technician or lawyer or logistics_manager or policy_adviser or
      product_manager or site_manager or veterinarian
    who: <cast.brother>
  - only: data_analyst or florist or journalist or nurse or teacher
    who: <cast.bro>
  - only: doctoral_student or game_producer or import_manager
    who: <cast.cousin>
  - only: farm_manager or graphic_designer or hotel_manager or physiotherapist or sales_executive or software_engineer
    who: <cast.sis>
  - only: marketing_lead or musician or research_scientist
    who: <cast.twin>
  - only: student_barista
    who: <cast.sib>
  - only: [not accountant, not architect, not bus_depot_supervisor, not chef, not clinic_manager, not data_analyst,
      not doctoral_student, not electrician, not event_producer, not farm_manager, not florist, not game_producer,
      not graphic_designer, not hotel_manager, not hr_manager, not import_manager, not it_support_technician,
      not journalist, not lawyer, not logistics_manager, not marketing_lead, not musician, not nurse, not pharmacist,
      not physiotherapist, not policy_adviser, not product_manager, not professor, not research_scientist,
      not sales_executive, not site_manager, not software_engineer, not startup_founder, not student_barista,
      not teacher, not veterinarian]
# An old relative outside the cast.
home_elder:
  - {only: [not retired, not grew_up_in_china], name: Winifred <home_surname>, called: Aunt Win}
  - {only: [not retired, not grew_up_in_china], name: Dorothea <home_surname>, called: Aunt Dot}
  - {only: [not retired, not grew_up_in_china], name: Marjorie <home_surname>, called: Aunt Marjorie}
  - {only: [not retired, not grew_up_in_china], name: Irene <home_surname>, called: Aunt Irene}
  - {only: [not retired, not grew_up_in_china], name: Pauline <home_surname>, called: Aunt Pauline}
  - {only: [not retired, not grew_up_in_china], name: Lorna <home_surname>, called: Aunt Lorna}
  - {only: [not retired, not grew_up_in_china], name: Bernadette <home_surname>, called: Aunt Bernie}
  - {only: [not retired, not grew_up_in_china], name: Estelle <home_surname>, called: Aunt Stella}
  - {only: [not retired, not grew_up_in_china], name: Clifford <home_surname>, called: Uncle Cliff}
  - {only: [not retired, not grew_up_in_china], name: Desmond <home_surname>, called: Uncle Desmond}
  - {only: [not retired, not grew_up_in_china], name: Raymond <home_surname>, called: Uncle Ray}
  - {only: [not retired, not grew_up_in_china], name: Vincent <home_surname>, called: Uncle Vince}
  - {only: [retired, not grew_up_in_china], name: Enid <home_surname>, called: Cousin Enid}
  - {only: [retired, not grew_up_in_china], name: Ambrose <home_surname>, called: Cousin Ambrose}
  - {only: grew_up_in_china, name: <Guifang|Shulan|Xiuying|Yuzhen> <Shen|Jiang|Kong|Tao>, called: Second Aunt}
home_surname:
  [Ashby, Lyle, Tennick, Yarwood, Pargeter, Harbottle, Tull, Pellow, Abernook, Dunstable, Okonedo, Brennock, Salvato,
  Kessler, Mulvey, Dragan, Whelan, Nowicki, Farrugia, Lindo, Carmody, Vasko, Tierney, Amory, Rasmus, Delorme, Sandhu,
  Petrou, Gault, Marchant, Oduya, Renwick, Szabo, Tolland, Ferrante, Hendry, Beshara, Coyle, Maddock, Ruelle]
# Relatives who are only spoken of.
home_kin:
  - only: not grew_up_in_china
    uncle: <Osk|Bert|Lew|Stan|Col|Norm|Wally|Gus>
    aunt: <Lotte|Vi|Peg|Nessa|Dolly|Bea|Flo>
    cousin: <Hedwig|Maureen|Thelma|Sheila|Roberta|Glenda|Philippa>
    son: <Carsten|Graham|Neil|Warren|Dominic|Russell>
    neighbour: Mrs <home_surname>
  - only: grew_up_in_china
    uncle: <Fugui|Desheng|Baoshan>
    aunt: <Caixia|Fengying|Yumei>
    cousin: <Lijuan|Xiaomin>
    son: <Jianjun|Zhigang|Xiaobo>
    neighbour: Granny <Hou|Ren|Yao>
# What the persona's own papers must not leave out.
home_hours_left_out:
  - {only: children, text: ", and the hours that go on <my.child.name>"}
  - {only: [dog, not children], text: ", and walking <my.dog.name>"}
  - {only: [not dog, not children], text: ""}
# The parent of a classmate.
home_other_parent: [<Dana|Priti|Marcus|Colette|Ade|Joanna|Tomas|Shirin|Meg|Luis>]
