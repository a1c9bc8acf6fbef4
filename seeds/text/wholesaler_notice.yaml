wholesaler_notice_footer:
  - >-
    Customer Services

    <firm>


    You are receiving this service message because <persona.company> holds a trade account with us.
  - >-
    Thank you for your continued custom.


    The Trade Team, <firm>

    Calls may be recorded.
wholesaler_notice_scenes:
  - subject: "Product recall: <here.stock_1>, batch <ref>"
    body: >-
      The manufacturer has told us that some <here.stock_1> from batch <ref> may contain fragments of hard plastic
      from a broken guard on the packing line. No injuries have been reported. Our records show that you may have
      received this batch.


      Please:

      1. Check all stock, including opened packs. The batch is printed on the end of the outer.

      2. Stop using any that match, and keep them apart.

      3. Tell your driver the quantity, even if it is nil.


      Affected goods will be collected and credited in full. Other batches are not affected.
    tell: >-
      Recall on <here.stock_1>, batch <ref> only. I've done the <here.store> and found none. Please check any open
      packs near you and bring me any that match
  - subject: Price changes from <later>
    body: >-
      We have held most of our prices for over a year, but increases in freight, board and wages mean that we can no
      longer do so. From <later> the following will apply:


      <Here.stock_1>: up <3..6> per cent

      <Here.stock_2>: up <4..9> per cent

      <Here.stock_3>: no change

      <Here.stock_4>: down 2 per cent

      Paper and cleaning products: up <5..8> per cent


      Orders placed before that date will be charged at current prices, in normal quantities. Contract prices are
      unaffected until their review. The full list is available from your driver or at the trade counter.
  - subject: Limited supply of <here.stock_2>
    body: >-
      A fire at a component factory has interrupted production of <here.stock_2> across several brands. We have some
      stock, and to share it fairly we are limiting each account to its average monthly quantity. Larger orders will
      be reduced automatically and the balance will not be held on back order.


      We expect the position to ease in four to six weeks. Please do not order from more than one branch, as this
      slows the allocation for everyone. We are sorry for the difficulty this will cause.
    tell: >-
      <Here.stock_2> are being rationed by the wholesaler for a month or so. We should be ok if nobody wastes them or
      builds a private pile
  - subject: Earlier cut-off for orders
    body: >-
      From <later> the cut-off for the next available van moves forward by one hour. This allows our night shift to
      load in route order, and should reduce the number of cartons delivered to the wrong address.


      Orders received after the cut-off will go on the following run. Additions to an order already placed count as a
      new order. The trade counter is open as before for anything you cannot wait for; please bring your account
      number and some identification.
  - subject: "Discontinued line: <here.stock_4>"
    body: >-
      The maker of the <here.stock_4> that you buy from us is withdrawing them at the end of the current production
      run. We hold about <5..9> weeks of stock.


      We have chosen a replacement of the same specification, which comes in a slightly smaller pack at a similar unit
      price. Standing orders will move across unless you tell us otherwise. If you would like to try it first, ask for
      a free sample with your next delivery.
    tell: >-
      Our usual <here.stock_4> are being discontinued. I'll ask for a sample of the new ones, tell me what you think
      when they come
  - subject: Warehouse stocktake on <later>
    body: >-
      Our annual stocktake takes place on <later>. There will be no picking, deliveries or counter sales that day, and
      the telephones will be answered for emergencies only.


      You can still send orders, which will be dealt with in the order received. The following two days are always
      busy, so we suggest that you bring forward anything essential. Returns cannot be collected during that week.
  - subject: Beware of messages claiming to be from us
    body: >-
      Several customers have had telephone calls from someone claiming to work in our dispatch office, who asks them
      to confirm a "regular order" of cleaning chemicals. Goods then arrive from an unrelated company at many times
      the normal price.


      We never ring to ask you to confirm an order that you have not placed. Please warn anyone who answers your
      telephone not to give a name or agree to anything. If unexpected goods arrive, refuse them.
    tell: >-
      If anyone rings to "confirm our regular order" of cleaning stuff, it's a con. Don't give your name, just say we
      don't order by phone
  - subject: Please return our crates
    body: >-
      A large number of our returnable crates are outstanding with customers. Crates remain our property and must not be
      used for other purposes.


      For the next month drivers will collect any number, in any condition, free of charge. After that we
      will begin recording crates in and out on the delivery note, and a deposit may follow. Please stack them empty
      and dry near your delivery point.
    tell: Crate amnesty at the wholesaler. That includes the two holding up the shelf in the <here.rest>
  - subject: Same <here.stock_3>, new packaging
    body: >-
      Over the coming weeks you will see <here.stock_3> arrive in plain brown cartons in place of the printed white
      ones. The product, quantity and code have not changed.


      Please note that the new carton looks very like the one used for <here.stock_4>. We recommend reading the end
      label and not storing the two side by side. The cartons are uncoated and can go in ordinary cardboard recycling,
      but are less tolerant of damp floors.
  - subject: Apology for recent deliveries
    body: >-
      We moved to a new warehouse system at the start of the month and it has not gone as planned. About one order in
      <six|eight> has been late or incomplete, and waiting times on the telephone have been unacceptable.


      We have brought in extra pickers and gone back to checking each order by hand. Credits for missing items are
      being raised automatically, so there is no need to claim. If something is holding up your work, put URGENT in
      the subject line and a supervisor will see it.
  - subject: Clearance list, while stocks last
    body: >-
      We are making room in the warehouse, and the following are offered to account holders first:


      <Here.stock_1>, damaged outers, contents perfect: <25..40> per cent off

      <Here.stock_3>, previous packaging: 20 per cent off

      Folding step stools, ex-display: half price

      Lidded tubs, odd colours: three for two

      Wall planners, this year's: free with any order


      Clearance goods cannot be returned or reserved. Quote CLEAR when you order.
  - subject: Signing for deliveries on the handset
    body: >-
      Our drivers are changing from paper notes to handsets. You will be asked to sign on the screen and give your
      surname, and the driver will photograph the goods where they were left. A copy is then mailed to the address on
      the account.


      Your signature confirms the number of cartons only. You still have two working days to check what is inside. If
      you need a paper note for your own records, tell us and we will put one in the first box.
  - subject: "Safety notice: folding step stools"
    body: >-
      We have had two reports of the hinge failing on the grey folding step stool that we sold until last year. In one
      case the user fell and bruised a hip.


      Look underneath for a moulded letter. Stools marked C or later are sound. If yours is marked A or B, or has no
      letter, take it out of use now, even if it appears undamaged, and we will replace it free of charge. Please do
      not give it away or take it home.
    tell: >-
      Has anyone seen a grey folding stool here? Some are being recalled. If you find one don't stand on it, bring it
      to me
  - subject: Trade open day, <later>
    body: >-
      You and your colleagues are invited to our branch on <later>, when <12..20> manufacturers will be showing new
      lines. There will be short demonstrations through the day, a tour of the warehouse and a hot lunch, with
      vegetarian choices.


      Orders placed on the day earn an extra five per cent off. There is no need to book, but parking is limited and
      visitors to the warehouse must wear closed shoes. We appreciate that many of you cannot get away, and the offers
      will be honoured by telephone until closing.
  - subject: Is your delivery information up to date?
    body: >-
      Our drivers lose a good deal of time at locked gates and unanswered doors. We hold the following for you:


      Delivery point: side entrance

      Restrictions: avoid <here.rush>

      Steps: <one|two|none>

      Contact: <me>

      If closed: do not leave


      If this is right you need do nothing. Otherwise please tell your driver. We would particularly like to know
      about height barriers, parking restrictions and dogs.
  - subject: Your year in orders
    body: >-
      Here is the annual summary for <persona.company>.


      Orders placed: <38..57>

      Delivered complete and on the day: <84..95> per cent

      Most ordered: <here.stock_1>

      Lines returned: <3..11>

      Orders below the free delivery amount: <4..12>


      Customers of your size often save by combining small orders and by buying their top three lines by the case.
      Your account manager can go through this with you. This summary is for information and is not a request for
      payment.
