figure_on_the_slide_event: [seminar, results evening, partner summit, stakeholder forum, review day, training course,
  panel debate, preview evening, closing conference, masterclass]
figure_on_the_slide_parts: [hall rental, catering, sound and lighting, printed programme, coach transfer, filming,
  captioning, stand build, door staffing, speaker travel]
figure_on_the_slide_subject: [<Matter> - our price, Costing for the <matter>, Your <matter> enquiry]
figure_on_the_slide_name: ["<Matter>: the costs", <Matter> funding pitch, What the <matter> will cost]
figure_on_the_slide_cover:
  - "# <Matter>\nWhat it costs, and why we can afford it\n> One number to a slide. Let each sink in."
  - "# The case for the <matter>\nThree bills and one decision\n> Keep this under ten minutes."
  - "# <Matter>\nThe money, briefly\n> They've read the proposal, so go straight to the figures."
figure_on_the_slide_cost:
  - "# <Part>\n<figure>\n> This figure comes from <giver.first>. Expect a question on whether we shopped around."
  - "# Cost of the <part>\n<figure>\n> Source is <giver.first>. Tax is included."
  - "# What we pay for the <part>\n<figure>\n> As priced by <giver.first>. Don't get drawn into the detail."
figure_on_the_slide_close:
  - "# All three together\n<total>\n> Pause here.\n# Left in hand\n<spare>\n> What remains of our funding once the three
    are paid. <boss.first> put that sum in a file on the drive.\n# Next steps\n- Agree today\n- Sign the bookings\n- Send the invitations"
  - "# The whole bill\n<total>\n> Nothing else to add.\n# Our cushion\n<spare>\n> What <boss.first> granted (see the drive), less
    the whole bill.\n# What I need from you\n- A yes\n- Two volunteers for the door"
figure_on_the_slide_grant:
  - The funding for the <matter> is fixed at <funds>.
  - I have set aside <funds> for the <matter>, and that won't change.
  - The <matter> has been granted <funds> in all.
figure_on_the_slide_says:
  - The <part> for the <matter> comes to <value>, tax included.
  - I have the firm price for the <part> at the <matter>, and it's <value>.
  - For the <matter>, put down <value> for the <part>. There's nothing to add to that.
  - Everything for the <part> at the <matter> is now priced, and totals <value>.
  - You wanted a number for the <part> on the <matter>. It's <value> all in.
  - I've been through the <part> for the <matter> item by item, and it makes <value>.
  - The bill for the <part> at the <matter> will be <value>.
  - You can quote me on <value> for the <part> at the <matter>.
  - With the extras counted, the <part> for the <matter> stands at <value>.
  - {only: brisk, text: "<Matter>, <part>: <value> all in."}
  - {only: brisk, text: "Use <value> for the <part> on the <matter>."}
  - {only: warm, text: "Sorry to keep you waiting on the <matter>! The <part> works out at <value>."}
  - {only: warm, text: "I'm so looking forward to the <matter>. The whole cost of the <part> is <value>."}
  - {only: formal, text: "I confirm an inclusive cost of <value> for the <part> at the <matter>."}
  - {only: formal, text: "The sum to be shown for the <part> at the <matter> is <value>."}
figure_on_the_slide_revised:
  - The <part> for the <matter> has been repriced, and is now <value>.
  - Please change the <part> on the <matter> to <value>.
  - The hours have changed, which makes the <part> for the <matter> <value> in all.
  - I have a new total for the <part> at the <matter>. It's <value>.
  - Scrap my last number for the <part> on the <matter>, and use <value>.
figure_on_the_slide_tentative:
  - The <part> for the <matter> is shaping up to be <value>.
  - A first look at the <part> for the <matter> suggests <value>.
  - I'd expect <value> for the <part> at the <matter>.
figure_on_the_slide_opener:
  - I'm pricing the <part> for the <matter>, and will send you the figure.
  - I hear you're presenting on the <matter>. You'll have the cost of the <part> from me.
  - I've got the details of the <matter> now, so I can make a start on the <part>.
  - The <part> for the <matter> is with me. Two more prices to collect and I can add it up.
figure_on_the_slide_reported:
  - that the <part> for the <matter> costs <value>
  - that we're paying <value> for the <part> at the <matter>
  - that the <matter> had been quoted <value> for the <part>
figure_on_the_slide_other:
  - The <part> for the <other> comes to <value>.
  - For the <other>, the <part> is priced at <value>.
  - I make it <value> for the <part> at the <other>.
figure_on_the_slide_excuse:
  - I had priced it for the wrong number of people.
  - I used the weekend rate by mistake.
  - A line from another job had crept in.
  - I was working from an old price list.
figure_on_the_slide_aside:
  - Good luck with the presentation.
  - Someone should check the size of the goods lift.
  - A floor plan would help, when there is one.
  - Nothing has to be paid up front.
figure_on_the_slide_query:
  - I think a number is off in my deck on <it>. Check the costs against the people who gave them, and fix it and anything
    worked out from it. Swap the figures only, no added words or notes.
  - Before I present <it>, make sure the slides agree with their sources. Replace any wrong amount, and whatever depends
    on it, with just the right amount. Leave the rest of the deck be.
  - my slides for <it> have a bad figure somewhere. find it, correct it and the knock-on numbers. bare amounts like now,
    and change nothing else
  - Bring the amounts in my deck on <it> into line with what I've been told, so it all adds up. Only overwrite the
    figures, and don't annotate them.
