description: The persona photographs a whiteboard, a form or a notice at work, to have its text.
weight: 0.35
when: work
only: shifts or not december or not holiday_soon
with:
  paper: {pick: scanned_work_papers, apart: 170}
  peer: {person: colleague}
  junior: {person: report}
  supplier: {person: supplier}
  client: {person: client}
  path: {text: Work/<paper.name>-<today.iso>.jpg}
rounds:
  - do:
      - {ocr_save_image: {image_path: <path>, text: <paper.text>, confidence: 0.<74..96>}, as: scan}
      - {ocr_extract_text: {image_path: <path>}, minutes: [1, 4]}
      - ocr_list_images: {}
      - {ocr_get_image: {image_id: <scan>}, chance: 0.6}
