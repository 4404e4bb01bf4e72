format: 1
name: User profiles
tables:
  - name: crm:profiles
    description: One row for each user, updated in place and read by one get. A hash prefix spreads ids that were given out in order. An index finds a user by phone.
    rowkey: '{user_id | md5 | hex | left 4}#{user_id}'
    fields:
      - {name: user_id, type: int, values: counter, start: 10000000, pool: 20000000}
      - {name: phone, type: text, values: pattern, pattern: '1[3-9][0-9]{9}', per: user_id, column: 'p:t'}
      - {name: city, type: text, values: pattern, pattern: '[a-z]{4,9}', pool: 300, column: 'p:c'}
      - {name: tags, type: text, values: blob, size: 200, column: 'p:g'}
    identity: [user_id]
    families:
      - {name: p, compression: GZ}
    splits: {method: hex, regions: 5}
    indexes:
      - name: crm:profiles_by_phone
        rowkey: '{phone | reverse}#{user_id}'
        splits: {method: decimal, regions: 5}
    queries:
      - {name: one user, equals: [user_id]}
      - {name: by phone, equals: [phone]}
