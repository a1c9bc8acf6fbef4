# Names are an invented word or a number, and a kind that suits the circle. No kind begins with another. Noise pairs the
# same syllables the other way round and has the odd numbers (word_names.yaml), so it never hits on one of these.
coined_word: [<<coined_head_a><coined_tail_a>|<coined_head_b><coined_tail_b>>]
coined_number: [<100..999><0|2|4|6|8>]
coined_head_a: [Quen, Brax, Tarv, Velm, Orrin, Skel, Drim, Yarl, Pask, Thrup, Gilder, Wrex, Marl, Huck, Jessa,
  Corm, Lud, Nether, Sall, Frith, Arbel, Blen, Cullow, Dask, Fenn, Gorse, Hild, Ketter, Lask, Murren,
  Oller, Prid, Rann, Stell, Tusk, Vard, Whin, Yaffel, Brill, Corven]
coined_head_b: [Osken, Trel, Bick, Varl, Emmer, Snel, Dray, Pell, Wyn, Garrow, Hask, Kirl, Mabben, Noll, Rusk, Tib,
  Ulver, Crad, Isen, Zell, Ambrel, Brun, Chev, Dorrel, Esk, Flax, Grell, Harl, Jard, Knap, Lorren, Mosk,
  Nid, Purl, Quill, Sarn, Thane, Umber, Wask, Yeld]
coined_tail_a: [wick, combe, stow, hurst, mere, thorpe, garth, bourne, cote, haven, shaw, minster, beck, wold,
  bury, vale, sham, tree, fleet, march]
coined_tail_b: [holme, stead, dene, worth, field, croft, fold, thwaite, brook, ridge, scar, hithe, moor, well,
  gate, port, mouth, rigg, den, pool]

# A day is given by way of an occasion, which follows "the". It lasts one day, and the persona is not asked to it.
occasion_name: [<coined_word> <circle_talk.occasion>]
staff_occasion_kind: [site visit, open day, panel interview, inspection, study day, stocktake, walk-round, briefing,
  demonstration, prize-giving, switchover, careers fair, forum, photo call, taster session, committee hearing]
outsider_occasion_kind: [site visit, trade fair, board meeting, audit, showcase, branch opening, away day, stocktake,
  press day, handover, members' meeting, product launch, roadshow, inspection, tender interview, depot move]
close_occasion_kind: [fun run, craft fair, quiz night, choir concert, jumble sale, flower show, reunion, regatta,
  book sale, street party, charity walk, matinee, open garden, dog show, food festival, barn dance]
tradesman_occasion_kind: [site survey, inspection, trade show, depot delivery, training day, stocktake, call-out,
  assessment, open day, installation, licence visit, equipment service, auction, handover]
occasion_says:
  - The <matter> is fixed for <value>.
  - We have a date for the <matter>, which is <value>.
  - After some back and forth, the <matter> has landed on <value>.
  - It's been confirmed that the <matter> will be on <value>.
  - For anyone planning around the <matter>, it's on <value>.
  - They've settled on <value> for the <matter>.
  - The <matter> is in the diary for <value>.
  - It took a while to find a day that suited, but the <matter> takes place on <value>.
  - I checked, and the <matter> falls on <value>.
  - The date that's been set for the <matter> is <value>.
  - Everything is lined up for the <matter> on <value>.
  - In case it affects anything of yours, the <matter> is happening on <value>.
  - only: brisk
    text: <Matter> is on <value>.
  - only: brisk
    text: "Date for the <matter>: <value>."
  - only: warm
    text: Good news, we've finally got a day for the <matter>! It's <value>.
  - only: formal
    text: The <matter> has been arranged for <value>.
  - only: [formal, in_mail]
    text: Please note that the <matter> will be held on <value>.
  - only: by_staff
    text: The <matter> has gone on the planner for <value>.
  - only: by_outsider
    text: At our end the <matter> is booked for <value>.
  - only: by_close
    text: I've written the <matter> on the calendar for <value>.
  - only: by_tradesman
    text: We've got the <matter> in the book for <value>.
occasion_revised:
  - The <matter> has had to move, and is now <value>.
  - There was a clash, so the <matter> will be on <value> instead.
  - They've changed the day of the <matter>. It's now <value>.
  - New date for the <matter>, which is <value>.
  - The <matter> has been rearranged for <value>.
  - Someone couldn't make it, so the <matter> has shifted to <value>.
  - only: brisk
    text: <Matter> moved. Now <value>.
  - only: warm
    text: Would you believe it, they've moved the <matter>! It's on <value> now.
  - only: formal
    text: The <matter> has been rescheduled, and will take place on <value>.
occasion_tentative:
  - The <matter> is looking like <value>.
  - They're talking about <value> for the <matter>.
  - The front runner for the <matter> is <value>.
  - We may end up with <value> for the <matter>.
occasion_reported:
  - that the <matter> is on <value>
  - that they'd picked <value> for the <matter>
  - that the <matter> would be on <value>
occasion_aside: [<circle_talk.aside>]

# An amount is given by way of the figure on a paper.
figure_name: [<circle_talk.figure><coined_number>]
staff_figure_kind: [worksheet W-, costing C-, requisition R-, budget line B-, allocation A-, forecast F-, schedule S-,
  spending plan P-]
outsider_figure_kind: [estimate E-, costing C-, proposal P-, schedule S-, rate sheet R-, valuation V-, pro forma F-]
close_figure_kind: [estimate E-, valuation V-, price slip P-, shop quote Q-, docket D-, receipt R-]
tradesman_figure_kind: [estimate E-, job sheet J-, docket D-, worksheet W-, price list L-, job card C-]
figure_says:
  - The figure on <name> comes to <value>.
  - <Name> has been totalled, and it is <value>.
  - I've got <name> in front of me, and the bottom line is <value>.
  - With everything added in, <name> stands at <value>.
  - For the record, the total on <name> is <value>.
  - <Name> came back at <value>.
  - I went through <name> line by line and it comes out at <value>.
  - The amount shown on <name> is <value>.
  - In case anyone needs it, <name> works out at <value>.
  - The final figure on <name> is <value>.
  - only: brisk
    text: "Total on <name>: <value>."
  - only: warm
    text: I've had a chance to go through <name>, and it comes to <value>.
  - only: formal
    text: The sum stated on <name> is <value>.
  - only: by_staff
    text: <Name> has gone into the system at <value>.
  - only: by_outsider
    text: Our accounts people have closed off <name> at <value>.
  - only: by_close
    text: Found <name> under a pile of post. It says <value>.
  - only: by_tradesman
    text: The office has written up <name>, and it's <value> altogether.
figure_revised:
  - <Name> has been redone, and now comes to <value>.
  - A line was wrong on <name>. The total is now <value>.
  - <Name> has been reissued at <value>.
  - They've been over <name> again, which makes it <value>.
  - The figure on <name> has changed to <value>.
  - only: brisk
    text: "New total on <name>: <value>."
  - only: warm
    text: Sorry, more numbers! <Name> now says <value>.
  - only: formal
    text: <Name> has been amended, and now shows <value>.
figure_tentative:
  - <Name> is heading for <value>.
  - A first pass at <name> gives <value>.
  - So far <name> adds up to <value>.
figure_reported:
  - that <name> came to <value>
  - that the total on <name> is <value>
  - that <name> worked out at <value>
figure_aside: [<circle_talk.aside>]

# A person is given by way of a duty, which one person has.
duty_name: [<coined_word> <circle_talk.duty>]
staff_duty_kind: [induction, working group, pilot, mentoring scheme, consultation, records check, safety drill,
  charity appeal, reading circle, outreach project, clear-out, welcome tour]
outsider_duty_kind: [account, rollout, pilot, tender, onboarding, consultation, campaign, working group, field trial]
close_duty_kind: [raffle, cake stall, sweepstake, car share, picnic, tombola, book swap, treasure hunt, whip-round]
tradesman_duty_kind: [round, refit, account, site works, maintenance run, changeover, service route]
duty_relation:
  - whoever is running the <name>
  - whoever is in charge of the <name>
  - the person who's looking after the <name>
  - whoever has taken on the <name>
  - the person leading the <name>
  - the one who's handling the <name>
duty_says:
  - The <matter> is down to <value>.
  - I've asked <value> to run the <matter>, and that is agreed.
  - <Value> has taken on the <matter>.
  - It's <value> who will be in charge of the <matter>.
  - We needed someone to lead the <matter>, and <value> said yes.
  - The <matter> is in the hands of <value>.
  - <Value> is looking after the <matter> from start to finish.
  - In case you wondered who has the <matter>, it's <value>.
  - After a bit of persuading, <value> is running the <matter>.
  - Responsibility for the <matter> sits with <value>.
  - only: brisk
    text: <Matter> goes to <value>.
  - only: warm
    text: I'm so pleased, <value> has agreed to run the <matter>!
  - only: formal
    text: <Value> has been appointed to lead the <matter>.
  - only: by_staff
    text: We went round the team, and the <matter> ended up with <value>.
  - only: by_close
    text: Guess who got roped into running the <matter>? <Value>.
duty_revised:
  - There's been a swap, and <value> now has the <matter>.
  - The <matter> has changed hands. <Value> is running it now.
  - <Value> is taking over the <matter>.
  - Things have been shared out again, which puts <value> in charge of the <matter>.
  - From here on the <matter> is with <value>.
  - only: brisk
    text: <Matter> now with <value>.
  - only: warm
    text: All change! <Value> has kindly stepped in to run the <matter>.
  - only: formal
    text: Responsibility for the <matter> has passed to <value>.
duty_tentative:
  - The <matter> may go to <value>.
  - <Value> is the likeliest to run the <matter>.
  - I'm sounding out <value> about leading the <matter>.
duty_reported:
  - that <value> is running the <matter>
  - that the <matter> had gone to <value>
  - that <value> got the <matter>
duty_aside: [<circle_talk.aside>]

# A statement holds only if something else comes about. Every wording says that it is void otherwise.
condition_name: [<coined_word> <circle_talk.condition>]
staff_condition_kind: [contract, grant, secondment, room hire, partnership, equipment loan, placement, licence deal,
  sponsorship, exchange scheme]
outsider_condition_kind: [order, contract, lease, merger, framework deal, subcontract, licence deal, franchise,
  consignment]
close_condition_kind: [cottage booking, house swap, van hire, flat rental, caravan sale, allotment lease,
  course booking, boat hire, piano sale]
tradesman_condition_kind: [order, contract, van lease, subcontract, unit rental, bulk purchase, equipment hire,
  supply deal]
condition_set:
  - That's only if the <name> goes ahead, mind. If it doesn't, forget I said it.
  - This depends on the <name> being confirmed, so disregard it if that falls through.
  - I'm assuming there that the <name> comes off. If not, please disregard this.
  - It all hangs on the <name>. If that happens you can take this as firm, and if it doesn't, this lapses.
  - One catch, which is the <name>. This counts if that goes through, and not otherwise.
  - That holds provided the <name> is agreed. Without it, we're where we were before I said so.
  - If the <name> goes ahead, that's settled and you won't need to hear from me again. If it's dropped, so is this.
  - What I've just said stands or falls with the <name>.
  - I should add that this is tied to the <name>, and only applies if that goes through.
  - Take that as definite unless the <name> falls through, in which case strike it out.
  - The <name> has to go ahead for that to be true. Otherwise it doesn't apply.
  - That's on the basis that the <name> gets signed, and it's off if not.
  - only: brisk
    text: Only if the <name> goes through. Otherwise ignore.
  - only: brisk
    text: Subject to the <name> going ahead. Void if not.
  - only: warm
    text: That's so long as the <name> comes off, fingers crossed! If it doesn't, just ignore this.
  - only: [warm, in_chat]
    text: Only if the <name> happens though! If not, scrap this one.
  - only: formal
    text: This is conditional upon the <name> proceeding, and has no effect should it not.
  - only: formal
    text: The above applies only if the <name> is concluded.
  - only: by_staff
    text: That's contingent on the <name> being approved. If it isn't, ignore this.
  - only: by_outsider
    text: On our side that rests on the <name> going through, and we'd withdraw it if that didn't happen.
  - only: by_close
    text: That's if the <name> works out, obviously. If it doesn't, forget this bit.
  - only: by_tradesman
    text: I can only stand by that if the <name> goes through. If it doesn't, it's no longer good.
# The two outcomes are written in pairs, of much the same words, and both are final.
condition_holds:
  - The <name> is confirmed and going ahead.
  - They came close to walking away from the <name>, but in the end they signed.
  - We had the final answer on the <name>, and it was the one we'd hoped for. It's on.
  - I had my doubts about the <name>, but it has gone through.
  - The last objection to the <name> has been dropped, so it goes through.
  - No more waiting on the <name>. The papers came back signed.
  - We've had their decision on the <name>, and they've said yes.
  - The other side had a last chance to pull out of the <name>, and they went through with it instead.
  - It was touch and go with the <name>, but it got over the line.
  - The <name> has been decided, and there's no going back. It's happening.
  - There was talk of shelving the <name> for good, but it has been agreed instead.
  - The <name> has had final approval.
  - We reached agreement on the <name>, and it goes ahead.
  - I can stop looking for something to replace the <name>, because it went through.
  - only: brisk
    text: "<Name>: decided. It's a yes."
  - only: warm
    text: After all that worrying, the <name> has come off! I can hardly believe it.
  - only: formal
    text: Discussions on the <name> have ended, and it will proceed.
  - only: by_staff
    text: The <name> went up for a final decision and was waved through.
  - only: by_outsider
    text: Our directors have had their last word on the <name>, and we are committed to it.
  - only: by_close
    text: Well, they rang about the <name>, and it's a done deal.
  - only: by_tradesman
    text: Heard back on the <name>, and it's definitely on.
condition_fails:
  - The <name> is cancelled and not going ahead.
  - They came close to signing for the <name>, but in the end they walked away.
  - We had the final answer on the <name>, and it wasn't the one we'd hoped for. It's off.
  - I had hopes of the <name>, but it has fallen through.
  - The last objection to the <name> couldn't be got round, so it has been dropped.
  - No more waiting on the <name>. The papers came back unsigned, with a polite no.
  - We've had their decision on the <name>, and they've said no.
  - The other side had a last chance to pull out of the <name>, and they took it.
  - It was touch and go with the <name>, and in the end it fell through.
  - The <name> has been decided, and there's no going back. It isn't happening.
  - There was talk of agreeing the <name>, but it has been shelved for good instead.
  - The <name> has been refused final approval, and is off.
  - We couldn't reach agreement on the <name>, and it won't go ahead.
  - I'll have to start looking for something to replace the <name>, because it fell through.
  - only: brisk
    text: "<Name>: decided. It's a no."
  - only: warm
    text: After all that worrying, the <name> has come to nothing! I can hardly believe it.
  - only: formal
    text: Discussions on the <name> have ended, and it will not proceed.
  - only: by_staff
    text: The <name> went up for a final decision and was thrown out.
  - only: by_outsider
    text: Our directors have had their last word on the <name>, and we are out of it.
  - only: by_close
    text: Well, they rang about the <name>, and it's all off.
  - only: by_tradesman
    text: Heard back on the <name>, and it's definitely off.

# A statement holds only if <other> agrees. They answer for what <source> said on the day <said>, and give no value.
consent_set:
  - That's subject to <other.name> agreeing. If it's a no from them, this doesn't count.
  - I haven't run this past <other.name> yet. It stands if they're happy, and not if they aren't.
  - <other.name> has to OK this first, so drop it if they say no.
  - One thing, <other.name> gets a say. Take it as firm if they agree, and forget it if they don't.
  - I've asked <other.name> to let you know whether that works for them. If it doesn't, disregard it.
  - That's as long as <other.name> has no objection. They'll tell you either way, and a no cancels it.
  - This needs a yes from <other.name>, and lapses without one.
  - I'm saying this before I've heard from <other.name>. If they turn it down, we're back where we were.
  - {only: brisk, text: Needs <other.name>'s OK. Void if not.}
  - {only: brisk, text: Only if <other.name> agrees. Otherwise ignore.}
  - {only: warm, text: "I do need <other.name>'s blessing, though, so just ignore this if they aren't keen!"}
  - {only: formal, text: "This is subject to the agreement of <other.name>, and has no effect if that is withheld."}
  - {only: by_staff, text: "<other.name> is checking it against their side of things. If it doesn't work there, scrap it."}
  - {only: by_outsider, text: "My colleague <other.name> has to sign it off, and it's withdrawn if they won't."}
  - {only: by_close, text: "That's if <other.name> is all right with it. If not, forget I spoke."}
  - {only: by_tradesman, text: "<other.name> in our office has the last word, so it's only good if they pass it."}
consent_holds:
  - I've seen what <source.first> told you on <said> about the <about>, and I'm happy with it.
  - <source.first> asked me to look over what they gave you for the <about> on <said>. No objection from me.
  - About the <about>, and what <source.first> put to you on <said>. That works for me, so it stands.
  - I wasn't sure at first about what <source.first> said on <said> for the <about>, but yes, I agree to it.
  - You were waiting on me over the <about>. What <source.first> proposed on <said> has my OK.
  - I've thought about <source.first>'s message of <said> on the <about>, and I can't see a problem. It's a yes.
  - Sorry to keep you. I can go along with what <source.first> said about the <about> on <said>.
  - {only: brisk, text: "<About>, <source.first>'s version of <said>: yes."}
  - {only: warm, text: "I'm really glad to say yes to what <source.first> suggested on <said> for the <about>."}
  - {only: formal, text: "I am able to approve what <source.name> put to you on <said> concerning the <about>."}
consent_fails:
  - I've seen what <source.first> told you on <said> about the <about>, and I'm afraid I can't agree to it.
  - <source.first> asked me to look over what they gave you for the <about> on <said>. I have to say no.
  - About the <about>, and what <source.first> put to you on <said>. That doesn't work for me, so it's off.
  - I was hopeful at first about what <source.first> said on <said> for the <about>, but no, I don't agree to it.
  - You were waiting on me over the <about>. What <source.first> proposed on <said> doesn't have my OK.
  - I've thought about <source.first>'s message of <said> on the <about>, and I can't see a way. It's a no.
  - Sorry to keep you. I can't go along with what <source.first> said about the <about> on <said>.
  - {only: brisk, text: "<About>, <source.first>'s version of <said>: no."}
  - {only: warm, text: "I'm really sorry to say no to what <source.first> suggested on <said> for the <about>."}
  - {only: formal, text: "I am unable to approve what <source.name> put to you on <said> concerning the <about>."}

# The persona marks the day of someone else's occasion in the calendar.
day_marker_title: ["FYI: <name> today", "<Name> (for info)", "Reminder: <name> is today", "Today: <name>"]
day_marker_note:
  - Only a marker for the day. I'm not needed.
  - Not an appointment, just so I know which day it is.
  - <source.first> plans things around this. Nothing for me to attend.
  - Doesn't block any time.
