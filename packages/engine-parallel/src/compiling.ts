import { runInThisContext } from 'node:vm';
import { type Bind, bindPlainly } from '@sparsecf/sparse';

type AnyFunction = (...given: never[]) => unknown;

let copyCount = 0;

/** A function compiled anew from its own text. V8 then knows nothing of the original's callers. */
function copyOf<Original extends AnyFunction>(original: Original): Original {
  // The number keeps V8 from finding the text in its cache and sharing the code after all.
  return runInThisContext(`(${original}) // ${copyCount++}`);
}

const copies = new Map<string, AnyFunction>();

/**
 * One copy for each `purpose`. V8 inlines a call only where it has seen one callee, so a loop
 * shared by all similarities would pay for calls and allocations.
 */
export function compiledFor<Loop extends AnyFunction>(purpose: string, loop: Loop): Loop {
  const key = `${loop.name} ${purpose}`;
  return copies.getOrInsertComputed(key, () => copyOf(loop)) as Loop;
}

/** With fewer rows, compiling the hot loops for their arrays takes longer than it saves. */
const COMPILED_FROM = 2000;

export const bindFor = (rows: number): Bind =>
  rows < COMPILED_FROM ? bindPlainly : compilingBind();

/** A `Bind` that compiles a factory once for each set of arguments, and keeps them all. */
function compilingBind(): Bind {
  const known = new Map<unknown, { given: unknown[]; loop: unknown }[]>();
  return (factory, ...given) => {
    const loops = known.get(factory) ?? [];
    for (let i = loops.length - 1; i >= 0; i--) {
      if (areSame(loops[i].given, given)) return loops[i].loop as ReturnType<typeof factory>;
    }
    const loop = copyOf(factory)(...given);
    known.set(factory, [...loops, { given, loop }]);
    return loop;
  };
}

function areSame(a: unknown[], b: unknown[]): boolean {
  for (let i = 0; i < a.length; i++) if (a[i] !== b[i]) return false;
  return true;
}
