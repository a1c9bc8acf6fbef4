feishu_thread_talks:
  - only: game_producer
    group: <cn.making>
    lines:
      - who: <cn.quality>
        says: German text overflows on the shop buttons, <9..17> places. screenshots in the bug sheet
      - {who: <cn.design>, says: "Can the translators make it shorter? The button was drawn for two characters"}
      - {me: "They've shortened it once already. Can the button stretch?"}
      - {who: <cn.design>, says: Then three don't fit in a row}
      - {who: <cn.maker>, says: "auto shrink to 80%, then wrap. half a day"}
      - {me: "Do that. Anything still broken after, send me the list and I'll go back to them"}
  - only: game_producer
    group: <cn.running>
    lines:
      - {who: <cn.ops>, says: Players are saying the event ended an hour earlier than the notice said}
      - {me: "What does the config have?"}
      - {who: <cn.ops>, says: "Server time. The notice has local time, I converted it by hand"}
      - {who: <cn.ops>, says: "My mistake, I used last season's offset"}
      - me: >-
          Ok. Reopen the exchange shop for a day so that they can spend their tokens, and I'll write the apology. From
          now on let's only show a countdown
      - {who: <cn.ops>, says: Received}
  - only: game_producer
    group: <cn.making>
    lines:
      - {who: <cn.maker>, says: who put a 4096 texture in for the mailbox icon}
      - {who: <cn.design>, says: checking}
      - {who: <cn.design>, says: It came from the outsourcer like that. There are <14..30> more in the same folder}
      - {who: <cn.maker>, says: that's where our <40..70> MB went}
      - {me: "Can the import step reject these?"}
      - {who: <cn.maker>, says: it can. it has been on my list for a year}
  - only: game_producer
    group: <cn.running>
    lines:
      - {who: <cn.ops>, says: Store review rejected the build. They say the draw rates are not shown before purchase}
      - {me: "They are, behind the little i"}
      - {who: <cn.ops>, says: Reviewer didn't find it}
      - {me: "I'll reply with a recording. But let's write \"Rates\" on it as well, they have a point"}
      - {who: <cn.quality>, says: If we change the button it's a new build and I need half a day for smoke tests}
      - {me: "Reply first then, label in the next version"}
  - only: game_producer
    group: <cn.making>
    lines:
      - {me: "The game hangs at 90% on the loading screen for me. Twice on the train, never at home"}
      - {who: <cn.quality>, says: "cannot reproduce. Which build?"}
      - {me: Latest test build. I think it's when the signal drops and comes back}
      - {who: <cn.quality>, says: "we only test on office wifi. Wait, I'll try in the lift"}
      - {who: <cn.quality>, says: reproduced 👍}
      - {who: <cn.maker>, says: no timeout on the config request. will fix}
  - only: game_producer
    group: <cn.making>
    lines:
      - {who: <cn.boss>, says: "I played the new chapter. The boss is too easy, I won on auto"}
      - {who: <cn.ops>, says: Your account has every hero at max level}
      - {who: <cn.boss>, says: Even so}
      - {me: On a normal account at that stage the win rate is about 40%. I'd be nervous of making it harder}
      - {who: <cn.boss>, says: Look at it again anyway}
      - {me: Will do}
  - only: game_producer
    group: <cn.making>
    lines:
      - who: <cn.design>
        says: Three sketches for the new healer are in the art folder. Please pick, colouring is waiting
      - {me: B. The silhouette is clearest at small size}
      - {who: <cn.ops>, says: Domestic players will prefer A}
      - {who: <cn.boss>, says: A}
      - {me: "Then can A have B's staff? In the team list she looks just like the archer"}
      - {who: <cn.design>, says: Can try}
  - only: game_producer
    group: <cn.running>
    lines:
      - who: <cn.ops>
        says: A player says he was charged three times and got one pack. He has posted it on the forum too
      - {who: <cn.money>, says: I see one completed payment and two pending}
      - {me: "So the pending ones should drop off by themselves. Did we tell him that?"}
      - {who: <cn.ops>, says: We sent the template}
      - {me: "The template says \"please be patient\". Give me the ticket number, I'll write to him"}
      - {who: <cn.ops>, says: <40000..79999>}
  - only: game_producer
    group: <cn.making>
    lines:
      - me: >-
          Translators are asking who says line <2000..4800>, "So it was you". They need to know man or woman, and to
          whom
      - {who: <cn.design>, says: "The writer is out, I think it's the innkeeper"}
      - {who: <cn.quality>, says: It's used in two places. Innkeeper and the dragon}
      - {me: Then it has to be two strings}
      - {who: <cn.maker>, says: we merged duplicates to save on translation}
      - {me: "I know, that was my idea. Please unmerge this one"}
  - only: game_producer
    group: <cn.running>
    lines:
      - {who: <cn.ops>, says: Someone has unpacked the update and posted next month's hero. With the skills}
      - {who: <cn.boss>, says: How}
      - {who: <cn.maker>, says: assets ship early so that the patch is small. anyone can open them}
      - {me: "The reaction is good, at least. I wouldn't take it down, that only confirms it"}
      - {who: <cn.ops>, says: The numbers are placeholders and they are already calling her overpowered}
  - only: game_producer
    group: <cn.making>
    lines:
      - {who: <cn.quality>, says: "Regression: <212..260> cases run, 9 failed, 2 blocking"}
      - who: <cn.quality>
        says: 1. daily reward can be claimed again by changing the phone's date 2. no sound after a phone call
      - {who: <cn.maker>, says: "first is fixed already, wrong branch. second is the engine"}
      - {me: "Is the sound one in the live version too?"}
      - {who: <cn.quality>, says: ...yes}
      - {me: "Then it needn't block. Known issue, and keep it at the top"}
  - only: game_producer
    group: <cn.running>
    lines:
      - {who: <cn.money>, says: "The voice studio's bill is higher than the contract. What is \"pickups\"?"}
      - {me: "Lines recorded again. We changed the script after the session, about <50..90> lines"}
      - {who: <cn.money>, says: "I need a supplementary agreement for that, or I cannot put it through"}
      - {me: "Understood. Is there a form?"}
      - {who: <cn.money>, says: "Finance folder, number 6. Both languages please"}
  - only: game_producer
    group: <cn.making>
    lines:
      - {me: "I saw commits at 2 am your time, three nights running. Is that for the guild feature?"}
      - {who: <cn.maker>, says: it's fine}
      - {me: "If it doesn't fit, I would sooner move the rankings page to the next version"}
      - {who: <cn.maker>, says: "rankings is easy. it's the old chat code, everything I touch breaks"}
      - {me: Ok. Tell me what to cut and I'll do the explaining}
      - {who: <cn.maker>, says: let me see}
  - only: game_producer
    group: <cn.running>
    lines:
      - {who: <cn.ops>, says: New ad results. The one where the player fails on purpose costs half as much per install}
      - {me: That puzzle isn't in our game}
      - {who: <cn.ops>, says: It is a little bit in chapter 6}
      - {me: "How many are still here on day 7?"}
      - {who: <cn.ops>, says: Too early}
      - {who: <cn.boss>, says: Keep it running small until we know}
  - only: game_producer
    group: <cn.making>
    lines:
      - {me: "A colour-blind player wrote in, very politely. He can't tell poison tiles from healing tiles"}
      - {who: <cn.design>, says: Green and red. I never thought}
      - {who: <cn.design>, says: "I can add bubbles to one and a cross to the other, for everybody, no setting needed"}
      - {me: "That would be great. Can I tell him?"}
      - {who: <cn.design>, says: Don't give a date}
  - only: game_producer
    group: <cn.running>
    lines:
      - {who: <cn.maker>, says: "overseas login errors rising, looking"}
      - {who: <cn.ops>, says: <30..60> tickets in ten minutes}
      - {me: "Shall I put up a notice?"}
      - {who: <cn.maker>, says: wait}
      - {who: <cn.maker>, says: "one gateway had a full disk. took it out, recovering"}
      - {who: <cn.ops>, says: "Compensation? Usually 100 gems"}
      - {me: "Yes, the usual. I'll check the English"}
  - only: game_producer
    group: <cn.making>
    lines:
      - {who: <cn.design>, says: "What does \"janky\" mean? It's in many reviews"}
      - {me: "Not smooth, a bit broken, feels cheap. What are they saying it about?"}
      - {who: <cn.design>, says: The map scrolling}
      - {who: <cn.maker>, says: map is locked to 30 frames to save battery}
      - {me: "Could it go to 60 only while a finger is down?"}
  - only: game_producer
    group: <cn.running>
    lines:
      - {who: <cn.ops>, says: Fan art contest has <180..340> entries. The one with the most votes looks traced}
      - {who: <cn.design>, says: "It is. I know the original, I'll send it"}
      - {me: "Do our rules say original work?"}
      - {who: <cn.ops>, says: The Chinese rules do. The English ones are shorter}
      - {me: "My fault. I'll write to the entrant privately first, they may be quite young"}
  - only: game_producer
    group: <cn.making>
    lines:
      - {who: <cn.quality>, says: Our oldest test phone has died. The battery is swollen}
      - {me: "How many players are on that model?"}
      - {who: <cn.ops>, says: About 3% overseas. It was never sold here}
      - {me: I'll look for a used one on this side. Posting a battery is a nuisance though}
      - {who: <cn.quality>, says: No hurry. Not the version with more memory please}
  - only: game_producer
    group: <cn.running>
    lines:
      - {who: <cn.ops>, says: "Proposal: lower the shield hero's block from 40 to 30. He is in 8 of 10 top teams"}
      - {me: "People paid for him last month. Can we strengthen his counters instead?"}
      - {who: <cn.ops>, says: That's five heroes to retest}
      - {who: <cn.quality>, says: "no"}
      - {me: Then at least give back the upgrade materials}
      - {who: <cn.boss>, says: Write up both with numbers}
  - only: game_producer
    group: <cn.making>
    lines:
      - {me: "Is the pet system in this version or not? The plan says yes and the build says no"}
      - {who: <cn.maker>, says: "behind a switch. works, but has no art"}
      - {who: <cn.design>, says: Nobody gave me a request for pet art}
      - {me: I see it in my drafts. I never submitted it. Sorry}
      - {who: <cn.design>, says: 🙂}
      - {who: <cn.design>, says: Twelve pets is three weeks}
  - only: game_producer
    group: <cn.running>
    lines:
      - who: <cn.ops>
        says: >-
          A guild leader wrote that one of their members has died. They ask if his character can stay in the guild. The
          system removes people after 30 days
      - {who: <cn.maker>, says: I can exempt the account by hand}
      - {me: Please do. I'll answer them}
      - {who: <cn.maker>, says: done}
  - only: import_manager
    group: <cn.making>
    lines:
      - {me: The customer has the new mugs next to the last batch and the green is clearly bluer. Photo in the folder}
      - {who: <cn.quality>, says: Both are within the limit samples. Reactive glaze varies with position in the kiln}
      - {me: "I understand, but they are on the same shelf in the shop"}
      - {who: <cn.maker>, says: We can sort into two shades and keep each carton the same. Adds two days}
      - {me: Please do that. I'll ask them to print "each piece varies" on the card}
  - only: import_manager
    group: <cn.running>
    lines:
      - {who: <cn.ops>, says: The shipping line has rolled our container to the next vessel. Seven days later}
      - {me: "That one has the promotion stock. Any other sailing?"}
      - {who: <cn.ops>, says: "One with a transfer, on paper two days faster. I don't trust it"}
      - {me: "Stay on the direct one. How much would <20|30|40> cartons by air be?"}
      - {who: <cn.ops>, says: More than the goods. I'll ask anyway}
  - only: import_manager
    group: <cn.making>
    lines:
      - {who: <cn.quality>, says: "Drop test failed on the glass jar set. Corner drop, 2 of 6 broken"}
      - {who: <cn.design>, says: Customer asked us to remove the foam}
      - {me: "They did, no plastic. What about moulded pulp?"}
      - {who: <cn.design>, says: "Needs a mould, 25 days. Or folded card, no mould, but the box is 12 mm wider"}
      - {who: <cn.ops>, says: Wider means one row fewer on the pallet}
      - {me: Test the card first and then we'll see}
  - only: import_manager
    group: <cn.running>
    lines:
      - who: <cn.money>
        says: We received a payment that is <25|30|35> short of the invoice. Which customer, and why?
      - {me: That will be the bank in the middle taking its fee}
      - {who: <cn.money>, says: I cannot close the invoice with a difference}
      - {me: "I'll ask them to choose \"sender pays all charges\". Can this one go to bank costs?"}
      - {who: <cn.money>, says: This time}
  - only: import_manager
    group: <cn.making>
    lines:
      - {me: "New enquiry: <600|800> pasta bowls, own colour, own logo"}
      - {who: <cn.maker>, says: Minimum for a new colour is 3000}
      - {me: I know. They have 40 shops and it's a trial}
      - {who: <cn.maker>, says: Everyone says it's a trial}
      - {who: <cn.boss>, says: Offer a stock colour with their logo underneath. Own colour from the second order}
      - {me: "Ok, I'll try that"}
  - only: import_manager
    group: <cn.making>
    lines:
      - {who: <cn.design>, says: Please check the English on the gift box before we print}
      - {me: "\"Dishwasher save\" should be \"safe\". And take out \"enjoy your noble life\""}
      - {who: <cn.design>, says: That line has been on the box for six years}
      - {me: I know. Also the barcode is last year's item}
      - {who: <cn.design>, says: "!! thank you"}
  - only: import_manager
    group: <cn.running>
    lines:
      - {me: "Customs here are asking whether the trays are bamboo or wood. Invoice says one, packing list the other"}
      - {who: <cn.ops>, says: "Bamboo, with a fibreboard base"}
      - {me: "Then I need the share by weight, on letterhead, stamped. Storage starts in three days"}
      - {who: <cn.ops>, says: The person with the company seal is at the bank. I'll wait at her desk}
  - only: import_manager
    group: <cn.making>
    lines:
      - {me: "Three complaints of rust spots on the cutlery, all on knives"}
      - who: <cn.quality>
        says: Knives are a harder steel, it marks if left wet in a dishwasher. Do you have the batch code?
      - {me: Two are <21..29>B. The third threw away the box}
      - {who: <cn.quality>, says: I'll put our kept samples in salt spray. 48 hours}
      - {me: Thanks. I'm replacing theirs in the meantime}
  - only: import_manager
    group: <cn.running>
    lines:
      - {who: <cn.boss>, says: Why has the department store not reordered}
      - {me: New buyer. She is reviewing all the suppliers}
      - {who: <cn.boss>, says: Invite her to dinner}
      - {me: They aren't allowed to accept. I've sent samples and asked for half an hour}
      - {who: <cn.boss>, says: "Not even dinner?"}
      - {me: Not even the tea I brought. It went to their staff raffle}
  - only: import_manager
    group: <cn.making>
    lines:
      - who: <cn.maker>
        says: |-
          The lid mould for the small canister is worn. Lids are getting loose. Repair is ten days, new is thirty-five
      - {me: "How long would a repair last?"}
      - {who: <cn.maker>, says: "Maybe 50,000 pieces"}
      - {me: "That's over a year for me. Repair, unless the other markets need more"}
      - {who: <cn.money>, says: "Is this the mould that the customer paid for? Then we need their consent"}
      - {me: "Good question. Before my time, I'll look"}
  - only: import_manager
    group: <cn.running>
    lines:
      - {who: <cn.ops>, says: "Order comes to 71 cubic metres. Container takes 68. What do I leave out?"}
      - {me: "Not the mugs. How much are the laundry baskets?"}
      - {who: <cn.ops>, says: 9. They don't nest because of the handles}
      - {me: Leave a third of the baskets}
      - {who: <cn.maker>, says: If the handles were packed loose they would nest. I've said before}
  - only: import_manager
    group: <cn.making>
    lines:
      - who: <cn.quality>
        says: Customer's inspector is here. He is failing the boards for knots. Our signed sample has knots
      - {me: "How big?"}
      - {who: <cn.quality>, says: Sample about 5 mm. He is rejecting anything he can see}
      - {me: Don't sign his report yet. Send me a photo of the sample with the buyer's signature showing}
      - {who: <cn.quality>, says: Sent. He has gone to lunch}
  - only: import_manager
    group: <cn.making>
    lines:
      - {me: Samples arrived. Teapot looks lovely but it dribbles}
      - {who: <cn.design>, says: "All three?"}
      - {me: All three. Video in the folder}
      - {who: <cn.maker>, says: Glaze is too thick at the tip of the spout. We can wipe it before firing}
      - {who: <cn.design>, says: "I'll send new ones. With the other samples, or alone?"}
      - {me: Together is fine}
  - only: import_manager
    group: <cn.running>
    lines:
      - {who: <cn.money>, says: Your office's expenses have eleven receipts with no official stamp}
      - {me: Receipts here don't have stamps. That is all there is}
      - {who: <cn.money>, says: The new auditor is asking}
      - {me: "I wrote an explanation for the last one, I'll find it"}
      - {who: <cn.money>, says: Please change the date on it}
  - only: import_manager
    group: <cn.running>
    lines:
      - {me: The warehouse counted <4|6|8> cartons fewer than the packing list. Seal was intact}
      - {who: <cn.ops>, says: Loading photos show the last row full}
      - who: <cn.ops>
        says: Wait. They were put in another market's container, same item, different label. Very sorry
      - {me: "It happens. Add them to the next one, no charge?"}
      - {who: <cn.ops>, says: Yes. I have spoken to the loading team}
  - only: import_manager
    group: <cn.making>
    lines:
      - {who: <cn.design>, says: "Head office likes the gold rim for the new range. Any opinion from your side?"}
      - {me: "Pretty, but it can't go in a microwave, and that's the first thing buyers here ask"}
      - {who: <cn.design>, says: It is selling very well at home}
      - {me: "I believe it. Could I have the same shape with a brown rim?"}
      - {who: <cn.design>, says: It will look a bit plain}
      - {me: Plain is most of what I sell}
  - only: import_manager
    group: <cn.running>
    lines:
      - {me: "Customer wants the food contact reports for the whole stoneware range, dated within a year"}
      - {who: <cn.quality>, says: White and grey are current. The red is 14 months old}
      - {me: "Same glaze?"}
      - {who: <cn.quality>, says: "Same recipe, different pigment supplier"}
      - {me: "Then we should retest anyway. How long?"}
      - {who: <cn.quality>, says: Seven working days. I'd hold the red until then}
  - only: import_manager
    group: <cn.running>
    lines:
      - {who: <cn.boss>, says: Exchange rate has taken 3 points off your margin. Can you raise prices}
      - {me: "The two big accounts need 90 days' notice, and one will ask for a cost breakdown"}
      - {who: <cn.boss>, says: And the small ones}
      - {me: "Yes, with the next catalogue. I'd rather not do it twice in a year"}
      - {who: <cn.money>, says: I will send the calculation by item}
  - only: import_manager
    group: <cn.making>
    lines:
      - {me: Cartons in the last container smell musty and the bottom layer is soft. Goods seem ok}
      - {who: <cn.quality>, says: It rained during loading}
      - {who: <cn.ops>, says: "There were six desiccant bags, as usual"}
      - {me: "Can we go to twelve, and check the floor is dry? I'm paying people to rebox <60..110> cartons"}
      - {who: <cn.quality>, says: I'll add it to the loading sheet}
  - only: import_manager
    group: <cn.making>
    lines:
      - {who: <cn.maker>, says: Master Deng who does the hand-painted line has hurt his wrist. Two or three weeks}
      - {me: "Sorry to hear it. Can the apprentices carry on?"}
      - {who: <cn.maker>, says: Leaves yes. Birds no}
      - {me: I'll ask the customer to take the leaf pattern first. Tell him not to hurry back}
  - only: import_manager
    group: <cn.running>
    lines:
      - {me: Found our storage jars on a marketplace here at half our price. With our own photos}
      - {who: <cn.boss>, says: "Copies?"}
      - {me: I ordered one. It has our mark underneath}
      - {who: <cn.quality>, says: May be seconds. We sell those by weight to a domestic trader}
      - {who: <cn.boss>, says: I will look into this}
  - only: import_manager
    group: <cn.running>
    lines:
      - {who: <cn.ops>, says: "Please confirm the draft bill of lading, they close documents soon"}
      - {me: Consignee address has the old unit number. Weight is right}
      - {who: <cn.ops>, says: "Changed. Anything else? After this an amendment costs money"}
      - {me: "No, confirmed"}
      - {who: <cn.ops>, says: 👌}
  - group: <cn.everyone>
    lines:
      - who: <cn.admin>
        says: >-
          Annual health checks can now be booked, form is in the announcements. No breakfast beforehand. Family members
          get the company price
      - {who: <cn.quality>, says: "Is it the same clinic as last year? I queued two hours"}
      - {who: <cn.admin>, says: "Same one, but they say they have a second ultrasound machine now"}
      - {me: "Can I use mine when I'm next back?"}
      - {who: <cn.admin>, says: I'll ask}
  - group: <cn.everyone>
    lines:
      - {who: <cn.admin>, says: <cn.quality> has been with us for <five|six|eight> years today 🎉 Cake in the pantry}
      - {who: <cn.boss>, says: Thank you for your hard work}
      - {who: <cn.ops>, says: 🎉🎉}
      - {me: Congratulations! You have saved me from many embarrassments}
      - {who: <cn.quality>, says: Thanks everyone. Please still fill in the forms properly}
  - group: <cn.everyone>
    lines:
      - {who: <cn.admin>, says: The system shows that <me> has not clocked in for <19..23> working days}
      - {me: It only lets me clock in within 300 metres of your front door}
      - {who: <cn.admin>, says: "Sorry, the exemption was lost in the upgrade. Please ignore the warnings"}
      - {who: <cn.money>, says: "It won't affect pay, I've checked"}
  - group: <cn.everyone>
    lines:
      - {who: <cn.admin>, says: "Whose white car is blocking the delivery entrance? Plate ends <100..999>"}
      - {who: <cn.admin>, says: Second time of asking}
      - {who: <cn.design>, says: "coming, sorry"}
  - group: <cn.everyone>
    lines:
      - {who: <cn.admin>, says: "Vote for the team outing: 1 hot springs, 2 hiking, 3 farm restaurant"}
      - {who: <cn.maker>, says: is it on a working day}
      - {who: <cn.admin>, says: Saturday}
      - {who: <cn.maker>, says: "4, stay home"}
      - {who: <cn.ops>, says: "1"}
      - {who: <cn.quality>, says: "3, can we bring children?"}
      - {me: Send photos}
  - group: <cn.everyone>
    lines:
      - who: <cn.boss>
        says: I have shared an article, "Nine habits of teams that win overseas". Everyone please read and reflect
      - {who: <cn.ops>, says: Received}
      - {who: <cn.money>, says: Received}
      - {who: <cn.design>, says: Received}
      - {me: "Received, thanks"}
  - group: <cn.everyone>
    lines:
      - who: <cn.money>
        says: >-
          Reminder: claims more than three months old will be closed by the system. One claim per trip, and choose the
          project code, not "other"
      - {me: "Mine has been at \"waiting for second approver\" for weeks. Who is that?"}
      - {who: <cn.money>, says: Someone who has left. I'll get it moved}
  - group: <cn.everyone>
    lines:
      - who: <cn.design>
        says: >-
          Not work, sorry. My niece has an offer from a university in <persona.city>. Her parents want to know if it is
          safe and what rent is like
      - {me: "Safe enough. Rent is bad. Give them my contact, I'm happy to talk to them"}
      - {who: <cn.design>, says: "Thank you!! Her mother has a lot of questions, I apologise in advance"}
  - only: june or july or august or september
    group: <cn.everyone>
    lines:
      - who: <cn.admin>
        says: >-
          Red rainstorm warning. Anyone who lives across the river should leave early. Please lift computers off the
          floor and close the windows
      - {who: <cn.ops>, says: The underpass is already closed}
      - {me: "Get home safely, nothing from me is urgent"}
  - only: january
    group: <cn.everyone>
    lines:
      - who: <cn.admin>
        says: >-
          Each department needs one act for the annual party. Please also fill in your Spring Festival travel dates in
          the sheet
      - {who: <cn.maker>, says: we did one last year}
      - {who: <cn.admin>, says: It is annual}
      - {who: <cn.admin>, says: "<me.first>, a 30 second video greeting from you please, phone sideways"}
      - {me: "Ok. Am I still in the prize draw?"}
  - only: game_producer
    group: <cn.making>
    lines:
      - who: <cn.maker>
        says: engine upgrade. the store will stop accepting our version next year, so it's not optional
      - {me: "How long?"}
      - {who: <cn.maker>, says: two weeks if nothing breaks}
      - {who: <cn.quality>, says: "last time it was seven, and every shadow turned pink"}
      - {me: "Can one person do it on a branch while the rest carry on?"}
      - {who: <cn.maker>, says: yes but that person is me}
      - {me: Ok. Let's put it next to a light version. I'll look at the plan}
  - only: game_producer
    group: <cn.running>
    lines:
      - who: <cn.ops>
        says: A player asks us to delete all his data. Support deleted the character, is that enough?
      - {me: "No, it's also logs, support tickets and whatever went to the ad partners. There's a time limit too"}
      - {who: <cn.money>, says: Payment records I have to keep}
      - {me: "That's allowed, we just tell him so"}
      - {who: <cn.maker>, says: logs are in four places. there's no button for this}
      - {me: "By hand this once then, and write down the steps as you go"}
  - only: game_producer
    group: <cn.making>
    lines:
      - {who: <cn.design>, says: "The hero's name in English is \"Dawn Crane Immortal Lord\"? It doesn't fit the card"}
      - {me: The translators suggest keeping the pinyin and putting the title underneath}
      - {who: <cn.ops>, says: "Players can't pronounce it, they already call him Bird Guy"}
      - {me: They do it fondly}
      - {who: <cn.design>, says: So which}
      - {me: "Pinyin on the card, title on the detail page. I'll add it to the glossary"}
  - only: game_producer
    group: <cn.running>
    lines:
      - {who: <cn.ops>, says: "Test result: new shop layout, revenue up 22%!"}
      - {me: "Nice. How many payers in each group?"}
      - {who: <cn.ops>, says: About 300}
      - {who: <cn.money>, says: "What if you take out the biggest spender?"}
      - {who: <cn.ops>, says: one moment}
      - {who: <cn.ops>, says: Down 1%}
      - {me: Let's run it another two weeks}
  - only: game_producer
    group: <cn.making>
    lines:
      - {who: <cn.quality>, says: the newest folding phone cuts off the close button when opened. can't leave the shop}
      - {who: <cn.boss>, says: Is that so bad}
      - {who: <cn.quality>, says: can't leave battle either}
      - {who: <cn.maker>, says: we read the screen size once at launch. proper fix touches every panel}
      - {me: "Black bars at the sides for now?"}
      - {who: <cn.maker>, says: one hour}
      - {me: Do it}
  - only: game_producer
    group: <cn.running>
    lines:
      - {me: "The chat filter is blocking \"assassin\", \"class\" and \"grape\". We have an assassin class"}
      - {who: <cn.ops>, says: "We bought the word list. It matches inside words, because Chinese has no spaces"}
      - {me: Meanwhile the real abuse gets through with one letter changed}
      - {who: <cn.maker>, says: can do whole words for latin languages}
      - {me: "Thanks. And reports need a human to read them, even once a day"}
      - {who: <cn.ops>, says: Which human}
  - only: game_producer
    group: <cn.making>
    lines:
      - {who: <cn.design>, says: Composer sent the new town music. Link in the audio folder}
      - {me: Lovely for the first minute. The flute bit will drive people mad on the fortieth loop}
      - {who: <cn.quality>, says: I've had it on for two hours. confirm}
      - {who: <cn.design>, says: He is quite proud of the flute}
      - {me: "Could it come in only every third time round?"}
      - {who: <cn.design>, says: I'll ask nicely}
  - only: game_producer
    group: <cn.running>
    lines:
      - who: <cn.ops>
        says: >-
          The store has offered us a feature slot, but they need artwork in six sizes, no text, no weapons pointing at
          the viewer
      - {who: <cn.design>, says: All our key art has a weapon pointing at the viewer}
      - {me: "The picnic one from the anniversary?"}
      - {who: <cn.design>, says: Layers are on an old machine. Maybe}
      - {me: "It's worth dropping something for, last time it tripled installs for a week"}
      - {who: <cn.maker>, says: "tell me before it goes live, I want another login server up"}
  - only: game_producer
    group: <cn.making>
    lines:
      - me: >-
          Small thing. Can the confirm button for spending gems not be in the same place as "skip"? I just spent 300 by
          accident
      - {who: <cn.ops>, says: That position converts very well}
      - {me: I'm sure it does. We also get about 20 tickets a week about it}
      - {who: <cn.boss>, says: Move it}
      - {who: <cn.design>, says: Ok}
  - only: game_producer
    group: <cn.making>
    lines:
      - {who: <cn.maker>, says: build machine is down. someone unplugged it to charge a scooter battery}
      - {who: <cn.quality>, says: "so no build?"}
      - {who: <cn.maker>, says: "cache is corrupt, full rebuild, three hours"}
      - {me: "No problem, I'll look at the old one. Could we put a label on the plug"}
      - {who: <cn.maker>, says: there was a label}
  - only: import_manager
    group: <cn.running>
    lines:
      - {me: "A customer has had a mail saying that our bank account has changed. It isn't from us, is it?"}
      - {who: <cn.money>, says: "No!! Our account has not changed. Have they paid?"}
      - {me: "No, they rang me first. The address has one letter different from <cn.ops>'s"}
      - {who: <cn.ops>, says: It quotes the real order number. How do they have that}
      - {who: <cn.boss>, says: Everyone in export change passwords now. Inform all customers}
      - {me: "I'll phone mine, since mail is the thing in doubt"}
  - only: import_manager
    group: <cn.making>
    lines:
      - {who: <cn.design>, says: The customer's logo file is a photo of a business card}
      - {me: I've asked twice. Their designer has left}
      - who: <cn.design>
        says: I can redraw it, but they must approve. And I need a colour number, "sage" is not enough
      - {me: I'll take the colour book over and make them point}
      - {who: <cn.design>, says: Remind them that it shifts in firing. Greens go a little grey}
  - only: import_manager
    group: <cn.running>
    lines:
      - {who: <cn.ops>, says: "Wooden pallets or none? Loose loading fits 12% more"}
      - {me: "Loose takes four people half a day to unload here, and that costs more than the 12%"}
      - {who: <cn.ops>, says: "Half a day? Here it is 90 minutes"}
      - {me: "I know. Pallets please, and check that they have the heat treatment stamp on both sides"}
      - {who: <cn.ops>, says: Ok}
  - only: import_manager
    group: <cn.making>
    lines:
      - who: <cn.quality>
        says: The plates in this firing are 3 mm smaller than the specification. New batch of clay, it shrinks more
      - {me: "Would anyone notice?"}
      - {who: <cn.quality>, says: Only if stacked with old ones}
      - {me: "It's a restaurant supplier, so they will be. How many?"}
      - {who: <cn.maker>, says: "4,<100..900>. Remaking is 20 days"}
      - {me: Let me offer them at a discount first. I'm not sending them without saying}
  - only: import_manager
    group: <cn.running>
    lines:
      - {who: <cn.boss>, says: I saw a video of a cup with a straw that is very popular abroad. Why don't we have it}
      - {me: That was last year. The shops here are clearing them at half price}
      - {who: <cn.maker>, says: We have no vacuum line anyway}
      - {who: <cn.boss>, says: What is next year's}
      - {me: "If I knew, I'd tell you. Buyers keep asking about lunch boxes"}
      - {who: <cn.boss>, says: Send me some}
  - only: import_manager
    group: <cn.making>
    lines:
      - {me: "A magazine wants to borrow the speckled jug for a photo. Do we still make it?"}
      - {who: <cn.maker>, says: Stopped last year. Mould is in the store somewhere}
      - {who: <cn.design>, says: I have one on my desk with pens in}
      - {me: "If they print it people will ask for it. How quickly could we restart?"}
      - {who: <cn.maker>, says: "45 days, 1000 minimum. How many readers?"}
      - {me: Probably not 1000 jugs' worth. I'll offer them the new one}
  - only: import_manager
    group: <cn.running>
    lines:
      - who: <cn.ops>
        says: Ship has arrived but the tracking has said "at anchor" for four days. Do you know why?
      - {me: Backlog at the terminal. They say there are nine ships ahead}
      - {who: <cn.ops>, says: "Do the free days count from now?"}
      - me: |-
          From unloading, luckily. But then everyone will want a truck on the same day. I've asked ours to pencil us in
      - {who: <cn.ops>, says: Ok. Tell me if you need a letter for the customer}
  - only: import_manager
    group: <cn.making>
    lines:
      - {me: "The customer wants \"handmade\" on the box. Can we say that?"}
      - {who: <cn.maker>, says: "Formed by machine. Handles attached by hand, glaze dipped by hand"}
      - {who: <cn.design>, says: "\"Hand glazed\"?"}
      - {me: "That's true, so yes. They also want \"eco-friendly\""}
      - {who: <cn.quality>, says: Based on what}
      - {me: That's what I asked them}
  - only: import_manager
    group: <cn.running>
    lines:
      - {who: <cn.money>, says: Stock in your report is <200..480> pieces lower than in our system}
      - {me: "Samples given to buyers, and breakages. They're on the second sheet"}
      - {who: <cn.money>, says: Samples need an outbound slip each. Breakages need a photo}
      - {me: "Each one? I have a bin of pieces"}
      - {who: <cn.money>, says: "A photo of the bin, with the date"}
      - {me: Will do}
  - only: import_manager
    group: <cn.making>
    lines:
      - me: >-
          Nice one for a change. A woman wrote that she has used our casserole every week for <eleven|twelve|fourteen>
          years and has broken the lid. She wants to buy just a lid
      - {who: <cn.maker>, says: That's the old round one. There might be some in the sample room}
      - {who: <cn.quality>, says: "Found two. Brown or cream?"}
      - {me: "Brown! Put it in with the next samples, no charge"}
      - {who: <cn.boss>, says: Translate her letter for the workshop noticeboard}
