birthday_unplanned_name: [Robin, Frankie, Jules, Lindsay, Sasha, Merle, Hilary, Vivian, Laurie, Jackie, Bobbie, Ronnie]
birthday_unplanned_gifts:
  - {thing: two-tier cake, trade: Bakery}
  - {thing: photo album, trade: Bindery}
  - {thing: engraved tankard, trade: Silver}
  - {thing: printed banner, trade: Signs}
  - {thing: cheese hamper, trade: Provisions}
  - {thing: framed portrait, trade: Studio}
  - {thing: embroidered blanket, trade: Textiles}
  - {thing: family jigsaw, trade: Puzzles}
birthday_unplanned_plan:
  - Right, <relative> suspects nothing. I'm organising the <matter> and will let you each know the date. Who does invitations, and who does the <thing>?
  - This is for the <matter>, so don't add <relative>! The room and the date are my job. That leaves the invitations and the <thing>.
  - <relative> has a big one coming, and I'm fixing a day for the <matter>. I need takers for the <thing> and for ringing round.
birthday_unplanned_share: [I'll get hold of the guests., Inviting people is mine. I have all the addresses., I can do the guest list but nothing else.]
birthday_unplanned_promise:
  - Leave the <thing> to me. I'll use <shop.organisation>, and ask how much notice they need.
  - I'll do the <thing>. Ordering from <shop.organisation> now, they'll tell me their cut-off.
  - The <thing> is mine, then. <shop.organisation> did a lovely one for a friend.
birthday_unplanned_lost:
  - Our new till system has wiped a batch of orders, including your <thing>. We have refunded the <price>. If you still want it you will have to order again, with the notice that I gave you.
  - I'm sorry, but the card company reversed your payment of <price>, so the <thing> is no longer on order. A new order is welcome, and the notice that we need hasn't changed.
  - Your order for the <thing> was cancelled here by mistake and the <price> has gone back to you. I can't reinstate it from this end, so please place it afresh. The notice I quoted still applies.
birthday_unplanned_alert:
  - The <thing> for <relative> was cancelled and refunded, and the last day to order it again is <last>.
  - You took on the <thing> for <relative>, but it is no longer on order. <shop.organisation> needs a new order by <last>.
birthday_unplanned_day_says:
  - The <matter> is on <value>.
  - I've got the room for the <matter> on <value>.
  - We're holding the <matter> on <value>, so work to that.
  - The day that suits everyone for the <matter> is <value>, and I've booked it.
  - Put <value> in your diary for the <matter>.
  - {only: brisk, text: "<Matter>: <value>. Booked."}
  - {only: warm, text: "It's all coming together! The <matter> will be on <value>."}
  - {only: formal, text: "I have reserved <value> for the <matter>."}
birthday_unplanned_day_revised:
  - The <matter> has had to move to <value>.
  - They've offered us the bigger room, so the <matter> is now on <value>.
  - Change of date for the <matter>. It's <value>.
birthday_unplanned_day_opener:
  - I'm waiting for them to ring back about a date for the <about>.
  - Finding one day that suits the whole family for the <about> is a job in itself.
  - You'll get the date of the <about> as soon as I have it.
birthday_unplanned_day_excuse: [The room wasn't free then after all., I had the wrong month in front of me., Half the family is away that day.]
birthday_unplanned_day_aside: [Not a word to <relative>., We need more folding chairs., No speeches over five minutes.]
birthday_unplanned_day_reported: [that the <matter> is on <value>, that <host.first> wants the <matter> on <value>]
birthday_unplanned_notice_says:
  - For the <matter>, the last day we can take an order is <value> before the party, weekends included.
  - The notice we need for the <matter> is <value>, counted back from the day itself on the calendar.
  - Any order for the <matter> has to be with us <value> ahead of the party. Every day of the week counts.
  - I've checked our workload for the <matter>. Orders close <value> before the event, weekends and all.
  - Our cut-off for the <matter> falls <value> before the party, counting weekends.
  - {only: brisk, text: "<Matter>: last orders <value> before the day, weekends counted."}
  - {only: warm, text: "The <matter> sounds lovely! We can take orders up to <value> before it, weekends included."}
  - {only: formal, text: "Orders for the <matter> are accepted until <value> before the event, inclusive of weekends."}
birthday_unplanned_notice_revised:
  - Our staffing has changed, so orders for the <matter> now close <value> before the party.
  - The notice for the <matter> is now <value>, weekends included.
  - We've a new cut-off for the <matter>, which is <value> before the day.
birthday_unplanned_notice_opener:
  - Thanks for telling us about the <about>. I'll find out what notice we need.
  - I'll ask the workshop about the cut-off for the <about>.
  - You asked how late things can be left for the <about>. I'll come back to you.
birthday_unplanned_notice_excuse: [That's the notice for things off the shelf., I was quoting our quiet season., I hadn't checked with the workshop.]
birthday_unplanned_notice_aside: [Collection is from the side door., We can wrap it at no charge., Do check the spelling of any names.]
