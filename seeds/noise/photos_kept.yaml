description: The persona takes a few photos of one thing at home or nearby, and looks through them.
weight: 0.95
when: day_off
apart: 2
with:
  batch: {pick: photos_kept_batches, apart: 170}
  home: {standing: neighbourhood}
rounds:
  - do:
      - for: <batch.photos>
        do:
          - caption_save_image:
              {image_path: Camera/IMG_<today.iso>_<1000..9999>.jpg, caption: <it>, confidence: 0.<81..97>}
            as: photo
          - {caption_get_image: {image_id: <photo>}, chance: 0.5}
      - caption_list_images: {}
