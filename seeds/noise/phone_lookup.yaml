description: Between jobs, the persona looks up a few practical things on the phone.
weight: 0.9
only: [hands_on, not teacher or not december or not holiday_soon]
with:
  here: {value: <hands_words>}
rounds:
  - do:
      - repeat: [1, 3]
        with: {question: {pick: phone_lookup_questions, apart: 170}}
        do:
          - browser_search_web: {query: <question.text>, device: phone}
          - browser_visit_page:
              url: https://<tradetalk|askthefloor|practicalanswers>.example/q/<question.text.slug>
              title: <Question.text><phone_lookup_title_end>
              device: phone
            chance: 0.8
            minutes: [1, 6]
