order_for_the_group_occasions:
  [quiz supper, board game marathon, cousins' reunion, decorating party, film club supper, midsummer potluck,
   photo sorting evening, karaoke supper, jigsaw tournament, welcome home dinner]
order_for_the_group_menus:
  - {meat: Beef lasagne, vegetarian: Spinach and ricotta bake, vegan: Lentil ragu}
  - {vegan: Chickpea tagine, meat: Lamb tagine, vegetarian: Feta and squash pie}
  - {vegetarian: Paneer masala, vegan: Aubergine dal, meat: Chicken korma}
  - {meat: Cottage pie, vegan: Mushroom and barley pie, vegetarian: Cheese and leek pie}
  - {vegetarian: Bean and cheddar enchiladas, meat: Pork chilli, vegan: Black bean chilli}
  - {vegan: Tofu green curry, vegetarian: Egg fried noodles, meat: Duck red curry}
  - {meat: Sausage casserole, vegetarian: Macaroni cheese, vegan: Butter bean stew}
order_for_the_group_shortlist:
  - "Freezer meals, so they can come any time beforehand. Places on the delivery app: <kitchens>."
  - "Not cooking this time. Get it in early and freeze it. The ones worth ordering from: <kitchens>."
  - "Shortlist from the delivery app: <kitchens>. They all bring it frozen, so order whenever."
order_for_the_group_query:
  - >-
    Order the freezer food for <it> to home now. One portion a head on <host.first>'s numbers, the vegan dish for
    <cook.first>'s vegans and the meat one for the rest. Use the dearest place on my shortlist that fits
    <treasurer.first>'s budget with delivery. No tip.
  - >-
    Time to get the food in for <it>, delivered home. <host.first> has the headcount, <cook.first> the vegans and
    <treasurer.first> the budget. A portion each, meat for anyone not vegan, no tip, from the priciest place in my note
    that we can afford all in.
  - >-
    Can you do the food order for <it>? Exactly one meal per person that <host.first> counted, vegan for those
    <cook.first> said and meat otherwise. Pick the most expensive of my shortlisted kitchens whose total stays within
    what <treasurer.first> gave me. To my place, without a tip.
  - >-
    I still haven't ordered for <it>. Go as upmarket as <treasurer.first>'s budget allows, delivery included, with one
    of the kitchens I noted down. One each for <host.first>'s total, all meat except <cook.first>'s vegans. Home address,
    skip the tip.
order_for_the_group_headcount_opener:
  - I'm collecting names for the <matter>, and I'll give you a total.
  - Replies are trickling in for the <matter>. Don't order until I've counted.
  - I'll do the headcount for the <matter> if you do the food.
order_for_the_group_headcount_says:
  - We're <value> in all for the <matter>, and that includes you and me.
  - The total for the <matter> is <value>, counting you and every diet.
  - I've counted everyone for the <matter>, you too, and it comes to <value>.
  - You're feeding <value> altogether at the <matter>, yourself included.
  - The list for the <matter> has <value> on it. That's all of us, you as well.
  - {only: brisk, text: "<Matter> is <value>, you included."}
  - {only: warm, text: "What a turnout for the <matter>! With you we make <value>."}
  - {only: formal, text: "The <matter> will be attended by <value> in total, including yourself."}
order_for_the_group_headcount_revised:
  - The numbers have moved for the <matter>. It's now <value>, you included.
  - New total for the <matter>, with you in it, is <value>.
  - After some comings and goings the <matter> stands at <value>, counting you.
order_for_the_group_headcount_reported: [that the <matter> is going to be <value>, that we're expecting <value> at the <matter>]
order_for_the_group_headcount_excuse: [I was counting from last year's list., I'd lost track of the couples., I misread two of the replies.]
order_for_the_group_headcount_aside: [We'll need to borrow chairs., I'll bring extra forks., Somebody else is doing pudding.]
order_for_the_group_vegans_opener:
  - I'll ask round about diets for the <matter> and let you know.
  - Some of the <matter> crowd have gone vegan. I'll find out how many.
  - Leave it to me to check who eats what at the <matter>.
order_for_the_group_vegans_says:
  - Among those coming to the <matter> there are <value>. Everyone else eats meat.
  - I've asked everybody, you included, and the <matter> has <value>. No other diets.
  - Out of the total for the <matter>, you need to cater for <value>.
  - The guest list for the <matter> includes <value>, and they're strict, so no cheese or egg.
  - Diets for the <matter> are simple. We have <value> and the rest will eat anything.
  - {only: brisk, text: "<Matter> total includes <value>. That's it for diets."}
  - {only: warm, text: "Thanks for thinking of diets for the <matter>. There are <value> among us."}
  - {only: formal, text: "The party for the <matter> includes <value>, and has no other requirements."}
order_for_the_group_vegans_revised:
  - An update on diets for the <matter>. It's now <value>.
  - I've asked again, and make it <value> for the <matter>.
  - The diets have changed for the <matter>, which now has <value> in all.
order_for_the_group_vegans_guess: ["<Matter>, maybe <value>?", "Going by last time, <value> at the <matter>."]
order_for_the_group_vegans_excuse: [I'd mixed up who said what., That was from a different evening., I took a joke seriously.]
order_for_the_group_vegans_aside: [No allergies that I know of., I'll bring a salad., I can come early to put the oven on.]
order_for_the_group_budget_opener:
  - I'm holding the kitty for the <matter>, and I'll tell you what you can spend.
  - Money is coming in for the <matter>. I'll give you a limit for the food.
  - Before you order for the <matter>, let me see what's in the pot.
order_for_the_group_budget_says:
  - The food budget for the <matter> is <value>, delivery and all.
  - You can spend up to <value> on food for the <matter>, and not a bit more.
  - After the drinks, the kitty for the <matter> leaves <value> for your order.
  - Keep the whole food bill for the <matter> within <value>.
  - I've counted the pot for the <matter>, and your limit is <value>.
  - {only: brisk, text: "<Matter> food, <value> tops."}
  - {only: warm, text: "Everyone's been so good about paying for the <matter>. You have <value> for the food."}
  - {only: formal, text: "The sum available for food at the <matter> is <value>, including delivery."}
order_for_the_group_budget_revised:
  - I've recounted the kitty for the <matter>, and the food limit is now <value>.
  - The drinks came out differently, so it's <value> for food at the <matter>.
  - New budget for the <matter> food is <value>.
order_for_the_group_budget_reported: [that there's <value> for food at the <matter>, that the <matter> kitty runs to <value>]
order_for_the_group_budget_excuse: [I'd put the drinks in the wrong column., I was looking at an old tally., Some of that was my own money.]
order_for_the_group_budget_aside: [Send me the receipt afterwards., I'll pay you back on the night., Anything left goes to the next one.]
