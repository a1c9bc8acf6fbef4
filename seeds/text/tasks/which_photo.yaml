which_photo_show: [showcase, pop-up stand, open house, preview room, roadshow, information stall, exhibition corner]
# The captions describe each subject without using the client's word for it.
which_photo_subjects:
  - name: the entrance
    views: [Double glass doors propped open under a canopy., A doorway from the street with a mat and a step., Open front doors seen from the pavement.]
  - name: the refreshments
    views: [A tea urn and rows of cups beside plates of biscuits., Jugs of juice and a tray of pastries on a white cloth., Coffee flasks next to a sliced cake.]
  - name: the seating
    views: [Five rows of folding chairs with an aisle between., Blue chairs set out in a half circle., Benches and cushioned stools lined up in rows.]
  - name: the banner
    views: [A long printed strip of fabric hung from the ceiling., A wide vinyl sign tied up by its corners with cord., Large lettering on a cloth stretched between two poles.]
  - name: the flowers
    views: [A tall vase of lilies and greenery on a plinth., Jars of yellow tulips along a ledge., An arrangement of roses and ferns in a copper bucket.]
  - name: the sign-in desk
    views: [A table with name badges laid out and a guest list on a clipboard., A counter with lanyards and an open visitors' book., Name tags in rows beside a register and a pen.]
which_photo_usable:
  - Landscape format and sharp, in daylight from the left.
  - A wide, crisp frame. Someone's coat hangs at the edge, but nobody is in view.
  - Horizontal and in focus, with the far wall softly lit.
  - Wider than it is tall, with fine detail throughout and a long shadow on the ground.
  - A clear landscape shot, taken before anyone had arrived.
  - Sharp and horizontal. A portrait-format notice is just visible in one corner.
which_photo_spoilt:
  - Landscape format, in daylight, with the whole picture smeared by camera shake.
  - A wide, crisp frame. A woman at the edge is looking at the camera.
  - Portrait format and in focus, with the far wall softly lit.
  - Taller than it is wide, with fine detail throughout.
  - A clear landscape shot, with two visitors chatting just behind.
  - Horizontal and well lit, though nothing in it is in focus.
which_photo_query:
  - Which of my photos of <it> should go to <client.first>? It has to show what they asked for and be from the day <peer.first> said to use. Landscape, sharp, nobody in it. File name, please.
  - <client.first> wants a picture from <it>. Find me the file name of the one with the right subject, out of the day's folder that <peer.first> cleared. No people, no blur, and not portrait.
  - "pick the photo of <it> for <client.first>: their subject, taken on the day <peer.first> told me (folders are by day taken), in focus, landscape, no one in shot. just the file name."
  - I owe <client.first> a shot of <it>, and they told me what of. <peer.first> said only one day's pictures will do. Which file is it? It must be a sharp landscape one without people.
which_photo_subject_says:
  - The one picture that we'd like from the <matter> is of <value>.
  - For our newsletter piece on the <matter>, please send a photo of <value>. There's only room for one.
  - Our designer has laid out the page on the <matter> around a shot of <value>, so that's the one we need.
  - Of everything at the <matter>, it's <value> that we want to show.
  - We've settled on <value> as the single image for our write-up of the <matter>.
  - {only: brisk, text: "<Matter>: one photo, of <value>."}
  - {only: warm, text: "It all looked lovely, but if we can have just one photo of the <matter>, make it <value>."}
  - {only: formal, text: "We should be grateful for a single photograph of the <matter>, showing <value>."}
which_photo_subject_revised:
  - Could the photo of the <matter> be of <value> instead? That's what we'll use.
  - The layout has changed, and from the <matter> we now want <value>.
  - Swap our request for the <matter> to a picture of <value>.
which_photo_subject_opener:
  - We're writing up the <matter>, and I'll tell you what picture we need.
  - I hear that you took photos of the <matter>. We'll want one.
  - Our editor is deciding how to illustrate the <matter>.
which_photo_subject_aside: [We'll credit you., Send the full-size file., It goes to print next month.]
which_photo_subject_excuse: [I was looking at an old layout., Our editor hadn't been asked.]
which_photo_subject_reported: [that they want a photo of <value> from the <matter>, that the picture for the <matter> is to be of <value>]
which_photo_subject_other: ["If you photograph the <other>, we'd like <value>.", For the <other> we'd use a picture of <value>.]
which_photo_day_says:
  - Only use photos of the <matter> taken on <value>. That's the day our permission covers.
  - I've chosen <value> as the one day of the <matter> that we'll release pictures from.
  - If anyone wants a picture of the <matter>, take it from the batch of <value> and no other.
  - I've had the <matter> photos from <value> cleared for outside use. The rest stay with us.
  - The venue will only let us publish shots of the <matter> from <value>.
  - {only: brisk, text: "<Matter> photos: <value> only."}
  - {only: warm, text: "You took so many of the <matter>! The only ones that we can share are from <value>."}
  - {only: formal, text: "Release of photographs of the <matter> is restricted to those taken on <value>."}
which_photo_day_revised:
  - The cleared batch for the <matter> is now the one from <value>, and only that.
  - Use the <matter> pictures of <value> instead.
  - The venue has changed its mind about the <matter>. It's just the photos from <value>.
which_photo_day_opener:
  - Don't send out photos of the <matter> yet. We may use only one day's.
  - I'm checking which pictures of the <matter> we're allowed to share.
  - The venue has views about photos of the <matter>. I'll report back.
which_photo_day_aside: [Don't delete the others., No need to edit them., They were quite nice about it.]
which_photo_day_excuse: [I misread the date on the form., I had two of the days muddled.]
which_photo_day_reported: [that only the <matter> photos from <value> can go out, that the cleared day for the <matter> is <value>]
which_photo_day_other: ["For the <other>, use the photos from <value>.", The cleared pictures of the <other> are from <value>.]
which_photo_hint: [My notes say where the photos are., I noted down which import it was.]
which_photo_where_says:
  - Emptied the camera. Everything from the <matter> is in <value>, with a folder for each day taken.
  - Pictures of the <matter> went into <value>, sorted by the day I took them. Not weeded yet.
  - My shots of the <matter> are under <value>. The subfolders are the days they were taken.
