# A scene is up to four messages: the persona's `ask`, then `they`, `me` and their `last`. A sitting has one scene,
# of the rule that its topic names. None settles dinner, which other routines may order, and the persona never
# promises to buy anything.
home_day_ok: [Ok, ok, OK, 👍, Ok x, Fine, Right, Yep, Okay, Sure, k]
home_day_thanks: [Thanks, Thank you, Thanks x, Ok thanks, Great, Oh good, Good, 👍, Thank you x]
home_day_coming_home:
  - only: &commutes [not remote]
    they: <what time are you back|when are you home|eta><?|>
    me: <Usual time I think|Bit later than usual|Not sure yet, will let you know>
    last: <ok|ok x|👍>
  - only: *commutes
    ask: <Should be out on time|Nearly done here|Not much left to do today>. You?
    they: <same|another half hour|nearly, see you at home|no, still loads>
  - only: *commutes
    ask: <Running|Going to be|Looks like I'll be> <10|15|20|25> <mins|minutes> late<|, sorry>
    they: <ok|no problem|thats fine|thanks for saying>
  - only: *commutes
    they: <have you left|on your way yet|you set off yet>?
    me: <Not yet|No>, <waiting on someone|one more thing to do|need to tidy up first>
    last: <ok|ok no rush|k>
  - only: *commutes
    they: <hows your day been|how was today>?
    me: <Long|Busy|Bitty>. <Tell you later|Didn't get much done|Bit of a headache>. Yours?
    last: <same|fine|ok, bit boring|better than yesterday>
  - only: [car, not remote]
    they: <roadworks|temporary lights|one lane shut> by <<home.park>|the bridge|the station> <btw|apparently>
    me: <Ok I'll go round|Thanks, will go the back way|Yes saw that earlier>
  - only: [not car, not remote]
    they: <home.transit> <says delays|app is showing delays>, check before you leave
    me: <Ugh, thanks|Ok will look|Might walk part of it then>
  - only: &early [not chef, not musician, not retired]
    they: <i'll be|going to be> <a bit late|later than i said>, <sorry|got held up>
    me: <How late?|By much?>
    last: <half an hour|20 mins maybe|dont know yet, will text>
  - only: *early
    ask: <When are you back|What time will you be in>?
    they: <normal time|usual i hope|not late, just going past <home.pharmacy> first>
    me: <home_day_ok>
  - only: *early
    they: have you got your keys? <might not be in before you|yours werent on the hook>
    me: <Yes|Yes, in my bag|Got them>
  - only: remote
    they: <are you stopping soon|nearly finished>?
    me: <Ten more minutes|Yes, one more thing|Nearly>
  - only: remote
    they: have you been outside today
    me: <Not yet|Only as far as the door|No>
    last: <go and get some air|thought not>
  - only: &late [chef or musician]
    they: might be in bed when you get in, <shattered|early start|long day>
    me: <Don't wait up|I'll be quiet|Ok, leave the hall light on>
  - only: *late
    ask: <Are you in|You home>?
    they: <yes|yep>, <on the sofa|doing emails|ironing|on the phone to my cousin>
    me: <Ok, see you in a bit|Won't be too long>
home_day_kitchen:
  - they: is the <tub|jar|bowl> <at the back of the fridge|on the top shelf> yours?
    me: <No, throw it out|Yes, leave it please|Yes but it's old, get rid>
    last: <ok|right|👍>
  - they: <doing the list, anything?|anything for the list>
    me: <Oats|Lemons|Onions|Sponges|Apples|Peanut butter> and <bin bags|pasta|tissues|batteries|frozen peas>
    last: <ok|added|got it>
  - they: <nearly out of|we're low on> <tea|coffee|foil|oil|rice|salt>
    me: <Is there none in the top cupboard?|Thought there was a spare?>
    last: <no i looked. its on the list|not any more|will have another look>
  - ask: Did you <get any lunch|manage to eat anything> today?
    they: <sandwich about 2|yes, soup|only a banana|yes, late though>
  - they: <finished|had the last of> <the bananas|the nice crackers|the jam|the juice> this morning, sorry
    me: <That's ok|I noticed|Put it on the list>
  - they: did you take my <lunchbox|flask|travel mug>?
    me: <No|Not me>. <Is it on the drainer?|Try behind the toaster>
    last: <will look|didnt look there>
  - ask: Did I put the <bread|jam|juice> away this morning?
    they: <no, i did|yes|didnt see it out so yes>
  - they: <freezer drawer|top of the freezer> is all iced up
    me: <Needs defrosting|I know, it'll have to be defrosted>
    last: <not today|day off job|ugh>
  - they: can you rinse your <bowl|mug|pan> in the mornings
    me: <Sorry, was rushing|I meant to|I usually do>
    last: <ok|hm|just saying>
  - ask: Where does the <grater|sieve|big jug|tin opener> live now?
    they: <bottom drawer|behind the pans|cupboard by the sink>, <i moved things|same as always>
  - they: do you want to keep all these <jars|plastic tubs|paper bags>
    me: <Keep two or three|No, recycle them|Just the big ones>
    last: <ok|will do>
  - ask: <Did you like|What did you think of> the new <coffee|tea|bread>?
    they: <prefer the old one|its ok|couldnt tell the difference>
    me: <Same|Fair enough|Ok, good to know>
  - they: <fridge|kitchen> smelled odd this morning
    me: <Did you find what it was?|Of what?>
    last: <old onion. gone now|half a cabbage i think|something in the veg drawer, threw it out>
  - ask: Have we got <any foil|any stock cubes|a spare sponge|any mustard>?
    they: <dont think so|yes, at the back|not sure, will look>
  - they: kettle needs descaling
    me: <Is there any vinegar?|Have we got the stuff?>
    last: <think so|under the sink|no, i'll add it>
  - only: *late
    they: <have you had a break|did you get to sit down>?
    me: <Ten minutes|Not really|Hours ago>
    last: <drink some water|poor you|ok. nearly there>
home_day_house:
  - ask: Did the <washing|bedding|dark wash> dry<| in the end| ok>?
    they: <nearly|still damp|mostly|havent looked>
  - they: have you seen <the tape measure|the spare charger|my sunglasses case|the little screwdriver>?
    me: <Hall drawer I think|Try the bedroom shelf|By the kettle last I saw>
    last: <ok will look|thanks|thought i looked there>
  - they: <hall|bathroom|bedside> bulb's gone, have we got a spare
    me: <Should be one in the cupboard|Don't think so|Try the box under the sink>
    last: <ok|right>
  - they: <a letter|an envelope> came for you, <on the table|by the door>
    me: <Anything interesting?|Does it look important?>
    last: <no, looks like junk|doubt it|cant tell>
  - ask: <Can you|Could you> <put a wash on|strip the bed|take the recycling out> <later|at some point>?
    they: <yes|ok|was going to|did it last time but ok>
    me: <Thanks|Thank you|Thanks x>
  - they: <saw|ran into> <home.neighbour> <earlier|on my way out>, <says hi|asked after you>
    me: <Oh nice|That's nice|Say hi back next time>
  - they: <need anything washed|anything for the wash>?
    me: <What's on the chair|Just socks|No thanks|My grey top please>
    last: <ok|👍>
  - they: <fancy an episode|want to watch something> <later|before bed>?
    me: <If I stay awake|Maybe|Something short|Might just read>
    last: <ok|see how you feel>
  - ask: <Did you sleep ok|Did you get back to sleep>? <Heard you get up|You were tossing about>
    they: <not really|eventually|sort of. sorry if i woke you>
  - they: <bathroom sink|shower|kitchen sink> is draining slowly<| again>
    me: <I noticed. Is there any of that unblocker left?|Have we still got a plunger?>
    last: <think so|will look|no idea>
  - ask: <Remind me to|Don't let me forget to> <water the plants|charge my toothbrush|cut my nails>
    they: <ok|will try|set an alarm|i'll forget too>
  - they: need to be up <20|30|40> mins earlier tomorrow, <sorry|warning you now>
    me: <Ok|That's fine|Ok, just the one alarm please>
  - they: whose is the <black cable|little key|old charger> in the hall drawer
    me: <Thought it was yours|Not mine>
    last: <no. leaving it there then|huh>
  - ask: Did I leave the <bathroom|bedroom|hall> light on this morning?
    they: <yes, turned it off|dont think so|didnt notice>
  - they: <can i borrow|ok if i borrow> your <headphones|umbrella|small backpack> tomorrow
    me: <Yes|Sure|Go ahead>
    last: <thanks|thanks x>
  - only: winter
    they: did you turn the heating down? <was freezing this morning|bedroom was cold>
    me: <No|Only by one|No, it's on the timer|Might have, sorry>
  - only: summer
    ask: Did we leave the <bedroom|kitchen|back> windows open?
    they: <just the small one|no i shut them|yes, blinds are down though>
  - only: [owner, not winter]
    they: <grass needs doing|hedge is over the path|front needs weeding>
    me: <I know. Not today though|Day off job>
    last: <no|agreed|i might make a start>
  - only: car
    they: <is my|did i leave my> <jacket|water bottle|book|umbrella> in the car?
    me: <Back seat I think|Didn't see it|Will look>
home_day_dog:
  - they: <can you|will you|you ok to> do <my.dog.name>'s <last walk|late walk|walk later><?|>
    me: <Yes|Ok|Yes, just round the block|If you do the morning>
  - ask: Did <my.dog.name> get a walk this morning?
    they: <yes, <15|20|30|40> mins|just the block|yes, round <home.park>>, <lots of sniffing|pulled a lot>
  - they: i'll take <my.dog.name> <out later|round before bed>, want to come?
    me: <Maybe, see how tired I am|Yes if it's a short one|Not today, you go>
  - they: where's <my.dog.name>'s <lead|harness|towel|brush|ball>
    me: <On the shelf in the hall|By the door|Under my coat maybe>
    last: <ok|thanks>
  - they: <my.dog.name> <left half of breakfast|ate grass again|was scratching a lot|barked at the bins> this morning
    me: <Keep an eye on it|Again?|Seemed fine to me|Did that last week too>
  - ask: Has <my.dog.name> had <the chew|the tooth stick|fresh water> today?
    they: <yes|not yet|think so|no, will do it>
  - they: <poo bags|dog treats> are <getting low|nearly gone>
    me: <Can you get some?|Can you put them on the list?>
    last: <yep|ok|will do>
  - they: <my.dog.name>'s <bed|blanket|towel> <stinks|needs a wash|is all hair>
    me: <I know|Put it on a hot wash|Don't wash it with my things>
  - ask: <Who's doing|Are you or me doing> <my.dog.name> in the morning?
    they: <me|you please|i can|you, i did today>
    me: <home_day_ok>
  - they: met <the beagle|that big poodle|the new puppy> on the walk
    me: Did <my.dog.name> behave?
    last: <very good|no, barked|mostly|took no notice>
home_day_cat:
  - they: <did you feed|have you fed> <my.cat.name> <this morning|today><?|>
    me: <Yes|Half a pouch|Only biscuits|Yes, first thing>
  - ask: <Can you do|Your turn for> <my.cat.name>'s <tray|litter|water> <later|tonight>
    they: <ok|yep|fine|already did>
  - they: <my.cat.name> <wouldnt touch|only licked|left most of> <the new food|breakfast|the fish one>
    me: <Leave it down|Try the other box|Fussy|Will eat when hungry>
  - they: <litter|cat food> is <low|nearly gone>
    me: <How long will it last?|Enough for now?>
    last: <2..4> days or so, i'll get more
  - they: can you keep the <bedroom door|wardrobe> shut, <my.cat.name> <was on my clothes|got in again>
    me: <Sorry|Ok|Thought I had>
  - they: <my.cat.name> had me up at <4|5|half 4|half 5>, did you not hear
    me: <No, sorry|Didn't hear a thing|I heard something and went back to sleep>
home_day_child_morning:
  - only: &term [not summer or june or february, not saturday, not sunday, not public_holiday, not holiday_soon]
    ask: Did <my.child.name> <go in ok|get off all right>?
    they: <yes, no fuss|yes, talked the whole way|eventually, bit slow with shoes|yes but had to go back for the bag>
  - only: *term
    they: <couldnt find|no sign of> <my.child.name>'s <reading book|water bottle|pencil case|school jumper>
    me: <Sofa?|By the bed|Might still be at school|Kitchen table last night>
    last: <will look later|went without anyway|never mind>
  - only: *term
    ask: >-
      Did <my.child.name> take the <lunch from the fridge|snack I left out|signed slip|homework folder>?
    they: <yes|packed it|think so|yes, nearly missed it>
  - only: *term
    they: <my.child.name> says it's <PE|library|music|show and tell> today, is that right?
    me: <Don't think so|Yes, sorry, forgot to say|Check the sheet on the fridge|Could be, they swapped it>
  - only: *term
    they: <my.child.name> was worried about the <spellings|times tables|reading words>
    me: <Knew them fine last night|We did them twice, should be ok|Will do some more later>
  - they: <my.child.name> <only ate half a banana|wouldnt eat the toast|hardly had any breakfast>
    me: <Oh well|Will be starving later|Was like that yesterday>
  - ask: How was <my.child.name> this morning? <Took ages to settle|Heard <my.child.her> up in the night>
    they: <bit grumpy|fine once dressed|seems ok|yawning a lot>
  - ask: Found <a drawing|a stone|a note|a toy> from <my.child.name> in my <bag|pocket|coat>
    they: <aw|thought you might|keep it, you'll be asked|ha>
  - they: has <my.child.name> got any more clean <socks|trousers|pyjamas>?
    me: <Some on the rack|Try the airing cupboard|Bottom drawer>
    last: <ok|thanks>
  - ask: Did <my.child.name> <brush|do> <my.child.hers> teeth<?|>
    they: <says so|yes|sort of|yes, watched>
  - only: winter
    they: <my.child.name> <wouldnt wear|refused> the <hat|gloves|big coat|scarf>
    me: <Oh well|Will get cold then|Not worth the fight>
  - only: summer
    ask: Has <my.child.name> got <sun cream on|a hat|the big water bottle>?
    they: <yes|yep|already thought of it>
home_day_child_fetching:
  - only: *term
    ask: <You're|Are you still|Is it you> <getting|fetching|picking up> <my.child.her> <today|later>?
    they: <yes|yep|yes, from club|yes, about <4.30|5|5.15>>
  - only: *term
    they: <i'll do|i can do|i'm on> pick up, <should be there by|aiming for|about> <4.45|5|5.10|5.20>
    me: <home_day_thanks>
  - only: *term
    they: <is it club|is <my.child.she> at club> today?
    me: <Yes|Yes, it's booked|Yes, til 5 at least>
    last: <ok i'll go|right, will be there>
  - only: *term
    ask: When you get <my.child.her> can you <look in lost property|ask about the trip|bring the other coat home>
    they: <ok|will try|if there's time|yes>
  - only: *term
    they: >-
      <my.home_other_parent> <is walking them both back|is doing pick up for us|offered to get them>, <i'll fetch from
      there|i said yes>
    me: <That's kind|We owe them one|Ok good>
  - only: &early_finish [not summer or june or february, not saturday, not sunday, not public_holiday, not holiday_soon,
      teacher or electrician or hr_manager or bus_depot_supervisor]
    they: <can you do|could you manage|any chance you can do> pick up today?
    me: <Yes|Should be fine|Ok>, <I'll go straight there|I'll go after work>
  - only: *early_finish
    ask: <I'll get|I can fetch> <my.child.her> <today|from club|on my way back>
    they: <great|thanks|oh good|ok. bag's heavy>
  - only: &holidays [summer, not june, not february, not saturday, not sunday, not public_holiday]
    they: <holiday club ends|club finishes> at <3.30|4|4.30> today, <i'll go|i'm getting <my.child.her>>
    me: <home_day_thanks>
  - only: *holidays
    they: <my.child.she>'s at <my.home_other_parent>'s <for the day|til about 4>, i'll collect
    me: <Thanks|Ok. Our turn next|Good>
  - only: *holidays
    ask: What are they doing at <holiday club|club> today?
    they: <dens|painting|sports i think|some sort of play|cooking>. <i'll pick up|i'm on pick up>
  - only: &no_school [saturday or sunday or public_holiday or holiday_soon]
    ask: <What are you two doing|Any plans for|What's the plan for> today?
    they: <library maybe|<home.park> if it's dry|not much|shopping, then see|swimming if there's room>
  - only: *no_school
    they: <my.child.she>'s with me <today|all day|til you're back>, <no need to rush|we'll find something to do>
    me: <home_day_thanks>
home_day_child_evening:
  - only: partner
    they: <who's doing|you or me for> <bedtime|stories> <tonight|later>?
    me: <Me|I'll do it|You please, I did last night>
    last: <ok|fine>
  - only: partner
    ask: <my.child.name> needs <a hair wash|nails cutting|an early night|clean sheets> <tonight|btw>
    they: <ok|i know|good luck|i'll do it>
  - only: partner
    they: has <my.child.name> grown? those <pyjamas|trousers> are halfway up the leg
    me: <I thought that too|Must have|Or they shrank in the wash>
  - only: partner
    ask: <No|Let's not do> <tablet|telly|screens> for <my.child.name> <tonight|before dinner|after bath>
    they: <agreed|ok but you tell <my.child.her>|fine|already promised 20 mins sorry>
  - only: partner
    they: where did you get to in <my.child.name>'s book
    me: <The bit with the <boat|cave|fox|storm>|Chapter <3..14>|There's a sock marking it>
  - only: partner
    they: <my.child.name>'s room <is a tip|needs tidying|is a mess again>
    me: <Ten minute tidy before bed|I know|Can't face it today|I'll do it with <my.child.her>>
  - only: partner
    they: i told <my.child.name> <you'd play cards|you'd mend the model|you'd help with the jigsaw> later
    me: <Ok|Ok, not for long though|If there's time>
  - only: *term
    they: <my.child.name> still has <reading|spellings|the maths sheet> to do
    me: <I'll do it with <my.child.her>|Can be done at breakfast|Ok, before bed>
  - only: *term
    ask: Is <my.child.name>'s <PE kit|school jumper|other lunchbox> clean?
    they: <think so|will check|no idea|doubt it>
  - only: not partner
    they: <my.child.name> has had <a snack|some fruit|a drink and a cracker>. <Was starving|Wanted more>
    me: <Thanks|Ok thanks|Thank you>
  - only: not partner
    ask: <Nearly done|Shouldn't be too late|Hoping to get away on time>. How's <my.child.name>?
    they: <Fine|Good as gold|Bit tired>. <Drawing|Watching something|We are playing cards>
  - only: not partner
    they: <my.child.name> <wants to stay up for you|wants you to do the story>
    me: <Ok, pyjamas and teeth first|Tell <my.child.her> yes|Ok if <my.child.she>'s ready for bed>
  - only: not partner
    they: <I have|Have> <folded the washing|done the dishes|put a wash on>. <my.child.name> <helped|did not help>
    me: <You didn't have to|Thank you|You're so good, thanks>
home_day_topics:
  - {only: partner, topic: coming_home}
  - {only: partner, topic: coming_home}
  - {only: partner, topic: kitchen}
  - {only: partner, topic: house}
  - {only: [partner, not retired], topic: work}
  - {only: [partner, dog], topic: dog}
  - {only: [partner, cat], topic: cat}
  - {only: children, topic: child}
  - {only: children, topic: child}
home_day_work:
  - they: how did you get on with <project>
    me: <Barely touched it|Got a bit done|Slow>. <peer.first> <kept needing things|had questions all afternoon>
    last: <tomorrow then|oh well|thought that might happen>
  - they: did you get to talk to <boss.first>
    me: <Two minutes, in passing|No, never free at the same time|Yes, it was fine actually>
    last: <tell me later|ok. want to hear when youre in>
  - ask: Still need to <chore> and then I'm done
    they: cant that wait
    me: <I said that yesterday|Not really|Probably but it'll bug me>
  - ask: <Most of today|The whole afternoon> went on the <document>
    they: is it finished at least
    me: <Nearly|No|Finished enough>
  - they: <you were miles away this morning|you seemed stressed earlier>, is it work
    me: Just <project>. <It'll pass|Too many loose ends|Nothing actually wrong>
    last: <ok x|ok. say if its more than that>
  - ask: <peer.first> says hello
    they: <which one is that again|is that the one i met>
    me: <peer.title>. <You met once|You talked for ages that time>
    last: <oh yes! hello back|right. hi back>
  - they: <better day?|any better today?>
    me: <A bit|Yes actually>. <peer.first> <took something off me|helped with the <document>>
    last: <good|oh good x>
  - ask: Remind me <in the morning|tomorrow> that I have to <chore>
    they: <put it in your phone|i will forget too|ill try>
    me: <home_day_ok>
  - they: are you going to be working tonight
    me: <Only reading through the <document>|No. Might look at one thing for <project>|Not if I can help it>
    last: <ok|hmm|ok good>
  - ask: <boss.first> asked about <project> just as I was <finishing|packing up|winding down>
    they: <of course|how long will that be>
    me: <Quick one I hope|Said I'd answer tomorrow>
