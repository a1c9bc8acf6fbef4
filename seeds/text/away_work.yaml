away_work_scenes:
  - only: work_trip
    lines:
      - they: Sorry, I know you're in <trip.city>. Where's the latest <document>?
      - me: Shared drive, the one with my initials on the end. Ignore the one called final
      - they: Got it, thanks
  - only: work_trip
    lines:
      - they: have you got 5 min for a call
      - me: Not really, grabbing lunch and the signal is awful. Can you type it?
      - they: it's about <project>. it can wait till you're back actually
  - only: work_trip
    lines:
      - me: Could you check if I left a grey notebook behind? Hoping it's there and not somewhere in <trip.city>
      - they: It's here. Want photos of anything?
      - me: Last two pages please. You're a lifesaver
  - only: work_trip
    lines:
      - they: How's it going there?
      - me: Slowly. Lots of introductions. The real business is <trip.returns.on>
      - they: All quiet here
  - only: work_trip
    lines:
      - me: I sent you something on <project> from the hotel wifi, did it arrive? It's stuck in my outbox as far as I
          can tell
      - they: nothing here
      - me: OK. I'll do it when I'm back
  - only: vacation
    lines:
      - they: Quick one on <project> when you have a sec
      - they: Just remembered you're away. Please don't answer this
      - me: Not answering. Back after <trip.returns>
  - only: vacation
    lines:
      - me: Just had a thought, did anyone <chore>?
      - they: It's in hand. Aren't you on holiday?
      - me: Yes. Going now
