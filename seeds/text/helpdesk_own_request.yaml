helpdesk_own_requests:
  - title: Work phone battery
    category: IT
    text: >-
      My work phone is flat by the middle of the day even when I've hardly used it, and the back has
      started to bulge a bit.
    lines:
      - they: "Please stop charging it, a swollen battery isn't safe. I'll have a replacement set up\
          \ for you."
      - {me: 'Will my messages come across?'}
      - {they: Mail and contacts will. Texts won't.}
    fix: Handset replaced. Old one sent for disposal.
  - title: Supplier's emails going to quarantine
    category: IT
    text: >-
      Anything with an attachment from one of our suppliers is being held and I only find out from the
      digest the next day. I've missed two confirmations.
    lines:
      - {they: Their mail server is failing a sender check. It needs fixing at their end.}
      - {me: "They're three people and don't have an IT person. Can't you allow them?"}
      - {they: I've added an exception for 90 days.}
    fix: Temporary exception added.
  - title: Pass not opening the side door
    category: Facilities
    text: It works everywhere else. I've been walking round the front or waiting for someone to come
      out.
    lines:
      - {they: "That door was put on a new controller and some passes didn't copy over. Try now?"}
      - {me: 'Works, thanks'}
    fix: Access group restored.
  - title: Restore a file please
    category: IT
    text: I saved over my planning spreadsheet with a blank copy. Any version from before this week
      would do.
    lines:
      - {they: There are three versions in a folder called Restored on your desktop.}
      - {me: Second one is right. Thank you so much}
    fix: Restored from backup.
  - title: Computer restarts without warning
    category: IT
    text: >-
      It has restarted for updates twice while I was in the middle of something. Can that be set for
      when I'm not working?
    lines:
      - {they: It does that after the prompt has been postponed five times.}
      - {me: I don't remember any prompt}
      - {they: Log shows five.}
    fix: Working as designed.
  - title: Wrong job title in the directory
    category: Records
    text: >-
      The staff directory still shows a title I haven't had for a long time, and I get calls meant for
      someone else.
    lines:
      - {they: "That comes from the personnel system, so I've passed it over."}
      - {they: They say it comes from us. Looking into it.}
  - title: Voicemail full of silent messages
    category: Phones
    text: I get <4..9> blank voicemails a day, each a few seconds long with a beep. Number withheld.
    lines:
      - {they: Sounds like a fax machine retrying. We've traced it and rung the owner.}
    fix: Sender has corrected the number.
  - title: Exports open as nonsense
    category: IT
    text: >-
      When I download the monthly figures everything lands in one column and the leading zeros are gone
      from the references. It used to be fine.
    lines:
      - {they: Use Import from the Data menu and don't double click it. Steps attached.}
      - {me: "That works but it's nine clicks. What changed?"}
      - {they: Your regional settings got reset. I've put them back.}
    fix: List separator corrected.
  - title: Training shows as overdue
    category: Systems
    text: >-
      I finished the data protection module and passed, but I'm still getting reminders and now my manager
      is too. Screenshot attached.
    lines:
      - {they: 'It only records a pass if you close it with the Exit button. Could you take it again?'}
      - {me: It's 45 minutes. You have the screenshot.}
      - {they: I'll ask if it can be marked by hand.}
    fix: Marked complete by the training team.
  - title: Wifi at the far end of the building
    category: IT
    text: One bar at best, and it drops as soon as the fire door closes.
    lines:
      - they: We know about that spot. Another access point is on the list but there's no budget at
          present.
      - {me: 'Is it worth my chasing?'}
      - {they: It doesn't hurt.}
  - title: Remove me from an old mailing list
    category: IT
    text: >-
      I'm still on the list for a project that ended ages ago, and somebody is using it to sell raffle
      tickets.
    lines:
      - {they: Done. The list had no owner so I've closed it altogether.}
    fix: List retired.
  - title: Ants in the staff kitchen
    category: Facilities
    text: A line of them from the window to the sugar. I've wiped them up twice.
    lines:
      - {they: Contractor has put gel down. Please leave it alone even if it looks worse for a bit.}
    fix: Treated.
  - title: Calendar is an hour out on my phone
    category: IT
    text: >-
      Appointments are right on the computer and an hour early on the phone. I turned up to one before
      the room was unlocked.
    lines:
      - {they: 'Is time zone override on, under calendar settings?'}
      - {me: It was. No idea how.}
    fix: Setting turned off by user.
  - title: Confidential waste is overflowing
    category: Facilities
    text: >-
      The locked bin is full and people are leaving papers in a box next to it, which rather defeats
      the object.
    lines:
      - they: "Collection was missed, the driver couldn't park. I've locked the box away and booked\
          \ an extra one."
    fix: Emptied.
