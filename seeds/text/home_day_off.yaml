# Scenes as in home_day.yaml. The partner is out, with the child and the dog if there are any.
home_day_off_out:
  - they: <near|passing|outside> <<home.bakery>|<home.deli>|<home.corner_shop>>, <want anything|need anything>?
    me: <Bread if there is any|No thanks|Something for breakfast|Just whatever looks good>
    last: <ok|👍>
  - they: can you check if there's any <rice|flour|oil|coffee> left
    me: <Only a bit|None|Hardly any>
    last: <ok i'll get some|thanks, thought so>
  - ask: <Where did you get to|Where are you|Didn't hear you go. Where are you>?
    they: <<home.park>|library|<home.hardware>|just walking>, i did say
    me: <Sorry, didn't hear|Oh yes|Ok>
  - they: <machine should be done|wash will have finished>, <can you hang it up|can you get it out>
    me: <Will do|In a minute|Already have|It says <4..19> mins left, will do it then>
    last: <thanks|thanks x>
  - ask: <Going to vacuum|Tidying up a bit>. Ok to move your <pile of papers|things off the chair>?
    they: <yes, put it all on my side|ok but dont throw anything out|yes fine|leave it i'll do it>
  - they: <so busy out|big queue here>, <taking ages|should have come earlier>
    me: <Glad I stayed in|No rush|Oh no>
  - ask: <Do we still want|Are you keeping> <the old kettle box|these jars|the broken umbrella>?
    they: <no, get rid|yes for now|dont care|wait til i'm back>
  - they: did i leave my <wallet|list|other bag> <on the table|in the kitchen|by the door><?|>
    me: <Yes|It's here|Yep>
    last: <ugh. i'll manage|ok as long as its not lost|thought so>
  - ask: <Having a lie down|Might have a nap>, <have you got keys|you've got a key>?
    they: <yes|yep|think so. yes>
home_day_off_child:
  - they: <my.child.name> wants <a comic|a snack|to spend pocket money>, ok?
    me: <Fine|Up to you|Something small|Go on then>
  - ask: How's <my.child.name>?
    they: <fine|moaning about walking|collecting sticks|chatty|hungry again|on the scooter, miles ahead>
  - they: bumped into <my.home_other_parent>, <kids are playing|having a quick chat>
    me: <Say hi from me|Oh nice>
  - they: >-
      <my.child.name> <fell over|tripped|came off the wall>, <grazed knee|muddy all down one side|bit of a cry>. fine
    me: <Oh no|Poor thing|Hug from me>
  - ask: Has <my.child.name> got <a jumper|water|a hat>?
    they: <yes|no. we'll cope|yes, i'm carrying everything>
  - they: <my.child.name> says dont move <the den|the bricks|the drawing on the table>
    me: <I haven't|Wouldn't dare|Ok|Only moved things a bit>
home_day_off_dog:
  - they: <my.dog.name> <found a puddle|is filthy|has been in something>, <towel by the door please|sorry in advance>
    me: <home_day_ok>
  - ask: Has <my.dog.name> had a <proper run|good walk|drink>?
    they: <yes|not yet|sort of|yes, worn out>
  - they: <my.dog.name> <is being very slow|wants to say hello to everyone|keeps pulling>
    me: <As usual|Same with me last time|Good luck>
  - they: did i leave <my.dog.name>'s <ball|long lead|treat bag> there?
    me: <Yes, by the door|Yes, on the table>
    last: <oh well|thought so>
home_day_off_back:
  - they: <back in|home in|be about> <20|30|40|45> <mins|minutes>
    me: <home_day_ok>
  - ask: <How long will you be|When are you back|Back soon><?|>
    they: <half an hour|not long|an hour maybe|one more stop|heading back after this>
  - ask: <Shall I make|Want> <tea|coffee> for when you're in?
    they: <yes please|no thanks|ooh yes|just had one, thanks>
  - they: <might go the long way|going to stop for a coffee|one more shop then home>
    me: <No rush|Ok|Take your time|Enjoy>
  - they: back soon, can you <listen for the door|let me in>? hands are full
    me: <Yes|Will do|Ok, knock loudly>
