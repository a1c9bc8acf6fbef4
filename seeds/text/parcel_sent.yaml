parcels_sent:
  - who: <friend>
    contents: Laptop charger
    sent: Your charger's in the post, should be with you <arrives.on>. Sorry it took me so long
    lines: [{they: charger's here thanks}, {they: "I did buy another one in the meantime 😬", me: "ugh sorry"}]
  - only: not grew_up_in_china
    who: <relative>
    contents: Old phone, reset, with cable
    sent: I've posted you my old phone. It's wiped. Don't do anything with it until we've spoken
    lines:
      - they: The phone has arrived. It is asking me for a language
      - me: English. Then stop there, I'll talk you through the rest
      - they: I have gone a bit further than that
  - who: <friend>
    contents: Two paperbacks
    sent: posting your books back at last. one of them got a bit wet, I'll replace it if you want
    lines: [{they: "got them. that's not wet that's fine"}, {they: did you finish the long one, me: most of it}]
  - who: <friend>
    contents: Tea and a card
    sent: Small thing coming your way <arrives.on>, nothing exciting
    lines:
      - they: Oh you didn't have to. It's been a rotten week and that really helped
      - me: Thought it might have been. Ring if you want, or don't
      - they: ❤️
  - only: not grew_up_in_china
    who: <relative>
    contents: Family papers in a folder
    sent: The folder's on its way, tracked. I kept copies of everything
    lines:
      - they: Folder received. I can't see the letter with the blue stamp, was it in there?
      - me: Should be in the back pocket, folded in half
      - they: Got it
  - only: [children, not grew_up_in_china]
    who: <relative>
    contents: Child's drawings and a clay pot
    sent: <my.child.name> has made you something, it's in the post. Open it the right way up
    lines:
      - they: It's come! Please say I love it. What is it
      - me: A pot for your keys. The lump is a handle
      - they: It's on the windowsill already
  - who: <friend>
    contents: Walking poles
    sent: poles are posted. the left one sticks, twist it the wrong way first
    lines: [{they: "poles arrived, thank you! when do you need them back", me: no rush at all}]
  - only: [not summer, not australian or winter, not grew_up_in_china]
    who: <relative>
    contents: Reading glasses and a scarf
    sent: You left your glasses here, and a scarf. Both posted, due <arrives.on>
    lines: [{they: Glasses here thank you. The scarf isn't mine}, {me: "Oh. Whose is it then"}]
  - who: <friend>
    contents: Cake tin
    sent: Sent the square tin. It leaks a bit so line it properly
    lines: [{they: "tin's here. is it 20cm or 23, the recipe is very strict", me: "23 I think? measure it"}]
