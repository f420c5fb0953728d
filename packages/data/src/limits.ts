/** What the reader refuses rather than run out of memory or time. docs/data.md states each. */
export const limits = {
  ratings: 500_000_000,
  /** Beyond this, sums of squared ratings could overflow. */
  ratingSize: 1e50,
  idLength: 10_000,
  /** Characters in one row of text or one record of JSON. */
  rowLength: 8_000_000,
  /** Characters in JSON that is one object, which can't be read record by record. */
  objectLength: 100_000_000,
  rowGroupRows: 50_000_000,
  /** Bytes held at once: an unpacked workbook, or a zip or Parquet file that is piped or packed. */
  heldBytes: 400_000_000,
  /** Ratings compress 3 to 30 times; deflate at its best, on endless repetition, about 1,000 times. */
  expansion: 200,
  /** Up to this many bytes, an archive may expand as much as it likes. */
  freeExpansion: 16_000_000,
  /** An archive in an archive, and no deeper. */
  nesting: 2,
} as const;
