description: The persona sends a friend or a relative a text message.
weight: 0.25
when: free
only: not public_holiday
with:
  scene: {pick: quick_texts, apart: 170}
  home: {standing: neighbourhood}
  friend: {person: friend}
  relative: {person: family}
  parent: {value: <my.home_parent>}
rounds:
  - do:
      - {if: parent.who, with: {relative: {value: <parent.who>}}}
      - contacts_search: {query: <scene.to.first>}
      - contacts_get: {contact_id: <scene.to.contact>}
      - contacts_list_messages: {contact_id: <scene.to.contact>}
      - contacts_send_message: {contact_id: <scene.to.contact>, message: <scene.text>}
