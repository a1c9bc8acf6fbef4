description: The persona owes a friend or a relative for something, and sends it.
weight: 0.45
when: free
with:
  scene: {pick: paying_back_scenes, apart: 170}
  money: {standing: bank_accounts}
  book: {standing: bank_payees}
  home: {standing: neighbourhood}
  owed: {amount: [<scene.low>, <scene.high>], step: 0.5}
rounds:
  - do:
      - {if: not scene.family, with: {to: {pick: paying_back_friends}}}
      - {if: scene.family, with: {to: {pick: paying_back_relatives}}}
      - claw_wechat_get_chat: {chat_id: <to.who.chat>}
      - for: <scene.before>
        do: &exchange
          - claw_wechat_receive_message: {chat_id: <to.who.chat>, sender: <to.who>, content: <it.they>}
            if: it.they
          - claw_wechat_send_message: {chat_id: <to.who.chat>, content: <it.me>}
            if: it.me
      - bank_list_accounts: {}
      - bank_list_payees: {}
      - bank_post_payment: {account_id: <money.current>, payee_id: <to.payee>, amount: <owed>, reference: <scene.for>}
      - for: <scene.then>
        do: *exchange
