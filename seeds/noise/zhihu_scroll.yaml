description: The persona scrolls and searches Zhihu, and opens nothing.
weight: 0.2
when: awake
rounds:
  - do:
      - claw_zhihu_search_questions: {sort_by: hot}
        minutes: [2, 9]
      - claw_zhihu_search_questions: {followed: true}
        chance: 0.6
      - repeat: [1, 3]
        with: {wanted: {pick: zhihu_scroll_searches}}
        do:
          - claw_zhihu_search_questions: {query: <wanted>}
      - claw_zhihu_list_answers: {collected: true}
        chance: 0.4
