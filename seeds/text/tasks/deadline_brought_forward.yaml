deadline_brought_forward_events: [orienteering challenge, crossword championship, rowing regatta, jigsaw tournament, petanque cup, sketching marathon, archery shoot, swimming gala]
deadline_brought_forward_note:
  - The poster says entries close on <advertised>. <friend.first> is choosing our section. The organiser is <organiser>.
  - Plenty of time, closes <advertised>. I'm on <organiser>'s list for updates, and <friend.first> decides which section we do.
  - Form to <organiser> by <advertised>. Going in whichever section <friend.first> picks for us.
deadline_brought_forward_alert:
  - Entries for your section of the <matter> now close on <due>, and I can find no receipt for yours. The fee is <fee>.
  - The closing date for the <matter> has come forward to <due>. Your entry doesn't seem to be in, and costs <fee>.
deadline_brought_forward_receipt:
  - Thank you. We have your form for the <matter>, and your place in the <section> section is confirmed.
  - Your entry for the <matter> is complete. There is nothing more to do until the day.
  - This is your receipt for the <matter>. You are on the list for the <section> section.
deadline_brought_forward_date_opener:
  - Thanks for your interest in the <matter>. One section is filling fast, and may have to close early.
  - You're on our list for news of the <matter>. We're looking again at the timetable for entries.
  - The committee meets soon about the <matter>, and I'll pass on anything that affects entrants.
deadline_brought_forward_date_says:
  - Entries for the <section> section of the <matter> close on <value>. The other sections keep the advertised date.
  - For the <section> section only, we need forms for the <matter> by <value>.
  - The last day to enter the <section> section of the <matter> is <value>. No other section is affected.
  - We have to make the draw early, so the <section> list for the <matter> shuts on <value>. The rest are as on the poster.
  - If you're after the <section> section at the <matter>, get your form to me by <value>. Everyone else has the usual time.
  - {only: brisk, text: "<Matter>, <section> section: closes <value>. Others unchanged."}
  - {only: warm, text: "We'd hate you to miss the <matter>! The <section> section, and only that one, closes on <value>."}
  - {only: formal, text: "The closing date for the <section> section of the <matter> is <value>. All other sections close as published."}
deadline_brought_forward_date_revised:
  - The <section> section of the <matter> will now close on <value>.
  - We've changed the cut-off for <section> entries to the <matter>. It is <value>.
  - After talking to the venue, we'll take <section> forms for the <matter> until <value>.
deadline_brought_forward_date_reported: [that <section> entries for the <matter> close on <value>, that you have until <value> for the <section> section of the <matter>]
deadline_brought_forward_date_excuse: [I copied that from another event's sheet., The committee had not agreed it., I misread the venue's letter.]
deadline_brought_forward_date_aside: [Late forms can't be accepted., Every entry gets a receipt by mail., We could still use volunteers for the teas., Parking is limited so do share lifts.]
deadline_brought_forward_section_opener:
  - So we're really doing the <matter>! I'll pick our section if you do the form.
  - I'm reading up on the sections for the <matter>. Will tell you which.
  - Give me a few days to think about where we belong in the <matter>.
deadline_brought_forward_section_says:
  - We're going in the <value> section at the <matter>.
  - Put us down for the <value> section of the <matter>.
  - I've made up my mind about the <matter>. It's the <value> section for us.
  - When you do the form for the <matter>, tick the <value> section and nothing else.
  - I asked someone who did the <matter> last year, and I've chosen the <value> section.
  - {only: brisk, text: "<Matter>: <value> section."}
  - {only: warm, text: "We'll have most fun in the <value> section of the <matter>, so that's the one!"}
  - {only: formal, text: "I have settled on the <value> section for our entry to the <matter>."}
deadline_brought_forward_section_revised:
  - Change of plan for the <matter>. We'll do the <value> section.
  - I've thought again, and it's the <value> section for the <matter>.
  - Switch us to the <value> section of the <matter>, please.
deadline_brought_forward_section_reported: [that you two are in the <value> section of the <matter>, that <friend.first> wants the <value> section at the <matter>]
deadline_brought_forward_section_excuse: [I'd misread who can enter that one., It clashes with my lift home., I was looking at last year's programme.]
deadline_brought_forward_section_aside: [I'll pay you back for the fee., We should probably practise., Loser buys lunch.]
deadline_brought_forward_fee_opener:
  - I look after the money for the <matter>, and will send the fee once we've costed it.
  - The poster for the <matter> left off the fee. I'll let you have it soon.
  - We're waiting on the venue's bill before pricing the <matter>.
deadline_brought_forward_fee_says:
  - The entry fee for the <matter> is <value> per form.
  - Each entry to the <matter> costs <value>, whichever section you choose.
  - We've set the fee for the <matter> at <value> an entry.
  - Please send <value> with your form for the <matter>.
  - An entry for the <matter> comes to <value>, refreshments included.
  - {only: brisk, text: "<Matter> fee: <value> a form."}
  - {only: warm, text: "We've kept the <matter> as cheap as we could, at <value> an entry."}
  - {only: formal, text: "A fee of <value> is payable on each entry to the <matter>."}
deadline_brought_forward_fee_aside: [No cash on the day please., Anything left over goes to the juniors., Questions about dates are for <organiser.first>.]
