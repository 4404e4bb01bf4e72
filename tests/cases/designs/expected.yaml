# What `rowsmith-cli check NAME.yaml --json` must say of each design's first table.
#   raises, silent: rules that must and must not appear.  clean: no error or warning on any table.
#   [low, high]: bounds for a figure.  used_regions: regions with rows.  queries: name -> [access, requests].
# Figures were checked with an independent simulation. The rules are model-labelled.
orders-three-splits:
  raises: [storage-skew, write-hotspot]
  regions: 4
  storage_skew: [3.95, 4]
  hottest_write_share: &id001 [0.9, 1]
orders-bucketed:
  clean: true
  regions: 100
  used_regions: 100
  storage_skew: [1, 1.25]
  hottest_write_share: [0, 0.03]
  queries:
    an hour of orders: [multi-scan, 1000]
messages-random-salt:
  raises: [costly-query]
  silent: [storage-skew, write-hotspot]
  regions: 10
  used_regions: 10
  storage_skew: [1, 1.08]
  queries:
    by id: [multi-get, 10]
hash-newest-first:
  clean: true
  regions: 20
  storage_skew: [1, 1.15]
  hottest_write_share: [0.05, 0.1]
  queries:
    latest: [scan, 1]
user-cards-wide:
  clean: true
  regions: 10
  storage_skew: [1, 1.1]
  queries:
    cards: [get, 1]
time-first-sampled:
  raises: [write-hotspot]
  silent: [storage-skew]
  regions: 20
  storage_skew: [1, 1.1]
  hottest_write_share: *id001
hex-under-byte-splits:
  raises: [empty-regions, storage-skew]
  regions: 10
  used_regions: 3
  storage_skew: [4.25, 4.5]
digits-under-letter-splits:
  raises: [empty-regions, storage-skew, write-hotspot]
  regions: 100
  used_regions: 1
  hottest_write_share: *id001
hashed-no-presplit:
  raises: [no-presplit]
  silent: [write-hotspot]
  regions: 1
negative-bucket:
  raises: [negative-bucket, storage-skew]
  regions: 10
  storage_skew: [5.3, 5.7]
salt-from-the-clock:
  raises: [write-hotspot]
  regions: 8
  hottest_write_share: *id001
unpadded-range:
  raises: [sort-order]
negative-binary-order:
  raises: [sort-order]
no-separator:
  raises: [ambiguous-key]
same-second-events:
  raises: [duplicate-keys]
random-salt-updates:
  raises: [unstable-key]
counter-outgrows-width:
  raises: [overflow]
time-first-with-ttl:
  raises: [dead-regions, write-hotspot]
row-grows-for-ever:
  raises: [wide-row]
  silent: [duplicate-keys]
time-before-host:
  raises: [costly-query]
  queries:
    one host: [scan, 1]
phoenix-salted:
  clean: true
  regions: 16
  used_regions: 16
  storage_skew: [1, 1.1]
  queries:
    by id: [get, 1]
    a run: [multi-scan, 16]
opentsdb-salted:
  clean: true
  regions: 20
  used_regions: 20
  storage_skew: [1, 1.15]
  queries:
    one metric: [multi-scan, 20]
profiles-often-updated:
  clean: true
  regions: 20
  storage_skew: [1, 1.15]
ten-thousand-regions: {clean: true, regions: 10000}
small-lookup-table: {clean: true, regions: 1}
