# Every key of format 1 but the rarer settings, as Rowsmith saves it. Later releases must open it whole.
format: 1
name: Payments
time_zone: Asia/Shanghai
cluster: {hbase: '2.5', region_servers: 10, heap: 32 GiB}
namespaces:
  - name: pay
    properties: {hbase.namespace.quota.maxtables: '50'}
tables:
  # The main table.
  - name: pay:orders
    description: One row per payment.
    rowkey: '{order_no | right 3}#{paid_at | date "yyyy-MM-dd HH:mm:ss"}#{order_no}'
    fields:
      - {name: order_no, type: int, values: counter, start: 11111111000, step: 3}
      - {name: paid_at, type: time, values: clock, lag: 90s}
      - {name: phone, type: text, values: pattern, pattern: '1[3-9][0-9]{9}', pool: 5000000, skew: 0.8}
      - {name: amount, type: int, min: 1, max: 500000, column: 'd:a', store: '{amount | binary 8}'}  # cents
      - {name: born, type: time, values: uniform, min: 1950-01-01, max: '2005-12-31 23:59', per: phone}
      - name: bank
        type: text
        values: choice
        of: {north: 5, '001': 0.5}
      - {name: till, type: int, values: choice, of: ['1', '2'], pool: 40, in_turn: true, seed: other}
      - {name: ticket, type: text, values: uuid, description: Printed on the receipt.}
      - {name: 流水, type: int, values: snowflake, workers: 8}
      - {name: receipt, type: bytes, values: blob, size: 2 KiB, column: 'm:{ticket | unhex}'}
      - {name: payer, type: text, values: derived, template: '{bank}/{phone}'}
    identity: [order_no]
    families:
      - {name: d, versions: 1, ttl: 180d, compression: GZ, bloomfilter: ROW, description: Read often.}
      - name: m
        is_mob: true
        configuration: {hbase.hstore.blockingStoreFiles: '30'}
        metadata: {team: 'O''Neil'}
    options:
      max_filesize: 20 GiB
      durability: ASYNC_WAL
      split_policy: org.apache.hadoop.hbase.regionserver.ConstantSizeRegionSplitPolicy
      metadata: {owner: payments}
    coprocessors: ['|org.apache.hadoop.hbase.coprocessor.AggregateImplementation|1001|a=b']
    splits: {method: buckets, regions: 100}
    workload: {rows_per_day: 2000000000, start: 2027-02-01, days: 59}
    sample: {rows: 20000, seed: 7}
    rollover: {every: month, by: paid_at}
    indexes:
      - name: pay:orders_by_no
        rowkey: '{order_no | reverse}\x00'
        include: [amount]
        families:
          - {name: x}
        options: {readonly: false}
        splits: {method: range, start: '0', end: '\xFF', regions: 5}
        accept: {storage-skew: It is small.}
    queries:
      - {name: one order, equals: [order_no], description: For support.}
      - name: latest
        range: paid_at
        span: 1h
        order: paid_at
        descending: true
        limit: 10
        accept: {costly-query: It is rare.}
    accept: {long-key: People read it.}
  - name: history
    fields:
      - {name: at, type: time, header: Paid on, format: dd/MM/yyyy}
    families:
      - {name: d}
    splits: {method: keys, keys: ['001', '\x80']}
    sample: {file: history.csv, time: at, encoding: GB18030}
# The end.
