# All but the last two digits of the number of anyone who is not a contact. Each block is reserved for fiction, and
# lies beside the cast's, so that no stranger gets a contact's number.
phone_block:
  - {only: chicago, digits: +1 773 555 01}
  - {only: austin, digits: +1 737 555 01}
  - {only: boston, digits: +1 857 555 01}
  - {only: pittsburgh, digits: +1 878 555 01}
  - {only: seattle, digits: +1 425 555 01}
  - {only: denver, digits: +1 720 555 01}
  - {only: toronto, digits: +1 647 555 01}
  - {only: vancouver, digits: +1 778 555 01}
  - {only: halifax, digits: +1 782 555 01}
  - {only: manchester, digits: +44 161 496 0<1..9>}
  - {only: edinburgh, digits: +44 131 496 0<1..9>}
  - {only: dublin, digits: +353 20 911 0<1..9>}
  - {only: berlin, digits: +49 171 39200}
  - {only: paris, digits: "+33 6 39 98 <10..99> "}
  - {only: melbourne, digits: +61 3 5550 <11..99>}
  - {only: sydney, digits: +61 2 5550 <11..99>}
  - {only: perth, digits: +61 8 5550 <11..99>}
  - only: [not chicago, not austin, not boston, not pittsburgh, not seattle, not denver, not toronto, not vancouver,
      not halifax, not manchester, not edinburgh, not dublin, not berlin, not paris, not melbourne, not sydney,
      not perth]
    digits: +44 20 7946 0<1..9>
# The last two digits, to be picked so that callers do not share them. Those below 20 are for lasting numbers.
phone_lines:
  ["20", "21", "22", "23", "24", "25", "26", "27", "28", "29", "30", "31", "32", "33", "34", "35", "36", "37", "38",
  "39", "40", "41", "42", "43", "44", "45", "46", "47", "48", "49", "50", "51", "52", "53", "54", "55", "56", "57",
  "58", "59", "60", "61", "62", "63", "64", "65", "66", "67", "68", "69", "70", "71", "72", "73", "74", "75", "76",
  "77", "78", "79", "80", "81", "82", "83", "84", "85", "86", "87", "88", "89", "90", "91", "92", "93", "94", "95",
  "96", "97", "98", "99"]
phone_was_read: ["true", "true", "true", "true", "false"]
