description: The memos that have been on the phone for a long time.
every: once
with:
  home: {standing: neighbourhood}
  friend: {person: friend}
  relative: {person: family}
rounds:
  - do:
      - repeat: [3, 5]
        with: {memo: {pick: phone_lasting_memos, apart: 1}}
        do:
          - phone_add_memo: {title: <memo.title>, content: <memo.text>}
