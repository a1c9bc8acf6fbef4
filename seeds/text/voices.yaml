# How people open and close a mail. <someone.greets> and <someone.signs> use the rule for that person's voice,
# in which <speaker> is that person. Each person mostly keeps to one option.
greets_brisk: [Hi, Hey, Hi]
greets_warm: [Hi, Hello, Hi there]
greets_formal: [Dear, Hello]
signs_brisk:
  - <speaker.first>
  - "Thanks,\n<speaker.first>"
  - "Cheers,\n<speaker.first>"
  - "- <speaker.first>"
  - "Thx\n<speaker.first>"
signs_warm:
  - "Thanks so much,\n<speaker.first>"
  - "All the best,\n<speaker.first>"
  - "Speak soon,\n<speaker.first>"
  - "Best,\n<speaker.first>"
  - "Take care,\n<speaker.first>"
  - "Many thanks,\n<speaker.first>"
  - "Best wishes,\n<speaker.first>\n\n<speaker.signature>"
signs_formal:
  - "Kind regards,\n<speaker.signature>"
  - "Regards,\n<speaker.signature>"
  - "Best regards,\n<speaker.signature>"
  - "With thanks,\n<speaker.name>"

# A whole mail around <text>: from <sender> to the persona, from the persona to <recipient>, and one never finished.
mail_frame: ["<sender.greets> <me.first>,\n\n<text>\n\n<sender.signs>"]
reply_frame: ["<me.greets> <recipient.first>,\n\n<text>\n\n<me.signs>"]
private_reply_frame: ["<Hi|Hello> <recipient.first>,\n\n<text>\n\n<Thanks,\n|Best,\n|><me.first>"]
draft_frame: ["<me.greets> <source.first>,\n\n<text>"]

# What the persona may say to a message that needs no answer. It must not say whether they believe it.
acknowledgement: [ok, OK, Noted, "Ok, thanks", Thanks, Thanks for letting me know, Right, 👍, "Seen, thanks", Okay]
