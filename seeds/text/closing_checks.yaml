closing_checks_list:
  - >-
    [x] <Here.spot> cleared and wiped down

    [x] <Here.kit> checked and left safe

    [x] <Here.tool> back on its shelf

    [x] <Here.stock_1> and <here.stock_2> topped up for the next lot

    [x] <Here.store> tidy, nothing on the floor, locked

    [x] Rubbish and recycling out

    [x] Papers with names on put away

    [x] Keys counted

    [x] Exits clear


    <odd.note>


    Done with <<one.first>|<casual>|<junior.first>>.
  - >-
    Went round with <<one.first>|<casual>|<junior.first>>, <10..25> minutes.


    <Here.spot>: <clean|tidy|reset>

    <Here.store>: locked, light off

    <Here.rest>: <cups washed|bin emptied|table cleared>, nothing left switched on

    <Here.kit>: <no faults today|wiped down|ok>

    <Here.tool>: <present|found and put back>

    Low for next time: <<here.stock_3>|<here.stock_4>|<here.stock_1>|nothing>

    Signing-in sheet: everyone accounted for

    Accident and fault books: looked at


    Not as it should be: <odd.note>
  - >-
    Work areas cleared, floors dry, bins changed. <Here.stock_3> restocked, <here.stock_4> <will do for another
    day|need fetching|counted>. Anything sharp or chemical is shut away. <Here.tool> put back, <here.kit> looked over.
    Check sheets initialled and in the folder. Messages <all answered|answered but one|passed on>.


    <odd.note>
closing_checks_oddities:
  - note: Tap in the <here.rest> had been left running, just a thread. No idea for how long.
    says: Off now. The tap in the <here.rest> was running, please give it a proper turn
  - note: <Here.store> key was missing from the hook. Turned up in my own pocket after ten minutes of looking.
    says: Ignore me if you heard me asking about the <here.store> key. All present
  - note: >-
      Two full rubbish bags had been hidden behind the door, where they couldn't be seen from the corridor. Took them
      out.
    says: If you haven't time to take the rubbish out just tell me. Finding it behind the door is worse
  - note: Floor not mopped, as there were still people walking on it. Swept only.
    says: Floor in <here.spot> is swept but not mopped, sorry. Next one in please
  - only: [not musician, not teacher]
    note: >-
      Somebody's lunch box and travel mug are on the drainer. Washed them, since they'd have been unspeakable
      otherwise.
    says: Orange lunch box and a steel mug are on the drainer, whoever's missing them
  - note: >-
      Shared computer was still logged in as <one.first>, with a half-written message on the screen. Saved it and
      logged out.
    says: <one.first> you were still logged in. Your draft's saved, I didn't read it
  - note: >-
      Couldn't get the top window shut without the pole, and couldn't find the pole. <casual> reached it from the
      steps.
    says: Does anyone know where the window pole has gone
  - note: Nothing. Everything had been done before I got to it, which I think was <junior.first>.
    says: Went to do the last round and it was all done already. Thank you, whoever that was
  - note: A blade had been left open on top of a box, under a sheet of paper. Closed it and put it away.
    says: Found an open cutter under some paper just now. Nobody hurt. Please close them every time
  - note: Spare handset wasn't on charge and neither was the torch. The extension had been switched off at the wall.
    says: Please leave the socket with the red tape switched on, the chargers run off it
  - note: Wet cloths were in a heap in the bucket. Rinsed and hung them. We are down to about six decent ones.
    says: Cloths on the rail please, not in the bucket. I'll get some more
  - note: A pack of <here.stock_2> had been left out open on the side all day. Top few thrown away.
    says: Had to bin some <here.stock_2> that were left open. Fold the top over when you've taken what you need
  - note: Trolley was parked across the extinguisher again. There isn't really anywhere else for it.
    says: >-
      Trolley's by the <here.store> for now. Ideas wanted for where it can live that isn't in front of the
      extinguisher
  - note: >-
      One line on the day's sheet was blank. <casual> says that it was done but couldn't remember the time, so I've
      written that.
    says: Please fill the sheet in as you go. Guessing afterwards is no good to anyone
  - note: Heard beeping and spent a good while tracing it. It was a timer in somebody's coat.
    says: Someone's coat is beeping. Black one, middle peg. I haven't gone in the pockets
  - note: Finished <20..35> minutes late because of a last-minute query. Sent the others home and did the round myself.
    says: All done and leaving now. Thanks for today everyone
  - note: Dustpan has split right across and leaves a line of everything behind it.
    says: Dustpan has had it. There's a bit of card with it until I get another
  - note: Chemical cupboard was shut but the key had been left in it.
    says: Key was in the chemical cupboard door. It goes back on the hook, even if you're coming straight back
  - note: The whiteboard had a job on it that nobody recognised. Left it up with a question mark.
    says: Who wrote "ask re <Thurlow|Pascoe|Amiri|Beddow>" on the board, and is it done?
  - note: A delivery was still sitting unopened. Checked that there was nothing in it that would spoil, and left it.
    says: There are <two|three|four> boxes by the <here.store> still to check and put away. Note's taped on top
  - note: Sticky patch on the floor by the <here.kit>. It took three goes. Might be a leak, might be a spilt drink.
    says: Did anyone spill something by the <here.kit>? Not cross, I just need to know that it isn't coming out of it
  - note: <relief> was still here, sitting in the <here.rest> waiting for a lift. Stayed until it came.
    says: Finished. If you're ever stuck for getting home please say, don't just sit there
  - note: Paper towel dispensers were all empty, with the refills stacked on top of them.
    says: The key for the towel dispensers is on the hook by the sink.
  - note: Steps had been left open in the walkway with a cup of tea on the top.
    says: Steps folded and away when you're done please.
  - note: Shredding bag had split along the seam. Rebagged it, and checked the floor for strays.
    says: Don't fill the shredding bag past the line, it bursts. New ones are underneath
  - note: Radio had been left on, very low, in the <here.store>. Gave me a fright.
    says: All done. Thought there was a man in the <here.store> but it was the radio
  - note: A note for me had fallen behind the tray, asking me to ring someone back. It has no date on it.
    says: Whoever took a message for me from a Mr <Ansell|Rahman|Costa|Whitlow>, when was that? Only just found it
  - note: Ran out of time for the weekly jobs. Daily ones are all done.
    says: Dailies done, weeklies not. I'll pick them up next time I'm in unless someone gets a slack half hour
