import type { Change } from '../plan-json';

const KEY = String.raw`(?:\[(?:\d+|"(?:[^"\\]|\\.)*")\])?`;
const NAME = String.raw`[\p{L}_][\p{L}\p{N}_-]{0,255}`;
const ADDRESS = String.raw`${NAME}(?:\.${NAME}${KEY})+`;
const OBJECT = String.raw`(?<address>${ADDRESS})(?: \(deposed object (?<deposed>\w+)\))?`;

/** The lines that give a plan's text its structure. Whatever stands before one is the log's prefix. */
const PATTERNS = {
  header: String.raw`# ${OBJECT} (?<phrase>(?:will|must|is tainted,|has|was) .*)$`,
  opening: String.raw`(?<sign>[-+~!.]|[-+.]/[-+.]|<=) +(?<mode>resource|data) "(?<type>${NAME})" "(?<name>${NAME})" \{`,
  summary: String.raw`Plan: (?<totals>(?:\d+ to import, )?\d+ to add, \d+ to change, \d+ to destroy)`,
  actions: String.raw`(?:Terraform|OpenTofu) (?:will perform|(?<problem>planned)) the following actions`,
  started: String.raw`${OBJECT}: (?:Refreshing state|Preparing import)\.\.\.|(?:Terraform|OpenTofu) used the selected providers|An execution plan has been generated`,
  nothing: String.raw`No changes\. (?:Your infrastructure|Infrastructure is up-to-date|No objects need)|This is a refresh-only plan|You can apply this plan to save these new output`,
  outputs: String.raw`Changes to Outputs:$`,
  failed: String.raw`Planning failed\. `,
};

export type LandmarkKind = keyof typeof PATTERNS;

export interface Landmark {
  kind: LandmarkKind;
  /** Where it starts in the line. */
  at: number;
  parts: Partial<Record<string, string>>;
}

const LONGEST_PREFIX = 300;
const LONGEST_LINE = 2000;
const HINT = /# |resource "|data "|Plan|plan|actions|\.\.\.|providers|No changes|Outputs/;
const EXPRESSIONS = Object.entries(PATTERNS).map(
  ([kind, pattern]) =>
    [kind as LandmarkKind, new RegExp(String.raw`(?<=^|[\s>|\]*${'`'}])(?:${pattern})`, 'u')] as const,
);

export function landmarkIn(line: string): Landmark | undefined {
  const start = line.slice(0, LONGEST_LINE);
  if (!HINT.test(start)) return undefined;
  for (const [kind, expression] of EXPRESSIONS) {
    const match = expression.exec(start);
    if (match && match.index <= LONGEST_PREFIX) return { kind, at: match.index, parts: match.groups ?? {} };
  }
  return undefined;
}

const READ = new RegExp(
  String.raw`(?<=^|\s)(?<address>${ADDRESS}): Read complete after \w+(?: \[id=(?<id>.*)\])?$`,
  'u',
);

/** A data source that was read while planning. */
export function finishedRead(line: string): { address: string; id?: string } | undefined {
  const { address, id } =
    (line.includes(': Read complete') && READ.exec(line.slice(0, LONGEST_LINE))?.groups) || {};
  return address ? { address, id } : undefined;
}

const LISTED = new RegExp(String.raw`^ {1,4}[*-] ${OBJECT}(?: is tainted, so(?: it)?)?$`, 'u');

/** An item in the lists that tfcmt puts above a plan. */
export function listedObject(line: string): Landmark['parts'] | undefined {
  return LISTED.exec(line)?.groups;
}

type Actions = Change['actions'];

/** The first that fits counts. Words are trusted over signs, which comments move and Markdown eats. */
const PHRASES: [RegExp, Actions, reason?: string][] = [
  [/replaced.*(not be destroyed|forg[eo]t)/, ['create', 'forget']],
  [/not be destroyed|no longer be managed|removed from .*state/, ['forget']],
  [/^is tainted/, ['delete', 'create'], 'replace_because_tainted'],
  [/replaced, as requested/, ['delete', 'create'], 'replace_by_request'],
  [/replace_triggered_by/, ['delete', 'create'], 'replace_by_triggers'],
  [/be replaced/, ['delete', 'create'], 'replace_because_cannot_update'],
  [/be destroyed|been deleted/, ['delete']],
  [/be created/, ['create']],
  [/be updated|^has (been )?changed/, ['update']],
  [/be read/, ['read']],
  [/be imported|^has moved|^was deferred/, ['no-op']],
];

export function meaningOf(phrase: string): { actions?: Actions; reason?: string } {
  const [, actions, reason] = PHRASES.find(([words]) => words.test(phrase)) ?? [];
  return { actions, reason };
}

export const SIGNS: Partial<Record<string, Actions>> = {
  '+': ['create'],
  '-': ['delete'],
  '~': ['update'],
  '!': ['update'],
  '-/+': ['delete', 'create'],
  '+/-': ['create', 'delete'],
  '<=': ['read'],
};

const REASONS: [RegExp, string][] = [
  [/^because .* was moved to /, 'delete_because_no_move_target'],
  [/^because module\..* is not in configuration/, 'delete_because_no_module'],
  [/^because .* is not in configuration/, 'delete_because_no_resource_config'],
  [/^because resource (uses|does not use) /, 'delete_because_wrong_repetition'],
  [/^because index /, 'delete_because_count_index'],
  [/^because key /, 'delete_because_each_key'],
  [/^because .*enabled/, 'delete_because_enabled_false'],
  [/^config refers to values not yet known/, 'read_because_config_unknown'],
  [/^depends on a resource or a module with changes pending/, 'read_because_dependency_pending'],
];

/** The `action_reason` that a remark in brackets under a header stands for. */
export function reasonOf(remark: string): string | undefined {
  return REASONS.find(([words]) => words.test(remark))?.[1];
}
