# A scene is up to four messages: the persona's `ask`, then `they`, `me` and their `last`. One sitting joins scenes of
# several rules, so each keeps to its own subject. The persona never promises to buy anything.
home_day_ok: [Ok, ok, OK, 👍, Ok x, Fine, Right, Yep, Okay, Sure, k]
home_day_thanks: [Thanks, Thank you, Thanks x, Ok thanks, Great, Oh good, Good, 👍, Thank you x]
home_day_dish:
  [dal, noodles, bean chilli, chickpea curry, tomato pasta, fried rice, tacos, lentil soup, baked potatoes, stir fry,
  couscous and veg, minestrone, wraps, mushroom rice, veg stew, falafel, gnocchi, spaghetti, sweet potato curry,
  tray of roast veg, burritos, noodle soup]
home_day_coming_home:
  - only: &commutes [not remote]
    they: <what time are you back|when are you home|eta|any idea when you're done><?|>
    me: <Usual|Normal time|Bit later than usual|Not sure yet>, <I think|couple of things to finish|will let you know>
  - only: *commutes
    ask: <Should be out on time|Nearly done here|Not much left to do><| today| for once>
    they: <ok|good|same|ok x>, <i'll be in before you|see you at home|i've got my keys>
  - only: *commutes
    ask: <Running|Going to be|Looks like I'll be> <10|15|20|25> <mins|minutes> <behind|late><|, sorry>
    they: <ok|no problem|thats fine|again? ok|thanks for saying>
  - only: *commutes
    they: <you still there|have you left|on your way yet|still at it><?|>
    me: <Not left yet|Still here|Soon>. <Waiting on someone|One more thing|Need to tidy up|Been a slow one>
  - only: *commutes
    they: <hows it going|hows your day been|you ok|good day><?|>
    me: <Long|Ok|Busy|Not bad|Bitty>. <Feet hurt|Tell you later|Didn't get much done|Bit of a headache>. You?
    last: <same|fine|nothing much|tired|ok, bit boring|better than yesterday>
  - only: [car, not remote]
    they: <roadworks|temporary lights|one lane shut> by <<home.park>|the bridge|the station> <btw|again|apparently>
    me: <Ok I'll go round|Still?|Thanks, will go the back way|Saw that earlier>
  - only: [not car, not remote]
    they: >-
      <home.transit> <says delays|app is showing delays|has diversions on>, <check before you leave|just so you know>
    me: <Ugh|Thanks|Ok will look|Might walk part of it>
  - only: &early [not chef, not musician, not retired]
    they: <i'll be|going to be|probably> <a bit late|later than i said|back after you>, <work|sorry|got held up>
    me: <home_day_ok>
  - only: *early
    ask: <When are you back|Are you on time today|What time do you finish><?|>
    they: <normal|usual i hope|not late|dont know yet>, <will text|going past <home.pharmacy> first>
  - only: *early
    they: phone's on <3..9>% <so dont worry if i go quiet|and no charger|fyi>
    me: <home_day_ok>
  - only: remote
    they: <are you stopping soon|have you been outside today|still at your desk><?|>
    me: <Soon|One more page|Went round the block at lunch|Nearly done>
  - only: &late [chef or musician]
    they: >-
      <might be in bed when you get in|i'll try and stay up|having a bath then bed>, <shattered|early start|long day>
    me: <Don't wait up|I'll be quiet|Ok x|Leave the hall light on>
  - only: *late
    ask: <Are you in|You home|Still up><?|>
    they: <yes|yep>, <on the sofa|doing emails|watching rubbish|ironing|on the phone to my cousin>
home_day_supper:
  - only: &eats_at_home [not chef, not musician]
    they: <home_day_dish> <ok|tonight|for dinner|later><?|>
    me: <Yes|Fine by me|Lovely|Yes please|Anything, I'm starving|If there's enough>
  - only: *eats_at_home
    ask: <What are we eating|Any thoughts on dinner|Is there a plan for food><?|>
    they: <was thinking|could do|got the stuff for|maybe> <home_day_dish>
    me: <home_day_ok>
  - only: *eats_at_home
    they: <can you cook|your turn to cook|ok if you do dinner><?|>
    me: <Yes|Ok|Can do>. <Home_day_dish> <probably|unless you object|if we've got the stuff>
    last: <fine|thanks|not too spicy|make extra for lunches|lovely>
  - only: *eats_at_home
    they: <the spinach|half a cabbage|that broccoli|the mushrooms|the open tin of tomatoes> <should get used|won't last>
    me: <Stir fry?|Put it all in a soup?|With pasta then|With rice?>
    last: <ok|yeah|that'll do|i'll see what else there is>
  - only: *eats_at_home
    ask: <Is there anything in|Have we got anything for dinner|Do we need food><?|>
    they: <not much|bits|enough>. <there's a tub in the freezer|i'll go to <home.corner_shop>|can do <home_day_dish>>
  - only: *eats_at_home
    they: <had a big lunch|had cake|ate late> so <not very hungry|i only want something small>
    me: <I'll do myself something|Ok I'll have toast|Soup then?|I haven't had much, I'll sort myself out>
  - only: *eats_at_home
    ask: <I'll cook|I can do dinner|Dinner's mine tonight>. <Home_day_dish> or <something on toast|whatever's left>?
    they: <first one|dont mind|either|whichever is quicker|you pick>
  - only: *eats_at_home
    they: <leftovers|freezer|fridge bits> <tonight|for dinner>, <sorry|cant think|hope thats ok|nothing exciting>
    me: <Suits me|That's fine|Is there bread?|Good, less washing up>
  - only: *eats_at_home
    they: <whoever's in first|first one back> <put the oven on|start the rice|chop an onion|get the tub out to thaw>
    me: <What are we having|For what?|What's it for>
    last: <you'll see|havent decided exactly|making it up|thing i saw online>
  - only: *eats_at_home
    ask: <Can we eat early|Can we eat a bit later|Can we do something quick><?|>
    they: <sure|ok|yes>. <home_day_dish><| then| ok?>
  - only: *eats_at_home
    they: <got|picked up|bought> <peppers|a squash|leeks|aubergines|tofu|green beans> at lunch, <reduced|on offer>
    me: <Ok, you cooking then?|Nice. Are you cooking?|Good. You making something?>
    last: <yes|suppose so|yep|if you wash up>
  - only: *late
    they: <made|did|had> <home_day_dish>, <yours is in the fridge|some left in the pan|saved you a bowl>
    me: <Thanks x|Might have it tomorrow|Good, haven't sat down|Had something here but thanks>
  - only: *late
    they: <have you eaten|did you get any dinner|will you want food><?|>
    me: <Bits|Hours ago|Sort of|Not properly>. <Toast will do|Don't make anything|Just tea when I'm in>
  - only: *late
    ask: <What did you have|Did you eat|Anything left from dinner><?|>
    they: <just toast|finished the soup|only a sandwich|cereal>, <sorry|couldnt be bothered|there's bread>
  - only: *late
    they: <ate already|i've had mine|didnt wait>. <there's rice if you want it|kitchen's a mess, leave it|nothing left>
    me: <home_day_ok>
home_day_house:
  - they: >-
      <out of|nearly out of|last of the> <tea|coffee|foil|soap|oil|toothpaste|rice|salt>, <i'll get some|on the list>
  - ask: Did the <washing|bedding|dark wash> dry<| in the end| ok>?
    they: <nearly|still damp|mostly|havent looked>
  - they: <where's|have you seen|did you move> <the tape measure|the big scissors|my blue jumper|the spare charger><?|>
    me: <Hall drawer?|Not me|Try the bedroom chair|No idea sorry|By the kettle last I saw>
  - they: <hall|bathroom|fridge|bedside> bulb's gone<| btw| again>
    me: <Should be one in the cupboard|I noticed|I'll look when I can|Screw or the other kind?>
  - they: <letter|envelope|some post> came for you, <on the table|by the door|looks like junk|nothing exciting>
    me: <home_day_thanks>
  - ask: <Can you|Could you> <put a wash on|strip the bed|take the recycling out|do the pans> <later|at some point>?
    they: <yes|ok|if i remember|was going to|did it last time but ok>
  - they: <saw|ran into> <home.neighbour> <earlier|on my way out>, <says hi|asked after you|got a cold|wanted a chat>
  - they: <need anything washed|anything for the wash|doing whites later, got any><?|>
    me: <What's on the chair|Just socks|No thanks|My grey top|Towels could do with it>
  - they: <episode|one more of the series|film> <later|before bed><?|>
    me: <If I stay awake|Maybe|A short one|Might just read|Yes>
  - ask: How's your <back|neck|knee|head> <today|now>?
    they: <bit better|same|fine|ok if i keep moving|forgot about it til you asked>
  - they: <bathroom sink|shower|kitchen sink> is <slow|draining slowly|smelling> <again|btw>
    me: <Will have a go at it on my day off|I know|There's some stuff under the sink>
  - they: <used the last of|finished|took> <your shampoo|the bananas|the nice crackers|the stamps>, <sorry|will replace>
    me: <That's ok|Noticed|Fine|Hm>
  - ask: <Remind me to|Don't let me forget to> <water the plants|charge my toothbrush|find my other glove|do my bag>
    they: <ok|will try|set an alarm|i'll forget too>
  - they: <need to be up|alarm's going> <20|30|40> mins earlier tomorrow, <sorry|warning you now|just so you know>
    me: <home_day_ok>
  - they: is the <tub|jar|bowl> <at the back of the fridge|on the top shelf> <yours|for anything><?|>
    me: <No, throw it out|That's my lunch|Don't know how old that is|Have it>
  - they: <anything for the list|doing the list, anything|what else do we need><?|>
    me: <Oats|Lemons|Onions|Sponges|Apples|Peanut butter>, <bin bags|pasta|tissues|batteries|frozen peas>
  - only: winter
    they: <did you turn|did you put> the heating <down|off>, <was freezing this morning|bedroom was cold>
    me: <No|Only by one|It's on the timer|Might have, sorry>
  - only: summer
    ask: Did we leave the <bedroom|kitchen|back> windows open?
    they: <just the small one|shut them|yes, blinds are down>
  - only: [owner, not winter]
    they: <pots need water|grass needs doing|hedge is over the path>, <not tonight|one of us should|i might do it later>
    me: <I know|Day off job|Ok|I'll have a look>
  - only: car
    they: <is my|did i leave my> <jacket|water bottle|book|umbrella> in the car<?|>
    me: <Back seat I think|Didn't see it|Will look|Yes>
home_day_dog:
  - they: <can you|will you|you ok to> do <my.dog.name>'s <last walk|late walk|walk later><?|>
    me: <Yes|Ok|Yes, just round the block|If you do the morning>
  - ask: <How long did|What walk did> <my.dog.name> get this morning?
    they: <<15..45> mins|just the block|round <home.park>|short one>, <seemed happy|lots of sniffing|pulled a lot>
  - they: >-
      <i'll take|taking|i can take> <my.dog.name> <out later|round before bed|out after food>, <need the air|come if
      you want>
    me: <home_day_thanks>
  - they: <where's|cant find|have you got> <my.dog.name>'s <lead|harness|towel|brush|ball>
    me: <On the hook?|By the door|Under my coat maybe|Not with me>
  - they: <my.dog.name> <left half of breakfast|ate grass again|was scratching a lot|barked at the bins> this morning
    me: <Keep an eye on it|Again?|Seemed fine to me|Did that last week too>
  - ask: Has <my.dog.name> had <the chew|the tooth stick|fresh water> today?
    they: <yes|not yet|think so|no, will do it>
  - they: <poo bags|dog treats|dog food> <getting low|nearly gone>, <i'll get more|added to the list|few days left>
  - they: <my.dog.name>'s <bed|blanket|towel> <stinks|needs a wash|is all hair>
    me: <I know|Hot wash|Not in with my things|Will do it on my day off>
  - ask: <Who's doing|Are you or me doing> <my.dog.name> in the morning?
    they: <me|you please|i can|you, i did today>
    me: <home_day_ok>
  - they: >-
      <met|saw> <the beagle|that big poodle|the new puppy|the two whippets> on the walk, <my.dog.name> <was good|was
      rude|ignored it all>
home_day_cat:
  - they: <did you feed|have you fed> <my.cat.name> <this morning|today><?|>
    me: <Yes|Half a pouch|Only biscuits|Yes, first thing>
  - ask: <Can you do|Your turn for> <my.cat.name>'s <tray|litter|water> <later|tonight>
    they: <ok|yep|fine|already did>
  - they: <my.cat.name> <wouldnt touch|only licked|left most of> <the new food|breakfast|the fish one>
    me: <Leave it down|Try the other box|Fussy|Will eat when hungry>
  - they: <litter|cat food> is <low|nearly gone>, <i'll get it|on the list|enough for <2..4> days>
  - they: <keep the bedroom door shut|dont leave the wardrobe open>, <my.cat.name> <was on my clothes|got in again>
    me: <Sorry|Ok|Wasn't me>
  - they: <my.cat.name> had me up at <4|5|half 4|half 5>, <did you not hear|so tired|you slept through>
    me: <Sorry|Didn't hear a thing|I heard>
home_day_child_morning:
  - only: &term [not summer or june or february, not saturday, not sunday, not public_holiday, not holiday_soon]
    ask: Did <my.child.name> <go in ok|get there on time|get off all right>?
    they: <yes|fine|eventually>, <bit slow with shoes|no fuss|had to go back for the bag|talked the whole way>
  - only: *term
    they: <couldnt find|no sign of> <my.child.name>'s <reading book|water bottle|pencil case|school jumper>
    me: <Sofa?|By the bed|Might still be at school|Kitchen table last night>
    last: <will look later|went without anyway|never mind>
  - only: *term
    ask: >-
      Did <my.child.name> take the <lunch from the fridge|snack I left out|signed slip|homework folder>?
    they: <yes|packed it|think so|yes, nearly missed it>
  - only: *term
    they: >-
      <my.child.name> <said|thought> it's <PE|library|music|show and tell> today<, is it|, is that right|. news to me>
    me: <Don't think so|Yes, sorry|Check the sheet on the fridge|Could be, they swapped it>
  - only: *term
    they: <my.child.name> <wanted to go over|got most of|was worried about> the <spellings|times tables|reading words>
    me: <We did them twice|Knew them last night|Good|Will do more later>
  - they: <my.child.name> <only ate half a banana|had two breakfasts|wouldnt eat the toast|spilt cereal everywhere>
    me: <Oh well|Ok|Growing I suppose|Was like that yesterday>
  - ask: >-
      Was <my.child.name> <tired|any happier|ok> this morning? <Took ages to settle|Heard <my.child.her> up in
      the night>
    they: <bit grumpy|fine once dressed|seems ok|yawning a lot>
  - ask: Found <a drawing|a stone|a note|a toy> from <my.child.name> in my <bag|pocket|coat>
    they: <aw|thought you might|keep it, you'll be asked|ha>
  - they: <my.child.name> is <nearly out of|on the last> clean <socks|trousers|pyjamas>
    me: <Some on the rack|Try the washing basket|I know|Bottom drawer>
  - ask: Did <my.child.name> <brush|do> <my.child.hers> teeth<?|>
    they: <says so|yes|sort of|yes, watched>
  - only: winter
    they: <my.child.name> <wouldnt wear|couldnt find|refused> the <hat|gloves|big coat|scarf>
    me: <Oh well|Again?|Not worth the fight>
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
    they: <club or normal time|is it club|straight from class or club> today<?|>
    me: <Club|Club, it's booked|Club til 5 at least>
    last: <ok i'll go|ok|right, will be there>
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
    they: <can you do|could you manage|any chance you can do> pick up<?| today|, i'm stuck>
    me: <Yes|Should be fine|Ok>, <from club|I'll go straight there|after work>
  - only: *early_finish
    ask: <I'll get|I can fetch> <my.child.her> <today|from club|on my way back>
    they: <great|thanks|oh good|ok. bag's heavy>
  - only: &holidays [summer, not june, not february, not saturday, not sunday, not public_holiday]
    they: <holiday club ends|club finishes> at <3.30|4|4.30> today, <i'll go|i'm getting <my.child.her>>
    me: <home_day_thanks>
  - only: *holidays
    they: >-
      <my.child.she>'s at <my.home_other_parent>'s <for the day|til about 4|this afternoon>, <i'll collect|i'm
      fetching>
    me: <Send a towel|Ok. Our turn next|Good>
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
    they: <who's doing|you or me for|can you do> <bath|bedtime|stories> <tonight|later><?|>
    me: <Me|I will|You do bath, I'll read|You please, I did last night>
  - only: partner
    ask: <my.child.name> needs <a hair wash|nails cutting|an early night|clean sheets> <tonight|btw>
    they: <ok|i know|good luck|i'll do it>
  - only: partner
    they: <will <my.child.name> eat|do you think <my.child.name> will eat> <the same as us|what we have>?
    me: <Some of it|Keep a bit plain|Do some cucumber as well|Did last time>
  - only: partner
    ask: <No|Let's not do> <tablet|telly|screens> for <my.child.name> <tonight|before dinner|after bath>
    they: <agreed|ok but you tell <my.child.her>|fine|already promised 20 mins sorry>
  - only: partner
    they: where did you get to in <my.child.name>'s book
    me: <The bit with the <boat|cave|fox|storm>|Chapter <3..14>|There's a sock marking it>
  - only: partner
    they: <my.child.name>'s room <is a tip|needs doing|has no floor>
    me: <Ten minute tidy before bed|I know|Not tonight|I'll do it with <my.child.her>>
  - only: partner
    they: <i told|promised> <my.child.name> <you'd play cards|you'd mend the model|we'd do the jigsaw> <later|sorry>
    me: <Ok|One go|If there's time|Thanks for that>
  - only: *term
    they: <my.child.name> still has <reading|spellings|the maths sheet> to do
    me: <I'll do it with <my.child.her>|Can be done at breakfast|Ok, before bed>
  - only: *term
    ask: Is <my.child.name>'s <PE kit|school jumper|other lunchbox> clean?
    they: <think so|will check|no idea|doubt it>
  - only: not partner
    they: >-
      <my.child.name> has had <pasta|soup and toast|rice and peas|a baked potato>. <Ate it all|Left some|Wanted
      seconds>
    me: <home_day_thanks>
  - only: not partner
    ask: <Nearly done|Shouldn't be too late|Hoping to get away on time>. <How's|Everything ok with> <my.child.name>?
    they: <Fine|Good as gold|Bit tired>. <Drawing|In the bath|Watching something|We are playing cards>
  - only: not partner
    they: <my.child.name> <wants to stay up for you|is asking when you are back|wants you to do the story>
    me: <Pyjamas and teeth first|Tell <my.child.her> not long|Ok if <my.child.she>'s in bed>
  - only: not partner
    they: <I have|Have> <folded the washing|done the dishes|put a wash on>. <my.child.name> <helped|did not help>
    me: <You didn't have to|Thank you|You're so good, thanks>
