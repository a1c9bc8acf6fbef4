description: The persona photographs something at work, for the record or to show someone.
weight: 0.35
when: work
apart: 3
only: shifts or not december or not holiday_soon
with:
  batch: {pick: photos_for_work_batches, apart: 170}
rounds:
  - do:
      - for: <batch.photos>
        do:
          - caption_save_image:
              {image_path: Work/<today.iso>/IMG_<1000..9999>.jpg, caption: <it>, confidence: 0.<81..97>}
            as: photo
          - {caption_get_image: {image_id: <photo>}, chance: 0.6}
      - caption_list_images: {}
