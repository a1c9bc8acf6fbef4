feishu_weekly_figures:
  - only: game_producer
    text: |-
      Overseas servers, last week
      Daily active, average: <61..66>,<100..999>
      New installs: <11..15>,<100..999>
      Day 1 retention: <36..39>.<0..9>%
      Day 7 retention: <13..15>.<0..9>%
      Paying share: 2.<1..7>%
      Crash-free sessions: 99.<2..7>%
      Support tickets: <310..480>
  - only: import_manager
    text: |-
      <persona.city> orders, last week
      In production: <14..19> orders
      Packed: <2..4>,<100..999> cartons
      Containers at sea: <3..5>
      First inspection pass rate: <93..97>.<0..9>%
      Average lead time: <41..48> days
      Samples outstanding: <3..9>
feishu_weekly_remarks:
  - {text: Nothing unusual to report.}
  - {text: "Sorry this is later than usual, the export failed twice."}
  - {text: Two figures in last week's report were swapped. Please use this one for comparison.}
  - {text: "<cn.boss> asks that questions go in the group and not to me privately, so that everyone sees the answer."}
  - {text: The last day of the week is incomplete because of the time zone cut-off.}
  - {text: "Prepared by our intern this week, checked by me."}
  - {text: "Finance's figures will differ a little, as they count by calendar month."}
  - {text: If nobody uses the detailed appendix I would like to stop making it. Please say.}
  - only: game_producer
    text: >-
      Installs include a burst from one video by a small streamer. Those players are staying longer than the ones from
      ads.
  - {only: game_producer, text: Most tickets are about lost guest accounts after changing phone. Same as always.}
  - only: game_producer
    text: One ad network sent installs that never open the game. Paused, and we have asked for a refund.
  - only: game_producer
    text: The difficulty wall at stage 4-7 is visible again. A third who reach it do not pass within two days.
  - {only: game_producer, text: Long-term players are sitting on a lot of gold with nothing to buy. Design is aware.}
  - {only: game_producer, text: Crashes are concentrated in phones with 3 GB of memory or less.}
  - only: game_producer
    text: The comeback mail brought back about 900 people. Half left again after collecting the gift.
  - {only: game_producer, text: Store rating slipped by 0.1. Reviews mention download size more than anything else.}
  - {only: game_producer, text: "We banned <120..260> accounts for speed tools. Eleven appeals, none upheld so far."}
  - {only: game_producer, text: Guild members play about twice as many days as others. Cannot say which is the cause.}
  - {only: game_producer, text: The small starter pack outsold the large one for the first time.}
  - {only: game_producer, text: Notification opt-in rose after we moved the question to after the first win.}
  - {only: game_producer, text: A competitor launched in our genre and ad prices went up for three days.}
  - only: game_producer
    text: The reporting library dropped some events midweek, so retention may be slightly understated.
  - {only: game_producer, text: "The rerun event did about 60% of its first run, with almost no work."}
  - {only: game_producer, text: Tablet users are only 7% of players but a fifth of the layout complaints.}
  - only: game_producer
    text: Arena queue times are long in the small hours. We are filling with bots after 40 seconds.
  - {only: game_producer, text: "Refund requests are up a little, mostly parents. All approved."}
  - {only: import_manager, text: Kiln 2 was down for two days for relining. We expect to catch up without overtime.}
  - {only: import_manager, text: Inspection failures were mostly pinholes in the dark glaze.}
  - {only: import_manager, text: The carton supplier delivered late again. We are trying a second one.}
  - {only: import_manager, text: "Twelve new people started on packing, so that line is slower than normal."}
  - {only: import_manager, text: Freight quotes are valid for only one week at present.}
  - {only: import_manager, text: One container was picked for a customs check at our end and missed its vessel.}
  - {only: import_manager, text: Bamboo is coming in damp and needs three more days in the drying room.}
  - {only: import_manager, text: Small orders are increasing. Each colour change costs us half a shift.}
  - only: import_manager
    text: Finished goods are taking up the aisle. Please ask customers not to postpone shipment.
  - {only: import_manager, text: The steel price has eased slightly. No change to quotations for now.}
  - {only: import_manager, text: "A customer audit took up two days. Two minor findings, both about signs."}
  - {only: import_manager, text: Three orders are waiting only for artwork approval from the customers.}
  - {only: import_manager, text: The sample room is overloaded. Please mark which requests are really urgent.}
  - {only: import_manager, text: "Empty high containers are short at the depot, so one load went in two small ones."}
  - {only: import_manager, text: Power was limited in the industrial park for one afternoon. Firing was not affected.}
  - {only: import_manager, text: The lid mould is back from repair and the first pieces measure correctly.}
  - {only: import_manager, text: Mugs are again the largest line. Serving boards are slower than forecast.}
  - only: import_manager
    text: We found 40 cartons of an old order behind the racking. Asking sales whether anyone wants them.
