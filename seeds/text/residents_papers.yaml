# One run of circulars, in order.
residents_papers_cast:
  - chair: <Marjorie Tellwright|Gwen Achterberg|Sunita Farrowby>
    secretary: <Alwyn Prosser|Norris Ekwueme|Hugh Landry-Best>
    treasurer: <Mrs Iqbal|Mrs Lindqvist|Mrs Baptiste>
    objector: <Mr Crake|Mr Stannard|Mr Voysey>
    newcomer: <Jo Mbeki-Lowe|Robin Castellan|Sam Derwent>
    lane: <Dyers|Tenter|Cinder|Pump> Passage
    street: <Chandler|Sexton|Fuller> Street
    firm: <Corvane|Ashlar Reach|Penhallow> Estates
    issues:
      - subject: Minutes of the open meeting (old laundry site, lighting, drains)
        text: >-
          Dear neighbours,


          Minutes follow. I am told attachments do not open for everyone, so they are in the body of the message.


          Present: <who.chair> (chair), <who.treasurer> (treasurer), the secretary and 14 residents. The meeting began
          twelve minutes late as the room had been left set out for judo.


          1. Previous minutes

          <who.objector> asked that "<who.objector> felt" be amended to "<who.objector> pointed out". Agreed.


          2. The old laundry, <who.street>

          The chair reported that the site has been sold to <who.firm> after standing empty for nine years. Men with a
          tripod have been seen. No application has been lodged, but the firm's website shows the site under "Pipeline"
          with the words "circa 60 units". Several residents said that anything would be better than the pigeons.
          Others recalled that the same was said before the tyre depot. A resident whose mother worked there asked
          whether the chimney was protected. It is not. It was agreed that the association has no view until there is
          something to have a view on.

          Action: secretary to write to the firm asking to be kept informed.


          3. Lighting in <who.lane>

          The middle lamp has now been out for five months. The city's lighting department says that the passage
          belongs to Parks. Parks says that it is a highway. Highways has no record of a lamp. <who.newcomer>,
          attending for the first time, uses the passage after late shifts and now goes the long way round, which adds
          a quarter of an hour. It was suggested that a photograph of the lamp be sent to Highways.

          Action: <who.newcomer>.


          4. Drains

          The grating at the low end of <who.street> overflowed again in the last heavy rain and water entered two
          cellars. Mr Oduya has been clearing it himself with a ladle. He was thanked, and asked not to lift the
          grating, on account of his back and our insurance. Residents are asked to report it individually, as the city
          counts reports and ours counts as one.


          5. Treasurer's report

          There are 112 paid-up households out of roughly 640. Income for the year is slightly ahead of spending, but
          only because the hall has forgotten to charge us since changing its booking system. After discussion it was
          agreed by 9 votes to 5 to remind them.


          6. The noticeboard

          The key has not been found. The notice about the lost tortoise cannot therefore be taken down, although the
          tortoise came back some time ago. The owners have asked that people stop ringing.


          7. Any other business

          Dog mess was raised. The chair said that it had been discussed at each of the last thirty meetings and asked
          whether anyone had anything new to say. It was discussed for twenty minutes.

          A resident asked if anything could be done about a neighbour's wind chimes. The neighbour, who was present,
          said that this was the first she had heard of it. They were encouraged to speak afterwards.

          The secretary reminded the meeting that he took on the post for one year, nine years ago, and intends to
          stand down at the annual meeting. This was noted.


          The meeting closed at 9.20.
      - subject: "Old laundry: plans now submitted, and how to comment"
        text: >-
          Dear neighbours,


          <who.firm> did not answer my letter, but has now applied for permission. The application runs to 41
          documents. <who.treasurer> and I have read them, apart from the one on bats, and what follows is meant as a
          neutral summary.


          WHAT IS PROPOSED

          Demolition of all buildings, including the chimney. Two blocks, of four and six storeys, containing 68 flats:
          30 with one bedroom, 32 with two and 6 with three. Ten would be let at reduced rents. One shop unit on the
          corner. 22 parking spaces and 96 for bicycles. A courtyard, described on page 4 as "a new public heart for
          <home.district>" and shown on drawing 17 with a gate and keypad. Building would take about two years.


          POINTS WE NOTICED

          (a) The six-storey block stands at the north end, twelve metres from the backs of numbers 2 to 16
          <who.street>. The applicant's own daylight study finds that 19 windows would fall below the usual guideline,
          and calls this "commensurate with an urban setting".

          (b) The traffic count was taken during the school holidays.

          (c) The drainage report says that there is no history of flooding nearby.

          (d) The ground survey found dry-cleaning solvent in two of five boreholes and recommends more boreholes.

          (e) The city's policy for a scheme of this size is a quarter at reduced rents, which would be 17. The
          document explaining why this can't be afforded has most of its figures blacked out.

          (f) In fairness, the pavement would be widened, 14 trees planted, and the asbestos roof, which is breaking
          up, properly removed.


          HOW TO COMMENT

          Anyone may, whether they own or rent, and each adult in a household may write separately. Use the planning
          pages of the city's website and search for "laundry", as searching by the address brings up a different site.
          The page times out after fifteen minutes without warning, so write your remarks elsewhere first. Your name
          and street will be published. The period is three weeks, though in practice letters are read up to the
          decision.


          The officers can take account of light, overlooking, height and appearance, traffic and safety, drainage,
          noise, contamination and the loss of historic buildings. They cannot take account of the value of your home,
          the loss of a view, the character of the developer or the sort of people who might move in. Please do not
          copy out this message. Fifty identical letters are treated as one, and a short account of something you have
          seen yourself is worth more. Dated photographs of the flooded cellars would be particularly useful.


          You may also write in support. I mention this because I was told after the tyre depot that I had not made it
          clear.


          THE ASSOCIATION'S POSITION

          We do not yet have one. The committee is divided and a special meeting will be called; watch the lamp posts,
          as we still can't get into the noticeboard. A leaflet headed STOP THE TOWERS has gone through some doors with
          our name at the bottom. It did not come from the committee and the picture on it is of somewhere else.


          I have a paper set of the main drawings, which may be seen at my house by arrangement. Please do not call
          during meals.
      - subject: Minutes of the special meeting on the laundry
        text: >-
          Dear neighbours,


          Present: 73 signed the sheet, which is the most since our records began. I apologise to those who had to
          stand in the corridor. For <who.firm>: Mr Lacey (development manager) and Ms Thorne (architect).


          1. Presentation

          Ms Thorne spoke for fifteen minutes, without slides, as nobody had the right lead. She said that the
          brickwork would echo the area's industrial past. Asked why the industrial past could not be echoed by leaving
          the chimney up, she said that it leans.


          2. Questions

          On height, Mr Lacey said that with fewer than 65 flats the scheme would not go ahead, because of the cost of
          cleaning the ground. Asked whether the firm had known about the ground when it agreed the price, he said that
          was commercially sensitive.

          On flooding, he said that their consultants had found no record. Mr Oduya produced the ladle and a folder of
          photographs. Mr Lacey asked if he might have copies.

          On the gate, he said that the courtyard would be public "in a visual sense".

          On parking, he expected that most occupiers would not own cars. (Interruption.)

          The visitors left at 8.15 and were thanked by some.


          3. Discussion

          Mrs Abara (no. 8) said that she has lived there for 44 years, is at home all day, and gets the sun in her
          kitchen from two until five. According to the study she would get none for a third of the year. She did not
          want to stop anybody having a home but wished to know why it had to come out of her kitchen.

          <who.objector> said that the area was full, that the drains, the school and the doctor's could not cope, and
          that the association should oppose the whole thing and engage a lawyer.

          <who.newcomer> said that four adults share their two-bedroom flat, that they had been outbid for seven
          others, and that nearly everyone who had spoken so far owned a house that had once spoiled someone's view.
          Sixty-eight households who would like to live here were not in the room. A remark was made about people who
          have only been here five minutes. The chair asked for it to be withdrawn and it was, partly.

          Dr Fenn said that outright objections usually lose and that we would get more by asking for particular
          things.

          A resident asked about dog mess and was ruled out of order.


          4. Motions

          (i) To oppose any building over three storeys (<who.objector>). For 27, against 36. Lost.

          (ii) To support the application as it stands (<who.newcomer>). For 11, against 49. Lost.

          (iii) To welcome housing on the site, but to object unless the north block is lowered or moved back, the
          street drain is renewed, the reduced-rent flats are brought up to 17 and the courtyard is left open (Dr
          Fenn). For 44, against 19. Carried.

          It was pointed out that asking for a smaller building and more cheap flats at once might not add up. The
          chair said that was the developer's problem.


          <who.objector> questioned whether everyone voting had paid a subscription. The treasurer said that she had
          taken 23 new ones at the door, and that his own was outstanding.


          5. Close

          The meeting closed at 9.55. A grey scarf and a child's inhaler were left and are with me.


          I have tried to record all sides fairly and would ask those who disagree to write rather than stop me in
          <home.grocer>.
      - subject: "From the chair: some things that need saying, and the lamp"
        text: >-
          Dear all,


          I have asked our secretary to send this out for me as I don't have the list.


          I had hoped that feelings would settle after the special meeting and I'm sorry to say they have not. In the
          past fortnight a poster has been torn out of somebody's front hedge, somebody else has had an unsigned note
          calling them a developer's stooge, and a member of this committee, who is 77 and gives up her evenings for
          nothing, was called selfish at the bus stop in front of her grandson. I have also been shown some of what's
          being written online. I know most of the people concerned, and I have seen the same people take in each
          other's parcels and sit with each other's dying husbands. Please stop it. Whatever gets built, we're all
          going to go on living here.


          To deal with some rumours. Nobody on the committee has been paid, promised a flat or taken to lunch. I had
          one coffee with Mr Lacey, at <home.cafe>, with the treasurer present, and we bought our own. The site is not
          going to be a hostel, a prison or a mosque, and I didn't care for the way that some of those were put to me.
          Nor is it true that everyone with worries about the height is a rich pensioner. Several of the houses worst
          affected are rented.


          <who.objector> has resigned from the association and set up a separate group, Save <home.district>. He is
          entitled to, and I want to record that he ran our litter picks for eight years in all weathers. The two
          groups are not connected, so if you have given money at the door it wasn't to us. We never collect at the
          door.


          Our own letter went in on time, with Mr Oduya's photographs. The city's website shows 214 comments, of which
          151 are against, 48 in favour and 15 appear to be about something else. The drainage authority has since
          lodged an objection of its own, which I'm told counts for more than all of ours together. The firm has asked
          for the decision to be put back while it "reflects".


          Now some better news. Highways, having been sent a photograph of the lamp in <who.lane>, accepted that it
          exists, but said that it had no number and so could not be repaired. <who.newcomer> then went to the
          library, found it on a plan from the time of the tramways, went back with a wire brush, and uncovered the
          number under six coats of paint. It's 4. An order has been raised. We have been trying to get this far since
          before some of you moved in, and I hope those who made remarks about newcomers will think about that as they
          walk home.


          With the litter pick now lacking a leader, we have twenty grabbers and a box of yellow waistcoats in my
          spare room, and I would like the room back. It is two hours, every other month. You don't have to come to
          meetings.


          Lastly, many of you will have known Stan Wojcik, who did the crossing outside the school for nineteen years
          and died last week at 86. The family have asked for no flowers. There has been a suggestion of a bench, and
          I would like to think that this is something we could agree on.


          Yours,

          <who.chair>
      - subject: Results of the household survey
        text: >-
          Dear neighbours,


          Forms were delivered to 640 households and 187 came back, 121 on paper and 66 by the link. This is 29 per
          cent, against 18 last time. I am obliged to Dr Fenn for the arithmetic. He asks me to say that the results
          are not representative: over half of those replying are past sixty, as against about a fifth of those who
          live here, and we had only nine forms from the flats over the shops, where we could not get at the
          letterboxes.


          Q1. How satisfied are you with <home.district> as a place to live?

          Very 71, fairly 89, not very 19, not at all 5, no answer 3. One of the five has lived here for 52 years.


          Q2. What do you like best? (up to three)

          <home.park> 118. Being able to walk to shops 104. Neighbours 87. Transport 60. Quiet 41. "Used to be quiet"
          was written in by 12.


          Q3. What most needs attention? (up to three)

          Speed of traffic 96. State of the pavements 88. Cost of housing 61. Dumped furniture 57. Parking 55. Dog mess
          49. Nothing for teenagers 33. Teenagers 14.

          Among those under forty, cost of housing came first by a long way. Among those over seventy it was pavements,
          and nine said that they had fallen in the past year. Only two had reported it. The committee had not
          appreciated this and has spent far more time on parking.


          Q4. Would you support measures to slow traffic?

          In your own street: yes 139. In other streets that you drive along: yes 64.


          Q5. How many neighbours do you know by name?

          None 13, one or two 44, three to five 68, more 62.


          Q6. Is there someone nearby you could ask for help if you were ill?

          Yes 141, no 38, no answer 8. The forms were anonymous, so we do not know who the 38 are. If you were one and
          would not mind a knock now and then, <who.treasurer> is keeping a private list and nothing will be made of
          it.


          Q7. Before today, had you heard of the association?

          Yes 149. Of these, 31 believed that we were part of the city government and 6 that we were responsible for
          the buses.


          A selection of written comments, spelling corrected:

          "Somewhere to sit between the shops and the top of the hill. I plan my whole day around it."

          "Meetings are always when I'm putting children to bed."

          "I came once and nobody spoke to me."

          "Too much about the laundry."

          "Why has nothing been said about the laundry?"

          "I have lived in four countries and this is the first place anyone brought my bin in."

          "The man at no. 30 knows what he did."

          "Less emails, or shorter."


          What happens next

          The committee will walk every street with a ruler and send the city a single list of trip hazards, worst
          first. The bench for Mr Wojcik, for which the collection now has about two thirds of what is needed, will go
          halfway up the hill instead of in the park, if his family agree. We will try one meeting in the daytime at a
          weekend. Someone will be posted at the door to say hello.


          The draw for the hamper was won by form number 88, on which no name or address had been written.
      - subject: "Minutes of committee: revised laundry plans, pavements, bench"
        text: >-
          Dear neighbours,


          Present: <who.chair> (chair), <who.treasurer>, Dr Fenn, Mr Oduya, the secretary, and <who.newcomer>, who was
          co-opted to the vacant place. Held at the treasurer's, the hall having remembered to charge us.


          1. Old laundry, revised drawings

          The secretary had compared the new drawings with the old by holding them up to a window. The changes are as
          follows.

          The north block comes down from six storeys to five and moves back three metres. The south block goes up from
          four to five. The total is 66 flats. Windows failing the daylight guideline fall from 19 to 7, but those
          seven still include Mrs Abara's kitchen.

          The firm will put a storage tank under the courtyard and pay for forty metres of new drain. The drainage
          authority has withdrawn its objection.

          The courtyard will be open from dawn to dusk.

          The bottom four metres of the chimney will be kept "as a memory", with a plant in it.

          The reduced-rent flats go down from ten to eight, to pay for the drain.


          There was a long discussion. Dr Fenn thought that we had got two and a half of our four points and should say
          so. <who.newcomer> said that we had in effect swapped two families' homes for dry cellars, and had been
          warned at the time. Mr Oduya said that one of the cellars is somebody's bedroom. The chair observed that
          residents at the south end, who had taken no interest so far, were about to.

          Resolved, by 4 to 1 with one abstention, to withdraw our objection on drainage and access and to maintain it
          on the number of reduced rents. The chair will call on Mrs Abara before this is circulated.


          2. Pavements

          Ten of fourteen streets have been walked, and 143 places found where the lip is more than the city's limit of
          20 millimetres. The worst is outside <home.pharmacy>. The list was sent in, and the city replied that each
          must be entered separately on its website. These have been shared out. Nine have since had a yellow ring
          sprayed round them.

          Many are caused by tree roots. The committee wishes to make clear that it is not asking for any tree to be
          felled, having seen what happened to the last committee that did.


          3. Bench

          The collection is complete, thanks to a large anonymous gift in an envelope addressed in <who.objector>'s
          handwriting. The city will allow only its own approved bench, which costs twice as much as the one we had
          chosen but includes bolts. The family would like the plaque to read "Wait for it", which is what he used to
          say. The city's guidance requires wording to be "dignified". The secretary will argue.


          4. Lamp

          Engineers attended <who.lane> and replaced lamp 3, which was working. <who.newcomer> has the matter in hand.


          5. Neighbourly list

          Seven people have come forward wanting an occasional visit, and sixteen offering one. The treasurer said that
          some of the sixteen probably belong with the seven, and she is pairing them accordingly.


          6. Noticeboard

          Mr Oduya has taken the door off. The key was inside.


          7. Secretaryship

          No names have been received. The secretary said that he meant it.


          Closed at 9.05. The treasurer was thanked for the cake.
      - subject: Laundry decision, and the secretary's last report
        text: >-
          Dear neighbours,


          THE DECISION

          The city's planning committee approved the laundry scheme by six votes to three. We were item 9 and were
          reached after three hours and ten minutes. Objectors were allowed three minutes between them, which the chair
          and <who.objector> had agreed beforehand to divide, and I should like to say that he kept to his half and
          spoke well. <who.newcomer> spoke in a personal capacity for more reduced rents. One member of the committee
          appeared to believe throughout that the site was in another part of town.


          The number of reduced-rent flats was put up from eight to nine in the course of a whispered conversation.
          There are 38 conditions. Those most likely to concern you are:

          - work only from 8 to 6 on weekdays and 8 to 1 on Saturdays

          - trucks to come from the main road end, and not at school times

          - the asbestos and the ground to be dealt with by licensed firms, with air monitoring at the boundary

          - the new drain to be working before anyone moves in

          - frosted glass in the north stairwell

          - a named person for complaints, whose number must be on the fence.

          Conditions are enforced only if somebody reports a breach, so do keep this message. If you live next to the
          site, photograph your walls and ceilings now. The firm has three years in which to begin, and I see that the
          land is already being advertised for sale with the benefit of permission.


          Mrs Abara has asked me to thank those who wrote. She says that she will move the table.


          REPORT FOR THE ANNUAL MEETING

          Membership is 158 households, up from 112. Experience suggests that we shall lose most of the increase once
          there is nothing to be angry about. Of 143 pavement defects, 31 have been mended, including the one outside
          the pharmacy. The bench is in, with the wording that the family wanted, and is generally occupied. Lamp 4 in
          <who.lane> was repaired and now stays on all day as well. We have decided not to report this.


          The accounts have been examined by Dr Fenn's brother-in-law and found to be correct. No change in the
          subscription is proposed, and nothing is due at present.


          PERSONAL

          This is my last circular. I have taken the minutes of 104 meetings and written, by my count, something over
          900 letters, of which about a third were answered. Looking through the boxes, I find that in that time we
          have obtained one crossing, two benches, a bus shelter and a drain (promised), and have failed to save the
          post office, the elms or the number 12. I don't know whether that is a good return on nine years. My late
          wife used to say that it got me out of the house, and since she died that has been more the case than she
          intended.


          <who.newcomer> has agreed to be nominated, on condition that the minutes may be one page long and sent by
          telephone. I have said that I think this is a mistake, and have been thanked for my input. The boxes are
          going to the library.


          I should be glad to be told of any errors in the above.
residents_papers_footer:
  - "Sent by <who.secretary>, Honorary Secretary. To come off this list, reply with the word REMOVE."
