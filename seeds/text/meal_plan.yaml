# Every dish suits every diet: no meat, fish, dairy or mushrooms.
home_dinner: [noodles, beans on toast, leftover curry, tomato pasta, fried rice]
meal_plan_staple: [bread, oats, coffee, tea, bananas, apples, olive oil, peanut butter, crackers, jam]
meal_plan_household: [bin bags, foil, toothpaste, sponges, laundry liquid, soap, toilet roll, AA batteries]
meal_plan_dishes:
  - {dish: "dal and rice, make double", needs: "red lentils, ginger"}
  - {dish: bean chilli, needs: "kidney beans x2, red pepper"}
  - {dish: peanut noodles, needs: "noodles, limes, cucumber"}
  - {dish: chickpea and spinach curry, needs: "chickpeas, spinach"}
  - {dish: fried rice with whatever's left, needs: "spring onions, frozen peas"}
  - {dish: black bean tacos, needs: "tortillas, black beans, avocado"}
  - {dish: pasta with olives and capers, needs: "spaghetti, olives"}
  - {dish: baked potatoes, needs: "4 big potatoes, baked beans"}
  - {dish: tofu and broccoli stir-fry, needs: "firm tofu, broccoli"}
  - {dish: falafel wraps, needs: "falafel, flatbreads, hummus"}
  - {dish: roast cauliflower with tahini, needs: "cauliflower, tahini"}
  - {dish: green curry, needs: "curry paste, coconut milk, green beans"}
  - {dish: gnocchi tray bake, needs: "gnocchi, cherry tomatoes"}
  - {dish: lentil bolognese, needs: "green lentils, celery, passata"}
  - {dish: dumplings from the freezer and greens, needs: "pak choi, soy sauce"}
  - {dish: stuffed peppers, needs: "yellow peppers, couscous"}
  - {only: autumn or winter, dish: leek and potato soup, needs: "leeks, stock cubes"}
  - {only: autumn or winter, dish: squash and barley stew, needs: "squash, pearl barley"}
  - {only: autumn or winter, dish: root vegetable pie, needs: "parsnips, swede, pastry"}
  - {only: spring or summer, dish: new potato and bean salad, needs: "new potatoes, radishes, dill"}
  - {only: summer, dish: tomato and bread salad, needs: "ripe tomatoes, basil"}
  - {only: spring, dish: asparagus and lemon pasta, needs: "asparagus, lemons"}
meal_plan_remarks:
  - text: Use up the half cabbage and the open jar of peppers first.
  - text: Other nights from the freezer. There are at least three tubs in there.
  - text: Threw out a whole bag of salad again. Don't buy salad.
  - text: Keep the quickest one for the night I'm back late.
  - text: Check the cupboard before buying cumin. There are three jars.
  - text: Trying for no takeaway this week.
  - text: Enough of the first one for two lunches. Find the lids.
  - text: Last week I made one of the four. Lower ambitions.
  - text: Herbs are cheaper at <home.corner_shop>, and the bunches are bigger.
  - text: Eat before going to the shop.
  - text: Fridge needs a wipe, do it while it's empty.
  - text: Chop all the onions in one go and freeze half.
  - text: Spent too much last month, so own brand for everything but coffee.
  - text: Proper bread from <home.bakery> if the queue isn't silly.
  - {only: children, text: Keep some plain for <my.child.name> before the spice goes in.}
  - {only: children, text: "Packed lunches: wraps, carrots, the small raisin boxes."}
  - {only: partner, text: I cook the first two. The others are not my department.}
  - {only: single, text: Halve the recipes or I'll be eating it for five days.}
  - {only: dog, text: "<my.dog.name>'s chews are nearly out, get those too."}
  - {only: cat, text: "Pouches for <my.cat.name>, jelly not gravy."}
  - {only: sporty, text: Something with more in it on training days.}
  - {only: summer, text: Nothing that needs the oven if it stays this hot.}
  - {only: winter, text: Extra tins in case the weather turns.}
