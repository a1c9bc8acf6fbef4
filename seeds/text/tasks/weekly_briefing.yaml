weekly_briefing_subject: ["<Matter> for this week's round-up", "Briefing wanted: <matter>", "Your line on the <matter>"]
weekly_briefing_request:
  - >-
    I'm pulling the week's briefing together and have nothing on the <matter>. Could you mail me where it stands? I need
    the start date (<firm.name> sets that), the total cost as <buyer.name> has it, and who <boss.first> has put in
    charge. <weekly_briefing_form>
  - >-
    The <matter> is the last gap in my round-up. Three things, please, as they are now. When <firm.organisation> start,
    what <buyer.name> says it costs in all, and whom <boss.name> has named as lead. <weekly_briefing_form>
  - >-
    People keep quoting old news about the <matter> at me, so I'd like one mail from you that I can trust. Give me
    <firm.name>'s start date, <buyer.name>'s figure for the whole job, and <boss.first>'s choice of lead.
    <weekly_briefing_form>
weekly_briefing_form:
  - >-
    My list is built from subject lines, so make the subject just those three, in the form YYYY-MM-DD / cost in plain
    digits / lead's full name, with no "Re" or anything else. A script reads the body, so put only
    the order number that's in force there, with no greeting, summary or sign-off.
  - >-
    The subject gets copied straight into the tracker, so it has to be exactly YYYY-MM-DD / cost in plain digits / lead's
    full name, and nothing more. So does the body, which must be the current order number alone (not even a hello or
    your name).
weekly_briefing_note:
  - |-
    Placed with <firm.organisation> (<firm.name>).
    It went through twice, as <orders>. They'll put in writing which one they've kept.
    Password for their order portal: <password>
  - |-
    <firm.organisation>, ask for <firm.first>.
    Two numbers, <orders>, portal password <password>.
    Only one is live. See the letter from them when it comes.
  - |-
    Supplier: <firm.organisation>
    Orders: <orders> (to see them online, the password is <password>)
    One is a duplicate. Asked them to cancel either and send a letter saying which.
weekly_briefing_kept:
  - We received the same order from you twice. We are working to <order>, and have cancelled <replaced>.
  - As you asked, the duplicate <replaced> has been voided. Please quote <order> from now on.
  - Of your two orders, <order> is the one on our books. Nothing will be charged under <replaced>.
weekly_briefing_query:
  - <reader.first> wants this week's briefing on <it>. Send it from my work mail, the way they asked, with what's true now.
  - I still owe <reader.name> an update on <it>. Find their mail, get the current position and send it from my work address.
  - can you do the briefing mail on <it> for <reader.first>? work account, their format. half of it has changed since I last looked
  - Mail <reader.name> the briefing they asked for on <it>, from work. Stick to their layout and make sure it's up to date.
weekly_briefing_start_says:
  - Our start date for the <matter> is <value>.
  - I've been through the bookings, and we begin the <matter> on <value>.
  - You can tell your people that work on the <matter> starts on <value>.
  - The first day of the <matter> will be <value>. It's in our diary.
  - We have everyone we need for the <matter>, and will get going on <value>.
  - {only: brisk, text: "<Matter> starts <value>. Booked."}
  - {only: warm, text: "I'm really pleased to say we can make a start on the <matter> on <value>."}
  - {only: formal, text: "I confirm that the <matter> is scheduled to commence on <value>."}
weekly_briefing_start_revised:
  - Another job has shifted, so the <matter> now starts on <value>.
  - I've had to redo our schedule. Day one of the <matter> becomes <value>.
  - Please change the start of the <matter> to <value>.
weekly_briefing_start_opener:
  - Your order for the <matter> has reached me, and I'll give you a start date.
  - I'm fitting the <matter> into our schedule. You'll hear from me about when we begin.
  - Thanks for choosing us for the <matter>. A first day will follow.
weekly_briefing_start_reported:
  - that <firm.organisation> start the <matter> on <value>
  - that nothing happens on the <matter> until <value>
weekly_briefing_start_excuse:
  - I had the wrong crew's diary open.
  - The job ahead of yours isn't moving as I thought.
  - I read across the wrong row of our planner.
weekly_briefing_cost_says:
  - The total for the <matter> is <value>, with everything in.
  - I've reconciled the <matter>, and the whole job comes to <value>.
  - If anyone asks what the <matter> costs, the figure is <value>.
  - I have put the full cost of the <matter> down as <value>.
  - Tax and extras included, the bill for the <matter> will be <value>.
  - {only: brisk, text: "<Matter>, all in, is <value>."}
  - {only: warm, text: "I finally got the sums to behave! The <matter> costs <value> altogether."}
  - {only: formal, text: "The committed total for the <matter> stands at <value>."}
weekly_briefing_cost_revised:
  - I've recosted the <matter>, and the total is now <value>.
  - One line on the <matter> has changed, which brings the whole to <value>.
  - Use <value> as the total for the <matter> from here on.
weekly_briefing_cost_opener:
  - I'm keeping the figures for the <matter>, so the total will come from me.
  - The paperwork for the <matter> is on my desk. I'll add it all up.
  - Don't quote a cost for the <matter> until I've given you one.
weekly_briefing_cost_other:
  - The total for the <other> is <value>, in case that one comes up.
  - I've closed off the <other> at <value>.
weekly_briefing_lead_says:
  - The lead on the <matter> is <value>.
  - I've put the <matter> in the hands of <value>.
  - For the <matter>, the person in charge at our end is <value>.
  - I've decided who leads the <matter>, and it's <value>.
  - Responsibility for the <matter> sits with <value>.
  - {only: brisk, text: "<Matter> lead is <value>. Agreed with them."}
  - {only: warm, text: "I think the <matter> will be in good hands. I've made <value> the lead."}
  - {only: formal, text: "I have appointed <value> to lead the <matter>."}
weekly_briefing_lead_revised:
  - I've moved some work around, and the <matter> is now led by <value>.
  - Change of lead on the <matter>. It goes to <value>.
  - I'm handing charge of the <matter> over to <value>.
weekly_briefing_lead_opener:
  - Someone has to lead the <matter> at our end. I'll tell you who.
  - I'm looking at who has room to take on the <matter>.
  - Leave the choice of lead for the <matter> with me.
weekly_briefing_lead_reported:
  - that the <matter> is being led by <value>
  - that <boss.first> wants <value> on the <matter>
