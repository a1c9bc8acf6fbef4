shop_return_mail:
  - "Hello <me.first>,\n\nWe've accepted your return of the <name>. Pack it securely and hand it in at any <my.courier>
    point, quoting <order>. They will print the label.\n\nWe'll refund <total> when it reaches us.\n\n<my.shop>"
shop_refund_mail:
  - "Hello <me.first>,\n\nWe have received the <name> and refunded <total> to your card. Your return is now
    complete.\n\n<my.shop>"
shop_returns:
  - query: jeans
    category: Clothing
    name: Straight Jeans
    price: 44.99
    about: Mid-weight denim with a little stretch.
    stars: 3
    review: Sizing is all over the place between colours.
    reason: Ordered my usual size and they won't do up. The waist measures 4 cm less than your chart says.
  - query: stick blender
    category: Kitchen
    name: Stick Blender
    price: 29.99
    about: Two speeds, with a detachable steel shaft and a beaker.
    stars: 4
    review: Fine for soup.
    reason: Smells of burning after about twenty seconds. Used once and I don't want to try again.
  - query: rug
    category: Home
    name: Flatweave Rug, oatmeal
    price: 58.00
    about: 120 x 170 cm, reversible cotton.
    stars: 4
    review: Took a week to lie flat.
    reason: It is yellow. The photos show a pale grey-beige. Rolled back up in the original bag.
  - query: phone case
    category: Electronics
    name: Slim Phone Case
    price: 14.99
    about: Matt finish with a raised edge around the camera.
    stars: 5
    review: Good grip and the buttons still click.
    reason: My mistake, I ordered the one for the larger model.
  - query: wall mirror
    category: Home
    name: Round Mirror 50 cm
    price: 39.50
    about: Thin metal frame with a keyhole fixing.
    stars: 4
    review: Looks dearer than it was. Not much padding in the box.
    reason: Cracked right across when I opened it. The box had a dent in one corner. I've taped over the glass.
  - query: shelf
    category: Home
    name: Over-door Organiser
    price: 22.99
    about: Five wire baskets, for doors up to 35 mm thick.
    stars: 3
    review: Rattles when you open the door.
    reason: The door won't close with the hooks on. Nothing wrong with it otherwise.
