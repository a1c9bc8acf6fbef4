food_delivery_app: [<Dishdash|Forkful|Supperline>]
food_delivery_receipt:
  - "Thanks, <me.first>. <place.name> has your order.\n\n<meal.lines>\nDelivery <place.fee>\nTip <tip>\nPaid by card:
    <total>\n\nOrder <order>. If you have an allergy, please contact the restaurant directly."
# Every meal has the main and the side, so that any scene may speak of them.
food_delivery_meals:
  - only: not partner
    dishes: [<menu.main.dish>, <menu.side.dish>]
    prices: [<place.main_price>, <place.side_price>]
    lines: "1 x <menu.main.dish>\n1 x <menu.side.dish>"
  - only: not partner
    dishes: [<menu.main.dish>, <menu.side.dish>, <menu.drink.dish>]
    prices: [<place.main_price>, <place.side_price>, <place.drink_price>]
    lines: "1 x <menu.main.dish>\n1 x <menu.side.dish>\n1 x <menu.drink.dish>"
  - dishes: [<menu.main.dish>, <menu.side.dish>, <menu.starter.dish>]
    prices: [<place.main_price>, <place.side_price>, <place.starter_price>]
    lines: "1 x <menu.main.dish>\n1 x <menu.side.dish>\n1 x <menu.starter.dish>"
  - only: partner or children
    dishes: [<menu.main.dish>, <menu.second.dish>, <menu.side.dish>]
    prices: [<place.main_price>, <place.second_price>, <place.side_price>]
    lines: "1 x <menu.main.dish>\n1 x <menu.second.dish>\n1 x <menu.side.dish>"
  - only: partner or children
    dishes: [<menu.main.dish>, <menu.second.dish>, <menu.side.dish>, <menu.starter.dish>]
    prices: [<place.main_price>, <place.second_price>, <place.side_price>, <place.starter_price>]
    lines: "1 x <menu.main.dish>\n1 x <menu.second.dish>\n1 x <menu.side.dish>\n1 x <menu.starter.dish>"
food_delivery_scenes:
  - {note: "", stars: 5, review: "Still properly hot when it got here, and enough left for lunch the next day."}
  - {note: No cutlery thanks, stars: 3, review: "Fine. The <menu.main.dish.lower> was very salty this time."}
  - {note: "", problem: "The <menu.side.dish.lower> is on the receipt but not in the bag.", refund: <place.side_price>,
     answer: "We're sorry an item was missing. <refund> has been returned to your card."}
  - {note: "Please phone when you're outside, I won't hear the bell"}
  - {note: Sauce on the side if possible, stars: 4, review: "They read the note, which is rare. Portions a bit small."}
  - {note: "", problem: "A lid came off on the way and about half the main is in the bottom of the bag. Photo
      attached.",
     refund: 6, answer: "Thanks for the photo. We've refunded <refund> and told <place.name> about the packaging."}
  - {note: "", stars: 2,
      review: "Watched the rider go the other way for ten minutes. Lukewarm. Not the kitchen's fault."}
  - {note: Extra napkins please}
  - {only: children, note: "Nothing spicy please, a child is sharing", stars: 5,
     review: "Mild as asked and it all got eaten, including by the fussy one."}
  - {only: dog, note: "Please don't knock, it sets the dog off. Just message."}
  - {note: "", stars: 4, review: "Get the <menu.side.dish.lower>. I'd order two next time and skip the rest."}
  - {note: "", problem: "The bag had someone else's name on it and their drink. The food was mine, but cold.",
     refund: <place.fee>,
       answer: "That isn't the standard we aim for. Your delivery fee of <refund> has been refunded."}
  - {note: As spicy as you like, stars: 3, review: Asked for spicy and it wasn't. Tasty otherwise.}
  - {note: Leave at the door}
  - {note: "", stars: 5, review: "Ordered after a very long day and it was exactly right. Lovely rider too."}
  - {only: not owner, note: "The buzzer is hard to read in the dark, it's the second from the top"}
  - {note: "", stars: 3, review: "Good food but so much plastic. I counted seven bits for one dinner."}
  - {note: No raw onion please, stars: 2, review: Raw onion all over it.}
  - {only: autumn or winter, note: "The step is slippery, go carefully", stars: 5, review: Quick in horrible weather.}
  - {note: "", stars: 4, review: "Decent, though it adds up once the delivery and tip are on."}
  - {note: "", problem: "The <menu.side.dish.lower> tasted stale and I haven't eaten it.", refund: <place.side_price>,
     answer: "Thank you for telling us. We have passed this to the restaurant and refunded <refund>."}
  - {note: Something green on top is fine but no coriander}
  - {note: ""}
food_delivery_tip:
  - {only: american, low: 4, high: 8}
  - {only: not american, low: 1, high: 4}
