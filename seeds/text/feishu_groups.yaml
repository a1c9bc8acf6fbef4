# china_hours gives minutes after local midnight at which people in China are at work, or free to chat.
china_hours:
  - {only: vancouver or seattle, working: "1080", chatting: "1230"}
  - {only: [american, not vancouver, not seattle], working: "1260", chatting: "1275"}
  - {only: southern, working: "780", chatting: "1230"}
  - {only: [not american, not southern], working: "540", chatting: "735"}
feishu_groups_firms:
  - only: game_producer
    making: Version development
    running: Overseas live ops
    everyone: <Chengdu|Hangzhou> studio, all staff
    announcement: |-
      Bugs need a build number, a device and a recording. Do not merge to the release branch without telling QA.
    roles: |-
      <boss>: studio head
      <maker>: lead programmer
      <design>: art and interface
      <quality>: QA
      <ops>: live operations and data
      <money>: finance
      <admin>: office and people
      <me>: producer, in <persona.city>

      Please remember the time difference before using the urgent buzz.
  - only: import_manager
    making: Production and quality
    running: Export orders
    everyone: Head office and overseas
    announcement: Quote the item number in every message. Changes to a signed sample must be confirmed in writing.
    roles: |-
      <boss>: general manager
      <maker>: production
      <design>: product and packaging design
      <quality>: quality control
      <ops>: orders and shipping
      <money>: finance
      <admin>: office and people
      <me>: <persona.city> office

      Please remember the time difference before using the urgent buzz.
  - only: [not game_producer, not import_manager]
    making: Projects
    running: Overseas business
    everyone: China office, all staff
    announcement: Put decisions in a doc, so that they are not lost in the chat.
    roles: |-
      <boss>: general manager
      <maker>: projects
      <design>: design
      <quality>: quality
      <ops>: operations
      <money>: finance
      <admin>: office and people
      <me>: in <persona.city>
