description: The persona scans letters, labels and cards at home, so that the paper can go.
weight: 0.7
when: free
with:
  home: {standing: neighbourhood}
  relative: {person: family}
  soon: {day: [8, 20]}
rounds:
  - do:
      - ocr_list_images: {}
      - repeat: [1, 2]
        with:
          paper: {pick: scanned_papers, apart: 170}
          path: {text: Scans/<paper.name>-<today.iso>.jpg}
        do:
          - {ocr_save_image: {image_path: <path>, text: <paper.text>, confidence: 0.<82..98>}, as: scan}
          - ocr_extract_text: {image_path: <path>}
          - {ocr_get_image: {image_id: <scan>}, chance: 0.5}
