vacation_ideas:
  - only: partner
    lines:
      - me: <trip.city>, <trip.leaves> to <trip.returns>. Flights are actually reasonable
      - they: how reasonable
      - me: <fares> for <party.size>, there and back
      - they: ok yes. I can get those days. ask at work before it goes up
  - only: partner
    lines:
      - they: We keep saying we'll go away and then not doing it
      - me: I'm looking right now. <trip.city>? <trip.nights> nights from <trip.leaves>
      - they: Somewhere we can walk to things please, not out by a ring road
      - me: Everyone says stay in <trip.district>. I'll check I can get the time off
  - only: [partner, children]
    lines:
      - they: Is there anything for <my.child.name> to do in <trip.city> though
      - me: <trip.museum> has a whole children's floor. And it's only <minutes> minutes on the plane
      - they: Fine by me then. From <trip.leaves>?
      - me: If work says yes
  - only: [not partner, children]
    lines:
      - me: Thinking of taking <my.child.name> to <trip.city> on <trip.leaves>. Just the two of us. Mad?
      - they: not mad at all. do it
      - me: It's a lot of money
      - they: you haven't had a proper break in ages
  - only: not partner
    lines:
      - me: you've been to <trip.city> haven't you? is <trip.nights> nights too long
      - they: no that's about right. stay in <trip.district>
      - they: when?
      - me: <trip.leaves> if I can get the time off
  - only: [not partner, not children]
    lines:
      - me: Don't suppose you're free <trip.leaves> to <trip.returns>? <trip.city>
      - they: argh no, can't get the days
      - me: Never mind, I think I'll go anyway. Pile of books, no alarm
      - they: jealous
vacation_asks:
  - me: I'd like to be off from <trip.leaves> to <trip.returns>, if that works. Haven't booked anything yet.
    they: That's fine. Leave me a few lines on anything that's open before you go.
  - me: Any problem if I'm away <trip.leaves> to <trip.returns>? Sorry, I know it's not much notice.
    they: Not ideal, but there's never a good week. Go ahead and book.
  - me: Hoping to get to <trip.city> from <trip.leaves>, back <trip.returns>. OK with you?
    they: Yes, no problem. My neighbour went last year and hasn't stopped talking about it
vacation_packing:
  - list: |-
      ID, cards, booking <booking>
      chargers, battery pack, headphones
      walking shoes (wear them)
      light jacket
      plasters, painkillers

      Before leaving: bins out, windows, use up the bread
  - list: |-
      <trip.hotel>, ref <reservation>
      Flight <departs.clock>, leave 3 hrs before

      Want to do: <trip.museum>, <trip.view>, <trip.walk> if dry
      Eat: <trip.restaurant>

      Still to pack: toothbrush, glasses, book, the other charger
  - only: children
    list: |-
      <my.child.name>: <trip.nights> of everything + 2 spare, pyjamas, swimming things, felt tips, headphones
      snacks for the plane
      download films TONIGHT
      ID for everyone
      me: whatever fits after that
vacation_arrived: ["Arrived in <trip.city>, all fine", "Landed, bags and all", "Made it to <trip.city> 🙂"]
vacation_wished: [Have a wonderful time, "Oh good. Enjoy it and don't look at your work mail", Glad you got there ok x]
vacation_back_at_work:
  - lines:
      - they: Welcome back! How was <trip.city>?
      - me: Great, thanks. Walked miles. Did I miss anything?
      - they: Nothing that can't wait until you've been through your inbox
  - only: not remote
    lines:
      - me: Back, and working through <60..190> mails from the top. If something's urgent, tell me here
      - they: will do. good holiday?
      - me: Too short. I've brought back some <trip.treat> for everyone
  - lines:
      - they: you're back! I saved up a few questions but they can wait till you've surfaced
      - me: Thank you. Give me a couple of hours, I'm still half in <trip.city>
vacation_posts:
  - {text: "<trip.nights> nights in <trip.city>. Would go back just for <trip.market>.", comment: Looks gorgeous}
  - {text: "A few from <trip.city>, now that the washing is done.", comment: "where's the second one taken??"}
  - {text: "Missing <trip.district> already. Very hard to go back to making my own breakfast.",
     comment: Adding it to the list}
vacation_last_day:
  - Last full day. Got some <trip.treat> to bring back. The flight is <back.clock> tomorrow
  - Been to <trip.market> for presents. Still have to pack, and not sure that it will all fit
  - Home tomorrow, <back_number> at <back.clock>. Have bought <trip.treat>, tell me now if you wanted anything else
vacation_safe_home: [Safe journey, That went quickly. Let me know when you land, ok. Leave plenty of time]
vacation_at_airport:
  - At the airport, far too early. Long queue for security so maybe just as well
  - Just got to the airport. Board says on time. Phone is low so don't worry if I go quiet
  - Taxi was quick, at the terminal now. Will message from the other end
