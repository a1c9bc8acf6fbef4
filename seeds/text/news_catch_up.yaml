news_desk_politics: [{category: Politics, source: The Daily Plumbline, author: <Harriet Voss|Emeka Thorne>}]
news_desk_business: [{category: Business, source: Counterweight, author: <Ravi Stallard|Judith Ambry|Piet Lorne>}]
news_desk_tech: [{category: Tech, source: Circuit Desk, author: <Noor Halvard|Sam Okoro-Finch>}]
news_desk_health: [{category: Health, source: The Daily Plumbline, author: <Lucia Brandreth|Owen Sayle>}]
news_desk_world: [{category: World, source: Longitude Wire, author: <Marit Oyelaran|Felix Dacosta|Hana Reuel>}]
news_stories:
  - desk: <news_desk_politics>
    tags: [consumers, subscriptions]
    headline: Bill would make cancelling as easy as signing up
    text: >-
      Companies that sell subscriptions online would have to let customers leave by the same route, under a bill
      published by the government. They would also need to send a reminder before a free trial ends or an annual plan
      renews.

      Officials estimate that one subscription in twelve is unwanted. Publishers and gyms want the right to make one
      counter-offer before the cancellation goes through, and the draft allows this. The measure has support across
      parties, but would not take effect for at least eighteen months.
    comments: [Took me 50 minutes on the phone to leave a wine club.]
  - desk: <news_desk_politics>
    tags: [voting, elections]
    headline: Committee splits over voting at sixteen
    text: >-
      A cross-party committee has failed to agree on lowering the voting age, and has published two reports. The
      majority cites evidence that people who first vote while living at home are more likely to keep the habit. The
      minority says that the age of adulthood should be consistent across the law.

      Both recommend automatic registration, noting that about a third of recent movers are missing from the roll. Polls
      show most adults oppose the change, and sixteen-year-olds are themselves divided. The government has three months
      to respond.
  - desk: <news_desk_politics>
    tags: [audit, spending]
    headline: Payroll project is six years late, auditors say
    text: >-
      A system intended to pay all public employees from one place has cost three times its budget and serves only
      <11..19> per cent of them, the audit office has found. Departments asked for more than two thousand changes to
      preserve their own allowances.

      The project has had seven directors. Progress reports rated it green until the month before its first launch was
      abandoned. The auditors stop short of recommending cancellation, because the systems it replaces are maintained by
      a handful of staff close to retirement. The ministry accepted the findings.
    comments: [And nobody will lose their job.]
  - desk: <news_desk_politics>
    tags: [schools, phones]
    headline: School phone bans show mixed results
    text: >-
      Schools that lock away phones report less bullying during the day and noisier playgrounds, but no clear change in
      test results, a government review has concluded. It compared <90..140> schools over two years.

      Pupils' total screen time was unchanged, as they made it up in the evening. Teachers were strongly in favour,
      mainly because they no longer had to argue about it lesson by lesson. The education minister said the decision
      would stay with head teachers. Some parents want exemptions for children who travel a long way alone.
  - desk: <news_desk_politics>
    tags: [housing, planning]
    headline: Plan would allow six storeys near stations
    text: >-
      Buildings of up to six storeys would be approved automatically within a ten-minute walk of railway stations, under
      proposals meant to increase the supply of homes. Historic districts and flood plains would be excluded.

      Cities are divided, with several objecting to the loss of local control. Builders welcomed the idea but said that
      borrowing costs and a lack of bricklayers were the more immediate obstacles. Where similar rules have been tried,
      construction rose after about three years and rents grew more slowly, though they did not fall.
    comments: [Fine if the trains and doctors come with it., Everyone objecting already owns a house]
  - desk: <news_desk_politics>
    tags: [courts, juries]
    headline: Jurors to be offered counselling after distressing trials
    text: >-
      People who sit on juries in the most serious cases will be offered six free sessions with a counsellor, in a pilot
      at fourteen courts. At present they receive a leaflet, and are forbidden to discuss their deliberations even with
      family.

      A study found that about a quarter had trouble sleeping months later. Judges have supported the scheme. The
      justice department is separately reviewing the daily allowance, which has not risen in nine years and leaves many
      self-employed jurors out of pocket on long trials.
  - desk: <news_desk_politics>
    tags: [lobbying, ethics]
    headline: Minister resigns over undeclared stays at villa
    text: >-
      The junior minister for ports, Aldous Renwick, has resigned after acknowledging that he stayed three times at a
      house owned by a dredging contractor. He said the owner was an old friend and that they had never discussed
      business.

      The ethics adviser found no evidence that he influenced any contract, but said that he should have declared the
      visits and had given an incomplete answer when first asked. Opposition parties want the tender reopened. He will
      keep his seat. His successor is the fifth person to hold the post in four years.
  - desk: <news_desk_politics>
    tags: [forms, language]
    headline: Shorter form raises claims for carers' support
    text: >-
      Applications for a payment to unpaid carers rose by <22..34> per cent after the form was cut from thirty-eight
      pages to nine, official figures show. The rate of incorrect claims did not change.

      Most of the deleted questions asked for information that the government already held. The team responsible watched
      sixty people try to complete the old version, and none did so without help. The finance ministry has noted that
      the increase was not budgeted for. Sixteen other forms are due to be reviewed, with no timetable given.
    comments: [I gave up on the old one twice while looking after Mum.]
  - desk: <news_desk_politics>
    tags: [prisons, work]
    headline: Prisons told to stop releasing people before weekends
    text: >-
      Prisoners due for release just before a weekend or public holiday may be let out up to two days early, so that
      they can reach housing and medical services before offices close. About a third of releases fall on such days.

      Data show that those people are more likely to sleep rough and to be back in custody within a fortnight. Victims
      will be told the revised date. Probation officers welcomed the change, while noting that in many towns there is no
      accommodation to be had on any day.
  - desk: <news_desk_politics>
    tags: [clocks, time]
    headline: Effort to end clock changes stalls again
    text: >-
      A proposal to stop moving the clocks twice a year has been shelved, because its supporters cannot agree on which
      time to keep. Retailers and sports bodies want lighter evenings. Sleep researchers and rural members prefer
      lighter mornings.

      Seven in ten people tell pollsters that they would like the changes to end, but they too split almost evenly on
      the alternative. Airlines asked for two years' notice of any decision. It is the fourth such bill in ten years,
      and its sponsor said that she would bring it back.
    comments: [Move it half an hour and leave it.]
  - desk: <news_desk_politics>
    tags: [statistics, surveys]
    headline: Statisticians warn that too few people answer surveys
    text: >-
      The response rate to the main official survey of employment has fallen below <25..35> per cent, from twice that a
      decade ago. The statistics office says regional figures should now be treated with caution.

      People no longer answer unknown numbers, and video doorbells have made calling in person less productive. Young
      men who rent are the hardest to reach. The office is testing a shorter questionnaire and greater use of tax
      records. The central bank said that the uncertainty was making it harder to set interest rates.
  - desk: <news_desk_politics>
    tags: [flooding, insurance]
    headline: Buyouts offered to homes that flood repeatedly
    text: >-
      Owners of about <2..4>,000 homes that have flooded three times in fifteen years will be able to sell them to the
      state at their undamaged value. The houses would be demolished and the land left to take water.

      The scheme is voluntary, and officials acknowledge that half-empty streets would be costly to serve. Tenants will
      get moving expenses only. In one affected village, residents said that they would go if everyone did. Campaigners
      pointed out that new homes are still being approved on the same flood plain.
  - desk: <news_desk_politics>
    tags: [driving, age]
    headline: Eye tests proposed for licence renewal
    text: >-
      Drivers would have to show a recent eye test each time they renew their licence, under a road safety plan out for
      consultation. Roadside checks suggest that about one in fifty cannot meet the existing standard, and most are
      unaware of it.

      The plan stops short of retesting older drivers, who have fewer crashes per head than those under twenty-five.
      Rural groups said that anyone who lost a licence would need some other way to reach a shop. Opticians said nine in
      ten failures could be corrected with glasses.
  - desk: <news_desk_politics>
    tags: [citizens, care]
    headline: Citizens' panel backs a tax to pay for old age care
    text: >-
      A panel of a hundred people chosen by lot has recommended a dedicated tax, paid by everyone over forty, to fund
      care in old age. Members met over six weekends. At the start, most had believed that such care was already free.

      Support for the tax rose from a third to nearly three-quarters as they heard evidence. They rejected a charge on
      estates by a wide margin. The government, which commissioned the exercise, thanked them and said that it would
      inform a longer review.
    comments: [A review of the review. Lovely.]
  - desk: <news_desk_politics>
    tags: [post, services]
    headline: Letters may be delivered every other day
    text: >-
      The postal regulator has proposed ending daily delivery of ordinary letters, whose number has fallen by two-thirds
      in twenty years. Parcels and a dearer priority service would not be affected.

      Its research found that people cared more about reliability than speed. Hospitals objected that appointment
      letters already arrive late, and magazine publishers said weeklies would become unworkable. The postal union
      expects several thousand jobs to go, mostly through retirement. A decision is due after a three-month
      consultation, which opens next month.
  - desk: <news_desk_politics>
    tags: [records, transparency]
    headline: Officials' disappearing messages criticised by watchdog
    text: >-
      Important decisions are being taken in chat groups set to delete themselves, the information commissioner has
      said. In six of nine departments examined, staff could not produce any record of how a major contract had been
      agreed.

      Existing guidance tells officials to copy significant messages into the files, but nobody checks. The commissioner
      wants automatic deletion switched off on work phones. A government spokesperson said that informal messages were
      the equivalent of a conversation in a corridor, and that formal decisions were always minuted.
  - desk: <news_desk_business>
    tags: [interest rates, economy]
    headline: Central bank holds rates and signals patience
    text: >-
      The central bank has left interest rates unchanged, by a vote of seven to two. Prices of goods have stopped
      rising, it said, but those of services such as insurance, rent and repairs are still climbing faster than it would
      like.

      The two dissenters wanted a cut, pointing to a fall in job vacancies. Markets had expected the decision and moved
      little. The governor declined to say when borrowing might become cheaper. Savers were reminded by consumer groups
      that many older accounts pay a fraction of the rate offered to new customers.
  - desk: <news_desk_business>
    tags: [groceries, packaging]
    headline: "Shoppers noticed: cereal maker restores box size"
    text: >-
      Hearthfield Foods is returning its oat cereal to the old pack size after sales fell by <11..17> per cent. It had
      removed a tenth of the contents while making the box slightly taller.

      The change was publicised by a retired maths teacher who records the weights of about six hundred products. The
      company said that it had been trying to avoid a price rise, and the restored pack will cost more. Two supermarkets
      have begun marking shelves when a product shrinks, though not for their own brands.
    comments: [Now do toilet paper.]
  - desk: <news_desk_business>
    tags: [work, hours]
    headline: Most firms keep four-day week after trial, but not all
    text: >-
      Of <44..61> companies that tried a four-day week on full pay, about three-quarters have kept it a year later.
      Resignations and sick days fell, and revenue was broadly unchanged. Most found the time by cutting meetings.

      Those that gave up included a care agency and a parts distributor, which had to hire extra staff. Some employees
      said that the four days had become exhausting. The researchers caution that the firms volunteered, and that nearly
      all were small and office-based.
    comments: [Try it on a hospital ward., We do it. Wouldn't go back for any money.]
  - desk: <news_desk_business>
    tags: [retail, checkouts]
    headline: Chain removes self-checkouts from smaller stores
    text: >-
      The discount retailer Pennyrow is putting staffed tills back into <70..120> branches. It said that losses from
      theft and honest mistakes had outweighed the saving in wages, and that one assistant could not supervise eight
      machines.

      Larger stores will keep them for baskets of ten items or fewer. Customer surveys were evenly split, with younger
      shoppers preferring the machines. The shop workers' union welcomed the decision but said that no additional hours
      had yet been offered, and that staff would be called from filling shelves.
  - desk: <news_desk_business>
    tags: [coffee, prices]
    headline: Coffee prices climb after poor flowering
    text: >-
      Wholesale coffee has risen by <20..35> per cent in six months after dry weather damaged the crop in two main
      growing regions. Roasters generally buy well ahead, so that the increase will reach shops gradually.

      Beans make up less than a tenth of the price of a cup in a cafe, and supermarket packs are likely to rise by more.
      Many growers will not benefit, having sold in advance or lost much of their harvest. New bushes take three to four
      years to bear, and traders expect blends to change in the meantime.
  - desk: <news_desk_business>
    tags: [furniture, insolvency]
    headline: Sofa retailer collapses with 9,000 orders unfilled
    text: >-
      Loom and Ladder, the online furniture seller, has stopped trading. Administrators said it had ordered heavily
      during a boom and was left with full warehouses when demand fell. About <300..450> staff have lost their jobs.

      The company was taking deposits until the evening before. Customers who paid by card are advised to contact their
      card issuer, while those who paid by transfer are unlikely to recover much. A rival has bought the name and the
      website, but not the obligation to deliver. Several small workshops are owed for months of production.
  - desk: <news_desk_business>
    tags: [clothing, returns]
    headline: Free returns are ending at online clothes shops
    text: >-
      Two-thirds of large fashion websites now charge for sending goods back, up from a quarter three years ago. Around
      one garment in three is returned, and inspecting and repacking a cheap one can cost more than it sells for.

      Retailers say that the fees have reduced the practice of ordering several sizes. Shoppers reply that they would
      not need to if sizes were consistent. One firm that printed actual measurements on each listing cut returns by
      <9..16> per cent without a fee. Faulty goods can still be returned free.
  - desk: <news_desk_business>
    tags: [ownership, succession]
    headline: Founder hands ladder company to its staff
    text: >-
      The owner of Stannick Ladders has transferred the business to a trust for its <140..220> employees, turning down a
      higher offer from a competitor that planned to close the factory. Gwen Stannick, 72, will be paid out of profits
      over ten years.

      Her children did not want to run it. Staff will elect two directors and share an annual bonus equally. Advisers
      say that such sales are increasing as owners retire, but warn that the debt to the founder can leave little for
      investment if trade turns down.
  - desk: <news_desk_business>
    tags: [airlines, fees]
    headline: Extras now bring in a third of budget airline's income
    text: >-
      Bags, seat choices and priority boarding earned Fennec Air more than a third of its revenue last year, its
      accounts show. The average fare fell slightly while the average amount paid rose by <6..11> per cent.

      Gate staff receive a bonus for each oversized bag that they identify, the airline confirmed. It said that
      passengers who travel light should not subsidise others. Regulators are considering whether advertised prices must
      include one cabin bag, and whether parents may be charged to sit beside young children.
    comments: ["The sizer is smaller than the stated size, I measured it."]
  - desk: <news_desk_business>
    tags: [shipping, trade]
    headline: Glut of new ships sends freight rates down
    text: >-
      The cost of moving a container on the main ocean routes has fallen by <35..50> per cent in a year, as vessels
      ordered during the last shortage are delivered all at once. Lines are sailing more slowly and cancelling
      departures to absorb the capacity.

      Importers of bulky, cheap goods such as furniture and toys gain most. They complain, however, that schedules have
      become less dependable. Economists expect little effect on shop prices, since sea freight is usually a very small
      part of them. Scrapyards report their busiest period in seven years.
  - desk: <news_desk_business>
    tags: [jobs, recruitment]
    headline: Employers return to interviews in person as applications soar
    text: >-
      The average office vacancy now attracts <120..240> applications, about three times as many as five years ago,
      recruiters say. Writing tools have made it easy to apply, and covering letters have become almost
      indistinguishable.

      Some employers have replaced them with a short practical task, and others are relying more on referrals, which
      tends to favour the well connected. Applicants complain of hearing nothing at all. One engineering firm that asked
      candidates to telephone received nineteen calls and said that it could have hired five of them.
    comments: ["84 applications, 3 replies. It goes both ways."]
  - desk: <news_desk_business>
    tags: [insurance, cars]
    headline: Why a cracked bumper now costs so much
    text: >-
      The average car repair claim has risen by <30..45> per cent in four years, insurers say, largely because bumpers,
      mirrors and windscreens now contain sensors that must be recalibrated. The same equipment has reduced the number
      of collisions, but by less.

      Cars are also waiting longer for parts, which adds to the cost of a replacement vehicle. More are being written
      off with modest damage. Independent garages say that manufacturers charge heavily for access to the software, and
      the competition authority has opened a study.
  - desk: <news_desk_business>
    tags: [banks, branches]
    headline: Rival banks to share counters in small towns
    text: >-
      Five banks will open <40..70> shared branches in towns that have lost their last one. A common counter will handle
      cash, and each bank will send an adviser one day a week.

      In the pilot towns, shopkeepers no longer had to close early to drive their takings elsewhere, and nearby trade
      picked up. Cash is now used for about one payment in eight, but that share has stopped falling. Campaigners said
      that the criteria were too tight and that some of the new premises did not have a printer.
  - desk: <news_desk_business>
    tags: [farming, wool]
    headline: Wool is worth less than the cost of shearing
    text: >-
      Farmers with coarse-woolled sheep are composting fleeces because the price does not cover transport to the depot.
      The animals must be shorn regardless, for their health. Demand fell as carpets gave way to hard floors and
      synthetic fibres.

      Small firms are turning the surplus into insulation, packaging and garden mats, but together they take under a
      tenth of the clip. Some breeders are switching to sheep that shed naturally. Fine wool for clothing, which comes
      from different breeds, continues to sell well.
  - desk: <news_desk_business>
    tags: [pensions, savings]
    headline: Millions of small pension accounts lie forgotten
    text: >-
      About one workplace retirement account in <six|seven|eight> has lost touch with its owner, an industry body
      estimates. People change jobs and addresses and seldom tell a provider that they did not choose in the first
      place. Flat fees can wear a small balance down to nothing.

      Providers propose that small accounts should follow a worker automatically. Until then, they suggest listing past
      employers and writing to each. One tracing service said that its typical customer found two accounts, and that a
      change of surname was the commonest obstacle.
    comments: [Found one from a job I had for eight months. Not a fortune but still.]
  - desk: <news_desk_business>
    tags: [energy, prices]
    headline: Power prices fall below zero for record number of hours
    text: >-
      Wholesale electricity was priced below zero for more than <300|350|400|450> hours last year, mostly around midday
      when
      solar output was high and demand low. Few households noticed, since most pay a flat rate.

      Battery operators, who are paid to charge and then sell in the evening, have had their best year. Developers of
      new solar farms say that lenders are growing wary. The grid operator wants more tariffs that reward running water
      heaters and charging cars at lunchtime, and says that its queue for connections is still years long.
  - desk: <news_desk_business>
    tags: [toys, adults]
    headline: Adults buy a quarter of all toys for themselves
    text: >-
      Sales of construction sets, puzzles and soft toys to adults have grown for a sixth year, offsetting a decline
      caused by falling birth rates. The toymaker Brickwell said that its best-selling product was now a model of a vase
      of flowers.

      Grown-up buyers spend about three times as much per item and do so all year round. Independent shops said that the
      trend had kept them open. Some worry that manufacturers are neglecting cheap toys that a child could buy with
      pocket money, of which the range has shrunk.
  - desk: <news_desk_business>
    tags: [suppliers, payment]
    headline: Large firms take <52..68> days to pay small suppliers
    text: >-
      Big companies are taking longer to settle with small suppliers than at any time in six years, according to an
      analysis of accounting data. Construction and food retail were slowest.

      Owners said they rarely claimed the interest to which they were entitled, for fear of losing the customer. A
      common practice is to reject an invoice on a technicality shortly before it falls due, which restarts the clock.
      The government plans to bar the worst offenders from public contracts, a step that was first announced four years
      ago.
  - desk: <news_desk_business>
    tags: [beer, drinks]
    headline: Alcohol-free beer is now brewer's second best seller
    text: >-
      Old Tamarack Brewery says that its alcohol-free pale ale has overtaken all but one of its conventional beers,
      three years after the head brewer agreed to make it under protest. Most buyers also drink alcohol and alternate
      between the two.

      Customers often ask why it costs the same. The company says that it is brewed in full and then put through an
      additional process, and must be pasteurised. Overall beer volumes fell by <2..4> per cent last year, with the
      steepest drop among people under thirty.
  - desk: <news_desk_tech>
    tags: [repair, phones]
    headline: Replaceable batteries return to phones
    text: >-
      Two manufacturers have shown phones whose batteries can be changed with an ordinary screwdriver, ahead of rules
      that will require it in several markets. The handsets are slightly thicker and remain water resistant.

      A worn battery is the reason given for about two in five replacements. Repairers welcomed the designs but said
      that the price of the part would decide whether people bothered, and that software support mattered as much.
      People now keep a phone for three and a half years on average, a year longer than a decade ago.
    comments: ["So, like my phone in 2006."]
  - desk: <news_desk_tech>
    tags: [scams, voices]
    headline: Banks warn of calls that imitate relatives' voices
    text: >-
      Fraudsters are using short clips from social media to imitate the voices of family members asking urgently for
      money, banks say. Reports are still few compared with text message scams, but the average loss is several times
      higher.

      The calls are typically brief and tearful, after which a supposed lawyer or police officer takes over. The advice
      is to hang up and ring the relative on the usual number. In tests, listeners identified the imitation only
      slightly more often than chance, and those who were most confident did no better.
  - desk: <news_desk_tech>
    tags: [outage, internet]
    headline: Expired certificate caused four-hour outage
    text: >-
      A failure that took down ticket machines, doorbells and several airlines' check-in desks has been traced to one
      expired security certificate at the hosting firm Nimbrel. The reminder had been going to the mailbox of an
      employee who left.

      Recovery was slow because the tool that engineers use to issue certificates depended on the one that had expired.
      The company's status page showed no problems throughout, for the same reason. Customers will receive a credit of a
      tenth of one month's fee. Many had not known that their suppliers relied on it.
    comments: [It is always a certificate.]
  - desk: <news_desk_tech>
    tags: [cars, design]
    headline: Carmaker brings back buttons
    text: >-
      Halden Motors will restore physical controls for heating, volume and hazard lights in all new models, after owners
      ranked its touchscreen as their chief complaint. In a track test, drivers took <18..26> seconds to change the
      temperature and radio station on the screen, against eight in a fifteen-year-old car.

      Screens are cheaper to fit than switches and their wiring. Safety assessors have said that they will withhold top
      ratings from cars which bury basic functions in menus. Existing owners will get a software update with larger
      icons.
  - desk: <news_desk_tech>
    tags: [satellites, astronomy]
    headline: Darker satellites still trouble astronomers
    text: >-
      A coating meant to make communications satellites less reflective has cut their brightness by about half, enough
      to hide them from the naked eye but not from telescopes. One survey observatory now finds trails in a fifth of the
      images taken near twilight.

      Software can remove most streaks, though faint objects beneath them are lost, including the kind of asteroid best
      seen at that hour. Operators have agreed to share precise positions. There are no binding rules, and the number in
      orbit is expected to triple within the decade.
  - desk: <news_desk_tech>
    tags: [data centres, heat]
    headline: Data centre's waste heat warms a swimming pool
    text: >-
      A cabinet of computers installed in the basement of a leisure centre now supplies about <55..65> per cent of the
      heat for its pool. The machines sit in oil, which carries their warmth to a heat exchanger. The computing firm
      gets free cooling and pays for the electricity.

      Twenty more pools have signed up. Engineers say that the idea is harder to apply to large data centres, which are
      usually built far from anyone who needs lukewarm water. The pool has kept its gas boiler for cold mornings.
  - desk: <news_desk_tech>
    tags: [archives, links]
    headline: A third of web pages from ten years ago have gone
    text: >-
      Researchers who revisited a million web addresses collected a decade ago found that <34..39> per cent no longer
      worked. Local news and government pages vanished at above the average rate, usually during redesigns.

      Half of the court judgments in the sample cited at least one dead link. Archives had copies of about two-thirds of
      the missing pages, but rarely of maps, video or anything behind a search box. The authors suggest that anyone who
      relies on a page should save a copy and note the date.
  - desk: <news_desk_tech>
    tags: [chatbots, courts]
    headline: Retailer must honour refund its chatbot invented
    text: >-
      A tribunal has ordered an appliance retailer to refund a customer who was told by its automated assistant that she
      had ninety days to return an oven. The real limit was thirty. The company argued that the correct policy was
      available elsewhere on its site.

      The adjudicator said that a customer could not be expected to know which part of a website to believe. The sum was
      small, but lawyers said that the reasoning would be widely cited. The assistant now answers questions about
      returns with a link.
    comments: [Good thing she took a screenshot.]
  - desk: <news_desk_tech>
    tags: [robots, warehouses]
    headline: Robots still struggle with a bag of oranges
    text: >-
      Picking machines can now handle about <70..80> per cent of the items in an online grocery warehouse, but progress
      on the rest has slowed, the operator Cartwright Logic says. Nets of fruit, bunches of herbs and anything in a
      loose bag defeat the suction grippers.

      When a robot hesitates, a remote worker chooses the grip. The site employs about as many people as it did three
      years ago and ships twice as much. Staff said that the remaining work was more repetitive, because the easy items
      had provided a rest.
  - desk: <news_desk_tech>
    tags: [privacy, televisions]
    headline: Televisions report what is on screen, study finds
    text: >-
      Most internet-connected televisions take frequent samples of the picture and send a digital fingerprint to the
      manufacturer, university researchers have confirmed. It happens even when the set is used as a monitor for a
      laptop or games console.

      The information is used to sell advertising. Owners agree to it during set-up, where it is described by names such
      as viewing enhancement. Switching it off did stop the traffic, but took between eight and twenty-seven button
      presses. Two manufacturers said that they would make the setting easier to find.
  - desk: <news_desk_tech>
    tags: [batteries, energy]
    headline: Sodium batteries go on sale for home storage
    text: >-
      The first household batteries made with sodium in place of lithium have reached installers. They are about a third
      heavier for the same capacity, which matters little on a garage wall, and they work better in the cold.

      The raw materials are cheap, but the finished units are not yet, because factories are small and lithium prices
      have fallen. Analysts expect them to find a place in stationary storage and small city cars. The makers claim a
      life of fifteen years, on the basis of accelerated tests lasting two.
  - desk: <news_desk_tech>
    tags: [software, volunteers]
    headline: Code used by millions is maintained by one dentist
    text: >-
      A small program that converts dates, and is built into banking apps and airline systems, has been looked after for
      twelve years by one unpaid volunteer, a survey of widely used software has found. Pavel Ondrus works on it after
      surgery hours.

      He said that large companies sent him questionnaires about his security department. The survey identified about
      two hundred similar projects. An industry fund has offered him a grant, but he said what he needed was a second
      person willing to stay for more than a few months.
  - desk: <news_desk_tech>
    tags: [maps, navigation]
    headline: Village persuades map apps to stop sending trucks
    text: >-
      After six years and nineteen stuck vehicles, the village of Nether Askew has been removed as a shortcut from the
      main navigation apps. Its only street narrows between two houses, one of which has lost the same corner four
      times.

      Signs had made no difference, as many drivers use apps meant for cars. Letters to the companies went unanswered.
      The change came after a resident's niece, who edits maps as a hobby, recorded the width of the road. Traffic in
      the next village has since increased.
  - desk: <news_desk_tech>
    tags: [accessibility, hearing]
    headline: Stations test announcements sent straight to hearing aids
    text: >-
      Passengers at three railway stations can now have platform announcements broadcast directly to hearing aids and
      earbuds, using a new wireless standard. Testers said that it was the first time they had understood a change of
      platform without watching other people move.

      Only recent devices can receive it, and most people keep hearing aids for five years or more. Charities have asked
      that the older induction loops stay in place. The operator agreed, and admitted that a check had found a quarter
      of those loops were not working.
  - desk: <news_desk_tech>
    tags: [weather, forecasting]
    headline: Learned weather models gain a day on forecasts
    text: >-
      Forecasting systems trained on forty years of past weather now predict the track of large storms about a day
      further ahead than conventional models, a comparison has found. They run in minutes on a single machine.

      They tend to understate peak winds and are poor at local downpours. They also depend on the traditional system for
      their starting picture of the atmosphere. Forecasters are using both, and warned that cuts to weather balloons and
      ocean buoys would damage the new methods as much as the old.
  - desk: <news_desk_tech>
    tags: [devices, support]
    headline: Smart oven loses features as maker shuts servers
    text: >-
      Owners of Emberline ovens will lose timers, recipes and remote control when the company's online service closes,
      four years after the last was sold. The ovens will still heat, but the grill can be selected only through the app.

      The firm has offered a discount on a newer model. Consumer groups want products to state a minimum period of
      support on the box, and found that nine in ten do not. A group of owners has published its own replacement
      software, which requires removing the back panel.
    comments: [My oven is from 1998 and has never needed a server.]
  - desk: <news_desk_tech>
    tags: [cables, internet]
    headline: Cable repair fleet is ageing, operators warn
    text: >-
      The undersea cables that carry nearly all traffic between continents are mended by about two dozen ships, many of
      them more than thirty years old. There are some two hundred faults a year, mostly caused by fishing gear and
      anchors.

      Investment has gone into laying new cables, while repair contracts pay too little to justify new vessels. Skilled
      jointers are also scarce. Well-connected countries rarely notice a break, but islands with a single link have
      waited more than a month. Operators are discussing a shared fund.
  - desk: <news_desk_health>
    tags: [walking, exercise]
    headline: Benefits of walking begin well below 10,000 steps
    text: >-
      The risk of early death falls steadily from about three thousand steps a day and levels off at around seven to
      eight thousand, according to a pooled analysis of studies that followed <110..190>,000 adults. Pace mattered less
      than the total.

      The familiar target of ten thousand began as an advertising slogan. The authors said that the greatest gain came
      from moving the least active people up a little. They cautioned that illness itself reduces walking, and that
      excluding the first years of follow-up only partly corrects for this.
  - desk: <news_desk_health>
    tags: [sleep]
    headline: Regular bedtime may matter as much as hours slept
    text: >-
      People who go to bed and get up at consistent times have lower rates of heart disease than irregular sleepers who
      get the same total, a study using wrist monitors has found. It followed <50..70>,000 people for eight years.

      The study cannot show cause, and irregular sleepers were more likely to be poor or to work shifts. Sleep was
      measured for only one week. An independent researcher said that a fixed waking time was a reasonable aim, but that
      worrying about sleep scores was itself keeping some of her patients awake.
    comments: [Written by someone without a baby.]
  - desk: <news_desk_health>
    tags: [antibiotics, allergy]
    headline: Most people labelled allergic to penicillin are not
    text: >-
      Nine in ten patients with a penicillin allergy in their records could take the drug safely when tested under
      supervision, a hospital programme has reported. Many had been given the label in childhood after a rash that was
      probably caused by the infection.

      Such patients receive second-choice antibiotics, and have longer stays and more side effects. Pharmacists used a
      short questionnaire to select those at low risk. Doctors stressed that nobody should test this at home, and that
      people who have had swelling or breathing difficulty must continue to avoid it.
  - desk: <news_desk_health>
    tags: [blood pressure]
    headline: Arm position can skew blood pressure readings
    text: >-
      Resting an arm in the lap or letting it hang can raise a blood pressure reading by four to seven points, enough to
      change a diagnosis, researchers have found. They measured <130..180> adults in each of three positions.

      Guidelines say that the arm should be supported at the level of the heart, with the back resting, the feet flat
      and no talking. Observers in clinics saw all of these followed in fewer than one check in five. The authors
      recommend a week of home readings before anyone starts long-term treatment.
  - desk: <news_desk_health>
    tags: [hearing, ageing]
    headline: People wait nine years to seek help with hearing
    text: >-
      Adults who notice that their hearing is getting worse wait an average of nine years before having it tested, a
      survey suggests. Most said that other people mumbled. Partners generally noticed first.

      Audiologists say that aids are easier to get used to when the loss is mild, and that people who delay tend to
      withdraw from restaurants and gatherings. About a fifth of those fitted stop wearing them, often for want of a
      follow-up adjustment. Evidence that aids protect memory is promising but so far limited to people at higher risk.
    comments: ["Sending this to my husband, who will not hear of it."]
  - desk: <news_desk_health>
    tags: [diet, fibre]
    headline: Nine in ten adults eat too little fibre
    text: >-
      Average fibre intake is about two-thirds of the recommended amount and has not moved in fifteen years, the latest
      diet survey shows. Over the same period, sales of products advertising added protein have tripled, although few
      people lack it.

      Higher intake is linked with less bowel cancer and heart disease. Dietitians said that beans, oats and wholemeal
      bread were the cheapest sources, and advised increasing them gradually. One country that raised consumption did so
      mainly by persuading bakers to change ordinary loaves without much publicity.
  - desk: <news_desk_health>
    tags: [eyes, children]
    headline: Time outdoors slows short sight in children
    text: >-
      Schools that added forty minutes of outdoor time to the day had fewer new cases of short sight after three years,
      a trial has found. The rate was <28..31> per cent, against 39 in comparison schools.

      Bright light appears to slow the lengthening of the eye, and even an overcast day is many times brighter than a
      classroom. The activity made no difference, and reading outside counted. The effect was small in children who
      already wore glasses. Teachers said that the difficulty was finding the time, and enough dry coats.
  - desk: <news_desk_health>
    tags: [supplements, trials]
    headline: Large trial finds no benefit from joint supplement
    text: >-
      A popular shellfish extract did no better than dummy capsules at easing knee arthritis in a two-year trial of
      <14..22>00 people. Both groups improved by about the same amount, which researchers put down to people enrolling
      when their pain is at its worst.

      Earlier positive studies were smaller and mostly funded by manufacturers. A trade body said that the wrong
      formulation had been used. The authors said strengthening exercises and weight loss remained the best supported
      treatments, and that the capsules did at least appear harmless.
    comments: [Works for me and that's all I need to know.]
  - desk: <news_desk_health>
    tags: [nurses, staffing]
    headline: Letting nurses pick shifts cuts resignations
    text: >-
      Hospital wards that allowed nurses to draw up their own rotas lost <20..30> per cent fewer staff over two years
      than similar wards, a study has found. Everyone had to take a share of nights and weekends, and managers filled
      the remaining gaps.

      Spending on agency cover fell. The first three months were difficult, with complaints that the quickest to log in
      took the best shifts, and the order now rotates. Nurses said the greatest benefit was knowing their hours ten
      weeks ahead. Pay was still the main reason given by those who left.
  - desk: <news_desk_health>
    tags: [back pain]
    headline: Scans for ordinary back pain may slow recovery
    text: >-
      Patients given an early scan for uncomplicated back pain took longer to return to work and had more operations
      than similar patients who were not, a review concludes. Scans show worn or bulging discs in about half of
      middle-aged people with no pain at all.

      Being told of them seems to make people afraid to move. Some hospitals now add a note on how common each finding
      is. Scans remain urgent where there is leg weakness, fever, loss of bladder control or a history of cancer.
  - desk: <news_desk_health>
    tags: [vaccines, research]
    headline: Vaccine patch performs well in first large trial
    text: >-
      A patch covered in microscopic points produced as strong an immune response as an injection in a trial of <6..9>00
      young children. It is pressed on the wrist for a minute and can be kept for weeks without a refrigerator.

      Health workers said that this would matter most in remote areas, where many doses spoil in transit. Mild redness
      was common. No factory can yet make the patches in quantity, and approval is thought to be at least four years
      away. They are expected to cost more per dose at first.
  - desk: <news_desk_health>
    tags: [salt, food]
    headline: Bread has lost a fifth of its salt and few noticed
    text: >-
      Salt in packaged bread has fallen by about a fifth in twelve years, under an agreement in which bakers cut it by
      small steps at the same time. Sales were unaffected and complaints were rare.

      Progress has stalled in sauces and restaurant meals, where targets are voluntary and widely missed. About
      three-quarters of the salt that people eat is already in food when they buy it. Researchers noted that sea salt
      and pink salt, often thought to be healthier, contain virtually the same amount of sodium.
  - desk: <news_desk_health>
    tags: [mental health, therapy]
    headline: Single therapy session helps some on waiting lists
    text: >-
      People offered one structured hour with a therapist within a fortnight of asking for help were less anxious three
      months later than those who simply waited, a study has found. About a third decided that they needed nothing
      further.

      The session concentrates on one problem and ends with a written plan. It was not offered to anyone in crisis.
      Professional bodies said that the results were encouraging, but feared it would be used to make waiting lists look
      shorter. The usual wait in the area studied was seven months.
  - desk: <news_desk_health>
    tags: [cancer, screening]
    headline: Home kits reach women who had skipped screening
    text: >-
      Posting a self-test kit to women overdue for cervical screening more than doubled the number who took part,
      compared with another reminder letter. The trial involved <20..30>,000 women, some of whom had not attended for
      fifteen years.

      They cited embarrassment, earlier painful examinations and trouble getting time off. About one in eight tested
      positive for the virus that causes most cases, and the great majority of those then came to a clinic. Officials
      are considering whether to offer the choice to everyone.
  - desk: <news_desk_health>
    tags: [falls, ageing]
    headline: Dance classes reduce falls less than hoped
    text: >-
      Weekly social dancing did not reduce falls among residents of retirement communities, a year-long trial has found,
      although those who took part were happier and few dropped out. Classes that specifically practise balance, for
      about three hours a week, cut falls by roughly a quarter.

      The researchers think that the dancers held on to each other too much to be challenged, and may have grown more
      confident without becoming steadier. They are designing a version that combines the two. A larger trial is planned
      for next year, in twelve centres.
  - desk: <news_desk_health>
    tags: [hospitals, noise]
    headline: Ward lets patients sleep by dropping 4am checks
    text: >-
      A hospital that stopped waking stable patients for routine overnight checks found that they slept about fifty
      minutes longer, with no increase in emergencies. Software identified those at low risk, and nurses could overrule
      it.

      The ward also moved blood tests from five to seven in the morning and fitted soft closers to bins. Requests for
      sleeping tablets fell by <25..40> per cent. The early tests had been timed so that results were ready for the
      doctors' round, which now starts at the other end of the corridor.
    comments: [Was once woken up to be given a sleeping pill.]
  - desk: <news_desk_world>
    tags: [rail, travel]
    headline: Sleeper service sells out, but carriages are scarce
    text: >-
      A night train revived between Vienna and the coast is fully booked for months ahead, yet its operator says that it
      cannot add departures. Almost no sleeping cars were built for thirty years, and those in use are older than most
      of their passengers.

      A berth can be sold only once a day, and the train pays track charges in each country that it crosses. New
      carriages are on order for delivery in four years. About a third of services arrived over an hour late, mostly
      because of overnight track work.
  - desk: <news_desk_world>
    tags: [wildlife, islands]
    headline: Seabirds return to island cleared of rats
    text: >-
      Storm petrels have bred on Great Skerrow for the first time in living memory, four years after the last rat was
      removed. Wardens played recordings of the birds' calls through the night to attract them, and have now found
      <14..31> chicks.

      The clearance took two winters and 1,400 bait stations. The island's forty residents check every
      delivery, and a trained dog meets the ferry. Plants and beetles have also recovered. A single pregnant rat could
      undo the work, the project's manager said, and funding for the dog ends next year.
  - desk: <news_desk_world>
    tags: [water, cities]
    headline: Fog nets supply hillside district near Lima
    text: >-
      Mesh screens strung along a ridge outside Lima are collecting enough water from fog for about <200..400>
      households to wash and grow vegetables. The district has no mains supply, and residents pay tanker drivers several
      times what wealthier neighbourhoods are charged.

      The nets work for roughly half the year, and the water must be treated before drinking. Earlier projects failed
      when donors left and nobody repaired the mesh, so users now pay a small fee to a local committee. Its chair said
      that what they really wanted was a pipe.
  - desk: <news_desk_world>
    tags: [population, villages]
    headline: Town that sold houses for a coin counts the results
    text: >-
      Six years after the hill town of Castelvarro offered abandoned houses for a token sum, <48..70> have been sold and
      nineteen are lived in all year. Buyers typically spent as much on repairs as an ordinary house would have cost.

      Builders and the two cafes have prospered, but the school has gained only four pupils. The greatest obstacle was
      tracing owners, as some ruins had thirty heirs on three continents. The mayor said that the publicity had been
      worth more than the sales, and that the town still needed a doctor.
  - desk: <news_desk_world>
    tags: [earthquake, warning]
    headline: Alert gave city 22 seconds before strong quake
    text: >-
      A strong offshore earthquake has caused damage but no deaths in the port of San Telmo Bay, where an alert reached
      phones about twenty-two seconds before the shaking. Trains braked, lifts stopped at the nearest floor, and
      surgeons at one hospital had time to withdraw instruments.

      About ninety people were treated for injuries, many from running on stairs. Engineers gave most of the credit to
      building rules adopted thirty years ago. Older brick houses in two districts are unsafe, and some six hundred
      residents are sleeping in schools.
  - desk: <news_desk_world>
    tags: [languages, schools]
    headline: Language with 300 speakers gets its first school
    text: >-
      A primary school teaching entirely in Varrish has opened with <14..23> pupils, in a valley where the youngest
      native
      speaker is sixty-four. The teachers learned it as adults by spending ten hours a week with elders, doing housework
      and speaking nothing else.

      A committee has had to agree on words for fraction and printer. Some grandparents, who were punished for using the
      language at school, were at first opposed. Linguists say that the test will be whether the children use it in the
      playground, and will assess them again in three years.
  - desk: <news_desk_world>
    tags: [transport, cities]
    headline: Cable car halves the commute from hillside suburbs
    text: >-
      A cable car line in the city of Monteverro has carried ten million passengers in its first year, cutting a journey
      of seventy minutes by minibus to about twenty-five. It was built in two years, since the pylons needed little
      land.

      Capacity is far below that of a railway, and morning queues can reach half an hour. Rents near the upper stations
      have risen, and residents beneath the line complain of being looked at. Minibus drivers, who blocked roads in
      protest, have been given feeder routes.
  - desk: <news_desk_world>
    tags: [farming, rice]
    headline: Rice farmers cut water use by letting fields dry
    text: >-
      Farmers in the Mekong delta who drain their paddies several times a season are using about <25..30> per cent less
      water with no loss of yield, a five-year project reports. The method also roughly halves emissions of methane.

      The only equipment is a perforated pipe sunk in the mud, which shows when to flood again. Uptake has been best
      where growers pay for their own pumping. Elsewhere they see little gain and more weeds, and one farmer cannot
      drain a field unless the neighbours agree to do the same.
  - desk: <news_desk_world>
    tags: [heritage, museums]
    headline: Carved doors go home after 120 years
    text: >-
      A pair of carved palace doors taken by a military expedition has been returned by the Harlan Museum to the town
      from which they came. Negotiations took <7..16> years and required a change in the museum's statutes.

      Several thousand people lined the road. The doors will stand in a new gallery, as the palace family and the
      national government have not agreed who owns them. The museum has commissioned a new pair from the original
      carver's descendants. It holds about three hundred other objects from the same expedition.
  - desk: <news_desk_world>
    tags: [glaciers, borders]
    headline: Melting glacier moves a border, and a restaurant
    text: >-
      Two Alpine countries have agreed to redraw a short stretch of their frontier, which follows a watershed that has
      shifted as the ice has thinned. The line moves by about the length of a football pitch.

      The talks took years because a mountain restaurant would have changed country, along with its taxes and its
      licence. It will stay where it was, in exchange for an equal area of rock. Surveyors said that the glacier had
      lost a tenth of its volume in two summers, and that they expected to be back.
  - desk: <news_desk_world>
    tags: [ceasefire, aid]
    headline: Aid convoy reaches valley as truce holds
    text: >-
      Forty trucks carrying flour, fuel and medicines have entered the Karsa valley, the first to do so in five months,
      under a local truce negotiated by religious leaders. About <50..80>,000 people are thought to remain there.

      A doctor at the only working clinic said that it had been without insulin for six weeks. The agreement covers one
      road in daylight and must be renewed every ten days. Aid agencies said that the delivery would last about a
      fortnight. Wider talks remain suspended, with each side blaming the other.
  - desk: <news_desk_world>
    tags: [tourism, cities]
    headline: Entry fee fails to thin crowds in old port
    text: >-
      A charge on day visitors to the walled town of Porto Salvane raised three times the expected sum in its first
      season and had no measurable effect on numbers. Officials now propose to double it on the busiest days.

      Residents, whose number has halved in thirty years, say that the real problem is the conversion of homes into
      holiday lets. The last hardware shop closed this year. A limit of two cruise ships a day, introduced at the same
      time, did ease the worst of the midday crush.
    comments: ["We went. Beautiful, and we were part of the problem."]
  - desk: <news_desk_world>
    tags: [disease, health]
    headline: River region declared free of blinding disease
    text: >-
      A parasitic disease that once blinded one adult in ten along the Oumé river has been eliminated there, health
      authorities have confirmed. It took twenty-six years of annual tablets, handed out by volunteers who measured each
      person's height with a painted stick to set the dose.

      Families have returned to fertile land that had been abandoned. Flies will be trapped and tested for another five
      years, since the disease persists across the border. The volunteers, most of whom were never paid, have been asked
      to take on blood pressure checks.
  - desk: <news_desk_world>
    tags: [solar, energy]
    headline: Rooftop solar boom catches grid planners by surprise
    text: >-
      Households and small factories around Lahore have installed so many solar panels that daytime demand on the grid
      has fallen, analysts say. Little of it appears in official statistics, and the scale was worked out from customs
      records and satellite pictures.

      Buyers were driven by high bills and frequent cuts. The utility must still pay for its power stations, and is
      spreading that cost over the customers who remain, who tend to be poorer. Farmers with solar pumps are also
      drawing more groundwater, since it now costs them nothing.
  - desk: <news_desk_world>
    tags: [ocean, science]
    headline: Survey of underwater mountains finds 60 unknown species
    text: >-
      A month-long expedition to a chain of seamounts in the southern Pacific has recorded about sixty animals that
      appear to be new to science, among them a sponge as tall as a person and a fish that walks on its fins. One of the
      mountains was itself on no chart.

      Formal description may take ten years, because there are few specialists. The cameras also found fishing line on
      every summit. The area lies outside national waters, and the findings will support a proposal to close it to
      trawling.
  - desk: <news_desk_world>
    tags: [elections, logistics]
    headline: Officials walk three days to reach 41 voters
    text: >-
      A polling team has completed a three-day trek to a mountain hamlet so that its forty-one registered voters could
      take part in a regional election. The rules say that nobody should have to travel more than an hour to vote.

      The five officials took two mules, a tent and a spare ballot box. Thirty-eight people had voted by ten in the
      morning, but the station was required to stay open until five. Villagers said that their main concern was a road,
      which candidates have promised at each of the last six elections.
  - desk: <news_desk_world>
    tags: [work, migration]
    headline: Cost of sending money home falls, slowly
    text: >-
      Migrant workers paid an average of about six per cent to send money to their families last year, down from nine a
      decade ago, a development institute says. Such transfers are worth roughly three times all foreign aid.

      Phone-based services are cheapest, but many recipients still need cash, and on some routes between neighbouring
      countries the cost exceeds fifteen per cent. Much of it is hidden in the exchange rate. The institute wants
      providers to be made to quote a single figure, the amount that will arrive.
  - desk: <news_desk_world>
    tags: [forests, fire]
    headline: Goats hired to clear firebreaks above Lisbon suburbs
    text: >-
      Herds totalling <2..4>,000 goats are being paid by the hectare to eat scrub on slopes too steep for machines. Fire
      officers say that grazed strips slowed two blazes last year enough for crews to hold them.

      The hills were kept open by livestock until villages emptied in the last century. The limit now is the number of
      herders, whose average age is over sixty. A school set up to train more had two hundred applicants for twenty
      places, though only six of its first class are still in the job.
  - desk: <news_desk_world>
    tags: [seeds, farming]
    headline: Seed bank makes a rare withdrawal
    text: >-
      Researchers whose collection was destroyed by flooding have withdrawn duplicates of <8..14>,000 varieties of
      sorghum and millet from a mountain vault where they were deposited twelve years ago. More than nine in ten have
      germinated.

      The seeds will be grown out over three seasons and a fresh set sent back. Some are no longer planted anywhere and
      tolerate heat better than commercial types. The vault's manager said that many national collections still had no
      copy, and that the usual threat was a broken freezer and no money to mend it.
  - desk: <news_desk_world>
    tags: [rivers, swimming]
    headline: City opens river to swimmers after 70 years
    text: >-
      Swimming is legal again in the centre of Aldenbruck, following a fifteen-year programme to stop sewage overflowing
      into the river. The largest part was an underground tank that holds storm water until the treatment works can
      cope.

      Water is tested each morning, and the three bathing places were closed on about one day in four during the trial,
      always after rain. Inspectors also traced two thousand buildings whose drains had been connected to the wrong
      pipe. Water quality will be tested daily, and swimming suspended after heavy rain.
  - desk: <news_desk_politics>
    tags: [councils, candidates]
    headline: One local seat in six had no contest
    text: >-
      Hundreds of local representatives were returned unopposed at the last elections, and some rural councils could not
      fill their seats at all, a study has found. The average member is now over sixty.

      Those standing down cited daytime meetings, allowances that do not cover childcare, and abuse online. A third had
      been approached at home. The authors recommend allowing remote attendance and removing addresses from ballot
      papers. They also note that places which lost their local newspaper had fewer candidates afterwards, although they
      could not establish why. The ministry said that it would consider the findings.
  - desk: <news_desk_politics>
    tags: [tax, returns]
    headline: Tax office left a third of calls unanswered
    text: >-
      Callers to the tax authority waited an average of <21..29> minutes last year and a third gave up, a watchdog
      reports. Some were cut off automatically after seventy minutes without being warned.

      The authority had reduced staff on the assumption that people would move online. Many did, but the calls that
      remain are longer and more complicated, and a large share are from people chasing a letter that has not been
      answered. Its chief executive apologised and said that five hundred advisers were being recruited. Penalties will
      be waived for those who can show that they tried to get through.
    comments: ["How do you show that you were on hold?"]
  - desk: <news_desk_politics>
    tags: [renting, pets]
    headline: Landlords would need a reason to refuse pets
    text: >-
      Tenants would gain the right to ask to keep an animal, and landlords would have to answer in writing within a
      month, under an amendment passed in committee. Fewer than one advertised home in ten currently accepts pets, and
      shelters say that moving house is now the commonest reason for giving one up.

      Landlords' groups wanted to be allowed a larger deposit, which was rejected. Tenants' groups said that the right
      would be of little use to people applying for a home, since an owner with twenty applicants need never say why one
      was chosen. The bill has two more stages to pass.
  - desk: <news_desk_politics>
    tags: [food, schools]
    headline: Free school lunches for all raise uptake among poorest
    text: >-
      Districts that made lunch free for every primary pupil saw more meals eaten by children who had already been
      entitled to them, an evaluation has found. Parents said that they had not wanted to apply, or that their children
      had wanted to sit with friends who brought sandwiches.

      Attendance was unchanged and reading scores rose slightly. Critics say that most of the money goes to families who
      could pay. Many schools had to stagger lunch over two hours for lack of space, and caterers warned that the
      payment per meal has not kept up with their costs. No decision has been made on extending it.
  - desk: <news_desk_politics>
    tags: [gambling, advertising]
    headline: Gambling adverts to be barred from live sport
    text: >-
      Betting companies will not be allowed to advertise during live sports broadcasts, or for an hour on either side,
      under rules announced by the culture ministry. Shirt sponsorship will be phased out over three years.

      Researchers counted more than six hundred betting logos in one televised match, most of them on pitchside boards,
      which the rules do not cover. Smaller clubs said that they had no other sponsors waiting. The industry warned that
      customers would drift to unlicensed sites. Bereaved families who had campaigned for the change called it a start,
      and said that most marketing had already moved to phones.
  - desk: <news_desk_business>
    tags: [delivery, lockers]
    headline: Parcel firms push lockers as doorstep costs rise
    text: >-
      One parcel in <five|six|seven> now goes to a locker or a shop, twice the share of three years ago. A driver can
      leave sixty items at one stop in the time that it takes to visit six homes, and some retailers have begun charging
      extra for delivery to the door.

      The benefit to traffic depends on how people collect, and disappears if they drive. Rival networks do not share,
      so that some stations have three banks of lockers side by side. Disability groups say that parcels are often
      placed in compartments their members cannot reach, despite a setting meant to prevent it.
  - desk: <news_desk_business>
    tags: [trades, apprentices]
    headline: Plumbers are retiring faster than they are replaced
    text: >-
      More than a third of plumbers and electricians are over fifty-five, and training is producing about half the
      number needed, an industry survey says. College courses are full, but many students never qualify because they
      cannot find an employer for the practical part.

      Most firms consist of one person and a van. Owners said that an apprentice slows them down for two years and then
      leaves to set up alone. A scheme in which several firms share one trainee, with the paperwork done for them, has
      had better completion rates. Householders now wait an average of five weeks for work that is not urgent.
    comments: [My lad rang 40 firms. Not one would take him.]
  - desk: <news_desk_business>
    tags: [chocolate, prices]
    headline: Biscuits lose the right to be called chocolate
    text: >-
      Several well-known snacks are now described as chocolate flavour, after their makers cut the cocoa content below
      the legal minimum. The price of the beans has more than doubled following disease and poor harvests.

      Manufacturers are using more vegetable fat, and thicker wafers. Hearthfield Foods said that its new coating had
      done well in tasting panels. Growers' organisations said that farmers had seen little of the increase, as their
      prices are fixed before the season, and that many trees are old and need replacing. Analysts doubt that recipes
      will be changed back if costs fall, noting that they seldom have been.
  - desk: <news_desk_business>
    tags: [loyalty, supermarkets]
    headline: Loyalty prices are mostly real savings, regulator finds
    text: >-
      Nine in ten members-only supermarket prices were true reductions on what had been charged before, the competition
      authority has concluded after examining <40..60>,000 products. It had received complaints that ordinary prices
      were being raised to make the offers look better.

      It added that the discounted price was often no lower than a rival's standard one. People without smartphones or a
      fixed address, and those under eighteen, can find it hard to join. The chains earn a growing income from selling
      advertisers access to what members buy, which the inquiry did not examine. Shoppers were advised to compare unit
      prices.
  - desk: <news_desk_business>
    tags: [hotels, cleaning]
    headline: Daily room cleaning is not coming back, hotels say
    text: >-
      Most mid-priced hotels now clean rooms only on request or every third day, according to a trade survey. Managers
      say that guests prefer it and that it saves water. It has also cut housekeeping hours by about a quarter.

      Cleaners say that a room left for three days takes far longer, while the number that they must finish in a shift
      has not changed. Their union has won daily cleaning back in several cities. Room rates have not fallen. Luxury
      hotels have kept the service, and some have started to mention it in their advertising for the first time.
  - desk: <news_desk_tech>
    tags: [passwords, security]
    headline: Stop forcing password changes, security agency says
    text: >-
      Organisations should no longer make staff change passwords every few months or include symbols, according to
      revised official guidance. Studies show that people respond by adding a number to the end, and attackers know it.

      The agency recommends long phrases, a different one for each service, and a second check such as an app or a key.
      A change should be required only when there is evidence of a leak. Similar advice was first issued years ago, but
      many firms keep the old rules because their auditors or insurers still ask for them. The agency has written to
      those concerned and will check again.
    comments: [Forwarded to our IT department without comment.]
  - desk: <news_desk_tech>
    tags: [cameras, young people]
    headline: Old compact cameras sell for more than they did new
    text: >-
      Second-hand dealers say that pocket digital cameras from around twenty years ago are their fastest-selling line,
      bought mainly by people younger than the cameras. Buyers like the harsh flash, and say that phone pictures look
      too processed.

      Some also want to go out without a phone. Manufacturers, most of which closed their compact lines, have been slow
      to respond because the small sensors are no longer made. Repairers warn that batteries and memory cards for some
      models are hard to find. One dealer said that about a fifth arrive with the previous owner's holiday still on
      them.
  - desk: <news_desk_tech>
    tags: [drones, medicine]
    headline: Drones cut blood sample journey from two hours to 20 minutes
    text: >-
      A group of island clinics has begun sending samples to the mainland laboratory by drone, so that results arrive
      the same day. They previously went by ferry, and patients who missed the morning sailing had to come back.

      The aircraft flew on <78..86> per cent of planned days in the trial, with wind the usual obstacle. Each flight
      costs more than the van and boat did, and needs a pilot watching from a control room. An independent assessment
      found the case strong for islands and weak for cities, where a courier on a bicycle was nearly as quick and could
      carry much more.
  - desk: <news_desk_tech>
    tags: [reviews, shopping]
    headline: One online review in eight is probably fake
    text: >-
      An analysis of two million product reviews suggests that about an eighth were paid for or invented, with the
      highest rates among chargers, supplements and beauty devices. Sellers recruit real customers through private
      groups and refund them after a five-star rating, so that the purchase shows as verified.

      Volunteers could not tell the false reviews from real ones by reading them. Better signs were a burst of ratings
      on a few days, and older reviews that describe a different product. The marketplaces said that they remove
      millions each year. The researchers have passed their data to the consumer regulator.
  - desk: <news_desk_health>
    tags: [medicines, ageing]
    headline: Pharmacist reviews take older patients off needless pills
    text: >-
      People over seventy-five who spent half an hour going through their medicines with a pharmacist stopped an average
      of two, with no rise in hospital admissions, a trial has found. Participants had been taking nine on average.

      Some drugs had been started for a short illness years earlier, and others to treat the side effects of the first.
      Patients reported less dizziness. About one stopped medicine in five had to be restarted. Doctors said that they
      were often reluctant to cancel what a specialist had prescribed. The authors stressed that people should ask for a
      review and not stop anything by themselves.
  - desk: <news_desk_health>
    tags: [stroke, emergency]
    headline: Stroke patients wait too long before calling
    text: >-
      People having a stroke wait an average of nearly an hour and a half before anyone calls an ambulance, new figures
      show. Many ring a relative first, or lie down to see whether it passes. Treatment to remove a clot works best in
      the first hours.

      Most of those surveyed knew about a drooping face, a weak arm and slurred speech, but believed that all three had
      to be present. Any one is enough. Sudden loss of balance or vision can also be a sign. Doctors said that symptoms
      which clear up within minutes still need emergency assessment, as a larger stroke may follow.
  - desk: <news_desk_health>
    tags: [allergy, babies]
    headline: Peanut allergy falls after advice is reversed
    text: >-
      Fewer young children are being diagnosed with peanut allergy since parents were advised to introduce it in
      infancy, a study of medical records suggests. For years they had been told to avoid it, on the basis of expert
      opinion that had not been tested.

      The fall, of about a third, is smaller than trials predicted, and surveys show that many families are still
      nervous. Specialists said that it should be given as a thinned smooth paste, never as whole nuts, and that parents
      of babies with severe eczema should speak to a doctor first. The advice does not apply to children who already
      have the allergy.
  - desk: <news_desk_health>
    tags: [sitting, work]
    headline: Standing desks do little for the heart, study finds
    text: >-
      Standing in place of sitting was not linked with any lower risk of heart disease in a study of <70..85>,000 adults
      who wore movement sensors. Long periods of standing still were associated with slightly more varicose veins.

      Risk did rise among those who sat for more than about ten hours a day. The researchers said that what seemed to
      help was moving, even for a few minutes each hour. They added that people who find that a standing desk eases
      their back have no reason to stop. The participants were mostly over fifty, and the sensors could not tell work
      from leisure.
  - desk: <news_desk_world>
    tags: [cities, heat]
    headline: White roofs cool homes in Ahmedabad trial
    text: >-
      Painting tin and concrete roofs with a reflective coating lowered afternoon temperatures indoors by about two
      degrees in a trial covering four hundred homes. Residents, many of whom sew or pack goods at home, reported
      sleeping better and working longer.

      The paint costs about a week's income for a typical household and dulls within three years unless it is washed.
      Tenants were reluctant to pay to improve a landlord's roof. Researchers are now following blood pressure and
      clinic visits. They cautioned that on the hottest days the painted houses were still dangerously warm, and that
      shade and water remained necessary.
  - desk: <news_desk_world>
    tags: [wildlife, roads]
    headline: Animals take to highway bridge sooner than expected
    text: >-
      Cameras on a planted overpass across a mountain highway have recorded more than five thousand crossings in its
      first year, by deer, bears, foxes and one apparently lost hiker. Collisions on that stretch have fallen by
      <75..88> per cent.

      Biologists said that the long fences guiding animals towards it mattered as much as the bridge. Deer used it
      before it was finished, while the bears watched for months. The highway agency expects the saving in crashes to
      repay the cost within twenty years. There has been a small increase in collisions at the points where the fencing
      ends.
  - desk: <news_desk_world>
    tags: [recycling, bottles]
    headline: Bottle deposit scheme reaches 90 per cent in third year
    text: >-
      Nine in ten drink containers are now returned in the island state of Maravel, where a deposit was introduced over
      the objections of retailers. Beach surveys find two-thirds fewer bottles and cans, although other litter is
      unchanged.

      The first months were marked by broken machines and long queues. Small shops still complain about storage and
      wasps. Street bins have been fitted with racks so that people who collect containers for the money need not reach
      inside. Councils have lost the income that they used to earn from aluminium in household recycling, and have asked
      to be compensated.
  - desk: <news_desk_world>
    tags: [schools, population]
    headline: Empty schools become homes for the old
    text: >-
      A northern province that has closed a third of its schools in twenty years is converting them into housing and day
      centres for elderly residents. The buildings are central and have wide corridors and kitchens. Several of the new
      tenants were pupils in the same rooms.

      Others have become a sturgeon farm, a brewery and a hostel. Officials say that about two hundred remain unused,
      since demolition costs more than the land is worth. Payments to encourage births have had little effect. The
      remaining children travel up to an hour each way, and one school has stayed open for a single pupil.
