# The tables that tst_loader exports and fills. Each sample file is written by the test.
format: 1
name: Trial
time_zone: Asia/Shanghai
cluster: {hbase: '2.4', region_servers: 2}
tables:
  - name: air:flights
    rowkey: '{origin | md5 | hex | left 2}#{origin}#{destination}#{date | invert | binary 8}'
    fields:
      - {name: date, type: time}
      - {name: origin}
      - {name: destination}
      - {name: distance, type: int, column: 'd:mi'}
      - {name: delay, type: int, column: 'e:late', store: '{delay | binary 4}'}
    families: [{name: d, compression: GZ}, {name: e}]
    splits: {method: hex, regions: 3}
    sample: {file: flights.csv}
    rollover: {every: day, by: date}
    indexes:
      - name: air:arrivals
        rowkey: '{destination | murmur3 | binary 1};{destination}\x0A{date | binary 8}{origin}'
        splits: {method: uniform, regions: 2}
  - name: tea_order
    rowkey: '{id | mod 4 | binary 1}{id | binary 8}'
    fields:
      - {name: id, type: int}
      - {name: ticket_no, column: 'd:t'}
      - {name: member_id, type: int, column: 'd:m'}
      - {name: due_amount, column: 'd:a'}
      - {name: stage, type: int, column: 'd:s'}
      - {name: placed_at, type: time, column: 'd:p'}
    identity: [id]
    families: [{name: d}]
    sample: {file: tea_order.csv}
    indexes:
      - {name: tea_by_stage, rowkey: '{stage}#{id}', include: [due_amount]}
  - name: slip_pay
    rowkey: '{pier}#{slip}'
    fields:
      - {name: pier, type: int}
      - {name: slip, type: int}
      - {name: memo, column: 'd:m'}
      - {name: deck, type: int, column: 'd:k'}
    families: [{name: d}]
    sample: {file: slip_pay.csv}
  - name: shop:items
    rowkey: '{@rest | hashcode | mod 2}{kind}#{id}'
    fields:
      - {name: id, type: int}
      - {name: kind}
      - {name: code, column: 'd:c'}
      - {name: note, column: 'd:n'}
      - {name: made, type: time}
      - {name: label, values: derived, template: '{kind}-{id}'}
    identity: [id]
    families: [{name: d}]
    sample: {file: items.csv}
    rollover: {every: month, by: made}
    indexes:
      - {name: 'shop:by_note', rowkey: '{note}#{label}', include: [code]}
      # A unique column, whose values pass from one record to another.
      - {name: 'shop:by_code', rowkey: '{code}'}
  - name: shop:shelves
    rowkey: '{kind}'
    fields:
      - {name: id, type: int}
      - {name: kind}
      - {name: note, column: 'd:{id}'}
    identity: [id]
    families: [{name: d}]
    sample: {file: items.csv}
  - name: salted
    rowkey: '{@random 4}{id}'
    fields:
      - {name: id, type: int}
      - {name: at, type: time, column: 'd:t'}
      - {name: raw, type: bytes, column: 'd:r'}
      - {name: size, column: 'd:s'}
    identity: [id]
    families: [{name: d}]
    sample: {file: salted.csv}
