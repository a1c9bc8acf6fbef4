party_playlist_party: [Street party, Road housewarming, Hall disco, Lane barbecue, Club dance, Wharf boat party, Farm knees-up, Terrace leaving do]
party_playlist_artist: [The <coined_word> <Allstars|Sisters|Rockets|Five|Strollers>, <coined_word> <Sound System|Social Club|Brass|Express>, <given_name> <coined_word>]
party_playlist_titles: [Borrowed Shoes, Last Tram Dancing, Kitchen Lightning, Tell the Neighbours, Sugar on the Stairs,
  Two Left Hearts, Neon Laundrette, Payday Moon, Carpet Rolled Back, Lemonade Radio, Taxi for Nobody, Glitter in the Sink,
  Rooftop Alibi, Cardboard Crown, Fire Escape Waltz, Postcard Fever, Tin Foil Summer, Velvet Bus Stop, Mango Telephone,
  Coats on the Bed, Wrong Side of Tuesday, Pocket Thunder, Cloakroom Ticket, Paper Cup Romance, Shake the Ladder,
  Peppermint Engine, Elbows Out, Slow Puncture Love, Harbour Light Hustle, Spare Room Samba, Loose Change Parade,
  Ask Your Sister, Marmalade Skyline, Gatecrasher Blues, Ice in the Bath, Polka Dot Getaway, Borrow My Weekend,
  Seaside Static, Barefoot in the Lift, Confetti Weather]
party_playlist_rules:
  - I'm doing the music for the <matter>. One song each, original studio version, and anything over five minutes is left out. <one.name> and <two.name> aren't in here and will send me theirs. <host.name> is hosting and gets to ban one act.
  - Songs for the <matter> go here, one per person. No live versions or covers, and if yours runs past five minutes you lose your turn. I'll get one each from <one.name> and <two.name> separately. As host, <host.name> can veto a single act.
party_playlist_request:
  - <song> please
  - Has to be <song>.
  - Mine's <song>, and I will be dancing
  - Put me down for <song>
  - <song>. No judging.
  - Can I have <song>? Reminds me of our first flat
  - Easy, <song>
  - I'm not coming unless you play <song>
  - After much thought, <song>
party_playlist_withdrawal:
  - Take mine off, please. Bad memories, it turns out. I won't pick another.
  - I can't come after all, so drop the one I asked for.
  - Just heard the words to my song properly. Scrap it, and nothing in its place!
party_playlist_last_word:
  - Final answer from me, <song>.
  - Right, I've made up my mind. My one is <song>.
  - Whatever I may have told anyone, I want <song>.
party_playlist_song_says:
  - My one song for the <matter> is <value>.
  - For the <matter> I'm spending my pick on <value>.
  - I've chosen for the <matter>, and it's <value>.
  - The track I want at the <matter> is <value>, just that.
  - Put <value> down as my choice for the <matter>.
  - I went through all my old records for the <matter>, and the winner is <value>.
  - {only: brisk, text: "<Matter>, my pick: <value>."}
  - {only: warm, text: "Thank you for doing the music for the <matter>! My one would be <value>, please."}
  - {only: formal, text: "My selection for the <matter> is <value>."}
party_playlist_song_revised:
  - Swap my song for the <matter> to <value>.
  - I've changed my mind about the <matter>. My pick is now <value>.
  - For the <matter>, can I have <value> instead? That's the one.
party_playlist_song_opener:
  - Only one song for the <about>? That's cruel. I'll let you know.
  - I'm still choosing my track for the <about>.
  - Save me a place on the playlist for the <about>.
party_playlist_song_excuse: [I had it mixed up with another song., I played it again and it's dreadful., That was meant for my running list.]
party_playlist_song_aside: [Do you need to borrow a speaker?, Play it once people have eaten., I'm wearing flat shoes this time.]
party_playlist_ban_says:
  - My one veto for the <matter> goes on <value>.
  - The only act I'm banning from the <matter> is <value>.
  - At the <matter> you can play anyone except <value>.
  - I get one ban for the <matter>, and I'm using it on <value>.
  - Nothing by <value> at the <matter>. Everyone else is allowed.
  - {only: brisk, text: "<Matter>: my one ban is <value>."}
  - {only: warm, text: "I hate to be a spoilsport about the <matter>, but my single veto is <value>."}
  - {only: formal, text: "The sole act that I wish excluded from the <matter> is <value>."}
party_playlist_ban_revised:
  - I'm moving my veto for the <matter> to <value>.
  - For the <matter>, the one banned act is now <value>.
  - New ruling on the <matter>. Only <value> is out.
party_playlist_ban_opener:
  - I hear I get a veto on the music for the <about>. I intend to use it.
  - I'll tell you who's banned from the <about> once I've had a listen.
  - Don't finish the playlist for the <about> until you've had my ban.
party_playlist_ban_excuse: [I was thinking of a different band., I got the names muddled., I was just in a mood.]
party_playlist_ban_reported: [that <host.first> has banned <value> from the <matter>, that the veto for the <matter> is going on <value>]
party_playlist_query:
  - Make a new Spotify playlist for <it> from everyone's requests as they stand, by the rules I put in the WeChat group. Nothing extra.
  - I promised to do the music for <it>. Can you create the playlist? Just the songs people still want, and stick to what I told the WeChat group.
  - "new spotify playlist for <it> pls: all the requests that survive my rules (top of the WeChat group), any order"
  - The requests for <it> are all over the place. Put the ones that count into a new playlist, and no others. My rules are in its WeChat group.
