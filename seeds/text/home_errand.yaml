# Small jobs for a day off.
home_errands:
  - title: Descale the <kettle|shower head|iron>
    note: <Vinegar is under the sink.|Rinse it twice this time.|>
  - title: Take the library books back
    note: <2..4> of them. <One is under the bed.|The big one is by the sofa.|Drop box if it's shut.>
  - title: New bulb for the <hall|bathroom|bedside lamp|oven>
    note: Take the old one to <home.hardware>, don't guess.
  - title: Give <friend.first> back the <hand mixer|big pan|tent|folding chairs>
    note: <Before it becomes mine.|With something nice, it's been ages.>
  - title: Repot the <spider plant|rubber plant|basil|fern>
    note: <Roots are coming out of the bottom.|Half a bag of compost in the hall cupboard.>
  - title: Drop off the bag of <clothes|books|kitchen things> for donation
    note: <Do not look inside it again.|It's by the front door.>
  - title: Sew the button back on my <grey coat|blue shirt|black trousers>
    note: Button is in the <key bowl|pocket|egg cup>.
  - title: Back up <phone photos|the laptop>
    note: <Drive is in the desk drawer.|Clear out the screenshots first.|>
  - title: Clean the <oven|fridge|extractor filter>
    note: <Gloves. Podcast.|It's time.|>
  - title: Get <brown boots|black shoes> reheeled
    note: The stall by the station <shuts early|does it while you wait>.
  - title: Test the smoke alarm
    note: <Spare battery in the odds drawer.|Hold the button for five seconds.>
  - title: Wash the <duvet|sofa covers|bedroom curtains>
    note: Won't fit in the machine. Use the big one at the laundry.
  - title: Print photos for <friend.first>
    note: <The ones from the picnic.|Just the <5..9> good ones.|Matt, with borders.>
  - title: Sort the <cable drawer|hall cupboard|pile on the chair|food tubs and their lids>
    note: <Twenty minutes, then stop.|Be ruthless.|>
  - title: Tighten the <wardrobe hinge|saucepan handle|wobbly table leg>
    note: <Needs the small screwdriver.|Glue it if the thread has gone.>
  - title: Recycle the <dead batteries|old chargers|ink cartridges>
    note: There's a box inside the door at <home.grocer>.
  - title: Batch cook <dal|bean chilli|tomato sauce|lentil soup>
    note: <Label the tubs this time.|Make room in the freezer first.|Double the garlic.>
  - title: Ring <friend.first>
    note: <A proper call, not while walking somewhere.|We've missed each other twice.>
  - title: Unblock the <bath|bathroom sink|kitchen sink>
    note: <Plunger first, chemicals second.|It takes ten minutes to drain.>
  - only: not owner
    title: Hang the <map|small mirror|framed poster>
    note: Sticky strips only, <home.agent> don't allow nails.
  - title: Shred the old paperwork
    note: <Keep anything with a signature.|The shoebox, not the blue folder.>
  - title: Replace <swimming goggles|my swim cap|the padlock on my swim bag>
    note: Try the desk at <home.pool>.
  - only: partner
    title: Turn the mattress
    note: <Two-person job.|Vacuum under the bed while it's up.|>
  - title: Get the kitchen knives sharpened
    note: <home.hardware> <take them at the counter|need them overnight>.
  - title: Take <home.neighbour>'s <dish|cake tin|umbrella> back
    note: Allow half an hour for the chat.
  - title: List the <old monitor|spare chair|bread maker|rowing gloves> on the swap board
    note: <Photos in daylight.|Free to whoever will carry it.>
  - title: Restock the medicine box
    note: >-
      <Plasters, painkillers|Antihistamines, throat sweets|Antiseptic, blister plasters>. Check the dates on the rest.
  - title: Clean the <inside of the windows|bathroom grout|washing machine filter>
    note: <Old towels down first.|>
  - title: Find my <spare glasses case|library card|other glove|good pen>
    note: <Try coat pockets.|Not in the sofa, already looked.>
  - title: Write to <friend.first>
    note: <Card is bought, it's on the shelf.|An actual postcard. Stamps in wallet.>
  - title: Measure the <alcove for shelves|kitchen window for a blind|gap beside the fridge>
    note: Write it down this time.
  - title: Take the <dark suit|good coat|wool blanket> to the cleaner's
    note: Point out the <ink|wine|curry> mark.
  - title: Oil the <bedroom|bathroom|kitchen> door
    note: <It wakes the whole place.|Top hinge.>
  - title: Defrost the freezer
    note: Eat the <peas|unlabelled tubs|bread ends> first.
  - title: Unsubscribe from things
    note: <Start with the shops.|Keep the bookshop one.>
  - title: Copy out <friend.first>'s <soup|flatbread|chutney> recipe
    note: It only exists as a blurry photo.
  - only: dog
    title: Wash <my.dog.name>'s bed and blankets
    note: Hot wash, no softener. Needs to be dry by bedtime or there'll be pacing.
  - only: dog
    title: New tag for <my.dog.name>
    note: The number has worn off. <home.hardware> engrave them.
  - only: cat
    title: Scrub out the litter tray and order more litter
    note: The clumping one. <my.cat.name> boycotted the wood pellets.
  - only: cat
    title: Clip <my.cat.name>'s claws
    note: Front paws only. One paw per nap.
  - only: car
    title: Check tyres, oil and screenwash
    note: Do it cold. The air machine needs coins.
  - only: car
    title: Clear out the car
    note: Bottles for recycling have been in the boot for a month.
  - only: children
    title: Name labels in <my.child.name>'s new things
    note: Jumper, coat, water bottle, both shoes.
  - only: children
    title: Go through <my.child.name>'s drawers for outgrown clothes
    note: While <my.child.she> is out, or it all becomes a favourite.
  - only: [owner, spring or summer]
    title: Mow the grass and do the edges
    note: Leave the patch at the end for the bees.
  - only: [owner, autumn]
    title: Clear leaves from the drain and the path
    note: Bag them behind the shed for leaf mould.
  - only: [owner, winter]
    title: Check the loft for drips
    note: Round the chimney especially. Take the good torch.
  - only: owner
    title: Take the rubbish from the shed to the tip
    note: Old paint goes in a separate bay. Take proof of address.
  - only: [autumn, not australian or winter, not september, not austin or winter]
    title: Get the thick duvet down
    note: Air it first. Thin one goes in the same bag.
  - only: [spring, not australian or winter]
    title: Wash and put away the winter coats
    note: Empty the pockets. Moth things in with the wool.
  - only: summer
    title: Find the fan and clean it
    note: Top of the wardrobe, I think.
  - only: sporty
    title: Wash the sports bag and water bottles
    note: Something in the side pocket has gone off.
