description: A memo is typed into the phone. Some are added to later, and some deleted once they have served.
weight: 0.25
when: free
with:
  memo: {pick: phone_jottings, apart: 170}
  home: {standing: neighbourhood}
  friend: {person: friend}
  relative: {person: family}
rounds:
  - do:
      - {phone_add_memo: {title: <memo.title>, content: <memo.text>}, as: saved}
  - if: memo.added
    after: [1d, 6d]
    do:
      - phone_change_memo: {memo_id: <saved>, content: "<memo.text>\n\n<memo.added>"}
  - if: memo.thrown_away
    after: [1d, 4d]
    do:
      - phone_delete_memo: {memo_id: <saved>}
