format: 1
name: A salted table, as in Phoenix
tables:
  - name: EVENTS
    description: 'The first byte is a hash of the rest of the key, as with SALT_BUCKETS = 10 in Phoenix. Writes spread over ten buckets, and a range of time takes a scan in each.'
    rowkey: '{@rest | hashcode | rem 10 | abs | binary 1}{at | binary 8 | signflip}{id | binary 8 | signflip}'
    fields:
      - {name: at, type: time, values: clock}
      - {name: id, type: int, values: counter}
      - {name: kind, type: text, values: choice, of: [view, click, buy], column: '0:KIND'}
    identity: [at, id]
    families:
      - {name: '0', data_block_encoding: FAST_DIFF}
    splits: {method: buckets}
    queries:
      - {name: one event, equals: [at, id]}
      - {name: an hour of events, range: at, span: 1h}
