who_is_coming_gathering: [Park picnic, Hall supper, Woods ramble, Inn lunch, Lanes bowling night, Barn roast, Mill reunion, Green rounders match]
who_is_coming_post:
  - The <matter> is happening! Say below if you're in and who you're bringing. I haven't fixed the day, so tell us if there's one you can't do. <me.first> is keeping count, and will hear the date from me first.
  - Who's up for the <matter>? Comment with everyone in your party, and any date that's no good. I'll pick the day and tell <me.first>, who has kindly agreed to add you all up.
  - Replies for the <matter> here, please, children included. Date to follow (I'll send it to <me.first>, who is doing the numbers), so mention any that would rule you out.
who_is_coming_party_of_1: [just me, only me this time, me on my own, "me and the dog (who doesn't need counting)"]
who_is_coming_party_of_2: [me and my sister, me plus one, the two of us, my dad and me]
who_is_coming_party_of_3: [me and the twins, me plus two, the three of us, me and both my parents]
who_is_coming_party_of_4: ["me, my other half and our two boys", me plus three, all four of us, me and my three nieces]
who_is_coming_unless:
  - Yes! It'll be <party>. Any day but <day>, when there's a wedding.
  - Count <party>, unless you go for <day>, in which case it's a no.
  - Definitely in, <party>. The only date that would rule it out is <day>.
  - <Party>, please. Away on <day> though, so nobody from here if it's then.
  - That's a yes for <party>, as long as it isn't <day>.
  - Can't do <day>. On any other day put down <party>.
who_is_coming_couple: [<other.name> and I will both be there., "Two here, me and <other.name>.", Yes from me and from <other.name>.]
who_is_coming_counted: ["I'm in! Coming with <other.first>, just us two.", "Yes please, <other.first> and I wouldn't miss it."]
who_is_coming_maybe:
  - Might manage it with a friend, but don't count on us.
  - Looks lovely, so sorry the three of us live too far away now!
  - Possibly, depends on shifts. Not a yes.
who_is_coming_yes: ["In! <Party>.", "Yes please, <party>.", "Lovely idea. Put down <party>.", "Wouldn't miss it. <Party>."]
who_is_coming_cancels:
  - So sorry, something's come up. Cross off everyone I put down.
  - Have to pull out, whatever the date. Nobody from our house.
  - Scratch my reply above, it's a no after all. Have fun!
who_is_coming_settles: ["Final numbers from here: <party>, any day.", "All sorted at last. It's <party>, definitely.", "To be clear, it will be <party>."]
who_is_coming_in_private:
  - We're in. I'll send you our numbers directly, <me.first>.
  - Yes! Still finding out how many, will message <me.first>.
  - Coming, with a crowd of unknown size. <me.first>, you'll hear from me.
who_is_coming_day_says:
  - I've booked the <matter> for <value>.
  - The <matter> is on <value>. Can't please everyone.
  - I've picked the day for the <matter>, and it's <value>.
  - For your count, the <matter> will be on <value>.
  - We're having the <matter> on <value>.
  - {only: brisk, text: "<Matter> is <value>."}
  - {only: warm, text: "You're the first to know, the <matter> is on <value>!"}
  - {only: formal, text: "I have settled on <value> for the <matter>."}
who_is_coming_day_revised:
  - I've had to move the <matter> to <value>.
  - There was a clash, so the <matter> is now on <value>.
  - New day for the <matter>, which is <value>.
who_is_coming_day_opener:
  - I'm ringing round about dates for the <about>.
  - Thanks for counting heads for the <about>. I'll get you the day.
  - No date for the <about> yet, but I'm close.
who_is_coming_day_excuse: [They had double-booked us., I wrote it on the wrong page of the diary., I misheard them on the phone.]
who_is_coming_day_reported: [that the <matter> is on <value>, that <host.first> is going for <value> for the <matter>]
who_is_coming_number_says:
  - For the <matter> we're <value> in all, me included.
  - Put my lot down as <value> for the <matter>, counting me.
  - Our total for the <matter> is <value>, and that has me in it.
  - I've asked everyone here about the <matter>. With me it makes <value>.
  - Including myself, there will be <value> from our side at the <matter>.
  - My party for the <matter> comes to <value> altogether, whichever day it is.
  - {only: brisk, text: "<Matter>: <value>, me included."}
  - {only: warm, text: "We can't wait for the <matter>! That's <value> from us, counting me."}
  - {only: formal, text: "We shall be <value> at the <matter>, myself among them."}
who_is_coming_number_revised:
  - Our number for the <matter> has changed. It's <value> in all, with me.
  - Make us <value> for the <matter>, me included.
  - After some reshuffling we're now <value> in total for the <matter>.
who_is_coming_number_opener:
  - I'm still pinning people down for the <about>.
  - You'll have our numbers for the <about> soon, promise.
  - Getting an answer out of my lot about the <about> is like herding cats.
who_is_coming_number_excuse: [I was counting for a different weekend., I got the wrong end of the stick., Nobody had actually told me that.]
who_is_coming_number_aside: [Should we bring anything?, I can give someone a lift., One of us doesn't eat fish.]
who_is_coming_query:
  - Work out how many are definitely coming to <it>, not counting <host.first> or me, and comment it on the Facebook post. Just the number, in digits.
  - <host.first> needs the headcount for <it>. Comment on the Facebook post with the figure in digits and nothing else. Firm yeses only, kids too, and leave out the two of us.
  - "final count for <it> please, as a comment on the FB post, digits only. everyone who's a definite for the day it's on, minus me and <host.first>"
  - I'm meant to be counting heads for <it>. Add up the definite guests as things stand (<host.first> and I aren't guests) and put only that figure, in digits, under the Facebook post.
