# A saga is a list of `episodes`, a few days apart, and any parts that they share. An archetype replaces both rules
# with sagas of its own. <soon> is a few days after the episode, and <deadline> after the whole saga. An episode with
# `soon: y` follows the last within hours, and one with `later: y` after a week or two.
#
# <outsider> works for the saga's `firm`, or is a private person if that is `none`.
#
# At work, <project>, <boss>, <peer>, <other>, <junior>, <client> and <supplier> are drawn. An episode is:
#   {mail: subject, who: person, thread: [{they: text}, {me: text}]}     the greeting and the name are added
#   {dm: person at the company, lines: [{they: text}, {me: text}]}
#   {channel: <room> or <team>, lines: [{who: person, says: text}, {me: text}]}     <room> is the project's
#   {meeting: title, who: [people], place: text, notes: text}
#   {page: title, text: text}, {note: title, text: text} or {todo: title, text: text}
#
# At home, <home>, <friend> and <relative> are drawn. An episode is:
#   {mail: subject, who: person, thread: [...]}
#   {chat: partner, relative or friend, lines: [{they: text}, {me: text}]}
#   {group: <family> or <friends>, lines: [{who: person, says: text}, {me: text}]}
#   {event: title, place: text}, with `costs` and `category` if it is paid for there. It falls on a day off,
#     and `meal: lunch` or `meal: dinner` says when.
#   {paid: merchant, costs: number, category: text, text: text} or {note: title, text: text}
# `learn: {key, value}` is what the persona has gained by the end.
work_sagas:
  - found: <41|57|63>
    episodes:
      - dm: <junior>
        lines:
          - they: Odd one. I was tidying the <project> contact sheet and <saga.found> people are on it twice, spelt slightly differently.
          - me: Do both copies get the updates?
          - they: Looks like it. One man has been getting three.
          - me: That explains his tone. Don't delete anything yet, just colour them in.
      - mail: Duplicate updates
        who: <client>
        thread:
          - they: >-
              Several of my team are getting every <project> update two or three times, and one has now set up a rule
              that bins the lot. I would rather they read it once. Is this something at your end?
          - me: >-
              It is, and I'm sorry. We found <saga.found> doubled entries ourselves a few days ago. I'm holding the
              next update until the list is clean. Could you ask your colleague to give us one more chance?
      - meeting: "<project>: one contact list"
        who: [<junior>, <peer>]
        place: Small meeting room
        notes: |-
          Cause: <peer.first> and I each kept a list, and somebody pasted one under the other.
          <junior.first> merges by mail address, not by name. Where the job titles differ, the newer wins.
          From now on there is one sheet, and only <junior.first> edits it.
      - channel: <room>
        lines:
          - {who: <junior>, says: "Contact list is merged. All <saga.found> doubles gone, plus four people who left last year."}
          - {who: <peer>, says: "I've renamed my old copy DO NOT USE, which I accept is not the same as deleting it."}
          - me: Delete it, <peer.first>.
      - mail: That's better
        who: <client>
        thread:
          - they: One update, one copy each. The rule has been taken down. Thank you for dealing with it so quickly.
home_sagas:
  - firm: <Fernhill|Kestrel|Millrace> Pottery
    fee: <140|165|180>
    learn: {key: evening class, value: took a beginners' pottery course at <saga.firm>}
    episodes:
      - chat: <friend>
        lines:
          - they: you said if I ever found a pottery class you'd come. well
          - they: <saga.firm>, three sessions, they lend you an apron
          - me: I said that after two glasses of wine
          - they: still binding
      - mail: Two places on the beginners' course?
        who: <outsider>
        thread:
          - me: Do you have room for two complete beginners? Neither of us has touched clay since school.
          - they: >-
              We do, and complete beginners are the easiest kind. It's <saga.fee> each, with clay and firing included.
              Cut your nails short and wear something that you don't love.
      - {paid: <saga.firm>, costs: <saga.fee>, category: leisure, text: "Beginners' course, one place"}
      - {event: Pottery with <friend.first>, place: <saga.firm>}
      - chat: <friend>
        lines:
          - me: I am still finding clay in my watch strap
          - they: your bowl had real presence
          - me: It was meant to be a mug
