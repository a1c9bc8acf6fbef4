description: A policy, a manual or a report comes by private mail, and the persona keeps the PDF.
weight: 0.6
when: free
with:
  pdf: {pick: pdfs_at_home, apart: 170}
  home: {standing: neighbourhood}
  path: {text: Personal/<pdf.file>}
rounds:
  - do:
      - gmail_receive_message:
          sender: documents@<pdf.from.slug>.example
          name: <pdf.from>
          subject: <pdf.title>
          body: "Dear <me>,\n\n<pdf.mail>\n\n<pdf.from>\n\nAttached: <pdf.file>"
        as: mail
      - gmail_read_message: {message_id: <mail>}
      - {documents_save_document: {path: <path>, title: <pdf.title>, pages: <pdf.pages>}, as: saved}
      - {documents_extract_text: {path: <path>, max_pages: 1}, minutes: [0.5, 3]}
      - {documents_get_document: {document_id: <saved>}, chance: 0.6}
      - documents_list_documents: {}
