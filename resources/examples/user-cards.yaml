format: 1
name: A wide row of cards
tables:
  - name: user_cards
    description: One wide row for each user, with a column for each card, so that one get returns them all.
    rowkey: '{user_id | md5 | hex | left 4}#{user_id}'
    fields:
      - {name: user_id, type: int, values: counter, start: 100000, pool: 5000}
      - {name: card_no, type: text, values: pattern, pattern: '62[0-9]{14}', pool: 3, per: user_id}
      - name: bank
        type: text
        values: choice
        of: {north: 5, south: 3, east: 2}
        per: card_no
        column: 'c:{card_no}'
    identity: [user_id, card_no]
    families:
      - {name: c}
    splits: {method: hex, regions: 10}
    workload: {rows_per_day: 2000}
    queries:
      - {name: all cards of a user, equals: [user_id]}
