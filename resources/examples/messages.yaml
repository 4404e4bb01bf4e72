format: 1
name: Messages, newest first
tables:
  - name: chat:messages
    description: A hash of the conversation spreads the writes and keeps its messages together. Inverted time puts the newest first, so the latest page is one short scan.
    rowkey: '{chat_id | md5 | left 2}{chat_id | binary 8}{sent_at | invert | binary 8}{message_id | binary 8}'
    fields:
      - {name: chat_id, type: int, values: counter, pool: 2000000}
      - {name: sent_at, type: time, values: clock}
      - {name: message_id, type: int, values: snowflake, workers: 8}
      - {name: sender_id, type: int, values: uniform, column: 'm:s'}
      - {name: body, type: text, values: blob, size: 120, column: 'm:b'}
    identity: [message_id]
    families:
      - {name: m, ttl: 365d, compression: GZ, data_block_encoding: FAST_DIFF}
    splits: {method: uniform, regions: 80}
    workload: {rows_per_day: 20000000}
    queries:
      - {name: latest messages, equals: [chat_id], order: sent_at, descending: true, limit: 50}
