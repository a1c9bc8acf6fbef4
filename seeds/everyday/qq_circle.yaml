description: The school friends, university roommates and cousins whom the persona still has on QQ.
every: once
with:
  monitor: {text: <Cui Yanan|Ren Xiaolu|Dai Shanshan>}
  deskmate: {text: <Yao Chenxi|Lu Jiayi|Jin Mengqi>}
  joker: {text: <Hou Dawei|Xue Bin|Meng Tao>}
  teacher: {text: Teacher <Ouyang|Gu|Nie>}
  roommate: {text: <Qin Yu|Fang Zhou|Shi Ning>}
  bunkmate: {text: <Wen Xin|Tan Rui|An Qi>}
  elder: {text: Cousin <Lanlan|Huihui|Yanzi>}
  younger: {text: Cousin <Haohao|Xiaobo|Dongdong>}
rounds:
  - do:
      - claw_qq_create_chat:
          {name: "No. <2..8> High School, Class <3..14>", type: group, members: [<me>, <monitor>, <deskmate>, <joker>]}
        as: school
      - claw_qq_create_chat: {name: "Dorm <3..6><11..28>", type: group, members: [<me>, <roommate>, <bunkmate>]}
        as: dorm
      - claw_qq_create_chat:
          {name: <Cousins (no parents)|The children's table>, type: group, members: [<me>, <elder>, <younger>]}
        as: cousins
      - claw_qq_create_chat: {name: <deskmate>, type: private, members: [<me>, <deskmate>]}
        as: deskmate_chat
      - claw_qq_create_chat: {name: <younger>, type: private, members: [<me>, <younger>]}
        as: younger_chat
