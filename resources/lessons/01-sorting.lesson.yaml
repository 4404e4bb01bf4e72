lesson: 1
title: How keys sort
text: >-
  HBase keeps rows sorted by the bytes of their keys, and a scan reads them in that order. Bytes know
  nothing of numbers, so 10 sorts before 9. Set the sample keys to sorted order, and look.
goal: >-
  Make invoices sort by number, so that a range of them is one scan.
hint: >-
  Give every number the same width. Select the card and add the step pad 8, or type {invoice_no | pad 8}.
moral: >-
  Numbers sort as bytes only at a fixed width, padded or binary. Leave room for the years to come.
at_most: {requests: 1}
design:
  format: 1
  cluster: {region_servers: 1}
  tables:
    - name: invoices
      rowkey: '{invoice_no}'
      fields:
        - {name: invoice_no, type: int, values: counter}
        - {name: total, type: int, column: 'd:t'}
      families: [d]
      workload: {rows_per_day: 2000}
      queries:
        - {name: a run of invoices, range: invoice_no, span: 100}
solution:
  rowkey: '{invoice_no | pad 8}'
