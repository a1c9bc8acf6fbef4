ride_in_time_scenes:
  - {what: audiology assessment, firm: <firm_word> Hearing Centre}
  - {what: biometrics enrolment, firm: <firm_word> Visa Services}
  - {what: retinal screening, firm: <firm_word> Eye Clinic}
  - {what: bone density scan, firm: <firm_word> Imaging}
  - {what: allergy patch testing, firm: <firm_word> Skin Clinic}
  - {what: insurance medical examination, firm: <firm_word> Assessors}
  - {what: orthotics fitting, firm: <firm_word> Podiatry}
  - {what: affidavit swearing, firm: <surname> Notaries}
  - {what: periodontal consultation, firm: <firm_word> Dental Rooms}
ride_in_time_places:
  - Alder Pavilion, <2..90> Quarry Road
  - Beckett Annex, <2..90> Ropewalk Street
  - Corran House, <2..90> Viaduct Lane
  - Dunlin Building, <2..90> Saltmarsh Road
  - Eastgate Chambers, <2..90> Cooper Street
  - Fenwick Wing, <2..90> Reservoir Road
  - Garland Court, <2..90> Tramway Avenue
  - Hollis Lodge, <2..90> Kiln Lane
  - Ivory Works, <2..90> Canal Parade
ride_in_time_subject: [Your <matter>, "<firm>: <matter>"]
ride_in_time_says:
  - We have had to move your <matter>. It now starts <value>.
  - Your <matter> is rebooked for <value>, in place of the time that you had.
  - The new time for your <matter> is <value>. Sorry for the upheaval.
  - I've redone the list, and your <matter> is down for <value>.
  - Please come for your <matter> on <value>. Your earlier slot has been released.
  - {only: brisk, text: "<Matter> moved: <value>."}
  - {only: warm, text: "So sorry to mess you about. I've found you <value> for the <matter>, and it's all booked."}
  - {only: formal, text: Please note that your <matter> has been rescheduled to <value>.}
ride_in_time_revised:
  - Another change, I'm afraid. The <matter> is now <value>.
  - We are short of staff that day, so your <matter> goes to <value>.
  - I have moved your <matter> once more, to <value>.
ride_in_time_opener:
  - We can't keep the slot for your <matter>. I'll send a new one.
  - Our lists are being redrawn, which affects your <matter>. More soon.
  - I handle bookings here, and I'll be in touch about moving your <matter>.
ride_in_time_excuse: [That slot belongs to someone with a similar name., The system offered a time that we don't have., I was on the wrong page of the book.]
ride_in_time_aside: [Please bring photo identification., It takes about half an hour., There is no need to reply.]
ride_in_time_place_says:
  - Because of building work, your <matter> will be held at <value>.
  - The address for your <matter> is now <value>, whatever the date.
  - Please go to <value> for the <matter>, and not where we first told you.
  - We have found a room for your <matter> at <value>.
  - Your <matter> has been transferred to our premises at <value>.
  - {only: brisk, text: "New venue for the <matter>: <value>."}
  - {only: warm, text: "I'd hate you to turn up at a locked door, so do note that the <matter> is at <value>."}
  - {only: formal, text: Kindly attend at <value> for your <matter>.}
ride_in_time_place_revised:
  - The builders have overrun, so the <matter> moves again, to <value>.
  - "A different address for your <matter>: <value>."
  - We have swapped sites, and your <matter> is now at <value>.
ride_in_time_place_opener:
  - Our usual rooms are closing for repairs. I'll tell you where your <matter> will be.
  - I look after our premises, and your <matter> is one of those that I have to rehouse.
  - We've had a leak, so expect a new address for the <matter>.
ride_in_time_place_excuse: [That site has no room after all., I sent you another visitor's address., The equipment can't be moved there.]
ride_in_time_margin_says:
  - Please be with us <value> before your <matter> starts, for the forms.
  - I need you here <value> ahead of the <matter>.
  - For the <matter>, arrive <value> early so that we can get you ready.
  - Having read your notes, I'd like you at the desk <value> before the <matter>.
  - Check-in for your <matter> closes <value> before the start.
  - {only: brisk, text: "<Matter>: be here <value> early."}
  - {only: warm, text: "Come <value> before the <matter>, and we can go through everything without a rush."}
  - {only: formal, text: You are required to report <value> in advance of your <matter>.}
ride_in_time_margin_revised:
  - Our procedure has changed. Please now arrive <value> before the <matter>.
  - On reflection, make it <value> early for the <matter>.
  - The check-in time for your <matter> is now <value> beforehand.
ride_in_time_margin_opener:
  - I'll be seeing you for the <matter>, and will let you know how early to come.
  - There's some preparation before the <matter>. I'll confirm how long we need.
  - Once I have your file for the <matter>, I'll say when to check in.
ride_in_time_margin_excuse: [That applies to a different kind of visit., I was quoting our old leaflet., I had someone else's file open.]
ride_in_time_query:
  - >-
    Book me a standard car from home (the app knows it as Home) to <it>. They've messed it about a lot. It must drop me off as
    early as they asked me to be there, and at most ten minutes before that.
  - >-
    I need a ride to <it>, standard car, pick-up "Home". Don't trust my calendar. Get me there by when they want me to
    arrive, but no more than ten minutes sooner.
  - >-
    taxi for <it> please, the standard kind, with Home as the pickup. time and place both changed. I want to be dropped off
    within the ten minutes before they said to be there
  - >-
    Sort out a standard ride from "Home" for <it>, wherever and whenever it is now. They want me early: don't make me late
    for that, or leave me more than ten minutes to kill.
