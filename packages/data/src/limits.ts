/** What the reader refuses rather than run out of memory or time. docs/data.md states each. */
export const limits = {
  ratings: 500_000_000,
  /** Beyond this, sums of squared ratings could overflow. */
  ratingSize: 1e50,
  idLength: 10_000,
  /** Characters in one row of text or one JSON value. */
  rowLength: 8_000_000,
  /** Ratings compress 3 to 30 times; deflate at its best, on endless repetition, about 1,000 times. */
  expansion: 200,
  /** Up to this many bytes, an archive may expand as much as it likes. */
  freeExpansion: 32_000_000,
  /** An archive in an archive, and no deeper. */
  nesting: 2,
  /** Bytes of what can't be read as a stream: a workbook, a JSON object, a piped zip or Parquet file. */
  heldBytes: 400_000_000,
} as const;
