# A day is given by way of an occasion, which follows "the".
occasion_name: [<firm_word> site visit, <surname> interview]
occasion_says:
  - The <matter> is fixed for <value>.
  - We have a date for the <matter>, which is <value>.
occasion_revised:
  - The <matter> has had to move, and is now <value>.
# An amount is given by way of the figure on a paper.
figure_name: [estimate E-<1000..9999>, worksheet W-<1000..9999>]
figure_says:
  - The figure on <name> comes to <value>.
  - <Name> has been totalled, and it is <value>.
figure_revised:
  - <Name> has been redone, and now comes to <value>.
# A person is given by way of a duty.
duty_name: [<firm_word> site visit, <surname> induction]
duty_relation: [whoever is running the <name>]
duty_says:
  - The <matter> is down to <value>.
  - I've asked <value> to run the <matter>, and that is agreed.
duty_revised:
  - There's been a swap, and <value> now has the <matter>.
# A statement holds only if something else comes about.
condition_name: [<firm_word> order, <surname> booking]
condition_set:
  - That's only if the <name> goes ahead, mind.
  - This depends on the <name> being confirmed, so disregard it if that falls through.
condition_holds:
  - The <name> is confirmed and going ahead.
  - Everything is now signed for the <name>.
condition_fails:
  - The <name> has fallen through.
  - We heard today that the <name> is off for good.
