description: A few apps put notices on the phone.
weight: 0.5
when: free
apart: 5
with:
  home: {standing: neighbourhood}
rounds:
  - do:
      - repeat: [2, 4]
        with: {notice: {pick: phone_app_notices, apart: 100}}
        do:
          - phone_receive_notice: {app: <notice.app>, title: <notice.title>, body: <notice.body>}
