lesson: 1
title: Families, TTL and key length
text: >-
  Every cell repeats its row key and the name of its family, and every family has its own memstore in every
  region. This table also keeps its sessions for ever. The Sizing tab shows what that costs.
goal: >-
  Use one family, keep sessions for 30 days, and get the key down to 16 bytes.
hint: >-
  Point all columns at one family, delete the others, and give it a TTL of 30d. A UUID is random already:
  {session_id | unhex} is 16 bytes, and suits uniform splits.
moral: >-
  Few families, short names, short keys and a TTL. Each is cheap to choose now, and dear to change later.
at_most: {families: 1, days_kept: 30, key_bytes: 16}
at_least: {days_kept: 30}
design:
  format: 1
  tables:
    - name: sessions
      rowkey: '{session_id | sha256 | hex}#session#{session_id}'
      fields:
        - {name: session_id, values: uuid}
        - {name: user_id, type: int, column: 'd:u'}
        - {name: browser, column: 'browser_details:b'}
        - {name: seconds, type: int, max: 3600, column: 'usage_statistics:s'}
      families: [d, browser_details, usage_statistics]
      splits: {method: hex, regions: 10}
      workload: {days: 365}
      queries:
        - {name: one session, equals: [session_id]}
solution:
  rowkey: '{session_id | unhex}'
  fields:
    - {name: session_id, values: uuid}
    - {name: user_id, type: int, column: 'd:u'}
    - {name: browser, column: 'd:b'}
    - {name: seconds, type: int, max: 3600, column: 'd:s'}
  families:
    - {name: d, ttl: 30d}
  splits: {method: uniform, regions: 10}
