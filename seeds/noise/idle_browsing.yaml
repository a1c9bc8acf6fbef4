description: The persona idly looks through mail, chats, moments or spending. It leaves only log entries.
weight: 1
when: awake
with:
  home: {standing: neighbourhood}
  since: {day: [-30, -5], when: awake}
rounds:
  - do:
      - repeat: [4, 5]
        with:
          someone: {person: [partner, family, friend]}
          scene: {pick: idle_browsing_moods}
        do:
          - gmail_list_messages: {days_back: <scene.mail>}
            if: scene.mail
          - gmail_list_messages: {query: <scene.mail_search>}
            if: scene.mail_search
          - claw_wechat_list_chats: {}
            if: scene.chats
          - claw_wechat_get_chat: {chat_id: <scene.chats>}
            if: scene.chats
            chance: 0.7
          - claw_wechat_search_messages: {query: <scene.chat_search>}
            if: scene.chat_search
          - claw_wechat_browse_moments: {max_results: <scene.moments>}
            if: scene.moments
            minutes: [1, 14]
          - finance_list_transactions: {start_date: <since>}
            if: scene.spending
            minutes: [1, 5]
          - finance_list_transactions: {query: <scene.spending_search>}
            if: scene.spending_search
          - calendar_list_events: {date: <today>, days: <scene.days_ahead>}
            if: scene.days_ahead
