# The persona orders only `main`, `second`, `side`, `starter` and `drink`, which suit every diet.
restaurants:
  - {name: <Cardamom House|Dal & Daughter>, cuisine: Indian, main: {dish: Chana masala with rice, price: 11.5},
     second: {dish: Tarka dal with roti, price: 10.5}, meat: {dish: Lamb rogan josh, price: 14.9},
     special: {dish: Paneer makhani, price: 12.9}, side: {dish: Aloo gobi, price: 5.5},
     starter: {dish: Onion bhajis, price: 4.9}, drink: {dish: Lime soda, price: 2.9}}
  - {name: <Basil Boat|Little Lemongrass>, cuisine: Thai, main: {dish: Vegan green curry, price: 12.9},
     second: {dish: Vegan tofu pad thai, price: 11.9}, meat: {dish: Beef massaman, price: 14.5},
     special: {dish: Prawn tom yum, price: 13.5}, side: {dish: Coconut rice, price: 3.8},
     starter: {dish: Sweetcorn fritters, price: 5.9}, drink: {dish: Iced lemongrass tea, price: 3.4}}
  - {name: <Forno Ottavo|Pala Storta>, cuisine: Pizza, main: {dish: Marinara pizza, price: 9.9},
     second: {dish: Roast pepper and olive pizza (no cheese), price: 12.5}, meat: {dish: Diavola pizza, price: 13.9},
     special: {dish: Four cheese pizza, price: 13.5}, side: {dish: Rosemary potatoes, price: 4.5},
     starter: {dish: Tomato bruschetta, price: 5.5}, drink: {dish: Blood orange soda, price: 2.8}}
  - {name: <Cedar Hatch|Sumac Street>, cuisine: Lebanese, main: {dish: Falafel plate, price: 11.9},
     second: {dish: Mujaddara, price: 10.5}, meat: {dish: Chicken shawarma plate, price: 13.5},
     special: {dish: Halloumi wrap, price: 9.5}, side: {dish: Fattoush, price: 5.9},
     starter: {dish: Hummus and flatbread, price: 5.2}, drink: {dish: Mint lemonade, price: 3.5}}
  - {name: <Red Pepper Gate|Auntie Fen's>, cuisine: Sichuan, main: {dish: Kung pao tofu with rice, price: 11.8},
     second: {dish: Sesame noodles, price: 9.8}, meat: {dish: Twice-cooked pork, price: 13.8},
     special: {dish: Fish in chilli broth, price: 17.8}, side: {dish: Smashed cucumber, price: 4.8},
     starter: {dish: Cabbage dumplings, price: 6.2}, drink: {dish: Sour plum juice, price: 3}}
  - {name: <Tres Nopales|La Comalita>, cuisine: Mexican, main: {dish: Vegan bean burrito, price: 10.9},
     second: {dish: Sweet potato tacos, price: 11.5}, meat: {dish: Carnitas tacos, price: 12.9},
     special: {dish: Chicken quesadilla, price: 11.9}, side: {dish: Charred corn salad, price: 4.6},
     starter: {dish: Guacamole and totopos, price: 5.9}, drink: {dish: Hibiscus cooler, price: 3.2}}
  - {name: <Kamome Counter|Two Cranes>, cuisine: Japanese, main: {dish: Pumpkin katsu curry, price: 12.8},
     second: {dish: Teriyaki tofu bowl, price: 11.8}, meat: {dish: Pork ramen, price: 14.2},
     special: {dish: Salmon sushi set, price: 16.5}, side: {dish: Edamame, price: 4.2},
     starter: {dish: Vegetable gyoza, price: 6}, drink: {dish: Cold barley tea, price: 2.6}}
  - {name: <Griddle Yard|Stack Nine>, cuisine: Burgers, main: {dish: Vegan bean burger, price: 10.9},
     second: {dish: Crispy tofu burger, price: 11.4}, meat: {dish: Double cheeseburger, price: 13.4},
     special: {dish: Buttermilk chicken burger, price: 12.4}, side: {dish: Skin-on fries, price: 3.9},
     starter: {dish: Onion rings, price: 4.6}, drink: {dish: Ginger beer, price: 2.9}}
  - {name: <Teff Table|Blue Mesob>, cuisine: Ethiopian, main: {dish: Red lentil wot with injera, price: 12},
     second: {dish: Shiro with injera, price: 11.5}, meat: {dish: Doro wot, price: 15},
     special: {dish: Beef tibs, price: 15.5}, side: {dish: Braised greens, price: 5},
     starter: {dish: Lentil sambusas, price: 5.5}, drink: {dish: Spiced tea, price: 2.5}}
