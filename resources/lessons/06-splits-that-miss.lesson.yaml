lesson: 1
title: Splits that miss the key
text: >-
  The hash is sound, and still most regions are empty. These split points divide all 256 values of a byte,
  but hex text uses only sixteen of them: 0 to 9, and a to f. Hover over the bars to see their bounds.
goal: >-
  Fill at least ten regions evenly.
hint: >-
  Make the two agree: split by hex, or take the hex step out of the key.
moral: >-
  Split points are bytes. They must be in the same alphabet as the start of the key.
at_least: {regions: 10}
design:
  format: 1
  tables:
    - name: pages
      rowkey: '{page_id | md5 | hex | left 4}#{page_id}'
      fields:
        - {name: page_id, type: int, values: counter, start: 1000000000}
        - {name: title, column: 'd:t'}
      families: [d]
      splits: {method: uniform, regions: 16}
solution:
  splits: {method: hex, regions: 16}
