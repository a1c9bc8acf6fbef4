seller_question_answer:
  - "<Dear|Hello|Hi> <me.first>,\n\n<scene.answer>\n\n<Kind regards|Best wishes>,\n<given_name>\n<firm> Customer
    Care\nCase <10000..99999>"
seller_questions:
  - firm: Brackwell Housewares
    subject: Replacement lid?
    asks: >-
      I have your 24 cm casserole, about six years old, and have just dropped the glass lid. The pan is perfectly good.
      Can I buy a lid by itself? I can only find them in sets on your site.
    answer: >-
      Sorry to hear about the lid. That range was discontinued and we no longer hold spares. The lid from our current
      range is 4 mm wider and does not sit properly, we have tried. Customers have had luck with universal lids from
      hardware shops. Measure the inside of the rim rather than the outside.
    last: Thanks for being straight about it. I'll try that.
  - firm: <home.grocer>
    subject: Have you stopped selling the big jars of tahini?
    asks: >-
      The <home.district> store used to have own-brand tahini in a large jar, next to the olives. There's been a gap for
      three weeks and now the label has gone too. Is it coming back?
    answer: >-
      Thank you for taking the time to contact us. We regularly review our ranges to make sure that we offer customers
      the best possible choice. I have logged your comments for our buying team. In the meantime you may enjoy our new
      selection of flavoured hummus.
    last: So is that a no?
  - firm: <my.household_firms.broadband>
    subject: Slow in the evenings
    asks: >-
      For about two weeks the connection has been very slow between eight and ten at night. Video keeps stopping. I have
      already restarted the router, twice, and it's the same with a cable, so please don't ask me to do that.
    answer: >-
      I'm sorry you're having trouble. I have run a test and your line is within the expected range, though the test was
      in the daytime. Please could you restart your router and leave it for 48 hours to settle? If the problem
      continues, send us three speed tests taken on different days and we can raise it with the network team.
  - firm: <my.household_firms.home>
    subject: Is my phone covered outside the house?
    asks: >-
      Nothing has happened, I'd just like to know. A friend had theirs taken from a cafe table and found out afterwards
      that they weren't insured. I've read the booklet and can't tell whether I have "personal possessions" or not.
    answer: >-
      I have checked your schedule. Your contents are covered inside the home only, so a phone lost or stolen elsewhere
      would not be. Personal possessions can be added at any time for an extra premium, although it excludes items left
      unattended, which would include a table in a cafe. No change has been made to your policy.
    last: That's clear, thank you. I'll leave it as it is for now.
  - firm: <my.household_firms.power>
    subject: Indoor display showing a huge figure
    asks: >-
      The little display in the kitchen says I used more electricity yesterday than I normally do in a month. I wasn't
      doing anything unusual. Can you check that this isn't what you have on record? I'm a bit worried.
    answer: >-
      Please don't worry. I can see your half-hourly readings and they are entirely normal. The display sometimes adds
      several weeks together after losing its signal. Statements are worked out from the meter itself and never from the
      display. Holding the round button for ten seconds will reset it.
    last: That's a relief, and the reset worked. Thanks for the quick reply.
  - firm: Tolliver & Twill
    subject: Zip repair
    asks: >-
      I bought a jacket from you two or three years ago and the zip now splits open from the bottom. I don't have the
      receipt. I'm not after a refund, I like the jacket. Do you do repairs?
    answer: >-
      We do, though the wait is about seven weeks at the moment. Before you send it, it's very often just the slider
      that has worn loose. Squeeze each side gently with pliers, a little at a time, and try again. If that fixes it for
      a while and then it comes back, any alterations shop can fit a new slider in a few minutes.
    last: Pliers did it! I'd been putting up with that for months.
  - firm: <my.shop>
    subject: Too many emails
    asks: >-
      I've unsubscribed from your suggestions twice and they keep coming. I do want order confirmations and wish list
      alerts. Is there a way to have only those?
    answer: >-
      I understand how important it is to receive only relevant messages. I can see that you have unsubscribed from
      Deals and from Inspiration, but Suggestions is a separate list which is linked to wish list alerts. Unfortunately
      it isn't possible to have one without the other at this time. I have shared your feedback internally.
  - only: [not summer, not australian or winter]
    firm: <home.transit>
    subject: Lost property, grey scarf
    asks: >-
      I think I left a long grey scarf on the number <12..48> a few days ago, near the back, heading towards
      <home.district>. It's hand knitted with one darker end. Not valuable but I'd like it back.
    answer: >-
      We have eleven grey scarves at present and none with a darker end, I'm afraid. Items can take up to ten days to
      reach us from the depots. I have kept your description and we will write if it turns up. Unclaimed property is
      held for three months.
    last: Thank you for looking.
  - firm: <my.bank>
    subject: Exporting transactions
    asks: >-
      Is there a way to download a whole year of transactions as a spreadsheet? The app only seems to offer one month at
      a time, as a PDF.
    answer: >-
      We can't discuss your account by email, but in general this is available on the website and not in the app. Choose
      the account, then Search, enter the dates and select Export at the very bottom of the results. There is a limit of
      500 lines, so you may need to do it in two or three parts.
