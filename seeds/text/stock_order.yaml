stock_order_request:
  - "Could we have the following for <due>, please, on the usual account:"
  - "Order for <persona.company>, to come <due.on> if you can:"
  - Next order below. Delivery <due.on> please.
  - "Please put these on the van for <due>:"
stock_order_basket:
  - lines: >-
      <2..6> packs of <here.stock_1>

      <2..4> boxes of <here.stock_2>

      <2..8> packs of <here.stock_3>

      <2..3> boxes of <here.stock_4>

      <2..4> rolls of <bin bags|blue paper>

      1 case of <hand soap|paper towels|floor cleaner>
  - lines: >-
      <Here.stock_1> x <3..8>

      <Here.stock_2> x <2..6>

      <Here.stock_3> x <2..5>

      <Here.stock_4> x <2..4>

      <Paper towels|Surface wipes|Sponges> x <2..6>

      <Marker pens|Batteries|Plasters> x <1..3>
stock_order_acknowledgement:
  - >-
    Thank you for your order.


    Order number: <ref>

    Account: <persona.company>

    Placed by: <me>

    Delivery: <due>


    <basket.lines>


    All lines are subject to availability at the time of picking. Please check goods on arrival and report shortages
    or damage within two working days. This order will appear on your monthly statement, which is collected
    automatically.


    This mailbox is not monitored.
  - >-
    ORDER <ref> has been received and passed to the warehouse.


    Deliver to: <persona.company>, <persona.city>

    Expected: <due>, route <2..19>


    <basket.lines>


    A signature is required. Our drivers cannot carry goods up stairs or take away packaging from other suppliers.
    Charged to your account as usual, nothing to pay on delivery.


    <firm>
stock_order_scenes:
  - ask: No substitutes on the <here.stock_1>, please. I'd sooner wait.
    arrives: Order's here. They've sent a different make of <here.stock_1>
    query: >-
      I asked for no substitutes on the <here.stock_1> and we've been sent another make. They're unopened. Can you
      take them back and tell me when ours are in?
    answer: >-
      Sorry, the note was on the order but it doesn't print on the picking list. The driver will collect next time
      he's passing and I've reserved yours from the next intake.
  - ask: Side door as usual. The bell works now.
    arrives: delivery in, all there, put away
  - ask: Could the driver avoid <here.rush> if at all possible? There's nobody free to check it then.
    arrives: van came bang in the middle of <here.rush>. signed it unchecked, looks about right
  - ask: We're very low on <here.stock_2>, so that's the line that matters.
    arrives: Everything came except the <here.stock_2>. Note says "to follow"
    query: >-
      The <here.stock_2> are marked to follow, and they were the one thing we really needed. We have perhaps two days'
      worth. When is "to follow"?
    answer: >-
      They were showing in stock but the bay was empty. Our other branch has some and I've asked for them to be sent
      to you direct by carrier, at our cost. Apologies for the scare.
  - ask: Same as last time otherwise.
    arrives: we've got double of the <here.stock_3>?? two identical lots
    query: >-
      We seem to have had the <here.stock_3> twice. The delivery note only shows them once. I don't want to be charged
      for them later, and I haven't really got the room.
    answer: >-
      Thanks for owning up, most wouldn't. Two pickers had the same sheet. If you can use them I'll put them through
      at half price, otherwise leave them by the door and we'll fetch them.
  - ask: There are also <4..9> of your empty crates here to go back.
    arrives: Order's in and he took the crates. Can see the floor again
  - ask: Please ask them not to put the heavy things on top this time.
    arrives: heavy stuff on top again. one box of <here.stock_4> is flat
    query: >-
      One box of <here.stock_4> arrived crushed under the rest, and about half of what's inside is unusable. I have
      photos. I did mention the stacking when I ordered.
    answer: >-
      You did, and I passed it on. I've credited the whole box, so use what you can. The warehouse manager has asked
      for your photos, if you don't mind sending them when you have a minute.
  - ask: If that leaves us just under the free delivery amount, add another pack of <here.stock_1>.
    arrives: Delivery checked against the note, correct. <casual> is putting it away.
  - ask: Can you make sure the delivery note has my name on? The last one went to the office and sat there.
    arrives: boxes are here, no note at all this time
    query: >-
      The goods have come but there was no delivery note in or on any of the boxes. It looks complete. Could you send
      a copy so I can check it properly?
    answer: >-
      The driver has just found it on his seat. Six lines, all supplied in full, nothing on back order. He'll bring
      the paper one next time and you can sign it then.
  - ask: Longest dates you have, please.
    arrives: all here. some of it's quite dusty, been on their shelf a while I reckon
  - ask: There are roadworks outside, so the driver may want to come from the top end.
    arrives: Driver had to park round the corner and barrow it. All here, gave him a tea
  - ask: That's a bit more than usual, we have a busy stretch coming.
    arrives: it's come and it doesn't fit in the <here.store>. overflow is under the table in the <here.rest>
  - ask: I've used the codes from the old catalogue, I hope they still work.
    arrives: The <here.stock_2> are the wrong size. Right name on the box, wrong thing inside.
    query: >-
      The <here.stock_2> aren't the size we normally have. I may have given you an old code. Can you see what we had
      before and swap them?
    answer: >-
      The old code now points to the next size up, which has caught out a lot of people. I've corrected your
      favourites list and booked an exchange. No restocking charge as long as the outer is sealed.
  - ask: Nothing urgent in this one.
    arrives: order came, I've ticked it off and it's in the tray
  - ask: Could you put in a copy of the safety sheet for anything that needs one? Our folder is out of date.
    arrives: Delivery's in, plus an envelope of data sheets about an inch thick
  - ask: Please ring if anything is out of stock, don't just leave it off.
    arrives: one short on the <here.stock_3>, counted twice
    query: >-
      We're one short on the <here.stock_3>. The note shows the full quantity, and two of us have counted. The driver
      had gone by then.
    answer: >-
      Our stock is one over on that line, so that's yours. I'll add it to your next delivery free of carriage, unless
      you need it sooner.
  - ask: <one.first> will probably be the one to sign for it.
    arrives: Signed for it. New driver, went to the wrong door first but it's all correct
  - ask: Is there a version of the <here.stock_4> with less packaging? We fill a bin from every delivery.
    arrives: here. one tiny thing came in a huge box
    query: >-
      Everything arrived, thanks. One small item came by itself in an enormous box full of air pillows. We pay to have
      our waste taken away. Can things be packed together?
    answer: >-
      That line comes from a different aisle and gets boxed by machine. I can flag your account for hand packing in
      returnable totes. It sometimes adds a day, so tell me if that's a problem.
  - ask: Thanks for sorting out the last one so quickly.
    arrives: Order's here and they've thrown in a calendar and a bag of mints
  - ask: Please don't leave it outside if there's no answer, ring the main number.
    arrives: there's a box in with ours addressed to a dental lab
    query: >-
      Ours is all here, but so is a carton for a dental laboratory across town. We haven't opened it. I expect they're
      looking for it.
    answer: They are, they've rung twice. Thank you. The driver is turning round and should be with you shortly.
  - ask: Could you confirm the price on the <here.stock_1>? It looked higher on the last note.
    arrives: all in. price on the <here.stock_1> is circled on the note, no idea why
    query: >-
      Thanks for the delivery. Someone has circled the price of the <here.stock_1> but not said anything. Is that the
      answer to my question?
    answer: >-
      That was me, and I forgot the rest. Your agreed rate had dropped off the system at renewal. It's back on, and
      the difference on the last two orders will show as a credit.
  - ask: That should see us through for a while.
    arrives: Delivery done. Oldest moved to the front before anyone asks
