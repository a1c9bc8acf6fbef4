description: The persona answers a question that they know something about, and later looks at how it did.
weight: 0.18
when: free
with:
  thread: {pick: zhihu_answering_questions, apart: 170}
rounds:
  - do:
      - claw_zhihu_receive_question:
          {title: <thread.title>, author: <zhihu_handle>, topic: [<thread.topic>], follow_count: <8..160>}
        as: question
      - claw_zhihu_search_questions: {topic: <thread.topic>}
      - claw_zhihu_get_question: {question_id: <question>}
      - claw_zhihu_post_answer: {question_id: <question>, content: <thread.answer>}
        as: answer
        minutes: [12, 35]
  - after: [1d, 5d]
    do:
      - claw_zhihu_receive_upvotes: {answer_id: <answer>, upvotes: <2..90>}
      - claw_zhihu_get_answer: {answer_id: <answer>}
      - claw_zhihu_get_question: {question_id: <question>}
