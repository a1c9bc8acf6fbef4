trade_newsletter_title:
  - The Practice Bulletin
  - Fieldnotes Weekly
  - The Ledgerline Briefing
  - Sector Dispatch
  - The Working Week Review

# The main story, which quotes <source>.
trade_newsletter_leads:
  - headline: Pay rises slow, but mid-career staff still scarce
    story: >-
      Salaries in <persona.industry> rose by an average of <2..3>.<1..9>% over the past year, down from
      the year before, according to our survey of <310..640> employers. The exception is people with
      five to ten years' experience, for whom offers were up by nearly twice as much. Employers blame
      the years in which they took on few trainees. "We are all trying to hire the people that none
      of us trained," said <source> of <source.organisation>. Smaller organisations were more likely
      to offer shorter hours than to match pay. Vacancies took a median of <nine|ten|thirteen> weeks
      to fill.
  - headline: <source.organisation> to merge with smaller rival
    story: >-
      <source.organisation> has agreed to take over <firm>, creating a business of about <14..38>0 people.
      Terms were not disclosed. Both names will be kept for at least a year. <source>, who will lead the combined
      organisation, said that no front-line posts would go, but that finance and administration would be "brought
      together over time". It is the fourth such deal in the sector in twelve months. Advisers say that most
      are prompted by founders nearing retirement with no successor, and by the rising fixed cost of insurance
      and compliance. Two clients told us that they learnt of the deal from the press.
  - headline: Consultation opens on revised code of practice
    story: >-
      The sector's standards council has published a draft of its first new code in nine years. The main changes
      are a duty to keep a written record of significant advice, a requirement to tell clients when work is
      passed to a subcontractor, and a shorter time limit for answering complaints. Organisations with fewer
      than ten staff would have an extra year to comply. <source>, who chaired the drafting group, said that
      most well-run teams would have little to change. The association for small practices disagrees, and
      puts the cost at six working days a year. Responses are invited for twelve weeks.
  - only: client_work
    headline: Late payment worsens for a third year
    story: >-
      Organisations in <persona.industry> now wait an average of <47..58> days to be paid, four days
      longer than last year. Large customers are the slowest, although public bodies have improved.
      The study, based on the accounts of <200..450> firms, found that about a third of delays began
      with an error on the supplier's side, most often a missing order number. "It is worth ringing
      a week after you bill, just to ask whether it has been entered," said <source>, one of the authors.
      Fewer than one in ten firms had ever charged the interest to which their terms entitled them.
  - headline: What happened when one team tried a shorter week
    story: >-
      <source.organisation> has ended a six-month trial of a four-day week and will keep it in modified form.
      Output was about the same and sick leave fell. However, staff who deal directly with the public found
      it much harder to take the day than those who do not, which caused resentment, and new joiners said
      that they had less chance to ask questions. The organisation will move to a nine-day fortnight. <source>,
      who ran the trial, said that most of the time was found by cancelling meetings, "which we could have
      done anyway". The full report includes the staff questionnaire.
  - headline: Fraudsters target suppliers' mailboxes
    story: >-
      Insurers report a rise in cases in which criminals gain access to a small supplier's mail, read it for
      some weeks, and then write to customers at a plausible moment with new bank details. Because the message
      comes from the real address and refers to real work, filters seldom catch it. <source> of <source.organisation>
      said that the average loss among its clients had doubled in two years, and that money was recovered
      in about a fifth of cases. The advice is unchanged: confirm any change by telephone, on a number that
      you already hold. Several policies now exclude claims where this was not done.
  - headline: Study questions the value of the <metric>
    story: >-
      A study of <60..140> organisations has found little connection between the <metric> and how clients
      rate them a year later. The researchers say that the measure is useful for spotting a sudden fall, but
      that small differences mostly reflect how it is counted. Where bonuses depended on it, the figure rose
      and complaints did not fall. <source>, the lead author, does not suggest abandoning it. "Keep it, but
      read ten actual cases every month as well." Critics note that the sample was drawn from volunteers,
      and that the worst performers are unlikely to have taken part.
  - headline: Trainee numbers recover, but fewer stay
    story: >-
      Entry-level recruitment in <persona.industry> is back to its level of five years ago, new figures show,
      but <27..36>% of recruits leave the field within three years. Pay came only third among the reasons
      given, after lack of supervision and unpredictable hours. Those who had a named person checking their
      work every week were half as likely to go. <source>, who runs the training scheme at <source.organisation>,
      said that supervising is still treated as something to be fitted round the real job. "We put it in people's
      hours two years ago. It was expensive, and we have lost one trainee since."
  - headline: 'Automated drafting: early users report mixed results'
    story: >-
      About half of the organisations in our latest poll are using software to produce first drafts, mostly
      of routine letters and summaries. Users put the time saved at two to three hours a week. Reviewers were
      less keen, saying that errors are harder to spot in fluent text and that they now get longer documents.
      Only a quarter of respondents have told their clients. <source> of <source.organisation> said that its
      rule is that the sender must be able to explain every sentence. Several respondents wondered how juniors
      will learn if they no longer write the easy things.
  - only: client_work
    headline: Insurance premiums level off
    story: >-
      The cost of professional cover has stopped rising after four years, brokers say, as two new insurers
      have entered the market. Organisations with no claims can expect to renew at about last year's
      price. Exclusions continue to widen, however, particularly for data loss and for work done abroad.
      <source>, a broker at <source.organisation>, advises starting three months ahead and reading the
      changes before comparing prices. The commonest cause of claims is still a disagreement about what
      was included in the job, and the commonest reason for losing one is that nothing was written down.
  - only: client_work
    headline: Buyers ask for more, and read less, in tenders
    story: >-
      The average tender questionnaire has grown to <84..130> questions, and a mid-sized bid now takes
      nine working days to prepare, according to research by <source.organisation>. Buyers interviewed
      for the study admitted that many answers are checked only for being present. One in three small
      organisations has stopped bidding for public work. <source>, who led the research, wants a standard
      form that would be filled in once a year. A pilot in one region cut preparation time by 40%, but
      ended when the participating buyers began to add supplementary questions of their own.
  - headline: <source.organisation> closes after <22..41> years
    story: >-
      <source.organisation> has ceased trading, with the loss of <18..46> jobs. Administrators said that it
      had depended on a single customer for more than half of its income, and had been unable to replace the
      work when that contract was brought in-house. Staff were told on the day. Unfinished work is being offered
      to other firms, and former clients are advised to ask for their files promptly. <source>, who joined
      as a trainee and became its last director, said that the warning signs had been there for two years.
      Several competitors have invited the firm's trainees to complete their training with them.
  - headline: 'Opinion: stop sending drafts to eight people'
    story: >-
      A document sent to eight reviewers is read properly by none, writes <source>. Each assumes that someone
      else is checking the figures, and so comments on the wording. When we went back over a year of errors
      at <source.organisation>, the documents with the most reviewers had slightly more. We now name two.
      One checks that it is correct, with the sources to hand. The other, who must know nothing about the
      job, checks that it can be understood. Everyone else gets it for information after it has gone. Some
      senior colleagues were offended, and one still is, but review time has halved.
  - headline: Regional gap narrows as work moves out of big cities
    story: >-
      Employment in <persona.industry> grew faster in small towns than in the largest cities for the second
      year running. Much of the change comes from experienced staff who have moved and kept their jobs, and
      the number of new organisations outside the main centres has hardly altered. Local employers say that
      they now compete with city salaries. <source>, an economist at <source.organisation>, warned that junior
      posts remain concentrated in cities, where there are fewer senior people on hand to learn from. The
      figures leave out the self-employed, who make up about a fifth of the workforce.
  - headline: Software price rises catch out small teams
    story: >-
      Subscription costs per employee have risen by <24..39>% in three years, our annual costs survey shows,
      and now exceed travel in most organisations. Respondents complained of features being moved to dearer
      plans and of renewals that need ninety days' notice. Those who asked for a discount usually got one.
      <source> of <source.organisation> cut its bill by a fifth by listing every subscription, which took
      two days and turned up three tools doing the same job. Changing vendor was less successful: most who
      tried said that getting their records out had cost more than they saved.
  - headline: Complaints body reports on its year
    story: >-
      The independent complaints service received <610..980> cases about the sector last year, slightly fewer
      than the year before, and upheld about two in five. Poor communication featured in most. Only one in
      eight concerned the quality of the work itself. In a typical case, a client had been given an estimate
      at the outset and heard nothing more about cost until the end. <source>, the chief adjudicator, said
      that many cases would never have reached the service if the first reply had been less defensive. The
      report includes twelve anonymised decisions, which may be freely used for training.
  - headline: Freelancers raise rates and choose clients more carefully
    story: >-
      Day rates for freelancers in <persona.industry> are up by <5..9>%, and the best are booked three months
      ahead, agencies say. Asked what makes them turn a client down, freelancers put slow payment first and
      vague briefs second. Many now charge for cancelled days. <source>, who has worked independently for
      twelve years, said that clients often lose the first two days by having no access or background ready.
      Employers are reminded that someone who works only for them, at set hours and under their direction,
      may count as an employee whatever the contract says.
  - headline: How one organisation got through nine days without its systems
    story: >-
      When an attack locked its files, <source.organisation> found that its recovery plan was stored on the
      affected server. <source> has written an unusually open account of what followed. The backups worked,
      but restoring them took six days where one had been assumed. Nobody had a list of client telephone numbers.
      Payroll was run from the previous month's printout. Clients who were told on the first day were sympathetic,
      and those who were told on the fourth were not. The organisation now keeps a paper folder of contacts
      and deadlines, and rehearses a full restore twice a year.
  - headline: Annual conference to shrink to one day
    story: >-
      The sector's main conference will be cut from three days to one, after attendance fell to <520..780>
      from a peak of twice that. Organisers said that employers are no longer willing to pay for two nights
      in a hotel. The exhibition will be dropped and four regional evenings added. Reaction has been divided,
      with some members saying that the informal time was the only reason to go. <source>, who chairs the
      programme committee, said that a third of the talks will be reserved for first-time speakers, and that
      accounts of things that did not work are especially wanted.
  - only: client_work
    headline: Clients want shorter reports, survey finds
    story: >-
      Two thirds of clients read only the summary of what they commission, and a fifth pass it on without
      reading it at all, according to interviews by <source.organisation>. Yet the same clients said
      that they would feel short-changed by a thin document. <source>, who conducted the interviews,
      suggests a main text of no more than five pages, with the evidence supplied separately. What clients
      most often failed to find was what they were supposed to do next, and by when. Charts were popular,
      although in a test fewer than half of readers drew the intended conclusion from them.
  - headline: Emissions reporting reaches smaller suppliers
    story: >-
      Large customers are passing their environmental reporting duties down the chain, and <38..55>% of small
      organisations in the sector have now been asked for figures. Most had none. For office-based work the
      bulk comes from travel, heating and purchased equipment, and a reasonable first estimate can be made
      from existing accounts in a day or two, said <source> of <source.organisation>. The difficulty is that
      each customer asks in a different format. The trade association is preparing a free template, and advises
      members not to pay for certification unless a contract specifically requires it.
  - headline: Returners scheme reports first results
    story: >-
      Of the <44..72> people who joined a scheme for those coming back after a long career break, four in
      five are still in post a year later. Most had been away for between five and twelve years, caring for
      children or parents. Employers said that technical knowledge came back within weeks and that confidence
      took longer. The main obstacle was recruitment software, which had been rejecting applicants with gaps.
      <source>, who came back through the scheme and now manages a team at <source.organisation>, had previously
      made sixty applications without an interview. Funding for a second year is not yet confirmed.
  - only: client_work
    headline: Fixed fees gain ground
    story: >-
      More than half of new work in the sector is now agreed at a fixed price, up from a third five
      years ago. Clients like the certainty. Providers are less sure: in a review of <300..520> completed
      jobs, fixed-price work was more profitable on average but accounted for nearly all of the serious
      losses. Those were concentrated in jobs for new clients. <source> of <source.organisation> recommends
      a small paid first stage before naming a figure for the rest. Organisations that had stopped recording
      time on fixed-price work were generally unable to say which jobs had lost money.
  - headline: Ruling clarifies who owns working files
    story: >-
      An appeal court has held that a client who paid for a finished piece of work was not entitled to the
      drafts, notes and templates behind it, since the contract did not mention them. The dispute arose when
      the client changed provider. Lawyers say that the decision confirms what most had assumed, but expect
      buyers to start asking for such files expressly. <source> of <source.organisation> advises checking
      standard terms, and separating reusable material from what is made for one client. Material that the
      client supplied in the first place must still be returned. A further appeal is thought unlikely.
  - headline: Managers get little training, and it shows
    story: >-
      Seven in ten people who manage others in <persona.industry> had no preparation before they began, and
      most still carry a nearly full load of their own work. The finding comes from a survey of <900..990>
      staff by <source.organisation>. Teams whose manager had at least a day a week set aside for the role
      reported fewer errors and lower turnover. <source>, who wrote the report, said that promotion to management
      remains the only route to higher pay in most organisations. A few have introduced senior specialist
      grades, although staff tended to regard them as a consolation prize.
  - headline: 'Outlook: busy now, unsure about next year'
    story: >-
      Our quarterly confidence index stands at <51..57>, little changed. Most respondents have enough work
      for the next three months, but the share who can see six months ahead has fallen to a third. Clients
      are said to be dividing projects into smaller stages and taking longer to approve each one. Few organisations
      plan redundancies, and few plan to hire. "Nothing is being cancelled, it is all just starting next month,"
      said <source> of <source.organisation>. Costs were the leading concern, replacing recruitment for the
      first time in two years. The survey had <240..480> responses.
  - only: not client_work
    headline: Short contracts now the usual way in
    story: >-
      About <52..64>% of people who entered <persona.industry> last year did so on a contract of two
      years or less, up from a third a decade ago, a survey of <400..900> recent starters has found.
      Most had moved house at least once for work. Employers say that they cannot offer longer terms
      when their own budgets are set a year at a time. <source> of <source.organisation>, which commissioned
      the survey, said that the cost shows up later: "People leave at the point where they have just
      become useful." The report recommends three months' notice of whether a contract will be renewed.
      At present the median is five weeks.
  - only: not client_work
    headline: Travel budgets have not recovered
    story: >-
      Spending on travel and events in <persona.industry> is still about <a quarter|a third> below its
      level of five years ago, according to figures from <60..140> organisations. Senior staff travel
      nearly as much as they did, and the fall is almost entirely among those in their first five years.
      Online attendance has made up the numbers, but organisers say that it does little to help newcomers
      meet anyone. <source>, who runs a bursary scheme at <source.organisation>, had <70..160> applications
      this year for twelve places. Several employers now require anyone who attends an event to write
      it up for colleagues.
  - only: not client_work
    headline: Old digital records are becoming unreadable
    story: >-
      One in <five|six|seven> files more than fifteen years old could not be opened in a test of archives
      across <persona.industry>. The commonest causes were discontinued software, lost passwords and
      discs that had decayed. Paper from the same period was almost all legible. <source> of <source.organisation>,
      who led the work, said that few organisations had anyone whose job it was to check. The authors
      advise keeping a plain copy of anything important, storing it in two places, and opening a sample
      every year. They found that the best-kept collections usually depended on one person, often close
      to retirement.
  - only: not client_work
    headline: Administration takes a day and a half a week
    story: >-
      People in <persona.industry> spend an average of <10..13> hours a week on forms, approvals and
      reporting, a diary study of <180..320> staff suggests. That is about two hours more than when
      the study was last run. Much of the rise followed the removal of support posts, whose work passed
      to the people they had supported through self-service systems. "The saving appears in one budget
      and the cost in nobody's," said <source>, one of the authors. The study relied on volunteers,
      who may have been more aggrieved than most. Employers' representatives said that much of the reporting
      is required by outside bodies.
  - only: not client_work
    headline: Shared services plan divides opinion
    story: >-
      <source.organisation> and <three|four|five> similar bodies are to pool their finance, personnel
      and computing staff from next year, in the hope of saving about <6..12>% of running costs. Each
      will keep its own name and leadership. <source>, who will chair the joint board, said that none
      of them was large enough to afford specialists alone. Staff representatives point to an earlier
      scheme elsewhere in <persona.industry>, which was unwound after three years because requests took
      so long to be answered. A consultation runs for eight weeks. No decision has been made on where
      the combined team will be based.

trade_newsletter_briefs:
  - >-
    <firm> has appointed <given_name> <surname> as managing director, after a search of <five|seven|nine>
    months.
  - >-
    Entries for this year's sector awards close in <three|four|six> weeks. There is a new category for <teams
    under ten|work that was stopped in time|training>.
  - <firm> is opening a second office, with <6..18> staff to begin with.
  - The association's membership fee will rise by <3..6>%. Student membership stays free.
  - >-
    A free guide to writing <document.a> has been published by <firm>, with <three|four|six> worked examples.
  - >-
    <given_name> <surname>, who founded <firm> and taught many now in the field, has died aged <78..93>.
  - 'Correction: we misspelt the name of <given_name> <surname> in a recent issue. We apologise.'
  - <firm> has become employee-owned. Its <24..70> staff will elect two directors.
  - 'Webinar: what to do when you run into <problem>. Forty minutes, recorded, free to members.'
  - 'Jobs: <firm> seeks a head of operations, and <firm> has two trainee posts.'
  - 'Our reader poll: <41..68>% of you say that you have no time set aside to <chore>.'
  - >-
    The benchmarking club is collecting figures on the <metric>. Those who contribute get the results free.
  - >-
    <firm> has been fined for keeping personal records <six|eight|nine> years longer than its own policy
    allowed.
  - >-
    The benevolent fund helped <80..190> people last year, mostly with rent and retraining. It needs two new
    trustees.
  - >-
    Prices for <equipment> have <eased|risen again|steadied>, buyers report, and delivery is taking <2..7>
    weeks.
  - >-
    The pass rate in the latest professional examinations was <58..74>%. The written paper was again the weakest.
  - >-
    Sponsored: planning your next <bought_service>? <firm> offers a first consultation without charge.
  - >-
    A new network for people in their first five years has <140..420> members and is looking for places to
    meet.
  - >-
    <given_name> <surname> is stepping down as editor of the association's journal after <6..14> years.
  - >-
    Letters: <given_name> <surname> writes that our recent coverage ignored sole practitioners, "as usual".
  - >-
    Small grants for practical research are open again. Last year <9..16> of <50..90> applications were funded.
  - <firm> and <firm> have settled their dispute over a departing team. Neither would comment.
  - >-
    The national statistics office is changing how it classifies the sector, so next year's figures will not
    be comparable.
  - >-
    Book received: a handbook for new team leaders by <given_name> <surname>, <180..340> pages. Review to
    follow.
  - >-
    Volunteers are wanted to talk about their work in schools. It takes about two mornings a year.
  - <firm> reports income up <3..12>% and profit flat, citing wages and rent.
  - The register of members will be offline for a weekend while it moves to a new system.
