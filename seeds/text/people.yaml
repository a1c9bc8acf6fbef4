# Names for people and firms outside the cast.
given_name:
  [Abel, Adaeze, Agnes, Aisha, Alba, Amara, Anders, Anil, Annika, Arjun, Astrid, Aurelia, Bashir, Beatriz, Bennett,
  Bianca, Bronwen, Bruno, Caleb, Camille, Carys, Cedric, Celia, Chiara, Chidi, Clement, Cora, Dalia, Damon, Darius,
  Deepa, Delphine, Dinah, Dmitri, Eamon, Edith, Efua, Elias, Elif, Emeka, Esme, Ewan, Farid, Fatima, Felix, Fenella,
  Florian, Freya, Gareth, Gemma, Gideon, Giulia, Goran, Greta, Hamid, Hana, Harriet, Hiro, Hugo, Idris, Ilse, Imogen,
  Imran, Ingrid, Ivo, Jamal, Janine, Jasper, Joaquin, Jolene, Jonas, Judith, Kamal, Karin, Keisha, Kenji, Kiran, Kofi,
  Lars, Laszlo, Leila, Lena, Lionel, Lucia, Maeve, Magnus, Malik, Marta, Mateo, Mei, Milan, Mina, Nadia, Neville,
  Niamh, Nikhil, Noor, Nuno, Odette, Olga, Omar, Oona, Paolo, Pascal, Petra, Priya, Quentin, Rafael, Renata, Rhys,
  Rohan, Rosa, Ruth, Sabine, Salma, Sanjay, Silas, Simone, Soren, Sunita, Tamsin, Tariq, Thea, Tobias, Umar, Ursula,
  Valentin, Vera, Vikram, Wanda, Wesley, Wilf, Ximena, Yara, Yosef, Yuki, Yusuf, Zainab, Zofia, Zoltan]
surname:
  [Abara, Abbott, Achebe, Adeyemi, Ahlberg, Amato, Ashworth, Baptiste, Barzani, Beaumont, Bergstrom, Bhatt, Blackwood,
  Boateng, Brandt, Calloway, Cardoso, Castellano, Chaudhry, Chowdhury, Costigan, Dacosta, Danvers, Delgado, Demir,
  Donnelly, Drummond, Dufresne, Eastman, Ekwueme, Engel, Eriksen, Espinoza, Fairbairn, Farouk, Ferreira, Fitzroy,
  Fontaine, Fujimoto, Gallardo, Garrick, Ghosh, Greenhalgh, Gupta, Haddad, Halloran, Hartmann, Hashemi, Hollander,
  Horvath, Ibarra, Ingram, Ivanova, Iwasaki, Jansen, Jarrett, Joshi, Jovanovic, Kamara, Kaplan, Keane, Kimura, Kovac,
  Kowalczyk, Lachance, Larkin, Leung, Lindqvist, Lombardi, Lowenthal, Maguire, Marchetti, Mbeki, Medina, Mensah,
  Moreau, Naidoo, Nakamura, Nguyen, Novak, Nyberg, Oakley, Odhiambo, Okafor, Ortega, Oyelaran, Pacheco, Pandya,
  Pereira, Petrakis, Prescott, Quinlan, Quiroga, Radcliffe, Rahman, Ramos, Reinholt, Rourke, Saleh, Sandoval, Sinclair,
  Sorensen, Strand, Suleiman, Takahashi, Talbot, Thackeray, Toivonen, Tran, Umarov, Underhill, Uribe, Valdez, Varga,
  Verhoeven, Voss, Wainwright, Weller, Whitlock, Wojcik, Yamada, Yeo, Yilmaz, Zamora, Zhou, Zielinski]
firm: [<firm_word> <Group|Partners|Services|Associates|Works|Collective>]
firm_word:
  [Alderway, Ashlar, Birchall, Bluefen, Brackenby, Cairnway, Cinderford, Copperfield, Driftwood, Dunlin, Eastgate,
  Elmstead, Farthing, Fernhill, Flintlock, Gannet, Greywater, Harrowgate, Hazelmere, Highmoor, Inchcape, Ironbridge,
  Juniper, Kestrel, Kilnworth, Lanternhill, Larkspur, Marlstone, Millrace, Netherby, Northlight, Oakhaven, Osprey,
  Pennant, Pinecrest, Quarrymoor, Quayside, Redwing, Rushmere, Saltmarsh, Stonebrook, Teasel, Thornby, Tidewater,
  Upland, Vantage, Westmere, Wheatear, Windlass, Yarrow]

# Round 0's records.
contact_note_manager: [My manager]
contact_note_colleague: [""]
contact_note_report: [Reports to me]
contact_note_client: [Client, "Client, main contact", Day-to-day contact on the client side]
contact_note_supplier: [Supplier, "Supplier, handles our account", Our contact for quotes and orders]
contact_note_partner: [<Person.title>]
contact_note_family: [<Person.title>]
contact_note_friend: [<Person.title>]
project_channel_purpose:
  - Everything to do with <project>
  - "<project>: updates, questions and decisions"
  - Working channel for <project>
family_chat_name: [Family, The clan, Home team, Us lot, Family chat, Home, Our family]
friends_chat_name:
  [Usual suspects, Quiz team, The gang, Dinner club, Weekend plans, Birthday planning, Catch up soon, The chat]
