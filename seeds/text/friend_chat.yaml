# Messages are numbered in order, each from `they` or `me`. Any friend may be the speaker, so none has a fixed history.
friend_chats:
  - they1: Finished that <lighthouse novel|book about the con man|enormous family saga> you lent me. <I have complaints|I need to talk about the ending>
    me2: <The letter?? I threw it across the room|I've been waiting weeks for this. Go>
    they3: <400 pages and nobody thought to just ASK her|I cried on public transport and I blame you>
    me4: <I know. I KNOW. Want the sequel?|And yet you finished it. There's a second one>
    they5: <Obviously|Give me a month to recover>
  - they1: Got <an interview|a presentation to the whole department|my review> <soon.on> and I feel sick
    me2: <You always feel sick and then you're brilliant|Want to run through it on the phone first?>
    they3: <Can I ring you the night before and just say it all at you|I might need ten minutes of being told I'm fine>
    me4: <Any time|Course. I'll do my stern face>
  - me1: What was the name of that <dumpling place|little wine bar|place with the flatbreads> you took me to? <Down some steps|Blue door, no sign>
    they2: <Juno's|The Understair|Pomelo>. <Don't tell anyone, it's getting busy|Go early, they don't book>
    me3: <That's it, thank you. It was driving me mad|I was nowhere near>
  - they1: Just <waved back at someone who was waving at the person behind me|said "love you" to the plumber|walked into a glass door in front of a full café>
    me2: <Oh no. You'll have to move|And how did you style it out>
    they3: <I apologised and left at speed|I'm looking into a new identity>
  - they1: Do you have <a drill|a big suitcase|a sleeping bag|a stepladder> I could borrow?
    me2: <Somewhere, yes. Give me a day to dig it out|Yep, hall cupboard, under everything else I own>
    they3: <Hero. No rush|Thank you! I'll return it within the decade>
  - me1: <Haven't heard from you in a bit|You crossed my mind today>. How are things, really?
    they2: <Bit flat, honestly. Nothing wrong, just tired of everything being admin|Up and down. Work's a lot and I'm not sleeping>
    me3: <I'm sorry. Want company or want leaving alone?|That sounds wearing. Shall I ring?>
    they4: <A call would be nice actually. Not today, but soon|It helps that you asked. I'll shout when I surface>
    me5: <Whenever you like x|I'll hold you to it>
  - they1: Ran <5|7|10>k <without stopping|and didn't hate it>. <Telling everyone|Please be impressed>
    me2: <Very impressed. I got out of breath changing a duvet cover|Look at you! How are the knees?>
    they3: <Stairs are now a two-handed job|Currently lying on the floor, but victoriously>
  - they1: Settle something. Is <soup a meal|a cardigan a jacket|it rude to read at the table>
    me2: <Yes, obviously|Absolutely not|Depends who's asking>
    they3: <Interesting. That's going in the file|I'm screenshotting this for an argument I'm losing>
  - me1: Made your <lentil thing|flatbreads|peanut noodles>. <Why does it never look like yours|No flavour at all, what did I do>
    they2: <How much salt|Did you follow it or did you "follow" it>
    me3: <I may have eyeballed it|I made a few substitutions>
    they4: <Do it exactly as written once, then you can have ideas|Lime and more salt. Fixes most things>
  - they1: Found a photo of us from <years ago|that awful fancy dress party|the camping disaster>. <Your HAIR|Why did nobody stop us>
    me2: <Burn it|I remember thinking I looked great>
    they3: <Too late, it's my lock screen|Saving it for your next big birthday>
  - they1: Need something to watch. <Nothing sad, nothing with subtitles, I'm ironing|Brain off please>
    me2: <The one where they restore old clocks|That pottery contest|The detective on the ferry>. <Trust me|Give it two episodes>
    they3: <If this is boring I know where you live|Sounds terrible. Starting now>
  - they1: Sorry, <just saw I never answered you the other week|I replied to you in my head ages ago>
    me2: <Ha, I don't even remember what I asked|No harm done, I do it constantly>
    they3: <Well the answer's yes|This is why we're still friends>
  - me1: They're playing <that song you ruined for me|the song from your kitchen dance> in <home.grocer>
    they2: <Do the arms|I hope you're showing it proper respect>
    me3: <Did a small version by the tins|A member of staff has noticed>
  - they1: Opinion needed. <Green|Orange|Purple> <coat|boots|glasses>, half price, no returns
    me2: <Have you thought about it more than twice?|Would you want it at full price?>
    they3: <Yes|...yes>
    me4: <Then you know what to do|Buy. I'll take the blame>
  - they1: Someone through my wall has taken up <the saxophone|tap dancing|what I can only assume is bowling>
    me2: <Any good?|Is there progress at least>
    they3: <No|There's commitment, I'll give them that>
  - they1: How do I say "<I already told you this twice|that is not my job|no>" but for work
    me2: "\"<Happy to talk it through, but I don't think I'm the right person to take this further|I think we've covered this, but shout if something's changed>\""
    they3: <Oh that's cold. Sent|You frighten me sometimes. Thank you>
  - me1: Saw <a man walking a ferret|a van with your name on it, spelt wrong|a pigeon get on the train and off at the next stop> and thought of you
    they2: <I'm choosing to be flattered|As you should>
  - they1: Is your dentist any good? Mine's <retired|got a four-month wait>
    me2: <home.dentist>. <Gentle, and they don't ask questions while your mouth's full|Yes. Runs late but never lectures>
    they3: <Sold|Ringing them before I lose my nerve>
  - they1: <Day 4 of this cold|Done something to my back putting on a sock>. <I've watched everything|I am so bored>
    me2: <Poor you. Need anything dropping round?|Oh no. Have you got food in?>
    they3: <I'm stocked up, I just want an audience|All fine, only complaining. Send gossip>
    me4: <The best I have is that <home.neighbour> has a new doormat|I'll go and cause some>
  - they1: Signed up for <a pottery class|beginners' Italian|a choir|life drawing>. First one's <soon.near>
    me2: <Love this. What brought it on?|Since when!>
    they3: <Saw my screen time|Wanted to be bad at something on purpose>
    me4: <I expect a full report|Good reason. Go and be terrible>
  - me1: Thanks for <listening to me go on|the pep talk> the other day. <I did the thing, and it was fine|You were right, annoyingly>
    they2: <Could I have that printed on a mug|Any time. Told you it was smaller than it looked>
  - they1: <No need to reply, just|Don't answer this, only> <wanted someone to know I cleaned the oven|reporting that I have finally been to the post office|recording that I was early for something>
  - they1: The <plant|cutting> you gave me has <a new leaf|gone yellow|doubled in size>. What do I do
    me2: <Nothing. Whatever happens, do less|Leave it alone and don't make eye contact>
    they3: <That I can manage|Finally, advice I can follow>
  - they1: Locked out. <Sitting on the step with a bag of frozen peas|In my slippers>
    me2: Oh no! <Is anyone coming?|Want to come and wait here?>
    they3: <Spare key's on its way, twenty minutes. Just needed a witness|Wait. They're in my other pocket. Tell no one>
  - me1: Podcast for you, the one about <the stolen violin|the town that moved|competitive birdwatching>. <Skip the first five minutes|Episode three is unbelievable>
  - they1: Sat next to a stranger at <a birthday dinner|a work do|a housewarming> last night and got a full hour on <cold showers|their loft conversion|a dream they'd had>
    me2: <Did you get to speak at all|Any questions for you?>
    they3: <I was asked if I was going to finish my chips|I said "wow" eleven times>
