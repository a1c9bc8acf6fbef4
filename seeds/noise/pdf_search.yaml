description: The persona searches their PDFs for a clause or a figure.
weight: 0.2
when: work
only: shifts or not december or not holiday_soon
rounds:
  - do:
      - documents_list_documents: {}
      - repeat: [2, 4]
        do:
          - documents_list_documents: {query: <<project>|<document>|notice|warranty|inspection|terms|excess|retention>}
