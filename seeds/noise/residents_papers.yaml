description: The residents' association sends its minutes and circulars, through the months of a planning dispute.
weight: 30
when: free
with:
  who: {pick: residents_papers_cast, apart: 365}
  home: {standing: neighbourhood}
rounds:
  - for: <who.issues>
    as: issue
    after: [12d, 18d]
    rounds:
      - do:
          - gmail_receive_message:
              sender: secretary@<home.district.slug>-residents.example
              name: <home.district> Residents' Association
              subject: <issue.subject>
              body: "<issue.text>\n\n--\n<residents_papers_footer>"
            as: mail
      - after: [2h, 2d]
        chance: 0.6
        do:
          - gmail_list_messages: {days_back: 3}
          - gmail_read_message: {message_id: <mail>}
            minutes: [2, 6]
