grocer_offers_mail:
  - "Hello <me.first>,\n\nThese offers are on your card until <ends>. Just scan it at the checkout.\n\n<lines>\nTry
    this: <recipe.name>\n<recipe.method>\n\nOffers are subject to availability and may not be stocked in smaller stores.
    You are receiving this as a member of the <home.grocer> club. Unsubscribe at any time."
grocer_offers_items:
  [Loose apples, Bagged salad, Own-brand pasta, Tinned pulses, Frozen vegetables, Bakery loaves, Plant drinks,
   Ground coffee, Herbal teas, Cooking oils, Herbs and spices, Breakfast cereal, Nuts and seeds, Chilled soup,
   Fruit juice, Crackers, Jam and spreads, Rice and grains, Laundry care, Kitchen roll, Dental care, Cut flowers,
   Greetings cards, Home baking, Cooking sauces, Dried fruit, Sparkling water, Shower gel, Foil and wraps, Citrus fruit]
grocer_offers_recipes:
  - name: Lemon chickpea orzo
    method: >-
      Soften an onion in olive oil, add 250 g of orzo, a tin of chickpeas and 700 ml of stock, and simmer for ten
      minutes, stirring often. Finish with spinach and the zest and juice of a lemon. Serves four.
  - name: Peanut noodles
    method: >-
      Whisk three spoons of peanut butter with two of soy sauce, one of vinegar and enough hot water to make it pour.
      Toss with cooked noodles, shredded cabbage and spring onion. Also good cold the next day.
  - name: Red lentil soup
    method: >-
      Fry an onion and two carrots with a teaspoon of cumin. Add 200 g of red lentils and a litre of stock and cook for
      20 minutes, then blend half. It freezes for up to three months.
  - name: Crispy tofu traybake
    method: >-
      Pat a block of tofu dry, cube it and coat it in cornflour and salt. Roast at a high heat for 15 minutes, add
      broccoli, and give it 12 more. Pour over soy sauce and grated ginger, and serve with rice.
  - name: Smoky beans on toast
    method: >-
      Warm sliced garlic in oil with smoked paprika and a spoon of tomato paste. Tip in a tin of white beans with their
      liquid and let it bubble until thick. Pile onto toast. Ready in ten minutes.
  - name: Potato and pea curry
    method: >-
      Cook mustard seeds in oil until they pop. Add an onion, turmeric, 600 g of diced potato and a tin of tomatoes.
      Cover and simmer for 25 minutes, adding frozen peas for the last three.
  - name: Overnight oats
    method: >-
      Stir 50 g of oats, half a grated apple and a pinch of cinnamon into 150 ml of oat drink. Cover and chill. You can
      make three jars at once, but add any nuts just before eating.
  - name: Fried rice for one
    method: >-
      Get the pan very hot. Fry a diced carrot and a handful of sweetcorn, add a pouch of cooked rice and leave it alone
      for a minute so that it catches. Season with soy sauce and sesame oil.
  - name: Black bean wraps
    method: >-
      Crush a tin of black beans with lime juice and chilli flakes. Spread over wraps, add sliced peppers, fold in half
      and toast in a dry pan for two minutes a side. Makes four.
  - name: Spaghetti with garlic crumbs
    method: >-
      Don't throw out the end of the loaf. Grate it and fry until golden, then set aside. Cook four cloves of garlic
      gently in plenty of oil, toss with spaghetti and a ladle of its water, and scatter the crumbs on top.
  - name: Carrot and couscous salad
    method: >-
      Roast six carrots with coriander seed for half an hour. Soak 150 g of couscous in boiling stock, fork it through
      with raisins and parsley, and dress everything with orange juice and oil.
  - name: Three-ingredient banana biscuits
    method: >-
      Mash two very ripe bananas with 120 g of oats and a handful of sultanas. Flatten spoonfuls on a lined tray and
      bake in a moderate oven for 15 minutes. Best eaten within two days.
  - name: Stuffed sweet potatoes
    method: >-
      Prick and bake four sweet potatoes for 45 minutes. Split them, fill with warm lentils and red onion, and spoon
      over tahini loosened with water and lemon. Short of time? Microwave them for eight minutes instead.
  - name: Cabbage and caraway hash
    method: >-
      Brown leftover boiled potatoes in a wide pan. Add half a shredded cabbage, a teaspoon of caraway and a splash of
      water, cover for five minutes, and stir in mustard to taste.
  - only: summer
    name: Tomato and bread salad
    method: >-
      Salt 600 g of chopped ripe tomatoes and leave them for 15 minutes. Mix their juice with oil and vinegar, then toss
      with torn stale bread, cucumber and basil. Serve at room temperature.
  - only: autumn or winter
    name: Squash and coconut stew
    method: >-
      There is no need to peel the squash. Cube it and simmer with a tin of coconut milk, two spoons of vegetable curry
      paste and a mug of water until tender. Add green beans near the end.
  - only: autumn or winter
    name: Baked apples
    method: >-
      Core four apples and score the skin around the middle. Fill with dried fruit and brown sugar, stand them in a
      little juice and bake for 35 minutes, until they begin to slump.
  - only: spring or summer
    name: Pea and mint toasts
    method: >-
      Boil 200 g of peas for two minutes and crush them with mint, oil and salt. Rub hot toast with a cut clove of
      garlic, heap the peas on top and add sliced radishes.
