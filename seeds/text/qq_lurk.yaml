qq_lurk_chats:
  - {ids: [<qq.school>, <qq.cousins>, <qq.dorm>, <qq.deskmate_chat>]}
