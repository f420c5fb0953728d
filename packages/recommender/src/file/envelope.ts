// What every format version keeps: magic, version, length, the contents, and a SHA-256 of all that.
import { createHash } from 'node:crypto';
import { InputError } from '@sparsecf/core';

const MAGIC = Buffer.from('SPARSECF');
const VERSION_AT = 8;
const LENGTH_AT = 12;
const CONTENTS_AT = 20;
const CHECKSUM_BYTES = 32;

/** What Node reads in one go. */
const MAX_MODEL_BYTES = 2 ** 31 - 1;

const checksumOf = (bytes: Uint8Array) => createHash('sha256').update(bytes).digest();

export function seal(version: number, pieces: readonly Uint8Array[]): Uint8Array {
  const length = pieces.reduce((sum, piece) => sum + piece.length, CONTENTS_AT + CHECKSUM_BYTES);
  if (length > MAX_MODEL_BYTES) {
    throw new InputError(`the model takes ${length} bytes, and the limit is 2 GiB`);
  }
  const file = Buffer.concat([MAGIC, Buffer.alloc(CONTENTS_AT - MAGIC.length), ...pieces], length);
  file.writeUInt32LE(version, VERSION_AT);
  file.writeBigUInt64LE(BigInt(length), LENGTH_AT);
  file.set(checksumOf(file.subarray(0, -CHECKSUM_BYTES)), length - CHECKSUM_BYTES);
  return file;
}

/** The contents, or an error that says what is wrong with the file. */
export function unseal(bytes: Uint8Array, newestVersion: number): Buffer {
  const file = Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length);
  if (file.length === 0) throw new InputError('it is empty');
  if (!MAGIC.subarray(0, file.length).equals(file.subarray(0, MAGIC.length))) {
    throw new InputError('it is not a sparsecf model; `sparsecf fit` makes one');
  }
  if (file.length < CONTENTS_AT) throw new InputError(`it is cut short, at ${file.length} bytes`);
  const length = Number(file.readBigUInt64LE(LENGTH_AT));
  if (file.length < length) {
    throw new InputError(`it is cut short: it has ${file.length} of its ${length} bytes`);
  }
  const isIntact = checksumOf(file.subarray(0, -CHECKSUM_BYTES)).equals(
    file.subarray(-CHECKSUM_BYTES),
  );
  const version = file.readUInt32LE(VERSION_AT);
  if (version > newestVersion) {
    const doubt = isIntact ? '' : ', unless it is corrupt';
    throw new InputError(
      `it has format version ${version}, from a newer sparsecf${doubt}; this one reads up to ${newestVersion}`,
    );
  }
  if (!isIntact) throw new InputError('it is corrupt: its checksum does not match');
  return file.subarray(CONTENTS_AT, -CHECKSUM_BYTES);
}
