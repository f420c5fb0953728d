// The leading left singular vectors of the matrix whose entries are 1 / √((|u| + 3) · (|i| + 3)), by
// subspace iteration (Halko, Martinsson and Tropp, "Finding structure with randomness", 2011).
import { type Random, shuffle } from '@sparsecf/core';
import { DAMPING, type Matrix, type UserVectors } from '@sparsecf/serve';
import { entriesOf, indices, lengthOf, mostFirst, placesIn, sharedArray } from '@sparsecf/sparse';
import { arenaOf, asIntegers, roundedUp } from '../dense/arena.ts';

/** Only the busiest users get a vector, which bounds the time, the memory and the file. */
const MOST_USERS = 50_000;
/** The columns that `sumRows` takes at once. */
const PANEL = 32;
/** The rows of a product that stay in the cache together. */
const BLOCK = 64;
/** The multiplications before each orthogonalisation. The straighter the basis, the more it bears. */
const ROUNDS = [1, 2, 3];

/** How many vectors data of this size bears: none if it is small. */
export function rankFor(users: number, items: number): number {
  const room = Math.min(users, items) / 12;
  return Math.min(256, PANEL * Math.round(room / PANEL));
}

export async function userVectorsOf(
  matrix: Matrix,
  rank: number,
  random: Random,
): Promise<UserVectors> {
  const { CholeskyDecomposition, EigenvalueDecomposition } = await import('ml-matrix');
  const { byUser } = matrix;
  const sizes = indices(byUser.starts.length).map((user) => lengthOf(byUser, user));
  const users = mostFirst(sizes).subarray(0, MOST_USERS);
  const subspace = subspaceOf(matrix, users, rank);
  const { basis } = subspace;
  // Each user starts as a random stretch of one stock of numbers, which is quicker than drawing all.
  const stock = Float32Array.from({ length: users.length + rank }, () => random() - 0.5);
  for (const [place, from] of shuffle(indices(users.length), random).entries()) {
    basis.set(stock.subarray(from, from + rank), place * rank);
  }
  for (const rounds of ROUNDS) {
    for (let round = 0; round < rounds; round++) subspace.multiply();
    const lower = new CholeskyDecomposition(subspace.gram()).lowerTriangularMatrix;
    subspace.transform(inverseOfTranspose(lower.to2DArray()), true);
  }
  subspace.multiply();
  const eigen = new EigenvalueDecomposition(subspace.gram(), { assumeSymmetric: true });
  const scales = eigen.realEigenvalues.map((square) => 1 / Math.sqrt(square));
  const ascending = eigen.eigenvectorMatrix.mulRowVector(scales).to2DArray();
  subspace.transform(ascending.map((row) => row.reverse()));
  return quantised(basis, users, rank, sizes);
}

/** A dense matrix with a row for each of the `users`, and what the iteration does to it. */
function subspaceOf({ byUser, byItem }: Matrix, users: Int32Array, rank: number) {
  const height = roundedUp(users.length, BLOCK);
  const itemCount = byItem.starts.length;
  const entries = users.reduce((sum, user) => sum + lengthOf(byUser, user), 0);
  const { kernels, basis, square, block, userPanel, itemPanel, ...sparse } = arenaOf({
    basis: height * rank,
    square: rank * rank,
    block: BLOCK * rank,
    userPanel: users.length * PANEL,
    itemPanel: itemCount * PANEL,
    userStarts: users.length + 1,
    userKeys: entries,
    userScales: users.length,
    itemStarts: itemCount + 1,
    itemKeys: entries,
    itemScales: itemCount,
    ownStarts: users.length + 1,
  });
  const { userStarts, userKeys, itemStarts, itemKeys, ownStarts, userScales, itemScales } = sparse;
  const byPlace = { starts: asIntegers(userStarts), keys: asIntegers(userKeys) };
  const places = placesIn(users, new Int32Array(byUser.starts.length).fill(-1));
  for (const [place, user] of users.entries()) {
    byPlace.keys.set(entriesOf(byUser, user).keys, byPlace.starts[place]);
    byPlace.starts[place + 1] = byPlace.starts[place] + lengthOf(byUser, user);
    userScales[place] = (lengthOf(byUser, user) + DAMPING) ** -0.5;
  }
  const raters = { starts: asIntegers(itemStarts), keys: asIntegers(itemKeys) };
  for (let item = 0, used = 0; item < itemCount; item++) {
    for (let entry = byItem.starts[item]; entry < byItem.ends[item]; entry++) {
      if (places[byItem.keys[entry]] >= 0) raters.keys[used++] = places[byItem.keys[entry]];
    }
    raters.starts[item + 1] = used;
    // Both products take an item's scale, so it is squared here.
    itemScales[item] = 1 / (lengthOf(byItem, item) + DAMPING);
  }
  // A matrix whose row r names only r, by which `sumRows` copies a panel and scales it.
  indices(users.length + 1, asIntegers(ownStarts));
  const at = (array: Float32Array, index = 0) => array.byteOffset + 4 * index;
  const own = [at(ownStarts), at(ownStarts), at(userScales), users.length];
  const ofItems = [at(itemStarts), at(itemKeys), at(itemScales), itemCount];
  const ofUsers = [at(userStarts), at(userKeys), at(userScales), users.length];

  return {
    basis,
    /** basis ← A · Aᵀ · basis */
    multiply(): void {
      for (let column = 0; column < rank; column += PANEL) {
        kernels.sumRows(at(userPanel), PANEL, at(basis, column), rank, ...own);
        kernels.sumRows(at(itemPanel), PANEL, at(userPanel), PANEL, ...ofItems);
        kernels.sumRows(at(basis, column), rank, at(itemPanel), PANEL, ...ofUsers);
      }
    },
    /** basisᵀ · basis, with a little added to the diagonal in case the data has a lower rank. */
    gram(): number[][] {
      square.fill(0);
      for (let row = 0; row < height; row += BLOCK) {
        const rows = at(basis, row * rank);
        kernels.addProduct(at(square), rows, 1, rank, rows, rank, BLOCK, rank, 1, 0);
      }
      return Array.from({ length: rank }, (_, row) => {
        const numbers = Array.from(square.subarray(row * rank, (row + 1) * rank));
        for (let column = 0; column < row; column++) numbers[column] = square[column * rank + row];
        numbers[row] += 1e-4 * numbers[row] + 1e-20;
        return numbers;
      });
    },
    /** basis ← basis · by */
    transform(by: ArrayLike<number>[], isTriangular = false): void {
      for (const [row, numbers] of by.entries()) square.set(numbers, row * rank);
      for (let row = 0; row < height; row += BLOCK) {
        block.fill(0);
        const rows = [at(basis, row * rank), rank, 1];
        kernels.addProduct(at(block), ...rows, at(square), BLOCK, rank, rank, 0, +isTriangular);
        basis.set(block, row * rank);
      }
    },
  };
}

/** Row r solves lower · x = the unit vector r, by forward substitution. */
function inverseOfTranspose(lower: number[][]): Float64Array[] {
  return lower.map((_, unit) => {
    const x = new Float64Array(lower.length);
    for (let i = unit; i < x.length; i++) {
      let rest = +(i === unit);
      for (let j = unit; j < i; j++) rest -= lower[i][j] * x[j];
      x[i] = rest / lower[i][i];
    }
    return x;
  });
}

/** A byte for each number. A user's scale includes their 1 / √(|u| + DAMPING). */
function quantised(basis: Float32Array, users: Int32Array, rank: number, sizes: Int32Array) {
  const codes = sharedArray(Int8Array, users.length * rank);
  const scales = new Float32Array(users.length);
  const places = new Int32Array(sizes.length).fill(-1);
  for (const [place, user] of users.entries()) {
    const [from, to] = [place * rank, (place + 1) * rank];
    let most = Number.MIN_VALUE;
    for (let i = from; i < to; i++) most = Math.max(most, Math.abs(basis[i]));
    for (let i = from; i < to; i++) codes[i] = Math.floor((127 * basis[i]) / most + 0.5);
    scales[place] = most / 127 / (sizes[user] + DAMPING) ** 0.5;
    places[user] = place;
  }
  return { rank, places, scales, codes };
}
