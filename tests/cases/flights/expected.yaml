# Exact figures for the whole flights-3m.csv (see docs/development.md). Two independent programs agree on the counts.
by-origin:
  region_rows: [583771, 154368, 220500, 250730, 192208, 141275, 334133, 321525, 338332, 463158]
  duplicate_keys: 7892
  first_key: f1#LAS#PHL#\x7F\xFF\xFF\x1C8W\xE1\x9F
by-date:
  region_rows: [508239, 458170, 511502, 501030, 518831, 502228]
  duplicate_keys: 7892
  first_key: 200101010001LASPHL
