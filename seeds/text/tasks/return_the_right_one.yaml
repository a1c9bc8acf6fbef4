return_the_right_one_gifts:
  - {matter: housewarming hamper, kinds: [serving platter, table runner, milk jug, oven gloves]}
  - {matter: guest room bundle, kinds: [pillowcase pair, bedspread, lampshade, laundry hamper]}
  - {matter: convalescence basket, kinds: [bed jacket, neck pillow, lap tray, hot water bottle]}
  - {matter: picnic present, kinds: [picnic rug, cool bag, beaker set, folding stool]}
  - {matter: baking present, kinds: [mixing bowl, cake stand, pie dish, cook's apron]}
  - {matter: potting shed present, kinds: [kneeling pad, watering can, pruning gloves, seed tin]}
  - {matter: bathroom bundle, kinds: [bath sheet, shower curtain, soap dish, bath mat]}
  - {matter: travel present, kinds: [wash bag, passport wallet, packing cubes, eye mask]}
return_the_right_one_styles: [sage, navy, ochre, charcoal, plum, oatmeal, teal, rust]
return_the_right_one_query:
  - >-
    <relative.first> says there's a wrong item in <it>. Return just that to the shop, from the order that <packer.first>
    packed it out of, and tell <relative.first> on WeChat exactly how much is coming back.
  - >-
    Can you sort the return for <it>? Only the item <relative.first> isn't keeping. I had a few similar orders, and
    <packer.first> knows which it came from. Then WeChat <relative.first> the exact refund.
  - >-
    An item from <it> has to go back to the shop, <relative.first> told me which. Mind you use the right order,
    <packer.first> did the wrapping. Let <relative.first> know the exact refund on WeChat.
  - >-
    About <it>: start the shop return for the item that <relative.first> complained of, and nothing else.
    <packer.first> said which delivery it was. Send <relative.first> a WeChat with the exact amount I'll get back.
return_the_right_one_opener:
  - Thank you for the <matter>! One piece isn't quite right. I'll go through it all and tell you which.
  - The <matter> is lovely, though I think one thing will have to go back. More when I've had a proper look.
  - I've opened the <matter>. Would you be offended if I swapped one item? I'll tell you which.
return_the_right_one_says:
  - From the <matter>, the one to send back is the <value>. I'm keeping the rest.
  - I've been through the <matter>, and only the <value> will have to go back.
  - Everything in the <matter> is fine except the <value>, so please return that.
  - Could you return the <value> from the <matter>? Nothing else, just that.
  - The only thing in the <matter> that I can't use is the <value>. It's back in its wrapping.
  - {only: brisk, text: "<Matter>. Return the <value>, all else stays."}
  - {only: warm, text: "I feel awful saying so, but the <value> from the <matter> won't do. I love everything else."}
  - {only: formal, text: "Of the items in the <matter>, I should like only the <value> to be returned."}
return_the_right_one_revised:
  - I've changed my mind about the <matter>. Send back the <value> instead, and only that.
  - Second thoughts on the <matter>. It's the <value> that should go, and I'll keep the other.
  - Having lived with the <matter> a bit, the one thing to return is now the <value>.
return_the_right_one_reported:
  - that it's the <value> from the <matter> that has to go back
  - that <relative.first> wasn't keen on the <value> in the <matter>
return_the_right_one_excuse: [I was looking at it in a bad light., I had muddled it with one I already own., I hadn't taken it out of the packet.]
return_the_right_one_aside: [I've kept the tags on., It was a kind thought all the same., The box is in the hall for you.]
return_the_right_one_nudge:
  - When you do the return from the <matter>, tell me what you get back and I'll choose something for the same.
  - What will the refund be on that bit of the <matter>? I don't want to pick anything dearer.
  - No rush with the <matter>, but let me know the refund once it's arranged.
return_the_right_one_news: ["The return is booked, and <refund> is coming back.", "Return all arranged. The refund is <refund>."]
return_the_right_one_box_opener:
  - I made up the <matter> from one of your shop orders. I'll check the label to see which.
  - You asked which box I used for the <matter>. I still have the packing slip somewhere.
  - Those orders of yours all look alike. I'll work out which one became the <matter>.
return_the_right_one_box_says:
  - Everything in the <matter> came out of the order delivered on <value>.
  - I packed the <matter> from the box that arrived on <value>, and left the others alone.
  - The label on the box I used for the <matter> says it was delivered on <value>.
  - For the <matter>, the order you want is the one that got here on <value>.
  - I found the slip. The <matter> was all from the delivery of <value>.
  - {only: brisk, text: "<Matter> was the box delivered <value>."}
  - {only: warm, text: "I did enjoy wrapping the <matter>! It was the lot that came on <value>."}
  - {only: formal, text: "The <matter> was made up entirely from the order received on <value>."}
return_the_right_one_box_revised:
  - I've found another label, and the <matter> was really from the box delivered on <value>.
  - Correction on the <matter>. It came from the order that arrived on <value>.
  - I've looked in the recycling, and the box for the <matter> was the one delivered on <value> after all.
return_the_right_one_box_guess: ["<Matter>, probably the box that came on <value>?", "Which order was the <matter>? The one delivered <value>, maybe."]
return_the_right_one_box_excuse: [The lids had got swapped., I was reading the slip from another box., The ink had run on the label.]
return_the_right_one_box_aside: [You're out of tape by the way., The other two boxes haven't been touched., I used the last of the ribbon.]
