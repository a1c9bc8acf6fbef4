description: The persona buys something that may have to go back, and scans the receipt.
weight: 0.35
when: day_off
with:
  receipt: {pick: scanned_receipts, apart: 170}
  home: {standing: neighbourhood}
  total: {sum: [<receipt.costs>]}
  path: {text: Scans/receipt-<receipt.at.slug>-<today.iso>.jpg}
rounds:
  - do:
      - finance_post_transaction:
          amount: <total>
          merchant: <receipt.at>
          category: <receipt.category>
          description: <receipt.what>
          city: <persona.city>
      - ocr_save_image:
          image_path: <path>
          confidence: 0.<86..98>
          text: |-
            <receipt.at>
            <persona.city>
            <today.iso>  Till <1..3>  No. <1000..9999>
            <receipt.text>
            TOTAL <total>
            PAID BY CARD  APPROVED
            <receipt.footer>
      - ocr_extract_text: {image_path: <path>}
      - ocr_list_images: {}
      - {finance_list_transactions: {}, chance: 0.5}
