import type { CloudObject, Contents, Json, JsonObject } from '../contract';
import type { Dice } from './dice';
import type { Forms, Naming } from './generic/naming';
import type { Block, Facts, ValueType } from './schema';
import type { Value, Values } from './values';

/** The cloud says no. The code is the one that the real service uses. */
export class CloudError extends Error {
  constructor(code: string, message: string) {
    super(`${code}: ${message}`);
  }
}

/** A value that the provider refuses while planning, before the cloud is asked. */
export class PlanError extends Error {}

/** A data source finds nothing. Where the cloud gives stand-ins, it gets one instead of this error. */
export class NotFound extends PlanError {
  constructor(
    message: string,
    /** Values that suit the stand-in better than made-up ones would. */
    readonly likely: JsonObject = {},
  ) {
    super(message);
  }
}

export interface Lookup {
  /** The arguments of the `provider` block. */
  settings: JsonObject;
  scope: string | undefined;
  /** The other objects of a type that can be seen from this scope. */
  all(type: string): CloudObject[];
  destroyed(type: string): CloudObject[];
  /** Whether what the cloud lacks is taken to be in the user's real account. */
  standIns: boolean;
  warn(summary: string, detail: string): void;
}

export interface Context extends Lookup {
  /** Gives the same answers throughout one object's life. */
  dice: Dice;
  /** The sandbox's own clock, in RFC 3339. */
  now: string;
  /** The object that one of the type's `references` names. */
  referenced(key: string): CloudObject | undefined;
}

export interface Reference {
  type: string | string[];
  /** The attributes by which the target may be named. The default is its id. */
  by?: string[];
  /** In place of `by`, for targets of some of its types. */
  byType?: Record<string, string[]>;
  /** Attributes that the two must have in common, where a name alone is ambiguous. */
  sharing?: string[];
  /** The error code when there is no such object. Without one, the target need not exist. */
  missing?: string;
  /** What a name must look like to be taken for something in the user's real account. */
  wellFormed?: RegExp;
  /** The error code that refuses to delete the target while it is referred to. */
  holds?: string;
  /** This object is deleted along with the target. */
  parent?: boolean;
}

/** One field's change, with the whole object before and after it. */
export interface FieldChange {
  before: Value;
  after: Value;
  prior: Values;
  next: Values;
}

export interface PlanRequest {
  /** Absent for a create. */
  prior: Values | undefined;
  config: Values;
  settings: JsonObject;
  /** The arguments of the `provider` block that are not known until the apply. */
  pending?: string[];
}

/** A field whose value is left to the cloud. */
export interface OpenField {
  /** Dotted, with no index. */
  key: string;
  /** With indexes, so that it tells the elements of a list apart. */
  path: string;
  type: ValueType;
  /** Whether a configuration could have set it. */
  optional: boolean;
  siblings: JsonObject;
}
export type Guess = (field: OpenField) => Json | undefined;

/** What cannot be learned from a schema. Keys of nested fields are dotted, with no index: `settings.tier`. */
export interface Behaviour {
  /** Without it, the id and whatever `computed` leaves out are guessed, as for a type with no behaviour. */
  id?(values: JsonObject, context: Context): string;
  /** Patterns for guessed values: see `Forms`. */
  forms?: Forms;
  /** What the cloud picks for values that the plan left unknown. A block's element serves for each element. */
  computed?(values: JsonObject, context: Context): JsonObject;
  /** What the cloud holds after every write, whatever was sent. */
  derived?(values: JsonObject, context: Context): JsonObject;
  /** The attribute that names it. If `<name>_prefix` exists, the provider makes a name up when there is none. */
  nameFrom?: string;
  defaultPrefix?: string;
  /** The attributes that find it again, when it has no id or its id changes with its version. */
  foundBy?: string[];
  /** Ids that `import` accepts besides the id itself. */
  importIds?(values: JsonObject): string[];
  /** No two objects in a scope may agree on all of `by`. With this rule or an `id`, the id is unique too. */
  unique?: { code: string; by?: string[]; global?: boolean };
  references?: Record<string, Reference>;
  /** Throws a CloudError for an object that the cloud would not accept. */
  check?(values: JsonObject, context: Context): void;
  /** Throws a CloudError for a change that Terraform may not make in place. */
  checkUpdate?(values: JsonObject, before: JsonObject): void;
  /** Throws a CloudError when Terraform may not delete it. `values` is the object as refreshed. */
  protect?(values: JsonObject, object: CloudObject, context: Context & { children: CloudObject[] }): void;
  /** What it would hold after some time in use. */
  contents?(values: JsonObject, dice: Dice): Contents;
  /** It starts with the contents of the object that the reference `from` names, as a restored database does. */
  copies?: {
    from: string;
    /** What it takes from that object's attributes, whatever was sent. */
    inherits?(source: JsonObject, values: JsonObject): JsonObject;
  };
  /** An object that the cloud makes just before Terraform deletes this one, such as a final snapshot. */
  leaves?(values: JsonObject, scope: string | undefined): { type: string; config: JsonObject } | undefined;
  /** Whether Terraform only forgets it, when asked to delete it. */
  abandons?(values: JsonObject): boolean;
  /** Objects that every account starts with. They can be referred to and looked up, but not changed. */
  builtIn?(scope: string): JsonObject[];
  /** Stored attributes that copy another, such as `tags_all`. */
  mirrors?: Record<string, string>;
  /** Arguments that the cloud never returns, so that they neither drift nor come with an import. */
  stateOnly?: string[];
  /** Each returns what is wrong with a configured value, if anything. */
  validate?: Record<string, (value: Json) => string | undefined>;
  /** Pairs of top-level arguments that cannot both be set. */
  conflicts?: [string, string][];
  /** Rewrites a configured value into the form that state holds. Parts of it may be unknown. */
  normalize?: Record<string, (value: Value) => Value>;
  /** Fields that the cloud fills in at first, but that the provider empties when they are later left out. */
  clearedWhenUnset?: string[];
  /** Differences that the provider does not count as changes. The new value may be unknown. */
  suppress?: Record<string, (change: FieldChange) => boolean>;
  /** Overrides the facts for fields that replace the object only sometimes. */
  replacesWhen?: Record<string, { when: string; test(change: FieldChange): boolean }>;
  /** The last word on a plan: returns the top-level values to override. May throw a PlanError. */
  plan?(planned: Values, request: PlanRequest): Values;
}

/** What all of one provider's types have in common. */
export interface ProviderDefinition {
  /** Whether ids and names match whatever their letter case. */
  ignoresCase?: boolean;
  naming: Naming;
  functions?: Record<string, ProviderFunction>;
  /** What a module may put in its `provider_meta` block. */
  meta?: Block;
  scope?(facts: Facts, values: Values, settings: JsonObject): string | undefined;
  /** The `provider` block to assume for a change made outside Terraform, given the provider's objects. */
  outsideSettings?(objects: CloudObject[]): JsonObject;
  /** Behaviour that a type gets for having certain attributes. */
  shared?(facts: Facts): Behaviour;
  plan?(planned: Values, request: PlanRequest, block: Block): Values;
  /** Overrides for what is stored, when Terraform writes `next` over `prior`. */
  toCloud?(next: JsonObject, prior: JsonObject, current: JsonObject): JsonObject;
  /** Overrides for what is read. Without `settings`, they are inferred from the state. */
  fromCloud?(stored: JsonObject, state: JsonObject, settings: JsonObject | undefined): JsonObject;
}

export interface ProviderFunction {
  /** The names of its parameters, which are strings. */
  parameters: string[];
  /** The last is a list of strings instead. It reaches `call` with a slash between its elements. */
  endsInList?: boolean;
  returns: ValueType;
  /** May throw a PlanError. */
  call(...texts: string[]): Json;
}

export interface ResourceDefinition extends Behaviour {
  facts: Facts;
  provider: ProviderDefinition;
  id: NonNullable<Behaviour['id']>;
  /** For values that `computed` leaves out. Without it, they are empty. */
  guess?(values: JsonObject, context: Context): Guess;
}

/** Returns what it finds, under the data source's own attribute names. May throw NotFound or a PlanError. */
export type Read = (config: JsonObject, lookup: Lookup) => JsonObject;

export interface DataDefinition {
  facts: Facts;
  provider: ProviderDefinition;
  /** Without it, the data source is a search among the objects of its own type. */
  read?: Read;
}

/** A behaviour serves every version of its type, so it is put together with the facts when a run needs it. */
export interface Model {
  type: string;
  behaviour(facts: Facts): Behaviour;
}

/** An object that data sources find and that only an outside change can make, such as a zone. */
export interface PublishedModel extends Model {
  block(): Block;
}

export interface DataModel {
  type: string;
  read: Read;
}

export function resource(type: string, behaviour: Behaviour | Model['behaviour']): Model {
  return { type, behaviour: typeof behaviour === 'function' ? behaviour : () => behaviour };
}

export function dataSource(type: string, read: Read): DataModel {
  return { type, read };
}
