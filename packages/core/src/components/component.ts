import { InputError } from '../errors.ts';

/** A number that users may set, as `p` in `raw-moment:p=3`. */
export interface Parameter {
  readonly default: number;
  /** Values must be greater than this. */
  readonly above?: number;
  /** Values must be at least `min`, and at most `max`. */
  readonly min?: number;
  readonly max?: number;
  /** Words to give in place of a number. The value is then the word's position. */
  readonly choices?: readonly string[];
}

export type ParameterValues = Readonly<Record<string, number>>;

/** What a study carries only if a component asks for it. */
export const NEEDS = ['ids', 'times'] as const;
export type Need = (typeof NEEDS)[number];

/** What similarities, selectors and formulas have in common: a name by which a setting finds them. */
export interface Component {
  readonly name: string;
  readonly aliases?: readonly string[];
  readonly parameters?: Readonly<Record<string, Parameter>>;
  /** `ids` for `userId` and `itemId` of its `Training`, and `times` for `timeOf`. */
  readonly needs?: readonly Need[];
  /** It came after the first release, so an engine runs it only if its `supports` names it. */
  readonly optIn?: boolean;
}

export function needsOf(components: readonly Component[]): Need[] {
  return NEEDS.filter((need) => components.some(({ needs }) => needs?.includes(need)));
}

export interface Resolved<C extends Component> {
  readonly component: C;
  readonly parameters: ParameterValues;
  /** The one spelling of this choice: the full name, and the parameters that are not at default. */
  readonly label: string;
}

/** A grid names the same few components thousands of times. */
const resolved = new WeakMap<readonly Component[], Map<string, Resolved<Component>>>();

/** Finds the component that `text` names: `name`, or `name:a=1:b=2`. */
export function resolveComponent<C extends Component>(
  flag: string,
  components: readonly C[],
  text: string,
): Resolved<C> {
  const known = resolved.get(components) ?? new Map();
  if (!known.has(text)) resolved.set(components, known.set(text, parse(flag, components, text)));
  return known.get(text);
}

function parse<C extends Component>(
  flag: string,
  components: readonly C[],
  text: string,
): Resolved<C> {
  const refuse = (cause: string) => new InputError(`--${flag} ${JSON.stringify(text)}: ${cause}`);
  const [name, ...assignments] = text.split(':');
  const component = components.find((known) =>
    [known.name, ...(known.aliases ?? [])].some((one) => one.toLowerCase() === name.toLowerCase()),
  );
  if (!component) throw refuse(`choose from ${components.map((known) => known.name).join(', ')}`);

  const declared = new Map(Object.entries(component.parameters ?? {}));
  const parameters = Object.fromEntries([...declared].map(([key, one]) => [key, one.default]));
  for (const assignment of assignments) {
    const [, key, valueText] = /^([^=]*)=?(.*)$/s.exec(assignment) ?? [];
    const parameter = declared.get(key);
    if (!parameter) {
      const known = declared.size ? `only ${[...declared.keys()].join(', ')}` : 'no parameters';
      throw refuse(`${component.name} takes ${known}`);
    }
    const fault = faultOf(parameter, valueText);
    if (fault) throw refuse(`${key} must be ${fault}`);
    parameters[key] = parameter.choices?.indexOf(valueText) ?? Number(valueText);
  }

  const changed = [...declared]
    .filter(([key, one]) => parameters[key] !== one.default)
    .map(([key, { choices }]) => `${key}=${choices?.[parameters[key]] ?? parameters[key]}`);
  const label = [component.name, ...changed].join(':');
  return { component, parameters: Object.freeze(parameters), label };
}

/** What the value should be, if it is not. */
function faultOf(parameter: Parameter, text: string): string | undefined {
  const { above = -Infinity, min = -Infinity, max = Infinity, choices } = parameter;
  if (choices) return choices.includes(text) ? undefined : `one of ${choices.join(', ')}`;
  if (!text.trim() || !Number.isFinite(Number(text))) return 'a number';
  if (Number(text) < min) return `at least ${min}`;
  if (Number(text) > max) return `at most ${max}`;
  return Number(text) > above ? undefined : `above ${above}`;
}
