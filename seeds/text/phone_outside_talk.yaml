# People and firms who are not contacts. `sender` is a firm's sender name, and `line` the end of a lasting number.
phone_outside_scenes:
  - lines:
      - they: >-
          Hi <outsider.first> its <caller.first>, the trailer is <fee> for the day not <higher_fee>, and you can have it
          from 8 on <soon.weekday>. Bring your own straps
      - me: I think you have the wrong number. No trailer wanted here
      - last: So sorry! A 7 for a 1. Have a good one
  - sender: <my.courier>
    lines:
      - they: >-
          <my.courier>: a parcel for your neighbour <home.neighbour> was going to be left with you today between 13:00
          and 15:00, as their chosen safe place.
      - last: >-
          <my.courier>: change of plan. <home.neighbour> was at home and has signed for the parcel. We will not be
          calling at your door.
  - only: owner
    line: "01"
    name: <my.home_handy>
    lines:
      - voicemail: >-
          Hello, it's <my.home_handy>. I was passing so I've had a look at that side gate. I said it'd want a new post,
          <price> or so. It doesn't. It wanted a stone taking out from under it. So I've took the stone out. No charge,
          I'd be embarrassed. It's on your wall if you want it. Cheers now.
      - me: Thank you! I'll treasure the stone
  - only: owner
    line: "01"
    name: <my.home_handy>
    lines:
      - they: Did I leave a spirit level at yours, yellow, about 2 foot. Would have been the time I did the shelf
      - me: Not that I've seen, sorry
      - last: >-
          Got it. Was at a job in <home.district>, I'd boxed it in behind a bath panel. Thats an hour I wont get back
  - only: owner
    line: "01"
    name: <my.home_handy>
    lines:
      - last: >-
          Told you that fence paint was <higher_fee> a tub. Its <fee> at <home.hardware> if you ever do it yourself.
          Dont get the one called Autumn Gold, its orange. No need to reply
  - line: "02"
    name: <home.neighbour>
    lines:
      - they: >-
          Good afternoon, this is <home.neighbour>. If you heard a crash at about seven it was my ironing board and not
          me. I should not like you to wonder.
      - me: I did wonder. Is the ironing board all right?
      - last: It has been put outside to think.
  - line: "02"
    name: <home.neighbour>
    lines:
      - voicemail: >-
          Hello, it's <home.neighbour> here. I put a note through your door saying the street sale was on
          <soon.weekday>. That was wrong of me, it's <later>, and it's not our street. It's the one behind. I'd got hold
          of the wrong end of it at the bus stop. So you can throw the note away. Thank you. That's the end of the
          message.
      - me: Thanks for letting me know. Note recycled
  - line: "02"
    name: <home.neighbour>
    lines:
      - they: A sock of yours has come over in the wind. Blue, with foxes.
      - me: Not mine, I'm afraid, though I wish it were
      - last: The young man opposite has now owned up to it. I would not have guessed foxes.
  - line: "03"
    name: <home.stylist>
    lines:
      - they: >-
          Hi it's <home.stylist> from <home.salon>! That curl cream you asked about last time, I said <fee> but that's
          the salon size. The little one is <small> and lasts ages. Not pushing it, just hate giving a wrong price x
      - me: Thanks! I'll have a sniff of it whenever I'm next in
  - line: "03"
    name: <home.stylist>
    lines:
      - voicemail: >-
          Hi <me.first>, it's <home.stylist> at <home.salon>. We've found an earring down the side of the basin chair
          and I'm ringing everyone who, oh, hang on. What? Is it? Okay. It's not an earring, it's off the tap. Sorry!
          Have a lovely day.
  - line: "04"
    name: <my.clinic>
    lines:
      - voicemail: >-
          Hello, this is a message for <me.name>, from reception at <my.clinic>. It's nothing medical, so don't worry.
          You may have had a text from us on <past.weekday> about a toddler clinic. That went to every patient we have,
          by mistake, including a gentleman of a hundred and one. There's no need to ring us. Please, really, don't ring
          us. Thank you.
  - sender: <my.clinic>
    lines:
      - they: >-
          <my.clinic>: our phone lines will be down on <soon.weekday> from 12 to 2 while a new system is fitted. The
          front desk stays open.
    later:
      - last: >-
          <my.clinic>: correction. The phone work on <soon.weekday> will be done overnight, so the lines will be open as
          usual. You do not need to do anything.
  - sender: <my.clinic>
    lines:
      - last: >-
          <my.clinic>: Dr <outsider.name> has joined us and is covering the travel clinic. Your own doctor stays the
          same. We are also pleased to say that the fish tank is back.
  - sender: <home.dentist>
    lines:
      - last: >-
          <home.dentist>: our last newsletter gave the price of whitening as <price>. It should have read
          <higher_price>. This does not affect check-ups or anything you have booked. We are sorry for the error.
  - line: "05"
    name: <home.dentist>
    lines:
      - voicemail: >-
          Hi, it's <caller.first> from <home.dentist>. We've had a cancellation with the hygienist this afternoon and
          I'm just going down the list to see if anyone, um, wants it. No obligation. Thanks!
      - last: >-
          <home.dentist> here. This afternoon's spare hygienist slot from my voicemail has now been taken, so no need to
          call back.
  - sender: <home.pharmacy>
    lines:
      - last: >-
          <home.pharmacy>: from <later> our counter will be at the back of the shop, where the sunglasses were. The
          sunglasses will be where the counter was. Opening hours are not changing.
  - sender: <my.courier>
    lines:
      - they: "<my.courier>: your driver <caller.first> is 4 stops away with 1 item from Tack & Saddle Direct."
      - last: >-
          <my.courier>: our last message, about an item from Tack & Saddle Direct, was sent to this number in error. The
          sender mistyped a digit. It has been delivered to its owner.
  - lines:
      - voicemail: >-
          Yeah, hello, delivery driver. I've got a, what is it, a rowing machine, for number forty. I'm outside and
          there's no forty, it goes thirty-eight and then a hedge. This is the number on the label. Oh, wait, there's a
          lady waving from the hedge. Is that you? That's not you. All right, sorted, ignore this.
  - lines:
      - they: Hiya is the wardrobe still available? Could do <fee> and collect <soon.weekday>
      - me: No wardrobe here, I think you've got a digit wrong
      - they: Ah sorry. Would you take <higher_fee>
      - me: Still no wardrobe
      - last: Fair enough
  - lines:
      - voicemail: >-
          Hello, Maureen, it's <caller.first>. Now, the coach is leaving at quarter past eight, not quarter to, and it's
          from outside the library because of the roadworks. And it's <fee> with the cream tea. I've got you down for
          the front, for your stomach. All right, dear. See you then.
      - me: >-
          Hello, you left a message for Maureen about a coach trip, but this isn't her number. Didn't want her to miss
          it
      - last: How kind. I have reached her now. She says she never gave me this number and I say she did.
  - lines:
      - they: Nan its me I got the job!!! Start on <later>!!
      - me: I'm not your nan, but congratulations
      - they: omg sorry. thank you though. youre the first person ive told
      - me: Honoured. Now tell your nan
  - lines:
      - they: >-
          Running 10 late, tell them to start the scaffolding at the back. And it's <higher_price> now, he wants the
          chimney done too
      - me: Wrong number, I'm afraid. No scaffolding here
      - last: Cheers. That explains why nobody's started
  - lines:
      - voicemail: >-
          Hi, this is <caller.name>, calling for the owner of a grey parrot? We've got him here at the garden centre,
          he's fine, he's in with the houseplants. He keeps saying this phone number. Or, well, we think it's this
          number. Give us a ring.
      - me: Not my parrot, sorry! Hope you find them
    later:
      - last: Parrot is home. He says four when he means five. Owner was in tears. Thanks for replying
  - lines:
      - call: missed
      - me: I had a missed call from this number?
      - last: Sorry, my toddler had the phone. You were one of nine. She also ordered a hose
  - lines:
      - voicemail: >-
          Congratulations. Our records show that you, or someone at your address, may have been in a minor accident
          involving, a vehicle. To speak to an adviser, press one. To be removed from, to be removed from, to be removed
          from
  - lines:
      - voicemail: >-
          Good afternoon, I'm calling from Thornlea Opinion about a short survey on breakfast cereal. It takes around,
          uh, thirty-five minutes. I'll not try again, as we've actually nearly got enough people in your age group. In
          fact that's just ticked over, we have. Enjoy your day.
  - sender: <my.bank>
    lines:
      - last: >-
          <my.bank>: our app will be unavailable from 1am to 4am on <soon.weekday> for planned work. Cards and cash
          machines will work as normal. We will never ask you to move money by text.
  - sender: <my.bank>
    lines:
      - last: >-
          <my.bank>: we wrote that our <home.district> branch would close for painting on <soon.weekday>. The painters
          now come on <later>, after hours, and the branch will not close at all.
  - sender: Fennet Mobile
    lines:
      - they: >-
          Fennet Mobile: you have used 80% of this month's data. Nothing stops when you reach the limit, it only slows
          down.
      - last: >-
          Fennet Mobile: please ignore our last text about your data. A fault counted some use twice. You have used 40%.
  - only: not australian
    sender: Fennet Mobile
    lines:
      - last: >-
          Fennet Mobile: we are working on a mast near <home.district> on <soon.weekday> between 10:00 and 14:00. Calls
          may drop for a few seconds. Swifts nested in it last year, so we have had to wait our turn.
  - sender: Clearbrook Water
    lines:
      - they: >-
          Clearbrook Water: a burst main near <home.park> may mean low pressure in <home.district>. Our team is on site.
          We expect to finish by 9pm.
    later:
      - last: >-
          Clearbrook Water: the main near <home.park> is mended, earlier than the 9pm we gave. If your water looks
          cloudy, that is only air and will clear in the glass.
  - sender: Voltmere Power
    lines:
      - last: >-
          Voltmere Power: the planned power cut on <later> affects odd numbers 1 to 39 Sallow Lane only. Our letter went
          to the whole of <home.district> by mistake. Your address is not affected.
  - sender: City Library
    lines:
      - last: >-
          City Library: good news. The Orchard Thief's Daughter, which we had marked as lost by you, was on our own
          shelf under Gardening. The <small> charge has been cancelled and your record is clear.
  - line: "06"
    name: <home.bookshop>
    lines:
      - voicemail: >-
          Oh, hello, it's <caller.first> at <home.bookshop>. You were asking, a while back, about a book with a blue
          cover and a lighthouse keeper's wife in it, and I said I'd think. Well, I woke up at four this morning and
          it's The Lamp Trimmer. And it's red. It's out of print, I'm afraid, so I can't even sell it to you. But I had
          to tell somebody.
      - me: That's the one! I'd have sworn it was blue. Thank you
  - sender: <home.cinema>
    lines:
      - last: >-
          <home.cinema>: members' mystery film night is on <later> at 8.15, not 7.45 as printed in the programme. No
          booking needed. Clue: it has a submarine in it, briefly.
  - sender: <home.takeaway>
    lines:
      - last: >-
          <home.takeaway>: our new leaflet says the set meal for two is <small>. We wish. It is <fee>. Thank you to the
          60 people who rang last night, and sorry.
  - only: not summer
    sender: <home.pool>
    lines:
      - they: >-
          <home.pool>: the main pool is closed this morning because of a fault with the heating. The sauna is, if
          anything, too warm.
    later:
      - last: >-
          <home.pool>: the heating is fixed and the main pool has reopened at 28 degrees. Thanks to the four regulars
          who offered to go in anyway.
  - only: car
    line: "07"
    name: <my.garage>
    lines:
      - voicemail: >-
          Hello, it's <caller.first> at <my.garage>. You'll have had a card from us saying your timing belt's due, at
          <higher_price>. Ignore that one. Your engine hasn't got a belt, it's got a chain, the computer just sends them
          to everybody. So there's nothing wants doing. All right? Cheers.
      - me: Best news I've had from a garage. Thanks
  - only: car
    line: "07"
    name: <my.garage>
    lines:
      - they: >-
          <my.garage> here. Found a pair of sunglasses in our courtesy car, tortoiseshell, asking everyone who's had it
          this year. Yours?
      - me: Not mine, thanks for checking
      - last: No bother. <caller.first> has been wearing them so was hoping you'd say that
  - only: car
    lines:
      - they: >-
          Hi, you don't know me, got your number from <home.neighbour>. I thought I'd clipped the mirror on <my.car>
          this morning. Been back with a torch and it was a wheelie bin I hit. Your car's not touched. Sorry to alarm!
      - me: Had a look and it's fine. Decent of you to say
  - only: children
    sender: <my.school>
    lines:
      - last: >-
          <my.school>: Odd Socks Day is <later>, not <soon.weekday> as in the newsletter. It is optional and there is
          nothing to pay. Children who come in odd socks on other days will as usual not be noticed.
  - only: children
    line: 08
    name: <my.school>
    lines:
      - voicemail: >-
          Hello, it's the office at <my.school>. <my.child.name>'s absolutely fine, I always say that first. It's just
          that we had <my.child.her> down as having no lunch, and I was ringing about that, but it's turned up. It was
          in the trombone case. Not <my.child.hers> trombone case, but anyway. It's been eaten. No need to call. Bye!
  - only: children
    sender: <my.school>
    lines:
      - last: >-
          <my.school>: <outsider.name> is covering recorder club this term in place of <my.home_teacher>. Same room,
          same time. We are told the piece is nearly ready.
  - only: children
    lines:
      - they: >-
          Hi, it's <caller.first>, Milo's mum. Milo says <my.child.name> swapped him a fossil for his coat. I don't want
          you to think we're keeping the fossil
      - me: Ah. That explains the coat
    later:
      - last: >-
          They've swapped back at break, teacher supervised. Milo says the fossil was a bit of kerb anyway. All square!
  - only: dog
    line: 09
    name: <my.home_walker>
    lines:
      - they: >-
          Had <my.dog.name> down for the big woods but we did <home.park> instead as the lane was shut. Full hour, one
          swim, one disagreement with a goose. Towelled and asleep. The smell is pond, nothing worse
      - me: Who won, with the goose?
      - last: We don't talk about it
  - only: dog
    line: 09
    name: <my.home_walker>
    lines:
      - voicemail: >-
          Hi, it's <my.home_walker>. Um, I sent round a thing saying walks were going up by <small>. That's only for
          people with two dogs, I worded it really badly, I've had a lot of calls. Yours stays the same. Unless you've
          got another dog. You haven't got another dog. Okay, bye.
      - me: Just the one. It only feels like two
  - only: dog or cat
    sender: <my.vet>
    lines:
      - they: "<my.vet>: happy 14th birthday to Mr Nibbles from all of us!"
      - last: >-
          <my.vet>: our birthday message for Mr Nibbles went to all clients in error. Your own pet's record is correct.
          Mr Nibbles, a tortoise, thanks the many who replied.
  - only: cat
    lines:
      - they: >-
          Hello, is this <my.cat.name>'s owner? Number's on the collar. Not lost, just thought you should know there's
          been a second breakfast at ours most days since <past.weekday>. We'd been using the name Susan
      - me: I'm so sorry. Please don't feed Susan
      - last: Understood. Kitchen's closed. We're getting a look through the glass
  - only: not owner
    sender: <home.agent>
    lines:
      - last: >-
          <home.agent>: the stairwell at <home.building> will be painted on <later> and not <soon.weekday>. We do not
          need access to your home. The colour is the same, but cleaner.
  - only: not owner
    line: "10"
    name: <home.agent>
    lines:
      - voicemail: >-
          Hi, this is <caller.first> from <home.agent>, about the, er, the complaint about the drum kit. I'm just
          looking at this and I've rung the wrong building, haven't I. You're <home.building>. Yes. You haven't got a
          drum kit. Please disregard, nothing's gone on your file. Sorry. Thanks.
      - me: Confirming no drums
  - only: not owner
    lines:
      - they: >-
          Hi, <caller.first> from upstairs. Our washing machine walked across the kitchen at 6 this morning, that's what
          the noise was. We've taken the transit bolts out now. Apparently you're meant to
      - me: I thought it was a helicopter. No harm done
  - only: owner
    lines:
      - voicemail: >-
          Morning, it's <caller.first>, the tree man, I'm doing next door's sycamore. I'd said to them I might need to
          come through your side on <soon.weekday>, and they gave me your number. But I've had a proper look and I can
          get it all from theirs. So I won't be troubling you. Bit of noise till about two, that's all. Ta.
  - only: owner
    lines:
      - they: Chimney sweep here, <caller.first>. Doing your road on <later>, <fee> a flue if 3 houses sign up
      - me: Thanks, but ours is bricked up
      - last: No problem, got my 3 now anyway. Crossed you off so I won't pester
  - only: sporty
    sender: <my.gym>
    lines:
      - last: >-
          <my.gym>: <caller.first> is covering the 6.30 spin class on <soon.weekday>. Same bikes, worse music, their
          words. No need to rebook anything.
  - line: "11"
    name: <my.home_club.name>
    lines:
      - voicemail: >-
          Hello <me.first>, it's <caller.first> from <my.home_club.name>. I told everyone we'd made <price> at the
          jumble sale. Well, I've since found a margarine tub, and it's <higher_price>. It's all banked. So that's the
          new urn paid for, and a bit over. I'm ringing round because I can't work the group thing. Cheerio.
      - me: Good old margarine tub. Thanks for doing the counting
  - line: "11"
    name: <my.home_club.name>
    lines:
      - last: >-
          To all: I said the door at <my.home_club.venue> now needs pulling. It needs pushing. Apologies to those who
          stood outside on <past.weekday>, and thanks to the one who tried the other thing.
  - lines:
      - they: >-
          Hello, this is <caller.first> at the repair cafe. Your toaster from a while back: I told you it was the
          element, but I've had the same model in today and I now think it was a raisin. If it's still working, that's
          why.
      - me: Still going strong. I'll keep off the fruit bread
  - lines:
      - voicemail: >-
          Hello, this is lost property at <home.transit>. You filled in a form, oh, months ago, about a green glove. I'm
          ringing to say we're closing the enquiry. We have had, um, two hundred and six gloves in that time, and I did
          look. None of them was green. I'm sorry. I hope you've moved on.
  - lines:
      - they: >-
          Hi, I bought your old desk lamp last year. Just found a photo tucked in the base, two people on a pier. Want
          it back?
      - me: How odd, not mine. I got the lamp second hand too
      - last: Then they stay with the lamp. I've put them back in
  - sender: Donor Line
    lines:
      - last: >-
          Thank you for your interest in giving blood. The session at <home.district> hall on <later> is now full, so we
          will not need you this time. We said there would be 90 places; it is 60, as one of the vans is being mended.
  - sender: City Services
    lines:
      - last: >-
          City Services: street cleaning in <home.district> moves from mornings to afternoons from <later>. Bin days are
          not affected, despite what our leaflet appears to say in the picture.
  - lines:
      - voicemail: >-
          Hi there, it's <caller.first> from Plumbline Heating, returning your call about the, hang on. No. I'm
          returning a Mrs Abara's call, and I've read the line underneath. You rang us about two years ago. Well, hope
          it's all still working. Sorry to bother you.
  - lines:
      - call: incoming
      - they: >-
          Thanks for being nice about the wrong number just now. I've found the right florist and the wreath is sorted
          for <soon.weekday>. It has been that sort of week.
      - me: Not at all. I'm sorry for your loss
  - sender: <home.grocer>
    lines:
      - last: >-
          <home.grocer>: yesterday's text offered 500 points on leeks. This should have said 50. If you bought leeks we
          have honoured the 500. We are now out of leeks.
  - lines:
      - voicemail: >-
          Hello, this is <caller.name> from Sash and Pane, for <me.name>. We're doing the windows at the property next
          to yours. I put a card through saying the scaffold would go up on <soon.weekday>. It's now going up on
          <later>, and it'll be entirely on their side, so we won't need anything from you. Sorry for any noise. Thanks.
  - lines:
      - they: >-
          Hi, <caller.first> from Hemline Repairs. I told you the zip on that rucksack would be <higher_fee> if you ever
          brought it in. I can get the part cheaper now so it'd be <fee>. Just for information.
      - me: Thanks. I've been managing with a paperclip, so I'll leave it
  - lines:
      - voicemail: >-
          Hi, it's <caller.first>, the meter reader. I left a card saying I'd call back on <soon.weekday> between eight
          and twelve. You can ignore that card. I've found the outside box and I've got the reading, so there's no need
          for anyone to be in. Thank you.
  - lines:
      - last: >-
          This is <caller.first> at Drainline. The drain survey in your street has moved from <soon.weekday> to <later>,
          8am to 1pm. We only lift the covers in the road. No access needed and no charge to residents.
  - lines:
      - voicemail: >-
          Hello, message for <me.first>. It's <caller.first> at the picture framer's. You rang a while ago to ask about
          non-reflective glass and I said about <price> for that size. I'd measured it as inches. It would be more like
          <fee>. I know you've since had it done elsewhere, I just didn't want you thinking we were robbers. Bye now.
  - only: owner
    lines:
      - they: >-
          <caller.first> here, window cleaner. My nephew <outsider.first> is covering the round from <later> as I'm
          giving up ladders. Same price and same week of the month. You're all paid up.
      - me: Thanks for letting me know, and for all the years
  - only: owner
    lines:
      - voicemail: >-
          Hi, it's <caller.first> from Ridgeway Gutters. I said I'd need to come back on <soon.weekday> with a longer
          bracket for the shared downpipe. I found one on the van, so it's done. Your neighbour's settled it, <fee>, as
          it was their side that had come away. Nothing owing from you. Cheers.
  - only: not owner
    sender: <home.agent>
    lines:
      - last: >-
          <home.agent>: <outsider.name> now looks after the gardens and bin store at <home.building>, replacing the
          previous contractor. Visits move to <soon.weekday> mornings. There is no change to your rent.
  - sender: <my.courier>
    lines:
      - last: >-
          <my.courier>: the drop-off point at <home.corner_shop> now closes at 8pm and not 10pm as our last text said.
          You have no parcels waiting there.
  - line: "04"
    name: <my.clinic>
    lines:
      - voicemail: >-
          Hello, it's <caller.first> at <my.clinic>, for <me.name>. We sent you a letter asking you to confirm your
          address by <later>. Please ignore the letter. We've matched it from the pharmacy's records and everything's up
          to date. Sorry to have bothered you. Goodbye.
  - only: children
    sender: <my.school>
    lines:
      - last: >-
          <my.school>: the class museum visit is now on <later>, within normal school hours. The cost has come down from
          <higher_fee> to <fee> a child and is being met by the parents' fund. Your consent is already on file.
  - only: car
    line: "07"
    name: <my.garage>
    lines:
      - they: >-
          <my.garage>: we told you the wiper recall on your model might apply to <my.car>. We've checked the chassis
          number and it doesn't. No need to bring it in.
      - me: Thanks for checking
  - line: "11"
    name: <my.home_club.name>
    lines:
      - last: >-
          <caller.first> here. <outsider.first> is covering the key to <my.home_club.venue> from <later>, as I'm moving
          further out. Times don't change and nobody else needs to do anything.
  - sender: Tallis Aerials
    name: <caller>
    lines:
      - told: >-
          The dish we're taking down on <soon.weekday> is on the building behind yours, and not on yours as our card
          said. We won't need access.
  - sender: Keel and Dunn Surveyors
    name: <caller>
    lines:
      - told: >-
          Our boundary survey for the plot at the end of your road is now on <later>. Your property isn't part of it,
          and the letter reached you in error.
  - sender: Brightside Upholstery
    name: <caller>
    lines:
      - told: >-
          The fabric you once asked about for an armchair has been discontinued. I'd said <fee> a metre. As you never
          went ahead, I've closed the enquiry.
  - sender: Spoke and Sprocket
    name: <caller>
    lines:
      - told: >-
          Our free bicycle check in <home.park> has moved from <soon.weekday> to <later>, 10 till 2. You left your
          number at the last one. There's no booking.
  - sender: Northlight Opticians
    name: <caller>
    lines:
      - told: >-
          The reminder we sent about contact lenses was meant for another customer with your surname. We've corrected
          our records and you won't get another.
  - sender: Fibrelane Works
    name: <caller>
    lines:
      - told: >-
          The pavement outside your address was due to be dug up on <later>. We've been able to use the existing duct,
          so the work is finished and there'll be no digging.
  - sender: Second Wind Furniture
    name: <caller>
    lines:
      - told: >-
          The chest of drawers you donated last year has sold for <higher_fee>, not <fee> as on our thank-you card. All
          of it goes to the night shelter.
  - sender: Lockwell Security
    name: <caller>
    lines:
      - told: >-
          The alarm that rang near you on <past.weekday> night was at the empty shop, and we've replaced its battery.
          <outsider.first> looks after that site now. Thank you for reporting it.
  - only: [owner, not australian]
    sender: Hollin Heating
    name: <caller>
    lines:
      - told: >-
          I said your boiler's warranty ended this year. I've checked with the makers and it has two more to run, so you
          don't need the <price> plan I mentioned.
  - only: not owner
    sender: Upright Lifts
    name: <caller>
    lines:
      - told: >-
          The inspection at <home.building> was done on <past.weekday>, ahead of the date on the notice in the hall.
          Everything passed and nothing will be switched off.
