# Small matters of other people's, told as a storyline's facts are. None asks anything of the persona.
# <about> is an invented word and the `kind`, or the kind alone. <value> is what the matter `takes`.
word_work_matters:
  - circle: staff
    kind: <noticeboard refresh|photo display|intranet tidy-up|locker clear-out>
    takes: day
    says: <I'm doing the <about> on <value>, and have all the help I need.|The <about> is on <value>. Nothing needed
      from you.>
  - circle: staff
    kind: <window clean|gutter clearance|drain check|pest check>
    takes: day
    says: <The <about> is on <value>. It's all outside, so it won't affect you.|They're coming for the <about> on
      <value>, and I'm letting them in.>
  - circle: staff
    kind: <podcast episode|alumni article|journal letter|blog post>
    takes: day
    says: <My <about> comes out on <value>.|They tell me the <about> will be published on <value>.>
  - circle: staff
    kind: <theory exam|certificate exam|language test|practical resit>
    takes: day
    says: <I sit my <about> on <value>, in my own time.|They've given me <value> for the <about>. It's outside my
      hours.>
  - circle: staff
    kind: <toner pickup|battery collection|textile collection|pallet pickup>
    takes: day
    says: <The <about> is on <value>, and everything is already boxed.|They've booked the <about> for <value>. I'll see
      to it.>
  - circle: staff
    kind: <meter swap|light replacement|blind fitting|lock change>
    takes: day
    says: <The <about> is on <value>, on my side of the building only.|Facilities have put the <about> down for <value>.
      It only affects me.>
  - circle: staff
    kind: <school talk|college visit|careers stand|guest lecture>
    takes: day
    says: <I'm doing the <about> on <value>, and my cover is arranged.|The <about> is on <value>. I'm going on my own.>
  - circle: staff
    kind: <book exchange|plant swap|food bank drop|coat collection>
    takes: day
    says: <I'm setting out the <about> on <value>. It looks after itself.|The <about> is on <value>, for anyone
      interested.>
  - circle: staff
    kind: <coin jar|bake sale|charity raffle|book stall>
    takes: amount
    says: <The <about> came to <value>, and it has gone to the charity.|I've counted the <about> and banked it. It was
      <value>.>
  - circle: staff
    kind: <sponsored swim|sponsored ride|sponsored hike>
    takes: amount
    says: <My <about> raised <value>, and is now closed.|The final tally for the <about> is <value>, all collected.>
  - circle: staff
    kind: <scrap collection|furniture sale|cartridge return|surplus sale>
    takes: amount
    says: <The <about> brought in <value>, which has been paid in.|We got <value> for the <about>, and that closes it.>
  - circle: staff
    kind: <postage saving|printing saving|energy saving>
    takes: amount
    says: <The <about> worked out at <value>, for information.|I make the <about> <value>. It's already recorded.>
  - circle: staff
    kind: <running club|lunch group|walking group|football side>
    takes: person
    says: <<Value> is organising the <about>.|The <about> is being run by <value>.>
  - circle: staff
    kind: <recycling scheme|cycle scheme|lending shelf|suggestion box>
    takes: person
    says: <<Value> is looking after the <about>.|The <about> is with <value>, who has all that's needed.>
  - circle: staff
    kind: <apprentice network|carers network|study circle>
    takes: person
    says: <<Value> is chairing the <about>.|The contact for the <about> is <value>.>
  - circle: outsider
    kind: <company film|staff profile|case study|radio piece>
    takes: day
    says: <Our <about> goes out on <value>. You aren't mentioned in it.|The <about> is released on <value>, since you
      asked.>
  - circle: outsider
    kind: <tree planting|litter pick|volunteering day|blood drive>
    takes: day
    says: <Our people are doing the <about> on <value>. It won't affect anything of yours.|The <about> is on <value>,
      for our own staff only.>
  - circle: outsider
    kind: <roof repair|yard resurfacing|boiler swap|sign fitting>
    takes: day
    says: <The <about> at our place is on <value>. We're open as usual.|We have the <about> on <value>, with no effect
      on you.>
  - circle: outsider
    kind: <intranet switch|desk move|archive move|badge changeover>
    takes: day
    says: <Our <about> is on <value>. It's internal only.|We're doing the <about> on <value>, and you shouldn't notice
      it.>
  - circle: outsider
    kind: <award shortlist|member ranking|sector league table>
    takes: day
    says: <The <about> is announced on <value>.|We hear about the <about> on <value>.>
  - circle: outsider
    kind: <graduate intake|apprentice start|intern welcome>
    takes: day
    says: <Our <about> is on <value>. Your contacts here are unaffected.|We have the <about> on <value>, in another
      department.>
  - circle: outsider
    kind: <hospice appeal|toy appeal|winter appeal|charity auction>
    takes: amount
    says: <Our <about> closed at <value>, and the money has been passed on.|The <about> reached <value>, and is now
      closed.>
  - circle: outsider
    kind: <community award|school donation|club sponsorship>
    takes: amount
    says: <Our <about> came to <value>, and has been handed over.|We gave <value> for the <about>, out of our own
      funds.>
  - circle: outsider
    kind: <recycling rebate|scrap sale|clearance sale>
    takes: amount
    says: <Our <about> brought in <value>, for interest.|The <about> at our end came to <value>. It has no bearing on
      your account.>
  - circle: outsider
    kind: <staff council|green team|social committee>
    takes: person
    says: <Our <about> is chaired by <value>.|<Value> has taken on the <about> here.>
  - circle: outsider
    kind: <schools programme|intern scheme|volunteer scheme>
    takes: person
    says: <<Value> is running our <about>. Your contacts here are unaffected.|The <about> is led by <value>, since you
      asked.>
word_private_matters:
  - circle: close
    kind: <pottery class|first aid class|swimming lesson|cookery class>
    takes: day
    says: <My <about> is on <value>. I'll tell you how it goes.|I've got the <about> on <value>, and I'm making my own
      way there.>
  - circle: close
    kind: <exam result|competition result|ballot result>
    takes: day
    says: <I get the <about> on <value>.|The <about> comes out on <value>.>
  - circle: close
    kind: <carpet fitting|blind fitting|meter swap|chimney sweep>
    takes: day
    says: <My <about> is on <value>, and I'll be in for it.|They're coming to mine for the <about> on <value>.>
  - circle: close
    kind: <skip collection|mattress pickup|charity pickup>
    takes: day
    says: <My <about> is on <value>. It's all outside already.|They've given me <value> for the <about>, and I don't
      need a hand.>
  - circle: close
    kind: <library shift|food bank shift|litter pick|park tidy>
    takes: day
    says: <I'm helping with the <about> on <value>. I've got a lift sorted.|My <about> is on <value>.>
  - circle: close
    kind: <residents meeting|allotment meeting|club election>
    takes: day
    says: <Our <about> is on <value>. Members only, so I'll report back.|They've picked <value> for the <about>.>
  - circle: close
    kind: <league match|club race|grading session>
    takes: day
    says: <My <about> is on <value>. No spectators, so you're let off.|I've got the <about> on <value>.>
  - circle: close
    kind: <attic sale|yard sale|book clear-out|record sale>
    takes: amount
    says: <I made <value> from the <about>.|The <about> came to <value> in the end.>
  - circle: close
    kind: <jam stall|plant stall|craft table>
    takes: amount
    says: <My <about> took <value>, all handed in.|We counted up after the <about> and it was <value>.>
  - circle: close
    kind: <sponsored swim|sponsored ride|sponsored knit>
    takes: amount
    says: <The <about> raised <value>. It's closed now.|I got to <value> with the <about>, and it's all paid in.>
  - circle: close
    kind: <phone trade-in|bike trade-in|camera trade-in>
    takes: amount
    says: <The shop gave me <value> for my <about>.|I got <value> on the <about>, and it's already come through.>
  - circle: close
    kind: <seed library|tool library|toy library>
    takes: person
    says: <<Value> is looking after our <about>.|The <about> is with <value>.>
  - circle: close
    kind: <walking group|reading group|running group>
    takes: person
    says: <<Value> is leading my <about>.|Our <about> is being organised by <value>.>
  - circle: close
    kind: <street newsletter|club website|family tree>
    takes: person
    says: <<Value> is doing the <about>.|I've passed the <about> on to <value>.>
  - circle: tradesman
    kind: <window display|sign fitting|shopfront repaint|floor refit>
    takes: day
    says: <Our <about> is on <value>. Open as usual throughout.|We're having the <about> done on <value>. It makes no
      difference to customers.>
  - circle: tradesman
    kind: <magazine feature|local paper piece|radio slot>
    takes: day
    says: <The <about> on us is out on <value>.|The <about> appears on <value>. Your name isn't used.>
  - circle: tradesman
    kind: <website relaunch|catalogue launch|logo change>
    takes: day
    says: <Our <about> is on <value>. There's nothing you need to do.|We've set <value> for the <about>, for information
      only.>
  - circle: tradesman
    kind: <apprentice exam|staff assessment|award judging>
    takes: day
    says: <Our <about> is on <value>, since you asked.|We have the <about> on <value>. It doesn't affect customers.>
  - circle: tradesman
    kind: <counter collection|charity tin|customer raffle>
    takes: amount
    says: <Our <about> came to <value>, and has gone to the food bank.|The <about> reached <value>, and is now closed.>
  - circle: tradesman
    kind: <school donation|team sponsorship|hospice gift>
    takes: amount
    says: <Our <about> came to <value>, with thanks to all our customers.|We handed over <value> for the <about>.>
  - circle: tradesman
    kind: <photo contest|prize draw|colouring contest>
    takes: person
    says: <The <about> is being judged by <value>.|<Value> has agreed to oversee our <about>.>
  - circle: tradesman
    kind: <recycling scheme|trainee scheme|schools scheme>
    takes: person
    says: <<Value> is running our <about>, since you asked.|Our <about> is looked after by <value>.>

# How it is told: in short or in full, in a document, and what then becomes of it.
word_plots:
  - {short: true}
  - {again: true}
  - {filed: true}
  - {filed: true, again: true}
  - {short: true, again: true}
  - {short: true, withdrawn: true, again: true}
  - {filed: true, retracted: true}
  - {retracted: true}
  - {provisional: true, again: true}
word_plots_of_sums:
  - {short: true}
  - {filed: true}
  - {filed: true, again: true}
  - {withdrawn: true, again: true}
  - {short: true, retracted: true}

word_day_revised:
  - The <about> has moved to <value>. It still needs nothing from you.
  - It's going to be <value> for the <about> now.
  - There's a new day for the <about>, which is <value>.
  - Make that <value> for the <about>, not that it affects you.
word_amount_revised:
  - After a recount, the <about> comes to <value>.
  - The <about> turns out to be <value>.
  - I've added up the <about> again, and it's <value>.
  - Make that <value> for the <about>, just for interest.
word_person_revised:
  - The <about> has passed to <value>.
  - It's <value> who has the <about> now.
  - <Value> has taken over the <about>.
word_answer:
  - That's all settled. <source.first> saw to it, and there's nothing for me to do.
  - Nothing to do with me, really. <source.first> has it in hand and was only keeping me posted.
  - All sorted, from what <source.first> told me.
  - It's fine, <source.first> has dealt with it. Nothing needed from either of us.
  - No loose ends that I know of. It was always <source.first>'s thing.
  - Fine, as far as I know. <source.first> has it covered.

# Someone else's rumour of the value, and the persona's own guess at it.
word_of_days:
  - rumour: that <the <about> <is|was going to be> on <value>|they'd picked <value> for the <about>>
    guess: <<About> probably <value>|I'd guess <value> for the <about>|Expecting the <about> around <value>>.
word_of_amounts:
  - rumour: that the <about> <came to|was|ended up at> <value>
    guess: <<About> maybe <value>|I'd guess <value> for the <about>|The <about> must be around <value>>.
word_of_people:
  - rumour: that <<value> <has|had taken on> the <about>|the <about> had gone to <value>>
    guess: <<About> probably with <value>|I'd guess <value> has the <about>|Likely <value> for the <about>>.

# The layouts of sheet_rows_frame, as cells.
word_sheets:
  - rows: [[Item, <About>], [Contact, <sender.name>], [Details, <text>]]
  - rows: [[What, <About>], [Who, <sender.name>], [Status, Confirmed], [Notes, <text>]]
