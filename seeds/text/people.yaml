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
  [Abara, Abbott, Achebe, Acheson, Acosta, Adeyemi, Adler, Agarwal, Aguilar, Ahlberg, Akhtar, Alcott, Almeida, Amato,
  Amundsen, Andrade, Ansah, Antonov, Archer, Arslan, Asante, Ashworth, Atwell, Avery, Aziz, Bailey, Bajwa, Balogun,
  Banerjee, Baptiste, Barlow, Barros, Barzani, Bauer, Beaumont, Becker, Bellamy, Benali, Bergstrom, Bhatt, Bianchi,
  Birkett, Blackwood, Blanchard, Boateng, Bondar, Booth, Bowen, Bradshaw, Brandt, Brennan, Burke, Cabrera, Calloway,
  Cardoso, Carver, Castellano, Chandler, Chapman, Chau, Chaudhry, Cheng, Choi, Chowdhury, Clarkson, Cohen, Colombo,
  Conway, Cooke, Correia, Costigan, Cromwell, Cullen, Dacosta, Dalton, Danvers, Darwish, Davies, Dawson, Delgado, Demir,
  Desai, Devlin, Diallo, Dixon, Dogan, Donnelly, Doyle, Drummond, Dubois, Dufresne, Dunne, Duong, Eastman, Easton,
  Edwards, Egan, Ekwueme, Elliott, Emerson, Engel, Eriksen, Escobar, Espinoza, Evans, Fairbairn, Farouk, Farrell,
  Faulkner, Ferreira, Fischer, Fitzroy, Fleming, Flores, Fonseca, Fontaine, Forde, Foster, Fraser, Fuentes, Fujimoto,
  Gallagher, Gallardo, Garner, Garrick, Gauthier, Georgiou, Ghosh, Gibbs, Gill, Goldberg, Gomes, Goodwin, Graham, Greco,
  Greenhalgh, Griffiths, Guerrero, Gupta, Haddad, Halloran, Hamdan, Hansen, Harding, Hartmann, Hashemi, Hayashi, Healy,
  Henriksen, Herrera, Hewitt, Hoang, Hobbs, Hollander, Holt, Horvath, Hossain, Huang, Hughes, Hussain, Ibarra, Ibrahim,
  Ingram, Inoue, Irwin, Ismail, Ivanova, Iwasaki, Iyer, Jacobs, Jansen, Jarrett, Jennings, Jensen, Jimenez, Johansson,
  Joshi, Jovanovic, Jung, Kamara, Kang, Kaplan, Kapoor, Karimi, Kaur, Kavanagh, Keane, Keller, Kemp, Khalil, Kimura,
  Kirby, Klein, Koh, Kovac, Kowalczyk, Kozak, Kramer, Kruger, Kulkarni, Lachance, Lam, Lambert, Larkin, Laurent, Lawson,
  Lehmann, Leung, Levy, Lim, Lindgren, Lindqvist, Liu, Lloyd, Lombardi, Lowenthal, Lozano, Lynch, Macleod, Maguire,
  Mahlangu, Malone, Mansour, Marchetti, Marsh, Matthews, Mazur, Mbeki, Medina, Mehta, Mendes, Menon, Mensah, Meyer,
  Molina, Molnar, Moreau, Morrow, Murray, Mwangi, Nagy, Naidoo, Nair, Nakamura, Nasser, Navarro, Newman, Nguyen,
  Nielsen, Nolan, Norris, Novak, Nunes, Nwosu, Nyberg, Oakley, Ochoa, Odhiambo, Ogawa, Okafor, Oliveira, Olsen, Ong,
  Ortega, Osborne, Osei, Owens, Oyelaran, Ozturk, Pacheco, Palmer, Pandya, Papadakis, Parry, Patel, Pearce, Pereira,
  Petrakis, Pham, Pillay, Popescu, Porter, Prescott, Pritchard, Quigley, Quinlan, Quiroga, Qureshi, Radcliffe, Rahman,
  Ramos, Rao, Rees, Reinholt, Reyes, Richter, Rivas, Romano, Rossi, Rourke, Rowe, Russo, Salazar, Saleh, Sandoval,
  Santos, Sato, Schmidt, Sethi, Shah, Sharpe, Sheridan, Silva, Simmons, Sinclair, Singh, Sorensen, Soto, Stanton,
  Steele, Strand, Suleiman, Sutton, Suzuki, Szabo, Takahashi, Talbot, Tan, Tanaka, Teixeira, Thackeray, Thornton,
  Tiwari, Toivonen, Torres, Townsend, Tran, Tucker, Turner, Ueda, Umarov, Underhill, Upton, Uribe, Usman, Valdez, Varga,
  Vargas, Vaughan, Vega, Verhoeven, Verma, Vidal, Visser, Vogel, Voss, Wagner, Wainwright, Walsh, Watanabe, Webb,
  Weller, Whelan, Whitlock, Wilkins, Winters, Wojcik, Wong, Wyatt, Xu, Yadav, Yamada, Yang, Yates, Yeo, Yilmaz, Yoon,
  Zaman, Zamora, Zhang, Zhou, Ziegler, Zielinski, Zuniga]
firm: [<firm_word> <Group|Partners|Services|Associates|Works|Collective>]
firm_word:
  [Alderway, Ambercroft, Applegarth, Arkwell, Ashlar, Aspenlea, Avocet, Barleymow, Beckfoot, Bellwether, Birchall,
  Birkdene, Blackthorn, Bluefen, Brackenby, Bramwick, Briarfield, Broadmead, Burnside, Cairnway, Calderbank, Cedarholm,
  Chalkhill, Cinderford, Claybrook, Coldharbour, Copperfield, Corvane, Cranmoor, Crossfell, Curlew, Dalesend, Deepwell,
  Dovecote, Driftwood, Dunlin, Dunmere, Eastgate, Eastwold, Edgemoor, Elderbank, Elmstead, Evenlode, Fairlead, Fallowby,
  Farthing, Fernhill, Fieldfare, Finchmoor, Flintlock, Foxglen, Gableton, Gannet, Glenrowan, Goldcrest, Greenhithe,
  Greywater, Halyard, Harrowgate, Hartwell, Hawkridge, Hazelmere, Heathcote, Highmoor, Hollybank, Hornbeam, Inchcape,
  Ironbridge, Ivybank, Juniper, Keelson, Kestrel, Kilnworth, Kingsmead, Kittiwake, Lakemont, Lanternhill, Lapwing,
  Larkspur, Ledgewood, Limekiln, Lindenway, Longacre, Lowfield, Maplecroft, Marlstone, Marram, Meadowgate, Merrow,
  Millrace, Mossbank, Netherby, Newhythe, Northlight, Norvale, Nuthatch, Oakhaven, Oldcastle, Orrery, Osprey, Otterburn,
  Overdale, Parkmoor, Pebbleford, Pennant, Pinecrest, Pipit, Quarrymoor, Quayside, Quillon, Ravensby, Redshank, Redwing,
  Ridgemont, Rookwood, Rowanlea, Rushmere, Saltmarsh, Sandpiper, Sedgeley, Shorewell, Silverbeck, Siskin, Southmoor,
  Starling, Stillbrook, Stonebrook, Swiftwater, Tallis, Tarnside, Teasel, Thornby, Tidewater, Tollgate, Trellick,
  Turnstone, Underwold, Upland, Valemont, Vantage, Wagtail, Weirside, Westmere, Wheatear, Whinfell, Willowmead,
  Windlass, Woodlark, Wrenfield, Yarrow, Yewdale]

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
