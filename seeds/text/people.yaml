# Names for people and firms outside the cast.
given_name: [Aisha, Bruno, Camille, Dmitri, Elif, Farid, Greta, Hiro, Imogen, Jonas, Keisha, Lars, Mei, Nikhil, Odette, Paolo, Quentin, Rosa, Sanjay, Tamsin, Umar, Vera, Wesley, Ximena, Yusuf, Zofia, Anders, Bianca, Chidi, Delphine, Emeka, Freya, Goran, Hana, Idris, Jolene, Kofi, Leila, Mateo, Noor]
surname: [Abara, Bergstrom, Castellano, Dufresne, Eriksen, Fontaine, Gallardo, Haddad, Ivanova, Jovanovic, Kowalczyk, Lindqvist, Moreau, Nakamura, Okafor, Petrakis, Quiroga, Rahman, Sorensen, Takahashi, Umarov, Varga, Whitlock, Yilmaz, Zielinski, Achebe, Brandt, Chaudhry, Delgado, Engel, Ferreira, Gupta, Hartmann, Iwasaki, Kaplan, Lombardi, Mensah, Novak, Oyelaran, Pereira]
firm: [<firm_word> <Group|Partners|Services|Associates|Works|Collective>]
firm_word: [Alderway, Bluefen, Copperfield, Driftwood, Eastgate, Fernhill, Greywater, Highmoor, Ironbridge, Juniper, Kestrel, Larkspur, Millrace, Northlight, Oakhaven, Pinecrest, Quayside, Redwing, Stonebrook, Tidewater, Upland, Vantage, Westmere, Yarrow]

# Round 0's records.
contact_note_manager: [My manager]
contact_note_colleague: [""]
contact_note_report: [Reports to me]
contact_note_client: [Client, "Client, main contact", Day-to-day contact on the client side]
contact_note_supplier: [Supplier, "Supplier, handles our account", Our contact for quotes and orders]
contact_note_partner: [<Person.title>]
contact_note_family: [<Person.title>]
contact_note_friend: [<Person.title>]
project_channel_purpose: [Everything to do with <project>, "<project>: updates, questions and decisions", Working channel for <project>]
family_chat_name: [Family, The clan, Home team, Sunday lunch lot]
friends_chat_name: [Usual suspects, Pub quiz rejects, The gang, Dinner club, Weekend plans]
