description: The persona orders from the usual wholesaler, who confirms it, and the delivery is not always as ordered.
weight: 0.9
apart: 4
only: [hands_on, not nurse, not teacher, not musician, not bus_depot_supervisor]
with:
  scene: {pick: stock_order_scenes, apart: 170}
  here: {value: <hands_words>}
  team: {standing: channel_team}
  any_one: {person: colleague, voice: brisk}
  floor: {value: <hands_floor>}
  one: {value: <floor.one>}
  casual: {text: <hands_casual>}
  ref: {text: <20000..89999>}
  firm: {text: <my.hands_firms.wholesaler> <here.supplies>}
  desk: {stranger: <firm>, fixed: true}
  arrival: {slot: [2, 4], minutes: 15}
  due: {value: <arrival.day>}
  basket: {value: <stock_order_basket>}
rounds:
  - do:
      - workmail_list_messages: {query: <my.hands_firms.wholesaler>}
      - inventory_list_products: {}
        if: inventory
      - workmail_send_message:
          to: <desk.email>
          subject: Order for <due>
          body: "<me.greets> <desk.first>,\n\n<stock_order_request>\n\n<basket.lines>\n\n<scene.ask>\n\n<me.signs>"
        minutes: [4, 12]
      - workmail_receive_message:
          sender: orders@<firm.slug>.example
          name: <firm>
          subject: Order <ref> acknowledged
          body: <stock_order_acknowledgement>
        as: receipt
      - workmail_read_message: {message_id: <receipt>}
        chance: 0.6
  - at: <arrival.start>
    do:
      - workmail_get_message: {message_id: <receipt>}
      - claw_slack_receive_message: {channel_id: <team.id>, sender: <one>, text: <scene.arrives>}
        as: word
      - claw_slack_add_reaction: {message_id: <word>, emoji: <thumbsup|ok_hand|eyes>}
      - workmail_send_message:
          to: <desk.email>
          subject: Order <ref>
          body: "<me.greets> <desk.first>,\n\n<scene.query>\n\n<me.signs>"
        if: scene.query
        as: query
  - if: query
    after: [30m, 5h]
    do:
      - workmail_receive_message:
          sender: <desk.email>
          name: <desk>
          subject: "Re: Order <ref>"
          body: "<desk.greets> <me.first>,\n\n<scene.answer>\n\n<desk.signs>"
          reply_to_message_id: <query>
        as: answer
      - workmail_list_messages: {}
      - workmail_read_message: {message_id: <answer>}
