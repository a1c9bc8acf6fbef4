who_rang_events: [charity quiz, barn dance, bingo fundraiser, benefit concert, curry supper, promise auction,
  ceilidh, comedy gala, chilli cook-off]
who_rang_query:
  - A few people left me voicemails about the <matter>. Text the one who's still waiting with what they wanted to know.
  - >-
    someone who rang about the <matter> never got an answer, the rest are sorted. find out who and text them what they
    asked (spell out any date)
  - I've lost track of the voicemails on the <matter>. One person still needs an answer. Send it to them by text.
  - >-
    Who's still waiting to hear from me about the <matter>? It'll be in my voicemail. Text them the actual details, and
    don't bother anyone who no longer needs them.
who_rang_voicemail:
  - Hi <me.first>, it's <caller.first>. I hear you're helping with the <matter>. What date is it, and how much? Text me.
  - <caller.first> here. I'd like to come to the <matter>, if you can text me the date and what a ticket costs. Thanks.
  - >-
    Oh, voicemail. It's <caller.first>. The poster for the <matter> has been rained on, and I can't read the date or the
    price. Could you send me both?
  - Hello, it's <caller.name>. Two things on the <matter>, the date and the cost of a ticket. A text is fine.
  - >-
    It's only <caller.first>. I need to book a sitter for the <matter>, so what date is it? And what's a ticket? Drop me
    a line.
  - <me.first>, it's <caller.first>, I'm on the bus. The <matter>. Which date, and how much to get in? Cheers.
  - Hi, <caller.first> calling. My neighbour fancies the <matter>. Send me the date and the ticket price, would you?
  - >-
    Sorry to chase you at home, it's <caller.first>. I wrote the date and the price for the <matter> on my hand and then
    washed up. Can I have them again?
  - <caller.first> speaking. Before I say yes to the <matter>, I'd better know the date and what it costs. Let me know.
  - Hi, it's <caller.first>. Somebody said to ask you about the <matter>. I just need the date and the price of a ticket.
  - Me, <caller.first>. I'm doing the diary and the budget, so tell me the date of the <matter> and the damage. Bye.
  - Hello <me.first>, <caller.first> here. Could you text me when the <matter> is, with the date, and what you charge?
who_rang_put_off:
  - Got your voicemail. I'll check and come back to you
  - Heard your message, can't talk now. Will find out!
  - Sorry I missed you. Let me make sure of the details first
  - Thanks for ringing, glad you're interested. Answer to follow
  - Saw you called. It's on my list, promise
  - Good question, I'll have to look. Bear with me
who_rang_never_mind:
  - Ignore my voicemail about the <matter>. I've seen the new poster and have all I need.
  - Good to bump into you, and thanks for the date and price for the <matter>. Saves you replying.
  - I rang about the <matter>, but we turn out to be away that whole month. Don't trouble with the details.
  - I got hold of the hall about the <matter> and they answered both my questions.
  - No need to get back to me on the <matter>. I've bought my ticket and it's all printed on it.
  - Found the leaflet for the <matter> under the fruit bowl, so that's my call answered.
  - I'm going to give the <matter> a miss after all, so you can cross off my message.
  - Somebody had the details of the <matter> on their fridge, and I took a photo. One less job for you.
  - About my call on the <matter>. My neighbour knew everything, as usual, so I'm sorted.
who_rang_passed_on:
  - I ran into <caller.name>, who'd rung you about the <matter>. I gave them the date and the price, so that's done.
  - <caller.name> tried me after you about the <matter>. I've answered everything.
  - You can cross off <caller.name> for the <matter>. I sold them a ticket and went through it all.
  - <caller.name> says not to bother replying about the <matter>. They have the details from me.
  - I've just had <caller.name> on about the <matter>, and told them all they wanted to know.
who_rang_answer:
  - Sorry for the wait! The <matter> is on <day>, and a ticket is <price>.
  - The <matter> is <day>, <price> a ticket. Hope you can come.
who_rang_day_opener:
  - Thank you for asking about the hall for your <matter>. I'm looking through the bookings.
  - I have your form for the <matter>, and will confirm a date.
  - We'd be glad to have the <matter> here. I need to see what the badminton people are doing first.
who_rang_day_says:
  - The hall is yours for the <matter> on <value>.
  - I've booked the <matter> in for <value>.
  - Your <matter> is confirmed for <value>, in the main room.
  - The date of the <matter> is <value>. You can go ahead and tell people.
  - {only: brisk, text: "<Matter>: <value>. Booked."}
  - {only: warm, text: "Good news, we can have your <matter> on <value>. I may come myself!"}
  - {only: formal, text: The committee has approved the <matter> for <value>.}
  - {only: formal, text: We confirm the hire of the hall for the <matter> on <value>.}
who_rang_day_aside: [Chairs go back in stacks of six., The urn takes a while to heat., No tape on the walls please.]
who_rang_price_opener:
  - I'll do the sums for the <matter> and tell you what we charge.
  - Your number is on the poster for the <matter>, sorry. I'm working out the ticket price.
  - I've said I'll be treasurer for the <matter>. Price to come.
who_rang_price_says:
  - Tickets for the <matter> are <value> each.
  - I've done the sums, and it's <value> a head for the <matter>.
  - If anybody asks, a ticket to the <matter> costs <value>.
  - We're charging <value> for the <matter>, the same for everyone.
  - {only: brisk, text: "<Matter> tickets: <value>."}
  - {only: warm, text: "I've settled on <value> a ticket for the <matter>, which should leave a nice bit for the fund!"}
  - {only: warm, text: "After much chewing of my pencil, the <matter> is <value> a ticket."}
  - {only: formal, text: Admission to the <matter> has been set at <value> a person.}
who_rang_price_aside: [We still need raffle prizes., I'll bring the float., The printer is doing the posters for nothing.]
