year_end_before:
  - only: not shifts
    who: <friend>
    lines:
      - they: <are you winding down yet|work gone quiet yet?>
      - me: <Pretty much|Yes>. <project> can wait till January
      - they: <good|same here>
  - only: shifts
    who: <friend>
    lines:
      - they: are you working over christmas
      - me: <Some of it|Part of it>, we don't close
      - they: <thats rough|hope they feed you>
  - who: <friend>
    lines:
      - they: dont go to <home.grocer>. <no trolleys left|took me 40 mins to get out>
      - me: <Too late|Thanks for the warning>
  - who: <friend>
    lines:
      - they: have you got any <wrapping paper|tape> spare
      - me: <Half a roll|A bit>, come and get it if you want
      - they: <thanks, will see how far mine goes|might do>
  - only: grew_up_in_china
    who: <friend>
    lines:
      - they: do you do anything for christmas?
      - me: Not really, ours is Spring Festival. I like how quiet it gets
      - they: <theres a chair at ours if you want it|fair. ill save you some cake>
      - me: That's kind, thank you
  - only: children
    who: <friend>
    lines:
      - they: how excited is <my.child.name>
      - me: <Up at 5 every day|Has found the hiding place, I think>
year_end_christmas:
  - only: not grew_up_in_china
    who: <friend>
    lines:
      - they: have you eaten too much yet
      - me: <Working on it|Pacing myself>. Get anything good?
      - they: <socks and a book|a pan, which i did ask for>
  - only: australian
    who: <friend>
    lines:
      - they: <too hot for the oven, we're doing prawns|beach is packed already>
      - me: <Sensible|Enjoy it>. Have a good one
  - only: grew_up_in_china
    who: <friend>
    lines:
      - they: thinking of you today, is anything open near you
      - me: Almost nothing. <Making dumplings|The street is completely empty>
year_end_between:
  - who: <friend>
    lines:
      - they: what day is it
      - me: <today.weekday>. I had to check
  - only: not grew_up_in_china
    who: <friend>
    lines:
      - they: how was christmas
      - me: <Nice. Tiring|Quiet, which was fine>. Yours?
      - they: <loud|ok! still eating it>
  - only: not shifts
    who: <friend>
    lines:
      - they: is your work open this week
      - me: <Barely, hardly anyone's around|Not so you'd notice>. Not thinking about <project> till January
  - only: australian
    who: <friend>
    lines:
      - they: <whole street has gone down the coast|got a park right outside the shops, everyone's away>
      - me: Best week of the year to be in <persona.city>
  - who: <friend>
    lines:
      - they: is <home.cafe> open this week do you know
      - me: <Shut till January I think|Mornings only, there's a sign>
      - they: <ugh ok|thanks>
  - only: grew_up_in_china
    who: <friend>
    lines:
      - they: are you getting home at all over the break
      - me: No, flights cost too much. Lots of video calls
