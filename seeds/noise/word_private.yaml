description: >-
  A friend, a relative or a tradesman keeps the persona posted on a small matter, in the ways that a
  storyline's facts are told, so that no form of record marks evidence.
weight: 0.6
when: free
with:
  affair: {pick: word_private_matters, apart: 170}
  full: {text: <affair.name>}
  about: {value: <full>}
  circle: {value: <affair.circle>}
rounds:
  - do:
      - with: {plot: {pick: word_plots}}
      - {if: affair.takes is day, with: {wording: {pick: word_of_days}}}
      - {if: affair.takes is amount, with: {wording: {pick: word_of_amounts}}}
      - {if: affair.takes is person, with: {wording: {pick: word_of_people}}}
      - if: affair.circle is close
        with: {source: {person: [family, friend]}}
      - if: affair.circle is tradesman
        with: {source: {stranger: any}}
      - with: {sender: {value: <source>}, opened: {value: <today>}}
      # Afresh for each record, since a slot keeps its wording.
      - &afresh
        do:
          - if: affair.circle is close
            with:
              medium: {text: <mail|WeChat message|WeChat message|WeChat message|text|voicemail>}
              place: {text: call_note}
          - if: affair.circle is tradesman
            with:
              medium: {text: <mail|mail|mail|mail|text|voicemail>}
              place: {text: <shared_file|pdf_letter|paper_slip|download|call_note>}
          - do:
              - with: {tone: {text: <sender.voice>}}
              - {if: circle is close, with: {tone: {text: warm}}}
              - {tags: <tone> by_<circle> has_topic in_private in_chat}
              - {tags: <tone> by_<circle> has_topic in_private in_mail, if: medium is mail}
      - with: {text: {text: <affair.why>}, about: {value: <affair.kind>}}
      - {if: plot.short or affair.takes is person, with: {text: {text: <text> <opener>}}}
      - with: {about: {value: <full>}}
      - &send
        do:
          - if: medium is mail
            do:
              - with: {subject: {text: <plain_subject>}, body: {text: <told_by_mail>}}
              - {if: about is <full>, chance: 0.6, with: {subject: {text: <named_subject>}}}
              - gmail_receive_message:
                  {sender: <sender.email>, name: <sender>, subject: <subject>, body: <body>}
                as: mail
              - {gmail_read_message: {message_id: <mail>}, chance: 0.8}
          - if: medium is WeChat message
            with: {answer: {text: <answer_to_news>}}
            do:
              - claw_wechat_receive_message: {chat_id: <sender.chat>, sender: <sender>, content: <text>}
              - {claw_wechat_send_message: {chat_id: <sender.chat>, content: <answer>}, chance: 0.35}
          - with: {number: {text: <sender.phone>}}
          - {if: not number, with: {number: {text: <sender.first> at <sender.organisation>}}}
          - if: medium is text
            with: {body: {text: <text_frame>}}
            do:
              - phone_receive_text: {number: <number>, name: <sender>, body: <body>, is_read: <phone_was_read>}
          - if: medium is voicemail
            with: {body: {text: <voicemail_frame>}}
            do:
              - phone_log_call: {number: <number>, name: <sender>, kind: missed, voicemail: <body>}
      - with: {first: {value: <medium>}}
  - after: [1d, 4d]
    do:
      - with: {sender: {value: <source>}}
      - *afresh
      - {if: affair.takes is day, with: {value: {day: [7, 12], when: free}}}
      - {if: affair.takes is amount, with: {value: {amount: [180, 290], step: 5}}}
      - {if: affair.takes is person, with: {value: {stranger: none}}}
      - {if: plot.short, with: {about: {value: <affair.kind>}}}
      - with: {text: {text: <affair.says>}, told: {value: <today>}}
      - {if: plot.provisional, with: {text: {text: <text> <provisional_cue>}}}
      - do:
          - if: plot.filed
            do:
              - &file
                do:
                  - {if: [place is pdf_letter, not documents], with: {place: {text: shared_file}}}
                  - {if: [place is paper_slip, not ocr], with: {place: {text: shared_file}}}
                  - {if: [place is shared_file, not drive], with: {place: {text: call_note}}}
                  - {if: [place is call_note, claw_obsidian], chance: 0.5, with: {place: {text: vault_note}}}
                  - if: place is shared_file
                    with: {title: {text: <shared_file_title>}, body: {text: <shared_file_frame>}}
                    do:
                      - if: drive
                        drive_receive_file: {name: <title>, content: <body>, owner: <sender>, owner_email: <sender.email>}
                      - with: {pointer: {text: <shared_file_pointer>}}
                  - if: place is pdf_letter
                    with: {title: {text: <pdf_letter_title>}, body: {text: <pdf_letter_frame>}}
                    do:
                      - if: documents
                        documents_save_document: {path: Documents/Letters/<title.slug>.pdf, title: <title>, pages: [<body>]}
                      - with: {pointer: {text: <pdf_letter_pointer>}}
                  - if: place is paper_slip
                    with: {title: {text: <paper_slip_title>}, body: {text: <paper_slip_frame>}}
                    do:
                      - {if: ocr, ocr_save_image: {image_path: Scans/<title.slug>.jpg, text: <body>}}
                      - with: {pointer: {text: <paper_slip_pointer>}}
                  - if: place is download
                    with: {title: {text: <download_title>}, body: {text: <download_frame>}}
                    do:
                      - workspace_write_file: {path: Downloads/<title.slug>.pdf, content: <body>}
                      - with: {pointer: {text: <download_pointer>}}
                  - if: place is call_note
                    with: {title: {text: <call_note_title>}, body: {text: <call_note_frame>}}
                    do:
                      - notes_create: {title: <title>, content: <body>}
                      - with: {pointer: {text: <call_note_pointer>}}
                  - if: place is todo_note
                    with: {title: {text: <todo_note_title>}, body: {text: <todo_note_frame>}}
                    do:
                      - {todo_create_task: {title: <title>, description: <body>, priority: low}, as: jotted}
                      - todo_update_task: {task_id: <jotted>, status: completed}
                  - if: place is clipping
                    with: {title: {text: <clipping_title>}, body: {text: <clipping_frame>}}
                    do:
                      - claw_notion_create_page: {title: <title>, blocks: [{text: <body>}]}
                  - if: place is contact_card
                    with: {body: {text: <contact_card_frame>}}
                    do:
                      - contacts_create:
                          {name: <sender>, organisation: <sender.organisation>, email: <sender.email>, note: <body>}
                  - if: [place is sheet_rows, sheet]
                    with: {title: {text: <sheet_rows_title>}, layout: {pick: word_sheets}}
                    do:
                      - {sheet_create_workbook: {name: <title>}, as: workbook}
                      - sheet_set_range: {workbook_id: <workbook>, sheet: Sheet1, start_cell: A1, values: <layout.rows>}
                  - if: place is vault_note
                    with: {title: {text: <call_note_title>}, body: {text: <call_note_frame>}}
                    do:
                      - if: claw_obsidian
                        claw_obsidian_create_note: {title: <title>, folder: Calls, content: <body>}
                      - with: {pointer: {text: <call_note_pointer>}}
              - with: {text: {value: <pointer>}}
          - {if: not about is <full>, with: {text: {text: <follow_up>}}}
          - *send
          - with: {said: {value: <today>}, said_by: {value: <medium>}, about: {value: <full>}}
  # The persona jots it down.
  - chance: 0.25
    after: [1h, 1d]
    do:
      - *afresh
      - with: {about: {value: <affair.kind>}, rumour: {text: <wording.rumour>}}
      - with: {about: {value: <full>}, text: {text: <jotted>}, place: {text: <todo_note|clipping>}}
      - {if: affair.takes is amount, chance: 0.4, with: {place: {text: sheet_rows}}}
      - {if: affair.circle is tradesman, chance: 0.3, with: {place: {text: contact_card}}}
      - *file
  - if: plot.corrected or plot.retracted
    after: [1d, 3d]
    do:
      - *afresh
      - with: {old: {value: <value>}, sort: {value: <wording.sort>}}
      - if: affair.takes is day
        with: {value: {day: [13, 18], when: free}, text: {text: <word_day_revised>}}
      - if: affair.takes is amount
        with: {value: {amount: [295, 320], step: 5}, text: {text: <word_amount_revised>}}
      - if: affair.takes is person
        with: {value: {stranger: none}, text: {text: <word_person_revised>}}
      - if: [plot.corrected, not plot.provisional, not plot.filed]
        do:
          - with: {now_by: {value: <medium>}}
          - with: {medium: {value: <said_by>}, text: {text: <correction_later>}}
          - with: {medium: {value: <now_by>}}
      - *send
      - with: {said: {value: <today>}, said_by: {value: <medium>}, old: {value: <value>}}
  - if: plot.retracted
    after: [20m, 20h]
    do:
      - *afresh
      - with: {now_by: {value: <medium>}}
      - with: {medium: {value: <said_by>}, text: {text: <retracted_later>}}
      - with: {medium: {value: <now_by>}}
      - *send
