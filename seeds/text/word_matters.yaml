# Small matters of other people's, told as a storyline's facts are. None asks anything of the persona.
# <about> is an invented word and the `kind`, or the kind alone. <value> is what the matter `takes`.
word_work_matters:
  - circle: staff
    kind: photo display
    takes: day
    says: <The <about> goes up on <value>. I have all the hands I need.|I'm putting the <about> together on <value>, so
      that's when it will appear.>
  - circle: staff
    kind: plant swap
    takes: day
    says: <I'm setting out the <about> on <value>. It looks after itself.|The <about> is on <value>, for those who like
      that sort of thing.>
  - circle: staff
    kind: podcast episode
    takes: day
    says: <The <about> comes out on <value>. I'm in it for about a minute.|They tell me the <about> will be released on
      <value>.>
  - circle: staff
    kind: alumni write-up
    takes: day
    says: <My <about> gets printed on <value>. It's out of my hands now.|The <about> appears on <value>, typos and all.>
  - circle: staff
    kind: mural unveiling
    takes: day
    says: <The <about> is on <value>. I'm going in my own time and will bring back pictures.|They've picked <value> for
      the <about>. I only mention it because you asked.>
  - circle: staff
    kind: time capsule
    takes: day
    says: <The <about> gets sealed on <value>. Everything for it is in.|We close the lid on the <about> on <value>.>
  - circle: staff
    kind: coin jar
    takes: amount
    says: <The <about> came to <value>, and it has gone to the charity.|I've counted the <about> and banked it. It was
      <value>.>
  - circle: staff
    kind: jam sale
    takes: amount
    says: <The <about> made <value>, which is all handed over.|We took <value> at the <about>, and nobody owes
      anything.>
  - circle: staff
    kind: sponsored silence
    takes: amount
    says: <My <about> raised <value>. It's closed now, so this isn't a hint.|The final tally for the <about> is <value>,
      all collected.>
  - circle: staff
    kind: scrap collection
    takes: amount
    says: <The <about> fetched <value>, which has gone in the good causes tin.|We were paid <value> for the <about>, and
      that closes it.>
  - circle: staff
    kind: puzzle league
    takes: person
    says: <The scores for the <about> are being kept by <value>.|<Value> has the <about> now, and is enjoying the
      power.>
  - circle: staff
    kind: recipe booklet
    takes: person
    says: <<Value> is putting the <about> together, and has plenty of material.|The <about> is being typed up by
      <value>.>
  - circle: staff
    kind: step challenge
    takes: person
    says: <<Value> is keeping the tally for the <about>.|The <about> is being refereed by <value>, who can't be bribed.>
  - circle: outsider
    kind: anniversary film
    takes: day
    says: <Our <about> goes online on <value>. You're not in it, you'll be relieved to hear.|The <about> gets its first
      showing here on <value>, staff only.>
  - circle: outsider
    kind: tree planting
    takes: day
    says: <Our people are doing the <about> on <value>. It won't affect anything of yours.|The <about> is on <value>,
      and we have enough spades.>
  - circle: outsider
    kind: history booklet
    takes: day
    says: <Our <about> is back from the printers on <value>.|The <about> is published on <value>, since you were kind
      enough to ask.>
  - circle: outsider
    kind: radio piece
    takes: day
    says: <The <about> about us goes out on <value>.|They're broadcasting the <about> on <value>. I shall be hiding.>
  - circle: outsider
    kind: abseil fund
    takes: amount
    says: <Our <about> closed at <value>. Thank you for the kind words.|The <about> reached <value>, and the money has
      been passed on.>
  - circle: outsider
    kind: art auction
    takes: amount
    says: <The <about> here brought in <value> for the hospice.|Our <about> finished at <value>, all paid up.>
  - circle: outsider
    kind: toy appeal
    takes: amount
    says: <The <about> ended on <value>, which is already spent on toys.|We got to <value> with the <about>, and it's
      now closed.>
  - circle: outsider
    kind: roof beehive
    takes: person
    says: <Our <about> is being looked after by <value>, who has the hat for it.|<Value> has taken on the <about> here.>
  - circle: outsider
    kind: staff choir
    takes: person
    says: <<Value> is conducting our <about>, with great patience.|The <about> is led by <value> these days.>
word_private_matters:
  - circle: close
    kind: pottery firing
    takes: day
    says: <My <about> is on <value>, so we'll soon know if the jug survives.|They're doing the <about> on <value>. I
      just leave my pots on the shelf.>
  - circle: close
    kind: poetry result
    takes: day
    says: <I hear the <about> on <value>. I'm not expecting to win.|The <about> comes out on <value>, and I'm pretending
      not to care.>
  - circle: close
    kind: quilt hanging
    takes: day
    says: <The <about> is on <value>. I'll send you a photo so you don't have to go.|They're doing the <about> on
      <value>, with my square somewhere near the bottom.>
  - circle: close
    kind: radio request
    takes: day
    says: <My <about> should be played on <value>, if they keep their word.|They're reading out the <about> on <value>.
      Fame at last.>
  - circle: close
    kind: duckling release
    takes: day
    says: <The <about> is on <value>. Volunteers only, so I'll report back.|They've chosen <value> for the <about>. I
      may cry.>
  - circle: close
    kind: cider pressing
    takes: day
    says: <I'm helping with the <about> on <value>. I've got a lift sorted.|The <about> is on <value>, and there may be
      a bottle in it for you.>
  - circle: close
    kind: attic sale
    takes: amount
    says: <I made <value> from the <about>, and I've already spent it.|The <about> came to <value> in the end. Not bad
      for old junk.>
  - circle: close
    kind: marmalade stall
    takes: amount
    says: <My <about> took <value>, all handed in.|We counted up after the <about> and it was <value>.>
  - circle: close
    kind: sponsored knit
    takes: amount
    says: <The <about> raised <value>. It's finished, so keep your money.|I got to <value> with the <about>, and it's
      all paid in.>
  - circle: close
    kind: record haul
    takes: amount
    says: <The shop gave me <value> for the <about>, cash in hand.|That <about> of mine fetched <value>.>
  - circle: close
    kind: sourdough starter
    takes: person
    says: <The <about> has gone to live with <value>.|<Value> is minding the <about>, and has been warned about it.>
  - circle: close
    kind: seed library
    takes: person
    says: <<Value> is keeping the <about> in a shoebox for everyone.|The <about> is with <value>, who has labelled every
      packet.>
  - circle: close
    kind: scrapbook project
    takes: person
    says: <<Value> is doing the sticking-in for the <about>.|I've passed the <about> on to <value>, who has neater
      writing.>
  - circle: tradesman
    kind: window display
    takes: day
    says: <Our <about> goes in on <value>, since you asked about it.|We're putting up the <about> on <value>. Open as
      usual throughout.>
  - circle: tradesman
    kind: carnival float
    takes: day
    says: <Our <about> has its outing on <value>. It makes no difference to customers.|The <about> gets judged on
      <value>, so wish us luck.>
  - circle: tradesman
    kind: magazine feature
    takes: day
    says: <The <about> on us is out on <value>.|They're printing the <about> on <value>. Your name isn't used.>
  - circle: tradesman
    kind: counter collection
    takes: amount
    says: <Our <about> came to <value>, and has gone to the food bank.|The <about> you dropped some change in reached
      <value>.>
  - circle: tradesman
    kind: duck race
    takes: amount
    says: <The <about> raised <value>. Your duck was unplaced, I'm afraid.|We made <value> on the <about>, and it's all
      been handed over.>
  - circle: tradesman
    kind: colouring contest
    takes: person
    says: <The <about> is being judged by <value>, so we can't be blamed.|<Value> has agreed to judge our <about>.>

# How it is told: in short or in full, in a document, by way of something else, and what then becomes of it.
word_plots:
  - {short: true}
  - {short: true, filed: true}
  - {short: true, related: true}
  - {related: true, filed: true}
  - {related: true}
  - {filed: true}
  - {short: true, related: true, filed: true}
  - {condition: holds}
  - {short: true, filed: true, condition: holds}
  - {short: true, condition: fails, again: true}
  - {filed: true, condition: fails, again: true}
  - {short: true, withdrawn: true, again: true}
  - {short: true, filed: true, retracted: true}
  - {retracted: true}
  - {provisional: true, again: true}
  - {short: true, filed: true, again: true}
# Money that has been counted hangs on nothing.
word_plots_of_sums:
  - {short: true, related: true}
  - {related: true, filed: true}
  - {short: true, filed: true, again: true}
  - {withdrawn: true, again: true}
  - {short: true, retracted: true}

word_day_revised:
  - The <about> has moved to <value>. It still needs nothing from you.
  - It's going to be <value> for the <about> now.
  - Different day for the <about>, which is <value>.
  - Make that <value> for the <about>, not that it affects you.
word_amount_revised:
  - After a recount, the <about> comes to <value>.
  - The <about> turns out to have made <value>.
  - I've added up the <about> again, and it's <value>.
  - Make that <value> for the <about>, just for interest.
word_person_revised:
  - The <about> has passed to <value>.
  - It's <value> who has the <about> now.
  - <Value> has taken over the <about>, quite happily.
word_answer:
  - That's all settled. <source.first> saw to it, and there's nothing for me to do.
  - Nothing to do with me, really. <source.first> has it in hand and was only keeping me posted.
  - All sorted, from what <source.first> told me. I'm just a spectator.
  - It's fine, <source.first> has dealt with it. Nothing needed from either of us.
  - No loose ends that I know of. It was always <source.first>'s thing.
  - Going along nicely without me! <source.first> has it covered.
