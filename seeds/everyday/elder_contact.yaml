description: An old relative outside the cast, who has a contact card and a chat.
every: once
rounds:
  - do:
      - contacts_create:
          name: <my.home_elder.name>
          email: <my.home_elder.name.slug>@postwren.example
          note: <my.home_elder.called>
      - claw_wechat_create_chat: {name: <my.home_elder.name>, type: dm, members: [<me>, <my.home_elder.name>]}
        as: id
