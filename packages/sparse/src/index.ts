export { Accumulator } from './accumulator.ts';
export {
  countEach,
  firstWhere,
  gathered,
  gatheredNumbers,
  indices,
  inSharedMemory,
  lowerBound,
  maskWithout,
  meanOf,
  mostFirst,
  type NumberArray,
  type NumberArrayType,
  placesIn,
  rowsWhere,
  Scratch,
  sharedArray,
  sortByKey,
  startsOf,
} from './arrays.ts';
export { type Bind, bindPlainly } from './bind.ts';
export { type SparseMatrix, transposed } from './matrix.ts';
export {
  type Entries,
  emptyRows,
  entriesOf,
  groupIntoRows,
  lengthOf,
  makeRoomFor,
  packedRows,
  reaching,
  replaceRow,
  type SparseRows,
  setValue,
  valueAt,
} from './rows.ts';
export {
  type PlaceOrder,
  type Precedes,
  selectorOf,
  type TopKQuery,
  topK,
} from './top-k.ts';
