# The persona `asks` first, or else the agent writes unprompted. Greetings and names are added.
landlord_mail_frame: ["Dear <me.first>,\n\n<scene.body>\n\nKind regards,\nProperty Management\n<home.agent>"]
landlord_mails:
  - subject: Mould in the bedroom
    asks: >-
      There is black mould coming through on the outside wall of the bedroom, behind the wardrobe and along the window.
      I have cleaned it off twice. I air the room every day and don't dry washing in there. Could someone look at
      whether water is getting in? The gutter above that corner drips long after the rain has stopped.
    body: >-
      Thank you for your report. In most cases mould is caused by condensation, and I attach our leaflet "Living With
      Moisture". Please keep furniture 10 cm from outside walls. I have nonetheless asked the contractor to look at the
      gutter when he is next at <home.building>.
    reply: I've read the leaflet and already do all of it. Please let me know what he finds.
  - only: not chef
    subject: Oven not heating
    asks: >-
      The oven light and fan come on but it stays cold. The hob and grill are fine. I've checked that it isn't on the
      timer setting. You're welcome to use your keys if I'm out.
    body: >-
      That sounds like the element. The landlord has approved a repair, and our appliance engineer will ring you
      directly to arrange access. There is no cost to you. If you can send a photo of the label inside the door, he can
      bring the part on the first visit.
    reply: Thanks. <I'll send him a photo of the label|I'm hard to reach in the day, so a text is best>.
  - subject: Report of routine inspection
    body: >-
      Thank you for allowing access for the periodic inspection. The flat was found to be clean and well kept. We noted
      the following:


      - limescale on the shower screen (tenant)

      - bathroom sealant perished (landlord)

      - kitchen drawer front loose (landlord)

      - smoke alarm tested and working


      The landlord's items have been passed on for approval. No action is required from you beyond the first.
  - subject: May I put up shelves?
    asks: >-
      I'd like to put up three shelves in the living room alcove, on proper brackets. It would mean about twelve holes.
      I'm happy either to leave them when I go or to fill and paint. Could you ask the landlord?
    body: >-
      The landlord has no objection, provided that they are white or plain wood and that you check for cables, as the
      supply to the sockets runs up that side. They would like them left in place at the end of the tenancy. Please
      keep this mail as your written consent.
    learn:
      key: the flat
      value: has the landlord's written consent to put up shelves in the living room alcove
  - subject: Change of property manager
    body: >-
      I am writing to introduce myself as the new manager for <home.building>, following my colleague's move to our
      sales department. I am working through the open repair tickets, some of which I see are quite old. If you have
      reported something and heard nothing, please send it again rather than assume that I have it.


      Your rent and the way it is collected are unchanged. We will never write to give you new bank details.
  - subject: Street door not locking
    asks: >-
      The street door hasn't been closing properly for about a week. It rests on the latch unless you pull it hard, and
      twice I've come home to find it standing open. Somebody's parcel has already gone missing. Could this be treated
      as urgent?
    body: >-
      Thank you, two other residents have also been in touch. The locksmith attended and found that the closer had lost
      its oil. He has adjusted it for now and ordered a new one. In the meantime it will shut with something of a bang,
      for which we apologise to the ground floor.
  - subject: Electrical safety certificate
    body: >-
      Please find attached the report from the recent electrical inspection of your flat, which we are required to give
      you. The overall result is satisfactory. The electrician replaced one cracked socket in the hall, and recommends
      that the fuse board be updated at some point, though this is advisory only.


      He also noted an extension lead plugged into another extension lead behind the television. Please plug these into
      separate sockets.
  - subject: Noise from the <pump room|extractor on the roof|entry system>
    asks: >-
      For about <two|three|four> weeks there has been a <low hum|buzzing|drone> in the bedroom at night. It starts at
      about <ten|midnight> and cuts in and out until morning. I have turned off everything of mine at the fuse box and
      it carries on, and it's louder out on the stairs. I'm not sleeping well. Could somebody check it?
    body: >-
      Thank you for letting us know. That equipment is looked after by a contractor for the whole building, and I have
      passed your message to them. Their next routine visit is some weeks off, so I have asked whether they can come
      sooner. It would help if you could note the times, and make a recording on your phone.
  - subject: Water off for tank cleaning, <soon>
    body: >-
      The cold water tanks at <home.building> will be drained and cleaned <soon.on>. Bathroom taps and toilets will be
      without water for up to five hours. The kitchen cold tap is fed from the mains and will work as usual.


      Please do not run washing machines during the work. Afterwards the water may splutter or look cloudy. Let it run
      for two minutes.
  - subject: Washing machine
    asks: >-
      The washing machine stopped mid-cycle showing E18, with the door locked and my towels inside. I've tried
      switching it off and on. Is there anything I can do before you send someone?
    body: >-
      E18 is usually a blocked pump. There is a small flap at the bottom right. Put a tray under it, unscrew the cap
      slowly and see if anything is caught. I mention it because if the engineer finds a foreign object, the visit is
      charged to the tenant.
    reply: >-
      <A hair grip and a coin|It was a button|There was half a sock in it|A lot of fluff and a screw>. It's working
      again, so no need for the engineer. Thank you.
  - subject: Bicycle store
    body: >-
      We intend to clear abandoned bicycles from the store at <home.building>, where there are now <19..27> in a space
      meant for twelve. Tags have been put through every door. Please attach one to any bicycle that is yours by
      <later>. Untagged ones will be held for a month and then given to a repair charity. Please do not store anything
      else there, as it blocks the fire exit.
  - only: [winter, not australian]
    subject: Radiators cold
    asks: >-
      Two of the radiators are barely warm, even with the valves fully open, and the living room isn't getting above 15
      degrees. Hot water is fine. I've bled them and no air came out.
    body: >-
      I'm sorry to hear that. Our heating engineer has a backlog owing to the weather, and homes with no heating at all
      come first, so it may be the end of next week. We have two electric heaters at the office that you are welcome to
      borrow. He suggests tapping the pin under the valve head gently, as they stick.
