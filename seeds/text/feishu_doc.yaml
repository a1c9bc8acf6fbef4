feishu_doc_pointer:
  - I've written up "<paper.title>". <Comments in the doc please.|Please check that I have it right.|No rush.>
  - "New doc: <paper.title>. <Could you look when you have time?|Tell me what's missing.>"
feishu_doc_papers:
  - group: <cn.everyone>
    who: <cn.admin>
    title: Visiting <persona.city>, practical notes
    text: >-
      Apply for the visa at least two months ahead. I can write the invitation letter, and need your passport page and
      job title.


      Bring a bank card that works abroad, as most places do not take payment by code. Bring an adapter, slippers and a
      toothbrush; hotels may not provide them. Tap water can be drunk. Shops close early.


      Meetings start on time and may have no meal attached. This is not a bad sign. Please do not plan anything
      important for the first afternoon.
    comment: Added to the travel folder. Could you also say which medicines may not be brought in? People always ask.
  - group: <cn.running>
    who: <cn.ops>
    title: Writing to overseas partners in English
    text: |-
      A few things that I keep correcting, so you can send more without waiting for me.

      - Put the request in the first sentence.
      - Write the month as a word. 03/04 is read both ways.
      - Give the time zone.
      - "Noted" does not tell them yes or no.
      - "Please kindly do it as soon as possible" sounds crosser than you mean. Give a date.
      - If we can't, say so. "We will try our best" is taken as a promise.

      Small grammar mistakes do not matter.
    comment: Useful. What about when they write "no worries"? Last time there were worries.
  - only: game_producer
    group: <cn.making>
    who: <cn.maker>
    title: Text rules for localisation
    text: |-
      1. Never build a sentence from pieces. Word order differs.
      2. Name the variables, so that translators know which is the hero and which the item.
      3. Numbers need singular and plural forms. We still show "1 days".
      4. No text inside pictures.
      5. Leave room for twice the Chinese width.
      6. If the meaning changes, make a new key, or the old translation stays.

      Last version had <26..48> text bugs, and all but five came from these.
    comment: >-
      3 needs a change to the text system, about four days. The rest is habit. There are around 200 old pictures with
      text in them.
  - only: game_producer
    group: <cn.running>
    who: <cn.ops>
    title: What overseas reviews complain about
    text: >-
      I read the last 300 reviews of three stars or fewer.


      Energy runs out too soon: 84

      Too many offers on login: 61

      Lost progress: 47

      Phone gets hot: 39

      Translation: 22

      Other: 47


      Few object to paying as such. They object to losing to someone who paid, and to prices that need two conversions
      to understand. Many begin "I love this game but". People who got a personal reply quite often raised their score.
    comment: >-
      At home the top complaint is too little new content. Energy is the same on both, so I can't change it for
      overseas only without a separate table.
  - only: game_producer
    group: <cn.making>
    who: <cn.design>
    title: Returning player flow, draft
    text: >-
      Someone back after 30 days now gets a large download, nine pop-ups and a full mailbox, and cannot remember their
      team.


      Proposal:

      - One welcome screen with one gift

      - Three lines on where the story had got to

      - A suggested team from heroes they own

      - An easy battle within the first minute

      - No offers until the second day


      Not included: catch-up levels, which would annoy those who stayed. We measure how many are still playing a week
      later.
    comment: I can reuse the chapter pictures for the recap. Who writes the three lines? There are 40 chapters.
  - only: game_producer
    group: <cn.making>
    who: <cn.quality>
    title: Release day checklist, overseas
    text: >-
      Before: both stores approved and set to manual release. Notices in every language. Test purchase with a real
      card. Old version can still log in.


      Release to 10% and wait two hours. Watch crashes, logins and payments. Stop if any is clearly worse than the day
      before.


      Do not force the update until it shows in every region, which can take most of a day. Last time we locked out
      players who had nothing to download.
    comment: >-
      Please add: install over the old version, not only a fresh install. And who has the real card? Mine is always
      refused.
  - only: game_producer
    group: <cn.running>
    who: <cn.boss>
    title: Working with video creators
    text: >-
      We paid one large channel and five small ones. The large one read our script, and brought many installs that were
      gone in two days. Three of the small ones still make guides, unpaid.


      Suggest that we give about twenty small creators early access and a contact who answers. No scripts. They must
      say when something is sponsored, and they will sometimes criticise us.


      Cost is mostly time, about half a day a week.
    comment: Agree in principle. Can we see the videos before they are published?
  - only: import_manager
    group: <cn.making>
    who: <cn.design>
    title: Shop visits, what is on the shelves
    text: >-
      Visited <five|six|seven> shops. Photos are in the folder.


      - Wide, shallow bowls have more space than dinner plates.

      - Mostly matt, in off-white, green and brown. Almost no flowers.

      - Sets are for four. Many pieces are sold singly.

      - Boxes are open at the front, so that people can touch.


      Everyone turns the piece over. Our price sticker covers the dishwasher mark and leaves glue. A competitor's bowl
      is about 15% cheaper than ours and noticeably heavier.
    comment: >-
      Can you buy that bowl and send it? Matt glaze shows cutlery marks, I want to see how they solved it, or if they
      did.
  - only: import_manager
    group: <cn.running>
    who: <cn.ops>
    title: Carton marks for the big retailers
    text: >-
      Their warehouses are automatic, and they charge us for each carton that won't scan.


      - Label on two adjacent sides, at least 3 cm from any edge

      - No tape over the barcode

      - Their order number, not ours

      - One item per carton

      - Under 15 kg, or a two-person lift mark

      - No straps or staples


      We were charged for <38..90> cartons last quarter, nearly all for tape. I have put right and wrong photos at the
      end.
    comment: >-
      Printed and put up at the packing line. The dinner set carton is 15.4 kg. Do we mark it or go down to one set per
      carton?
  - only: import_manager
    group: <cn.making>
    who: <cn.quality>
    title: Returns by reason, last quarter
    text: >-
      Broken on arrival: 112

      Colour not as pictured: 58

      Lid does not seal: 41

      Board warped or split: 27

      Part missing: 12


      The colour returns are mostly our own photographs, which are too warm. I will have them retaken here.


      The boards have probably been in dishwashers, but the warning is only on the wrapper. Could it be burnt into the
      wood? The lids I cannot explain, and I am sending six back.
    comment: >-
      Laser marking is possible. Please send the jars with the lids, and keep them paired. I suspect the jar mouth is
      oval.
  - only: import_manager
    group: <cn.running>
    who: <cn.money>
    title: Why customers here pay in sixty days
    text: >-
      Finance has asked why I don't get deposits. Large retailers buy on their own terms, the same for every supplier,
      and count from delivery to their warehouse. With production and shipping, we wait about five months from buying
      clay.


      They do pay. The risk is with small shops, and those I ask for payment before the first two orders.


      One chain offers payment in 15 days for a 2% discount. Whether that is worthwhile depends on what our borrowing
      costs.
    comment: 2% for 45 days is about 16% a year. Our loan is far cheaper. Do not accept.
  - only: import_manager
    group: <cn.running>
    who: <cn.boss>
    title: A tender that we lost
    text: >-
      The buyer gave me twenty minutes of feedback. Our price was second of five, and the samples were liked best.


      We lost on repeat orders: the winner keeps stock locally and refills in a week. We also left the questions on
      energy and recycled content blank, which scored zero. Any figure would have scored something.


      It comes up again in two years. I should have asked the factory for those figures at the start.
    comment: Work out what it would cost to hold their top ten items. I am not saying yes.
