description: The persona checks what jobs there are, and opens none. It leaves only log entries.
weight: 0.35
when: awake
with:
  trade: {pick: linkedin_trades}
rounds:
  - do:
      - claw_linkedin_browse: {}
        minutes: [1, 4]
      - claw_linkedin_search: {query: <trade.role>}
      - claw_linkedin_browse: {skills: <trade.skills>, location: <persona.city>}
        chance: 0.7
      - claw_linkedin_browse: {saved: true}
        chance: 0.6
      - claw_linkedin_list_follows: {}
        chance: 0.3
