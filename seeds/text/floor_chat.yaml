floor_chat_scenes:
  - only: [not musician, not electrician]
    lines:
      - {who: <one>, says: "who had the <here.tool> last"}
      - {who: <two>, says: "not me"}
      - {who: <one>, says: "it's not on the shelf and it's not in <here.spot>"}
      - {who: <junior>, says: "I think <casual> had it?"}
      - me: Look behind the door in the <here.store>, it got left there once before
      - {who: <one>, says: "no"}
      - {who: <one>, says: "ok found it. under a coat. whose is the <green|grey|big red|blue> coat"}
  - only: not musician
    lines:
      - {who: <junior>, says: "We're on the last pack of <here.stock_1>"}
      - me: There should be a full box on the top shelf
      - {who: <junior>, says: "That box is empty, someone put it back with the lid on"}
      - {who: <two>, says: "Please flatten empties. It is the only way anyone can tell from the floor."}
      - me: I'll add them to the next order. Go easy until then
      - {who: <junior>, says: "will do"}
  - only: [not large_employer, not musician, not electrician]
    lines:
      - {who: <two>, says: "There is a <grey|white|blue> van across the delivery entrance with nobody in it. Anyone's?"}
      - {who: <one>, says: "not ours"}
      - me: Any name on the side?
      - {who: <two>, says: "A plumber. I've rung the number and it's ringing inside the van."}
      - {who: <one>, says: "he's next door, I can see him. going over"}
      - {who: <one>, says: "moving it now, says sorry"}
  - only: [not teacher, not musician, not electrician, not site_manager]
    lines:
      - me: Floor is wet outside the <here.store>, I've mopped and put the sign out. Please go round
      - {who: <one>, says: "what was it"}
      - me: Split container. Only soap but it's like ice
      - {who: <junior>, says: "is it ok to get past with the trolley"}
      - me: Give it ten minutes
      - {who: <junior>, says: "👍"}
  - only: [not large_employer, not musician, not electrician]
    lines:
      - {who: <one>, says: "is the wifi down for everyone or just me"}
      - {who: <junior>, says: "me too"}
      - {who: <two>, says: "Fine where I am."}
      - {who: <one>, says: "where are you"}
      - {who: <two>, says: "By the router."}
      - me: I'll restart it. Write down anything you can't enter and we'll catch up after
      - {who: <one>, says: "back now"}
      - {who: <junior>, says: "still nothing here"}
      - {who: <junior>, says: "oh I was on the guest one"}
  - only: [not teacher, not musician, not electrician]
    lines:
      - who: <two>
        says: >-
          A card is going round for <relief>, who has passed the driving test. It's in the brown envelope in the
          <here.rest>.
      - {who: <junior>, says: "aww finally!!"}
      - {who: <one>, says: "third go?"}
      - {who: <two>, says: "Fourth, I think."}
      - me: I'll sign when I get a break. Is there a collection?
      - {who: <two>, says: "Only coins if you have them."}
    emoji: tada
  - only: [not teacher, not musician]
    lines:
      - me: Has everybody had a break? Truthfully
      - {who: <one>, says: "had mine"}
      - {who: <junior>, says: "not yet but im fine"}
      - me: Go now please <junior.first>, I'll take over what you're doing
      - {who: <junior>, says: "I've nearly finished though"}
      - me: It'll still be there. Twenty minutes, sitting down
      - {who: <junior>, says: "ok ok"}
  - only: [not teacher, not musician, not electrician]
    lines:
      - {who: <one>, says: "Can someone give me a hand lifting in <here.spot>, two minutes"}
      - {who: <two>, says: "Tied up, sorry."}
      - {who: <junior>, says: "can do in 5"}
      - {who: <one>, says: "ta"}
      - me: Don't start without <junior.first>. That's heavier than it looks
      - {who: <one>, says: "wasn't going to"}
      - {who: <junior>, says: "omw"}
  - only: [not musician, not electrician, not site_manager]
    lines:
      - {who: <junior>, says: "theres a smell of burning near the <here.rest>??"}
      - me: Coming
      - {who: <two>, says: "It's toast. I am sorry. I was called away."}
      - {who: <junior>, says: "oh thank god"}
      - me: Window open and door SHUT please, or it'll set the detector off
      - {who: <two>, says: "Done."}
  - only: [not large_employer, not musician, not electrician, not physiotherapist]
    lines:
      - {who: <two>, says: "The recycling wasn't taken. There's a red tag on it saying contaminated."}
      - {who: <one>, says: "whats in it"}
      - {who: <two>, says: "Somebody's lunch and what looks like a whole bag of general waste."}
      - me: I'll ring them. It's going to have to be sorted by hand before they'll come back
      - {who: <two>, says: "I did it last time."}
      - me: I know you did. I'll do it
  - only: [not musician, not electrician]
    lines:
      - {who: <one>, says: "heads up the <here.kit> is being slow to start"}
      - me: Slow or not starting?
      - {who: <one>, says: "starts second go"}
      - me: Ok. Write it in the fault book with the time, and tell me if it gets to three
      - {who: <two>, says: "It did that for me last week as well."}
      - me: Is that in the book?
      - {who: <two>, says: "No, sorry. I'll add it."}
  - only: [not teacher, not musician, not electrician]
    lines:
      - me: Whoever sorted out the <here.store>, thank you. I found something first time
      - {who: <one>, says: "that was <casual> mostly"}
      - {who: <junior>, says: "I did the labels!"}
      - {who: <two>, says: "Where have the <here.stock_3> gone?"}
      - {who: <junior>, says: "second shelf on the left, with the <here.stock_4>"}
      - {who: <two>, says: "I wouldn't have put them there, but all right."}
  - only: not electrician
    lines:
      - {who: <junior>, says: "does anyone have a charger, the flat kind"}
      - {who: <one>, says: "in my bag, front pocket"}
      - {who: <junior>, says: "lifesaver"}
      - {who: <one>, says: "I want it back this time"}
      - {who: <two>, says: "Not in the socket by the sink, please."}
      - {who: <junior>, says: "its in the <here.rest>, by the window"}
  - only: not electrician
    lines:
      - {who: <one>, says: "milk's off"}
      - {who: <two>, says: "It was only opened the other day."}
      - {who: <one>, says: "well it's off"}
      - me: Is the <here.rest> fridge actually cold?
      - {who: <one>, says: "hm. not very"}
      - {who: <one>, says: "dial was on 1, something must have knocked it"}
      - me: Turn it up, and anyone with lunch in there use your judgement
      - {who: <junior>, says: "😭"}
  - only: [not teacher, not musician, not electrician, not physiotherapist]
    lines:
      - me: <casual> has rung in with a temperature, so we're one down. I've tried <relief>, no answer yet
      - {who: <two>, says: "What do you want dropped?"}
      - me: Anything that's tidying. Get through <here.rush> and we'll see where we are
      - {who: <one>, says: "I can stay half an hour"}
      - me: Thanks, I'll let you know
      - me: <relief> can come, about an hour away
  - only: [not teacher, not musician, not electrician]
    lines:
      - {who: <two>, says: "Somebody has walked off with the pen from the signing-in book again."}
      - {who: <one>, says: "it was on a string"}
      - {who: <two>, says: "They took the string."}
      - {who: <junior>, says: "I've got a spare one, its purple"}
      - {who: <two>, says: "Purple will do."}
  - only: [not large_employer, not musician, not electrician]
    lines:
      - {who: <junior>, says: "Man at the door says he's here to read the meter, is that expected"}
      - me: Not that I know of. Has he got ID?
      - {who: <junior>, says: "yes with a photo"}
      - me: Ok sign him in and stay with him. The cupboard key is on the hook with the yellow tag
      - {who: <junior>, says: "done, he's gone. I took a picture of the reading as well"}
      - me: Good thinking
  - only: not electrician
    lines:
      - {who: <one>, says: "road's shut at the bottom, water main. took me <20|25|35> mins to get round"}
      - {who: <two>, says: "Is it both directions?"}
      - {who: <one>, says: "yes and the diversion signs just stop"}
      - me: Thanks. Expect <here.public> and deliveries to be late, and don't give anyone a hard time for it
      - {who: <junior>, says: "my bus went a completely different way, I thought I was on the wrong one"}
  - only: [not musician, not electrician, not site_manager]
    lines:
      - me: >-
          Reminder that the fire door by the <here.store> is not to be wedged. I've just taken a folded box out from
          under it
      - {who: <one>, says: "that was me sorry, was carrying stuff through"}
      - me: I know it's a pain. Get someone to hold it
      - {who: <one>, says: "could we get one of those magnet things"}
      - me: I'll ask
  - only: not electrician
    lines:
      - who: <two>
        says: >-
          There is <lemon cake|a tin of shortbread|a bag of plums|a tray of flapjack> in the <here.rest>. Help
          yourselves.
      - {who: <junior>, says: "ooh whats the occasion"}
      - {who: <two>, says: "None. We had too much at home."}
      - {who: <one>, says: "thank you!! didn't get breakfast"}
      - me: Could someone put a bit by for <casual>, who's in later
    emoji: yum
  - only: [not teacher, not musician, not electrician]
    lines:
      - {who: <junior>, says: "which bin do dead batteries go in"}
      - {who: <one>, says: "none of them"}
      - {who: <two>, says: "There is a tub on the shelf in the <here.store>. Tape over the ends of the square ones."}
      - {who: <junior>, says: "tub is full. like overflowing"}
      - me: I'll get it emptied. Use a jar for now, and not a metal one
  - only: [not large_employer, not musician, not electrician]
    lines:
      - {who: <one>, says: "can we have something else on the radio"}
      - {who: <junior>, says: "whats wrong with it"}
      - {who: <one>, says: "same song three times since I got here"}
      - {who: <two>, says: "I would be happy with nothing at all."}
      - me: Off during <here.rush>, otherwise take turns. I'm not refereeing this
      - {who: <one>, says: "it's my turn then"}
  - only: [not musician, not electrician]
    lines:
      - me: That was a hard couple of hours. Thanks all, nobody lost their temper and we're nearly caught up
      - {who: <one>, says: "my feet"}
      - {who: <two>, says: "I came quite close."}
      - {who: <junior>, says: "is it always like that??"}
      - me: No. Everything came at once. Get a drink of water and then we'll put things back where they live
  - only: [not musician, not electrician, not site_manager]
    lines:
      - {who: <two>, says: "The clock in <here.spot> is <six|seven|nine|twelve> minutes slow."}
      - {who: <one>, says: "that explains a lot"}
      - {who: <junior>, says: "I've been writing times off that all day"}
      - {who: <two>, says: "Then put a note on the sheet saying so. Don't alter them."}
      - me: Agree, one line at the bottom and initial it. New battery's in the drawer
  - only: [not large_employer, not musician, not electrician]
    lines:
      - {who: <one>, says: "Anyone know what the small brass key on the main ring is for"}
      - {who: <two>, says: "The old padlock, I think."}
      - {who: <one>, says: "what old padlock"}
      - {who: <two>, says: "The one before this one."}
      - me: Leave it on for now. Last time we threw a key out it turned out to be the towel dispenser
  - only: [not large_employer, not musician, not electrician, not physiotherapist]
    lines:
      - {who: <junior>, says: "I've broken the handle on the mop bucket, sorry"}
      - me: Are you wet?
      - {who: <junior>, says: "quite"}
      - me: Spare top in the box in the <here.rest>. The bucket was on its way out anyway
      - {who: <one>, says: "theres another behind the bins outside, needs a rinse"}
      - {who: <junior>, says: "thank you 🙏"}
  - only: [not large_employer, not musician, not electrician]
    lines:
      - me: Is anyone expecting a parcel? Long thin box, no name, just <persona.company>
      - {who: <one>, says: "not me"}
      - {who: <two>, says: "Who's it from?"}
      - me: Label's torn. I'm going to open it
      - me: It's a replacement blind pole
      - {who: <two>, says: "I asked for that about four months ago."}
  - only: [not nurse, not musician, not electrician]
    lines:
      - who: <two>
        says: "First aid box: no medium plasters and the eye wash has been opened. Nothing in the accident book."
      - me: Has anyone had something in their eye? No trouble, I only need to know
      - {who: <one>, says: "oh that was me, bit of grit, it came straight out"}
      - me: Ok. Two lines in the book please. I'll replace the bottle, it can't be kept once it's open
  - only: [not musician, not electrician]
    lines:
      - {who: <one>, says: "<boss.first> is walking round with two people in smart shoes. do we know who they are"}
      - {who: <two>, says: "No idea."}
      - {who: <junior>, says: "should I be doing anything"}
      - me: Just carry on. Something to do with insurance I think, I only half heard
      - {who: <one>, says: "one of them took a photo of the ceiling"}
  - only: [not musician, not electrician]
    lines:
      - {who: <junior>, says: "The printer says paper jam but there isnt any paper in it anywhere"}
      - {who: <two>, says: "Open the back flap, shut it hard, then switch it off and on."}
      - {who: <junior>, says: "now it says cyan"}
      - {who: <one>, says: "it's a black and white form"}
      - {who: <junior>, says: "I know!!"}
      - me: There's a few blank copies in the red folder, use those
  - only: [not teacher, not musician, not electrician]
    lines:
      - me: >-
          I need one person to go through dates in the <here.store> when it's slack. Oldest to the front, anything
          expired on the floor by the door
      - {who: <one>, says: "I did it last time"}
      - {who: <junior>, says: "I can. do I write them down"}
      - me: Yes, what and how many
  - only: [not musician, not electrician, not site_manager]
    lines:
      - {who: <one>, says: "light's flickering in <here.spot> again, giving me a headache"}
      - me: The one nearest the door?
      - {who: <one>, says: "middle one"}
      - me: Switch that row off if you can see well enough without. I'll put it on the list
      - {who: <two>, says: "It is already on the list. I put it there."}
  - only: [not musician, not electrician]
    lines:
      - {who: <two>, says: "Has anybody seen my reading glasses? Brown, one arm taped."}
      - {who: <junior>, says: "<here.rest>?"}
      - {who: <two>, says: "Looked."}
      - {who: <one>, says: "there were some on top of the <here.kit> earlier"}
      - {who: <two>, says: "Thank you. Got them."}
  - only: [not teacher, not musician, not electrician, not site_manager, not physiotherapist]
    lines:
      - me: >-
          <relief> is with us for the rest of the shift and hasn't done <here.rush> before. Please say what you're
          doing out loud and don't assume
      - {who: <one>, says: "can go with me"}
      - me: Thanks <one.first>
      - {who: <junior>, says: "I've still got my notes from when I started if they're any use"}
      - me: They would be, yes
    emoji: thumbsup
  - only: [not nurse, not teacher, not electrician]
    lines:
      - {who: <junior>, says: "going to the shop, anyone want anything"}
      - {who: <one>, says: "crisps, plain, and something fizzy"}
      - {who: <two>, says: "No thank you."}
      - me: A banana if they look all right. I'll give you the coins
      - {who: <one>, says: "actually salt and vinegar"}
      - {who: <junior>, says: "already paid sorry"}
  - only: [not musician, not electrician]
    lines:
      - who: <one>
        says: >-
          Whoever's leaving the <here.tool> dirty, can you not. Second time this week I've had to clean it before I
          could use it
      - {who: <junior>, says: "wasnt me"}
      - {who: <one>, says: "didn't say it was"}
      - {who: <two>, says: "It may be whoever is on after us."}
      - me: I'll raise it with everyone, no names. <one.first> send me a photo next time
      - {who: <one>, says: "fine"}
  - only: [not musician, not electrician, not site_manager]
    lines:
      - who: <two>
        says: The alarm test is in five minutes. No need to leave unless it goes on for more than a minute.
      - {who: <one>, says: "thanks for the warning this time"}
      - {who: <junior>, says: "can barely hear it in the <here.store> with the door shut"}
      - me: That's worth knowing. <two.first> can you write that on the test sheet
      - {who: <two>, says: "I have."}
  - only: [not musician, not electrician]
    lines:
      - me: >-
          We've got a lot of half-used packs of <here.stock_2> open. I count <four|five|six>. Finish one before you
          start another please
      - {who: <one>, says: "people keep them in different places is the thing"}
      - {who: <two>, says: "I keep one by me because otherwise it vanishes."}
      - me: Two open then. One in <here.spot>, one in the <here.store>
  - only: [not nurse, not musician, not electrician, not site_manager]
    lines:
      - {who: <junior>, says: "there's a bird in here"}
      - {who: <one>, says: "what kind"}
      - {who: <junior>, says: "a panicking kind"}
      - {who: <two>, says: "Lights off, open the outside door, and everybody stand away from it."}
      - me: Cover anything it could land on
      - {who: <junior>, says: "its gone!!"}
      - {who: <junior>, says: "it did leave something"}
      - me: Gloves and the disinfectant, sorry <junior.first>
  - only: [not musician, not electrician]
    lines:
      - {who: <one>, says: "Do we have a newer version of the phone list? Half these numbers ring out"}
      - {who: <two>, says: "The one by the door is the newest."}
      - {who: <one>, says: "that's the one I'm looking at"}
      - me: Cross out the dead ones as you find them and I'll retype it
  - only: [not large_employer, not musician, not electrician]
    lines:
      - {who: <two>, says: "I have found the back door unlocked with nobody near it."}
      - me: How long, do you think?
      - {who: <two>, says: "I can't say. It was locked when I arrived."}
      - {who: <junior>, says: "I took the bins out, I thought it locked itself"}
      - me: Only if you pull it until it clicks. Have a look at your bags everyone, just in case
      - {who: <one>, says: "all there"}
      - {who: <junior>, says: "really sorry"}
  - only: [not nurse, not musician, not electrician]
    lines:
      - me: >-
          Power's going off for about ten minutes while they look at the board. Finish what you're in the middle of
          and don't start the <here.kit>
      - {who: <one>, says: "now??"}
      - me: In five
      - {who: <two>, says: "Do the phones go too?"}
      - me: Probably. I've got my mobile
      - {who: <one>, says: "back on. everything's beeping"}
  - only: [not large_employer, not hotel_manager, not musician, not electrician]
    lines:
      - {who: <one>, says: "is it just me or is it dead today"}
      - {who: <two>, says: "Do not say that."}
      - {who: <junior>, says: "why not"}
      - {who: <two>, says: "You'll see."}
      - me: While it lasts, the shelves in the <here.store> could do with a wipe
  - only: [not large_employer, not musician, not electrician]
    lines:
      - {who: <junior>, says: "Sorry running about 15 late coming back, massive queue at the post office"}
      - me: Ok, thanks for saying
      - {who: <one>, says: "can you get stamps while you're there"}
      - {who: <junior>, says: "I'm literally at the counter, how many"}
      - {who: <one>, says: "a book"}
      - {who: <two>, says: "Keep the receipt, <junior.first>."}
  - only: [not musician, not electrician]
    lines:
      - who: <two>
        says: >-
          The hand soap has been changed for a different kind and my knuckles have split. Is anyone else finding this?
      - {who: <one>, says: "yes!! thought it was just me"}
      - {who: <junior>, says: "mine are ok"}
      - me: >-
          It was a substitute, they were out of ours. I'll ask for the old one back. There's barrier cream under the
          sink, and show me if it gets worse
  - only: [not nurse, not teacher, not musician, not electrician]
    lines:
      - me: Has anyone got the clipboard with this week's check sheets on it
      - {who: <one>, says: "I had it but I gave it to <casual>"}
      - {who: <junior>, says: "<casual> went home"}
      - me: With the clipboard?
      - {who: <one>, says: "texting"}
      - {who: <one>, says: "it's in <casual>'s car. coming back with it"}
  - only: not musician
    lines:
      - {who: <one>, says: "The new <here.stock_4> are rubbish"}
      - {who: <two>, says: "In what way?"}
      - {who: <one>, says: "just feel cheaper. had two duds out of one pack"}
      - {who: <junior>, says: "I quite like them"}
      - me: Keep the duds and the packet with the batch number. I can't complain with nothing to show
      - {who: <one>, says: "binned them. will keep the next"}
  - only: [not musician, not electrician]
    lines:
      - {who: <junior>, says: "can I move the table in the <here.rest>, you cant open the lockers properly"}
      - {who: <two>, says: "It's there because of the stain."}
      - {who: <junior>, says: "oh"}
      - {who: <one>, says: "move it, we all know about the stain"}
      - me: Fine by me as long as it isn't in front of the extinguisher
  - lines:
      - me: >-
          Nice bit of feedback passed on to me just now: someone said we were the only people who'd explained anything
          to them all week. Didn't get a name but it sounds like <two.first>
      - {who: <two>, says: "It might have been. We had quite a long talk."}
      - {who: <one>, says: "👏"}
      - {who: <junior>, says: "go <two.first>"}
    emoji: clap
  - only: [not large_employer, not musician, not electrician]
    lines:
      - {who: <one>, says: "ladder's not where it should be"}
      - {who: <two>, says: "The window cleaner borrowed it."}
      - {who: <one>, says: "doesn't he have his own??"}
      - me: He shouldn't be using ours at all. Where is he now
      - {who: <two>, says: "Round the side."}
      - me: I'll go. And nobody stand on a chair in the meantime
  - only: [not musician, not electrician]
    lines:
      - who: <two>
        says: >-
          Please could whoever takes a phone message write down the number as well as the name. I have a note that
          says "Pat rang, urgent".
      - {who: <junior>, says: "that was me, they said you'd have it"}
      - {who: <two>, says: "I know three Pats."}
      - {who: <junior>, says: "sounded older?"}
      - me: Try the call list on the handset, it keeps the last twenty
      - {who: <two>, says: "Got it. It was not urgent."}
  - only: [not teacher, not musician, not electrician]
    lines:
      - {who: <junior>, says: "Is it ok if I swap my break with <casual>, I need to ring the dentist before they shut"}
      - me: Yes if <casual> is happy
      - {who: <junior>, says: "yep"}
      - {who: <one>, says: "so who's in <here.spot> for that bit"}
      - me: I am
      - {who: <one>, says: "👍"}
  - only: [not large_employer, not musician, not electrician]
    lines:
      - {who: <one>, says: "ants"}
      - {who: <two>, says: "Where?"}
      - {who: <one>, says: "along the skirting in the <here.rest>, going to the sugar"}
      - me: Sugar in a sealed tub, wipe the trail with soapy water, and no spray please. I'll note it in the pest book
      - {who: <junior>, says: "they've found the biscuits as well"}
  - only: [not musician, not electrician]
    lines:
      - me: I've left my keys somewhere between the <here.store> and the front. Blue fob. Could you all look down
      - {who: <one>, says: "not in <here.spot>"}
      - {who: <junior>, says: "not by the sink"}
      - {who: <two>, says: "They are in the <here.store> door."}
      - me: Thank you
  - only: [not large_employer, not musician, not electrician]
    lines:
      - {who: <two>, says: "We have had three calls today meant for a taxi firm."}
      - {who: <junior>, says: "I had one! he was really cross"}
      - {who: <one>, says: "their number's one digit off ours, they've put out new flyers"}
      - me: Just be polite and tell them. If it carries on I'll ring the firm
  - only: not electrician
    lines:
      - {who: <one>, says: "anyone driving towards the station after? my bike's got a flat"}
      - {who: <junior>, says: "I'm on the bus sorry"}
      - {who: <two>, says: "I have a pump, if it's only soft."}
      - {who: <one>, says: "there's a drawing pin in it"}
      - me: You can leave it in the <here.store> overnight if it's out of the way
      - {who: <one>, says: "cheers, will do"}
  - only: [winter, not nurse, not musician, not electrician, not australian]
    lines:
      - {who: <one>, says: "it is freezing in <here.spot>"}
      - {who: <two>, says: "The radiator is warm at the bottom and cold at the top."}
      - me: Needs bleeding. Key's in the drawer, take a cloth
      - {who: <junior>, says: "can I wear my hoodie"}
      - me: Under your work things, yes
      - {who: <one>, says: "lot of hissing. getting warmer now"}
  - only: [winter, not nurse, not teacher, not musician, not electrician]
    lines:
      - me: Path's slippery by the side entrance. I've put grit down but take it slowly
      - {who: <two>, says: "I nearly went over there."}
      - {who: <junior>, says: "is there more grit, the bin looks low"}
      - me: Half a bag in the <here.store>. I'll ask for more
      - {who: <one>, says: "everyone's walking it in, floor's filthy"}
      - me: I know. Second mat's going down
  - only: [summer, not teacher, not musician, not electrician]
    lines:
      - {who: <junior>, says: "its <degrees.hot_room> degrees in <here.spot>"}
      - me: Everyone fill a bottle now please, and swap in and out of there every half hour
      - {who: <one>, says: "the fan's just moving it around"}
      - {who: <two>, says: "There are ice lollies in the freezer compartment. One each."}
      - me: If you feel dizzy or stop sweating, tell someone straight away
  - only: [autumn, not large_employer, not musician, not electrician]
    lines:
      - {who: <two>, says: "The drain outside the back door is blocked with leaves and there's a puddle right across."}
      - {who: <one>, says: "I've just stood in it"}
      - me: I'll get it with the shovel in a minute. Use the front until then
      - {who: <junior>, says: "theres a glove in there too"}
      - me: Cleared. It'll be back in a week, that tree's barely started
  - only: [spring, not electrician, not site_manager]
    lines:
      - {who: <one>, says: "sorry for all the sneezing, it's hay fever not a cold"}
      - {who: <junior>, says: "same, my eyes are streaming"}
      - {who: <two>, says: "Shall I shut the window?"}
      - {who: <one>, says: "then it's stuffy. can't win"}
      - me: >-
          Shut the one on the tree side and leave the other. And check the packet if you take something, some of them
          make you drowsy
  - only: [holiday_soon, not large_employer, not musician, not electrician]
    lines:
      - {who: <two>, says: "Do we know whether the bins are collected as usual over the holiday?"}
      - me: A day late, according to their site
      - {who: <one>, says: "they said that last time and it was four"}
      - me: Then flatten everything and don't put cardboard out until the last minute
      - {who: <junior>, says: "what about deliveries"}
      - me: Assume nothing comes
  - only: nurse or veterinarian or pharmacist or physiotherapist
    lines:
      - {who: <one>, says: "sharps bin in <here.spot> is over the line"}
      - me: Close it, sign it, new one. Don't shake it down
      - {who: <one>, says: "wasn't going to! there's no empties though"}
      - {who: <junior>, says: "2 in the <here.store> behind the aprons"}
      - {who: <two>, says: "And please fill in the label when you assemble it. The last one had no date."}
  - only: nurse or veterinarian or pharmacist or physiotherapist
    lines:
      - who: <two>
        says: Two records with the same surname and initial today. Please check the full details every time.
      - {who: <junior>, says: "I nearly pulled up the wrong one already"}
      - me: Alert on both please. Ask them to tell you, don't read it out for them to agree with
      - {who: <two>, says: "Alerts are on."}
      - {who: <one>, says: "thanks, noted"}
  - only: nurse or veterinarian or pharmacist or physiotherapist
    lines:
      - {who: <junior>, says: "system's frozen halfway through my notes"}
      - {who: <one>, says: "same"}
      - me: Paper forms from the downtime folder. Date, time and sign each one
      - {who: <junior>, says: "do I have to type it all in again after"}
      - me: Yes, marked as a late entry
      - {who: <two>, says: "It has come back, but slowly. Don't all log in at once."}
  - only: veterinarian or pharmacist or physiotherapist
    lines:
      - {who: <one>, says: "lady out front is very upset, I've put her in the side room with some water"}
      - me: Do you need me?
      - {who: <one>, says: "not yet. she's just had a lot of news at once"}
      - {who: <two>, says: "I'll take your next one."}
      - {who: <one>, says: "thank you"}
      - {who: <one>, says: "she's ok, her son's come for her"}
  - only: >-
      chef or florist or student_barista or pharmacist or veterinarian or physiotherapist or retired_volunteer or
      hotel_manager
    lines:
      - {who: <junior>, says: "card machine's saying no connection and there's 4 people waiting"}
      - me: Hold the yellow button till it restarts, about a minute
      - {who: <junior>, says: "still no"}
      - {who: <two>, says: "Take it nearer the window."}
      - {who: <junior>, says: "that worked??"}
      - me: Check the last one didn't go through twice before they leave
  - only: chef or florist or student_barista or pharmacist or veterinarian or retired_volunteer or hotel_manager
    lines:
      - {who: <one>, says: "we're nearly out of small change"}
      - {who: <two>, says: "Already?"}
      - {who: <one>, says: "three people in a row paid with big notes"}
      - me: There's a bag in the safe, I'll bring it. Ask for card in the meantime
      - {who: <one>, says: "ta. float sheet needs your initials"}
  - only: chef or florist or student_barista or hotel_manager
    lines:
      - {who: <one>, says: "woman out front says she was promised a discount by \"the tall one\""}
      - {who: <junior>, says: "none of us are tall"}
      - me: Did she say when?
      - {who: <one>, says: "\"a while ago\""}
      - me: I'll come and talk to her
      - me: Sorted. She meant the place two doors down
  - only: >-
      veterinarian or pharmacist or physiotherapist or chef or florist or student_barista or hotel_manager or
      retired_volunteer
    lines:
      - who: <junior>
        says: someone's been sitting by the entrance for nearly an hour, older man, says he's waiting for his daughter
      - me: Does he seem all right?
      - {who: <junior>, says: "bit muddled about what day it is"}
      - {who: <two>, says: "I'll sit with him. Has he a phone?"}
      - {who: <junior>, says: "theres a number on a card in his wallet, ringing it"}
      - {who: <junior>, says: "she's 10 mins away, been looking everywhere"}
  - only: farm_manager or site_manager or bus_depot_supervisor
    lines:
      - {who: <one>, says: "wind's getting up, stuff's starting to move outside"}
      - me: Get anything flat weighted or brought in. Nobody up a ladder till it drops
      - {who: <junior>, says: "one of the signs has gone over the fence"}
      - {who: <two>, says: "Leave it. I'll walk round for it."}
      - me: And hook the gate back, it nearly had someone last time
  - only: electrician or farm_manager or site_manager or bus_depot_supervisor
    lines:
      - {who: <two>, says: "The fuel card is not in the tin."}
      - {who: <one>, says: "I filled up last but I put it back"}
      - {who: <two>, says: "It is not in the tin."}
      - {who: <one>, says: "hang on"}
      - {who: <one>, says: "door pocket. sorry"}
      - me: Receipt too please, with the reading written on it
  - only: farm_manager or site_manager or bus_depot_supervisor
    lines:
      - {who: <junior>, says: "lorry here wants to reverse in, shall I wave him back"}
      - me: No, wait for someone who's done the course. Tell him to stay put
      - {who: <junior>, says: "he's not happy"}
      - {who: <one>, says: "on my way, 1 min"}
      - me: And everyone else keep out from behind it
      - {who: <one>, says: "he's in"}
  - only: farm_manager or site_manager
    lines:
      - {who: <one>, says: "mud all over the road by the gate"}
      - me: How far?
      - {who: <one>, says: "20 metres or so"}
      - me: Brush and shovel, two of you, vests on and one watching for traffic
      - {who: <junior>, says: "on it"}
      - {who: <two>, says: "The woman opposite has already been out to photograph it."}
  - only: musician or retired_volunteer
    lines:
      - {who: <two>, says: "Someone has left the chairs in <here.spot> in a horseshoe."}
      - {who: <one>, says: "evening booking. they never put them back"}
      - me: How long to reset?
      - {who: <junior>, says: "10 mins with two of us"}
      - me: I'll help. I'll also write to whoever takes the bookings, that's the third time
  - only: teacher or retired_volunteer
    lines:
      - {who: <one>, says: "photocopier's done 60 copies of the wrong page"}
      - {who: <two>, says: "Scrap tray, please, not the bin."}
      - {who: <one>, says: "it's double sided"}
      - {who: <junior>, says: "oh no"}
      - me: Recycling then. Do one test copy next time, we're well over for the month
  - only: teacher
    lines:
      - {who: <one>, says: "anyone got a spare class set of calculators"}
      - {who: <two>, says: "Twelve working, in my bottom drawer."}
      - {who: <one>, says: "I have <28..32> kids"}
      - me: Take mine too and count them back in. I lost four last time
      - {who: <junior>, says: "can I have them after you"}
  - only: musician
    lines:
      - {who: <one>, says: "are we taking the repeat in the second movement or not"}
      - {who: <two>, says: "My part has it crossed out and then \"YES\" over the top."}
      - me: Taking it. Please rub out whatever the last orchestra wrote
      - {who: <junior>, says: "anyone got an eraser"}
      - me: On my stand
  - only: retired_volunteer
    lines:
      - {who: <one>, says: "coach party of <19..34> just turned up, not in the diary"}
      - {who: <two>, says: "They say they wrote."}
      - me: Split them in two. Half to the film, half round with me, then swap
      - {who: <junior>, says: "shall I put the urn on"}
      - me: Please. And find more cups
  - only: nurse
    lines:
      - {who: <one>, says: "who's got the keys"}
      - {who: <junior>, says: "not me"}
      - {who: <two>, says: "I gave them to <me.first>."}
      - me: In my pocket, sorry, I'm behind the curtains in bay 3. Two minutes
      - {who: <one>, says: "bed 9's been waiting for pain relief"}
      - me: Coming now
  - only: nurse
    lines:
      - {who: <two>, says: "Theatres are on the phone asking if the next one is ready."}
      - {who: <junior>, says: "consent's not in the notes"}
      - me: It was signed in clinic, look in the back sleeve
      - {who: <junior>, says: "got it. still has a ring on that won't come off"}
      - me: Tape it and put it on the checklist
      - {who: <two>, says: "Porter's on the way."}
  - only: nurse
    lines:
      - {who: <junior>, says: "we've got a spare lunch, soft diet, anyone's patient want it"}
      - {who: <one>, says: "bed 12 missed theirs, was in xray"}
      - me: Check the board first, I think 12 is still sips only
      - {who: <one>, says: "oh you're right"}
      - {who: <junior>, says: "ok leaving it in the kitchen"}
  - only: chef
    lines:
      - {who: <one>, says: "how many tarts left"}
      - {who: <junior>, says: "4"}
      - {who: <junior>, says: "3, dropped one"}
      - me: Tell the floor 2, I want one in hand for the big table
      - {who: <one>, says: "they've just sold 3"}
      - me: Then that's the tart gone. Rub it off the board
  - only: chef
    lines:
      - me: Who made the dressing in the tall tub
      - {who: <junior>, says: "me, is it wrong"}
      - me: No it's better than mine. What did you do
      - {who: <junior>, says: "ran out of lemons so used the pickle liquid"}
      - me: Write it down before you forget, with weights
  - only: chef
    lines:
      - {who: <two>, says: "Table <2..14> says the soup is cold."}
      - {who: <one>, says: "it's a chilled soup"}
      - {who: <two>, says: "I have explained. They would like it heated."}
      - me: Heat it. Gently or it'll split
  - only: teacher
    lines:
      - {who: <one>, says: "does anyone have a lab free last lesson, mine's been taken for exams"}
      - {who: <two>, says: "Lab <2..6> is, but the gas is off on the window side."}
      - {who: <one>, says: "only need sinks"}
      - me: Take mine then, it's nearer. Stools up at the end please
      - {who: <two>, says: "Do you want the trays moved over?"}
      - {who: <one>, says: "yes please, you star"}
  - only: teacher
    lines:
      - {who: <junior>, says: "theres a boy in the corridor who says he's been sent to borrow a long stand"}
      - {who: <two>, says: "Who by?"}
      - {who: <junior>, says: "he wont say"}
      - me: Send him back to his lesson please, and tell me which room he goes into
  - only: teacher
    lines:
      - me: >-
          Can I have any concerns about my year group by the end of the week please, even small ones. I'm ringing
          homes
      - {who: <one>, says: "two who've stopped bringing books. will send names"}
      - {who: <two>, says: "One of mine keeps falling asleep. It isn't boredom, I think."}
      - me: Thanks. Names direct to me, not on here
  - only: electrician
    lines:
      - {who: <junior>, says: "customer's asking if we can just add a socket while we're here"}
      - me: Where
      - {who: <junior>, says: "other side of the room, solid wall"}
      - me: That's not a just. Take a photo and tell them we'll price it
  - only: electrician
    lines:
      - {who: <one>, says: "anyone near the wholesaler? need a 40 amp breaker, the old style"}
      - {who: <two>, says: "They stopped making those."}
      - {who: <one>, says: "I know, they sometimes have one under the counter"}
      - me: There's one in the tub behind my seat, still boxed
      - {who: <one>, says: "where are you"}
      - me: About <10|15|20> minutes from you, I'll drop it over
  - only: electrician
    lines:
      - {who: <junior>, says: "getting 60 volts on a wire thats meant to be dead"}
      - me: Stop and don't touch it. Which tester?
      - {who: <junior>, says: "the multimeter"}
      - me: Could be induced. Could be fed from somewhere else. Wait for me and we'll use the two pole
      - {who: <junior>, says: "ok. sitting on the stairs"}
  - only: farm_manager
    lines:
      - {who: <one>, says: "sheep in the leeks"}
      - me: Whose
      - {who: <one>, says: "blue mark on the shoulder"}
      - {who: <two>, says: "Next door's. I'll ring him."}
      - me: Don't chase them, open the bottom gate and walk behind slowly
      - {who: <one>, says: "they've not eaten much, mostly trampled"}
  - only: farm_manager
    lines:
      - {who: <junior>, says: "no pressure on the top block"}
      - {who: <two>, says: "Pump's running."}
      - me: Filter then, or someone's left the hydrant open by the tunnels
      - {who: <junior>, says: "filter. its full of green slime"}
      - me: Backflush it twice and give that block an extra half hour
  - only: farm_manager
    lines:
      - {who: <two>, says: "Buyer has rung, wants twenty more crates on the same lorry."}
      - me: We've only cut for the order
      - {who: <one>, says: "could do 12 if we go now"}
      - me: Tell them 12. I'm not sending it warm, it needs an hour in the store
      - {who: <two>, says: "They'll take 12."}
  - only: florist
    lines:
      - {who: <junior>, says: "man wants \"something that says sorry but not too sorry\""}
      - {who: <two>, says: "What did he do?"}
      - {who: <junior>, says: "didnt ask"}
      - me: Mid-size, mixed, no red roses. And let him write his own card
  - only: florist
    lines:
      - {who: <one>, says: "the white lisianthus has come in cream"}
      - me: How cream
      - {who: <one>, says: "next to the ribbon, very"}
      - me: Keep it for the shop. Pull the white spray roses for the order and I'll ring the market
      - {who: <two>, says: "Those were for the window."}
      - me: Window can have the cream
  - only: florist
    lines:
      - {who: <two>, says: "Driver can't find Orchard Close, only Orchard Court and Orchard Rise."}
      - me: Ring the sender, not the recipient, it's a surprise
      - {who: <two>, says: "Sender is abroad."}
      - {who: <junior>, says: "theres a close behind the school, its not on the map yet"}
      - {who: <two>, says: "Found it."}
  - only: veterinarian
    lines:
      - {who: <one>, says: "labrador on the way in, eaten a sock, about 40 mins ago"}
      - me: Weight?
      - {who: <one>, says: "31 last time. it's the same one as before"}
      - me: Get the injection out and put pads down in prep
      - {who: <one>, says: "two socks"}
  - only: veterinarian
    lines:
      - {who: <two>, says: "Candle is lit at the desk. Voices down in the corridor please."}
      - {who: <junior>, says: "ok"}
      - {who: <one>, says: "I'll take the barky one out the back way"}
      - me: Thanks. They'll want a while, so use the other room for my next
  - only: veterinarian
    lines:
      - {who: <junior>, says: "cat's got behind the fridge in prep"}
      - me: Both doors shut?
      - {who: <junior>, says: "yes"}
      - me: Lights down, leave the basket open with the blanket in and everyone go away for five minutes
      - {who: <junior>, says: "ok he's in the basket"}
  - only: pharmacist
    lines:
      - {who: <junior>, says: "lady says the surgery sent it an hour ago, nothing on the system"}
      - {who: <two>, says: "Try her other surname."}
      - {who: <junior>, says: "no"}
      - me: Look on the tracker, it may have gone to the branch by the station
      - {who: <junior>, says: "it has. she's not pleased"}
      - me: Ring and ask them to release it. Offer her a seat
  - only: pharmacist
    lines:
      - {who: <one>, says: "someone wants 3 boxes of the codeine ones, was in the other day as well"}
      - me: I'll come out. Don't sell, don't make a thing of it
      - {who: <one>, says: "he's looking at the sunglasses"}
      - me: Had a chat in the room. It's toothache and he can't get a dentist. Given him the emergency number
  - only: pharmacist
    lines:
      - me: The 5 mg and the 10 mg have come in near identical boxes again. I've put them on different shelves
      - {who: <two>, says: "I picked the wrong one earlier and caught it at labelling."}
      - me: Near miss log please, that's how I get them to listen
      - {who: <junior>, says: "shall I do shelf stickers"}
      - me: "Yes"
  - only: site_manager
    lines:
      - {who: <one>, says: "concrete's 40 mins out and the pump isn't here"}
      - me: Ringing them
      - me: Pump's at the wrong site, 25 mins. Ask the plant to hold the second wagon
      - {who: <one>, says: "first one's already loaded"}
      - {who: <two>, says: "It will be tight but it'll go."}
  - only: site_manager
    lines:
      - {who: <cast.assistant>, says: "which drawing are we on for the garages, I've got C and the brickies have B"}
      - me: D
      - {who: <cast.assistant>, says: "theres a D??"}
      - me: Door moved 225. How high are they?
      - {who: <cast.assistant>, says: "<four|five|seven> courses"}
      - me: Stop them. I'll bring it down and take the old ones away
  - only: site_manager
    lines:
      - {who: <two>, says: "Skip is full, and half of it is somebody's old kitchen."}
      - {who: <one>, says: "not ours, we haven't got any old kitchens"}
      - me: Over the fence in the night again. Photograph it, order the exchange, and we'll move the skip further in
  - only: hotel_manager
    lines:
      - {who: <one>, says: "412 says the safe won't open and passport's inside, taxi in 15"}
      - me: On my way with the override. I need a second person
      - {who: <junior>, says: "coming"}
      - me: Open. Passport was in his jacket
  - only: hotel_manager
    lines:
      - {who: <two>, says: "Housekeeping have 208 as occupied and we have it as vacant."}
      - me: Luggage?
      - {who: <two>, says: "One case and a toothbrush."}
      - {who: <one>, says: "that's the room move from last night, never got keyed in"}
      - me: Fix it now please before we sell it. And see what 215 thinks it is
  - only: hotel_manager
    lines:
      - {who: <junior>, says: "coach is here 2 hours early, 34 people, 9 rooms ready"}
      - me: Bags in the meeting room, tea in the lounge, oldest first for the rooms
      - {who: <two>, says: "Housekeeping can do six more in half an hour."}
      - me: Ask the tour leader for the list and don't let them queue at the desk
  - only: musician
    lines:
      - {who: <one>, says: "is it all black or white tie for the next one"}
      - {who: <two>, says: "The schedule says \"concert dress\"."}
      - {who: <one>, says: "that's what I'm asking"}
      - me: All black, long sleeves. I checked
  - only: musician
    lines:
      - {who: <junior>, says: "has anyone got a spare D string, mine's unravelling at the nut"}
      - me: Used one in my case, outside pocket. It's played in at least
      - {who: <junior>, says: "thank you!! will replace"}
      - {who: <two>, says: "Put some pencil in the groove or it will do it again."}
  - only: musician
    lines:
      - {who: <two>, says: "There is a draught straight across the back desks and we're all going flat."}
      - me: I'll ask for the dock door to be shut
      - {who: <one>, says: "they're still loading the timps"}
      - me: Then we retune after the first piece. I'll tell the leader
  - only: physiotherapist
    lines:
      - {who: <junior>, says: "my next one's brought a scan report and is convinced his spine is crumbling"}
      - me: What does it say
      - {who: <junior>, says: "age related changes"}
      - me: Go through it line by line with him, then get him moving. Shout if you want me to put my head in
  - only: physiotherapist
    lines:
      - {who: <one>, says: "who's got the 12 kg kettlebell"}
      - {who: <two>, says: "Under the end couch."}
      - {who: <one>, says: "and the wobble board"}
      - me: I lent it to the netballer. It's in the loan book, due back next visit
      - {who: <one>, says: "I'll use a cushion"}
  - only: physiotherapist
    lines:
      - {who: <two>, says: "Your next has cancelled, child is ill."}
      - me: Anyone on the waiting list who's close by?
      - {who: <two>, says: "The climber with the finger can be here in ten minutes."}
      - me: Yes please. That's my notes time gone but never mind
  - only: bus_depot_supervisor
    lines:
      - {who: <one>, says: "27's got no heating and the driver won't take it"}
      - me: Demisters working?
      - {who: <one>, says: "no"}
      - me: Then he's right. Give him the spare and card it
      - {who: <two>, says: "The spare has gone out on the school run."}
      - me: Whatever's just come off the wash, then
  - only: bus_depot_supervisor
    lines:
      - {who: <cast.control>, says: "driver on the <12..48> has a car parked on the turning circle, cant get round"}
      - me: He's not to reverse without someone behind him. How many on board?
      - {who: <cast.control>, says: "<2..7>"}
      - me: I'll send the van. We'll lose the next trip
  - only: bus_depot_supervisor
    lines:
      - {who: <two>, says: "Two have signed on without doing their walk-round. I watched them."}
      - me: Still in the yard?
      - {who: <two>, says: "At the gate."}
      - me: Hold them. I'd sooner be four minutes late
      - {who: <one>, says: "one of them's just found a flat inner"}
  - only: student_barista
    lines:
      - {who: <junior>, says: "shots are running in like 15 seconds"}
      - me: New bag?
      - {who: <junior>, says: "yeah just tipped it in"}
      - me: Two notches finer, purge, and try again. Don't serve those
      - {who: <junior>, says: "27 now"}
  - only: student_barista
    lines:
      - {who: <one>, says: "mobile order for 9 drinks all different just dropped and there's a queue to the door"}
      - me: Pause the app. I'll go on milk, <junior.first> stay on till
      - {who: <junior>, says: "how do I pause it"}
      - me: Tablet, top corner, the little cup
  - only: student_barista
    lines:
      - {who: <junior>, says: "regular with the flat cap hasnt been in all week"}
      - {who: <two>, says: "He said something about his knee."}
      - {who: <one>, says: "he's here!! just came in"}
      - {who: <junior>, says: "making it already"}
      - me: Put that one on the house
  - only: retired_volunteer
    lines:
      - who: <two>
        says: >-
          A gentleman in the gallery says that he used to work the very machine we have on show, and that we have the
          handle on backwards.
      - me: Is he right?
      - {who: <two>, says: "I rather think so."}
      - me: Don't let him leave. I'm fetching the recorder
  - only: retired_volunteer
    lines:
      - {who: <one>, says: "till's over by a bit"}
      - me: Did anyone put a donation through as a ticket?
      - {who: <junior>, says: "a lady said keep the change and I didnt know which button"}
      - me: That'll be it. Write it on the sheet and I'll move it across when I do the books
  - only: retired_volunteer
    lines:
      - {who: <junior>, says: "child has posted something into the ticket barrier exhibit"}
      - {who: <two>, says: "What sort of something?"}
      - {who: <junior>, says: "a raisin. possibly several"}
      - me: Key for the back panel is on hook 7. We'd better get them out or we'll have mice
  - only: [not nurse, not musician, not electrician]
    lines:
      - who: <two>
        says: >-
          Could whoever has been turning the thermostat up and whoever has been turning it down please meet each
          other.
      - {who: <one>, says: "it's boiling when you're moving about"}
      - {who: <junior>, says: "its freezing when youre not"}
      - me: 19 and leave it. I'll bring in the spare fleece
  - only: [not nurse, not teacher, not musician]
    lines:
      - {who: <one>, says: "is the side gate code still the same"}
      - me: Yes. Not on here please, come and ask me
      - {who: <one>, says: "it's not taking it"}
      - {who: <two>, says: "The 7 sticks. Press it harder."}
      - {who: <one>, says: "in"}
  - only: [not large_employer, not musician, not electrician]
    lines:
      - {who: <junior>, says: "where do we keep the spare bulbs"}
      - {who: <two>, says: "What sort?"}
      - {who: <junior>, says: "round"}
      - {who: <two>, says: "Bring me the old one."}
      - me: And switch it off first, and let it cool
  - only: [not teacher, not musician, not electrician]
    lines:
      - me: I'm tied up with someone for the next half hour or so. If anything is on fire come and get me
      - {who: <two>, says: "Understood."}
      - {who: <one>, says: "is the delivery note thing on fire"}
      - me: "No"
      - me: Free again. What did I miss
      - {who: <two>, says: "Nothing at all."}
  - only: [not musician, not electrician, not site_manager]
    lines:
      - {who: <one>, says: "just so everyone knows I've moved the bin in <here.spot> about a metre left"}
      - {who: <junior>, says: "I have already dropped two things where it used to be"}
      - {who: <two>, says: "Why?"}
      - {who: <one>, says: "it was stopping the cupboard opening"}
      - me: Makes sense. We'll get used to it
  - only: [not teacher, not musician, not electrician]
    lines:
      - {who: <junior>, says: "<casual> has had some bad news from home and is in the <here.rest>"}
      - me: On my way. Can you two carry on between you
      - {who: <one>, says: "yes go"}
      - me: I've put <casual> in a taxi. I'll say more if I'm told I can. Please don't all message
      - {who: <two>, says: "Of course."}
  - only: [not large_employer, not musician, not electrician]
    lines:
      - who: <two>
        says: The cleaner has left a note asking us not to put liquids in the bins. A bag split on the stairs.
      - {who: <one>, says: "that'll be half drunk teas"}
      - me: Down the sink first please, everyone. I'll write back and apologise
      - {who: <junior>, says: "do we know the cleaners name? Ive never seen them"}
      - {who: <two>, says: "Mrs <Tarn|Okoro|Belka|Duarte|Finch>. She has been here longer than any of us."}
  - only: [not large_employer, not musician, not electrician, not physiotherapist]
    lines:
      - {who: <one>, says: "tape gun's out of tape, drawer's out of tape"}
      - {who: <junior>, says: "theres some in the returns box"}
      - me: That's the last roll, I've written it on the list
      - {who: <one>, says: "found 5 more rolls in the <here.store>"}
      - me: Crossing it off the list
  - only: nurse
    lines:
      - {who: <junior>, says: "bed <3..14> pressure is 88 over 50, was fine an hour ago"}
      - me: Awake and talking?
      - {who: <junior>, says: "yes, says a bit lightheaded"}
      - me: Lie flat, full set of obs, look at the drain. I'm coming
      - {who: <two>, says: "I have paged the surgical doctor."}
      - {who: <junior>, says: "drain looks the same"}
  - only: nurse
    lines:
      - {who: <cast.beds>, says: "any chance of a bed, I have <3..6> waiting downstairs"}
      - me: One going home once the tablets come. Then it needs cleaning
      - {who: <cast.beds>, says: "can they wait in the lounge"}
      - me: Not with that dressing, no
      - {who: <cast.beds>, says: "ok. ring me the minute"}
  - only: nurse
    lines:
      - {who: <one>, says: "need a second for a turn in bay <1..4>"}
      - {who: <junior>, says: "in the middle of an antibiotic, 5 mins"}
      - {who: <one>, says: "bring a slide sheet"}
      - {who: <one>, says: "and a clean gown"}
  - only: nurse
    lines:
      - who: <cast.pharm>
        says: The chart for bed <2..20> has no weight on it, and I can't check the dose without one.
      - {who: <one>, says: "cant stand, and the hoist scales are on the next ward"}
      - me: Can you fetch them after this? Don't guess it
      - {who: <one>, says: "<52..68>.4"}
      - {who: <cast.pharm>, says: "Thank you. That does need reducing."}
  - only: nurse
    lines:
      - {who: <cast.clerk>, says: "Bed <2..20>'s son on the phone again, third time. Anyone free?"}
      - {who: <two>, says: "Not for twenty minutes."}
      - me: Take a number, I'll ring after the round. Ask if the family can pick one person to call
      - {who: <cast.clerk>, says: "He says he is the one person"}
  - only: nurse
    lines:
      - {who: <junior>, says: "recovery want us to collect"}
      - me: Is the bed space ready? Oxygen, suction, pump stand
      - {who: <junior>, says: "no stand"}
      - {who: <one>, says: "theres one in the sluice, ill wipe it"}
      - me: Don't accept them if the pain isn't controlled <junior.first>. You're allowed to say no
  - only: nurse
    lines:
      - {who: <cast.physio>, says: "Is bed <2..20> ok to try stairs?"}
      - {who: <two>, says: "Had pain relief ten minutes ago, so give it another twenty."}
      - {who: <cast.physio>, says: "Will do the chest in bay 2 first then"}
  - only: nurse
    lines:
      - {who: <two>, says: "The lab has rejected the blood bank sample. Date of birth was smudged."}
      - {who: <junior>, says: "that took me three goes 😩"}
      - me: I'll do the repeat. Tell them it's coming
  - only: nurse
    lines:
      - me: We're lending an assistant to the medical ward for four hours. I did object
      - {who: <one>, says: "who's doing the feeds in bay <1..4>"}
      - me: Me and <junior.first>. Washes that aren't done can wait
      - {who: <two>, says: "Please put in a staffing report."}
  - only: nurse
    lines:
      - {who: <one>, says: "visitor has brought <chips|a curry|a milkshake> in for the nil by mouth"}
      - me: Has any been eaten
      - {who: <one>, says: "he says no"}
      - {who: <one>, says: "he says a bit"}
      - me: What and when exactly please. I'll have to tell the anaesthetist
  - only: teacher
    lines:
      - {who: <cast.office>, says: "<trade_day_initials> was marked in first lesson and isn't in second. Anyone?"}
      - {who: <one>, says: "not with me"}
      - {who: <cast.mentor>, says: "checking toilets"}
      - {who: <cast.mentor>, says: "music room, had a lesson nobody told us about"}
      - me: Thanks. I'll amend the register
  - only: teacher
    lines:
      - {who: <two>, says: "Practical requests for next week, please. I have them from two of you."}
      - {who: <junior>, says: "sorry!! doing it at lunch"}
      - {who: <one>, says: "same as last year for mine"}
      - {who: <two>, says: "I need the days and the rooms."}
  - only: teacher
    lines:
      - {who: <junior>, says: "can someone come to lab <2..6>, one refusing to leave"}
      - me: Teaching. <cast.mentor.first>?
      - {who: <cast.mentor>, says: "2 mins"}
      - me: Carry on with the rest, don't argue it out in front of them
      - {who: <junior>, says: "ok he's gone with <cast.mentor.first>"}
  - only: teacher
    lines:
      - who: <one>
        says: q<3..7> on the year 10 test, are we giving the mark for "it gets used up"
      - me: I haven't been
      - {who: <junior>, says: "oh. I have"}
      - {who: <one>, says: "no mark then. can you go back through yours"}
  - only: teacher
    lines:
      - {who: <cast.pe>, says: "fixture today so <4..9> of your year will miss last lesson"}
      - me: Names? Some of them have a test
      - {who: <cast.pe>, says: "sent it last week I thought"}
      - me: Can't see it
      - {who: <cast.pe>, says: "resending"}
  - only: teacher
    lines:
      - who: <cast.support>
        says: Could slides go to me the day before where possible? I've a student who needs them enlarged
      - me: Yes, sorry. Is 24 point enough
      - {who: <cast.support>, says: "28, and no pale yellow please"}
  - only: teacher
    lines:
      - {who: <cast.exams>, says: "<5..12> sets of report comments are still outstanding from science."}
      - {who: <one>, says: "system logged me out and lost a whole class"}
      - me: Mine are in bar two new arrivals. I've taught them twice
      - {who: <cast.exams>, says: "One sentence saying so will do."}
  - only: teacher
    lines:
      - {who: <junior>, says: "is anyone able to swap break duty, I've got a practical to clear"}
      - {who: <one>, says: "can't, on detention"}
      - me: I'll do it if you take my next one
      - {who: <junior>, says: "deal thank you"}
  - only: teacher
    lines:
      - {who: <two>, says: "We are one scalpel short from the last lesson."}
      - me: Whose class?
      - {who: <junior>, says: "mine, theyre still here"}
      - me: Keep them there and check the trays and the bin bag. With tongs
      - {who: <junior>, says: "in the tray under the paper towel"}
  - only: teacher
    lines:
      - {who: <cast.english>, says: "Is something going on in your year? Several came in from lunch in tears."}
      - me: Group chat fallout. I've seen two, seeing the others next
      - {who: <cast.english>, says: "I shall separate them for now."}
  - only: musician
    lines:
      - {who: <cast.stage>, says: "platform's shallower than the plan said. cellos lose about half a metre"}
      - me: Can we go in a line behind the violas
      - {who: <cast.stage>, says: "if the bass moves"}
      - {who: <one>, says: "I can move but I won't see the leader"}
      - {who: <cast.stage>, says: "come and look"}
  - only: musician
    lines:
      - {who: <cast.library>, says: "Replacement page <3..9> is on the stands. Please give me the old one."}
      - {who: <junior>, says: "mine has all my fingerings on"}
      - {who: <cast.library>, says: "Copy them across in the break, then."}
      - me: What's changed?
      - {who: <cast.library>, says: "Two accidentals and a rest."}
  - only: musician
    lines:
      - {who: <two>, says: "Do we know the rehearsal order?"}
      - {who: <cast.stage>, says: "symphony, break, concerto. might swap if the soloist's train is late"}
      - {who: <one>, says: "am I in the concerto"}
      - {who: <two>, says: "All but the slow movement."}
  - only: musician
    lines:
      - {who: <junior>, says: "are we muted at letter <F|H|L>? half of us were"}
      - me: Yes, on in the rest before. Off at the double bar
      - {who: <junior>, says: "theres no time to get it off"}
      - me: Inside players drop out a bar early
  - only: musician
    lines:
      - {who: <cast.tours>, says: "still need instrument values and case sizes from <2..4> of you"}
      - {who: <one>, says: "same bass as last time"}
      - {who: <cast.tours>, says: "insurer wants it in writing again"}
      - me: Sending mine now
  - only: musician
    lines:
      - {who: <one>, says: "we were behind the winds all through that"}
      - me: I'm going with the stick, they're going ahead of it
      - {who: <two>, says: "I can't hear them at all from my chair."}
      - me: I'll ask for it once more from the pause
  - only: musician
    lines:
      - {who: <cast.leader>, says: "strings stay 10 mins after please, just the fugue"}
      - {who: <junior>, says: "I have a pupil straight after, can do 5"}
      - {who: <cast.leader>, says: "fine we'll start with the entries"}
  - only: musician
    lines:
      - {who: <two>, says: "My stand light has gone again."}
      - {who: <cast.stage>, says: "bulb or lead"}
      - {who: <two>, says: "It comes on if I hold it."}
      - {who: <cast.stage>, says: "lead. will swap in the break"}
  - only: musician
    lines:
      - who: <cast.schools>
        says: >-
          Lovely note from the last school, they're all drawing cellos! They ask if the next group can have a go on
          one
      - me: On the small one, yes. Not mine
      - {who: <cast.schools>, says: "I'll book it out"}
  - only: musician
    lines:
      - {who: <junior>, says: "what pitch are we at with the organ"}
      - {who: <two>, says: "<438|439|441>, I am told, once it has warmed up."}
      - me: Tune to it before we start and leave your pegs alone after
  - only: musician
    lines:
      - me: Cellos, that was the best the slow movement has gone. Same again please
      - {who: <junior>, says: "😊"}
      - {who: <two>, says: "I came in early at the reprise, sorry. It is marked now."}
  - only: musician
    lines:
      - {who: <one>, says: "anywhere near to eat between rehearsal and show"}
      - {who: <cast.tours>, says: "noodle place 5 mins, café shuts early"}
      - {who: <junior>, says: "ill come"}
      - me: Brought mine. Going to lie on the floor for a bit
  - only: electrician
    lines:
      - {who: <cast.desk>, says: "Anyone near <trade_day_address>? Lady has no power at all"}
      - {who: <one>, says: "up a loft for another hour"}
      - me: Are the neighbours on?
      - {who: <cast.desk>, says: "Asking"}
      - {who: <cast.desk>, says: "Whole street's off. I've given her the network number"}
  - only: electrician
    lines:
      - {who: <junior>, says: "floorboards are up and theres a pipe right where we wanted to go"}
      - me: Hot or cold
      - {who: <junior>, says: "hot"}
      - me: Next bay over then. Middle of the joist, I'll be up in a sec
  - only: electrician
    lines:
      - {who: <cast.stores>, says: "who's got the big core drill"}
      - {who: <one>, says: "me, till the end of this job"}
      - {who: <cast.stores>, says: "it's not signed out"}
      - {who: <one>, says: "is now"}
  - only: electrician
    lines:
      - who: <two>
        says: The certificate for <trade_day_address> has the same reading on every circuit. Is that right?
      - me: No, the app copied it down. Real ones are in my book, I'll send a photo
      - {who: <two>, says: "Thank you. I'll hold it."}
  - only: electrician
    lines:
      - {who: <one>, says: "ceiling here's that old textured stuff, they want 8 downlights"}
      - me: Any survey?
      - {who: <one>, says: "no"}
      - me: Don't cut it. Tell them it needs sampling first
      - {who: <cast.desk>, says: "I'll ring them and find you something else"}
  - only: electrician
    lines:
      - me: Running about <40|50> min over here, can someone warn my next
      - {who: <cast.desk>, says: "Done. She has to leave for school pickup so it'll be tight"}
      - me: Ok, skipping lunch
  - only: electrician
    lines:
      - {who: <one>, says: "no parking anywhere near this one"}
      - {who: <cast.desk>, says: "Customer was meant to get a permit"}
      - {who: <one>, says: "customer's not heard of it"}
      - {who: <cast.desk>, says: "Pay and keep the ticket"}
  - only: electrician
    lines:
      - {who: <junior>, says: "at the wholesaler, theyve only got the <white|plastic> ones"}
      - me: Has to match what's there. Can they get it from another branch
      - {who: <junior>, says: "next delivery"}
      - me: Order <4..8> and get the rest of the list
  - only: electrician
    lines:
      - {who: <cast.estimator>, says: "How long did the last board change really take? I allowed five hours."}
      - me: Seven. Two old faults showed up once it was on the new breakers
      - {who: <cast.estimator>, says: "I shall put a line in the quotes about that."}
  - only: electrician
    lines:
      - me: >-
          Builder's switched our locked-off circuit back on with a bit of wire. Nobody hurt. We're off the job till
          I've seen his boss
      - {who: <one>, says: "seriously"}
      - {who: <cast.safety>, says: "Photograph it as it is, please, and ring me."}
  - only: site_manager
    lines:
      - {who: <cast.fork>, says: "forks are down, hydraulic hose"}
      - me: Any on the ground?
      - {who: <cast.fork>, says: "bit. spill kit's on it"}
      - me: Ringing the hire firm. Nobody handballs blocks up a ladder meanwhile
      - {who: <cast.assistant>, says: "brickies have about an hour loaded"}
  - only: site_manager
    lines:
      - {who: <cast.assistant>, says: "two at the gate for the roofer, no cards on them"}
      - me: Inducted?
      - {who: <cast.assistant>, says: "no"}
      - me: They can sit in the canteen till their office sends copies
  - only: site_manager
    lines:
      - {who: <two>, says: "The pegs on plot <40..46> have been run over. Please don't dig to them."}
      - {who: <one>, says: "he's already started"}
      - me: Stop him. How long to set out again?
      - {who: <two>, says: "Forty minutes."}
  - only: site_manager
    lines:
      - {who: <cast.sales>, says: "Buyers for plot <14..18> are here, could they have a tiny peek?"}
      - me: Not today, floor's up and the forks are working outside
      - {who: <cast.sales>, says: "They've driven an hour"}
      - me: I'll go in and video it for them
  - only: site_manager
    lines:
      - {who: <junior>, says: "no water in the cabins"}
      - me: Groundworkers?
      - {who: <one>, says: "yep. clipped the temporary"}
      - me: Bottled is in the container. If it's not on in an hour I'll have to send people home
      - {who: <one>, says: "fitting's on, try it"}
  - only: site_manager
    lines:
      - {who: <cast.buyer>, says: "lintels are 2 weeks late"}
      - me: All of them?
      - {who: <cast.buyer>, says: "just the long ones"}
      - me: That's every patio door. Try anyone, I'll move the gang to the garages
  - only: site_manager
    lines:
      - {who: <cast.finisher>, says: "somebody's used the toilet in a finished plot. no water on"}
      - me: Lock them all, keys signed out from the cabin from now
      - {who: <junior>, says: "im not doing it"}
      - me: No, I'll get the cleaners in
  - only: site_manager
    lines:
      - {who: <cast.technical>, says: "Revised <stair|roof|drainage> drawing is up, sorry it's late"}
      - me: What's changed, there's no cloud on it
      - {who: <cast.technical>, says: "One dimension. Will mark it and reissue"}
  - only: physiotherapist
    lines:
      - {who: <junior>, says: "could someone look at a knee with me, cant decide if the ligament's gone"}
      - me: After this one, 10 mins. Don't keep testing it, they'll tense up
      - {who: <junior>, says: "ok icing"}
  - only: physiotherapist
    lines:
      - {who: <two>, says: "Your next is here, <15|20> minutes late."}
      - me: I can do a short one or rebook, their choice
      - {who: <two>, says: "Short one."}
  - only: physiotherapist
    lines:
      - {who: <one>, says: "your hamstring lad is in the gym doing sprints on the treadmill. is that the plan"}
      - me: It is not
      - {who: <one>, says: "thought so. moved him to the bike"}
  - only: physiotherapist
    lines:
      - {who: <two>, says: "A surgeon's office has sent a patient but no operation note."}
      - me: I need to know what was repaired before I bend it. Can you ring?
      - {who: <two>, says: "On hold now."}
  - only: physiotherapist
    lines:
      - {who: <cast.massage>, says: "Client of mine has a hot swollen calf after a flight. I haven't touched it"}
      - me: Good. Is <cast.doc.first> in?
      - {who: <cast.doc>, says: "Send them through now, please."}
  - only: physiotherapist
    lines:
      - {who: <cast.admin>, says: "<4..9> sets of notes from last week are unsigned, and I can't bill them."}
      - {who: <junior>, says: "some are mine sorry"}
      - me: Two mine. Doing them before I go
  - only: physiotherapist
    lines:
      - {who: <cast.pelvic>, says: "can I have the end room today, curtains aren't enough for my list"}
      - me: Yes, I'll take the gym. Leave me the wedge
  - only: physiotherapist
    lines:
      - {who: <junior>, says: "what do people use for outcome scores for elbows"}
      - {who: <cast.old>, says: "Ask for three things that they cannot do, and score those."}
      - me: That, plus grip. Form's in the second drawer
  - only: bus_depot_supervisor
    lines:
      - {who: <cast.control>, says: "breakdown on the <12..48>, air pressure, blocking a lane"}
      - me: Passengers?
      - {who: <cast.control>, says: "<9..22>, going on the one behind"}
      - {who: <cast.eng>, says: "fitter leaving now"}
      - me: I'll send a spare to pick up the working from the far end
  - only: bus_depot_supervisor
    lines:
      - {who: <one>, says: "duty <104..168> hasn't signed on"}
      - me: Rung?
      - {who: <one>, says: "voicemail"}
      - me: Put the spare on it
      - {who: <one>, says: "just rung back, overslept. 30 mins"}
      - me: They can be the spare then
  - only: bus_depot_supervisor
    lines:
      - {who: <junior>, says: "is the diversion still on by the market, the notice has gone"}
      - {who: <two>, says: "It finished, but the stop is still bagged."}
      - me: Normal route, and pick up there if anyone's waiting. I'll get the bag off
  - only: bus_depot_supervisor
    lines:
      - {who: <cast.eng>, says: "need <201..289> back for inspection, who sent it out"}
      - {who: <one>, says: "it wasn't on the stop list"}
      - {who: <cast.eng>, says: "it's on mine"}
      - me: It passes the depot in 40 min, we'll swap it then
  - only: bus_depot_supervisor
    lines:
      - {who: <cast.control>, says: "driver's been spat at, <station|hospital> stop. police called"}
      - me: On my way with a relief and a swab kit. Tell them to stay in the cab
      - {who: <cast.union>, says: "Please let me know when they are back in. I would like to sit with them."}
  - only: bus_depot_supervisor
    lines:
      - {who: <two>, says: "The running board for duty <104..168> allows four minutes for a stretch that takes nine."}
      - {who: <cast.sched>, says: "It is on the list for the next timetable."}
      - {who: <two>, says: "It was on the list for this one."}
      - me: Radio it in each time so there's a record
  - only: bus_depot_supervisor
    lines:
      - {who: <one>, says: "one's going to go over driving hours if he does the last trip"}
      - me: By how much
      - {who: <one>, says: "<6..14> mins"}
      - me: Then he doesn't. Relieve him in town
  - only: bus_depot_supervisor
    lines:
      - {who: <junior>, says: "found a kid's inhaler on my bus, school run"}
      - me: Name on it?
      - {who: <junior>, says: "yes"}
      - me: Give it to control over the radio, we'll ring the school now
