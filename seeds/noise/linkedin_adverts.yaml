description: The persona looks through adverts for jobs like their own, and saves the odd one. They do not apply.
weight: 1.4
when: free
apart: 2
rounds:
  - do:
      - claw_linkedin_browse: {}
      - repeat: [2, 4]
        with:
          trade: {pick: linkedin_trades}
          advert: {pick: linkedin_frames}
          hirer: {stranger: any}
          company: {text: <hirer.organisation>}
        do:
          - claw_linkedin_receive_job:
              title: <trade.role>
              company: <company>
              location: <persona.city>
              description: <advert.text>
              skills: <trade.skills>
              job_type: <advert.kind>
              applicants_count: <3..140>
            as: job
          - claw_linkedin_get_job: {job_id: <job>}
            minutes: [0.5, 4]
          - claw_linkedin_search: {query: <company>}
            chance: 0.4
          - claw_linkedin_save: {job_id: <job>}
            chance: 0.2
          - claw_linkedin_record_follow: {company: <company>}
            chance: 0.06
      - claw_linkedin_browse: {location: <persona.city>}
