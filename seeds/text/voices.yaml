# How people open and close a mail. <someone.greets> and <someone.signs> use the rule for that person's voice,
# in which <speaker> is that person.
greets_brisk: [Hi, Hey]
greets_warm: [Hi, Hello, Hi there]
greets_formal: [Dear, Hello]
signs_brisk: [<speaker.first>, "Thanks,\n<speaker.first>", "Cheers,\n<speaker.first>"]
signs_warm: ["Thanks so much,\n<speaker.first>", "All the best,\n<speaker.first>", "Speak soon,\n<speaker.first>", "Best,\n<speaker.first>"]
signs_formal: ["Kind regards,\n<speaker.name>\n<speaker.organisation>", "Regards,\n<speaker.name>", "Best regards,\n<speaker.name>\n<speaker.organisation>"]

# A whole mail around <text>: from <sender> to the persona, from the persona to <recipient>, and one never finished.
mail_frame: ["<sender.greets> <me.first>,\n\n<text>\n\n<sender.signs>"]
reply_frame: ["<me.greets> <recipient.first>,\n\n<text>\n\n<me.signs>"]
draft_frame: ["<me.greets> <source.first>,\n\n<text>"]
