// The reranker's part of a model's file. It has nothing that belongs to an item.
import { arrayIn, ensure, numberIn, type Part } from '../../file/part.ts';
import { featuresIn, GROUP_NAMES } from './features/describer.ts';
import type { Network } from './network.ts';
import { type Recipe, usesGroup } from './sources.ts';
import type { UserVectors } from './vectors.ts';

export interface Learning {
  readonly recipe: Recipe;
  readonly network: Network;
}

export function rerankerPart({ recipe: { vectors, ...recipe }, network }: Learning): Part {
  const { rank = 0, ...ofUsers } = vectors ?? {};
  return {
    fields: { kind: 'reranker', ...recipe, rank },
    arrays: { ...networkArrays(network), ...ofUsers },
  };
}

export function networkArrays({ weights, biases, outputs }: Network): Part['arrays'] {
  return {
    globalWeights: Float32Array.from(weights),
    globalBiases: Float32Array.from(biases),
    globalOutputs: Float32Array.from(outputs),
  };
}

export function networkIn(part: Part, featureCount: number): Network {
  const [weights, biases, outputs] = ['Weights', 'Biases', 'Outputs'].map((name) => {
    const numbers = arrayIn(part, `global${name}`, Float32Array);
    ensure(numbers.every(Number.isFinite));
    return Float64Array.from(numbers);
  });
  ensure(biases.length > 0 && biases.length % 4 === 0 && outputs.length === biases.length);
  ensure(weights.length === biases.length * featureCount);
  return { weights, biases, outputs };
}

export function learningIn(part: Part, { users, hasTimes }: { users: number; hasTimes: boolean }) {
  const { features } = part.fields;
  const known = featuresIn(GROUP_NAMES);
  ensure(Array.isArray(features) && features.every((name) => known.includes(name)));
  const uses = (group: string) => usesGroup({ features }, group);
  ensure(hasTimes || !(uses('order') || uses('dates')));
  const recipe = {
    features,
    rowsPerUser: numberIn(part, 'rowsPerUser'),
    ...('lastTime' in part.fields && { lastTime: numberIn(part, 'lastTime') }),
    horizon: uses('dates') ? numberIn(part, 'horizon') : null,
    vectors: uses('lowRank') ? vectorsIn(part, users) : null,
  };
  ensure(recipe.rowsPerUser >= 1 && (recipe.horizon === null || recipe.horizon > 0));
  return { recipe, network: networkIn(part, features.length) };
}

function vectorsIn(part: Part, users: number): UserVectors {
  const rank = numberIn(part, 'rank');
  const scales = arrayIn(part, 'scales', Float32Array);
  const places = arrayIn(part, 'places', Int32Array, users).slice();
  ensure(rank > 0 && rank % 32 === 0 && rank <= 1024 && scales.every(Number.isFinite));
  ensure(places.every((place) => place < scales.length));
  return { rank, places, scales, codes: arrayIn(part, 'codes', Int8Array, rank * scales.length) };
}

/** The vectors of these users alone, who are numbered anew in this order. */
export function vectorsOfUsers(vectors: UserVectors, users: Int32Array): UserVectors {
  const { rank } = vectors;
  const from = Array.from(users, (user) => vectors.places[user] ?? -1);
  const count = from.filter((place) => place >= 0).length;
  const [scales, codes] = [new Float32Array(count), new Int8Array(count * rank)];
  let used = 0;
  const places = Int32Array.from(from, (place) => {
    if (place < 0) return -1;
    scales[used] = vectors.scales[place];
    codes.set(vectors.codes.subarray(place * rank, (place + 1) * rank), used * rank);
    return used++;
  });
  return { rank, places, scales, codes };
}
