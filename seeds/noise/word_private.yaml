description: >-
  A friend, a relative or a tradesman passes on a small matter of their own, in the ways that a storyline's
  facts are told, so that no form of record marks evidence.
weight: 0.45
when: free
with:
  affair: {pick: word_private_matters}
  full: {text: <word_coined> <affair.kind>}
  about: {value: <full>}
  topic: {text: ""}
rounds:
  - do:
      - {if: affair.takes is amount, with: {plot: {pick: word_plots_of_sums}}}
      - {if: not plot, with: {plot: {pick: word_plots}}}
      - if: affair.circle is close
        with: {source: {person: [family, friend]}, associate: {person: [family, friend]}}
      - if: affair.circle is tradesman
        with: {source: {stranger: any}, associate: {stranger: <source.organisation>}}
      - with: {sender: {value: <source>}, opened: {value: <today>}, text: {text: <opener>}}
      # Afresh for each record, since a slot keeps its wording.
      - &afresh
        do:
          - with: {coined_word: {text: <word_coined>}, coined_number: {text: <word_number>}}
          - if: affair.circle is close
            with:
              circle_talk: {value: <close_talk>}
              medium: {text: <mail|mail|WeChat message|WeChat message|WeChat message|text|voicemail>}
              place: {text: <shared_file|paper_slip|call_note>}
          - if: affair.circle is tradesman
            with:
              circle_talk: {value: <tradesman_talk>}
              medium: {text: <mail|mail|mail|mail|text|voicemail>}
              place: {text: <shared_file|pdf_letter|paper_slip|download|call_note>}
      - &send
        do:
          - if: medium is mail
            do:
              - with: {subject: {text: <plain_subject>}}
              - {if: about is <full>, chance: 0.6, with: {subject: {text: <named_subject>}}}
              - gmail_receive_message:
                  {sender: <sender.email>, name: <sender>, subject: <subject>, body: <mail_frame>}
                as: mail
              - {gmail_read_message: {message_id: <mail>}, chance: 0.8}
          - if: medium is WeChat message
            do:
              - claw_wechat_receive_message: {chat_id: <sender.chat>, sender: <sender>, content: <text>}
              - {claw_wechat_send_message: {chat_id: <sender.chat>, content: <answer_to_news>}, chance: 0.5, if: not asking}
          - with: {number: {text: <sender.phone>}}
          - {if: not number, with: {number: {text: <sender.organisation>}}}
          - phone_receive_text: {number: <number>, name: <sender>, body: <text_frame>, is_read: <phone_was_read>}
            if: medium is text
          - phone_log_call: {number: <number>, name: <sender>, kind: missed, voicemail: <voicemail_frame>}
            if: medium is voicemail
      - with: {first: {value: <medium>}}
  # What the value is given by way of.
  - if: plot.related
    after: [2h, 2d]
    do:
      - *afresh
      - if: affair.takes is day
        with:
          name: {text: <occasion_name>}
          matter: {value: <name>}
          value: {day: [9, 15], when: free}
          text: {text: <occasion_says>}
          relation: {text: <the day of|the day after|the day before> the <name>}
      - if: affair.takes is amount
        with:
          name: {text: <figure_name>}
          value: {amount: [90, 600], step: 5}
          gap: {amount: [10, 40], step: 10}
          text: {text: <figure_says>}
          relation: {text: <gap> <more|less> than the figure on <name>}
      - if: affair.takes is person
        with:
          name: {text: <duty_name>}
          matter: {value: <name>}
          value: {stranger: none}
          text: {text: <duty_says>}
          relation: {text: <duty_relation>}
      - &record
        do:
          - *afresh
          - with: {sender: {value: <associate>}, topic: {value: <name>}}
          - {chance: 0.35, with: {place: {text: <todo_note|clipping>}}}
          - {if: [affair.circle is tradesman, browser], chance: 0.15, with: {place: {text: bookmark_note}}}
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
                  - workspace_write_file: {path: Downloads/<title.slug>-<100000..999999>.pdf, content: <body>}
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
              - if: place is clipping
                with: {title: {text: <clipping_title>}, body: {text: <clipping_frame>}}
                do:
                  - claw_notion_create_page: {title: <title>, blocks: [{text: <body>}]}
              - if: place is vault_note
                with: {title: {text: <call_note_title>}, body: {text: <call_note_frame>}}
                do:
                  - if: claw_obsidian
                    claw_obsidian_create_note: {title: <title>, folder: Calls, content: <body>}
                  - with: {pointer: {text: <call_note_pointer>}}
              - if: place is bookmark_note
                with: {title: {text: <bookmark_note_title>}, body: {text: <bookmark_note_frame>}}
                do:
                  - if: browser
                    browser_save_bookmark:
                      url: https://<sender.organisation.slug>.example/customers/<title.slug>
                      title: <title>
                      note: <body>
  - after: [3h, 3d]
    do:
      - {if: affair.takes is day, with: {value: {day: [7, 12], when: free}}}
      - {if: affair.takes is amount, with: {value: {amount: [40, 300], step: 5}}}
      - {if: affair.takes is person, with: {value: {stranger: none}}}
      - {if: plot.related, with: {value: {value: <relation>}}}
      - {if: plot.short, with: {about: {value: <affair.kind>}}}
      - with: {text: {text: <affair.says>}, told: {value: <today>}}
      - {if: plot.provisional, with: {text: {text: <text> <provisional_cue>}}}
      - if: plot.condition
        do:
          - *afresh
          - with: {name: {text: <condition_name>}, text: {text: <text> <condition_set>}}
      - &tell
        do:
          - *afresh
          - with: {sender: {value: <source>}}
          - {chance: 0.3, with: {text: {text: <text> <circle_talk.aside>}}}
          - if: plot.filed
            do:
              - *file
              - with: {text: {value: <pointer>}}
          - {if: not about is <full>, with: {text: {text: <follow_up>}}}
          - *send
          - with: {said: {value: <today>}, said_by: {value: <medium>}, about: {value: <full>}}
  - if: plot.condition
    after: [3h, 3d]
    do:
      - {if: plot.condition is holds, with: {text: {text: <condition_holds>}}}
      - {if: plot.condition is fails, with: {text: {text: <condition_fails>}}}
      - *record
  - if: plot.withdrawn
    after: [20m, 20h]
    do:
      - with: {medium: {value: <said_by>}, text: {text: <withdrawn_unnamed_cue>}}
      - *afresh
      - *send
  - if: plot.again or plot.retracted
    after: [1d, 3d]
    do:
      - if: affair.takes is day
        with: {value: {day: [13, 18], when: free}, text: {text: <word_day_revised>}}
      - if: affair.takes is amount
        with: {value: {amount: [305, 380], step: 5}, text: {text: <word_amount_revised>}}
      - if: affair.takes is person
        with: {value: {stranger: none}, text: {text: <word_person_revised>}}
      - *tell
  - if: plot.retracted
    after: [20m, 20h]
    do:
      - with: {medium: {value: <said_by>}, text: {text: <retracted_unnamed_cue>}}
      - *afresh
      - *send
  - chance: 0.4
    after: [1d, 5d]
    do:
      - with:
          sender: {person: [family, friend]}
          text: {text: <asks_after>}
          medium: {text: <mail|WeChat message|WeChat message>}
          asking: {text: "yes"}
      - *send
      - {claw_wechat_send_message: {chat_id: <sender.chat>, content: <word_answer>}, if: not medium is mail}
      - if: medium is mail
        gmail_send_message:
          {to: <sender.email>, subject: "Re: <subject>", body: <word_answer>, reply_to_message_id: <mail>}
      - {todo_update_task: {task_id: <jotted>, status: completed}, if: jotted}
