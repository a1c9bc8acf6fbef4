apply_for_the_one_advert:
  - We are <trade.employer>. You will <trade.main_duty>, and <trade.other_duty>. The post starts on <start>, which cannot move, and you will be on site <on_site> days a week.
  - Join <trade.employer> to <trade.main_duty>. Expect <on_site> days a week in the building. The start date is fixed at <start>.
  - From <start> (a fixed date, because of the handover) we need someone to <trade.main_duty>. We are <trade.employer>, and work together in person <on_site> days a week.
apply_for_the_one_salary:
  - <yearly> a year
  - <yearly> basic
  - <monthly> a month
  - <package> a year, including a possible bonus of <bonus>
apply_for_the_one_note:
  - "All on LinkedIn. Journeys are door to door.\n\n<listed>\n\nAgreed: <earner.first> sets the least I can earn (basic, before tax, bonuses don't count), <planner.first> says how soon I can start, and <helper.first> how many days I can be on site."
  - "The ones the agency pointed me to on LinkedIn, with the trip timed:\n\n<listed>\n\nGo by <earner.first> on the lowest yearly pay (gross, leaving out any bonus), by <planner.first> on the earliest start, and by <helper.first> on the most days on site."
apply_for_the_one_letter:
  - I have several years in a similar post, live within easy reach and can start on the date that you give.
  - The work you describe is close to what I do now, and I would welcome a conversation about it.
apply_for_the_one_pay_says:
  - I've done the household sums for the <matter>. The least you can take is <value> a year.
  - On the <matter>, the floor is <value> a year. That or more is fine.
  - Whichever job you pick off the <matter>, the yearly basic has to be at least <value>.
  - The lowest salary that works, for the <matter>, is <value>.
  - I went through a year of bills with the <matter> in mind, and your minimum is <value> a year.
  - {only: brisk, text: "<Matter>: minimum per year is <value>."}
  - {only: warm, text: "Don't sell yourself short on the <matter>. The yearly pay you need is <value>, and anything above is a treat."}
  - {only: formal, text: "By my calculation, a post from the <matter> must pay an annual minimum of <value>."}
apply_for_the_one_pay_revised:
  - I've redone the sums for the <matter>, and the yearly minimum is now <value>.
  - With the new bills in, the salary floor for the <matter> becomes <value>.
  - New bottom line for the <matter>, per year, is <value>.
apply_for_the_one_pay_opener:
  - Before you apply to anything on the <about>, let me work out what you need to earn.
  - I'm getting the bank statements out for the <about>. A figure is coming.
  - Give me a few evenings and I'll have a minimum salary for the <about>.
apply_for_the_one_pay_excuse: [I counted the insurance twice., I was using last year's bills., A formula in my spreadsheet was broken.]
apply_for_the_one_pay_aside: [Ask about the pension too., I haven't told anyone you're looking., Your good jacket needs cleaning.]
apply_for_the_one_pay_guess: ["<Matter>: could probably live on <value>?", "Lowest salary for the <matter>, maybe <value>."]
apply_for_the_one_start_says:
  - For the <matter>, the first day you could start is <value>. I need your help until then.
  - About the <matter>, you're free to begin a job on <value> or any day after.
  - I've looked at my dates for the <matter>, and your earliest start is <value>.
  - Any job on the <matter> is fine by me if it begins no sooner than <value>.
  - I can manage without you from <value>, so that's the earliest start for the <matter>.
  - {only: brisk, text: "<Matter>: start <value> at the soonest."}
  - {only: warm, text: "You're so good to plan the <matter> round me. You can start from <value>."}
  - {only: formal, text: "As regards the <matter>, the earliest date on which you could begin is <value>."}
apply_for_the_one_start_revised:
  - My dates have shifted, so for the <matter> your earliest start is now <value>.
  - Think again on the <matter>. The first day you can begin has become <value>.
  - The soonest start for the <matter> has moved to <value>.
apply_for_the_one_start_opener:
  - You promised to help with my move before any new job, so I'll give you a date for the <about>.
  - I'll tell you how soon I can spare you, for the <about>.
  - Hold off on the <about> until I know my own dates.
apply_for_the_one_start_excuse: [I had the calendar on the wrong month., I misread the letter., That was the date for something else.]
apply_for_the_one_start_reported: [that you can't start anything on the <matter> before <value>, that your earliest start for the <matter> is <value>]
apply_for_the_one_days_says:
  - I can cover things at your place so that you're on site <value> at most, for the <matter>.
  - For the <matter>, your limit on site is <value>. That's what I can cover.
  - Pick something off the <matter> that has you in for no more than <value>.
  - I've checked my own week for the <matter>, and you can be on site up to <value>.
  - The most you can be in the building, for the <matter>, is <value>.
  - {only: brisk, text: "<Matter>: on site <value>, max."}
  - {only: warm, text: "Happy to hold the fort if the <matter> comes off! You can be on site up to <value>."}
  - {only: formal, text: "With regard to the <matter>, I can cover a maximum of <value> on site."}
apply_for_the_one_days_revised:
  - My hours have changed, so the on-site limit for the <matter> is now <value>.
  - For the <matter>, make it <value> on site at most.
  - I've had another look at the <matter>, and what I can cover is <value> on site.
apply_for_the_one_days_opener:
  - I said I'd look in at your place if the <about> comes to anything. I'll tell you how often.
  - Let me see my own hours before you choose from the <about>.
  - I owe you a number of days for the <about>.
apply_for_the_one_days_excuse: [I was looking at my old hours., I mixed up two different weeks., I spoke before asking at work.]
apply_for_the_one_query:
  - Apply on LinkedIn for one job from my note on <it>, the shortest journey among those that meet what was agreed on pay, start and days on site.
  - Time to decide on <it>. Of the jobs in my note that fit everyone's conditions, apply for the one nearest home. Just that one.
  - "<it>: put in my LinkedIn application for whichever is quickest to get to and still OK with <earner.first>, <planner.first> and <helper.first>. list is in my notes"
  - I made a note for <it>. Drop the jobs that break the limits I was given, and apply on LinkedIn for the one with the shortest commute.
