medicine_running_out_drugs:
  - {name: Ferrous fumarate, dosage: 210 mg tablet}
  - {name: Oxytetracycline, dosage: 250 mg tablet}
  - {name: Pantoprazole, dosage: 20 mg tablet}
  - {name: Betahistine, dosage: 24 mg tablet}
  - {name: Mebeverine, dosage: 135 mg tablet}
  - {name: Cyanocobalamin, dosage: 50 microgram tablet}
  - {name: Propranolol, dosage: 40 mg tablet}
medicine_running_out_label:
  - Take one morning and evening every day, from the morning of <begun>. First supply <supplied> tablets. The prescriber will tell you when to stop.
  - One at breakfast and one at supper every day, starting at breakfast on <begun>. <supplied> tablets in the first supply. End date to follow from the prescriber.
  - Two every day, twelve hours apart, beginning on the morning of <begun>. The first supply is <supplied> tablets. Carry on until the day that the prescriber gives you.
medicine_running_out_alert: ["Your <drug.name> runs out on <last>, but the course goes on until <ends>, and no refill is on order."]
medicine_running_out_opener:
  - I'll let you know how long your <matter> should go on once I've seen the results.
  - Carry on with the <matter> for now. I'll give you an end date.
  - I want a colleague's view on the length of your <matter>, and will be in touch.
medicine_running_out_says:
  - The last day of your <matter> is <value>.
  - Please keep up the <matter> until the end of <value>, then stop.
  - Your <matter> should run up to and including <value>.
  - I've seen your results, and the <matter> ends with the evening dose on <value>.
  - Take the final tablet of your <matter> on <value>.
  - {only: brisk, text: "<Matter> ends <value>. Both doses that day."}
  - {only: warm, text: "You're doing well on the <matter>. Stick with it through <value> and then you're done."}
  - {only: formal, text: "The <matter> is to be continued until <value> inclusive."}
medicine_running_out_revised:
  - I've reviewed your <matter>, and its last day is now <value>.
  - A change to the <matter>. It should finish on <value>.
  - In the light of the latest test, the <matter> now ends on <value>.
medicine_running_out_reported: [that your <matter> finishes on <value>, that you can stop the <matter> after <value>]
medicine_running_out_guess: ["<Matter>, done by <value> with luck?", "The leaflet makes me think the <matter> ends about <value>."]
medicine_running_out_excuse: [I had an earlier result open., I counted from the wrong start date., That was the schedule for a different strength.]
medicine_running_out_aside: [Tell us if it upsets your stomach., Try not to miss any doses., Take them with a full glass of water.]
medicine_running_out_top_up_opener:
  - We put a top-up for your <matter> in the bag with the first supply. I'll check how many it held.
  - Our records for your <matter> show a second box as well as the first supply. I'll confirm its size.
  - You asked about the extra box that came with your <matter>. I'll look it up in the dispensing book.
medicine_running_out_top_up_says:
  - Besides the first supply for your <matter>, we gave you one top-up of <value>.
  - The extra box for your <matter> held <value>, on top of the first supply. Nothing more is owed.
  - Our book shows <value> handed over for the <matter> in addition to the first supply.
  - For the <matter> you have had the first supply plus <value>, and that is everything.
  - The top-up that you took home for the <matter> was <value>, over and above the first supply.
  - {only: brisk, text: "<Matter> top-up was <value>, on top of the first supply."}
  - {only: warm, text: "I've checked for you, and the one extra box for the <matter> had <value> in it."}
  - {only: formal, text: "Further to the first supply, <value> were dispensed for your <matter>."}
medicine_running_out_top_up_revised:
  - We've done a stock count, and the top-up for your <matter> was really <value>.
  - I need to correct our record for the <matter>. The extra box held <value>.
  - The dispensing book has been amended, and gives the top-up for your <matter> as <value>.
medicine_running_out_top_up_reported: [that the extra box for your <matter> had <value> in it, that you got another <value> for the <matter>]
medicine_running_out_top_up_guess: ["<Matter>. Second box is maybe <value>?", "Haven't opened the extra box for the <matter>. Could be <value>."]
medicine_running_out_top_up_excuse: [I read the line above yours., That was the size of the stock pack., Two entries had been run together.]
medicine_running_out_top_up_aside: [Refills are ordered in the health app., Store them somewhere dry., We close for lunch from one until two.]
