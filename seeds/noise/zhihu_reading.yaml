description: The persona reads the answers to a question on Zhihu, and may upvote or keep one.
weight: 1.7
when: free
with:
  thread: {pick: zhihu_reading_questions, apart: 170}
rounds:
  - do:
      - claw_zhihu_receive_question:
          {title: <thread.title>, author: <zhihu_handle>, topic: [<thread.topic>], follow_count: <40..3800>}
        as: question
      - claw_zhihu_search_questions: {sort_by: hot}
      - claw_zhihu_get_question: {question_id: <question>}
      - for: <thread.answers>
        with: {author: {pick: zhihu_handle}}
        do:
          - claw_zhihu_receive_answer: {question_id: <question>, author: <author>, content: <it>, upvotes: <12..2400>}
            as: answer
          - claw_zhihu_get_answer: {answer_id: <answer>}
            minutes: [1, 3]
          - claw_zhihu_upvote_answer: {answer_id: <answer>}
            chance: 0.35
          - claw_zhihu_collect_answer: {answer_id: <answer>}
            chance: 0.15
      - claw_zhihu_follow_question: {question_id: <question>}
        chance: 0.25
