description: Someone at work sends a report, terms or a procedure, and the persona files the PDF and reads it.
weight: 0.8
when: work
only: shifts or not december or not holiday_soon
with:
  pdf: {pick: pdfs_at_work, apart: 170}
  peer: {person: colleague}
  supplier: {person: supplier}
  sender: {value: <pdf.by>}
  job: {text: <project>}
  text: {text: "<pdf.mail>\n\nAttached: <pdf.file>"}
  path: {text: Work/<pdf.file>}
rounds:
  - do:
      - workmail_receive_message: {sender: <sender.email>, name: <sender>, subject: <pdf.title>, body: <mail_frame>}
        as: mail
      - workmail_read_message: {message_id: <mail>}
      - {documents_save_document: {path: <path>, title: <pdf.title>, pages: <pdf.pages>}, as: saved}
      - {documents_extract_text: {path: <path>}, minutes: [3, 14]}
      - {documents_get_document: {document_id: <saved>}, chance: 0.5}
      - documents_list_documents: {}
