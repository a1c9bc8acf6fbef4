# Scenes as in home_day.yaml. The partner is out, with the child and the dog if there are any.
home_day_off_out:
  - they: <near|passing|outside> <<home.bakery>|<home.deli>|<home.corner_shop>>, <want anything|need anything><?|>
    me: <Bread if there is any|No thanks|Something for lunch|Just whatever looks good>
  - they: <can you check if|look and see if> <there's rice|there's any flour|there are onions> <left|in>
    me: <A bit|None|Loads|Not enough>
    last: <ok|thanks|right>
  - ask: <Where did you get to|Where are you|Didn't hear you go. Where are you><?|>
    they: <<home.park>|library|<home.hardware>|just walking|bottle bank>, <wont be long|i did say|needed some air>
  - they: <machine should be done|wash will have finished>, <can you hang it up|can you get it out|could you do it>
    me: <Will do|In a minute|Already have|It says <4..19> mins>
  - ask: <Going to vacuum|About to do the bathroom|Changing the bed>. <Ok to move your pile|Are these papers rubbish>?
    they: <put it all on my side|dont throw anything out|yes fine|leave it i'll do it>
  - they: <so busy out|big queue here>, <taking ages|should have come earlier|oh well>
    me: <Glad I stayed in|No rush|Mm>
  - ask: <Do we still want|Can I throw out|Are you keeping> <the old kettle box|these jars|the broken umbrella>?
    they: <get rid|keep for now|dont care|wait til i'm back>
  - they: did i leave my <wallet|list|other bag> <on the table|in the kitchen|by the door><?|>
    me: <Yes|It's here|Yep>
    last: <ugh. i'll manage|ok as long as its not lost|thought so>
  - ask: <Having a lie down|Going to read for a bit|Getting in the shower>, <have you got keys|you've got a key?>
    they: <yes|yep|think so. yes>
home_day_off_child:
  - they: <my.child.name> wants <a comic|a snack|to go on the swings|to spend pocket money>, <ok?|said maybe>
    me: <Fine|Up to you|If it's quick|Go on then>
  - ask: <How's|Everything ok with> <my.child.name>?
    they: <fine|moaning about walking|collecting sticks|chatty|hungry again|on the scooter, miles ahead>
  - they: <saw|bumped into> <my.home_other_parent>, <kids are playing|asked about a playdate|cant get away>
  - they: >-
      <my.child.name> <fell over|tripped|came off the wall>, <grazed knee|muddy all down one side|bit of a cry>. fine
    me: <Oh no|Poor thing|Hug from me>
  - ask: Has <my.child.name> got <a jumper|water|proper shoes on>?
    they: <yes|no. we'll cope|i'm carrying everything>
  - they: <my.child.name> says <dont touch the den|dont tidy the bricks|leave the drawing on the table>
    me: <Haven't|Wouldn't dare|Ok|I've only moved it a bit>
home_day_off_dog:
  - they: <my.dog.name> <found a puddle|is filthy|has been in something>, <towel by the door please|sorry in advance>
    me: <home_day_ok>
  - ask: Has <my.dog.name> had a <proper run|good walk|drink>?
    they: <yes|not yet|sort of|yes, worn out>
  - they: <my.dog.name> <is being very slow|wants to say hello to everyone|keeps pulling|is being good for once>
  - they: <forgot|didnt bring> <the treats|the ball|the long lead>, <my.dog.name> <has noticed|doesnt mind>
home_day_off_back:
  - they: <back in|home in|be about> <20|30|40|45> <mins|minutes>
    me: <home_day_ok>
  - ask: <How long will you be|When are you back|Back soon><?|>
    they: <half an hour|not long|an hour maybe|one more stop|heading back after this>
  - ask: <Shall I make|Want> <a sandwich|some soup|toast|tea> for when you're in?
    they: <yes please|no ta|ooh yes|had something, thanks>
  - they: <might go the long way|going to stop for a coffee|one more shop then home>
    me: <No rush|Ok|Take your time|Enjoy>
  - they: <will need a hand with bags|hands full, listen for the door|will knock, cant reach my keys>
    me: <home_day_ok>
